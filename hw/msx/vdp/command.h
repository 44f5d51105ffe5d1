/* The V9958's command engine. A command completes at once; a transfer goes at the CPU's pace. */
#pragma once

#include "hw/msx/vdp/v9958.h"

/* Writes to registers in a row, of R#32 to R#63. */
void v9958_command_write(struct v9958 *vdp, unsigned first, const uint8_t *values, size_t count);
/* One or more writes to R#44. */
void v9958_command_feed(struct v9958 *vdp, const uint8_t *data, size_t count);
/* How many more writes to R#44 the present transfer takes. */
size_t v9958_command_hunger(struct v9958 *vdp);
/* The CPU has read S#7. */
void v9958_command_take(struct v9958 *vdp);

/* The order of the V9958's VRAM, and the record of which parts have been written. */
#pragma once

#include "hw/msx/vdp/v9958.h"

/* SCREEN 7 and 8 take even bytes from the lower 64 KiB and odd ones from the upper. */
void v9958_set_interleaved(struct v9958 *vdp, bool interleaved);

/* Notes a write to a run that stays within one block of 256 bytes. */
static inline void v9958_touch(struct v9958 *vdp, uint32_t address, unsigned count)
{
    const unsigned first = (address & 0xFF) >> V9958_GRAIN_SHIFT;
    const unsigned last = ((address & 0xFF) + count - 1) >> V9958_GRAIN_SHIFT;
    vdp->written[address >> 8] |= (uint8_t)((2U << last) - (1U << first));
}

/* Finds something in the picture that comes from VRAM never written. Gives the name of its table,
 * or NULL. A write counts for its neighbours too, so small gaps pass. */
const char *v9958_find_unwritten(const struct v9958 *vdp, uint32_t *address);

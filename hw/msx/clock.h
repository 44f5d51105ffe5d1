/* The RP5C01 clock chip: a calendar, and three blocks of memory, four bits at a time.
 *
 * Left out: setting the time, the alarm, and twelve-hour time. Its memory starts blank.
 */
#pragma once

#include <stdint.h>

enum {
    MSX_CLOCK_BLOCK_SIZE = 13,
};

struct msx_clock {
    uint8_t selected; /* 0 to 15. */
    uint8_t mode;
    uint8_t blocks[4][MSX_CLOCK_BLOCK_SIZE];
};

/* `seconds` count from the start of 1980. */
uint8_t msx_clock_read(const struct msx_clock *clock, uint64_t seconds);
/* False for a write to the time, which is lost. */
bool msx_clock_write(struct msx_clock *clock, uint8_t value);

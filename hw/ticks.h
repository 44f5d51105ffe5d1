/* Arithmetic on a machine's ticks. */
#pragma once

#include <stdint.h>

static inline uint64_t ticks_earlier(uint64_t first, uint64_t second)
{
    return first < second ? first : second;
}

/* The first tick after `now` that is `phase` past a multiple of `period`, which is greater. */
static inline uint64_t ticks_next_phase(uint64_t now, uint32_t period, uint32_t phase)
{
    return now + period - (now + period - phase) % period;
}

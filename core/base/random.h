/* The core's one source of randomness: SplitMix64, whose whole state is its seed. */
#pragma once

#include <stdint.h>

static inline uint64_t random_mix(uint64_t value)
{
    value = (value ^ value >> 30) * 0xBF58476D1CE4E5B9U;
    value = (value ^ value >> 27) * 0x94D049BB133111EBU;
    return value ^ value >> 31;
}

static inline uint64_t random_next(uint64_t *state)
{
    *state += 0x9E3779B97F4A7C15U;
    return random_mix(*state);
}

static inline uint32_t random_below(uint64_t *state, uint32_t limit)
{
    return (uint32_t)((random_next(state) >> 32) * limit >> 32);
}

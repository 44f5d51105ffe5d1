/* Which guest addresses are plain memory. Compiled code and the runtime ask the same tables. */
#pragma once

#include "hw/machine.h"

enum reach_kind {
    REACH_READ,
    REACH_WRITE_BYTE,
    REACH_WRITE_WIDE,
    REACH_KIND_COUNT,
};

enum {
    REACH_SLICES = 256
};

struct reach {
    /* For each slice of the address space, where the range that it starts in ends, or 0. */
    uint32_t ends[REACH_KIND_COUNT][REACH_SLICES];
    unsigned shift;
    uint32_t memory_size; /* The end of the highest range. */
};

void reach_init(struct reach *reach, const struct machine *machine);

static inline enum reach_kind reach_write_kind(uint64_t size)
{
    return size % 2 != 0 ? REACH_WRITE_BYTE : REACH_WRITE_WIDE;
}

static inline bool reach_holds(const struct reach *reach, enum reach_kind kind, uint32_t address,
                               uint64_t size)
{
    return address + size <= reach->ends[kind][(address >> reach->shift) % REACH_SLICES];
}

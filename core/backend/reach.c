#include "core/backend/reach.h"

void reach_init(struct reach *reach, const struct machine *machine)
{
    static const unsigned flags[REACH_KIND_COUNT] = {
        [REACH_READ] = MACHINE_READ,
        [REACH_WRITE_BYTE] = MACHINE_WRITE_BYTE,
        [REACH_WRITE_WIDE] = MACHINE_WRITE_WIDE,
    };
    *reach = (struct reach){.shift = machine->address_bits - 8U};
    for (const struct machine_range *range = machine->ranges; range->size != 0; range++) {
        const uint32_t end = range->start + range->size;
        for (unsigned kind = 0; kind < REACH_KIND_COUNT; kind++) {
            for (uint32_t slice = range->start >> reach->shift;
                 (range->flags & flags[kind]) != 0 && slice <= (end - 1) >> reach->shift; slice++) {
                reach->ends[kind][slice] = end;
            }
        }
        if (end > reach->memory_size) {
            reach->memory_size = end;
        }
    }
}

/* Guest memory accesses that compiled code could not make by itself. Guest and host are both
 * little-endian. */
#include <string.h>

#include "core/run/runtime.h"

enum {
    SLICE = 1 << 16, /* A copy that runs wild lets frames pass after so many bytes. */
};

/* The widest access that can start a transfer of `size` bytes. `spread` is its addresses, ORed
 * together, so that its low bits tell their alignment. */
static uint32_t unit_size(uint32_t spread, uint32_t size)
{
    if (size >= 4 && spread % 4 == 0) {
        return 4;
    }
    return size >= 2 && spread % 2 == 0 ? 2 : 1;
}

static bool is_direct(const struct runtime *runtime, enum reach_kind kind, uint32_t address,
                      uint32_t size)
{
    return reach_holds(&runtime->console.reach, kind, address, size) &&
           (!runtime->console.machine->target.strict_align || address % size == 0);
}

static void show_read(struct runtime *runtime, uint32_t address, uint32_t size)
{
    if (runtime->console.host.watches_reads) {
        runtime->console.machine->watch_read(&runtime->console.host, address, size);
    }
}

static uint32_t load_unit(struct runtime *runtime, uint32_t address, uint32_t size,
                          uint32_t compared)
{
    uint32_t value = 0;
    show_read(runtime, address, size);
    if (is_direct(runtime, REACH_READ, address, size)) {
        memcpy(&value, runtime->console.host.memory + address, size);
        return value;
    }
    scheduler_advance_partly(runtime);
    const struct machine_reading reading =
        runtime->console.machine->read(&runtime->console.host, address, size, compared);
    wait_policy_note_access(runtime, reading);
    return reading.value & UINT32_MAX >> (32 - 8 * size);
}

static void store_unit(struct runtime *runtime, uint32_t address, uint32_t size, uint32_t value)
{
    if (is_direct(runtime, reach_write_kind(size), address, size)) {
        memcpy(runtime->console.host.memory + address, &value, size);
        return;
    }
    scheduler_advance_partly(runtime);
    const enum machine_access kind = runtime->console.machine->write(
        &runtime->console.host, address, size, value & UINT32_MAX >> (32 - 8 * size));
    wait_policy_note_access(runtime,
                            (struct machine_reading){.kind = kind, .until = MACHINE_NEVER});
}

uint64_t access_load(struct runtime *runtime, uint32_t address, uint32_t size, uint32_t compared)
{
    const uint32_t spread = size / ABI_UNALIGNED;
    uint64_t value = 0;
    size %= ABI_UNALIGNED;
    for (uint32_t done = 0, unit = 0; done < size; done += unit) {
        unit = unit_size(spread, size - done);
        value |= (uint64_t)load_unit(runtime, address + done, unit, compared) << 8 * done;
    }
    return value;
}

void access_store(struct runtime *runtime, uint32_t address, uint32_t size, uint64_t value)
{
    const uint32_t spread = size / ABI_UNALIGNED;
    size %= ABI_UNALIGNED;
    for (uint32_t done = 0, unit = 0; done < size; done += unit) {
        unit = unit_size(spread, size - done);
        store_unit(runtime, address + done, unit, (uint32_t)(value >> 8 * done));
    }
}

static void count_slice(struct runtime *runtime, uint32_t done)
{
    if (done % SLICE == 0 && done != 0) {
        wait_policy_count(runtime, SLICE / ABI_BYTES_A_STEP);
        scheduler_catch_up(runtime);
    }
}

void access_copy(struct runtime *runtime, uint32_t target, uint32_t source, uint32_t size)
{
    const uint32_t unit = unit_size(target | source | size, size);
    if (reach_holds(&runtime->console.reach, REACH_READ, source, size) &&
        reach_holds(&runtime->console.reach, reach_write_kind(unit), target, size)) {
        show_read(runtime, source, size);
        memmove(runtime->console.host.memory + target, runtime->console.host.memory + source, size);
        wait_policy_count(runtime, size / ABI_BYTES_A_STEP);
        return;
    }
    const bool backwards = target - source < size;
    for (uint32_t done = 0; done < size; done += unit) {
        const uint32_t offset = backwards ? size - unit - done : done;
        store_unit(runtime, target + offset, unit, load_unit(runtime, source + offset, unit, 0));
        count_slice(runtime, done);
    }
    wait_policy_count(runtime, size % SLICE / ABI_BYTES_A_STEP);
}

void access_fill(struct runtime *runtime, uint32_t target, uint8_t byte, uint32_t size)
{
    const uint32_t unit = unit_size(target | size, size);
    if (reach_holds(&runtime->console.reach, reach_write_kind(unit), target, size)) {
        memset(runtime->console.host.memory + target, byte, size);
        wait_policy_count(runtime, size / ABI_BYTES_A_STEP);
        return;
    }
    for (uint32_t done = 0; done < size; done += unit) {
        store_unit(runtime, target + done, unit, byte * 0x01010101U);
        count_slice(runtime, done);
    }
    wait_policy_count(runtime, size % SLICE / ABI_BYTES_A_STEP);
}

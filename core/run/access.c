/* Guest memory accesses that compiled code could not make by itself. Guest and host are both
 * little-endian. */
#include "core/run/runtime.h"

#include <string.h>

enum {
    SLICE = 1 << 16, /* A wild copy lets frames pass after each of these. */
};

/* The widest single access that starts `size` bytes whose addresses have the bits `spread`. */
static uint32_t unit_size(uint32_t spread, uint32_t size)
{
    if (size >= 4 && spread % 4 == 0) {
        return 4;
    }
    return size >= 2 && spread % 2 == 0 ? 2 : 1;
}

static bool is_direct(const struct console *console, enum reach_kind kind, uint32_t address,
                      uint32_t size)
{
    return reach_holds(&console->reach, kind, address, size) &&
           (!console->machine->strict_align || address % size == 0);
}

static void show_read(struct console *console, uint32_t address, uint32_t size)
{
    if (console->at.host.watches_reads) {
        console->machine->watch_read(&console->at.host, address, size);
    }
}

static uint32_t load_unit(struct console *console, uint32_t address, uint32_t size)
{
    uint32_t value = 0;
    show_read(console, address, size);
    if (is_direct(console, REACH_READ, address, size)) {
        memcpy(&value, console->at.host.memory + address, size);
        return value;
    }
    clock_begin_access(console);
    value = console->machine->read(&console->at.host, address, size);
    clock_end_access(console);
    return value & UINT32_MAX >> (32 - 8 * size);
}

static void store_unit(struct console *console, uint32_t address, uint32_t size, uint32_t value)
{
    if (is_direct(console, reach_write_kind(size), address, size)) {
        memcpy(console->at.host.memory + address, &value, size);
        return;
    }
    clock_begin_access(console);
    console->machine->write(&console->at.host, address, size,
                            value & UINT32_MAX >> (32 - 8 * size));
    clock_end_access(console);
}

uint64_t access_load(struct console *console, uint32_t address, uint32_t size)
{
    const uint32_t spread = size / ABI_UNALIGNED;
    uint64_t value = 0;
    size %= ABI_UNALIGNED;
    for (uint32_t done = 0, unit = 0; done < size; done += unit) {
        unit = unit_size(spread, size - done);
        value |= (uint64_t)load_unit(console, address + done, unit) << 8 * done;
    }
    return value;
}

void access_store(struct console *console, uint32_t address, uint32_t size, uint64_t value)
{
    const uint32_t spread = size / ABI_UNALIGNED;
    size %= ABI_UNALIGNED;
    for (uint32_t done = 0, unit = 0; done < size; done += unit) {
        unit = unit_size(spread, size - done);
        store_unit(console, address + done, unit, (uint32_t)(value >> 8 * done));
    }
}

static void count_slice(struct console *console, uint32_t done)
{
    if (done % SLICE == 0 && done != 0) {
        clock_count(console, SLICE / ABI_BYTES_A_STEP);
        clock_catch_up(console);
    }
}

void access_copy(struct console *console, uint32_t target, uint32_t source, uint32_t size)
{
    const uint32_t unit = unit_size(target | source | size, size);
    if (reach_holds(&console->reach, REACH_READ, source, size) &&
        reach_holds(&console->reach, reach_write_kind(unit), target, size)) {
        show_read(console, source, size);
        memmove(console->at.host.memory + target, console->at.host.memory + source, size);
        clock_count(console, size / ABI_BYTES_A_STEP);
        return;
    }
    const bool backwards = target - source < size;
    for (uint32_t done = 0; done < size; done += unit) {
        const uint32_t offset = backwards ? size - unit - done : done;
        store_unit(console, target + offset, unit, load_unit(console, source + offset, unit));
        count_slice(console, done);
    }
    clock_count(console, size % SLICE / ABI_BYTES_A_STEP);
}

void access_fill(struct console *console, uint32_t target, uint8_t byte, uint32_t size)
{
    const uint32_t unit = unit_size(target | size, size);
    if (reach_holds(&console->reach, reach_write_kind(unit), target, size)) {
        memset(console->at.host.memory + target, byte, size);
        clock_count(console, size / ABI_BYTES_A_STEP);
        return;
    }
    for (uint32_t done = 0; done < size; done += unit) {
        store_unit(console, target + done, unit, byte * 0x01010101U);
        count_slice(console, done);
    }
    clock_count(console, size % SLICE / ABI_BYTES_A_STEP);
}

bool console_peek(const struct console *console, uint32_t address, void *bytes, size_t size)
{
    uint8_t *next = bytes;
    for (const uint8_t *end = next + size; next < end; next++, address++) {
        if (reach_holds(&console->reach, REACH_READ, address, 1)) {
            *next = console->at.host.memory[address];
        } else if (console->machine->peek == NULL ||
                   !console->machine->peek(&console->at.host, address, next)) {
            return false;
        }
    }
    return true;
}

bool console_poke(struct console *console, uint32_t address, const void *bytes, size_t size)
{
    if (!reach_holds(&console->reach, REACH_WRITE_WIDE, address, size) &&
        !reach_holds(&console->reach, REACH_WRITE_BYTE, address, size)) {
        return false;
    }
    memcpy(console->at.host.memory + address, bytes, size);
    return true;
}

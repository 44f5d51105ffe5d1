/* The memory map: mirrors, bus widths, misaligned accesses and block transfers.
 * Left out: wait states, and the junk that the console reads where nothing answers (here, 0). */
#pragma once

#include "hw/machine.h"

/* The machine's `read`, and the same for the BIOS and DMA, which want only the value. */
struct machine_reading gba_bus_load(struct machine_host *host, uint32_t address, unsigned size,
                                    uint32_t compared);
static inline uint32_t gba_bus_read(struct machine_host *host, uint32_t address, unsigned size)
{
    return gba_bus_load(host, address, size, 0).value;
}

void gba_bus_write(struct machine_host *host, uint32_t address, unsigned size, uint32_t value);
bool gba_bus_peek(const struct machine_host *host, uint32_t address, uint8_t *value);
/* The plain memory behind `size` bytes, or NULL. */
const uint8_t *gba_bus_memory(const struct machine_host *host, uint32_t address, uint32_t size);

/* A run of aligned units, as DMA and the BIOS move them. */
struct gba_transfer {
    uint32_t source;
    uint32_t target;
    int32_t source_stride;
    int32_t target_stride;
    uint32_t count;
    unsigned unit; /* 2 or 4 bytes. */
    uint32_t latch;
};

/* Leaves `source` and `target` after the run, and its last unit in `latch`. */
void gba_bus_transfer(struct machine_host *host, struct gba_transfer *transfer);

/* The least that it takes on the console, with the fastest cartridge. */
uint32_t gba_bus_transfer_cycles(const struct gba_transfer *transfer);

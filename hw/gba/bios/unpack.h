/* The BIOS's decompressors. They work through the bus, so what they do to video memory, and with
 * bad data, is what the console does. Each gives the count of bytes that it made. */
#pragma once

#include "hw/machine.h"

struct gba_unpacking {
    uint32_t source;
    uint32_t target;
    unsigned unit; /* Bytes in each write: 1, 2 or 4. */
};

uint32_t gba_unpack_lz77(struct machine_host *host, struct gba_unpacking job);
uint32_t gba_unpack_runs(struct machine_host *host, struct gba_unpacking job);
uint32_t gba_unpack_huffman(struct machine_host *host, struct gba_unpacking job);
/* `width` is the size of a sample, 1 or 2. */
uint32_t gba_unpack_differences(struct machine_host *host, struct gba_unpacking job,
                                unsigned width);
/* `settings` is the address of the length, the two widths and the offset. */
uint32_t gba_unpack_bits(struct machine_host *host, struct gba_unpacking job, uint32_t settings);

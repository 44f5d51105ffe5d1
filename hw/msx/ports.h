/* The I/O ports: which chip answers at each, and what an access means for time and for checks. */
#pragma once

#include "hw/msx/msx.h"

/* Those of the sound chips are in sound/sound.h. */
enum msx_port {
    MSX_PORT_DEBUG_MODE = 0x2E,
    MSX_PORT_DEBUG_DATA = 0x2F,
    MSX_PORT_VRAM = 0x98,
    MSX_PORT_VDP_CONTROL = 0x99,
    MSX_PORT_PALETTE = 0x9A,
    MSX_PORT_VDP_INDIRECT = 0x9B,
    MSX_PORT_SLOTS = 0xA8,
    MSX_PORT_KEYS = 0xA9,
    MSX_PORT_PPI_C = 0xAA,
    MSX_PORT_PPI_CONTROL = 0xAB,
    MSX_PORT_CLOCK_SELECT = 0xB4,
    MSX_PORT_CLOCK_DATA = 0xB5,
};

struct machine_reading msx_read_port(struct machine_host *host, uint8_t port);
static inline uint8_t msx_in(struct machine_host *host, uint8_t port)
{
    return (uint8_t)msx_read_port(host, port).value;
}

enum machine_access msx_out(struct machine_host *host, uint8_t port, uint8_t value);

/* The same as one access for each byte. */
void msx_out_bytes(struct machine_host *host, uint8_t port, const uint8_t *data, size_t count);
void msx_out_fill(struct machine_host *host, uint8_t port, uint8_t value, uint32_t count);
/* These two have their bytes in guest memory. */
void msx_out_block(struct machine_host *host, uint8_t port, uint16_t source, uint32_t count);
void msx_in_block(struct machine_host *host, uint8_t port, uint16_t target, uint32_t count);

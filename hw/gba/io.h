/* The registers at 0x04000000: which chip answers each, and what an access means for the clock. */
#pragma once

#include "hw/machine.h"

/* Offsets of the registers that follow the display's. */
enum {
    GBA_IO_SOUND = 0x060,
    GBA_IO_DMA = 0x0B0,
    GBA_IO_DMA_END = 0x0E0,
    GBA_IO_TIMERS = 0x100,
    GBA_IO_TIMERS_END = 0x110,
    GBA_IO_SIOCNT = 0x128,
    GBA_IO_KEYINPUT = 0x130,
    GBA_IO_KEYCNT = 0x132,
    GBA_IO_IE = 0x200,
    GBA_IO_IF = 0x202,
    GBA_IO_IME = 0x208,
    GBA_IO_HALTCNT = 0x300, /* Its high byte. */
};

/* `offset` is a multiple of `size`. */
struct machine_reading gba_io_read(struct machine_host *host, uint32_t offset, unsigned size,
                                   uint32_t compared);
void gba_io_write(struct machine_host *host, uint32_t offset, unsigned size, uint32_t value);

/* A halfword with no side effect. A write-only register gives what it was last given. */
uint16_t gba_io_peek(const struct machine_host *host, uint32_t offset);

void gba_io_update_keypad(struct machine_host *host);

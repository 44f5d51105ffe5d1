/* Where the GBA's memories are, and little-endian access to them. */
#pragma once

#include <stdint.h>
#include <string.h>

enum {
    GBA_BIOS_SIZE = 0x4000,
    GBA_EWRAM = 0x02000000,
    GBA_EWRAM_SIZE = 0x40000,
    GBA_IWRAM = 0x03000000,
    GBA_IWRAM_SIZE = 0x8000,
    GBA_IO = 0x04000000,
    GBA_IO_SIZE = 0x400,
    GBA_PALETTE = 0x05000000,
    GBA_PALETTE_SIZE = 0x400,
    GBA_VRAM = 0x06000000,
    GBA_VRAM_SIZE = 0x18000,
    GBA_OAM = 0x07000000,
    GBA_OAM_SIZE = 0x400,
    GBA_ROM = 0x08000000,
    GBA_ROM_SIZE = 0x02000000,
    GBA_SAVE = 0x0E000000,

    /* The top of IWRAM belongs to the BIOS. */
    GBA_BIOS_RAM_SIZE = 0x200,
    GBA_STACK_TOP = 0x03007F00,
    GBA_BIOS_FLAGS = 0x03007FF8, /* Interrupts that a handler has reported, for IntrWait. */
    GBA_IRQ_VECTOR = 0x03007FFC,
};

/* Guest memory is kept in the guest's byte order, which goldcart needs the host to share. */
static inline uint16_t gba_load16(const uint8_t *bytes)
{
    uint16_t value;
    memcpy(&value, bytes, sizeof value);
    return value;
}

static inline uint32_t gba_load32(const uint8_t *bytes)
{
    uint32_t value;
    memcpy(&value, bytes, sizeof value);
    return value;
}

static inline void gba_store16(uint8_t *bytes, uint16_t value)
{
    memcpy(bytes, &value, sizeof value);
}

/* A register after a write that reaches only the bits in `lanes`. */
static inline uint16_t gba_merge(uint16_t old, uint16_t value, uint16_t lanes)
{
    return (uint16_t)((old & ~lanes) | (value & lanes));
}

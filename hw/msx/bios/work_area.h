/* The BIOS's variables and hooks, by their standard names. */
#pragma once

#include "hw/machine.h"

enum bios_variable {
    BIOS_LINL40 = 0xF3AE,
    BIOS_LINL32 = 0xF3AF,
    BIOS_LINLEN = 0xF3B0,
    BIOS_CRTCNT = 0xF3B1,
    BIOS_TXTNAM = 0xF3B3, /* Five table addresses for each of SCREEN 0 to 3. */
    BIOS_CLIKSW = 0xF3DB,
    BIOS_CSRY = 0xF3DC,
    BIOS_CSRX = 0xF3DD,
    BIOS_RG0SAV = 0xF3DF,
    BIOS_STATFL = 0xF3E7,
    BIOS_FORCLR = 0xF3E9,
    BIOS_BAKCLR = 0xF3EA,
    BIOS_BDRCLR = 0xF3EB,
    BIOS_PUTPNT = 0xF3F8,
    BIOS_GETPNT = 0xF3FA,
    BIOS_CGPNT = 0xF91F,
    BIOS_NAMBAS = 0xF922,
    BIOS_CGPBAS = 0xF924,
    BIOS_PATBAS = 0xF926,
    BIOS_ATRBAS = 0xF928,
    BIOS_MODE = 0xFAFC,
    BIOS_OLDKEY = 0xFBDA,
    BIOS_NEWKEY = 0xFBE5,
    BIOS_KEYBUF = 0xFBF0,
    BIOS_KEYBUF_END = 0xFC18,
    BIOS_BOTTOM = 0xFC48,
    BIOS_HIMEM = 0xFC4A,
    BIOS_JIFFY = 0xFC9E,
    BIOS_ESCCNT = 0xFCA7,
    BIOS_SCRMOD = 0xFCAF,
    BIOS_OLDSCR = 0xFCB0,
    BIOS_H_KEYI = 0xFD9A,
    BIOS_H_TIMI = 0xFD9F,
    BIOS_HOOKS_END = 0xFFE7,
    BIOS_RG8SAV = 0xFFE7,
    BIOS_RG25SA = 0xFFFA,
};

static inline uint16_t bios_word(const struct machine_host *host, uint32_t address)
{
    return (uint16_t)(host->memory[address] | host->memory[address + 1] << 8);
}

static inline void bios_set_word(struct machine_host *host, uint32_t address, uint32_t value)
{
    host->memory[address] = (uint8_t)value;
    host->memory[address + 1] = (uint8_t)(value >> 8);
}

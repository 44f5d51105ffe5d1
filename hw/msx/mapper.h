/* The bank registers of the Konami, Konami SCC, ASCII8 and ASCII16 cartridges.
 *
 * Left out: the SCC's sound, and the kinds with SRAM.
 */
#pragma once

#include <stdint.h>

enum mapper_kind {
    MAPPER_PLAIN,
    MAPPER_KONAMI,
    MAPPER_KONAMI_SCC,
    MAPPER_ASCII8,
    MAPPER_ASCII16,
};

enum {
    MAPPER_START = 0x4000,
    MAPPER_END = 0xC000,
    MAPPER_MAX_BANKS = 4,
    MAPPER_NO_BANK = -1,
};

struct mapper {
    enum mapper_kind kind;
    uint8_t segments[MAPPER_MAX_BANKS];
};

/* Maps the first 32 KiB in order, as a game's start-up code does. */
void mapper_reset(struct mapper *mapper, enum mapper_kind kind);

static inline uint32_t mapper_segment_size(enum mapper_kind kind)
{
    return kind == MAPPER_ASCII16 ? 0x4000 : 0x2000;
}

static inline uint32_t mapper_bank_address(enum mapper_kind kind, unsigned bank)
{
    return MAPPER_START + bank * mapper_segment_size(kind);
}

/* The bank that a write to `address` switches, or MAPPER_NO_BANK. */
int mapper_register_at(const struct mapper *mapper, uint16_t address);
/* Where in the ROM an address from MAPPER_START to MAPPER_END leads. */
uint32_t mapper_offset(const struct mapper *mapper, uint16_t address);
/* Whether the sound chip, and not the ROM, is at `address` now. */
bool mapper_reaches_scc(const struct mapper *mapper, uint16_t address);

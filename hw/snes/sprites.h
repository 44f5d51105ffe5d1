/* Which sprites the PPU finds on a row of the picture, within its limits of 32 sprites and 34
 * slivers. A sliver is one row of one 8-pixel tile. */
#pragma once

#include "hw/snes/ppu.h"

enum {
    SNES_SPRITES = 128,
    SNES_ROW_SPRITES = 32,
    SNES_ROW_SLIVERS = 34,
    SNES_SPRITE_FLIP_X = 0x40,
    SNES_SPRITE_FLIP_Y = 0x80,
};

struct snes_sprite {
    int x;
    unsigned y;
    unsigned width;
    unsigned height;
};

static inline struct snes_sprite snes_sprite_at(const struct snes_ppu *ppu, unsigned number)
{
    static const uint8_t widths[8][2] = {{8, 16},  {8, 32},  {8, 64},  {16, 32},
                                         {16, 64}, {32, 64}, {16, 32}, {16, 32}};
    static const uint8_t heights[8][2] = {{8, 16},  {8, 32},  {8, 64},  {16, 32},
                                          {16, 64}, {32, 64}, {32, 64}, {32, 32}};
    const unsigned sizes = ppu->display.port[SNES_OBSEL] >> 5;
    const unsigned high = ppu->oam[SNES_OAM_LOW_BYTES + number / 4] >> number % 4 * 2;
    return (struct snes_sprite){
        .x = ppu->oam[number * 4] - (high & 1 ? 256 : 0),
        .y = ppu->oam[number * 4 + 1],
        .width = widths[sizes][high >> 1 & 1],
        .height = heights[sizes][high >> 1 & 1],
    };
}

/* For each row, a bit for each sprite on it. It follows from OAM and OBSEL. */
struct snes_sprite_index {
    uint64_t rows[SNES_HEIGHT][SNES_SPRITES / 64];
};

struct snes_sliver {
    int16_t x;          /* -7 to 255. */
    uint16_t tile;      /* Its word address over 16. */
    uint8_t row;        /* Within the tile. */
    uint8_t attributes; /* The sprite's fourth byte. */
};

struct snes_sprite_row {
    uint8_t flags; /* As in STAT77. */
    uint8_t count;
    struct snes_sliver slivers[SNES_ROW_SLIVERS]; /* Back to front. */
};

void snes_sprites_index(const struct snes_ppu *ppu, struct snes_sprite_index *index);
void snes_sprites_fetch(const struct snes_ppu *ppu, const struct snes_sprite_index *index,
                        unsigned row, struct snes_sprite_row *found);

/* The STAT77 flags that the rows from `first` up to `end` raise. If there are any, `culprit` is the
 * first row to raise one. */
uint8_t snes_sprites_overflow(const struct snes_ppu *ppu, unsigned first, unsigned end,
                              unsigned *culprit);

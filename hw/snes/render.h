/* Draws the PPU's picture a row at a time: modes 0, 1 and 3, sprites, windows, colour math, direct
 * colour, mosaic and brightness. A row is drawn from the registers as they are at its start. Mosaic
 * blocks count from the top row, even if their size changes further down. */
#pragma once

#include "hw/snes/background.h"
#include "hw/snes/sprites.h"
#include "hw/snes/tiles.h"

/* One row of a layer's cells, which serves eight rows of the picture. */
struct snes_strip {
    struct snes_strip_key {
        uint64_t vram_version;
        uint16_t x;
        uint16_t y;
        uint16_t marks[3]; /* For low priority and for high; and which palette bits to keep. */
        struct snes_background layer;
    } key;
    uint32_t tile_rows[SNES_ROW_CELLS];
    uint16_t marks[SNES_ROW_CELLS * 8];
};

/* What a row of the picture was drawn from. */
struct snes_row_source {
    bool drawn;
    uint64_t vram_version;
    uint64_t cgram_version;
    struct snes_display display;
    struct snes_sprite_row sprites;
};

/* A picture and the caches behind it, for one PPU. All zeroes is a fresh one. */
struct snes_renderer {
    uint32_t pixels[SNES_HEIGHT][SNES_WIDTH]; /* 0x00RRGGBB */
    bool changed;                             /* Set whenever a row is drawn anew. */

    struct snes_row_source sources[SNES_HEIGHT];
    struct snes_strip strips[SNES_BACKGROUNDS];
    uint64_t palette_key;
    uint32_t palette[SNES_COLOURS];
    uint64_t index_key;
    struct snes_sprite_index index;
    struct snes_tiles tiles;
};

/* Draws the rows from `first` up to `end`. */
void snes_render(struct snes_renderer *renderer, const struct snes_ppu *ppu, unsigned first,
                 unsigned end);

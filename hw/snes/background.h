/* How a background layer's map and tiles lie in VRAM. */
#pragma once

#include "hw/snes/ppu.h"

enum {
    SNES_MAP_PRIORITY = 0x2000,
    SNES_MAP_FLIP_X = 0x4000,
    SNES_MAP_FLIP_Y = 0x8000,
    SNES_ROW_CELLS = SNES_WIDTH / 8 + 1, /* A scrolled row touches one more than fit. */
};

/* It has no padding, so memcmp compares two. */
struct snes_background {
    uint8_t depth;        /* 2, 4 or 8 bits a pixel; 0 where the mode has no such layer. */
    uint8_t large;        /* 1 for tiles of 16 pixels. */
    uint8_t map;          /* BGnSC. */
    uint8_t first_colour; /* Of palette 0. */
    uint16_t tiles;       /* A word address. */
};

/* What fills 8 by 8 pixels of a layer. */
struct snes_cell {
    uint16_t map_address;
    uint16_t entry;
    uint16_t tile_address;
    uint8_t first_colour;
};

static inline struct snes_background snes_background(const struct snes_display *display,
                                                     unsigned layer)
{
    static const uint8_t depths[8][SNES_BACKGROUNDS] = {{2, 2, 2, 2}, {4, 4, 2}, [3] = {8, 4}};
    const unsigned bgmode = display->port[SNES_BGMODE];
    const unsigned mode = bgmode & SNES_BGMODE_MODE;
    return (struct snes_background){
        .depth = depths[mode][layer],
        .large = (bgmode & SNES_BGMODE_BG1_LARGE << layer) != 0,
        .map = display->port[SNES_BG1SC + layer],
        .first_colour = (uint8_t)(mode == 0 ? layer * 32 : 0),
        .tiles = (uint16_t)((display->port[SNES_BG12NBA + layer / 2] >> layer % 2 * 4 & 7) << 12),
    };
}

/* `x` and `y` count cells, and wrap with the map. A map is one to four screens of 32 by 32. */
static inline struct snes_cell snes_background_cell(const struct snes_ppu *ppu,
                                                    struct snes_background layer, unsigned x,
                                                    unsigned y)
{
    const unsigned wide = layer.map & 1;
    const unsigned tall = layer.map >> 1 & 1;
    const unsigned column = x >> layer.large;
    const unsigned row = y >> layer.large;
    const unsigned screen =
        (layer.map & 0xFCU) / 4 + (column / 32 & wide) + ((row / 32 & tall) << wide);
    const unsigned address = (screen * 1024 + row % 32 * 32 + column % 32) % SNES_VRAM_WORDS;
    const unsigned entry = ppu->vram[address];
    const unsigned quarter =
        ((x ^ entry >> 14) & layer.large) + ((y ^ entry >> 15) & layer.large) * 16;
    const unsigned tile = (entry + quarter) % 1024;
    return (struct snes_cell){
        .map_address = (uint16_t)address,
        .entry = (uint16_t)entry,
        .tile_address = (layer.tiles + tile * layer.depth * 4) % SNES_VRAM_WORDS,
        .first_colour = (uint8_t)(layer.first_colour + ((entry >> 10 & 7) << layer.depth)),
    };
}

/* VRAM's bit planes, decoded on demand to a byte a pixel. All zeroes is an empty cache. */
#pragma once

#include "hw/snes/ppu.h"

enum {
    /* VRAM read as tiles of 8 bits a pixel has slots from 1024, of 4 from 2048, of 2 from 4096. */
    SNES_TILE_SLOTS = SNES_VRAM_WORDS / 4,
    SNES_TILE_MIRRORED = 8, /* Eight rows are followed by their mirror images. */
    SNES_TILE_ROWS = 16,
};

struct snes_tiles {
    uint64_t vram_version;
    bool decoded[SNES_TILE_SLOTS];
    uint64_t rows[SNES_TILE_SLOTS * SNES_TILE_ROWS]; /* The leftmost pixel is the first byte. */
};

/* Forgets the tiles whose VRAM has changed. */
void snes_tiles_refresh(struct snes_tiles *tiles, const struct snes_ppu *ppu);
void snes_tiles_decode(struct snes_tiles *tiles, const struct snes_ppu *ppu, unsigned address,
                       unsigned depth);

static inline unsigned snes_tiles_slot(unsigned address, unsigned depth)
{
    return (SNES_VRAM_WORDS + address) >> (__builtin_ctz(depth) + 2);
}

/* Where in `rows` the tile at a word address starts. */
static inline unsigned snes_tiles_find(struct snes_tiles *tiles, const struct snes_ppu *ppu,
                                       unsigned address, unsigned depth)
{
    const unsigned slot = snes_tiles_slot(address, depth);
    if (!tiles->decoded[slot]) {
        snes_tiles_decode(tiles, ppu, address, depth);
    }
    return slot * SNES_TILE_ROWS;
}

/* The stages that draw one line: layers and sprites give rows of pixels, which are then composed.
 * Their plain twin is tests/gba/plain_screen.c. */
#pragma once

#include "hw/gba/oam.h"

struct gba_scene {
    const struct gba_video *video;
    const uint8_t *palette;
    const uint8_t *vram;
    const uint8_t *oam;
    uint64_t era; /* If not 0, memory is as it was when this was last given in this frame. */
};

/* A pixel of a row is 0 where it is transparent, and otherwise a palette index, or in modes 3 and
 * 5 a colour with GBA_PIXEL_DIRECT. */
enum {
    GBA_PIXEL_DIRECT = 0x8000,
    GBA_SPRITE_PALETTE = 256,
    GBA_COLOURS = 512,
    GBA_ROW_MARGIN = 8, /* Rows may be written this far past either end. */
    GBA_ROW_SIZE = GBA_WIDTH + 2 * GBA_ROW_MARGIN,
};

/* Each stage says which blocks of VRAM it read, as a bit for each. */
enum {
    GBA_BLOCK_SHIFT = 11
};

static inline uint64_t gba_block(uint32_t offset)
{
    return UINT64_C(1) << (offset >> GBA_BLOCK_SHIFT);
}

/* Eight pixels. This width is native to SSE2 and to NEON, so it needs no dispatch. */
typedef uint16_t gba_lanes __attribute__((vector_size(16)));
typedef int16_t gba_signed_lanes __attribute__((vector_size(16)));
typedef uint8_t gba_bytes __attribute__((vector_size(16)));
enum {
    GBA_LANES = 8
};

static inline gba_lanes gba_lanes_load(const uint16_t *pixels)
{
    gba_lanes lanes;
    memcpy(&lanes, pixels, sizeof lanes);
    return lanes;
}

static inline void gba_lanes_store(uint16_t *pixels, gba_lanes lanes)
{
    memcpy(pixels, &lanes, sizeof lanes);
}

static inline gba_lanes gba_lanes_all(unsigned value)
{
    return (gba_lanes){0} + (uint16_t)value;
}

static inline gba_lanes gba_lanes_pick(gba_lanes mask, gba_lanes yes, gba_lanes no)
{
    return (yes & mask) | (no & ~mask);
}

/* Eight pixels of a byte each. */
static inline gba_lanes gba_tile_row_256(const uint8_t *row, bool flipped)
{
    typedef uint64_t halves __attribute__((vector_size(16)));
    uint64_t bytes;
    memcpy(&bytes, row, sizeof bytes);
    const gba_bytes low = (gba_bytes)(halves){flipped ? __builtin_bswap64(bytes) : bytes};
    return (gba_lanes)__builtin_shufflevector(low, (gba_bytes){0}, 0, 16, 1, 17, 2, 18, 3, 19, 4,
                                              20, 5, 21, 6, 22, 7, 23);
}

/* Eight pixels of four bits each. A product moves each lane's own nibble to the top. */
static inline gba_lanes gba_tile_row_16(uint32_t row, bool flipped)
{
    typedef uint32_t words __attribute__((vector_size(16)));
    static const gba_lanes to_top[2] = {{4096, 256, 16, 1, 4096, 256, 16, 1},
                                        {1, 16, 256, 4096, 1, 16, 256, 4096}};
    const gba_lanes halves = (gba_lanes)(words){flipped ? row << 16 | row >> 16 : row};
    const words pairs = (words)__builtin_shufflevector(halves, halves, 0, 8, 1, 9, 2, 10, 3, 11);
    return (gba_lanes)__builtin_shufflevector(pairs, pairs, 0, 0, 1, 1) * to_top[flipped] >> 12;
}

/* Moves opaque pixels to the part of the palette that starts at `first`. */
static inline gba_lanes gba_lanes_in_palette(gba_lanes pixels, unsigned first)
{
    return (pixels | gba_lanes_all(first)) & ~(gba_lanes)(pixels == 0);
}

struct gba_sprite_row {
    uint16_t pixels[GBA_ROW_SIZE];
    uint16_t priorities[GBA_ROW_SIZE]; /* 4 where there is no sprite. */
    uint16_t blended[GBA_ROW_SIZE];    /* These two are masks of all ones or none. */
    uint16_t window[GBA_ROW_SIZE];
    unsigned priorities_used; /* A bit for each. */
    bool any_blended;
};

/* Pixel 0 of the screen is at GBA_ROW_MARGIN in every row. */
struct gba_rows {
    uint16_t layers[4][GBA_ROW_SIZE];
    unsigned layers_shown; /* A bit for each. */
    struct gba_sprite_row sprites;
};

/* A bit for each sprite. */
struct gba_sprite_set {
    uint64_t bits[GBA_SPRITES / 64];
};

uint64_t gba_draw_layers(const struct gba_scene *scene, unsigned y, struct gba_rows *rows);
uint64_t gba_draw_sprites(const struct gba_scene *scene, const struct gba_sprite *sprites,
                          struct gba_sprite_set on_line, unsigned y, struct gba_sprite_row *row);

/* `colours` is the palette as gba_expand_colours() gives it. */
void gba_compose(const struct gba_scene *scene, const uint32_t *colours, struct gba_rows *rows,
                 unsigned y, uint32_t *out);

/* From 15-bit colours to 0x00RRGGBB. `count` is a multiple of GBA_LANES. */
void gba_expand_colours(const uint16_t *colours, uint32_t *out, unsigned count);

/* What an entry of object attribute memory means. */
#pragma once

#include "hw/gba/memory.h"
#include "hw/gba/video.h"

enum {
    GBA_SPRITES = 128,
    GBA_SPRITE_BYTES = 8,
    GBA_SPRITE_MAX_WIDTH = 128,

    GBA_ATTR0_AFFINE = 1 << 8,
    GBA_ATTR0_DOUBLE = 1 << 9, /* Without GBA_ATTR0_AFFINE, it hides the sprite. */
    GBA_ATTR0_BLEND = 1 << 10,
    GBA_ATTR0_WINDOW = 1 << 11,
    GBA_ATTR0_MOSAIC = 1 << 12,
    GBA_ATTR0_256_COLOURS = 1 << 13,
    GBA_ATTR1_FLIP_X = 1 << 12,
    GBA_ATTR1_FLIP_Y = 1 << 13,
    GBA_ATTR2_TILE = 0x3FF,
};

struct gba_sprite {
    uint16_t attributes[3];
    int16_t x;
    int16_t y;
    uint8_t width; /* Of its picture. */
    uint8_t height;
    uint8_t box_width; /* Of what it covers on the screen; 0 if it is hidden. */
    uint8_t box_height;
    uint16_t cycles; /* What it takes of each line's budget; nothing if it is beside the screen. */
};

static inline struct gba_sprite gba_oam_sprite(const uint8_t *oam, unsigned index)
{
    static const uint8_t widths[16] = {8, 16, 32, 64, 16, 32, 32, 64, 8, 8, 16, 32};
    static const uint8_t heights[16] = {8, 16, 32, 64, 8, 8, 16, 32, 16, 32, 32, 64};
    const uint8_t *entry = oam + index * GBA_SPRITE_BYTES;
    const uint16_t first = gba_load16(entry);
    const uint16_t second = gba_load16(entry + 2);
    const unsigned form = first >> 14 << 2 | second >> 14;
    const bool affine = (first & GBA_ATTR0_AFFINE) != 0;
    const unsigned scale = !(first & GBA_ATTR0_DOUBLE) ? 1 : affine ? 2 : 0;
    const unsigned box_width = widths[form] * scale;
    const unsigned box_height = heights[form] * scale;
    const int x = (second & 0xFF) - (second & 0x100);
    const int y = first & 0xFF;
    const bool beside_screen = x >= GBA_WIDTH || x + (int)box_width <= 0;
    return (struct gba_sprite){
        .attributes = {first, second, gba_load16(entry + 4)},
        .x = (int16_t)x,
        .y = (int16_t)(y + box_height > 256 ? y - 256 : y),
        .width = widths[form],
        .height = heights[form],
        .box_width = (uint8_t)box_width,
        .box_height = (uint8_t)box_height,
        .cycles = (uint16_t)(beside_screen ? 0
                             : affine      ? 10 + 2 * box_width
                                           : box_width),
    };
}

/* The lines of the screen that a sprite is on: from the first, up to the end. */
static inline int gba_sprite_first_line(const struct gba_sprite *sprite)
{
    return sprite->y < 0 ? 0 : sprite->y;
}

static inline int gba_sprite_end_line(const struct gba_sprite *sprite)
{
    const int end = sprite->y + sprite->box_height;
    return end < GBA_HEIGHT ? end : GBA_HEIGHT;
}

/* A sprite is drawn, whole, if any of this is left when its turn comes. The console cuts the last
 * one short, and spends nothing on the part of one that is left of the screen. */
static inline int gba_sprite_budget(const uint16_t *registers)
{
    return registers[GBA_DISPCNT] & GBA_DISPCNT_HBLANK_FREE ? 954 : 1210;
}

/* The picture, redrawn only on the lines where something that they show has changed.
 *
 * The game writes video memory directly, so changes are found by comparing it with a copy, and
 * only in the blocks that the lines in hand have read. All zeroes is a screen with nothing drawn.
 */
#pragma once

#include "hw/gba/render/line.h"

struct gba_line_settings {
    uint16_t registers[GBA_VIDEO_REGISTERS];
    struct gba_point origins[2];
};

struct gba_screen {
    uint32_t pixels[GBA_HEIGHT][GBA_WIDTH];
    bool changed; /* Set by drawing a line; the reader clears it. */

    uint64_t frame;
    unsigned lines_done;
    uint64_t era;
    uint64_t blocks_followed; /* In that era. */

    /* What each line was drawn from. */
    bool valid[GBA_HEIGHT];
    uint64_t blocks[GBA_HEIGHT];
    struct gba_line_settings settings[GBA_HEIGHT];
    uint8_t vram[GBA_VRAM_SIZE];
    uint16_t palette[GBA_COLOURS];
    uint8_t oam[GBA_OAM_SIZE];

    /* The copies, decoded. */
    uint32_t colours[GBA_COLOURS];
    struct gba_sprite sprites[GBA_SPRITES];
    struct gba_sprite_set sprites_on_line[GBA_HEIGHT];
    bool sprites_decoded;
};

/* Brings the first `lines` of a frame up to date; those already done in that frame stay. `frame`
 * is any number that differs from the last frame's. */
void gba_screen_draw(struct gba_screen *screen, const struct gba_scene *scene, uint64_t frame,
                     unsigned lines);

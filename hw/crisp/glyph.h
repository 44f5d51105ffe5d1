/* The engine's cache of 6x6 glyphs, each in one colour and orientation. Like the original's, it is
 * filled on first use and never evicts, and a glyph that does not fit is not drawn. */
#pragma once

#include <stdint.h>

#include "hw/crisp/hitbox/hitbox.h"
#include "hw/crisp/sdk/src/services.h"

enum {
    CRISP_GLYPH_SIDE = 6,
    CRISP_PATTERN_BYTES = CRISP_GLYPH_SIDE * (CRISP_GLYPH_SIDE + 1), /* Rows of colour letters. */
    CRISP_GLYPH_LIMIT = 128,

    CRISP_MIRROR_X = 1,
    CRISP_MIRROR_Y = 2,
    CRISP_QUARTER_TURN = 4,
    CRISP_ORIENTATIONS = 16,
};

struct crisp_glyph {
    struct hitbox bound;                                 /* The tight one of its pixels. */
    uint32_t pixels[CRISP_GLYPH_SIDE][CRISP_GLYPH_SIDE]; /* 0 is clear. */
};

struct crisp_glyphs {
    uint32_t count;
    /* By colour + 1, orientation and tag: a place in `cached`, plus 1. */
    uint8_t places[CRISP_COLORS + 1][CRISP_ORIENTATIONS][HITBOX_TAG_COUNT];
    struct crisp_glyph cached[CRISP_GLYPH_LIMIT];
};

static inline uint32_t crisp_rgb(const uint8_t bytes[3])
{
    return (uint32_t)bytes[0] << 16 | bytes[1] << 8 | bytes[2];
}

/* CRISP_BLACK keeps the pattern's own colours. `palette` has three bytes for each colour. */
void crisp_glyph_build(struct crisp_glyph *glyph, const uint8_t pattern[CRISP_PATTERN_BYTES],
                       int color, unsigned orientation, const uint8_t *palette);

/* The view, kept as the list of what was drawn since it was cleared. Pixels are made only for a
 * frame that is looked at, or when the list is full.
 *
 * Pixels round as in the SDL port at a scale of 1: a position is truncated, and a size rounded up.
 * The port's border, glow and overlay are left out.
 */
#pragma once

#include "hw/crisp/glyph.h"

enum {
    CRISP_MAX_PIXELS = 400 * 240,
    CRISP_MAX_MARKS = 2048,
};

enum crisp_mark_kind {
    CRISP_MARK_FILL,    /* As md_drawRect takes it. */
    CRISP_MARK_RECT,    /* The engine's, which it cuts to the view before it rounds. */
    CRISP_MARK_SQUARES, /* `count` of those, of side `w`, each centred `step` after the last. */
    CRISP_MARK_GLYPH,   /* `paint` is its place in the cache. */
};

struct crisp_mark {
    struct hitbox box;
    float step_x;
    float step_y;
    uint32_t paint; /* 0x00RRGGBB */
    uint16_t count;
    uint16_t kind;
};

struct crisp_screen {
    uint32_t width;
    uint32_t height;
    uint32_t background;
    uint32_t mark_count;
    bool spilled;     /* The marks lie on `spill`, not on the background. */
    uint64_t changes; /* Goes up when the list is emptied. */
    struct crisp_glyphs glyphs;
    struct crisp_mark marks[CRISP_MAX_MARKS];
    uint32_t spill[CRISP_MAX_PIXELS];
};

/* Gives a box with negative sides its other corner. */
static inline struct hitbox crisp_box_upright(struct hitbox box)
{
    if (box.w < 0) {
        box.x += box.w;
        box.w = -box.w;
    }
    if (box.h < 0) {
        box.y += box.h;
        box.h = -box.h;
    }
    return box;
}

static inline struct hitbox crisp_box_centred(float x, float y, float w, float h)
{
    return crisp_box_upright((struct hitbox){x - w / 2, y - h / 2, w, h});
}

/* Also forgets the glyphs. The view has at most CRISP_MAX_PIXELS. */
void crisp_screen_open(struct crisp_screen *screen, uint32_t width, uint32_t height);
void crisp_screen_clear(struct crisp_screen *screen, uint32_t rgb);
void crisp_screen_spill(struct crisp_screen *screen);
void crisp_screen_paint(const struct crisp_screen *screen, uint32_t *pixels);

/* The next mark, for the caller to fill. */
static inline struct crisp_mark *crisp_screen_mark(struct crisp_screen *screen,
                                                   enum crisp_mark_kind kind, uint32_t paint)
{
    if (screen->mark_count == CRISP_MAX_MARKS) {
        crisp_screen_spill(screen);
    }
    struct crisp_mark *mark = &screen->marks[screen->mark_count++];
    mark->kind = (uint16_t)kind;
    mark->paint = paint;
    return mark;
}

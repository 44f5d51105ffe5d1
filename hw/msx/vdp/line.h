/* One line of the V9958's picture, in two stages: fetching all that decides it, and painting that.
 * Equal lines paint the same, so comparing two says whether there is anything to draw. */
#pragma once

#include "hw/msx/vdp/sprites.h"
#include "hw/msx/vdp/tables.h"

#if defined(__x86_64__) && !defined(__SANITIZE_ADDRESS__)
#define V9958_VECTORISED __attribute__((target_clones("avx2", "default")))
#else
#define V9958_VECTORISED
#endif

enum {
    V9958_LINE_CELLS = 80,
    V9958_PAINT_SLACK = 16,
    V9958_TEXT_DOTS = 240,
    V9958_TEXT_LEFT = 9, /* The border that a text mode has in place of its first dots. */
};

/* It has no padding. A mode uses as much of its end as it needs. */
struct v9958_line {
    uint8_t mode;
    uint8_t visible;
    uint8_t backdrop;
    uint8_t opaque_zero;
    uint8_t yjk;    /* YJK and YAE. */
    uint8_t shift;  /* Dots that the background has moved to the right. */
    uint8_t masked; /* Dots at the left that the border covers. */
    uint8_t sprite_count;
    uint16_t palette[16];
    struct v9958_sprite_row sprites[V9958_SPRITES_PER_LINE];
    union {
        uint8_t bitmap[256];
        uint16_t cells[V9958_LINE_CELLS]; /* Two colours above a pattern. */
    };
};

/* Colours as 0x00RRGGBB. A zeroed one is ready for use. */
struct v9958_inks {
    bool ready;
    uint16_t palette[16];
    uint32_t indexed[16];
    uint32_t direct[256]; /* SCREEN 8's, and then their parts. The four blues are there twice. */
    uint32_t greens[8];
    uint32_t reds[8];
    uint32_t blues[8];
    uint32_t levels[32];
};

static inline bool v9958_line_is_wide(const struct v9958_line *line)
{
    return line->mode == V9958_TEXT2 || line->mode == V9958_GRAPHIC5 ||
           (line->mode == V9958_GRAPHIC6 && !line->yjk);
}

/* A run of lines in which the chip does not change. */
struct v9958_fetch {
    const struct v9958 *vdp;
    struct v9958_table names;
    struct v9958_table patterns;
    struct v9958_table colours;
    unsigned row; /* Of tiles, whose lines are the bytes of these two, lowest first. */
    uint64_t row_patterns[32];
    uint64_t row_colours[32];
    size_t size; /* The bytes of `line` that count. */
    struct v9958_line line;
};

void v9958_start_fetch(struct v9958_fetch *fetch, const struct v9958 *vdp);
/* `sprites` is this line's entry from v9958_find_sprites. */
void v9958_fetch_line(struct v9958_fetch *fetch, unsigned number, uint32_t sprites);

void v9958_mix_inks(struct v9958_inks *inks, const uint16_t palette[16]);

/* Paints 256 pixels, or 512 for a wide line, and borrows V9958_PAINT_SLACK more meanwhile. */
void v9958_paint_line(const struct v9958_line *line, struct v9958_inks *inks, uint32_t *pixels);

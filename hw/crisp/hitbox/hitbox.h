/* The hitbox grid: what does this shape overlap, among the shapes drawn before it in this frame?
 *
 * A box q overlaps an earlier box b in x when d, which is q.x - b.x truncated to an int, is more
 * than -q.w and less than b.w; and likewise in y. A difference that no int holds overlaps nothing.
 * Answers follow that rule for all floats, whichever kernel gives them.
 *
 * Whole-numbered boxes near the screen are kept as columns of 16-bit edges and scanned a vector at
 * a time. A busy frame also gets a bitmap, which answers a small box in constant time. All other
 * boxes are compared as floats. The grid is one plain struct, and all zeroes is an empty one.
 */
#pragma once

#include <stddef.h>
#include <stdint.h>

enum {
    HITBOX_CAPACITY = 2048,
    HITBOX_CHAIN_LIMIT = 64, /* The boxes of one shape that are registered. */

    HITBOX_TAG_TEXT = 15,       /* Colours come first, then '!' to '~', */
    HITBOX_TAG_CHARACTER = 109, /* then the pixel art 'a' to 'z'. */
    HITBOX_TAG_COUNT = 135,
    HITBOX_TAG_NONE = 255, /* The shape asks, and is not registered. */

    HITBOX_TILE_TAGS = 8,
    HITBOX_TILES = 33, /* On each axis. */
};

struct hitbox {
    float x;
    float y;
    float w;
    float h;
};

struct hitbox_tags {
    uint64_t words[3];
};

static inline void hitbox_tags_add(struct hitbox_tags *tags, unsigned tag)
{
    tags->words[tag / 64] |= UINT64_C(1) << (tag % 64);
}

/* The spare lanes keep the columns out of one another's cache sets. */
#define HITBOX_COLUMN (HITBOX_CAPACITY + 96)

struct hitbox_list {
    int16_t edges[4][HITBOX_COLUMN]; /* Left, top, -right and -bottom. */
    int16_t kinds[HITBOX_COLUMN];    /* A bit for each colour; the sign for any glyph. */
    uint8_t tags[HITBOX_COLUMN + 32];
};

struct hitbox_bitmap {
    uint64_t tiles[HITBOX_TILES][HITBOX_TILES][HITBOX_TILE_TAGS]; /* 8x8 pixels to a word. */
    struct hitbox_list rest; /* Boxes that are too large, thin or far out, or of a ninth tag. */
    struct hitbox_tags tags_of[2][16]; /* By each half of a set of words. */
    uint8_t word_of[HITBOX_TAG_COUNT]; /* Plus 1. */
    uint32_t word_count;
    uint32_t rest_count;
    uint32_t dirty_rows;
};

/* Fastest at a multiple of 64 bytes, and right at any alignment of its type. */
struct hitbox_grid {
    struct hitbox_list list;
    uint32_t count;   /* Registered in this frame. */
    uint32_t limit;   /* Further boxes are dropped, */
    uint32_t dropped; /* and counted here. */
    uint32_t listed;
    uint32_t mapped; /* Those of `list` that `bitmap` has taken in. */
    uint32_t singles;
    uint32_t odd_count;
    uint32_t padding[9];
    struct hitbox_bitmap bitmap;
    struct hitbox odd[HITBOX_CAPACITY];
    uint8_t odd_tags[HITBOX_CAPACITY];
};

/* Starts a frame that holds at most `limit` boxes, which is at most HITBOX_CAPACITY. */
static inline void hitbox_reset(struct hitbox_grid *grid, uint32_t limit)
{
    grid->count = 0;
    grid->limit = limit;
    grid->dropped = 0;
    grid->listed = 0;
    grid->mapped = 0;
    grid->singles = 0;
    grid->odd_count = 0;
}

/* Adds to `answer` the tags of all that the shape's `count` boxes overlap. Then registers the first
 * HITBOX_CHAIN_LIMIT of them under `tag`, so a shape never hits itself. With no `answer`, it only
 * registers. */
typedef void hitbox_draw_function(struct hitbox_grid *grid, const struct hitbox *boxes,
                                  uint32_t count, unsigned tag, struct hitbox_tags *answer);

struct hitbox_kernel {
    const char *name;
    hitbox_draw_function *draw;
};

/* The kernels that this processor runs, fastest first, up to one with no name. */
const struct hitbox_kernel *hitbox_kernels(void);

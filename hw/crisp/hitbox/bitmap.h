/* Part of a kernel: the bitmap of a busy frame.
 *
 * A tile is 8x8 pixels and one cache line: a word for each of the frame's first eight tags. Tiles
 * are visited two by two, so that a box of up to 9 pixels takes one pass wherever it lies.
 */
#pragma once

#include "hw/crisp/hitbox/list.h"

enum {
    BITMAP_MARGIN = 32, /* Pixels to the left of the screen, and above it. */
    BITMAP_PIXELS = (HITBOX_TILES - 1) * 8,
    BITMAP_LARGEST = 48,
    TILE_PARTS = HITBOX_TILE_TAGS / WORDS,
};

/* The pixels of a box, counted from its first tile. */
struct footprint {
    unsigned column;
    unsigned row;
    uint64_t across;
    uint64_t down;
};

/* An empty box collides yet covers no pixel, so it has no footprint. */
INLINE bool footprint_of(int4 reach, struct footprint *footprint)
{
    const unsigned x = BITMAP_MARGIN - reach[2];
    const unsigned y = BITMAP_MARGIN - reach[3];
    const unsigned w = reach[0] + reach[2];
    const unsigned h = reach[1] + reach[3];
    if (w - 1 >= BITMAP_LARGEST || h - 1 >= BITMAP_LARGEST || x > BITMAP_PIXELS - w ||
        y > BITMAP_PIXELS - h) {
        return false;
    }
    *footprint = (struct footprint){x / 8, y / 8, ((UINT64_C(1) << w) - 1) << (x % 8),
                                    ((UINT64_C(1) << h) - 1) << (y % 8)};
    return true;
}

/* Byte n is bit n of `rows`. Times a row's pixels, that is a tile's. */
INLINE uint64_t spread_rows(uint64_t rows)
{
    const uint64_t ones = UINT64_C(0x0101010101010101);
#if VECTOR_BYTES > 16
    return _pdep_u64(rows, ones);
#else
    const uint64_t picked = (rows & 0xFF) * ones & UINT64_C(0x8040201008040201);
    return (picked + 0x7F * ones) >> 7 & ones;
#endif
}

/* Adds to `found` what each word has of `pixels`, then sets them in the words of `paint`. */
INLINE void tile_visit(uint64_t *tile, uint64_t pixels, const uint64_t *paint, words *found)
{
#pragma GCC unroll 4
    for (unsigned part = 0; part < TILE_PARTS; part++) {
        words *bits = (words *)tile + part;
        found[part] |= *bits & pixels;
        *bits |= ((const words *)paint)[part] & pixels;
    }
}

/* Gives the set of words that the box touches, and paints it in word `word` - 1, if not 0. */
INLINE unsigned bitmap_visit(struct hitbox_bitmap *bitmap, struct footprint box, unsigned word)
{
    static const uint64_t choices[2 * HITBOX_TILE_TAGS + 1] = {[HITBOX_TILE_TAGS] = UINT64_MAX};
    const uint64_t *paint = choices + (word == 0 ? 0 : HITBOX_TILE_TAGS + 1 - word);
    words found[TILE_PARTS] = {{0}};
    unsigned row = box.row;
    for (uint64_t down = box.down; down != 0; down >>= 16, row += 2) {
        const uint64_t upper = spread_rows(down);
        const uint64_t lower = spread_rows(down >> 8);
        unsigned column = box.column;
        for (uint64_t across = box.across; across != 0; across >>= 16, column += 2) {
            const uint64_t left = across & 0xFF;
            const uint64_t right = across >> 8 & 0xFF;
            tile_visit(bitmap->tiles[row][column], upper * left, paint, found);
            tile_visit(bitmap->tiles[row][column + 1], upper * right, paint, found);
            tile_visit(bitmap->tiles[row + 1][column], lower * left, paint, found);
            tile_visit(bitmap->tiles[row + 1][column + 1], lower * right, paint, found);
        }
    }
    bitmap->dirty_rows = row > bitmap->dirty_rows ? row : bitmap->dirty_rows;
    unsigned set = 0;
#pragma GCC unroll 4
    for (unsigned part = 0; part < TILE_PARTS; part++) {
        set |= words_set(found[part]) << (part * WORDS);
    }
    return set;
}

INLINE unsigned bitmap_word(struct hitbox_bitmap *bitmap, unsigned tag)
{
    if (bitmap->word_of[tag] == 0) {
        hitbox_bitmap_claim(bitmap, tag);
    }
    return bitmap->word_of[tag];
}

/* Takes in the boxes that have been listed since it was last used. */
OUTLINE void bitmap_catch_up(struct hitbox_grid *grid)
{
    struct hitbox_bitmap *bitmap = &grid->bitmap;
    if (grid->mapped == 0) {
        hitbox_bitmap_clear(bitmap);
    }
    for (size_t i = grid->mapped; i < grid->listed; i++) {
        const int4 reach = list_reach(&grid->list, i);
        const unsigned tag = grid->list.tags[i];
        struct footprint footprint;
        if (footprint_of(reach, &footprint) && bitmap_word(bitmap, tag) != 0) {
            bitmap_visit(bitmap, footprint, bitmap->word_of[tag]);
        } else {
            list_append(&bitmap->rest, bitmap->rest_count++, reach, tag);
        }
    }
    grid->mapped = grid->listed;
}

/* Answers for a box that is about to be listed under `tag`, in a grid that has listed others. */
OUTLINE void bitmap_scan(struct hitbox_grid *grid, int4 reach, unsigned tag,
                         struct hitbox_tags *answer)
{
    struct hitbox_bitmap *bitmap = &grid->bitmap;
    struct footprint footprint;
    if (!footprint_of(reach, &footprint)) {
        list_scan(&grid->list, grid->listed, reach, answer);
        return;
    }
    if (grid->mapped < grid->listed) {
        bitmap_catch_up(grid);
    }
    const unsigned word = tag == HITBOX_TAG_NONE ? 0 : bitmap_word(bitmap, tag);
    const unsigned set = bitmap_visit(bitmap, footprint, word);
    grid->mapped += word != 0;
#pragma GCC unroll 3
    for (unsigned i = 0; i < 3; i++) {
        answer->words[i] |=
            bitmap->tags_of[0][set % 16].words[i] | bitmap->tags_of[1][set / 16].words[i];
    }
    if (bitmap->rest_count != 0) {
        list_scan(&bitmap->rest, bitmap->rest_count, reach, answer);
    }
}

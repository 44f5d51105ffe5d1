/* What the kernels share with the code that needs no vectors. */
#pragma once

#include "hw/crisp/hitbox/hitbox.h"

/* A listed box has whole x, y, w and h, from -HITBOX_RANGE to below HITBOX_RANGE. The difference of
 * two edges then fits 16 bits. */
enum {
    HITBOX_RANGE = 8192,
};

hitbox_draw_function hitbox_draw_portable;
hitbox_draw_function hitbox_draw_avx2;
hitbox_draw_function hitbox_draw_avx512;

/* By the rule in floats: any box against the odd ones, and against the listed ones. */
void hitbox_scan_odd(const struct hitbox_grid *grid, const struct hitbox *box,
                     struct hitbox_tags *answer);
void hitbox_scan_listed(const struct hitbox_grid *grid, const struct hitbox *box,
                        struct hitbox_tags *answer);
void hitbox_add_odd(struct hitbox_grid *grid, const struct hitbox *box, unsigned tag);

void hitbox_bitmap_clear(struct hitbox_bitmap *bitmap);
/* Gives `tag` a word of every tile, if one is left. */
void hitbox_bitmap_claim(struct hitbox_bitmap *bitmap, unsigned tag);

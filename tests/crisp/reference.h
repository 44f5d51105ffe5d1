/* Two plain ways to answer hitbox queries, which share no code with the grid: a scan of every box,
 * and the fixed grid of the Vircon32 port's write-up. Both draw as hitbox_draw_function says. */
#pragma once

#include "hw/crisp/hitbox/hitbox.h"

enum {
    FIXED_CELLS = 32, /* On each axis. Those at the edges reach to infinity. */
    FIXED_CELL_PIXELS = 8,
    FIXED_ORIGIN = -32,
    FIXED_CELL_CAPACITY = 512,
};

struct linear_scan {
    struct hitbox boxes[HITBOX_CAPACITY];
    uint8_t tags[HITBOX_CAPACITY];
    uint32_t count;
    uint32_t limit;
    uint64_t comparisons;
};

/* Right for whole-numbered boxes with no negative side, which is what the engine makes. */
struct fixed_grid {
    struct linear_scan all;
    bool overflowed; /* A cell was full, so the rest of the frame is scanned. */
    uint16_t counts[FIXED_CELLS][FIXED_CELLS];
    uint16_t ids[FIXED_CELLS][FIXED_CELLS][FIXED_CELL_CAPACITY];
};

void linear_reset(struct linear_scan *scan, uint32_t limit);
void linear_draw(struct linear_scan *scan, const struct hitbox *boxes, uint32_t count, unsigned tag,
                 struct hitbox_tags *answer);

void fixed_reset(struct fixed_grid *grid, uint32_t limit);
void fixed_draw(struct fixed_grid *grid, const struct hitbox *boxes, uint32_t count, unsigned tag,
                struct hitbox_tags *answer);

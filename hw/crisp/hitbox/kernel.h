/* The body of every kernel. The includer defines its name as KERNEL, its attribute as TARGET, and
 * VECTOR_BYTES. */
#pragma once

#include "hw/crisp/hitbox/bitmap.h"

/* After this many lone boxes in a frame, the bitmap is worth building. */
enum {
    BUSY = 256,
};

/* How many of `wanted` boxes fit in the frame. */
INLINE uint32_t take_room(struct hitbox_grid *grid, uint32_t wanted)
{
    const uint32_t room = grid->limit - grid->count;
    const uint32_t taken = wanted < room ? wanted : room;
    grid->count += taken;
    grid->dropped += wanted - taken;
    return taken;
}

INLINE uint32_t chain_part(uint32_t count)
{
    return count < HITBOX_CHAIN_LIMIT ? count : HITBOX_CHAIN_LIMIT;
}

/* Box by box, for a shape or a frame with boxes that cannot be listed. */
OUTLINE void draw_odd(struct hitbox_grid *grid, const struct hitbox *boxes, uint32_t count,
                      unsigned tag, struct hitbox_tags *answer)
{
    for (uint32_t i = 0; i < count && answer != NULL; i++) {
        int4 odd = {0};
        const int4 reach = reach_of(&boxes[i], &odd);
        if (int4_any(odd)) {
            hitbox_scan_listed(grid, &boxes[i], answer);
        } else {
            list_scan(&grid->list, grid->listed, reach, answer);
        }
        hitbox_scan_odd(grid, &boxes[i], answer);
    }
    const uint32_t kept = tag == HITBOX_TAG_NONE ? 0 : take_room(grid, chain_part(count));
    for (uint32_t i = 0; i < kept; i++) {
        int4 odd = {0};
        const int4 reach = reach_of(&boxes[i], &odd);
        if (int4_any(odd)) {
            hitbox_add_odd(grid, &boxes[i], tag);
        } else {
            list_append(&grid->list, grid->listed++, reach, tag);
        }
    }
}

/* Goes through the chain from its end, so that what is left in `reaches` is what is registered. */
OUTLINE void draw_chain(struct hitbox_grid *grid, const struct hitbox *boxes, uint32_t count,
                        unsigned tag, struct hitbox_tags *answer)
{
    int4 reaches[HITBOX_CHAIN_LIMIT];
    for (uint32_t end = count; end != 0;) {
        const uint32_t first = (end - 1) & -HITBOX_CHAIN_LIMIT;
        const uint32_t links = end - first;
        int4 odd = (int4){0} + (int32_t)grid->odd_count;
        int4 bound = (int4){0} + INT32_MIN;
        for (size_t i = 0; i < links; i++) {
            reaches[i] = reach_of(&boxes[first + i], &odd);
            bound = int4_max(bound, reaches[i]);
        }
        if (int4_any(odd)) {
            draw_odd(grid, boxes, end, tag, answer);
            return;
        }
        if (answer != NULL) {
            list_scan_chain(&grid->list, grid->listed, reaches, links, bound, answer);
        }
        end = first;
    }
    const uint32_t kept = tag == HITBOX_TAG_NONE ? 0 : take_room(grid, chain_part(count));
    if (kept != 0) {
        list_append_chain(&grid->list, grid->listed, reaches, kept, tag);
        grid->listed += kept;
    }
}

/* A lone box in a frame that is busy or full. */
OUTLINE void draw_busy(struct hitbox_grid *grid, int4 reach, unsigned tag,
                       struct hitbox_tags *answer)
{
    const bool kept = tag != HITBOX_TAG_NONE && take_room(grid, 1) != 0;
    if (grid->listed < BUSY) {
        list_scan(&grid->list, grid->listed, reach, answer);
    } else {
        bitmap_scan(grid, reach, kept ? tag : HITBOX_TAG_NONE, answer);
    }
    if (kept) {
        list_append(&grid->list, grid->listed++, reach, tag);
    }
}

TARGET void KERNEL(struct hitbox_grid *grid, const struct hitbox *boxes, uint32_t count,
                   unsigned tag, struct hitbox_tags *answer)
{
    if (count != 1 || answer == NULL) {
        draw_chain(grid, boxes, count, tag, answer);
        return;
    }
    int4 odd = {0};
    const int4 reach = reach_of(boxes, &odd);
    if (int4_any(odd) || grid->odd_count != 0) {
        draw_odd(grid, boxes, 1, tag, answer);
        return;
    }
    if (grid->singles == BUSY || grid->count == grid->limit) {
        draw_busy(grid, reach, tag, answer);
        return;
    }
    const uint32_t listed = grid->listed;
    grid->singles++;
    if (tag == HITBOX_TAG_NONE) {
        list_scan(&grid->list, listed, reach, answer);
        return;
    }
    grid->count++;
    grid->listed++;
    list_scan(&grid->list, listed, reach, answer);
    list_append(&grid->list, listed, reach, tag);
}

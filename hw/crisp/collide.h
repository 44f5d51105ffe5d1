/* From shapes to the hitbox grid.
 *
 * Games drop the answer of about half their calls. Such a shape asks nothing, and waits to be
 * registered until a later one does ask, which in many a frame is never.
 */
#pragma once

#include "hw/crisp/screen.h"

enum {
    CRISP_MAX_ROW = 99,
    CRISP_MAX_SHAPE_ROWS = 36,
    CRISP_MAX_WAITING = 256,
};

/* One upright box; or, if `squares` is not 0, that many, as a CRISP_MARK_SQUARES has them. */
struct crisp_row {
    struct hitbox box;
    float step_x;
    float step_y;
    uint32_t squares;
    uint32_t tag;
};

struct crisp_collider {
    struct hitbox_grid grid;
    uint32_t waiting_rows;
    uint32_t waiting_boxes;
    struct crisp_row waiting[CRISP_MAX_WAITING];
};

static inline void crisp_collider_reset(struct crisp_collider *collider, uint32_t limit)
{
    hitbox_reset(&collider->grid, limit);
    collider->waiting_rows = 0;
    collider->waiting_boxes = 0;
}

static inline uint32_t crisp_collider_count(const struct crisp_collider *collider)
{
    return collider->grid.count + collider->waiting_boxes;
}

/* Whether so many more rows and boxes can wait, with none of them past the frame's limit. */
static inline bool crisp_collider_has_room(const struct crisp_collider *collider, uint32_t rows,
                                           uint32_t boxes)
{
    return collider->waiting_rows + rows <= CRISP_MAX_WAITING &&
           crisp_collider_count(collider) + boxes <= collider->grid.limit;
}

static inline void crisp_collider_hold(struct crisp_collider *collider, struct crisp_row row)
{
    collider->waiting[collider->waiting_rows++] = row;
    collider->waiting_boxes += row.squares + (row.squares == 0);
}

/* Registers all that waits. */
void crisp_collider_flush(struct crisp_collider *collider, hitbox_draw_function *draw);

static inline struct hitbox crisp_box_floored(struct hitbox box)
{
#ifdef __x86_64__ /* Compiled games need SSE4.1 as well. */
    typedef float float4 __attribute__((vector_size(16)));
    float4 values = {box.x, box.y, box.w, box.h};
    __asm__("roundps $9, %0, %0" : "+x"(values));
    __builtin_memcpy(&box, &values, sizeof box);
    return box;
#else
    return (struct hitbox){__builtin_floorf(box.x), __builtin_floorf(box.y),
                           __builtin_floorf(box.w), __builtin_floorf(box.h)};
#endif
}

/* Writes the row's hitboxes, and gives their count. */
static inline uint32_t crisp_row_boxes(const struct crisp_row *row, struct hitbox *boxes)
{
    struct hitbox at = row->box;
    if (row->squares == 0) {
        boxes[0] = crisp_box_floored(at);
        return 1;
    }
    const struct crisp_row copy = *row;
    for (uint32_t i = 0; i < copy.squares; i++) {
        boxes[i] = crisp_box_floored(crisp_box_centred(at.x, at.y, at.w, at.w));
        at.x += copy.step_x;
        at.y += copy.step_y;
    }
    return copy.squares;
}

#include "tests/crisp/reference.h"

#include <math.h>
#include <string.h>

#ifdef __SSE__
#include <xmmintrin.h>
#endif

/* As the engine converts on x86-64, at the same cost: INT32_MIN for what no int holds. */
static inline int32_t to_int(float value)
{
#ifdef __SSE__
    return _mm_cvttss_si32(_mm_set1_ps(value));
#else
    return fabsf(value) < 0x1p31F ? (int32_t)value : INT32_MIN;
#endif
}

static inline bool touches(struct hitbox query, const struct hitbox *box)
{
    const int32_t dx = to_int(query.x - box->x);
    if (!(-query.w < (float)dx && (float)dx < box->w)) {
        return false;
    }
    const int32_t dy = to_int(query.y - box->y);
    return -query.h < (float)dy && (float)dy < box->h && dx != INT32_MIN && dy != INT32_MIN;
}

static inline void note(struct hitbox_tags *answer, uint8_t tag)
{
    answer->words[tag >> 6] |= UINT64_C(1) << (tag & 63);
}

static inline void scan_all(struct linear_scan *scan, struct hitbox query,
                            struct hitbox_tags *answer)
{
    scan->comparisons += scan->count;
    for (size_t i = 0; i < scan->count; i++) {
        if (touches(query, &scan->boxes[i])) {
            note(answer, scan->tags[i]);
        }
    }
}

static inline bool keep(struct linear_scan *scan, const struct hitbox *boxes, uint32_t link,
                        unsigned tag)
{
    if (tag == HITBOX_TAG_NONE || link == HITBOX_CHAIN_LIMIT || scan->count == scan->limit) {
        return false;
    }
    scan->boxes[scan->count] = boxes[link];
    scan->tags[scan->count++] = (uint8_t)tag;
    return true;
}

void linear_reset(struct linear_scan *scan, uint32_t limit)
{
    scan->count = 0;
    scan->limit = limit;
}

void linear_draw(struct linear_scan *scan, const struct hitbox *boxes, uint32_t count, unsigned tag,
                 struct hitbox_tags *answer)
{
    for (uint32_t i = 0; i < count; i++) {
        scan_all(scan, boxes[i], answer);
    }
    for (uint32_t i = 0; i < count && keep(scan, boxes, i, tag); i++) {
    }
}

struct cells {
    int left;
    int top;
    int right;
    int bottom;
};

static inline int cell_of(float position)
{
    const float cell = (position - (float)FIXED_ORIGIN) / (float)FIXED_CELL_PIXELS;
    const float above_first = cell > 0 ? cell : 0;
    return (int)(above_first < FIXED_CELLS - 1 ? above_first : FIXED_CELLS - 1);
}

static inline struct cells cells_of(struct hitbox box)
{
    return (struct cells){cell_of(box.x), cell_of(box.y), cell_of(box.x + box.w),
                          cell_of(box.y + box.h)};
}

static inline void scan_cells(struct fixed_grid *grid, struct hitbox query,
                              struct hitbox_tags *answer)
{
    const struct cells cells = cells_of(query);
    uint64_t comparisons = 0;
    for (int x = cells.left; x <= cells.right; x++) {
        for (int y = cells.top; y <= cells.bottom; y++) {
            const unsigned count = grid->counts[x][y];
            comparisons += count;
            for (unsigned i = 0; i < count; i++) {
                const unsigned id = grid->ids[x][y][i];
                if (touches(query, &grid->all.boxes[id])) {
                    note(answer, grid->all.tags[id]);
                }
            }
        }
    }
    grid->all.comparisons += comparisons;
}

static inline void enter_cells(struct fixed_grid *grid, uint32_t id)
{
    const struct cells cells = cells_of(grid->all.boxes[id]);
    for (int x = cells.left; x <= cells.right; x++) {
        for (int y = cells.top; y <= cells.bottom; y++) {
            if (grid->counts[x][y] == FIXED_CELL_CAPACITY) {
                grid->overflowed = true;
                return;
            }
            grid->ids[x][y][grid->counts[x][y]++] = (uint16_t)id;
        }
    }
}

void fixed_reset(struct fixed_grid *grid, uint32_t limit)
{
    linear_reset(&grid->all, limit);
    grid->overflowed = false;
    memset(grid->counts, 0, sizeof grid->counts);
}

void fixed_draw(struct fixed_grid *grid, const struct hitbox *boxes, uint32_t count, unsigned tag,
                struct hitbox_tags *answer)
{
    for (uint32_t i = 0; i < count; i++) {
        if (grid->overflowed) {
            scan_all(&grid->all, boxes[i], answer);
        } else {
            scan_cells(grid, boxes[i], answer);
        }
    }
    for (uint32_t i = 0; i < count && keep(&grid->all, boxes, i, tag); i++) {
        if (!grid->overflowed) {
            enter_cells(grid, grid->all.count - 1);
        }
    }
}

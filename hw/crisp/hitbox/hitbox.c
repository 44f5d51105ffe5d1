#include <math.h>
#include <string.h>

#include "hw/crisp/hitbox/internal.h"

static bool axis_overlaps(float position, float size, float earlier_position, float earlier_size)
{
    const float distance = position - earlier_position;
    if (!(fabsf(distance) < 0x1p31F)) {
        return false;
    }
    const float whole = (float)(int32_t)distance;
    return -size < whole && whole < earlier_size;
}

static bool overlaps(const struct hitbox *box, const struct hitbox *earlier)
{
    return axis_overlaps(box->x, box->w, earlier->x, earlier->w) &&
           axis_overlaps(box->y, box->h, earlier->y, earlier->h);
}

static bool overlaps_nothing(const struct hitbox *box)
{
    return !isfinite(box->x) || !isfinite(box->y) || isnan(box->w) || isnan(box->h);
}

void hitbox_scan_odd(const struct hitbox_grid *grid, const struct hitbox *box,
                     struct hitbox_tags *answer)
{
    for (uint32_t i = 0; i < grid->odd_count; i++) {
        if (overlaps(box, &grid->odd[i])) {
            hitbox_tags_add(answer, grid->odd_tags[i]);
        }
    }
}

void hitbox_scan_listed(const struct hitbox_grid *grid, const struct hitbox *box,
                        struct hitbox_tags *answer)
{
    if (overlaps_nothing(box)) {
        return;
    }
    const struct hitbox_list *list = &grid->list;
    for (uint32_t i = 0; i < grid->listed; i++) {
        const float x = list->edges[0][i];
        const float y = list->edges[1][i];
        const struct hitbox earlier = {x, y, (float)-list->edges[2][i] - x,
                                       (float)-list->edges[3][i] - y};
        if (overlaps(box, &earlier)) {
            hitbox_tags_add(answer, list->tags[i]);
        }
    }
}

void hitbox_add_odd(struct hitbox_grid *grid, const struct hitbox *box, unsigned tag)
{
    if (!overlaps_nothing(box)) {
        grid->odd[grid->odd_count] = *box;
        grid->odd_tags[grid->odd_count++] = (uint8_t)tag;
    }
}

void hitbox_bitmap_clear(struct hitbox_bitmap *bitmap)
{
    memset(bitmap->tiles, 0, bitmap->dirty_rows * sizeof bitmap->tiles[0]);
    memset(bitmap->word_of, 0, sizeof bitmap->word_of);
    bitmap->word_count = 0;
    bitmap->rest_count = 0;
    bitmap->dirty_rows = 0;
}

void hitbox_bitmap_claim(struct hitbox_bitmap *bitmap, unsigned tag)
{
    if (bitmap->word_count == HITBOX_TILE_TAGS) {
        return;
    }
    struct hitbox_tags *sets = bitmap->tags_of[bitmap->word_count / 4];
    const unsigned bit = 1U << (bitmap->word_count % 4);
    for (unsigned set = 0; set < bit; set++) {
        sets[bit | set] = sets[set];
        hitbox_tags_add(&sets[bit | set], tag);
    }
    bitmap->word_of[tag] = (uint8_t)++bitmap->word_count;
}

const struct hitbox_kernel *hitbox_kernels(void)
{
    static const struct hitbox_kernel kernels[] = {
#ifdef __x86_64__
        {"avx512", hitbox_draw_avx512},
        {"avx2", hitbox_draw_avx2},
#endif
        {"portable", hitbox_draw_portable},
        {NULL, NULL},
    };
#ifdef __x86_64__
    if (!__builtin_cpu_supports("avx2") || !__builtin_cpu_supports("bmi2")) {
        return kernels + 2;
    }
    if (!__builtin_cpu_supports("avx512bw") || !__builtin_cpu_supports("avx512vl")) {
        return kernels + 1;
    }
#endif
    return kernels;
}

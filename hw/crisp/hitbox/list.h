/* Part of a kernel: the columns of edges.
 *
 * A box is carried as its reach: right, bottom, -left and -top. It overlaps a listed box when each
 * of these is more than the matching edge, which is right for empty and negative sizes too.
 */
#pragma once

#include "hw/crisp/hitbox/internal.h"
#include "hw/crisp/hitbox/vector.h"

enum {
    GLYPH_KIND = 1 << HITBOX_TAG_TEXT,
};

/* Sets bits in `odd` if the box cannot be listed. */
INLINE int4 reach_of(const struct hitbox *box, int4 *odd)
{
    const float4 values = *(const float4 *)box;
    const int4 whole = int4_truncate(values);
    const uint4 bits = (uint4)whole;
    *odd |= (__builtin_convertvector(whole, float4) != values) |
            (int4)((bits + HITBOX_RANGE) & -(2 * HITBOX_RANGE));
    const uint4 size = __builtin_shufflevector(bits, (uint4){0}, 2, 3, 4, 5);
    const uint4 start = __builtin_shufflevector(bits, -bits, 0, 1, 4, 5);
    return (int4)(start + size);
}

INLINE int4 edges_of(int4 reach)
{
    return -__builtin_shufflevector(reach, reach, 2, 3, 0, 1);
}

INLINE int16_t kind_of(unsigned tag)
{
    return (int16_t)(1U << (tag < HITBOX_TAG_TEXT ? tag : HITBOX_TAG_TEXT));
}

/* Negative in the lanes of the boxes that overlap. */
INLINE lanes list_hits(const struct hitbox_list *list, size_t first, int4 reach)
{
    return (lanes_at(list->edges[0] + first) - lanes_of(reach, 0)) &
           (lanes_at(list->edges[1] + first) - lanes_of(reach, 1)) &
           (lanes_at(list->edges[2] + first) - lanes_of(reach, 2)) &
           (lanes_at(list->edges[3] + first) - lanes_of(reach, 3));
}

/* Gives the colours among `hits`, which takes no branch. Glyphs go straight into `answer`. */
INLINE lanes list_name_hits(const struct hitbox_list *list, size_t count, size_t first, lanes hits,
                            struct hitbox_tags *answer)
{
    const lanes kinds = (hits >> 15) & lanes_at(list->kinds + first);
    uint32_t glyphs = lanes_signs(kinds);
    for (; __builtin_expect(glyphs != 0, 0); glyphs &= glyphs - 1) {
        const size_t index = first + __builtin_ctz(glyphs);
        if (index >= count) {
            break;
        }
        hitbox_tags_add(answer, list->tags[index]);
    }
    return kinds;
}

INLINE void list_scan(const struct hitbox_list *list, size_t count, int4 reach,
                      struct hitbox_tags *answer)
{
    lanes found = {0};
    for (size_t first = 0; first < count; first += LANES) {
        found |= list_name_hits(list, count, first, list_hits(list, first, reach), answer);
    }
    answer->words[0] |= lanes_union(found) & ~GLYPH_KIND;
}

/* Only the vectors that `bound` touches are held against each link of the chain. */
INLINE void list_scan_chain(const struct hitbox_list *list, size_t count, const int4 *reaches,
                            size_t links, int4 bound, struct hitbox_tags *answer)
{
    lanes found = {0};
    for (size_t first = 0; first < count; first += LANES) {
        if (lanes_signs(list_hits(list, first, bound)) == 0) {
            continue;
        }
        lanes hits = {0};
        for (size_t i = 0; i < links; i++) {
            hits |= list_hits(list, first, reaches[i]);
        }
        found |= list_name_hits(list, count, first, hits, answer);
    }
    answer->words[0] |= lanes_union(found) & ~GLYPH_KIND;
}

INLINE void column_fill(int16_t *column, size_t index, lanes value)
{
    lanes *vector = (lanes *)(column + (index & -(size_t)LANES));
    *vector = lanes_join(*vector, value, index % LANES);
}

/* Writes whole vectors, since a narrower store would stall the next scan's load. The lanes past the
 * end repeat the last box, so a scan needs no mask and a new frame no clearing. */
INLINE void list_append(struct hitbox_list *list, size_t index, int4 reach, unsigned tag)
{
    const int4 edges = edges_of(reach);
    column_fill(list->edges[0], index, lanes_of(edges, 0));
    column_fill(list->edges[1], index, lanes_of(edges, 1));
    column_fill(list->edges[2], index, lanes_of(edges, 2));
    column_fill(list->edges[3], index, lanes_of(edges, 3));
    column_fill(list->kinds, index, (lanes){0} + kind_of(tag));
    list->tags[index] = (uint8_t)tag;
}

INLINE void list_append_chain(struct hitbox_list *list, size_t index, const int4 *reaches,
                              size_t links, unsigned tag)
{
    for (size_t i = 0; i + 1 < links; i++, index++) {
        const int4 edges = edges_of(reaches[i]);
        list->edges[0][index] = (int16_t)edges[0];
        list->edges[1][index] = (int16_t)edges[1];
        list->edges[2][index] = (int16_t)edges[2];
        list->edges[3][index] = (int16_t)edges[3];
        list->kinds[index] = kind_of(tag);
        list->tags[index] = (uint8_t)tag;
    }
    list_append(list, index, reaches[links - 1], tag);
}

INLINE int4 list_reach(const struct hitbox_list *list, size_t index)
{
    return -(int4){list->edges[2][index], list->edges[3][index], list->edges[0][index],
                   list->edges[1][index]};
}

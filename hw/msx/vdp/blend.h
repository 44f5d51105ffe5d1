/* The V9958's logical operations, on one dot or on a run of packed dots. */
#pragma once

#include <stdint.h>
#include <string.h>

typedef uint64_t blend_vector __attribute__((vector_size(16)));

/* Every operation is (target & (source & a ^ b)) ^ (source & c ^ d), each a bit in every place. */
struct blend {
    uint64_t a;
    uint64_t b;
    uint64_t c;
    uint64_t d;
    uint64_t opaque;   /* All ones, unless colour 0 is transparent. */
    uint64_t top_bits; /* The highest bit of each dot. */
    unsigned depth;
};

/* `operation` is the low four bits of R#46, and `depth` is 2, 4 or 8 bits a dot. */
static inline struct blend blend_prepare(unsigned operation, unsigned depth)
{
    /* IMP, AND, OR, XOR and NOT. The undefined three keep the target. */
    static const int8_t terms[8][4] = {
        {0, 0, -1, 0},  {-1, 0, 0, 0}, {-1, -1, -1, 0}, {0, -1, -1, 0},
        {0, 0, -1, -1}, {0, -1, 0, 0}, {0, -1, 0, 0},   {0, -1, 0, 0},
    };
    static const uint8_t top_bits[] = {[2] = 0xAA, [4] = 0x88, [8] = 0x80};
    const int8_t *term = terms[operation & 7];
    return (struct blend){
        .a = (uint64_t)(int64_t)term[0],
        .b = (uint64_t)(int64_t)term[1],
        .c = (uint64_t)(int64_t)term[2],
        .d = (uint64_t)(int64_t)term[3],
        .opaque = operation & 8 ? 0 : UINT64_MAX,
        .top_bits = top_bits[depth] * 0x0101010101010101U,
        .depth = depth,
    };
}

/* Changes only the bits in `wanted`. */
static inline blend_vector blend_dots(const struct blend *blend, blend_vector target,
                                      blend_vector source, blend_vector wanted)
{
    const blend_vector result =
        (target & ((source & blend->a) ^ blend->b)) ^ ((source & blend->c) ^ blend->d);
    const uint64_t low_bits = ~blend->top_bits;
    const blend_vector tops = (((source & low_bits) + low_bits) | source) & blend->top_bits;
    const blend_vector not_zero = (tops - (tops >> (blend->depth - 1))) | tops;
    return target ^ ((target ^ result) & wanted & (not_zero | blend->opaque));
}

static inline uint8_t blend_byte(const struct blend *blend, uint8_t target, uint8_t source,
                                 uint8_t wanted)
{
    return (uint8_t)blend_dots(blend, (blend_vector){target}, (blend_vector){source},
                               (blend_vector){wanted})[0];
}

/* The three arrays are `count` bytes long, rounded up to whole vectors. */
static inline void blend_run(const struct blend *blend, uint8_t *target, const uint8_t *source,
                             const uint8_t *wanted, unsigned count)
{
    for (unsigned at = 0; at < count; at += sizeof(blend_vector)) {
        blend_vector old;
        blend_vector dots;
        blend_vector mask;
        memcpy(&old, target + at, sizeof old);
        memcpy(&dots, source + at, sizeof dots);
        memcpy(&mask, wanted + at, sizeof mask);
        const blend_vector result = blend_dots(blend, old, dots, mask);
        memcpy(target + at, &result, sizeof result);
    }
}

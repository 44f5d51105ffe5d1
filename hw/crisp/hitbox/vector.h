/* The vectors of a kernel, and the few operations that the compiler's extensions do not offer.
 * The includer defines VECTOR_BYTES and TARGET. */
#pragma once

#include <stdint.h>

#if VECTOR_BYTES > 16
#include <immintrin.h>
#endif

#define VECTOR(bytes) __attribute__((vector_size(bytes), aligned(2), may_alias))
#define INLINE static inline __attribute__((always_inline)) TARGET
#define OUTLINE static __attribute__((noinline)) TARGET

enum {
    LANES = VECTOR_BYTES / 2,
    WORDS = VECTOR_BYTES / 8,
};

typedef int16_t lanes VECTOR(VECTOR_BYTES);
typedef uint64_t words VECTOR(VECTOR_BYTES);
typedef float float4 VECTOR(16);
typedef int32_t int4 VECTOR(16);
typedef uint32_t uint4 VECTOR(16);
typedef uint64_t word2 VECTOR(16);

INLINE lanes lanes_at(const int16_t *first)
{
    return *(const lanes *)first;
}

/* The low half of one of the four. */
INLINE lanes lanes_of(int4 values, int which)
{
#if VECTOR_BYTES == 64
    const __m512i all = _mm512_broadcast_i32x4((__m128i)values);
    return (lanes)_mm512_shuffle_epi8(all, _mm512_set1_epi16((short)(0x100 + which * 0x404)));
#elif VECTOR_BYTES == 32
    const __m256i all = _mm256_broadcastsi128_si256((__m128i)values);
    return (lanes)_mm256_shuffle_epi8(all, _mm256_set1_epi16((short)(0x100 + which * 0x404)));
#else
    return (lanes){0} + (int16_t)values[which];
#endif
}

/* `low` in the first `count` lanes, and `high` in the rest. With a mask register, the compiler
 * would make a masked store of this, which a load cannot take its value from. */
INLINE lanes lanes_join(lanes low, lanes high, uint32_t count)
{
    static const int16_t numbers[32] = {0,  1,  2,  3,  4,  5,  6,  7,  8,  9,  10,
                                        11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21,
                                        22, 23, 24, 25, 26, 27, 28, 29, 30, 31};
    const lanes keep = (lanes_at(numbers) - (int16_t)count) >> 15;
    return (low & keep) | (high & ~keep);
}

/* A bit for each negative lane. */
INLINE uint32_t lanes_signs(lanes values)
{
#if VECTOR_BYTES == 64
    return _mm512_movepi16_mask((__m512i)values);
#elif VECTOR_BYTES == 32
    const __m128i high = _mm256_extracti128_si256((__m256i)values, 1);
    return _mm_movemask_epi8(_mm_packs_epi16(_mm256_castsi256_si128((__m256i)values), high));
#else
    const word2 bits = ((word2)values >> 15) & UINT64_C(0x0001000100010001);
    const uint64_t both = bits[0] | bits[1] << 4;
    return (uint32_t)(both * UINT64_C(0x0001000200040008) >> 48);
#endif
}

/* The bitwise or of all lanes. */
INLINE uint16_t lanes_union(lanes values)
{
#if VECTOR_BYTES == 64
    const __m256i half =
        _mm512_castsi512_si256((__m512i)values) | _mm512_extracti64x4_epi64((__m512i)values, 1);
#elif VECTOR_BYTES == 32
    const __m256i half = (__m256i)values;
#endif
#if VECTOR_BYTES > 16
    const word2 pair = (word2)(_mm256_castsi256_si128(half) | _mm256_extracti128_si256(half, 1));
#else
    const word2 pair = (word2)values;
#endif
    uint64_t all = (pair | __builtin_shufflevector(pair, pair, 1, 0))[0];
    all |= all >> 32;
    return (uint16_t)(all | all >> 16);
}

/* A bit for each word that is not zero. */
INLINE unsigned words_set(words values)
{
#if VECTOR_BYTES == 64
    return _mm512_test_epi64_mask((__m512i)values, (__m512i)values);
#elif VECTOR_BYTES == 32
    return _mm256_movemask_pd((__m256d)(values == 0)) ^ 15;
#else
    return (values[0] != 0) | (values[1] != 0) << 1;
#endif
}

/* What a float that no int holds becomes does not matter, but it must not be undefined. */
INLINE int4 int4_truncate(float4 values)
{
#if VECTOR_BYTES > 16
    return (int4)_mm_cvttps_epi32((__m128)values);
#else
    const int4 fits = (values > -0x1p30F) & (values < 0x1p30F);
    return __builtin_convertvector((float4)((int4)values & fits), int4);
#endif
}

INLINE int4 int4_max(int4 a, int4 b)
{
#if VECTOR_BYTES > 16
    return (int4)_mm_max_epi32((__m128i)a, (__m128i)b);
#else
    return (a & (a > b)) | (b & ~(a > b));
#endif
}

INLINE bool int4_any(int4 values)
{
#if VECTOR_BYTES > 16
    return !_mm_testz_si128((__m128i)values, (__m128i)values);
#else
    return (((word2)values)[0] | ((word2)values)[1]) != 0;
#endif
}

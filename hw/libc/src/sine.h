/* A quick sine in plain arithmetic, for games' C library and for consoles that have one in
 * hardware. Its includer defines SLOW_SINE(x, turns), for the rare angles that need more care. */
#ifndef GOLDCART_HW_LIBC_SINE_H
#define GOLDCART_HW_LIBC_SINE_H

#include "polynomial.h"

/* The series of the cosine, or of sin x / x, from its fourth power on and divided by that. */
static double series_tail(double square, bool is_cosine)
{
    static const double terms[][8] = {
        {1 / 120.0, -1 / 5040.0, 1 / 362880.0, -1 / 39916800.0, 1 / 6227020800.0,
         -1 / 1307674368000.0, 1 / 355687428096000.0, -1 / 121645100408832000.0},
        {1 / 24.0, -1 / 720.0, 1 / 40320.0, -1 / 3628800.0, 1 / 479001600.0, -1 / 87178291200.0,
         1 / 20922789888000.0, -1 / 6402373705728000.0},
    };
    return polynomial(square, terms[is_cosine], sizeof terms[0] / sizeof terms[0][0]);
}

/* The sine of `x` and `turns` right angles, for the angles that games have. Two parts of pi / 2 are
 * so short that their products are exact, and what rounding takes from the angle is put back at the
 * end. */
static double quick_sine(double x, int turns)
{
#if DBL_MANT_DIG == 53
    if (__builtin_fabs(x) < 0x1p20) {
        const int32_t count = (int32_t)(x * M_2_PI + (x < 0 ? -0.5 : 0.5));
        const double first = x - count * 0x1.921fb544p+0;
        const double second = count * 0x1.0b4611a6p-34;
        const double angle = first - second;
        const double lost = first - angle - second - count * 0x1.3198a2e037073p-69;
        const double square = angle * angle;
        const int quadrant = turns + count;
        if (count == 0 || __builtin_fabs(angle) > 0x1p-20) {
            const double tail = square * series_tail(square, quadrant & 1);
            const double result =
                quadrant & 1
                    ? 1 + (square * (tail - 0.5) - angle * lost)
                    : angle + (angle * square * (tail - 1 / 6.0) + lost * (1 - square / 2));
            return quadrant & 2 ? -result : result;
        }
    }
#endif
    return SLOW_SINE(x, turns);
}

#endif

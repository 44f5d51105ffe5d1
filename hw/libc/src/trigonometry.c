/* Circular functions and their inverses. */
#include "real.h"

static struct pair shifted_sine(double x, int turns);
#define SLOW_SINE(x, turns) shifted_sine(x, turns).high
#include "sine.h"

#if DBL_MANT_DIG == 53
static const double half_pi[] = {0x1.921fb54442d18p+0, 0x1.1a62633145c07p-54,
                                 -0x1.f1976b7ed8fbcp-110};
#else
static const double half_pi[] = {0x1.921fb6p+0, -0x1.777a5cp-25, -0x1.ee59dap-50};
#endif

/* Past this, neighbouring numbers are a quarter of a radian apart. They are folded by the rounded
 * value of 2 pi, so their results are repeatable but not accurate. */
#define HUGE_ANGLE (0.25 / DBL_EPSILON)

/* The sine of `angle` and `turns` right angles, where `angle` is within about pi / 4. */
static struct pair turned_sine(struct pair angle, int turns)
{
    const bool is_cosine = (turns & 1) != 0;
    const struct pair square = pair_multiply(angle, angle);
    const double tail = square.high * square.high * series_tail(square.high, is_cosine);
    const struct pair second = pair_divide(square, pair_of(is_cosine ? -2 : -6));
    struct pair sum = pair_add(pair_add(pair_of(1), second), pair_of(tail));
    if (!is_cosine) {
        sum = pair_multiply(sum, angle);
    }
    return (turns & 2) != 0 ? pair_negate(sum) : sum;
}

static struct pair shifted_sine(double x, int turns)
{
    if (!isfinite(x)) {
        return pair_of(NAN);
    }
    if (__builtin_fabs(x) > HUGE_ANGLE) {
        x = __libc_remainder(x, M_TWOPI);
    }
    const double count = __builtin_floor(x * M_2_PI + 0.5);
    struct pair angle = pair_of(x);
    for (int part = 0; part < COUNT(half_pi); part++) {
        const struct pair taken = exact_product(-count, half_pi[part]);
        angle = pair_add(pair_add(angle, pair_of(taken.high)), pair_of(taken.low));
    }
    return turned_sine(angle, turns + (int)((long long)count & 3));
}

static double sine(double x)
{
    return x == 0 ? x : quick_sine(x, 0);
}

static double cosine(double x)
{
    return quick_sine(x, 1);
}

static double tangent(double x)
{
    return x == 0 ? x : pair_divide(shifted_sine(x, 0), shifted_sine(x, 1)).high;
}

/* The angle of (x, y), where 0 <= y <= x. A guess within 0.004 is fixed by the angle that is left
 * after turning the point back by it. */
static struct pair octant_angle(double y, double x)
{
    static const double terms[] = {-1 / 3.0, 1 / 5.0, -1 / 7.0, 1 / 9.0};
    if (isinf(x)) {
        x = 1;
        y = isinf(y) ? 1 : 0;
    }
    if (y == 0 || y / x < DBL_EPSILON) {
        return pair_of(y == 0 ? 0 : y / x);
    }
    int exponent;
    x = __libc_split(x, &exponent);
    y = __libc_scale(y, -exponent);
    const double ratio = y / x;
    const struct pair guess =
        pair_of(ratio < 0x1p-7 ? ratio : ratio * (M_PI_4 + 0.273 * (1 - ratio)));
    const struct pair s = turned_sine(guess, 0);
    const struct pair c = turned_sine(guess, 1);
    const double across =
        pair_add(pair_multiply(c, pair_of(y)), pair_multiply(s, pair_of(-x))).high;
    const double rest = across / (x * c.high + y * s.high);
    return exact_sum(guess.high,
                     rest + rest * rest * rest * polynomial(rest * rest, terms, COUNT(terms)));
}

static double angle_of(double y, double x)
{
    if (isnan(x) || isnan(y)) {
        return NAN;
    }
    const struct pair right = {half_pi[0], half_pi[1]};
    const double width = __builtin_fabs(x);
    const double height = __builtin_fabs(y);
    struct pair angle = height <= width ? octant_angle(height, width)
                                        : pair_add(right, pair_negate(octant_angle(width, height)));
    if (signbit(x)) {
        angle = pair_add(pair_add(right, right), pair_negate(angle));
    }
    return __builtin_copysign(angle.high, y);
}

static double other_side(double x)
{
    return __builtin_elementwise_sqrt(pair_add(pair_of(1), exact_product(-x, x)).high);
}

static double arc_sine(double x)
{
    return angle_of(x, other_side(x));
}

static double arc_cosine(double x)
{
    return angle_of(other_side(x), x);
}

static double arc_tangent(double x)
{
    return angle_of(x, 1);
}

DEFINE_UNARY(sin, sinf, sine)
DEFINE_UNARY(cos, cosf, cosine)
DEFINE_UNARY(tan, tanf, tangent)
DEFINE_UNARY(asin, asinf, arc_sine)
DEFINE_UNARY(acos, acosf, arc_cosine)
DEFINE_UNARY(atan, atanf, arc_tangent)
DEFINE_BINARY(atan2, atan2f, angle_of)

#ifdef __SDCC
float cotf(float x)
{
    return (float)(1 / tangent(x));
}
#endif

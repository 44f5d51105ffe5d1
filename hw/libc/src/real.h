/* Tools for the maths functions.
 *
 * They use only operations that IEEE 754 defines exactly, so every host gives the same bits. Where
 * rounding would add up, a number is carried as the sum of two doubles.
 */
#ifndef GOLDCART_HW_LIBC_REAL_H
#define GOLDCART_HW_LIBC_REAL_H

#include "../include/math.h"
#include "internal.h"
#include "polynomial.h"

/* A game may have a variable called `log` or `round`, so public functions never call each other:
 * these give the double and the float name to one private function. */
#define DEFINE_UNARY(name, float_name, function)                                                   \
    double name(double x)                                                                          \
    {                                                                                              \
        return function(x);                                                                        \
    }                                                                                              \
    float float_name(float x)                                                                      \
    {                                                                                              \
        return (float)function(x);                                                                 \
    }

#define DEFINE_BINARY(name, float_name, function)                                                  \
    double name(double x, double y)                                                                \
    {                                                                                              \
        return function(x, y);                                                                     \
    }                                                                                              \
    float float_name(float x, float y)                                                             \
    {                                                                                              \
        return (float)function(x, y);                                                              \
    }

#define COUNT(array) ((int)(sizeof(array) / sizeof *(array)))

struct pair {
    double high;
    double low;
};

static inline struct pair pair_of(double x)
{
    return (struct pair){x, 0};
}

static inline struct pair pair_negate(struct pair a)
{
    return (struct pair){-a.high, -a.low};
}

static inline struct pair exact_sum(double a, double b)
{
    const double sum = a + b;
    const double part = sum - a;
    return (struct pair){sum, (a - (sum - part)) + (b - part)};
}

/* Dekker's product. The factors must be far from overflow. */
static inline struct pair exact_product(double a, double b)
{
    const double splitter = (double)(((libc_bits)1 << (DBL_MANT_DIG + 1) / 2) + 1);
    const double a_high = a * splitter - (a * splitter - a);
    const double b_high = b * splitter - (b * splitter - b);
    const double a_low = a - a_high;
    const double b_low = b - b_high;
    const double product = a * b;
    return (struct pair){product, a_high * b_high - product + a_high * b_low + a_low * b_high +
                                      a_low * b_low};
}

static inline struct pair pair_add(struct pair a, struct pair b)
{
    const struct pair sum = exact_sum(a.high, b.high);
    return exact_sum(sum.high, sum.low + a.low + b.low);
}

static inline struct pair pair_multiply(struct pair a, struct pair b)
{
    const struct pair product = exact_product(a.high, b.high);
    return exact_sum(product.high, product.low + (a.high * b.low + a.low * b.high));
}

static inline struct pair pair_divide(struct pair a, struct pair b)
{
    const double first = a.high / b.high;
    const struct pair rest = pair_add(a, pair_multiply(b, pair_of(-first)));
    return exact_sum(first, rest.high / b.high);
}

#endif

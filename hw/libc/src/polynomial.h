#ifndef GOLDCART_HW_LIBC_POLYNOMIAL_H
#define GOLDCART_HW_LIBC_POLYNOMIAL_H

/* The terms are in order of rising power. */
static inline double polynomial(double x, const double *terms, int count)
{
    double sum = 0;
    while (count-- > 0) {
        sum = sum * x + terms[count];
    }
    return sum;
}

#endif

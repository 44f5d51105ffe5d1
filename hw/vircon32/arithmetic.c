#include "hw/vircon32/arithmetic.h"

#include <float.h>
#include <math.h>

#define SLOW_SINE(x, turns) sin(x)
#include "hw/libc/src/sine.h"
#include "hw/vircon32/rules.h"
#include "hw/vircon32/sdk/src/ports.h"

uint64_t vircon32_serve_division_fault(struct machine_host *host, const uint32_t *)
{
    host->core->report(host, &vircon32_rule_division_fault, "division by zero");
    return 0;
}

static void check_domain(struct machine_host *host, uint32_t instruction, double x, double y)
{
    const struct machine_rule *fault = &vircon32_rule_math_fault;
    if (instruction == VIRCON32_ACOS && fabs(x) > 1) {
        host->core->report(host, fault, "the arc sine or cosine of %.9g", x);
    } else if (instruction == VIRCON32_ATAN2 && x == 0 && y == 0) {
        host->core->report(host, fault, "atan2(0, 0)");
    } else if (instruction == VIRCON32_LOG && x <= 0) {
        host->core->report(host, fault, "the logarithm of %g", x);
    } else if (instruction == VIRCON32_POW && x < 0 && y == 0.5) {
        host->core->report(host, fault, "the square root of %g", x);
    } else if (instruction == VIRCON32_POW && x < 0 && trunc(y) != y) {
        host->core->report(host, fault, "%g to the power of %g", x, y);
    } else if (instruction == VIRCON32_FMOD && y == 0) {
        vircon32_serve_division_fault(host, NULL);
    }
}

/* Some games would spend a tenth of their time in the host library's. */
double vircon32_sine(double x)
{
    return x == 0 ? x : quick_sine(x, 0);
}

static double calculate(uint32_t instruction, double x, double y)
{
    switch (instruction) {
    case VIRCON32_SIN:
        return vircon32_sine(x);
    case VIRCON32_ACOS:
        return acos(x);
    case VIRCON32_ATAN2:
        return atan2(x, y);
    case VIRCON32_LOG:
        return log(x);
    case VIRCON32_POW:
        return pow(x, y);
    case VIRCON32_FMOD:
        return fmod(x, y);
    default:
        return round(x);
    }
}

uint64_t vircon32_serve_float(struct machine_host *host, const uint32_t *words)
{
    const double x = (union vircon32_word){.bits = words[1]}.real;
    const double y = (union vircon32_word){.bits = words[2]}.real;
    check_domain(host, words[0], x, y);
    return (union vircon32_word){.real = (float)calculate(words[0], x, y)}.bits;
}

/* The CPU's float instructions that C has no operator for, and the faults of arithmetic.
 *
 * Each is worked out as a double and then rounded, so hosts agree unless their doubles differ just
 * where a float's last bit is decided. */
#pragma once

#include "hw/machine.h"

double vircon32_sine(double x);

/* Takes an `enum vircon32_float` and two floats. */
uint64_t vircon32_serve_float(struct machine_host *host, const uint32_t *words);
uint64_t vircon32_serve_division_fault(struct machine_host *host, const uint32_t *words);

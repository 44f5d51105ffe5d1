/* The BIOS's arithmetic. Angles are in 1/65536 turns, and ratios have 14 bits of fraction. */
#pragma once

#include <stdint.h>

uint32_t gba_bios_square_root(uint32_t value);
int16_t gba_bios_arctangent(int32_t tangent);
uint16_t gba_bios_direction(int32_t x, int32_t y);

/* PA, PB, PC and PD for a turn and two scales, which have 8 bits of fraction. */
void gba_bios_matrix(int16_t scale_x, int16_t scale_y, uint16_t angle, int16_t matrix[4]);

/* Tints and blends rows of pixels, eight at a time. All rounding is to nearest. */
#pragma once

#include <stdint.h>

enum {
    VIRCON32_ROW_SLACK = 8 /* Texels after a row's end that these may read and write. */
};

/* Texels are 0xAARRGGBB, and the colour is 0xAABBGGRR, as the game gives it. */
void vircon32_row_tint(uint32_t *texels, int count, uint32_t color);
/* Pixels are 0x00RRGGBB. */
void vircon32_row_blend(uint32_t *pixels, const uint32_t *texels, int count, int blending);

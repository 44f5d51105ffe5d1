/* The BIOS's texture: our own font, in the cells that games expect, and a patch of white. */
#pragma once

#include <stdint.h>

enum {
    VIRCON32_FONT_WIDTH = 471,
    VIRCON32_FONT_HEIGHT = 182,
    VIRCON32_CELL_LEFT = 1, /* Of the first of 256 cells. */
    VIRCON32_CELL_TOP = 22,
    VIRCON32_CELL_WIDTH = 10,
    VIRCON32_CELL_HEIGHT = 20,
    VIRCON32_CELLS_ACROSS = 32,
    VIRCON32_WHITE_X = 469,
    VIRCON32_WHITE_Y = 29,
};

/* Draws onto transparent texels. */
void vircon32_font_draw(uint32_t texels[VIRCON32_FONT_HEIGHT][VIRCON32_FONT_WIDTH]);

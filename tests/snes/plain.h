/* The PPU's picture worked out one pixel at a time, with no caches: the tuned renderer's twin. */
#pragma once

#include "tests/snes/scene.h"

/* Gives the STAT77 flags that the row raises. */
uint8_t plain_draw_row(const struct scene *scene, int row, uint32_t pixels[256]);

/* The renderer's plain twin: each pixel by itself, straight from the registers. It shares no code
 * with hw/gba/render. */
#pragma once

#include "tests/gba/scene.h"

void plain_screen_draw(const struct scene *start, uint32_t pixels[GBA_HEIGHT][GBA_WIDTH]);

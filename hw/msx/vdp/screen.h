/* The V9958's picture. It follows the beam, and paints only the lines that have changed.
 *
 * It is a cache: a zeroed one is ready for use, and the chip never looks at it.
 */
#pragma once

#include "hw/machine.h"
#include "hw/msx/vdp/line.h"

struct v9958_screen {
    /* First, so that they are as well aligned as the whole is. */
    uint32_t narrow[V9958_MAX_LINES * 256 + V9958_PAINT_SLACK];
    uint32_t wide[V9958_MAX_LINES * 512 + V9958_PAINT_SLACK];
    uint32_t composed[V9958_MAX_LINES * 512];

    uint64_t frame_end; /* Of the frame being drawn. */
    unsigned drawn;     /* Lines of it. */
    unsigned height;
    unsigned shown_height; /* Of the last picture given; 0 once a line has changed. */
    uint64_t editions[V9958_MAX_LINES];
    struct v9958_line lines[V9958_MAX_LINES];
    struct v9958_inks inks;
};

/* Draws the lines that have started by `now`, and gives the tick of the next. Call it before the
 * chip is advanced to `now`. */
uint64_t v9958_screen_draw(struct v9958_screen *screen, const struct v9958 *vdp, uint64_t now);

/* 256 pixels wide, or 512 if any line is; 240 or 480 if every line is text. */
struct machine_picture v9958_screen_picture(struct v9958_screen *screen);

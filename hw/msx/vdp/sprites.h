/* The V9958's sprites: which ones a line shows, and what that does to the status registers. */
#pragma once

#include "hw/msx/vdp/v9958.h"

enum {
    V9958_SPRITES_PER_LINE = 8,
    V9958_SPRITE_COLOUR = 0x0F,
    V9958_SPRITE_IC = 0x20,
    V9958_SPRITE_CC = 0x40,
    V9958_SPRITE_EC = 0x80,
};

/* One line of one sprite. */
struct v9958_sprite_row {
    uint32_t dots; /* The leftmost is the highest bit. Those off the screen are clear. */
    uint16_t x;
    uint16_t colour; /* With IC and CC, which the first sprite mode lacks. */
};

static inline bool v9958_shows_sprites(const struct v9958 *vdp)
{
    return vdp->mode >= V9958_GRAPHIC1 && (vdp->registers[V9958_MODE1] & V9958_R1_BL) &&
           !(vdp->registers[V9958_MODE2] & V9958_R8_SPD);
}

/* Puts lines from `first` up to `end` into the status registers. */
void v9958_check_sprites(struct v9958 *vdp, unsigned first, unsigned end);

/* The first of those lines that may change S#0, or `end`. */
unsigned v9958_next_sprite_event(const struct v9958 *vdp, unsigned first, unsigned end);

/* For each line from `first` up to `end`, a bit for each sprite that is shown on it. */
void v9958_find_sprites(const struct v9958 *vdp, unsigned first, unsigned end,
                        uint32_t shown[V9958_MAX_LINES]);

/* The rows of up to eight sprites, front first. Gives their number. */
unsigned v9958_fetch_sprites(const struct v9958 *vdp, uint32_t sprites, unsigned line,
                             struct v9958_sprite_row rows[V9958_SPRITES_PER_LINE]);

/* The Vircon32's screen, which keeps its pixels from frame to frame.
 *
 * Draws are queued, and only painted when someone looks or the queue is full. By then most lie
 * under a later opaque one, and are dropped.
 *
 * The official emulator paints with OpenGL, which leaves open a pixel whose centre is on an edge
 * and the last bit of a blend. Here such a pixel belongs to the shape on its right or below it, and
 * blends round to nearest. */
#pragma once

#include "hw/vircon32/cartridge.h"

enum {
    VIRCON32_WIDTH = 640,
    VIRCON32_HEIGHT = 360,
    VIRCON32_QUEUE_SIZE = 8192,
};

/* In the order of its ports. A minimum above its maximum mirrors the picture. */
struct vircon32_region {
    int16_t min[2];
    int16_t max[2];
    int16_t hotspot[2];
};

/* Pairs are x and y. */
struct vircon32_draw {
    struct vircon32_region region;
    int16_t point[2];
    int16_t texture;
    int16_t blending;
    float scale[2];
    float angle;
    uint32_t color; /* 0xAABBGGRR, as the game gives it. */
};

struct vircon32_screen {
    uint32_t queued;
    struct vircon32_draw queue[VIRCON32_QUEUE_SIZE];
    uint32_t pixels[VIRCON32_HEIGHT][VIRCON32_WIDTH]; /* 0x00RRGGBB, without what is queued. */
};

void vircon32_screen_make_room(struct vircon32_screen *screen,
                               const struct vircon32_cartridge *cartridge);

/* The next draw, for the caller to fill in. */
static inline struct vircon32_draw *vircon32_screen_add(struct vircon32_screen *screen,
                                                        const struct vircon32_cartridge *cartridge)
{
    if (screen->queued == VIRCON32_QUEUE_SIZE) {
        vircon32_screen_make_room(screen, cartridge);
    }
    return &screen->queue[screen->queued++];
}

/* Brings `pixels` up to date. */
void vircon32_screen_paint(struct vircon32_screen *screen,
                           const struct vircon32_cartridge *cartridge);

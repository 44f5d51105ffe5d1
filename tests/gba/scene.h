/* Random states of the display, with changes between lines. */
#pragma once

#include <glib.h>

#include "hw/gba/render/screen.h"

enum {
    SCENE_MAX_CHANGES = 8
};

/* A write that comes just before a line. */
struct scene_change {
    unsigned line;
    uint32_t address;
    uint16_t value;
};

struct scene {
    uint16_t registers[GBA_VIDEO_REGISTERS];
    uint16_t palette[GBA_PALETTE_SIZE / 2];
    uint16_t vram[GBA_VRAM_SIZE / 2];
    uint16_t oam[GBA_OAM_SIZE / 2];
    struct scene_change changes[SCENE_MAX_CHANGES]; /* In order of line. */
    unsigned change_count;
};

void scene_randomise(struct scene *scene, GRand *random);
/* Changes a few things, as a game does between two frames. */
void scene_stir(struct scene *scene, GRand *random);
void scene_apply(struct scene *scene, struct scene_change change);

/* Draws one frame with the machine's renderer, in batches of at most `batch` lines. */
void scene_draw(const struct scene *start, struct gba_screen *screen, unsigned batch);

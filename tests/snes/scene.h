/* A still picture as plain data, which shares nothing with the model under test. */
#pragma once

#include <glib.h>
#include <stdint.h>

struct scene {
    uint16_t vram[0x8000];
    uint16_t cgram[256];
    uint8_t oam[544];
    uint8_t reg[0x34];  /* From $2100; only those that hold one byte. */
    uint16_t scroll[8]; /* From $210D. */
    uint16_t fixed_colour;
};

/* Reads the format of tests/cases/snes-ppu/FORMAT.md. Both give a scene for g_free. */
struct scene *scene_read(const char *path);
struct scene *scene_random(GRand *random);

void scene_shuffle_registers(struct scene *scene, GRand *random);
void scene_shuffle_sprites(struct scene *scene, GRand *random);

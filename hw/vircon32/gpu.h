/* The Vircon32's GPU: its ports, its regions and its budget of pixels for a frame.
 *
 * The console has room for a million regions. This keeps 65,536, in blocks that are handed out as
 * they are first written. */
#pragma once

#include "hw/vircon32/screen.h"
#include "hw/vircon32/word.h"

/* The count of regions and the budget are those of `Constants` in the console's own emulator. */
enum {
    VIRCON32_REGIONS = 4096, /* For each texture. */
    VIRCON32_BLOCK_REGIONS = 64,
    VIRCON32_BLOCKS = 1024,
    VIRCON32_MAX_SCALE = 1024,
    VIRCON32_PIXEL_BUDGET = 9 * VIRCON32_WIDTH * VIRCON32_HEIGHT,
};

struct vircon32_gpu {
    int32_t remaining_pixels; /* -1 once a draw has not fitted. */
    uint32_t clear_color;
    uint32_t multiply_color;
    int32_t blending;
    int32_t texture;
    int32_t region;
    int32_t point[2];
    float scale[2];
    float angle;

    uint16_t blocks_used;
    uint16_t block_of[1 + VIRCON32_MAX_TEXTURES][VIRCON32_REGIONS / VIRCON32_BLOCK_REGIONS];
    struct vircon32_region blocks[1 + VIRCON32_BLOCKS][VIRCON32_BLOCK_REGIONS]; /* 0 stays blank. */
    struct vircon32_screen screen;
};

/* Takes a zeroed GPU to where the BIOS leaves it. */
void vircon32_gpu_start(struct vircon32_gpu *gpu);
bool vircon32_gpu_read(struct vircon32_gpu *gpu, uint32_t port, union vircon32_word *value);
enum vircon32_answer vircon32_gpu_write(struct vircon32_gpu *gpu,
                                        const struct vircon32_cartridge *cartridge, uint32_t port,
                                        union vircon32_word value);

static inline void vircon32_gpu_set_scale(struct vircon32_gpu *gpu, uint32_t axis, float value)
{
    vircon32_set_real(&gpu->scale[axis], value, -VIRCON32_MAX_SCALE, VIRCON32_MAX_SCALE);
}

/* Both drawing point ports and then the command port. */
enum vircon32_answer vircon32_gpu_draw_at(struct vircon32_gpu *gpu,
                                          const struct vircon32_cartridge *cartridge,
                                          int32_t command, int32_t x, int32_t y);

/* Replaces every tile on the screen in every frame, from a wide map. */
#include "stage.h"

static u8 map[24][96];

void main(void)
{
    stage_tiles(1);
    for (u16 i = 0; i < sizeof map; i++) { /* NOLINT(bugprone-sizeof-expression): it fills bytes. */
        ((u8 *)map)[i] = stage_random();
    }
    for (u8 column = 0;; column += stage_steer()) {
        Halt();
        for (u8 row = 0; row < 24; row++) {
            VDP_WriteVRAM_16K(&map[row][column % 64], 0x1800 + row * 32, 32);
        }
    }
}

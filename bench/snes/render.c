/* Frames per CPU-second on a scene of three full layers and 40 sprites, against bsnes-mercury's
 * performance core. For us it scrolls and its sprites move in every frame, so no row is reused. */
#include <stdio.h>
#include <string.h>

#include "bench/support/timing.h"
#include "tests/snes/board.h"
#include "tests/snes/bsnes.h"

enum {
    SPRITES = 40,
    ROUNDS = 5,
    OUR_FRAMES = 4000,
    THEIR_FRAMES = 200,
};

static struct scene *make_scene(bool effects)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    struct scene *scene = scene_random(random);
    memset(scene->reg, 0, sizeof scene->reg);
    memcpy(scene->reg,
           (const uint8_t[]){0x0F, 0x00, 0, 0, 0, 0x09, 0, 0x40, 0x53, 0x62, 0, 0x21, 3}, 13);
    scene->reg[0x2C] = 0x17;
    if (effects) {
        memcpy(&scene->reg[0x23], (const uint8_t[]){0x02, 0, 0x20, 40, 200}, 5);
        memcpy(&scene->reg[0x2C], (const uint8_t[]){0x15, 0x02, 0x01, 0, 0x12, 0x71}, 6);
    }
    for (unsigned i = 0; i < 128; i++) {
        scene->oam[i * 4 + 1] = (uint8_t)(i < SPRITES ? g_rand_int_range(random, 0, 208) : 224);
        scene->oam[512 + i / 4] = 0xAA;
    }
    return scene;
}

static double our_rate(struct board *board, struct scene *scene)
{
    const double start = timing_own_seconds();
    for (unsigned frame = 0; frame < OUR_FRAMES; frame++) {
        for (unsigned i = 0; i < 6; i++) {
            scene->scroll[i] = (scene->scroll[i] + 1 + i) & 0x3FF;
        }
        for (unsigned i = 0; i < SPRITES; i++) {
            scene->oam[i * 4]++;
        }
        board_set_registers(board, scene);
        snes_ppu_write_oam(&board->snes->ppu, scene->oam, sizeof scene->oam);
        board_finish_frame(board);
    }
    return (double)OUR_FRAMES / (timing_own_seconds() - start);
}

static double their_rate(void)
{
    const double start = timing_own_seconds();
    bsnes_run_unseen(THEIR_FRAMES);
    return (double)THEIR_FRAMES / (timing_own_seconds() - start);
}

static void race(const char *name, bool effects)
{
    g_autofree struct scene *scene = make_scene(effects);
    g_autofree struct cartridge *cartridge = cartridge_new(scene);
    cartridge_show(cartridge, scene);
    struct board *board = board_new(cartridge);
    bsnes_start("performance", cartridge);
    double ours = 0;
    double theirs = 0;
    for (unsigned round = 0; round < ROUNDS; round++) {
        const double our_round = our_rate(board, scene);
        const double their_round = their_rate();
        ours = MAX(ours, our_round);
        theirs = MAX(theirs, their_round);
    }
    printf("%-32s goldcart %6.0f frames/s, bsnes-mercury %4.0f: %.1fx\n", name, ours, theirs,
           ours / theirs);
    bsnes_stop();
    board_free(board);
}

int main(void)
{
    race("three layers, 40 sprites", false);
    race("with a window and colour math", true);
    return 0;
}

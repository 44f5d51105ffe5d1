/* Random states of the display, drawn by the machine and by libmgba. */
#include <stdlib.h>

#include "tests/gba/reference/emulator.h"
#include "tests/gba/scene.h"
#include "tests/support/support.h"

enum {
    STATES = 500,
    EFFECT_FADES = 2 << 6,
    LAYER_MOSAIC_WIDTH = 0x000F,
};

static struct scene scene;
static struct gba_screen screen;

/* libmgba 0.10 departs from the hardware's documents in some corners, which these functions keep
 * the states out of. The plain twin covers them. */
static void avoid_layer_corners(uint16_t *registers)
{
    const unsigned mode = registers[GBA_DISPCNT] & GBA_DISPCNT_MODE;
    for (unsigned layer = 0; layer < 4; layer++) {
        uint16_t *control = &registers[GBA_BG0CNT + layer];
        if (mode == 0 || layer < 2) {
            /* It shows sprite memory as a line's last tile. */
            *control &= (uint16_t)~(*control & GBA_BGCNT_256_COLOURS ? 0xC : *control >> 1 & 4);
        } else {
            /* It ignores a mosaic of two pixels, and misplaces cells at an affine layer's edge. */
            *control &= registers[GBA_MOSAIC] & LAYER_MOSAIC_WIDTH ? ~GBA_BGCNT_MOSAIC : 0xFFFF;
        }
    }
}

static void avoid_window_corners(uint16_t *registers)
{
    /* It misdraws spans that are empty or narrower than a tile, and edges past the screen. */
    const unsigned offset = 8 + registers[GBA_WIN0H] % 8;
    for (unsigned window = 0; window < 2; window++) {
        const unsigned left = (registers[GBA_WIN0H + window] >> 8) % 28;
        const unsigned right = (left + 1 + registers[GBA_WIN0H + window] % 27) % 28;
        const unsigned rows = registers[GBA_WIN0V + window];
        registers[GBA_WIN0H + window] = (uint16_t)((left * 8 + offset) << 8 | (right * 8 + offset));
        registers[GBA_WIN0V + window] = (uint16_t)((rows >> 8) % 161 << 8 | (rows & 0xFF) % 161);
    }
    /* Its sprite window works neither on bitmaps nor with effects. */
    if (gba_video_is_bitmap(registers)) {
        registers[GBA_DISPCNT] &= (uint16_t)~GBA_DISPCNT_OBJ_WINDOW;
    } else if (registers[GBA_DISPCNT] & GBA_DISPCNT_OBJ_WINDOW) {
        registers[GBA_BLDCNT] = 0;
    }
    /* It restarts mosaic cells at a window's edge. */
    if (registers[GBA_DISPCNT] & GBA_DISPCNT_WINDOWS) {
        registers[GBA_MOSAIC] &= 0xF0F0;
    }
}

static void avoid_sprite_corners(void)
{
    for (unsigned i = 0; i < GBA_SPRITES; i++) {
        uint16_t *first = &scene.oam[i * 4];
        const struct gba_sprite sprite = gba_oam_sprite((const uint8_t *)scene.oam, i);
        /* It shows a tall sprite at both ends of the screen, and spends time on one that ends at
         * its left edge. */
        if ((sprite.y < 0 && (*first & 0xFF) < GBA_HEIGHT) || sprite.x + sprite.box_width == 0) {
            *first = GBA_ATTR0_DOUBLE;
        }
        /* It misplaces an affine sprite's mosaic cells, and fades sprites that it has blended. */
        *first &= *first & GBA_ATTR0_AFFINE ? ~GBA_ATTR0_MOSAIC : 0xFFFF;
        *first &= scene.registers[GBA_BLDCNT] & EFFECT_FADES ? ~GBA_ATTR0_BLEND : 0xFFFF;
        /* A window sprite disturbs its blending of a bitmap, even with that window off. */
        *first &= gba_video_is_bitmap(scene.registers) ? ~GBA_ATTR0_WINDOW : 0xFFFF;
    }
}

/* The registers that are settled above stay as they are, and a change to one goes to a colour. */
static void avoid_corners(void)
{
    avoid_window_corners(scene.registers);
    avoid_layer_corners(scene.registers);
    avoid_sprite_corners();
    for (unsigned i = 0; i < scene.change_count; i++) {
        const uint32_t index = (scene.changes[i].address - GBA_IO) / 2;
        if (index < GBA_BG0HOFS || (index >= GBA_WIN0H && index < GBA_WININ) ||
            index == GBA_MOSAIC || index == GBA_BLDCNT) {
            scene.changes[i].address = GBA_PALETTE;
        }
    }
}

static struct image draw_in_emulator(struct emulator *emulator)
{
    emulator_write(emulator, GBA_IO, scene.registers, sizeof scene.registers);
    emulator_write(emulator, GBA_PALETTE, scene.palette, sizeof scene.palette);
    emulator_write(emulator, GBA_VRAM, scene.vram, sizeof scene.vram);
    emulator_write(emulator, GBA_OAM, scene.oam, sizeof scene.oam);
    emulator_run(emulator, 1, 0);
    for (unsigned i = 0; i < scene.change_count; i++) {
        emulator_run_to_line(emulator, scene.changes[i].line - 1);
        emulator_write(emulator, scene.changes[i].address, &scene.changes[i].value, 2);
    }
    emulator_run(emulator, 1, 0);
    return emulator_picture(emulator);
}

/* The emulator blends at eight bits, and the console at five. */
static bool colours_agree(uint32_t ours, uint32_t theirs, bool blends)
{
    bool close = blends;
    for (unsigned shift = 3; shift < 24; shift += 8) {
        close &= abs((int)(ours >> shift & 31) - (int)(theirs >> shift & 31)) <= 1;
    }
    return close || ours == theirs;
}

START_TEST(random_states_agree)
{
    struct emulator *emulator = emulator_open(NULL);
    emulator_run(emulator, 1, 0);
    for (uint32_t seed = test_seed(); seed < test_seed() + test_effort(STATES); seed++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        scene_randomise(&scene, random);
        scene.registers[GBA_BLDCNT] &= seed % 4 != 0 ? 0xFFFF : 0;
        avoid_corners();
        scene_draw(&scene, &screen, GBA_HEIGHT);
        const struct image theirs = draw_in_emulator(emulator);
        for (unsigned i = 0; i < GBA_WIDTH * GBA_HEIGHT; i++) {
            const uint32_t ours = screen.pixels[i / GBA_WIDTH][i % GBA_WIDTH];
            if (!colours_agree(ours, theirs.pixels[i], scene.registers[GBA_BLDCNT] != 0)) {
                ck_abort_msg("seed %u: (%u,%u) is %06X, and %06X in libmgba", seed, i % GBA_WIDTH,
                             i / GBA_WIDTH, ours, theirs.pixels[i]);
            }
        }
    }
    emulator_close(emulator);
}

Suite *test_suite(void)
{
    Suite *suite = suite_create("gba-video-reference");
    tcase_add_test(test_case(suite, "video"), random_states_agree);
    return suite;
}

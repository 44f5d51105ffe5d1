/* The picture against scenes recorded from bsnes, and against the plain renderer. */
#include "core/base/file.h"
#include "core/golden/png.h"
#include "tests/snes/board.h"
#include "tests/snes/plain.h"
#include "tests/support/support.h"

enum {
    FLAGS = SNES_STAT77_RANGE_OVER | SNES_STAT77_TIME_OVER
};

static void check_recorded(const char *name, unsigned flags)
{
    const char *stem = test_source_path(test_format("tests/cases/snes-ppu/%s", name));
    g_autofree struct scene *scene = scene_read(test_format("%s.scene", stem));
    g_autofree struct image *expected = png_file_load(test_format("%s.png", stem), NULL);
    g_autofree struct cartridge *cartridge = cartridge_new(scene);
    ck_assert_ptr_nonnull(expected);
    cartridge_show(cartridge, scene);
    struct board *board = board_new(cartridge);
    const struct image actual = board_finish_frame(board);
    ck_assert_msg(image_equal(expected, &actual), "%s: %u pixels differ", name,
                  image_compare(expected, &actual).count);
    ck_assert_msg((board_read(board, 0x213E) & FLAGS) == flags, "%s: wrong flags", name);
    board_free(board);

    unsigned plain_flags = 0;
    for (int row = 0; row < SNES_HEIGHT; row++) {
        uint32_t pixels[SNES_WIDTH];
        plain_flags |= plain_draw_row(scene, row, pixels);
        ck_assert_msg(memcmp(pixels, expected->pixels + row * SNES_WIDTH, sizeof pixels) == 0,
                      "%s: the plain renderer differs on row %d", name, row);
    }
    ck_assert_uint_eq(plain_flags, flags);
}

START_TEST(recorded_scenes_match_in_pixels_and_flags)
{
    g_autoptr(GBytes) table =
        file_read(test_source_path("tests/cases/snes-ppu/expected.tsv"), 1 << 20, NULL);
    g_auto(GStrv) lines = g_strsplit(g_bytes_get_data(table, NULL), "\n", -1);
    unsigned count = 0;
    for (char **line = lines + 1; **line != '\0'; line++, count++) {
        g_auto(GStrv) fields = g_strsplit(*line, "\t", -1);
        check_recorded(fields[0], (fields[2][0] == '1' ? SNES_STAT77_RANGE_OVER : 0) |
                                      (fields[3][0] == '1' ? SNES_STAT77_TIME_OVER : 0));
    }
    ck_assert_uint_eq(count, 37);
}
END_TEST

/* Changes one thing, or nothing, so that a cache that misses the change shows. */
static void disturb(struct board *board, struct scene *scene, GRand *random)
{
    g_autofree struct scene *other = g_memdup2(scene, sizeof *scene);
    const unsigned pick = g_rand_int(random) >> 8;
    scene_shuffle_registers(other, random);
    board_write(board, 0x2100, 0x80);
    switch (g_rand_int_range(random, 0, 9)) {
    case 0:
        board_write_word(board, 0x2116, pick % 0x7000);
        for (unsigned i = pick % 0x7000; i < pick % 0x7000 + 0x1000; i++) {
            scene->vram[i] = (uint16_t)g_rand_int(random);
            board_write_word(board, 0x2118, scene->vram[i]);
        }
        break;
    case 1:
        scene->cgram[pick % 256] = other->fixed_colour;
        board_write(board, 0x2121, pick);
        board_write(board, 0x2122, other->fixed_colour);
        board_write(board, 0x2122, other->fixed_colour >> 8);
        break;
    case 2:
        scene_shuffle_sprites(scene, random);
        board_write_word(board, 0x2102, 0);
        for (unsigned i = 0; i < sizeof scene->oam; i++) {
            board_write(board, 0x2104, scene->oam[i]);
        }
        break;
    case 3:
        scene->scroll[pick % 8] = other->scroll[0];
        break;
    case 4:
        *scene = *other;
        break;
    case 5:
        scene->reg[0] ^= pick % 4 == 0 ? 0x80 : scene->reg[0] & 0x80;
        break;
    case 6:
    case 7:
        scene->reg[pick % sizeof scene->reg] = other->reg[pick % sizeof scene->reg];
        break;
    }
    board_set_registers(board, scene);
}

/* Runs a frame that changes at a few of its rows, and counts what differs from the plain renderer,
 * which is shown the scene with `fault` flipped in CGADSUB. */
static unsigned count_differences(struct board *board, struct scene *scene, GRand *random,
                                  uint8_t fault)
{
    static uint32_t expected[SNES_HEIGHT][SNES_WIDTH];
    const int odds = g_rand_boolean(random) ? 40 : 100000;
    disturb(board, scene, random);
    uint8_t flags = scene->reg[0] & 0x80 ? board_read(board, 0x213E) & FLAGS : 0;
    for (int row = 0; row < SNES_HEIGHT; row++) {
        if (g_rand_int_range(random, 0, odds) == 0) {
            board_run_to(board, row, SNES_HDMA_START);
            disturb(board, scene, random);
        }
        scene->reg[0x31] ^= fault;
        flags |= plain_draw_row(scene, row, expected[row]);
        scene->reg[0x31] ^= fault;
    }
    const struct image actual = board_finish_frame(board);
    return image_compare(&(struct image){SNES_WIDTH, SNES_HEIGHT, expected[0]}, &actual).count +
           ((board_read(board, 0x213E) & FLAGS) != flags);
}

/* The number of the first frame that differs, or 0. */
static uint64_t fuzz(uint64_t frames, uint8_t fault)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(test_seed());
    g_autofree struct scene *scene = scene_random(random);
    g_autofree struct cartridge *cartridge = cartridge_new(scene);
    cartridge_show(cartridge, scene);
    struct board *board = board_new(cartridge);
    uint64_t frame = 1;
    while (frame <= frames && count_differences(board, scene, random, fault) == 0) {
        frame++;
    }
    board_free(board);
    return frame > frames ? 0 : frame;
}

START_TEST(the_tuned_renderer_equals_the_plain_one)
{
    ck_assert_uint_eq(fuzz(test_effort(300), 0), 0);
}
END_TEST

START_TEST(the_fuzzer_catches_a_planted_fault)
{
    ck_assert_uint_ne(fuzz(300, SNES_CGADSUB_HALF), 0);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("snes picture");
    TCase *tests = test_case(suite, "picture");
    tcase_add_test(tests, recorded_scenes_match_in_pixels_and_flags);
    tcase_add_test(tests, the_tuned_renderer_equals_the_plain_one);
    tcase_add_test(tests, the_fuzzer_catches_a_planted_fault);
    return suite;
}

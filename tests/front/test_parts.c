/* Parts that the commands are made of: films, recordings, workers, and a session of `play`. */
#include <signal.h>

#include "core/base/workers.h"
#include "core/golden/apng.h"
#include "core/play/session.h"
#include "core/project/manifest.h"
#include "core/project/names.h"
#include "core/replay/player.h"
#include "core/replay/recording.h"
#include "tests/front/front.h"

static uint32_t below(GRand *random, uint32_t end)
{
    return (uint32_t)g_rand_int_range(random, 0, (int32_t)end);
}

static struct image *next_frame(GRand *random, const struct image *last, uint32_t colours)
{
    const bool resizes = last == NULL || below(random, 12) == 0;
    uint32_t *pixels = NULL;
    struct image *image = image_new(resizes ? 1 + below(random, 40) : last->width,
                                    resizes ? 1 + below(random, 30) : last->height, &pixels);
    const uint32_t rarity = (uint32_t[]){1, 20, 500, INT32_MAX}[below(random, 4)];
    for (size_t i = 0; i < (size_t)image->width * image->height; i++) {
        pixels[i] = resizes || below(random, rarity) == 0
                        ? below(random, colours) * 4099 % 0x1000000
                        : last->pixels[i];
    }
    return image;
}

START_TEST(films_come_back_as_they_were)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(test_seed());
    for (uint64_t round = 0; round < test_effort(150); round++) {
        g_autoptr(GPtrArray) frames = g_ptr_array_new_with_free_func(g_free);
        struct apng_writer *writer = apng_writer_new();
        const uint32_t colours = (uint32_t[]){2, 255, 256, 300, 100000}[below(random, 5)];
        for (uint32_t count = 1 + below(random, 25); frames->len < count;) {
            g_ptr_array_add(
                frames, next_frame(random, frames->len > 0 ? frames->pdata[frames->len - 1] : NULL,
                                   colours));
            apng_writer_add(writer, frames->pdata[frames->len - 1]);
        }
        g_autoptr(GBytes) file =
            g_byte_array_free_to_bytes(apng_writer_finish(writer, APNG_GOLDEN_RATE));
        struct apng_reader *reader = apng_reader_new(file, NULL);
        const struct image *image = NULL;
        uint32_t left = 0;
        for (unsigned i = 0; i < frames->len; i++, left--) {
            image = left > 0 ? image : apng_reader_next(reader, &left, NULL);
            ck_assert(image != NULL && image_equal(image, frames->pdata[i]));
        }
        ck_assert(left == 0 && apng_reader_next(reader, &left, NULL) == NULL);
        apng_reader_free(reader);
    }
}
END_TEST

static bool note_input(void *inputs, struct player *player)
{
    g_string_append_c(inputs, (char)('a' + console_input(player_console(player))->buttons[0] / 16));
    return true;
}

START_TEST(a_recording_plays_back_as_its_inputs)
{
    pilot_copy();
    g_autoptr(manifest_auto) manifest = manifest_load(scratch_path("game"), false, NULL);
    const struct build_job job = manifest_job(manifest);
    struct module *module = build_module(&job, NULL, NULL);
    g_autoptr(GRand) random = g_rand_new_with_seed(test_seed());
    for (uint64_t round = 0; round < test_effort(100); round++) {
        g_autoptr(recording_auto) recording =
            recording_new(manifest->machine, &(struct machine_input){{64}});
        g_autoptr(GString) given = g_string_new(NULL);
        for (uint32_t parts = 1 + below(random, 60); parts > 0; parts--) {
            const uint32_t buttons = below(random, 2 + (uint32_t)round % 3);
            for (uint32_t frames = round % 2 == 0 ? 2 : 1 + below(random, 3); frames > 0;
                 frames--) {
                recording_add(recording, &(struct machine_input){{buttons * 16}}, 1);
                g_string_append_c(given, (char)('a' + buttons));
            }
        }
        g_string_truncate(given, 1 + below(random, (uint32_t)given->len));
        recording_cut(recording, given->len);
        g_autoptr(GString) text = g_string_new("down UP\n");
        recording_write(recording, text);
        g_autoptr(replay_auto) replay =
            replay_parse(text->str, "x", manifest->machine, module, NULL);
        g_autoptr(result_auto) result = result_new("", "", "");
        g_autoptr(GString) seen = g_string_new(NULL);
        g_autoptr(player_auto) player =
            player_new(&(struct player_setup){manifest, module, replay, result, .user = seen,
                                              .on_frame = note_input},
                       NULL);
        player_play(player);
        ck_assert_str_eq(seen->str, given->str);
    }
    module_close(module);
}
END_TEST

START_TEST(a_recording_is_short)
{
    g_autoptr(recording_auto) recording = recording_new(names_find_machine("gba", NULL), NULL);
    for (unsigned i = 0; i < 50; i++) {
        recording_add(recording, &(struct machine_input){{1}}, 2);
        recording_add(recording, &(struct machine_input){0}, 7);
    }
    recording_add_statement(recording, "reset");
    recording_add(recording, &(struct machine_input){{17}}, 30);
    g_autoptr(GString) text = g_string_new(NULL);
    recording_write(recording, text);
    ck_assert_str_eq(text->str, "repeat 50\n  press A\n  wait 5\nend\nreset\nhold A+RIGHT 30\n");
}
END_TEST

static void drop_sound(void *, const int16_t *, size_t)
{
}

static void assert_dot(const struct session *session, uint32_t x, uint32_t y, uint32_t colour)
{
    ck_assert_uint_eq(image_pixel(session_picture(session), x, y), colour);
}

START_TEST(a_sitting_rewinds_rebuilds_and_records)
{
    const struct machine_input right = {{16}};
    const struct machine_input down = {{128}};
    pilot_copy();
    pilot_replay("opening", "hold DOWN 10\n");
    const struct session_setup setup = {
        scratch_path("game"), scratch_path("game/replays/opening.replay"),
        scratch_path("game/replays/new/played.replay"), 1, .on_sound = drop_sound};
    struct session *session = session_new(&setup, NULL);
    session_advance(session, &right, 100);
    session_mark(session);
    for (unsigned i = 0; i < 100; i++) {
        session_advance(session, &down, 10);
    }
    session_mark(session);
    session_reset(session);
    session_advance(session, &down, 5);
    assert_dot(session, 10, 25, 0xFFFFFF);
    for (unsigned i = 0; i < 200; i++) {
        session_rewind(session, 5);
        assert_dot(session, 110, (30 + 1000 - 5 * i) % 160, 0xFFFFFF);
    }

    scratch_replace("game/pilot.c", "x = 10;", "x = ;");
    ck_assert(session_has_changed(session) && !session_rebuild(session, NULL));
    session_advance(session, &right, 1);
    scratch_replace("game/pilot.c", "x = ;", "x = 20;");
    ck_assert(session_has_changed(session) && session_rebuild(session, NULL));
    assert_dot(session, 121, 35, 0xFFFFFF);

    ck_assert(session_save(session, true, NULL));
    session_free(session);
    ck_assert_str_eq(scratch_read("game/replays/new/played.replay"),
                     "include \"../opening.replay\"\nhold RIGHT 100\nexpect frame frame-110\nhold "
                     "DOWN 5\nhold RIGHT 1\n");
    assert_contains(goldcart("test game").out, "\n2 passed");
}
END_TEST

static GBytes *answer_or_die(void *, size_t job)
{
    if (job % 3 == 1) {
        raise(SIGKILL);
    }
    return g_bytes_new_take(g_malloc0(job * 50000), job * 50000);
}

static void note_answer(void *outcomes, size_t job, GBytes *answer, const char *cause)
{
    ck_assert(answer != NULL ? g_bytes_get_size(answer) == job * 50000
                             : strcmp(cause, "Killed") == 0);
    ((char *)outcomes)[job] = answer != NULL ? 'y' : 'n';
}

START_TEST(a_recording_passes_the_checks_of_the_replay_that_it_starts_from)
{
    pilot_copy();
    pilot_replay("a", "film walk\nhold DOWN 3\nend\nexpect frame low\n");
    assert_status(goldcart("test game --update"), 0);
    const struct session_setup setup = {scratch_path("game"), scratch_path("game/replays/a.replay"),
                                        scratch_path("game/replays/b.replay"), 1,
                                        .on_sound = drop_sound};
    struct session *session = session_new(&setup, NULL);
    session_advance(session, &(struct machine_input){{16}}, 5);
    ck_assert(session_save(session, true, NULL));
    session_free(session);
    assert_contains(goldcart("test game").out, "2 passed");
}
END_TEST

START_TEST(a_job_that_dies_harms_no_other)
{
    char outcomes[] = "..........";
    ck_assert(workers_run(&(struct workers){2, 10, outcomes, answer_or_die, note_answer}, NULL));
    ck_assert_str_eq(outcomes, "ynyynyynyy");
}
END_TEST

START_TEST(dumps_show_tiles_palettes_and_sprites)
{
    scratch_write(
        "snes.c",
        "#define PORT(n) (*(volatile unsigned char *)(0x2100 + (n)))\n"
        "int main(void) { PORT(0) = 0x80; PORT(0x15) = 0x80; PORT(0x16) = 17; PORT(0x17) = 0;\n"
        "PORT(0x18) = 0x20; PORT(0x19) = 0x20; PORT(0x21) = 1; PORT(0x22) = 0x1F; PORT(0x22) = 0;\n"
        "PORT(2) = 2; PORT(3) = 0; PORT(4) = 50; PORT(4) = 60; PORT(4) = 7; PORT(4) = 0x74; }\n");
    assert_status(goldcart("run --opt 0 --machine snes snes.c --dump snes"), 0);
    ck_assert_uint_eq(image_pixel(scratch_picture("snes/tiles-4bpp.png"), 10, 1), 0x333333);
    ck_assert_uint_eq(image_pixel(scratch_picture("snes/palette.png"), 16, 0), 0xFF0000);
    assert_contains(scratch_read("snes/sprites.txt"),
                    "\n     1   50   60   8x8     7       2        3 flip-x\n");

    scratch_write("gba.c",
                  "#define AT(n) (*(volatile unsigned short *)(n))\n"
                  "int main(void) { AT(0x06010024) = 0x00F0; AT(0x05000202) = 0x03E0;\n"
                  "AT(0x07000008) = 60; AT(0x0700000A) = 0x5032; AT(0x0700000C) = 0x2C07; }\n");
    assert_status(goldcart("run --opt 0 --machine gba gba.c --dump gba"), 0);
    ck_assert_uint_eq(image_pixel(scratch_picture("gba/sprite-tiles-4bpp.png"), 9, 1), 0xFFFFFF);
    assert_contains(scratch_read("gba/palette.txt"), "\n256: #000000 #00FF00");
    assert_contains(scratch_read("gba/sprites.txt"),
                    "\n     1   50   60  16x16    7       2        3 flip-x\n");

    scratch_write("msx.c",
                  "#include \"msxgl.h\"\nvoid main(void) { VDP_SetMode(VDP_MODE_SCREEN5);\n"
                  "VDP_SetPaletteEntry(3, RGB16(7, 0, 0)); VDP_FillVRAM(0x30, 0x8001, 0, 1);\n"
                  "VDP_SetSpriteExUniColor(0, 50, 60, 7, 9); }\n");
    assert_status(goldcart("run --opt 0 --machine msx msx.c --dump msx"), 0);
    ck_assert_uint_eq(image_pixel(scratch_picture("msx/pages.png"), 2, 256), 0xFF0000);
    assert_contains(scratch_read("msx/sprites.txt"), "\n     0  50  60       7 09 09");
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("parts");
    TCase *tests = test_case(suite, "parts");
    tcase_add_test(tests, films_come_back_as_they_were);
    tcase_add_test(tests, a_recording_plays_back_as_its_inputs);
    tcase_add_test(tests, a_recording_is_short);
    tcase_add_test(tests, a_sitting_rewinds_rebuilds_and_records);
    tcase_add_test(tests, a_recording_passes_the_checks_of_the_replay_that_it_starts_from);
    tcase_add_test(tests, a_job_that_dies_harms_no_other);
    tcase_add_test(tests, dumps_show_tiles_palettes_and_sprites);
    return suite;
}

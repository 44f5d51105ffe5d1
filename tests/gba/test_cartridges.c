/* The same sources, built by arm-none-eabi-gcc and run in libmgba. */
#include <math.h>

#include "core/base/file.h"
#include "core/golden/png.h"
#include "tests/gba/programs.h"
#include "tests/gba/reference/cartridge.h"
#include "tests/gba/reference/emulator.h"

enum {
    KEY_A = 1,
    KEY_START = 8,
};

static struct emulator *insert(const char *source)
{
    g_autoptr(GError) error = NULL;
    const bool built = cartridge_build(source, "-Wall", scratch_path("game.gba"), &error);
    ck_assert_msg(built, "%s", built ? "" : error->message);
    return emulator_open(scratch_path("game.gba"));
}

START_TEST(a_program_prints_what_is_expected)
{
    struct emulator *emulator = insert(program_path(program_names[_i], "c"));
    emulator_run(emulator, PROGRAM_FRAMES, 0);
    assert_program_printed(program_names[_i], emulator_log(emulator));
    emulator_close(emulator);
}

/* Work takes time in the emulator, so each screen is awaited. */
static void await_golden(struct emulator *emulator, const char *name, unsigned keys)
{
    g_autofree struct image *golden =
        png_file_load(test_source_path(test_format("golden/snake/%s.png", name)), NULL);
    for (unsigned frame = 0; frame < 1000; frame++) {
        emulator_run(emulator, 1, keys);
        const struct image picture = emulator_picture(emulator);
        if (image_equal(&picture, golden)) {
            return;
        }
    }
    ck_abort_msg("libmgba never shows %s", name);
}

START_TEST(snake_shows_its_goldens)
{
    struct emulator *emulator = insert(test_source_path("games/snake/snake.c"));
    await_golden(emulator, "title/title", 0);
    await_golden(emulator, "title/empty-field", KEY_START);
    await_golden(emulator, "border/at-the-border", 0);
    await_golden(emulator, "border/flash", 0);
    await_golden(emulator, "border/score", 0);
    await_golden(emulator, "second-game/title", KEY_A);
    emulator_close(emulator);
}

enum {
    VOICES = 5,
    VOICE_SAMPLES = 30 * 280896 / 512,
    WINDOW = 4096,
    BINS = 512, /* Of 8 Hz each. */
    BINS_A_BAND = 4,
};

/* The power of one side of the samples, in narrow bands. */
static void find_spectrum(const int16_t *pairs, double *bands)
{
    for (unsigned bin = BINS_A_BAND * 2; bin < BINS; bin++) {
        double parts[2] = {0};
        for (unsigned i = 0; i < WINDOW; i++) {
            const double angle = 2 * M_PI * i / (double)WINDOW;
            const double level = pairs[2 * i] * (1 - cos(angle));
            parts[0] += level * cos(angle * bin);
            parts[1] += level * sin(angle * bin);
        }
        bands[bin / BINS_A_BAND] += parts[0] * parts[0] + parts[1] * parts[1];
    }
}

/* 0 for the same spectrum at the same loudness, and 1 for nothing in common. */
static double spectral_distance(const int16_t *ours, const int16_t *theirs)
{
    double bands[2][BINS / BINS_A_BAND] = {0};
    double apart = 0;
    double together = 1;
    find_spectrum(ours, bands[0]);
    find_spectrum(theirs, bands[1]);
    for (unsigned band = 0; band < BINS / BINS_A_BAND; band++) {
        apart += pow(sqrt(bands[0][band]) - sqrt(bands[1][band]), 2);
        together += bands[0][band] + bands[1][band];
    }
    return sqrt(apart / together);
}

static size_t first_sound(const int16_t *pairs)
{
    size_t index = 0;
    while (abs(pairs[2 * index]) < 2000) {
        index++;
    }
    return index;
}

START_TEST(each_voice_sounds_alike)
{
    enum {
        WAV_HEADER = 44
    };
    g_autoptr(GArray) samples = g_array_new(false, true, sizeof(int16_t));
    struct emulator *emulator = insert(program_path("tune", "c"));
    emulator_listen(emulator, samples);
    emulator_run(emulator, 200, 0);
    emulator_close(emulator);
    assert_status(
        goldcart("run --machine gba '%s' --frames 200 --wav tune.wav", program_path("tune", "c")),
        0);
    g_autoptr(GBytes) wav = file_read(scratch_path("tune.wav"), 1 << 20, NULL);
    const int16_t *ours = (const int16_t *)g_bytes_get_data(wav, NULL) + WAV_HEADER / 2;
    const int16_t *theirs = &g_array_index(samples, int16_t, 0);
    ours += 2 * first_sound(ours);
    theirs += 2 * first_sound(theirs);
    for (unsigned part = 0; part < 2 * VOICES; part++) {
        const size_t at = 2 * (part / 2 * VOICE_SAMPLES + VOICE_SAMPLES / 2) + part % 2;
        const double distance = spectral_distance(ours + at, theirs + at);
        ck_assert_msg(distance < 0.1, "voice %u, side %u: %.3f", part / 2, part % 2, distance);
    }
    ck_assert_double_gt(spectral_distance(ours + VOICE_SAMPLES, theirs + 3 * VOICE_SAMPLES), 0.5);
}

Suite *test_suite(void)
{
    Suite *suite = suite_create("gba-cartridges");
    TCase *programs = test_case(suite, "programs");
    tcase_add_loop_test(programs, a_program_prints_what_is_expected, 0,
                        G_N_ELEMENTS(program_names));
    tcase_add_test(test_case(suite, "snake"), snake_shows_its_goldens);
    tcase_add_test(test_case(suite, "sound"), each_voice_sounds_alike);
    return suite;
}

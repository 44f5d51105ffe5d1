/* The chips against recordings of independent emulators, and the score itself. */
#include <math.h>

#include "tests/msx/sound/score.h"
#include "tests/support/support.h"

/* Each bound is a little under the chip's lowest score, so that a small slip shows. */
START_TEST(recordings_match)
{
    const char *folder = test_source_path("tests/cases/sound");
    g_autoptr(GPtrArray) names = score_list(folder);
    ck_assert_uint_ge(names->len, 19);
    for (unsigned i = 0; i < names->len; i++) {
        const char *name = names->pdata[i];
        const double least = g_str_has_prefix(name, "psg")   ? 99
                             : strstr(name, "noise") != NULL ? 30
                                                             : 38;
        g_autoptr(GError) error = NULL;
        double decibels;
        ck_assert_msg(score_case(folder, name, &decibels, &error), "%s", error->message);
        ck_assert_msg(decibels >= least, "%s scores %.1f dB", name, decibels);
    }
}
END_TEST

START_TEST(score_hears_loudness_and_pitch_but_not_phase)
{
    enum {
        COUNT = 8192,
        FRAME = 2048
    };
    static int16_t tone[COUNT], quiet[COUNT], late[COUNT], sharp[COUNT];
    for (int i = 0; i < COUNT; i++) {
        tone[i] = (int16_t)(20000 * sin(i * 0.3));
        quiet[i] = (int16_t)(tone[i] * pow(10, -3.0 / 20));
        late[i] = (int16_t)(20000 * sin((i - 4) * 0.3));
        sharp[i] = (int16_t)(20000 * sin(i * 0.32));
    }
    ck_assert_double_eq(score_samples(tone, tone, COUNT, FRAME), 99);
    ck_assert_double_eq_tol(score_samples(tone, quiet, COUNT, FRAME), 10.7, 0.05);
    ck_assert_double_gt(score_samples(tone, late, COUNT, FRAME), 70);
    ck_assert_double_lt(score_samples(tone, sharp, COUNT, FRAME), 0);
}
END_TEST

START_TEST(bad_cases_are_named)
{
    static const char *const cases[][2] = {
        {"chip scc\n", "bad.regs:1: the chip must be"},
        {"0 07 38\n", "bad.regs:1: expected"},
        {"chip psg\nsamples 9000\n9 07 38\n8 07 38\n", "bad.regs:4: "},
        {"chip psg\n", "`samples` is missing"},
        {"chip psg\r\nsamples 9000 # fine\r\n", "bad.wav.gz: cannot be opened"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GError) error = NULL;
        double decibels;
        scratch_write("bad.regs", cases[i][0]);
        ck_assert(!score_case(scratch_path("."), "bad", &decibels, &error));
        assert_contains(error->message, cases[i][1]);
    }
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("sound scores");
    TCase *tests = test_case(suite, "scores");
    tcase_add_test(tests, recordings_match);
    tcase_add_test(tests, score_hears_loudness_and_pitch_but_not_phase);
    tcase_add_test(tests, bad_cases_are_named);
    return suite;
}

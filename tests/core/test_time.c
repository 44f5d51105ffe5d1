/* The four properties of the time rule, and snapshots. */
#include "tests/support/rig.h"

enum {
    FRAMES = 40,
    PASSES_A_FRAME = 7500
};

/* The rounds that fit in FRAMES: one a frame, or one in two for a delay of 15,000 passes. */
static const struct {
    const char *name;
    int rounds;
} waits[] = {
    {"BY_HALT", 40},           {"BY_VCOUNT", 40},
    {"BY_CALLED_VCOUNT", 40},  {"BY_STATUS", 40},
    {"BY_PLAIN_FLAG", 40},     {"BY_VOLATILE_FLAG", 40},
    {"BY_COUNT", 40},          {"BY_CALLED_TEST", 40},
    {"BY_FLAG_WITH_SEED", 40}, {"BY_FLAG_WITH_RANDOM", 40},
    {"BY_FLAG_WITH_DICE", 40}, {"BY_FLAG_WITH_TIMEOUT", 40},
    {"BY_POINTER", 40},        {"IN_MAIN_LOOP", 39},
    {"IN_HANDLER", 39},        {"BY_DELAY", 21},
    {"BY_VOLATILE_DELAY", 21}, {"BY_NESTED_DELAY", 21},
    {"BY_GLOBAL_DELAY", 21},
};

static const char *const busy[] = {"NEVER", "NEVER_BUT_POLLING", "HUNG", "BY_KEY"};

static const struct module *build_waits(void)
{
    return rig_build("gba", "waits.c", (struct build_job){0});
}

static struct rig *run(const struct module *module, const char *way, unsigned work, bool drawing)
{
    struct rig *rig = rig_start(module, way, (struct console_setup){0});
    rig_set(rig, test_format("work = %u", work));
    console_set_drawing(rig->console, drawing);
    rig_run(rig, FRAMES);
    return rig;
}

static const char *outcome(const struct rig *rig)
{
    return test_format("%" G_GINT64_FORMAT " rounds, history %" G_GINT64_FORMAT
                       ", seed %" G_GINT64_FORMAT,
                       rig_value(rig, "rounds"), rig_value(rig, "history"), rig_value(rig, "seed"));
}

START_TEST(frames_pass_when_the_game_waits_and_work_is_free)
{
    const struct module *module = build_waits();
    const struct rig *light = run(module, waits[_i].name, 0, false);
    ck_assert_int_eq(rig_value(light, "rounds"), waits[_i].rounds);
    const char *expected = outcome(light);
    ck_assert_str_eq(outcome(run(module, waits[_i].name, 900000, false)), expected);
}
END_TEST

START_TEST(idle_loops_are_skipped)
{
    const struct rig *rig = run(build_waits(), waits[_i].name, 0, false);
    const bool stirs = strcmp(waits[_i].name, "BY_FLAG_WITH_RANDOM") == 0 ||
                       strcmp(waits[_i].name, "BY_FLAG_WITH_DICE") == 0;
    ck_assert_uint_lt(console_steps(rig->console),
                      FRAMES * (stirs ? PASSES_A_FRAME * 11 / 10 : 500));
}
END_TEST

START_TEST(skipped_passes_leave_counters_as_if_they_had_run)
{
    const struct rig *rig = rig_start(rig_build("gba", "skips.c", (struct build_job){0}), "ALL",
                                      (struct console_setup){0});
    rig_run(rig, 100);
    console_input(rig->console)->buttons[0] = 1;
    rig_run(rig, 1);
    ck_assert_int_eq(rig_value(rig, "done"), 1);
    ck_assert_int_eq(rig_value(rig, "byte"), 199);
    ck_assert_int_eq(rig_value(rig, "falling"), -30000);
    ck_assert_int_eq(rig_value(rig, "total"), 255 + 60000);
    ck_assert_int_eq(rig_value(rig, "strided"), (0xFFFF + 6) / 7 + 89500);
    ck_assert_int_eq(rig_value(rig, "timed_out"), 123456);
    ck_assert_int_eq(rig_value(rig, "tripled"), 3 * rig_value(rig, "passes"));
    ck_assert_int_eq(rig_value(rig, "wrapped"), rig_value(rig, "passes") % 256);
    const int64_t steps = rig_value(rig, "total + strided + timed_out + 2 * passes");
    ck_assert_int_lt(ABS(steps - 100 * PASSES_A_FRAME), 2 * PASSES_A_FRAME);
    ck_assert_uint_lt(console_steps(rig->console), 2000);
}
END_TEST

START_TEST(a_game_that_never_waits_runs_at_the_consoles_pace)
{
    const struct rig *rig = run(build_waits(), busy[_i], 1000, false);
    const uint64_t before = console_steps(rig->console);
    rig_run(rig, 100);
    const uint64_t pace = (console_steps(rig->console) - before) / 100;
    ck_assert_uint_lt(ABS((int64_t)pace - PASSES_A_FRAME), PASSES_A_FRAME / 10);
    ck_assert_int_eq(rig_value(rig, "vblanks"), FRAMES + 100 - 1);
    ck_assert_int_eq(console_hang(rig->console).frames > 100, strcmp(busy[_i], "HUNG") == 0);
}
END_TEST

START_TEST(results_depend_on_no_level_coverage_or_drawing)
{
    const struct module *usual = build_waits();
    const struct module *others[] = {
        usual,
        rig_build("gba", "waits.c",
                  (struct build_job){.optimisation = BUILD_NONE, .coverage = true}),
        rig_build("gba", "waits.c", (struct build_job){.optimisation = BUILD_FULL}),
    };
    for (size_t way = 0; way < G_N_ELEMENTS(waits) + G_N_ELEMENTS(busy); way++) {
        const char *name =
            way < G_N_ELEMENTS(waits) ? waits[way].name : busy[way - G_N_ELEMENTS(waits)];
        const unsigned work = way % 4 == 0 ? 1100000 : 50;
        const struct rig *first = run(usual, name, work, false);
        const char *expected = outcome(first);
        for (size_t i = 0; i < G_N_ELEMENTS(others); i++) {
            const struct rig *other = run(others[i], name, work, i == 0);
            ck_assert_msg(strcmp(outcome(other), expected) == 0, "%s, build %zu: %s, not %s", name,
                          i, outcome(other), expected);
            ck_assert_uint_eq(console_steps(other->console), console_steps(first->console));
        }
    }
}
END_TEST

static uint64_t picture_after(const struct rig *rig, uint64_t frames)
{
    rig_run(rig, frames);
    const struct image picture = console_picture(rig->console, NULL);
    return image_hash(&picture);
}

START_TEST(a_restored_snapshot_runs_on_the_same)
{
    const struct rig *rig =
        run(build_waits(), _i < 4 ? busy[_i] : waits[(_i - 4) * 4].name, 50, true);
    g_autofree struct console_snapshot *snapshot = console_save(rig->console);
    const uint64_t picture = picture_after(rig, 9);
    const char *expected = outcome(rig);
    console_input(rig->console)->buttons[0] = 1;
    rig_run(rig, 5);
    console_reset(rig->console);
    rig_run(rig, 2);
    console_restore(rig->console, snapshot);
    ck_assert_uint_eq(picture_after(rig, 9), picture);
    ck_assert_str_eq(outcome(rig), expected);
    ck_assert_uint_eq(console_frame(rig->console), FRAMES + 9);
}
END_TEST

START_TEST(shaking_shows_races_and_leaves_guarded_code_alone)
{
    static const char *const programs[] = {"GUARDED", "LOST_UPDATE", "TORN_PAIR"};
    const struct module *module = rig_build("gba", "races.c", (struct build_job){0});
    for (uint32_t shake = 0; shake < 3; shake++) {
        const struct rig *rig =
            rig_start(module, programs[_i], (struct console_setup){.shake = shake});
        rig_run(rig, 61);
        const bool races = shake != 0 && _i != 0;
        ck_assert_int_eq(rig_value(rig, "total == 6060 && torn == 0 && stamp == 60"), !races);
        ck_assert_uint_eq(rig->findings->len, races);
        if (races) {
            const struct finding *finding = &g_array_index(rig->findings, struct finding, 0);
            ck_assert_str_eq(finding->rule->name, "handler-race");
            assert_contains(finding->text, _i == 1 ? "leaves total" : "leaves torn");
            ck_assert_uint_eq(finding->place.line, rig_line("races.c", "i < sizeof scratch"));
        }
    }
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("time");
    TCase *tests = test_case(suite, "time");
    tcase_add_loop_test(tests, frames_pass_when_the_game_waits_and_work_is_free, 0,
                        G_N_ELEMENTS(waits));
    tcase_add_loop_test(tests, idle_loops_are_skipped, 0, G_N_ELEMENTS(waits));
    tcase_add_test(tests, skipped_passes_leave_counters_as_if_they_had_run);
    tcase_add_loop_test(tests, a_game_that_never_waits_runs_at_the_consoles_pace, 0, 3);
    tcase_add_test(tests, results_depend_on_no_level_coverage_or_drawing);
    tcase_add_loop_test(tests, a_restored_snapshot_runs_on_the_same, 0, 9);
    tcase_add_loop_test(tests, shaking_shows_races_and_leaves_guarded_code_alone, 0, 3);
    return suite;
}

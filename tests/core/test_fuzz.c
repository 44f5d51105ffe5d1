/* goldcart fuzz finds planted bugs, and what it writes shows them again. */
#include "core/fuzz/code_matcher.h"
#include "tests/support/support.h"

#define SEARCH "fuzz game --runs 200000 --seed 3"

static void plant(const char *statement)
{
    scratch_copy("tests/core/programs/secret.c", "game/secret.c");
    scratch_copy("tests/core/programs/console.h", "game/console.h");
    scratch_write("game/goldcart.ini",
                  test_format("[game]\nmachine = gba\nsources = secret.c\ndefine = \"PLANT=%s\"\n",
                              statement));
}

START_TEST(it_enters_a_secret_code_the_same_way_with_any_number_of_jobs)
{
    plant("");
    const struct outcome first = goldcart(SEARCH " --goal unlocked -j 1");
    assert_status(first, 0);
    assert_contains(first.out, "reached the goal");
    assert_status(goldcart(SEARCH " --goal unlocked -j 3"), 0);
    const char *replay = scratch_read("game/replays/fuzz-goal-1.replay");
    ck_assert_str_eq(scratch_read("game/replays/fuzz-goal-2.replay"), replay);
    ck_assert_uint_le(count_in(replay, "\n"), 16);
    assert_contains(replay, "expect unlocked\n");
    assert_status(goldcart("test game"), 0);

    const struct outcome barred = goldcart("fuzz game --runs 500 --goal unlocked --avoid select+l");
    assert_status(barred, 1);
    assert_contains(barred.out, " 500 runs");
    assert_contains(barred.out, "did not reach the goal");
}
END_TEST

START_TEST(it_enters_a_code_that_is_compared_with_the_latest_presses)
{
    scratch_write("goldcart.ini", "[game]\nmachine = gba\nsources = main.c\n");
    scratch_copy("tests/core/programs/console.h", "console.h");
    scratch_write("main.c", "#include <string.h>\n#include \"console.h\"\n"
                            "const uint8_t code[10] = {64, 64, 128, 128, 32, 16, 32, 16, 2, 1};\n"
                            "uint8_t latest[10], held, unlocked;\n"
                            "int main(void) {\n"
                            "  for (;; held = ~KEYS, wait_for_vblank()) {\n"
                            "    if ((uint8_t)(~KEYS & ~held) == 0) continue;\n"
                            "    memmove(latest, latest + 1, 9);\n"
                            "    latest[9] = ~KEYS & ~held;\n"
                            "    unlocked = memcmp(latest, code, 10) == 0;\n"
                            "  }\n"
                            "}\n");
    assert_status(goldcart("fuzz . --runs 100000 --seed 3 --goal unlocked"), 0);
}
END_TEST

START_TEST(progress_in_a_code_is_seen_in_each_order)
{
    static const char *const histories[HISTORY_ORDER_COUNT] = {
        [HISTORY_NEWEST_LAST] = "abcdxabc",
        [HISTORY_NEWEST_FIRST] = "cbaxdcba",
        [HISTORY_BOTH_BACKWARDS] = "fghxefgh",
        [HISTORY_RING] = "cxxabxab",
    };
    const struct row code = {(const uint8_t *)"abcdefgh", 8, 1};
    const struct row history = {(const uint8_t *)histories[_i], 8, 1};
    ck_assert_uint_eq(code_matcher_progress(&history, &code, (enum history_order)_i), 3);
}
END_TEST

static const struct {
    const char *statement;
    const char *message;
} bugs[] = {
    {"prizes[lives] = 1", "index 3 is outside an array of 3"},
    {"lives += 100", "`always lives <= 3` does not hold"},
    {"while (unlocked) {}", "[hang]"},
};

START_TEST(it_finds_a_planted_bug_and_test_shows_it_again)
{
    plant(bugs[_i].statement);
    scratch_write("start.inc", "always lives <= 3\n");
    scratch_write("from.replay",
                  "seed 5\ninclude start.inc\nfilm f\n down A\n wait 3\nend\nexpect frame x\n");
    const struct outcome search =
        goldcart(SEARCH " --from from.replay --out game/replays/bug.replay");
    assert_status(search, 1);
    assert_contains(search.out, bugs[_i].message);
    const char *replay = scratch_read("game/replays/bug.replay");
    assert_contains(replay, "seed 5\nalways lives <= 3\n down A\n wait 3\nup A\n");
    ck_assert_uint_le(count_in(replay, "\n"), 22);
    const struct outcome test = goldcart("test game");
    assert_status(test, 1);
    assert_contains(test.out, bugs[_i].message);
}
END_TEST

START_TEST(a_game_over_screen_and_a_long_logo_are_no_hang)
{
    static const char *const rests[] = {"for (;;) {}", "for (;;) { prizes[0]++; }",
                                        "for (long i = 0; i < 30000000; i++) {}"};
    plant(test_format("lives = 77; %s", rests[_i]));
    assert_status(goldcart("fuzz game --runs 8000 --seed 3 --cover game/replays"), 0);
    assert_contains(scratch_run("sh -c 'for replay in game/replays/*; do \"$GOLDCART\" run game "
                                "--replay $replay --print lives; done'")
                        .out,
                    "lives = 77");
}
END_TEST

START_TEST(a_sound_game_passes_and_a_few_replays_cover_it)
{
    plant("");
    const struct outcome search = goldcart("fuzz game --runs 12000 --seed 3 --cover game/replays");
    assert_status(search, 0);
    assert_contains(search.out, "found nothing wrong");
    ck_assert(!scratch_exists("game/replays/cover-3.replay"));
    assert_status(goldcart("test game --coverage lines.info"), 0);
    const char *lines = scratch_read("lines.info");
    assert_contains(lines, "FNDA:1,main");
    assert_lacks(lines, ",0\n");

    assert_status(goldcart("fuzz game --goal unlokced"), 2);
    assert_status(goldcart("fuzz game --avoid Z"), 2);
    scratch_write("from.replay", "wait 1\nexpect lives == 0\n");
    assert_contains(goldcart("fuzz game --from from.replay").out, "fails by itself");
    assert_contains(goldcart("fuzz game --from from.replay --out ./from.replay").err,
                    "name another");
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("fuzz");
    TCase *tests = test_case(suite, "fuzz");
    tcase_add_test(tests, it_enters_a_secret_code_the_same_way_with_any_number_of_jobs);
    tcase_add_loop_test(tests, it_finds_a_planted_bug_and_test_shows_it_again, 0,
                        G_N_ELEMENTS(bugs));
    tcase_add_loop_test(tests, a_game_over_screen_and_a_long_logo_are_no_hang, 0, 3);
    tcase_add_test(tests, a_sound_game_passes_and_a_few_replays_cover_it);
    tcase_add_test(tests, it_enters_a_code_that_is_compared_with_the_latest_presses);
    tcase_add_loop_test(tests, progress_in_a_code_is_seen_in_each_order, 0, HISTORY_ORDER_COUNT);
    return suite;
}

/* The manifest's `build`, and variables in its paths. */
#include "tests/front/front.h"

#define AWAIT                                                                                      \
    "await() { for _ in {1..1200}; do eval \"$1\" && return; sleep .05; done; cat log; exit 1; "   \
    "}\n"

/* The game's one source is made from level.txt. Each build adds a line to `builds`. */
static void write_project(const char *build)
{
    scratch_write("game/level.txt", "7");
    scratch_write("game/convert.sh",
                  "echo >>../builds; echo converting; mkdir -p made\n"
                  "echo \"int level = $(cat level.txt); int main() { for (;;); }\" >made/all.c\n");
    scratch_write("game/goldcart.ini",
                  test_format("[game]\nmachine = gba\nsources = made/*.c\nbuild = %s\n", build));
    scratch_write("game/replays/a.replay", "wait 1\nexpect level == 7\n");
    scratch_write("game/replays/b.replay", "wait 2\n");
}

START_TEST(it_runs_first_once_and_quietly)
{
    write_project("sh \\\n  'convert.sh'");
    const struct outcome run = goldcart("test -j 2 game");
    assert_status(run, 0);
    assert_lacks(run.out, "converting");
    ck_assert_str_eq(run.err, "");
    ck_assert_str_eq(scratch_read("builds"), "\n");
    scratch_write("game/level.txt", "8");
    assert_status(goldcart("test --no-build game"), 0);
    assert_status(goldcart("test game"), 1);
}
END_TEST

START_TEST(each_command_that_builds_runs_it)
{
    write_project("sh convert.sh");
    assert_refused(goldcart("init game"), "runs nothing, so run `sh convert.sh` first");
    ck_assert(!scratch_exists("builds"));
    assert_status(goldcart("run game --frames 1"), 0);
    assert_status(goldcart("run game --frames 1 --no-build"), 0);
    ck_assert_str_eq(scratch_read("builds"), "\n");
    assert_status(goldcart("fuzz game --goal 'level == 7'"), 0);
    ck_assert_str_eq(scratch_read("builds"), "\n\n");
}
END_TEST

START_TEST(a_failure_shows_its_end_and_changes_no_golden)
{
    write_project("sh convert.sh && seq 1000 && echo no grit >&2 && exit 3");
    scratch_write("game/replays/b.replay", "wait 1\nexpect frame first\n");
    const struct outcome run = goldcart("test --update game");
    assert_status(run, 2);
    const char *said = test_format("%s%s", run.out, run.err);
    assert_contains(said, "goldcart.ini:4");
    assert_contains(said, "`sh convert.sh && seq 1000");
    assert_contains(said, "failed with status 3");
    assert_contains(said, "no grit\n");
    assert_contains(said, "999\n");
    assert_lacks(said, "500\n");
    ck_assert(!scratch_exists("game/golden"));
}
END_TEST

START_TEST(a_missing_file_says_to_set_it)
{
    write_project("");
    scratch_write("game/Makefile", "");
    assert_refused(goldcart("run game"), "add a line such as `build = make`");
}
END_TEST

START_TEST(it_may_run_goldcart_and_leave_a_server)
{
    write_project("sh convert.sh && \"$GOLDCART\" run --frames 1 && (sleep 600 & echo $! >pid)");
    assert_status(scratch_shell("export GOLDCART; \"$GOLDCART\" test game && kill $(<game/pid)"),
                  0);
    ck_assert_str_eq(scratch_read("builds"), "\n");
}
END_TEST

START_TEST(a_signal_ends_its_processes)
{
    write_project("(trap 'touch ended' TERM; touch began; sleep 600) & wait");
    assert_status(scratch_shell(AWAIT "\"$GOLDCART\" test game >log 2>&1 &\n"
                                      "await '[ -e game/began ]'; kill $!; wait $!; status=$?\n"
                                      "await '[ -e game/ended ]'; ((status == 143))"),
                  0);
}
END_TEST

START_TEST(watch_follows_assets_and_not_what_is_written)
{
    write_project("sh convert.sh");
    const struct outcome run = scratch_shell(
        AWAIT "cd game; \"$GOLDCART\" test --watch --report report --junit all.xml >log 2>&1 &\n"
              "trap 'kill $!' EXIT; await 'grep -q Watching log'\n"
              "printf 8 >.new; mv .new level.txt; await 'grep -q \"^1 failed\" log'; sleep 1");
    assert_status(run, 0);
    ck_assert_str_eq(scratch_read("builds"), "\n\n");
}
END_TEST

START_TEST(paths_take_variables)
{
    scratch_write("tool kit/main.c", "#include <two.h>\nint main() { for (;;); }\n");
    scratch_write("tool kit/include/two.h", "");
    scratch_write("game/goldcart.ini",
                  "[game]\nmachine = gba\nsources = ${KIT}/*.c\ninclude = ${KIT}/include\n");
    assert_refused(goldcart("run game"), "needs the environment variable KIT, which is not set");
    assert_status(scratch_shell("KIT=\"$PWD/tool kit\" \"$GOLDCART\" run game --frames 1"), 0);
    scratch_replace("game/goldcart.ini", "${KIT}/*", "${KIT/*");
    assert_refused(goldcart("run game"), "write a variable as ${NAME}");
}
END_TEST

START_TEST(a_missing_generated_header_is_said_once)
{
    scratch_write("all.h", "#include \"made.h\"\n");
    scratch_write("a.c", "#include \"all.h\"\n");
    scratch_write("b.c", "int wrong = ;\n#include \"all.h\"\n");
    const struct outcome run = goldcart("run --machine gba a.c b.c");
    assert_refused(run, "b.c:1:13: error");
    ck_assert_uint_eq(count_in(run.err, "'made.h' file not found"), 1);
    ck_assert_uint_eq(count_in(run.err, "In file included from"), 1);
}
END_TEST

START_TEST(the_dungeon_is_never_tested_on_stale_rooms)
{
    scratch_copy("games/dungeon", "game");
    assert_status(goldcart("run game --frames 1"), 0);
    assert_status(scratch_shell("for room in game/rooms/*.tmx; do echo '<map' >$room; done"), 0);
    assert_refused(goldcart("run game --frames 1"), "the build `make` failed");
}
END_TEST

Suite *test_suite()
{
    Suite *suite = suite_create("own build");
    TCase *tests = test_case(suite, "own build");
    tcase_add_test(tests, it_runs_first_once_and_quietly);
    tcase_add_test(tests, each_command_that_builds_runs_it);
    tcase_add_test(tests, a_failure_shows_its_end_and_changes_no_golden);
    tcase_add_test(tests, a_missing_file_says_to_set_it);
    tcase_add_test(tests, it_may_run_goldcart_and_leave_a_server);
    tcase_add_test(tests, a_signal_ends_its_processes);
    tcase_add_test(tests, watch_follows_assets_and_not_what_is_written);
    tcase_add_test(tests, paths_take_variables);
    tcase_add_test(tests, a_missing_generated_header_is_said_once);
    tcase_add_test(tests, the_dungeon_is_never_tested_on_stale_rooms);
    return suite;
}

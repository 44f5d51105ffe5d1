/* Snake, changed as its author might change it. Its replays are tests of their own. */
#include "tests/support/support.h"

#define SOURCE "games/snake/snake.c"

static void copy_snake(void)
{
    scratch_copy("games/snake", "games/snake");
    scratch_copy("replays/snake", "replays/snake");
    scratch_copy("golden/snake", "golden/snake");
}

START_TEST(one_colour_fails_the_checks_that_show_it_until_accepted)
{
    static const char *const showing_the_snake[] = {
        "frame at-the-border`", "frame at-the-wall`",  "film turn`",
        "frame loop`",          "frame five-hundred`", "frame second-field`",
    };
    copy_snake();
    scratch_replace(SOURCE, "SNAKE_COLOR RGB(0, 255, 0)", "SNAKE_COLOR RGB(0, 255, 8)");
    const struct outcome changed = goldcart("test games/snake");
    assert_status(changed, 1);
    for (size_t i = 0; i < G_N_ELEMENTS(showing_the_snake); i++) {
        assert_contains(changed.out, showing_the_snake[i]);
    }
    ck_assert_uint_eq(count_in(changed.out, ".replay:"), G_N_ELEMENTS(showing_the_snake));
    assert_contains(changed.out, "119 pixels differ");

    assert_status(goldcart("accept games/snake"), 0);
    assert_status(goldcart("test games/snake"), 0);
    const struct outcome files =
        scratch_run("diff -rq golden/snake '%s'", test_source_path("golden/snake"));
    ck_assert_uint_eq(count_in(files.out, "\n"), G_N_ELEMENTS(showing_the_snake));
}

START_TEST(useless_work_changes_no_golden)
{
    static const char *const kinds[] = {
        "static char junk[256]; for (int i = 0; i < 200000; i++) { junk[i & 255] += i; }",
        "for (int i = 0; i < 100000; i++) { ham_PutPixel(i % WIDTH, 0, i); }",
    };
    copy_snake();
    scratch_replace(SOURCE, "void ClearScreen(int color)\n{",
                    test_format("void ClearScreen(int color)\n{ %s", kinds[_i]));
    assert_status(goldcart("test games/snake"), 0);
}

START_TEST(the_replays_cover_the_game)
{
    copy_snake();
    assert_status(goldcart("test games/snake --coverage lines.info"), 0);
    const char *trace = scratch_read("lines.info");
    const double found = g_ascii_strtod(strstr(trace, "\nLF:") + 4, NULL);
    const double hit = g_ascii_strtod(strstr(trace, "\nLH:") + 4, NULL);
    ck_assert_double_gt(found, 50);
    ck_assert_double_ge(hit / found, 0.95);
}

Suite *test_suite(void)
{
    Suite *suite = suite_create("gba-snake");
    TCase *all = test_case(suite, "snake");
    tcase_add_test(all, one_colour_fails_the_checks_that_show_it_until_accepted);
    tcase_add_loop_test(all, useless_work_changes_no_golden, 0, 2);
    tcase_add_test(all, the_replays_cover_the_game);
    return suite;
}

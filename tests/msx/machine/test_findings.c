/* Each of the MSX's rules, on a wrong program and a fixed one. */
#include "hw/msx/checks.h"
#include "tests/msx/machine/programs.h"

enum {
    MISTAKES = 21,
};

static struct outcome run_mistake(int number, bool fixed)
{
    scratch_write("a.replay",
                  test_format("set chosen = %d\nset fixed = %d\nwait 70\n", number, fixed));
    return goldcart("run '%s' --replay a.replay", program_path("mistakes"));
}

START_TEST(the_wrong_line_is_named_and_no_other)
{
    const char *source = program_text("mistakes/mistakes.c");
    const char *mark = strstr(source, test_format("/* %d ", _i));
    ck_assert_ptr_nonnull(mark);
    unsigned line = 1;
    for (const char *at = source; at < mark; at++) {
        line += *at == '\n';
    }
    g_auto(GStrv) words = g_strsplit(mark, " ", 4);
    const bool warning = strstr("sprite-limit unwritten-vram", words[2]) != NULL;

    const struct outcome run = run_mistake(_i, false);
    const char *pattern =
        test_format("mistakes\\.c:%u: %s.*\\[%s\\]\n", line, warning ? "warning" : "", words[2]);
    ck_assert_msg(g_regex_match_simple(pattern, run.err, 0, 0), "no %s in:\n%s", pattern, run.err);
    assert_lacks(strstr(run.err, "]\n") + 1, "]\n");
    assert_status(run, warning || g_str_equal(words[2], "not-modelled") ? 0 : 1);
}

START_TEST(the_fixed_program_is_clean)
{
    const struct outcome run = run_mistake(_i, true);
    ck_assert_str_eq(run.err, "");
    assert_status(run, 0);
}

/* The reset forgets the line that moved the sprite, so it must forget the sprite too. */
START_TEST(a_reset_does_not_blame_another_line)
{
    scratch_write("a.replay", "set chosen = 12\nwait 5\nreset\nwait 5\n");
    const struct outcome run = goldcart("run '%s' --replay a.replay", program_path("mistakes"));
    assert_contains(run.err, "[sprite-limit]");
    assert_lacks(strstr(run.err, "[sprite-limit]") + 1, "[sprite-limit]");
}

START_TEST(every_rule_is_tried_and_documented)
{
    const char *source = program_text("mistakes/mistakes.c");
    g_autofree char *page = NULL;
    ck_assert(g_file_get_contents(test_source_path("docs/msx.md"), &page, NULL, NULL));
    assert_lacks(source, test_format("/* %d ", MISTAKES));
    for (const struct machine_rule *const *rule = msx_rules; *rule != NULL; rule++) {
        assert_contains(source, test_format(" %s */", (*rule)->name));
        assert_contains(page, test_format("| `%s` |", (*rule)->name));
    }
}

Suite *test_suite(void)
{
    Suite *suite = suite_create("msx findings");
    TCase *cases = test_case(suite, "findings");
    tcase_add_loop_test(cases, the_wrong_line_is_named_and_no_other, 0, MISTAKES);
    tcase_add_loop_test(cases, the_fixed_program_is_clean, 0, MISTAKES);
    tcase_add_test(cases, a_reset_does_not_blame_another_line);
    tcase_add_test(cases, every_rule_is_tried_and_documented);
    return suite;
}

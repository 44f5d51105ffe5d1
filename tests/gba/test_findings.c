/* The GBA's rules, on a program that breaks each of them and on the same one fixed. */
#include "hw/gba/rules.h"
#include "tests/gba/programs.h"

static struct outcome run_mistakes(bool wrong)
{
    scratch_copy("tests/gba/programs/probe.h", "probe.h");
    scratch_copy("tests/gba/programs/mistakes.c", "game.c");
    return goldcart("run --machine gba game.c -DWRONG=%d", wrong);
}

START_TEST(each_mistake_is_reported_at_its_line)
{
    const struct outcome run = run_mistakes(true);
    g_auto(GStrv) lines = g_strsplit(scratch_read("game.c"), "\n", -1);
    assert_status(run, 1);
    for (unsigned i = 0; lines[i] != NULL; i++) {
        const char *mark = strstr(lines[i], "// ");
        const char *pattern =
            test_format("^game.c:%u: .*\\[%s\\]$", i + 1, mark != NULL ? mark + 3 : ".*");
        ck_assert_msg(g_regex_match_simple(pattern, run.err, G_REGEX_MULTILINE, 0) ==
                          (mark != NULL),
                      "line %u: %s", i + 1, lines[i]);
    }
    for (const struct machine_rule *const *rule = gba_rules; *rule != NULL; rule++) {
        assert_contains(run.err, test_format("[%s]", (*rule)->name));
    }
}

START_TEST(the_fixed_program_is_clean)
{
    const struct outcome run = run_mistakes(false);
    assert_status(run, 0);
    ck_assert_str_eq(run.err, "");
}

START_TEST(a_misused_ham_call_stops_at_the_game_s_line)
{
    scratch_write("game.c", "#include <mygba.h>\n"
                            "int main(void) {\n"
                            "    ham_Init(); ham_SetBgMode(0); ham_InitText(0); ham_SetBgMode(3);\n"
                            "    ham_DrawText(0, 0, \"no\");\n"
                            "}\n");
    const struct outcome run = goldcart("run --machine gba game.c");
    assert_status(run, 1);
    assert_contains(run.err, "game.c:4: ");
    assert_contains(run.err, "ham_DrawText: the mode is 0, 1 or 2");
}

START_TEST(a_result_that_is_used_and_never_given_is_a_warning)
{
    scratch_write("game.c", "int ignored(void) {}\n"
                            "int used(void) {}\n"
                            "int main(void) { ignored(); return used(); }\n");
    const struct outcome run = goldcart("run --machine gba game.c");
    assert_status(run, 0);
    assert_contains(run.err, "game.c:2: warning: frame 1: the function's result is used");
    assert_lacks(run.err, "game.c:1:");
}

Suite *test_suite(void)
{
    Suite *suite = suite_create("gba-findings");
    TCase *all = test_case(suite, "findings");
    tcase_add_test(all, each_mistake_is_reported_at_its_line);
    tcase_add_test(all, the_fixed_program_is_clean);
    tcase_add_test(all, a_misused_ham_call_stops_at_the_game_s_line);
    tcase_add_test(all, a_result_that_is_used_and_never_given_is_a_warning);
    return suite;
}

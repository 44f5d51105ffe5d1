/* The programs in programs/, through the real command. */
#include "core/golden/png.h"
#include "hw/snes/snes.h"
#include "tests/support/support.h"

static struct outcome run_findings(const char *options)
{
    scratch_copy("tests/snes/programs/findings.c", "findings.c");
    return goldcart("run --machine snes %s findings.c", options);
}

/* Both give a line "LINE RULE" for each. */
static char *list_reports(const char *text)
{
    g_autoptr(GRegex) regex =
        g_regex_new("^findings\\.c:(\\d+): .*\\[([a-z-]+)\\]$", G_REGEX_MULTILINE, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    GString *list = g_string_new("");
    for (g_regex_match(regex, text, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL)) {
        g_autofree char *line = g_match_info_expand_references(match, "\\1 \\2\n", NULL);
        g_string_append(list, line);
    }
    return g_string_free(list, false);
}

static char *list_comments(const char *source)
{
    g_auto(GStrv) lines = g_strsplit(source, "\n", -1);
    GString *list = g_string_new("");
    for (unsigned i = 0; lines[i] != NULL; i++) {
        const char *comment = lines[i][0] == ' ' ? strstr(lines[i], "/* ") : NULL;
        if (comment != NULL) {
            g_string_append_printf(list, "%u %.*s\n", i + 1, (int)strlen(comment) - 6, comment + 3);
        }
    }
    return g_string_free(list, false);
}

START_TEST(each_rule_is_reported_at_its_line)
{
    const struct outcome outcome = run_findings("");
    g_autofree char *reported = list_reports(outcome.err);
    g_autofree char *expected = list_comments(scratch_read("findings.c"));
    assert_status(outcome, 1);
    ck_assert_msg(strcmp(reported, expected) == 0, "reported:\n%s\nexpected:\n%s", reported,
                  expected);
    for (const struct machine_rule *const *rule = snes_machine.rules; *rule != NULL; rule++) {
        assert_contains(expected, (*rule)->name);
    }
}
END_TEST

START_TEST(the_fixed_program_is_clean)
{
    const struct outcome outcome = run_findings("-DFIXED");
    assert_status(outcome, 0);
    ck_assert_str_eq(outcome.err, "");
}
END_TEST

START_TEST(a_game_sees_the_machine)
{
    scratch_copy("tests/snes/programs/machine.c", "machine.c");
    scratch_write("play.replay", "wait 10\nhold B+P2.RIGHT 2\nreset\nwait 10\n");
    const struct outcome outcome =
        goldcart("run --machine snes machine.c --replay play.replay --png last.png");
    assert_status(outcome, 0);
    ck_assert_str_eq(outcome.err, "");
    ck_assert_str_eq(outcome.out, "start 1, save 0, nmis 0\npad 8010\n!start 2, save 1, nmis 0\n");

    g_autofree struct image *image = png_file_load(scratch_path("last.png"), NULL);
    ck_assert_uint_eq(image_pixel(image, 6, 5), 0xFFFFFF);
    ck_assert_uint_eq(image_pixel(image, 7, 5), 0xFF0000);
    ck_assert_uint_eq(image_pixel(image, 6, 6), 0xFF0000);
    ck_assert_uint_eq(image_pixel(image, 0, 50), 0xFF0000);
    ck_assert_uint_eq(image_pixel(image, 255, 99), 0xFF0000);
    ck_assert_uint_eq(image_pixel(image, 0, 100), 0);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("snes programs");
    TCase *tests = test_case(suite, "programs");
    tcase_add_test(tests, each_rule_is_reported_at_its_line);
    tcase_add_test(tests, the_fixed_program_is_clean);
    tcase_add_test(tests, a_game_sees_the_machine);
    return suite;
}

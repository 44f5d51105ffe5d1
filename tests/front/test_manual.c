/* The manual, the man page and completion keep up with the commands. */
#include "tests/front/front.h"

static const char *source_text(const char *path)
{
    scratch_copy(path, "copy");
    return scratch_read("copy");
}

static GStrv complete(const char *words, const char *word)
{
    const struct outcome run = scratch_shell(
        test_format(". \"${GOLDCART%%/*}/tools/goldcart\"; COMP_WORDS=(goldcart %s '%s'); "
                    "COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); _goldcart \"$GOLDCART\" '%s' "
                    "\"${COMP_WORDS[-2]}\"; echo -n \"${COMPREPLY[*]}\"",
                    words, word, word));
    return g_strsplit(run.out, " ", 0);
}

START_TEST(every_option_is_described_and_completed)
{
    g_autoptr(GString) man = g_string_new(source_text("docs/goldcart.1"));
    g_string_replace(man, "\\-", "-", 0);
    const char *manual = source_text("docs/commands.md");
    g_auto(GStrv) commands = complete("", "");
    ck_assert_uint_eq(g_strv_length(commands), 8);
    for (char **command = commands; *command != NULL; command++) {
        assert_contains(man->str, test_format(".SS goldcart %s ", *command));
        assert_contains(manual, test_format("[`%s ", *command));
        g_auto(GStrv) options = complete(*command, "--");
        for (char **option = options; *option != NULL; option++) {
            assert_contains(man->str, *option);
            /* The fuzzer has a page of its own. */
            ck_assert_msg(strcmp(*command, "fuzz") == 0 || strstr(manual, *option) != NULL, "%s",
                          *option);
        }
    }
    g_auto(GStrv) some = complete("test", "--sha");
    ck_assert(g_strv_equal((const char **)some, (const char *[]){"--shake", "--shard", NULL}));
}
END_TEST

/* The first block of the page that starts with `opening`. */
static const char *example(const char *page, const char *opening)
{
    const char *start = strstr(source_text(page), opening) + strlen("```\n");
    return test_format("%.*s", (int)(strstr(start, "```") - start), start);
}

START_TEST(the_guide_leads_to_a_passing_test)
{
    scratch_copy("games/snake/snake.c", "snake.c");
    assert_status(goldcart("init"), 0);
    scratch_write("replays/turn.replay", example("docs/guide.md", "```\nwait"));
    assert_status(goldcart("test --update"), 0);
    assert_contains(goldcart("test").out, "2 passed");
    ck_assert(!image_equal(scratch_picture("golden/first/title.png"),
                           scratch_picture("golden/first/started.png")));
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("manual");
    TCase *tests = test_case(suite, "manual");
    tcase_add_test(tests, every_option_is_described_and_completed);
    tcase_add_test(tests, the_guide_leads_to_a_passing_test);
    return suite;
}

/* Each rule has a wrong line that trips it, and a fixed one that does not. One program holds them
 * all, and a replay picks the one that runs. */
#include "tests/vircon32/suites.h"

static const struct {
    const char *finding;
    const char *wrong;
    const char *fixed;
} cases[] = {
    {"division-fault", "n = 1 / zero;", "if (zero != 0) n = 1 / zero;"},
    {"division-fault", "n %= zero;", "n %= zero + 2;"},
    {"division-fault", "x = 1.0 / x;", "x = 1.0 / (x + 0.5);"},
    {"division-fault", "x = fmod(1, x);", "x = fmod(1, x + 2);"},
    {"math-fault", "x = sqrt(x - 1);", "x = sqrt(fabs(x - 1));"},
    {"math-fault", "x = atan2(x, x);", "x = atan2(x, 1);"},
    {"math-fault", "x = asin(x + 1.5);", "x = asin(fmin(x + 1.5, 1));"},
    {"math-fault", "x = log(x);", "x = log(x + 1);"},
    {"math-fault", "x = pow(x - 2, 1.5);", "x = pow(x - 2, 2);"},
    {"memory-fault", "n = *nothing;", "if (nothing) n = *nothing;"},
    {"memory-fault", "*literal = 'x';", "n = *literal;"},
    {"memory-fault", "card_write_data(&n, 262144, 1);", "card_write_data(&n, 262143, 1);"},
    {"port-fault", "asm { \"out TIM_FrameCounter, R0\" }", "asm { \"out RNG_CurrentValue, R0\" }"},
    {"port-fault", "asm { \"in R0, GPU_Command\" }", "asm { \"in R0, GPU_ClearColor\" }"},
    {"stray-pointer", "if (never_set) n = *never_set;", "never_set = &zero; n = *never_set;"},
    {"stray-pointer", "nothing[2] = 1;", "if (nothing) nothing[2] = 1;"},
    {"unknown-id", "select_texture(1);", "select_texture(0);"},
    {"unknown-id", "select_channel(16);", "select_channel(15);"},
    {"gpu-overload", "for (n = 0; n < 19; n++) clear_screen(0);",
     "for (n = 0; n < 18; n++) clear_screen(0);"},
    {"channel-busy", "play_channel(0); assign_channel_sound(0, -1);",
     "play_channel(0); stop_channel(0); assign_channel_sound(0, -1);"},
    {"not-modelled", "play_channel(1);", "play_sound_in_channel(0, 1);"},
    {"array-bounds", "words[zero + 4] = 1;", "words[zero + 3] = 1;"},
};

enum {
    FIRST_LINE = 10
};

static void write_program(void)
{
    g_autoptr(GString) text = g_string_new(
        "#include \"audio.h\"\n#include \"math.h\"\n#include \"memcard.h\"\n#include \"video.h\"\n"
        "int choice, zero, n; float x; int[4] words; bool done;\n"
        "int* never_set, nothing = NULL, literal = \"text\";\n"
        "void main() {\n"
        "assign_channel_sound(0, 0);\n"
        "switch (choice) {\n");
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_string_append_printf(text, "case %zu: %s break;\ncase %zu: %s break;\n", 2 * i,
                               cases[i].wrong, 2 * i + 1, cases[i].fixed);
    }
    g_string_append(text, "}\ndone = true;\n}\n");
    scratch_copy("tests/cases/vircon32", "game");
    scratch_write("game/main.c", text->str);
}

static struct outcome run_choice(size_t choice)
{
    scratch_write("choice.replay", test_format("set choice = %zu\nwait 2\nexpect done\n", choice));
    return goldcart("run game --replay choice.replay");
}

START_TEST(each_rule_is_tripped_at_its_line_and_fixed)
{
    write_program();
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        const struct outcome wrong = run_choice(2 * i);
        assert_contains(wrong.err, cases[i].finding);
        assert_contains(wrong.err, test_format("main.c:%zu:", FIRST_LINE + 2 * i));
        const struct outcome fixed = run_choice(2 * i + 1);
        assert_status(fixed, 0);
        ck_assert_str_eq(fixed.err, "");
    }
}
END_TEST

START_TEST(a_missing_return_is_reported_where_the_function_ends)
{
    scratch_write("main.c", "int sign(int n) {\n if (n > 0) return 1;\n}\n"
                            "int fixed(int n) {\n if (n > 0) return 1;\n return 0;\n}\n"
                            "void main() { sign(1); fixed(0); sign(0); }\n");
    const struct outcome run = goldcart("run --machine vircon32 main.c");
    assert_contains(run.err, "main.c:3: warning: frame 1: this function ends without a result");
    assert_lacks(run.err, "fixed");
}
END_TEST

void add_finding_tests(Suite *suite)
{
    TCase *tests = test_case(suite, "findings");
    tcase_add_test(tests, each_rule_is_tripped_at_its_line_and_fixed);
    tcase_add_test(tests, a_missing_return_is_reported_where_the_function_ends);
}

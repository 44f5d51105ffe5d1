/* The rules that every machine shares. */
#include "tests/support/guest.h"
#include "tests/support/rig.h"

static const struct {
    const char *chosen;
    const char *rule;
    const char *line;
    const char *text;
    bool is_fatal;
} faults[] = {
    {"GLOBAL_INDEX", "array-bounds", "table[3 + wrong]", "index 4 is outside an array of 4"},
    {"LOCAL_INDEX", "array-bounds", "local[-wrong]", "index -1 is outside an array of 3"},
    {"FIELD_INDEX", "array-bounds", "doors[2 + wrong]", "index 3"},
    {"LONG_FILL", "array-bounds", "&table[1]", "up to byte 20 of a variable of 16"},
    {"STRUCT_COPY", "array-bounds", "rooms[1 + wrong]", "index 2"},
    {"DIVISION", "division-by-zero", "7 / !wrong", "zero"},
    {"NULL_READ", "null-access", "result = *pointer", "0"},
    {"NULL_WRITE", "null-access", "*pointer = 5", "0"},
    {"WILD_WRITE", "unmapped-access", "*pointer = 5", "12345678"},
    {"WILD_FILL", "unmapped-access", "__builtin_memset", "10000000"},
    {"ROM_WRITE", "rom-write", "*pointer = 5", "0x08"},
    {"NOT_A_NUMBER", "nan-to-integer", "(float)!wrong)", "NaN"},
    {"UNSET", "unset-local", "unset + 1", "before it has a value"},
    {"ASSERTION", "assert", "assert(!wrong)", "!wrong"},
    {"DEEP_STACK", "stack-overflow", "buffer[size];", "needs 200"},
    {"HEAVY", "heavy-frame", "!= 160", "30 frames in a row"},
    {"RECURSION", "stack-overflow", "Of recursion", "the stack needs", true},
    {"BAD_CALL", "bad-call", "result = function()", "no function", true},
    {"NO_RETURN", "unreachable", "__builtin_unreachable", "unreachable", true},
};

static struct rig *run(const char *chosen, bool fixed)
{
    struct rig *rig = rig_start(rig_build("gba", "faults.c", (struct build_job){0}), chosen,
                                (struct console_setup){0});
    rig_set(rig, test_format("fixed = %d", fixed));
    rig_run(rig, 40);
    ck_assert_uint_eq(console_frame(rig->console), 40);
    return rig;
}

START_TEST(a_mistake_is_reported_at_its_line)
{
    const struct rig *rig = run(faults[_i].chosen, false);
    ck_assert_uint_ge(rig->findings->len, 1);
    const struct finding *finding = &g_array_index(rig->findings, struct finding, 0);
    ck_assert_str_eq(finding->rule->name, faults[_i].rule);
    ck_assert_str_eq(finding->place.file, "faults.c");
    ck_assert_uint_eq(finding->place.line, rig_line("faults.c", faults[_i].line));
    assert_contains(finding->text, faults[_i].text);
    for (unsigned i = 1; i < rig->findings->len; i++) {
        ck_assert_ptr_ne(g_array_index(rig->findings, struct finding, i).rule, finding->rule);
    }
    const bool stops = faults[_i].is_fatal || strcmp(faults[_i].rule, "assert") == 0;
    ck_assert_int_eq(console_crashed(rig->console), stops);
    ck_assert_int_eq(rig_value(rig, "survived"), !stops);
}
END_TEST

START_TEST(the_fixed_program_is_clean)
{
    const struct rig *rig = run(faults[_i].chosen, true);
    ck_assert_uint_eq(rig->findings->len, 0);
    ck_assert_int_eq(rig_value(rig, "survived"), 1);
}
END_TEST

START_TEST(a_finding_is_described_with_its_calls_and_advice)
{
    const struct rig *rig = run("GLOBAL_INDEX", false);
    g_autofree char *text =
        guest_describe_finding(&g_array_index(rig->findings, struct finding, 0));
    assert_contains(text,
                    test_format("faults.c:%u: error: frame 1: index 4 is outside an array of 4 "
                                "[array-bounds]\n    in index_wrongly (",
                                rig_line("faults.c", "table[3 + wrong]")));
    assert_contains(text, test_format("in main (faults.c:%u)\n  The console",
                                      rig_line("faults.c", "go_wrong(!fixed)")));
}
END_TEST

/* Through a long ring of small functions, and through one with a large native frame. */
START_TEST(endless_recursion_never_harms_the_harness)
{
    const unsigned functions = _i == 0 ? 14 : 1;
    const unsigned statements = _i == 0 ? 1 : 300;
    GString *source = g_string_new("int a[8], k, *p = a;\nvoid f0(void);\n");
    for (unsigned function = functions; function-- > 0;) {
        g_string_append_printf(source, "void f%u(void) {\n", function);
        for (unsigned statement = 0; statement < statements; statement++) {
            g_string_append(source, "if (p[k] > 1) p[a[k]] += a[k + 1] / (p[k] + 1);\n");
        }
        g_string_append_printf(source, "f%u(); }\n", (function + 1) % functions);
    }
    scratch_write("main.c", g_string_append(source, "int main(void) { f0(); }\n")->str);
    const struct outcome run = goldcart("run --machine snes main.c --opt 0");
    assert_status(run, 1);
    assert_contains(run.err, "deep [stack-overflow]");
}
END_TEST

/* The game reads no input, and its handler only acknowledges the interrupt. */
START_TEST(a_spin_that_ends_is_no_hang_and_a_handler_hides_none)
{
    scratch_write("main.c", "#include <snes.h>\n"
                            "int flag, stuck, marks[4];\n"
                            "static void tick(void) { flag = 1; }\n"
                            "int main(void) {\n"
                            "  snes_init();\n"
                            "  snes_set_nmi_handler(tick);\n"
                            "  for (;;) {\n"
                            "    for (flag = 0; !flag || stuck;) {}\n"
                            "    for (int i = 0; i < 4; i++) marks[i]++;\n"
                            "  }\n"
                            "}\n");
    scratch_write("hang.replay", "wait 2000\nexpect no finding hang\n"
                                 "set stuck = 1\nwait 2000\nexpect finding hang\n");
    assert_status(goldcart("run --machine snes main.c --replay hang.replay"), 0);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("findings");
    TCase *tests = test_case(suite, "findings");
    tcase_add_loop_test(tests, a_mistake_is_reported_at_its_line, 0, G_N_ELEMENTS(faults));
    tcase_add_loop_test(tests, the_fixed_program_is_clean, 0, G_N_ELEMENTS(faults));
    tcase_add_test(tests, a_finding_is_described_with_its_calls_and_advice);
    tcase_add_loop_test(tests, endless_recursion_never_harms_the_harness, 0, 2);
    tcase_add_test(tests, a_spin_that_ends_is_no_hang_and_a_handler_hides_none);
    return suite;
}

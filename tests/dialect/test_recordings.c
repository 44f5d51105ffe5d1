/* The probes' expected output against SDCC itself, and random programs under both compilers. */
#include "tests/support/support.h"

/* ucsim writes the byte that follows a 'w' to its file. SDCC drops the first of two stores in a
 * row, even to a volatile, so each is a call. */
static const char put_for_ucsim[] = "volatile unsigned char __at(0x7FFF) simulator;\n"
                                    "static void tell(unsigned char c) { simulator = c; }\n"
                                    "void put(unsigned char c) { tell('w'); tell(c); }\n";

static const char *run_under_sdcc(const char *source)
{
    scratch_write("ucsim.c", put_for_ucsim);
    assert_status(scratch_run("sdcc -mz80 -c ucsim.c"), 0);
    assert_status(scratch_run("sdcc -mz80 -c %s -o program.rel", source), 0);
    assert_status(scratch_run("sdcc -mz80 program.rel ucsim.rel -o program.ihx"), 0);
    assert_status(scratch_run("sz80 -I if=rom[0x7fff],out=printed -e run -e quit program.ihx"), 0);
    return scratch_read("printed");
}

START_TEST(the_recordings_are_what_sdcc_prints)
{
    scratch_copy("tests/cases/c-semantics", "probes");
    g_autoptr(GDir) folder = g_dir_open(scratch_path("probes"), 0, NULL);
    unsigned count = 0;
    for (const char *name = NULL; (name = g_dir_read_name(folder)) != NULL;) {
        const bool is_from_gcc = g_str_has_prefix(name, "p11") || g_str_has_prefix(name, "p16");
        if (g_str_has_suffix(name, ".c") && !is_from_gcc) {
            const char *stem = test_format("probes/%.*s", (int)strlen(name) - 2, name);
            ck_assert_str_eq(run_under_sdcc(test_format("%s.c", stem)),
                             scratch_read(test_format("%s.expected", stem)));
            count++;
        }
    }
    ck_assert_uint_ge(count, 16);
}
END_TEST

/* ---- Random programs ---- */

#define PICK(random, ...)                                                                          \
    ((const char *const[]){__VA_ARGS__})[g_rand_int_range(                                         \
        random, 0, G_N_ELEMENTS(((const char *const[]){__VA_ARGS__})))]

/* Prints the size of a struct, and the bytes that each field takes. */
static void add_layout(GString *types, GString *body, GRand *random, int number)
{
    g_string_append_printf(types, "struct s%d {", number);
    for (int field = g_rand_int_range(random, 1, 7); field > 0; field--) {
        const char *type = PICK(random, "u8", "i8", "u16", "int", "signed int", "unsigned");
        const int width = g_rand_int_range(random, -3, type[1] == '8' ? 9 : 17);
        g_string_append_printf(types, " %s f%d%s;", type, field,
                               width > 0 ? test_format(" : %d", width) : "");
        g_string_append_printf(body, "v%d.f%d = ones; P(v%d.f%d); dump(&v%d, sizeof v%d);\n",
                               number, field, number, field, number, number);
    }
    g_string_append_printf(types, " } v%d;\n", number);
}

static const char *random_call(GRand *random, int depth)
{
    if (depth == 0 || g_rand_int_range(random, 0, 4) == 0) {
        return PICK(random, "next()", "next()", "t[n & 7]", "(n ^ 1)", "3");
    }
    const char *first = random_call(random, depth - 1);
    const char *second = random_call(random, depth - 1);
    return g_rand_boolean(random)
               ? test_format("%s(%s, %s)", PICK(random, "two", "inlined", "pointer"), first, second)
               : test_format("three(%s, %s, %s)", first, second, random_call(random, depth - 1));
}

START_TEST(random_layouts_and_calls_agree)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(test_seed() * 1000 + (guint32)_i);
    g_autoptr(GString) types = g_string_new(
        "#include \"probes/probe.h\"\n"
        "volatile int ones = -1; u8 n, t[8] = {9, 8, 7, 6, 5, 4, 3, 2};\n"
        "void dump(const void *p, u8 size) { const u8 *b = p; while (size--) P(*b++); }\n"
        "u8 next(void) { return ++n; }\n"
        "u8 two(u8 a, u8 b) { return a * 7 + b; }\n"
        "static inline u8 inlined(u8 a, u8 b) { return a * 5 + b; }\n"
        "u8 three(u8 a, u8 b, u8 c) { return a * 49 + b * 7 + c; }\n"
        "u8 (*pointer)(u8, u8) = two;\n");
    g_autoptr(GString) body = g_string_new("");
    for (int i = 0; i < 12; i++) {
        add_layout(types, body, random, i);
        g_string_append_printf(body, "P(%s);\n", random_call(random, 2));
    }
    scratch_copy("tests/cases/c-semantics", "probes");
    scratch_write("main.c",
                  test_format("%sint main(void) {\n%sreturn 0; }\n", types->str, body->str));
    scratch_write("put.c", "#include <stdio.h>\nvoid put(unsigned char c) { putchar(c); }\n");
    g_auto(GStrv) theirs = g_strsplit(run_under_sdcc("main.c"), "\n", -1);
    g_auto(GStrv) ours = g_strsplit(goldcart("run --machine msx main.c put.c").out, "\n", -1);
    ck_assert_uint_gt(g_strv_length(theirs), 24);
    for (unsigned line = 0; theirs[line] != NULL; line++) {
        ck_assert_msg(g_strcmp0(ours[line], theirs[line]) == 0, "%s, not %s, after %s, in:\n%s",
                      ours[line], theirs[line], theirs[line - (line > 0)], types->str);
    }
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("recordings");
    tcase_add_test(test_case(suite, "recorded"), the_recordings_are_what_sdcc_prints);
    tcase_add_loop_test(test_case(suite, "random"), random_layouts_and_calls_agree, 0,
                        (int)test_effort(10));
    return suite;
}

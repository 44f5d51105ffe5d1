/* The dialects through the real tool. tests/cases holds the probes and says where they are from. */
#include "tests/support/support.h"

static const char *const probes[] = {
    "p01_promote",   "p03_layout",      "p04_enum",           "p06_bitfield_straddle",
    "p08_pointer",   "p10_struct_copy", "p11_struct_value",   "p12_order",
    "p13_undefined", "p14_sdcc_quirks", "p20_argument_order", "p21_lenient",
    "p22_varargs",   "p23_constants",   "p24_keywords",       "p25_rand",
};

static const char *run_probe(const char *name)
{
    scratch_copy("tests/cases/c-semantics", "probes");
    scratch_write("put.c", "#include <stdio.h>\nvoid put(unsigned char c) { putchar(c); }\n");
    const struct outcome run = goldcart("run --machine msx probes/%s.c put.c", name);
    assert_status(run, 0);
    return run.out;
}

START_TEST(a_probe_prints_what_it_does_under_sdcc)
{
    const char *printed = run_probe(probes[_i]);
    ck_assert_str_eq(printed, scratch_read(test_format("probes/%s.expected", probes[_i])));
}
END_TEST

/* SDCC's addition does not round as IEEE 754 says, and docs/sdcc.md says so. */
START_TEST(floats_multiply_and_divide_as_under_sdcc)
{
    const char *printed = run_probe("p15_float_rounding");
    assert_contains(printed, strstr(scratch_read("probes/p15_float_rounding.expected"), "mul="));
}
END_TEST

START_TEST(critical_sections_put_interrupts_back)
{
    scratch_write("main.c", "#include <stdio.h>\n"
                            "unsigned char __msx_interrupts_enabled(void);\n"
                            "void show(void) { putchar('0' + !!__msx_interrupts_enabled()); }\n"
                            "int inner(void) __critical { show(); return 1; }\n"
                            "void main(void) {\n"
                            "    __asm ei __endasm;\n"
                            "    __critical if (inner()) show(); else return;\n"
                            "    show();\n"
                            "    __asm__(\"di\"); inner(); show();\n"
                            "}\n");
    ck_assert_str_eq(goldcart("run --machine msx main.c").out, "00100");
}
END_TEST

START_TEST(assembly_is_refused_only_where_it_is_reached)
{
    scratch_write("main.c", "void unused(void) __naked { __asm ex af,af' __endasm; }\n"
                            "void used(void) {\n"
                            "    __asm\n"
                            "        ld a, #1 ; it's one\n"
                            "    __endasm;\n"
                            "}\n"
                            "void main(void) { used(); }\n");
    const struct outcome run = goldcart("run --machine msx main.c");
    assert_status(run, 2);
    assert_contains(run.err, "main.c:3:");
    assert_contains(run.err, "stub");
    assert_lacks(run.err, "main.c:1:");
}
END_TEST

static const struct {
    const char *machine;
    const char *text;
    const char *place;
    const char *message;
} mistakes[] = {
    {"msx", "\n__asm nop\n", "part.h:2:", "no __endasm"},
    {"msx", "int f(int, int);\nint g(void) {\n return f(g(),\n g()) + missing; }\n",
     "part.h:4:", "missing"},
    {"vircon32", "int[2] a;\n\nint f() { return a[0] +\n missing; }\n", "part.h:4:", "missing"},
    {"vircon32", "\nembedded int[2] a = \"none.bin\";\n", "part.h:2:", "none.bin"},
    {"vircon32", "\nembedded int[2] a = \"main.c\";\n", "part.h:2:", "another size"},
    {"vircon32", "\nint a = '\xC3\xA9';\n", "part.h:2:", "Windows-1252"},
    {"vircon32", "void f() { asm {\n\"wait\"\n\"call R0\" } }\n", "part.h:3:", "call"},
};

START_TEST(a_mistake_is_named_at_its_own_line)
{
    scratch_write("main.c", "#include \"part.h\"\nvoid f();\nvoid main() { f(); }\n");
    scratch_write("part.h", mistakes[_i].text);
    const struct outcome run = goldcart("run --machine %s main.c", mistakes[_i].machine);
    assert_status(run, 2);
    assert_contains(run.err, mistakes[_i].place);
    assert_contains(run.err, mistakes[_i].message);
}
END_TEST

START_TEST(every_rule_of_vircon32_holds)
{
    scratch_copy("tests/cases/vircon32", "probes");
    scratch_write("all.replay", "wait until finished within 100\nexpect checks == 152\n");
    assert_status(goldcart("run probes --replay all.replay"), 0);
}
END_TEST

START_TEST(source_is_windows_1252)
{
    scratch_write("main.c",
                  "int[2] text = \"\xE9\"; // \xA9\r\nvoid main() { text[1] = '\x80'; }\r\n");
    scratch_write("check.replay", "wait 1\nexpect text[0] == 0xE9 && text[1] == 0x80\n");
    assert_status(goldcart("run --machine vircon32 main.c --replay check.replay"), 0);
}
END_TEST

START_TEST(an_embedded_file_is_an_input_of_the_build)
{
    scratch_write("main.c", "embedded int[1] word = \"data\\\\word.bin\";\n"
                            "int copy;\nvoid main() { copy = word[0]; }\n");
    for (int i = 0; i < 2; i++) {
        scratch_write("data/word.bin", test_format("%d111", i));
        scratch_write("check.replay", test_format("wait 1\nexpect copy == 0x3131313%d\n", i));
        assert_status(goldcart("run --machine vircon32 main.c --replay check.replay"), 0);
    }
}
END_TEST

static void write_map(const char *name, const char *encoding, const char *cells)
{
    scratch_write(name, test_format("<map><tileset firstgid='3'/>\n<layer name='Sky'/>\n"
                                    "<layer name='Far Hills'><data encoding='%s'>\r\n%s\r\n</data>"
                                    "</layer></map>",
                                    encoding, cells));
}

START_TEST(a_tile_map_comes_from_the_file_that_the_script_converts)
{
    const char *run = "run --machine vircon32 main.c --replay check.replay";
    scratch_write("main.c",
                  "embedded int[3] map = \"obj/Far Hills.vmap\";\n"
                  "int all;\nvoid main() { all = map[0] + map[1] * 10 + map[2] * 100; }\n");
    assert_contains(goldcart("%s", run).err, "set `build`");
    scratch_write(_i == 0 ? "Make.sh" : "Make.bat",
                  "tiled2vircon old.tmx -o obj/\r\n"
                  "tiled2vircon -o ./obj \"maps\\a b.tmx\" || abort_build\r\n"
                  "tiled2vircon old.tmx -o other/\r\n# tiled2vircon old.tmx -o obj/\r\n");
    write_map("old.tmx", "csv", "9,9,9");
    scratch_write("obj/Far Hills.vmap", "stale, stale");
    for (int last = 4; last < 6; last++) {
        write_map("maps/a b.tmx", "csv", test_format("0,5,\r\n%d", last));
        scratch_write("check.replay", test_format("wait 1\nexpect all == %d20\n", last - 3));
        assert_status(goldcart("%s", run), 0);
    }
    write_map("maps/a b.tmx", "base64", "AAAA");
    assert_contains(goldcart("%s", run).err, "maps/a b.tmx:3: tiled2vircon needs");
}
END_TEST

/* What the console's own compiler takes and clang does not. Each leaves 3 in `out`. */
static const char *const lenient[][2] = {
    {"msx", "struct mode { char level; } saved = {2};\nenum mode { TITLE, PLAY };\nchar out;\n"
            "void main(void) { enum mode now = PLAY; out = saved.level + now; }\n"},
    {"gba", "\xEF\xBB\xBFstatic void one(void); void two(int);\nint out;\n"
            "static one(void) { out += 1; }\ntwo(by) { out += by; }\n"
            "int main(void) { one(); two(2); late(); for (;;); }\nvoid late(void) {}\n"},
};

START_TEST(lenient_c_builds)
{
    scratch_write("main.c", lenient[_i][1]);
    scratch_write("check.replay", "wait 5\nexpect out == 3\n");
    assert_status(goldcart("run --machine %s main.c --replay check.replay", lenient[_i][0]), 0);
}
END_TEST

START_TEST(types_that_really_conflict_are_refused)
{
    scratch_write("main.c", "void one(void);\nint\none(void) { return 1; }\nint main(void) {}\n");
    assert_contains(goldcart("run --machine gba main.c").err, "main.c:3:1: error: conflicting");
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("dialect");
    TCase *sdcc = test_case(suite, "sdcc");
    tcase_add_loop_test(sdcc, a_probe_prints_what_it_does_under_sdcc, 0, G_N_ELEMENTS(probes));
    tcase_add_test(sdcc, floats_multiply_and_divide_as_under_sdcc);
    tcase_add_test(sdcc, critical_sections_put_interrupts_back);
    tcase_add_test(sdcc, assembly_is_refused_only_where_it_is_reached);
    TCase *vircon32 = test_case(suite, "vircon32");
    tcase_add_test(vircon32, every_rule_of_vircon32_holds);
    tcase_add_test(vircon32, source_is_windows_1252);
    tcase_add_test(vircon32, an_embedded_file_is_an_input_of_the_build);
    tcase_add_loop_test(vircon32, a_tile_map_comes_from_the_file_that_the_script_converts, 0, 2);
    TCase *leniency = test_case(suite, "leniency");
    tcase_add_loop_test(leniency, lenient_c_builds, 0, G_N_ELEMENTS(lenient));
    tcase_add_test(leniency, types_that_really_conflict_are_refused);
    tcase_add_loop_test(test_case(suite, "mistakes"), a_mistake_is_named_at_its_own_line, 0,
                        G_N_ELEMENTS(mistakes));
    return suite;
}

/* Real source as it is, what cannot be built, and the cache. */
#include <unistd.h>

#include "core/base/file.h"
#include "tests/support/support.h"

#define MANIFEST "[game]\nmachine = gba\n"

static void expect_value(const char *expression, const char *value)
{
    const struct outcome run = goldcart("run . --print '%s'", expression);
    assert_status(run, 0);
    ck_assert_str_eq(run.out, test_format("%s = %s\n", expression, value));
}

START_TEST(source_from_old_windows_tools_builds_unchanged)
{
    scratch_write("goldcart.ini",
                  MANIFEST "sources = main.c other.c tiles.s\nbinary = level=level.bin\n");
    scratch_write("Gfx/Hero.H", "#define HERO 1 /* h\xe9ros */\r\n");
    scratch_write("Gfx/data.c", "const int data[] = {20};\r\n");
    scratch_write("level.bin", "ABC");
    scratch_write("map.raw", "xyz");
    scratch_write("tiles.s", "@ by grit\n\t.section .rodata\n\t.align 2\n\t.global tiles, table\n"
                             "\t.hidden tiles\ntiles:\n\t.hword 0x0100,300\n\t.byte 4,5,6,7\n"
                             "table:\n\t.word map, shared\nmap:\n\t.incbin \"map.raw\"\n");
    scratch_write("other.c", "int shared;\nint add(a, b) int a; char b; { return a + b; }\n"
                             "long long wide(long long a) { return a >> 32; }\n");
    scratch_write(
        "main.c",
        "#include \"gfx\\hero.h\"\r\n#include \"GFX/Data.c\"\r\n"
        "extern const unsigned short tiles[];\r\nextern const char level[], *const table[];\r\n"
        "extern const unsigned level_size;\r\nint shared;\r\nint results[8];\r\n"
        "inline int twice(int x) { return 2 * x; }\r\n"
        "main() {\r\n"
        "  late(HERO + data[0]);\r\n"
        "  results[1] = add(tiles[1], 4, 99);\r\n"
        "  results[2] = level[2] + level_size;\r\n"
        "  results[3] = table[0][1] + (table[1] == (char *)&shared);\r\n"
        "  results[4] = twice(wide(1, 6));\r\n"
        "}\r\n"
        "void late(int x) { results[0] = x; }");
    expect_value(
        "results[0] == 21 && results[1] == 304 && results[2] == 70 && results[3] == 122 && "
        "results[4] == 12",
        "1");
}
END_TEST

START_TEST(builtins_variable_arguments_and_wide_fields_have_their_meaning)
{
    scratch_write("goldcart.ini", MANIFEST "sources = main.c\nstub = music\n");
    scratch_write(
        "main.c",
        "#include <assert.h>\n#include <stdarg.h>\n"
        "struct big { int items[20]; };\nstruct pair { short a, b, c; };\n"
        "struct __attribute__((packed)) bits { char c; unsigned long long a : 50, b : 30; int i; } "
        "bits;\n"
        "volatile int zero, three = 3;\nint done;\nint music(void);\n"
        "static int sum(int count, ...) {\n"
        "  va_list list, copy; va_start(list, count); va_copy(copy, list);\n"
        "  int total = va_arg(copy, double); total += va_arg(copy, struct big).items[19];\n"
        "  total += va_arg(copy, struct pair).c; return total + va_arg(copy, long long); }\n"
        "static int spoil(struct big big) { return big.items[19]++; }\n"
        "static int third(struct pair pair, long long more) { return pair.c + (more >> 32); }\n"
        "int main(void) {\n"
        "  struct big big = {.items[19] = 10}; struct pair pair = {1, 2, 100}; int result;\n"
        "  int (*variable)(int, ...) = sum, (*silent)(void) = music;\n"
        "  int (*fixed)(struct pair, long long) = third;\n"
        "  assert(sum(4, 1.5, big, pair, 1000LL) == 1111 && variable(4, 2.5, big, pair, 0LL) == "
        "112);\n"
        "  assert(spoil(big) == 10 && big.items[19] == 10 && fixed(pair, 5LL << 32) == 105);\n"
        "  bits.a = 1ULL << 49; bits.b = three; bits.i = -1; assert(bits.a >> 49 == 1 && bits.b == "
        "3);\n"
        "  assert(__builtin_clz(zero) == 32 && __builtin_popcount(three) == 2 && !music() && "
        "!silent());\n"
        "  assert(__builtin_add_overflow(0x7FFFFFFF, three, &result) && __builtin_expect(three, "
        "1));\n"
        "  assert((int)(1e10f * three) == 0x7FFFFFFF && (unsigned)(-1.5f * three) == 0);\n"
        "  for (int i = 0; i < 10000; i++) { char room[three * 100]; room[0] = 1; done = room[0]; "
        "}\n"
        "}\n");
    expect_value("done", "1");
}
END_TEST

START_TEST(errors_name_the_games_own_lines_and_all_missing_symbols)
{
    scratch_write("game/goldcart.ini", MANIFEST "sources = *.c\n");
    scratch_write("game/a.c", "int good;\n");
    scratch_write("game/b.c",
                  "int one(void);\nextern int two;\nint main(void) {\n  return one()\n + two; }\n"
                  "void unused(void) { three(); }\n");
    scratch_write("game/c.c", "\nint bad = ;\n");
    scratch_write("game/d.c", "#include \"absent.h\"\n");
    struct outcome run = goldcart("run game");
    assert_status(run, 2);
    assert_contains(run.err, "game/c.c:2:11: error");
    assert_contains(run.err, "game/d.c:1:10: fatal error");
    assert_lacks(run.err, "a.c");

    scratch_write("game/c.c", "");
    scratch_write("game/d.c", "");
    run = goldcart("run game");
    assert_status(run, 2);
    assert_contains(run.err, "game/b.c:4: error: one is not defined");
    assert_contains(run.err, "game/b.c:5: error: two is not defined");
    assert_lacks(run.err, "three");

    scratch_write("game/c.c", "int two;\nint one(void) {\n  __asm__(\"mul r0, r1\");\n"
                              "  void *to = &&end;\n  goto *to;\nend: return 0; }\n"
                              "void unreached(void) { __asm__(\"bx lr\"); }\n");
    run = goldcart("run game");
    assert_status(run, 2);
    assert_contains(run.err, "game/c.c:3: error: goldcart cannot run the assembly `mul r0, r1`");
    assert_contains(run.err, "a computed goto");
    assert_contains(run.err, "`stub`");
    assert_lacks(run.err, "bx lr");

    scratch_write("game/c.c", "int two;\nchar huge[300000];\nint one(void) { return huge[5]; }\n");
    assert_contains(goldcart("run game").err,
                    "game/c.c:2: error: huge (300000 bytes) does not fit");
    scratch_write("game/d.c", "__attribute__((constructor)) int one(void) { return 2; }\n");
    run = goldcart("run game");
    assert_contains(run.err, "one is defined twice");
    assert_contains(run.err, "game/d.c:1: error: goldcart does not run constructors");
}
END_TEST

static void write_cached_game(void)
{
    g_setenv("GOLDCART_CACHE", "cache", true);
    scratch_write("goldcart.ini", MANIFEST "sources = main.c\ninclude = first second\n");
    scratch_write("first/other.h", "");
    scratch_write("second/value.h", "#define VALUE 1\n");
    scratch_write("named.h", "#define MORE 0\n");
    scratch_write("main.c", "#include <value.h>\n#define NAME \"named.h\"\n#include NAME\n"
                            "int value = VALUE + MORE;\nvoid __goldcart_start(void) {}\n");
}

static GPtrArray *cached_files(void)
{
    GPtrArray *paths = g_ptr_array_new_with_free_func(g_free);
    file_find(scratch_path("cache"), "", paths, NULL);
    return paths;
}

START_TEST(the_cache_sees_every_change)
{
    write_cached_game();
    expect_value("value", "1");
    g_usleep(3 * (gulong)G_USEC_PER_SEC); /* Until file times alone are believed. */
    expect_value("value", "1");
    g_autoptr(GPtrArray) before = cached_files();
    expect_value("value", "1");
    g_autoptr(GPtrArray) after = cached_files();
    ck_assert_uint_eq(after->len, before->len);

    assert_status(scratch_run("cp -p second/value.h old"), 0);
    assert_status(scratch_run("sh -c 'echo \"#define VALUE 2\" > second/value.h'"), 0);
    assert_status(scratch_run("touch -r old second/value.h"), 0);
    expect_value("value", "2");
    scratch_write("first/value.h", "#define VALUE 3\n");
    expect_value("value", "3");
    scratch_write("named.h", "#define MORE 10\n");
    expect_value("value", "13");
    assert_status(scratch_run("sh -c 'cd first && TMPDIR=../second \"$GOLDCART\" run ..'"), 0);
    ck_assert(scratch_exists("first/cache/modules"));
}
END_TEST

START_TEST(the_cache_sees_a_header_that_hides_one_named_by_a_macro)
{
    scratch_write("goldcart.ini", MANIFEST "sources = main.c\ninclude = first second\n");
    scratch_write("first/other.h", "");
    scratch_write("second/value.h", "#define VALUE 1\n");
    scratch_write("main.c", "#define NAME \"value.h\"\n#include NAME\nint value = VALUE;\n"
                            "int main(void) { return value; }\n");
    expect_value("value", "1");
    scratch_write("first/value.h", "#define VALUE 2\n");
    expect_value("value", "2");
    scratch_write("value.h", "#define VALUE 3\n");
    expect_value("value", "3");
}
END_TEST

START_TEST(parallel_killed_and_damaged_builds_leave_the_cache_sound)
{
    write_cached_game();
    const struct outcome runs =
        scratch_run("sh -c 'for t in 0.02 0.05 0.1; do TMPDIR=. timeout -s KILL $t \"$GOLDCART\" "
                    "run . & done; wait; "
                    "for i in 1 2 3; do \"$GOLDCART\" run . --print value & done; wait'");
    ck_assert_str_eq(runs.out, "value = 1\nvalue = 1\nvalue = 1\n");
    g_autoptr(GPtrArray) files = cached_files();
    for (unsigned index = 0; index < files->len; index++) {
        if (g_str_has_suffix(files->pdata[index], ".product")) {
            ck_assert_int_eq(truncate(files->pdata[index], 100), 0);
        }
    }
    expect_value("value", "1");
}
END_TEST

START_TEST(coverage_counts_lines_functions_and_branches)
{
    scratch_write("main.c", "int total;\n"
                            "void never(void) {\n  total = 5;\n}\n"
                            "int main(void) {\n"
                            "  for (int i = 0; i < 3; i++)\n"
                            "    switch (i) {\n"
                            "    case 1: total++; break;\n"
                            "    case 7: total--;\n"
                            "    }\n"
                            "  return 0;\n}\n");
    assert_status(goldcart("run --machine gba main.c --coverage lines.info"), 0);
    const char *lines = scratch_read("lines.info");
    assert_contains(lines, "FN:2,never\nFNDA:0,never\nFN:5,main\nFNDA:1,main\nFNF:2\nFNH:1\n");
    assert_contains(lines, "DA:2,0\nDA:3,0\n");
    assert_contains(lines, "DA:5,1\n");
    assert_contains(lines, "DA:6,4\nDA:7,3\nDA:8,1\nDA:9,0\n");
    assert_contains(lines, "BRDA:7,2,0,2\nBRDA:7,2,1,1\nBRDA:7,2,2,0\nBRF:5\nBRH:4\n");
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("build");
    TCase *tests = test_case(suite, "build");
    tcase_add_test(tests, source_from_old_windows_tools_builds_unchanged);
    tcase_add_test(tests, builtins_variable_arguments_and_wide_fields_have_their_meaning);
    tcase_add_test(tests, errors_name_the_games_own_lines_and_all_missing_symbols);
    tcase_add_test(tests, the_cache_sees_every_change);
    tcase_add_test(tests, the_cache_sees_a_header_that_hides_one_named_by_a_macro);
    tcase_add_test(tests, parallel_killed_and_damaged_builds_leave_the_cache_sound);
    tcase_add_test(tests, coverage_counts_lines_functions_and_branches);
    return suite;
}

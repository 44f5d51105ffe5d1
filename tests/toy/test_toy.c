/* A machine that core/ has never heard of runs a game, in a goldcart that is installed with it. */
#include "core/golden/png.h"
#include "tests/support/support.h"

static struct outcome toy(const char *words)
{
    return scratch_run("./%s/goldcart %s", g_getenv("TOY_PROGRAMS"), words);
}

static void install(void)
{
    const char *sdks = g_getenv("TOY_SDKS");
    scratch_copy("hw/libc", test_format("%s/libc", sdks));
    scratch_copy("tests/toy/sdk", test_format("%s/toy/sdk", sdks));
    assert_status(scratch_run("install -Dt '%s' '%s/goldcart' '%s/goldcart-compile'",
                              g_getenv("TOY_PROGRAMS"), g_getenv("TOY_BUILD"),
                              g_getenv("TOY_BUILD")),
                  0);
    scratch_copy("tests/toy/programs/pen.c", "game/pen.c");
}

START_TEST(it_passes_a_replay_and_names_a_bug)
{
    install();
    assert_status(toy("init game --machine toy"), 0);
    scratch_write("game/replays/first.replay", "wait 100\n"
                                               "hold RIGHT 5\n"
                                               "hold DOWN 1\n"
                                               "expect log \"started after 100 frames\"\n"
                                               "expect x == 15 && y == 21\n"
                                               "expect frame line\n");
    assert_status(toy("test --update game"), 0);
    assert_contains(toy("test --shake game").out, "1 passed");
    g_autofree struct image *frame =
        png_file_load(scratch_path("game/golden/first/line.png"), NULL);
    ck_assert_uint_eq(frame->width, 64);
    for (unsigned i = 0; i < 64 * 48; i++) {
        const uint32_t on_row_20 = i / 64 == 20 && i % 64 >= 11 && i % 64 <= 15 ? 0xC8C8C8 : 0;
        ck_assert_uint_eq(frame->pixels[i], i == 21 * 64 + 15 ? 0x646464 : on_row_20);
    }

    const struct outcome found = toy("fuzz game --runs 200 --out found.replay");
    assert_status(found, 1);
    assert_contains(found.out, "pen.c:24: error: ");
    assert_contains(found.out, "[array-bounds]");
}
END_TEST

START_TEST(the_manual_shows_its_real_code)
{
    scratch_copy("docs/machines.md", "page");
    scratch_copy("tests/toy/machine.c", "machine");
    scratch_copy("tests/toy/sdk/src/toy.c", "sdk");
    const char *code = test_format("%s%s", scratch_read("machine"), scratch_read("sdk"));
    g_auto(GStrv) parts = g_strsplit(scratch_read("page"), "```c\n", 0);
    ck_assert_uint_gt(g_strv_length(parts), 5);
    for (char **part = parts + 1; *part != NULL; part++) {
        *strstr(*part, "```") = '\0';
        assert_contains(code, *part);
    }
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("toy");
    TCase *tests = test_case(suite, "toy");
    tcase_add_test(tests, it_passes_a_replay_and_names_a_bug);
    tcase_add_test(tests, the_manual_shows_its_real_code);
    return suite;
}

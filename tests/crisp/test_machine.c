/* The crisp machine through the command line. */
#include "core/golden/png.h"
#include "tests/support/support.h"

static void write_game(const char *section, const char *source, const char *replay)
{
    scratch_write("goldcart.ini",
                  test_format("[game]\nmachine = crisp\nsources = *.c\n[crisp]\n%s\n", section));
    scratch_write("game.c", source);
    scratch_write("replays/a.replay", replay);
}

START_TEST(the_probe_matches_both_original_engines)
{
    scratch_copy("tests/crisp/probe", "probe");
    const struct outcome run = goldcart("test probe");
    assert_status(run, 0);
    assert_contains(run.out, "2 passed");
}

/* Each mistake is made in a frame of its own, on the line that its number gives. */
static const char mistakes[] =
    "#include \"cglp.h\"\n"
    "static char art[2][6][7] = {{\"l\"}, {\"r\"}};\n"
    "float zero; bool hit;\n"
    "static void update(void) {\n"
    "    color = RED; hasCollision = true;\n"
    "    switch (ticks) {\n"
    "    case 7: hasCollision = WRONG; TIMES(256, i) rect(0, 0, 9, 9); hasCollision = true;\n"
    "        color = BLUE; rect(50, 50, 9, 9); hit = box(55, 55, 2, 2).isColliding.rect[BLUE];\n"
    "        break;\n"
    "    case 10: box(WRONG ? zero / zero : 0, 5, 3, 3); break;\n"
    "    case 11: color = COLOR_COUNT - !WRONG; line(0, 0, 9, 9); break;\n"
    "    case 12: character(WRONG ? \"c\" : \"b\", 9, 9); break;\n"
    "    case 13: arc(50, 50, WRONG ? -1 : 0, 0, 3); break;\n"
    "    case 14: text(WRONG ? NULL : \"\", 9, 9); break;\n"
    "    case 15: play(CLICK + WRONG); break;\n"
    "    case 16: TIMES(1 + WRONG, c) TIMES(94, i) { color = c; text((char[]){'!' + i, 0}, 9, 9); "
    "}\n"
    "    }\n"
    "    if (ticks == 20) printf(\"hit %d\\n\", hit);\n"
    "}\n"
    "void addGameWrong(void) { addGame(\"\", \"\", art, 2, (Options){100, 100}, update); }\n";

START_TEST(each_mistake_is_found_at_its_line)
{
    static const char *const findings[] = {
        "8: warning: .*256 hitboxes \\[hitbox-limit\\]",
        "10: error: .*x is NaN \\[nan-to-integer\\]",
        "11: error: .*`color` is 15 \\[bad-color\\]",
        "12: warning: .*'c'.* \\[bad-character\\]",
        "13: warning: .* \\[negative-radius\\]",
        "14: error: .* \\[null-access\\]",
        "15: error: .* \\[array-bounds\\]",
        "16: warning: .* \\[glyph-limit\\]",
    };
    scratch_write("game.c", mistakes);
    const struct outcome run = goldcart("run --machine crisp -DWRONG=1 --frames 30 game.c");
    assert_status(run, 1);
    ck_assert_str_eq(run.out, "hit 0\n");
    for (size_t i = 0; i < G_N_ELEMENTS(findings); i++) {
        ck_assert_msg(g_regex_match_simple(test_format("game.c:%s", findings[i]), run.err, 0, 0),
                      "no %s in:\n%.3000s", findings[i], run.err);
    }
}

START_TEST(the_fixed_program_is_clean)
{
    scratch_write("game.c", mistakes);
    const struct outcome run = goldcart("run --machine crisp -DWRONG=0 --frames 30 game.c");
    assert_status(run, 0);
    ck_assert_str_eq(run.out, "hit 1\n");
    ck_assert_str_eq(run.err, "");
}

static const char two_games[] =
    "#include \"cglp.h\"\n"
    "int updates;\n"
    "static void addGamePiece(void) { updates++; }\n"
    "static void update(void) {\n"
    "    addGamePiece(); rect(0, 0, 1, 1); text(\"AAA\", 9, 9);\n"
    "    if (input.a.isJustPressed) consoleLog(\"%d,%d\", (int)input.pos.x, (int)input.pos.y);\n"
    "}\n"
    "#if 0\nvoid addMenu() { addGame(); }\n#endif\n"
    "/* void addGames(void) { addGame */\n"
    "void addGameOne() { addGame(\"ONE }\", \"\", 0, 0, (Options){60, 40}, true, update); }\n"
    "void second(void) { addGame(\"\", \"\", 0, 0, (Options){80, 50}, true, update); }\n";

START_TEST(games_are_found_and_listed_in_the_menu)
{
    write_game("", two_games,
               "wait 1\nexpect isInMenu && gameCount == 3 && updates == 0\n"
               "press B\npress A\nexpect currentGameIndex == 2 && updates > 0\n"
               "point 12 34\npress CLICK\nexpect log \"12,34\"\n"
               "reset\nwait 1\nexpect isInMenu && gameCount == 3\n");
    assert_status(goldcart("test ."), 0);
}

START_TEST(a_single_named_game_starts_without_the_menu)
{
    write_game("games = second", two_games,
               "option hitboxes = 3\nwait 3\nexpect updates == 3\nexpect finding hitbox-limit\n");
    assert_status(goldcart("test ."), 0);
    const struct outcome run = goldcart("run . --frames 9 --stats");
    assert_contains(run.out, "hitboxes: 4 (peak 4)");
    assert_contains(run.out, "glyph cache hits: 7 (peak 7)");
    assert_contains(run.out, "glyph cache misses: 0 (peak 4)");
}

START_TEST(a_bad_section_is_refused)
{
    static const char *const cases[][2] = {
        {"hitboxes = 2049", "from 1 to 2048"},
        {"hitboxes = many", "from 1 to 2048"},
        {"games = one();", "names of functions"},
        {"games = one", "game.c defines addGames()"},
    };
    write_game(cases[_i][0], "void addGames(void) {}\n", "wait 1\n");
    const struct outcome run = goldcart("run .");
    assert_status(run, 2);
    assert_contains(run.err, cases[_i][1]);
}

START_TEST(a_projects_own_engine_runs_on_the_port)
{
    write_game("",
               "#include \"machineDependent.h\"\n"
               "unsigned char sprite[6][6][3] = {[1][2] = {1, 2, 3}};\n"
               "int frames, held;\n"
               "void initGame(void) { md_initView(16, 8); md_consoleLog(\"ready\"); }\n"
               "void setButtonState(_Bool l, _Bool r, _Bool u, _Bool d, _Bool b, _Bool a) {\n"
               "    held = l + 2 * r + 4 * u + 8 * d + 16 * b + 32 * a;\n"
               "}\n"
               "void updateFrame(void) {\n"
               "    md_clearView(9, 9, 9);\n"
               "    md_drawRect(3.9f, 1, 1.1f, 1, 255, 0, 0);\n"
               "    md_drawCharacter(sprite, 8, 2, 0);\n"
               "    if (++frames == 2) md_playTone(500, 9, md_getAudioTime());\n"
               "    if (frames == 4) md_stopTone();\n"
               "}\n",
               "sound tone\nhold RIGHT+B 6\nend\nexpect held == 18 && frames == 6\n");
    assert_status(goldcart("test --update ."), 0);
    assert_contains(scratch_read("golden/a/tone.sound"), "off\n2 tones 500\n4 tones off\n");

    const struct outcome run = goldcart("run . --frames 6 --png last.png --wav all.wav");
    ck_assert_str_eq(run.out, "ready\n");
    g_autofree struct image *image = png_file_load(scratch_path("last.png"), NULL);
    ck_assert_uint_eq(image->width * image->height, 16 * 8);
    for (uint32_t i = 0; i < 16 * 8; i++) {
        const bool in_rect = i == 16 + 3 || i == 16 + 4;
        ck_assert_uint_eq(image->pixels[i], in_rect ? 0xFF0000 : i == 58 ? 0x010203 : 0x090909);
    }

    enum {
        HEADER = 22,
        FRAME = 2 * 735
    };
    g_autofree int16_t *wav = NULL;
    size_t size = 0;
    ck_assert(g_file_get_contents(scratch_path("all.wav"), (char **)&wav, &size, NULL));
    ck_assert_uint_eq(size / sizeof *wav, HEADER + 6 * FRAME);
    for (unsigned frame = 0; frame < 6; frame++) {
        ck_assert_int_eq(wav[HEADER + frame * FRAME + FRAME / 2] != 0, frame == 1 || frame == 2);
    }
}

START_TEST(wild_pointers_and_a_huge_view_are_reported)
{
    scratch_write("game.c", "#include \"cglp.h\"\n"
                            "static void update(void) {\n"
                            "    text((char *)0x70000000, 0, 0);\n"
                            "    *(char *)\"constant\" = *(volatile char *)8;\n"
                            "    character(\"a\", 0, 0);\n"
                            "}\n"
                            "void addGames(void) {\n"
                            "    addGame(\"\", \"\", NULL, 1, (Options){9000, 9000}, 0, update);\n"
                            "}\n");
    const struct outcome run = goldcart("run --machine crisp --frames 2 --png a.png game.c");
    assert_status(run, 1);
    assert_contains(run.err, "a view of 9000x9000");
    assert_contains(run.err, "read of 0x70000000 [unmapped-access]");
    assert_contains(run.err, "[rom-write]");
    assert_contains(run.err, "read of 0x00000008 [null-access]");
    assert_contains(run.err, "game.c:5: error");
}

Suite *test_suite(void)
{
    Suite *suite = suite_create("crisp machine");
    TCase *engine = test_case(suite, "engine");
    tcase_add_test(engine, the_probe_matches_both_original_engines);
    tcase_add_test(engine, games_are_found_and_listed_in_the_menu);
    tcase_add_test(engine, a_single_named_game_starts_without_the_menu);
    tcase_add_loop_test(engine, a_bad_section_is_refused, 0, 4);
    tcase_add_test(engine, a_projects_own_engine_runs_on_the_port);
    TCase *findings = test_case(suite, "findings");
    tcase_add_test(findings, each_mistake_is_found_at_its_line);
    tcase_add_test(findings, the_fixed_program_is_clean);
    tcase_add_test(findings, wild_pointers_and_a_huge_view_are_reported);
    return suite;
}

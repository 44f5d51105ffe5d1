/* From a project's folder to passing goldens, for each machine. */
#include "tests/front/front.h"

static void assert_set_up(const char *manifest)
{
    const struct outcome run = goldcart("init game");
    assert_status(run, 0);
    ck_assert_str_eq(scratch_read("game/goldcart.ini"), manifest);
    assert_contains(run.out, "goldcart test --update game\n");
    assert_status(goldcart("test --update game"), 0);
    assert_status(goldcart("test game"), 0);
    ck_assert(scratch_exists("game/golden/first/title.png"));
}

START_TEST(a_gba_project)
{
    scratch_write("game/Makefile", "CFLAGS += -O2 -DLIVES=3\nifdef DEBUG\nCFLAGS += "
                                   "-DNOISY\nendif\nSOURCES = $(wildcard source/*.c)\n");
    scratch_write(
        "game/source/main.c",
        "#include \"Video.H\"\n#include \"art\\table.c\"\n#include <stdio.h>\n"
        "extern const char _binary_map_bin_start[], logo[];\n/* 0x2100 0x4200 */\n"
        "int main(void) { DISPLAY = table[0] + LIVES + _binary_map_bin_start[0] + logo[0]; }\n");
    scratch_write("game/source/main.s", "main: bx lr\n");
    scratch_write("game/source/crt0.s", "_start:\n  b main\n");
    scratch_write("game/source/my logo.s", "@ data\n  .global logo\nlogo:\n  .byte 0\n");
    scratch_write("game/source/main - Copy.c", "int main(void) { return 1; }\n");
    scratch_write("game/source/art/table.c", "const int table[] = {0};\n");
    scratch_write("game/include/video.h", "#define DISPLAY (*(volatile short *)0x4000000)\n");
    scratch_write("game/data/map.bin", "\x01");
    scratch_write("game/tools/pack.c",
                  "int main(int argc, char **argv) { fopen(argv[1], \"r\"); }\n");
    scratch_write("game/source/glue.c", "#include <reent.h>\n");
    scratch_write("game/tools/lz.c", "nonsense\n");
    assert_set_up(
        "[game]\nmachine = gba\nsources = source/main.c \"source/my logo.s\"\ninclude = include\n"
        "define  = LIVES=3\nbinary  = _binary_map_bin_start=data/map.bin\n");

    pilot_replay("first", "wait 1\n");
    scratch_replace("game/goldcart.ini", "LIVES=3", "LIVES=3 ; mine");
    const char *before = scratch_digest("game");
    assert_contains(goldcart("init game").out, "Kept game/goldcart.ini");
    ck_assert_str_eq(scratch_digest("game"), before);
}
END_TEST

START_TEST(an_msxgl_project)
{
    scratch_write("default_config.js", "Machine = \"1\";\nLibModules = [ \"system\", \"vdp\" "
                                       "];\nOutDir = `${process.cwd()}/out`;\n");
    scratch_write(
        "game/project_config.js",
        "// ProjName = \"old\";\r\nProjName = 'quest';\r\nconst parts = [ \"src/Hero\", ];\r\n"
        "ProjModules = [ ProjName, ...parts ]; /* Target = \"DOS1\"; */\r\n"
        "require('fs').writeFileSync('ran', '');\r\n"
        "LibModules = [ ...LibModules, \"fsm\" ]\r\nAddSources = [ \"player.asm\" ];\r\n"
        "Target = \"ROM_KONAMI_SCC\"; ROMSize = 0x100;\r\nMachine = \"2\" + \"P\";\r\nCompileOpt = "
        "\"--opt -DEASY\";\r\n"
        "RawFiles = [\r\n  { segment: 9, file: `${ProjName}.bin` },\r\n];\r\n");
    scratch_write("game/quest.js", "ROMMainSegments = 2;\n");
    scratch_write("game/quest.c", "#include \"msxgl.h\"\nvoid hero(void); void fsm(void);\nvoid "
                                  "main(void) { hero(); fsm(); }\n");
    scratch_write("game/src/hero.c", "void hero(void) {}\n");
    scratch_write("game/quest_s4_b2.c", "const char level[] = {1};\n");
    scratch_write("game/quest.bin", "x");
    scratch_write("game/stray.c", "void main(void) {}\n");
    scratch_write("game/MSXgl/engine/src/msxgl.h", "#error \"ours takes its place\"\n");
    scratch_write("game/MSXgl/engine/src/fsm.c", "void fsm(void) {}\n");
    scratch_write("game/MSXgl/engine/content/font.h", "");
    assert_set_up(
        "[game]\nmachine = msx\nsources = quest.c src/hero.c quest_s4_b2.c MSXgl/engine/src/fsm.c\n"
        "include = MSXgl/engine/src MSXgl/engine/content\ndefine  = MSX_VERSION=MSX_2P EASY\n\n"
        "[msx]\nmapper = konami-scc\nrom-size = 0x100\nmain-segments = 2\nraw = "
        "segment:9=quest.bin\n");
    ck_assert(!scratch_exists("ran") && !scratch_exists("game/ran"));
}
END_TEST

START_TEST(a_makefile_bounds_the_sources)
{
    scratch_write("game/old.c", "int lives;\n");
    scratch_write("game/new/Makefile", "SOURCES = $(wildcard *.c)\n");
    scratch_write("game/new/main.c", "#include <tonc.h>\nint lives;\nint main(void) {}\n");
    const struct outcome run = goldcart("init game");
    assert_status(run, 2);
    assert_contains(run.out, "sources = new/main.c\n");
    assert_contains(run.out, "Left out old.c");
    assert_contains(run.out, "uses libtonc");
}
END_TEST

START_TEST(a_snes_project)
{
    scratch_write("game/main.c",
                  "#include <snes.h>\nvoid show(void);\nint main(void) { show(); }\n");
    scratch_write("game/show.c", "#include <snes.h>\nvoid show(void) { REG_INIDISP = 0x80; }\n");
    scratch_write("game/more.c", "int more;\n");
    assert_set_up("[game]\nmachine = snes\nsources = *.c\n");
}
END_TEST

START_TEST(a_crisp_project)
{
    scratch_write("game/src/lib/cglp.h", "#error \"ours takes its place\"\n");
    scratch_write("game/src/lib/cglp.c", "#include \"cglp.h\"\nvoid addGame(void) {}\n");
    scratch_write("game/src/port/port.c", "void md_drawRect(void) {}\n");
    scratch_write("game/src/games/dot.c",
                  "#include \"cglp.h\"\nstatic void update(void) { box(50, 50, 4, 4); }\n"
                  "void addGameDot(void) { Options o = {100, 100}; addGame(\"DOT\", \"\", NULL, 0, "
                  "o, false, update); }\n");
    assert_set_up("[game]\nmachine = crisp\nsources = src/games/dot.c\n");
}
END_TEST

START_TEST(a_vircon32_project)
{
    scratch_write(
        "game/Game.xml",
        "<rom-definition version=\"1.0\"><rom type=\"cartridge\" title=\"A\" version=\"1.0\"/>"
        "<binary "
        "path=\"obj/Start.vbin\"/><textures></textures><sounds></sounds></rom-definition>\n");
    scratch_write("game/Another.c", "void main(void) {}\n");
    scratch_write("game/start.c",
                  "#include \"video.h\"\n#include \"time.h\"\n"
                  "void main(void) { while (true) { clear_screen(color_blue); end_frame(); } }\n");
    assert_set_up("[game]\nmachine = vircon32\nsources = start.c\n");
}
END_TEST

START_TEST(what_is_missing_is_said)
{
    assert_refused(goldcart("init absent"), "is not a folder");
    scratch_write("game/notes.txt", "");
    assert_refused(goldcart("init game"), "there is no .c file");
    scratch_write("game/main.c", "void play_song(void);\nint main(void) { play_song(); }\n");
    assert_refused(goldcart("init game"), "add --machine");
    assert_refused(goldcart("init game --machine gbs"), "did you mean 'gba'?");
    scratch_write("game/Makefile", "include ${PVSNESLIB_HOME}/devkitsnes/snes_rules\n");
    assert_refused(goldcart("init game --machine snes"), "PVSnesLib");
    scratch_write("game/project_config.js", "ProjName = \"main\"; Target = \"DOS2\";");
    assert_refused(goldcart("init game"), "Target is DOS2");
    ck_assert(!scratch_exists("game/goldcart.ini"));
    assert_refused(goldcart("init game --machine gba"),
                   "game/main.c:2: error: play_song is not defined");

    scratch_write("game/main.c", "int list[2], at = 2;\nint main(void) { list[at] = 1; }\n");
    assert_contains(goldcart("init game").out, "\nallow = array-bounds@main.c:2\n");
}
END_TEST

#define SDCC_MAIN "void main(void) __nonbanked { for (;;) { __asm\nei\nhalt\n__endasm; } }\n"
#define CRISP_GAME "#include \"cglp.h\"\nvoid addGameDot(void) {}\n"

/* Pairs of a file and its text, and the manifest that they give. */
static const struct {
    const char *files[10];
    const char *manifest;
} misleading[] = {
    {{"main.c", SDCC_MAIN}, "machine = msx\nsources = main.c\n"},
    {{"main.c", "void main(void) { for (;;); }\n", "build.sh", "zcc +msx main.c\n", "tools/flags.h",
      "#define FLAG 0x04000000\n"},
     "machine = msx\nsources = main.c\n"},
    {{"project_config.js", "Machine = \"2\";\n", "demo.js", "", "demo.c", SDCC_MAIN},
     "machine = msx\nsources = demo.c\n"},
    {{"Makefile", "include gba_rules\n", "game.c", "int main() { for (;;); }\n", "check/Makefile",
      "all:\n\tgcc -o sums sums.c\n", "check/sums.c", "int main() { return 0; }\n"},
     "machine = gba\nsources = game.c\n"},
    {{"Makefile", "include gba_rules\n", "game.c", "int main() { for (;;); }\n", "tests/main.c",
      "int main() { return 0; }\n"},
     "machine = gba\nsources = game.c\n"},
    {{"sketch/gameDot.c", CRISP_GAME, "src/gameDot.c", CRISP_GAME},
     "machine = crisp\nsources = src/gameDot.c\n"},
};

START_TEST(other_programs_and_copies_do_not_mislead)
{
    for (const char *const *file = misleading[_i].files; *file != NULL; file += 2) {
        scratch_write(test_format("game/%s", file[0]), file[1]);
    }
    goldcart("init game");
    assert_contains(scratch_read("game/goldcart.ini"), misleading[_i].manifest);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("init");
    TCase *tests = test_case(suite, "init");
    tcase_add_test(tests, a_gba_project);
    tcase_add_test(tests, an_msxgl_project);
    tcase_add_test(tests, a_makefile_bounds_the_sources);
    tcase_add_test(tests, a_snes_project);
    tcase_add_test(tests, a_crisp_project);
    tcase_add_test(tests, a_vircon32_project);
    tcase_add_test(tests, what_is_missing_is_said);
    tcase_add_loop_test(tests, other_programs_and_copies_do_not_mislead, 0,
                        G_N_ELEMENTS(misleading));
    return suite;
}

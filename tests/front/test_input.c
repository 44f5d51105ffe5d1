/* Manifests, replays and command lines as people really write them, rightly and wrongly. */
#include "core/project/manifest.h"
#include "tests/front/front.h"

START_TEST(files_as_people_save_them_work)
{
    scratch_copy("tests/front/pilot/pilot.c", "my game #1/my code/the pilot.c");
    scratch_write("my game #1/goldcart.ini",
                  "\xEF\xBB\xBF; mine\r\n[ Game ]\r\n\tMACHINE\t=\tGBA ; handheld\r\n"
                  "\tSources = \"my code\\the pilot.c\"\r\n\tReplays = my tests");
    scratch_write(
        "my game #1/my tests/A b.REPLAY",
        "\xEF\xBB\xBF# mine\r\n\tWAIT\t1 # one\r\nHold right + Down UNTIL x==12 Within 0x10\r"
        "Expect Frame \"two words\"\r\nEXPECT\xC2\xA0y == 22");
    assert_status(goldcart("test --update 'my game #1'"), 0);
    assert_status(goldcart("test 'my game #1/my tests/A b.REPLAY'"), 0);
    ck_assert_uint_eq(image_pixel(scratch_picture("my game #1/golden/A b/two words.png"), 12, 22),
                      0xFFFFFF);
}
END_TEST

static const char *joined(const GPtrArray *list)
{
    g_autofree char *text = g_strjoinv("|", (char **)list->pdata);
    return test_format("%s", text);
}

START_TEST(a_manifest_gives_its_lists)
{
    assert_status(
        scratch_shell("mkdir -p src content && touch maze.c 'a b.c' src/{x,y,skip}.c font.bin"), 0);
    scratch_write("goldcart.ini",
                  "[game]\n"
                  "machine = msx                  ; gba, msx, snes, crisp or vircon32\n"
                  "sources = maze.c src/*.c !src/skip.c\n"
                  "          \"a b.c\", ./maze.c\n"
                  "include = content\n"
                  "define  = DEBUG LEVELS=8\n"
                  "          GOLDEN=1 NAME=\"a b\"\n"
                  "stub    = AKG_Play AKG_Update\n"
                  "binary  = font=font.bin\n"
                  "allow   = array-bounds src/x.c:3 null-access\n"
                  "\n[msx]\nmapper = konami-scc\n");
    g_autoptr(manifest_auto) manifest = manifest_load(scratch_path("."), false, NULL);
    ck_assert_ptr_nonnull(manifest);
    ck_assert_str_eq(joined(manifest->sources), "maze.c|src/x.c|src/y.c|a b.c");
    ck_assert_str_eq(joined(manifest->includes), "content");
    ck_assert_str_eq(joined(manifest->defines), "DEBUG|LEVELS=8|GOLDEN=1|NAME=\"a b\"");
    ck_assert_str_eq(joined(manifest->stubs), "AKG_Play|AKG_Update");
    ck_assert_str_eq(joined(manifest->binaries), "font=font.bin");
    ck_assert_str_eq(joined(manifest->options), "mapper=konami-scc");
    const struct machine_rule bounds = {"array-bounds"};
    ck_assert(manifest_allows(manifest, &(struct finding){&bounds, .place = {"f", "src/x.c", 3}}));
    ck_assert(!manifest_allows(manifest, &(struct finding){&bounds, .place = {"f", "src/x.c", 4}}));
    ck_assert(manifest_allows(manifest, &(struct finding){&machine_rule_null_access}));
}
END_TEST

START_TEST(wrong_manifests_are_refused)
{
    static const char *const cases[][2] = {
        {"", "goldcart.ini:1: [game] needs a line such as `machine"},
        {"machine = gba\n", "goldcart.ini:1: put a line [game]"},
        {"[game]\nmachine = gba\n", "needs a line such as `sources"},
        {"[gmae]\nmachine = gba\n", "goldcart.ini:1: unknown section 'gmae'; did you mean 'game'?"},
        {"[game]\nmachine = gab\nsources = *.c\n",
         "goldcart.ini:2: unknown machine 'gab'; did you mean 'gba'?"},
        {"[game]\nmachine = gba\nsource = *.c\n",
         "goldcart.ini:3: unknown key 'source'; did you mean 'sources'?"},
        {"[game]\nmachine = gba\nsources = pilto.c\n",
         "goldcart.ini:3: no file matches 'pilto.c'; did you mean 'pilot.c'?"},
        {"[game]\nmachine = gba\nsources = *.c\nsources = *.c\n",
         "goldcart.ini:4: duplicate key 'sources'"},
        {"[game]\nmachine = gba\nsources\n", "goldcart.ini:3: expected `key = value`"},
        {"[game]\nmachine = gba\nsources = \"pilot.c\n", "goldcart.ini:3: a quote is not closed"},
        {"[game]\nmachine = gba\nsources = *.c\nallow = array-bound\n",
         "did you mean 'array-bounds'?"},
        {"[game]\nmachine = gba\nsources = *.c\ndefine = A = 1\n", "goldcart.ini:4: a define is"},
        {"[game]\nmachine = gba\nsources = *.c\n[msx]\nhz = 50\n",
         "goldcart.ini:4: [msx] does not apply"},
        {"[game]\nmachine = msx\nsources = *.c\n[msx]\nmaper = plain\n",
         "goldcart.ini:5: unknown msx key 'maper'; did you mean 'mapper'?"},
        {"[game]\nmachine = msx\nsources = *.c\n[msx]\nhz = 55\n",
         "goldcart.ini:5: hz cannot be '55'"},
    };
    pilot_copy();
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        scratch_write("game/goldcart.ini", cases[i][0]);
        assert_refused(goldcart("%s game", i % 3 == 0   ? "run"
                                           : i % 3 == 1 ? "test"
                                                        : "accept"),
                       cases[i][1]);
    }
    scratch_write_bytes("game/goldcart.ini", "\xFF\xFE[\0g\0", 6);
    assert_refused(goldcart("test game"), "save the file as UTF-8");
}
END_TEST

static const char *repeated(const char *text, unsigned count)
{
    g_autoptr(GString) whole = g_string_new(NULL);
    while (count-- > 0) {
        g_string_append(whole, text);
    }
    return test_format("%s", whole->str);
}

START_TEST(wrong_replays_are_refused_and_change_no_file)
{
    const char *const cases[][2] = {
        {"wait 1\nwiat 1\n", ":2: unknown statement 'wiat'; did you mean 'wait'?"},
        {"press STRAT\n", ":1: unknown button 'STRAT'; did you mean 'START'?"},
        {"hold A+ 3\n", ":1: unknown button '3'"},
        {"hold A\n", ":1: the number of frames"},
        {"press A B\n", ":1: unexpected 'B'"},
        {"expect preses == 1\n", ":1: unknown variable 'preses'; did you mean 'presses'?"},
        {"wait -1\n", ":1: the number of frames"},
        {"wait 99999999999999999999\n", "limit of 100000000"},
        {"repeat 100000\nrepeat 100000\nwait 1\nend\nend\n", ":3: the replay runs past the limit"},
        {repeated("repeat 1\n", 33), ":33: blocks nest deeper than the limit of 32"},
        {repeated("#", 9000), ":1: the line is longer than the limit"},
        {"wait 1\nexpect frame a\nexpect frame A\n",
         ":3: duplicate golden name 'A', first given at game/replays/only.replay:2"},
        {"film a\nwait 1\nend\nexpect frame a\n", ":4: duplicate golden name"},
        {"wait 1\nexpect frame ../../a\n", ":2: the golden name '../../a' could leave its folder"},
        {"wait 1\nexpect frame /tmp/a\n", "could leave its folder"},
        {"repeat 2\nwait 1\nexpect frame a\nend\n", ":3: every pass"},
        {"expect frame a\n", ":1: no frame has finished yet"},
        {"film a\nend\n", ":2: no frame passes"},
        {"\nrepeat 2\nwait 1\n", ":2: this block has no `end`"},
        {"end\n", ":1: `end` has no"},
        {"include only.replay\n", ":1: include cycle"},
        {"include absent.inc\n", ":1: game/replays/absent.inc: cannot read it"},
        {"wait 1\nseed 3\n", ":2: `seed` must come before the first frame"},
        {"seed 1\nseed 2\n", ":2: duplicate `seed`"},
        {"point 1 2\n", ":1: the gba has no pointer"},
        {"option hz = 50\n", ":1: unknown gba key 'hz'"},
        {"expect finding nul-access\n", "did you mean 'null-access'?"},
        {"expect log hello\n", "straight quotes"},
        {"set 3 = x\n", ":1: only a variable"},
    };
    pilot_copy();
    pilot_replay("good", "wait 1\nexpect frame new\n");
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        pilot_replay("only", cases[i][0]);
        const struct outcome run = goldcart("test --update game");
        assert_refused(run, cases[i][1]);
        ck_assert(g_str_has_prefix(run.err, "game/replays/only.replay:"));
        ck_assert(!scratch_exists("game/golden"));
    }
    scratch_replace("game/pilot.c", "int x = 10;", "int x = ;");
    assert_refused(goldcart("test game"), "game/pilot.c:41:");
}
END_TEST

START_TEST(wrong_commands_are_refused)
{
    static const char *const cases[][2] = {
        {"", "usage: goldcart"},
        {"tset", "did you mean 'test'?"},
        {"test --junti x game", "did you mean '--junit'?"},
        {"test -z", "unknown option '-z'"},
        {"test game -j", "--jobs needs a value"},
        {"test -j 0 game", "--jobs must be a whole number from 1"},
        {"test --tap=1 game", "--tap takes no value"},
        {"test --shard 3/2 game", "I in --shard I/N"},
        {"test --shard 3 game", "takes I/N"},
        {"test absent", "absent: there is no such file"},
        {"test game/pilot.c", "is neither"},
        {"test game", "game/replays: there is no *.replay"},
        {"test empty", "`goldcart init` writes one"},
        {"run empty", "`goldcart init` writes one"},
        {"run game/pilot.c", "need --machine"},
        {"run --machine gba absent.c", "absent.c: there is no such file"},
        {"run game --frames 1e3", "--frames must be"},
        {"run game --opt 3", "--opt must be"},
        {"run game --option hz=50", "unknown gba key 'hz'"},
        {"report empty", "holds nothing"},
    };
    pilot_copy();
    scratch_write("empty/note.txt", "");
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        const struct outcome run = goldcart("%s", cases[i][0]);
        assert_refused(run, cases[i][1]);
        ck_assert_str_eq(run.out, "");
    }
}
END_TEST

START_TEST(paths_lead_to_games)
{
    scratch_copy("tests/front/pilot/pilot.c", "games/one/pilot.c");
    scratch_write("games/one/goldcart.ini", "[game]\nmachine = gba\nsources = *.c\nreplays = "
                                            "../../replays/one\ngolden = ../../golden/one\n");
    scratch_write(".git/HEAD", "");
    scratch_write("replays/one/a.replay", "wait 1\n");
    scratch_write("replays/one/deep/b.replay", "wait 1\nexpect frame b\n");
    scratch_write("elsewhere/c.replay", "wait 1\nexpect frame c\n");
    assert_contains(goldcart("test --update").out, "1 updated, 1 passed");
    ck_assert(scratch_exists("golden/one/deep/b/b.png"));
    static const char *const cases[][2] = {
        {"games", "2 passed"},
        {"games/one/", "2 passed"},
        {"games/one/goldcart.ini", "2 passed"},
        {"replays", "2 passed"},
        {"replays/one/deep", "1 passed"},
        {"replays/one/a.replay ./replays/one/../one/a.replay", "1 passed"},
        {"games replays/one/a.replay", "2 passed"},
        {"--update --game games/one elsewhere/c.replay", "1 updated"},
        {"games/one elsewhere/c.replay", "3 passed"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        assert_contains(goldcart("test %s", cases[i][0]).out, test_format("\n%s;", cases[i][1]));
    }
    assert_contains(scratch_shell("cd replays/one/deep && \"$GOLDCART\" test b.replay").out,
                    "1 passed");
    assert_refused(goldcart("test elsewhere/c.replay"), "add --game DIR");
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("input");
    TCase *tests = test_case(suite, "input");
    tcase_add_test(tests, files_as_people_save_them_work);
    tcase_add_test(tests, a_manifest_gives_its_lists);
    tcase_add_test(tests, wrong_manifests_are_refused);
    tcase_add_test(tests, wrong_replays_are_refused_and_change_no_file);
    tcase_add_test(tests, wrong_commands_are_refused);
    tcase_add_test(tests, paths_lead_to_games);
    return suite;
}

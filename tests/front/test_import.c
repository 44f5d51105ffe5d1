/* Movies of BizHawk and Mesen, in the forms that their sources write. */
#include <zip.h>

#include "tests/front/front.h"

#define GBA_KEY                                                                                    \
    "[Input]\r\nLogKey:#Tilt X|Tilt Y|Tilt Z|Light "                                               \
    "Sensor|Up|Down|Left|Right|Start|Select|B|A|L|R|Power|\r\n"
#define AXES "|    0,    0,    0,    0,"

/* Names and texts, in turn. */
static struct outcome import(const char *options, const char *const *members)
{
    zip_t *zip = zip_open(scratch_path("movie"), ZIP_CREATE | ZIP_TRUNCATE, NULL);
    for (; *members != NULL; members += 2) {
        zip_file_add(zip, members[0], zip_source_buffer(zip, members[1], strlen(members[1]), 0), 0);
    }
    ck_assert_int_eq(zip_close(zip), 0);
    const struct outcome run = goldcart("import movie %s", options);
    ck_assert(run.status == 0 || run.out[0] == '\0');
    return run;
}

static struct outcome bizhawk(const char *options, const char *header, const char *log)
{
    return import(options, (const char *[]){"Header.txt", header, "Input Log.txt", log, NULL});
}

static struct outcome mesen(const char *log)
{
    return import(
        "", (const char *[]){"GameSettings.txt", "MesenVersion 2.1.0\n", "Input.txt", log, NULL});
}

static const char *statements(const struct outcome run)
{
    assert_status(run, 0);
    const char *text = run.out;
    while (*text == '#') {
        text = strchr(text, '\n') + 1;
    }
    return text;
}

START_TEST(bizhawk_columns_go_by_name)
{
    const char *log = GBA_KEY AXES "..........P|\r\n" AXES "...R....l..|\r\n" AXES
                                   "...R....l..|\r\n" AXES "U......A...|\r\n[/Input]\r\n";
    const char *header =
        "MovieVersion BizHawk v2.0.0\r\nPlatform GBA\r\nStartsFromSavestate False\r\n";
    ck_assert_str_eq(statements(bizhawk("", header, log)), "wait 1\nhold RIGHT+L 2\nhold A+UP 1\n");
    ck_assert_str_eq(statements(bizhawk("--offset -2", header, log)),
                     "hold RIGHT+L 1\nhold A+UP 1\n");
    ck_assert_str_eq(statements(bizhawk("--offset=9", header, log)),
                     "wait 10\nhold RIGHT+L 2\nhold A+UP 1\n");

    pilot_copy();
    assert_status(goldcart("import movie --out game/replays/movie.replay"), 0);
    assert_contains(goldcart("run game --replay game/replays/movie.replay --print x*100+y").out,
                    " = 1219\n");
    assert_contains(goldcart("import movie --out game/pilot.c").err, "--force replaces it");

    ck_assert_str_eq(statements(bizhawk("", "Platform SNES\n",
                                        "LogKey:#Reset|Power|#P1 Up|P1 Y|#P2 Start|P2 "
                                        "B|\n|..|.Y|S.|\n|r.|..|..|\n|r.|..|..|\n")),
                     "hold Y+P2.START 1\nreset\nwait 2\n");
    ck_assert_str_eq(
        statements(bizhawk("", "Platform MSX\n", "LogKey:#P1 Up|P1 B1|#P2 B2|\n|U1|2|\n")),
        "hold P1.UP+P1.A+P2.B 1\n");
    assert_contains(bizhawk("", header, GBA_KEY "|  -30,    0,    0,    0,...........|\n").err,
                    "\"Tilt X\", which the gba lacks");
}
END_TEST

START_TEST(mesen_columns_go_by_position)
{
    ck_assert_str_eq(
        statements(mesen("|..|A......T....|....L......R\n|R.|......S.....|............\n")),
        "hold A+START+P2.L+P2.RIGHT 1\nreset\nhold SELECT 1\n");
    ck_assert_str_eq(statements(mesen("|..|........R.\n|..|....S....L\n")),
                     "hold L 1\nhold START+R 1\n");
}
END_TEST

START_TEST(the_msxs_keys_go_by_their_place_in_the_matrix)
{
    const struct outcome run = bizhawk("", "Platform MSX\n",
                                       "LogKey:#-|^|$|@|[|;|:|]|,|.|/|CAP|KANA|BACK|SEL|RET|\n"
                                       "|xxxxxxxxxxx.....|\n|...........xxxxx|\n");
    ck_assert_str_eq(run.err, "");
    ck_assert_str_eq(statements(run),
                     "hold MINUS+EQUALS+BACKSLASH+LBRACKET+RBRACKET+SEMICOLON+QUOTE+"
                     "BACKQUOTE+COMMA+PERIOD+SLASH 1\nhold CAPS+CODE+BS+SELECT+RETURN 1\n");
}
END_TEST

START_TEST(mesens_state_of_random_ram_is_taken_for_power_on)
{
    const struct outcome run = import(
        "", (const char *[]){"GameSettings.txt", "snes.ramPowerOnState Random\n", "Input.txt",
                             "|..|A...........\n", "SaveState.mss", "MSS", NULL});
    assert_contains(run.err, "random RAM");
    ck_assert_str_eq(statements(run), "hold A 1\n");
}
END_TEST

START_TEST(what_cannot_be_played_is_refused)
{
    assert_refused(bizhawk("", "Platform GBA\nStartsFromSavestate True\n", GBA_KEY), "saved state");
    assert_refused(
        import("", (const char *[]){"Input.txt", "|..|..........\n", "SaveState.mss", "x", NULL}),
        "saved state");
    assert_refused(bizhawk("", "Platform N64\n", GBA_KEY), "platform is 'n64'");
    assert_refused(bizhawk("", "Platform GBA\n", GBA_KEY), "has no frames");
    assert_refused(bizhawk("", "Platform GBA\n", "|....|\n"), "Input Log.txt:1: no LogKey");
    assert_refused(bizhawk("", "Platform GBA\n", GBA_KEY AXES "...|\n"),
                   "Input Log.txt:3: the row has 7 columns, and the movie 15");
    assert_refused(mesen("|..|........\n"), "Input.txt:1: '........' is not a pad");
    assert_refused(import("", (const char *[]){"readme", "x", NULL}), "holds neither");
    scratch_write("movie", "not a zip");
    assert_refused(goldcart("import movie"), "movie: is not a whole zip file");
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("import");
    TCase *tests = test_case(suite, "import");
    tcase_add_test(tests, bizhawk_columns_go_by_name);
    tcase_add_test(tests, mesen_columns_go_by_position);
    tcase_add_test(tests, the_msxs_keys_go_by_their_place_in_the_matrix);
    tcase_add_test(tests, mesens_state_of_random_ram_is_taken_for_power_on);
    tcase_add_test(tests, what_cannot_be_played_is_refused);
    return suite;
}

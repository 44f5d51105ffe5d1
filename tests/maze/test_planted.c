/* Plants each known bug of a torus scroll in a copy of the game. The fuzzer has to find it, and the
 * replay that it saves has to fail with the bug and pass without. */
#include "tests/support/support.h"

static const struct {
    const char *file;
    const char *right;
    const char *wrong;
} bugs[] = {
    /* No pre-rotation by the X base. */
    {"maze/torus.c", "turned = column * TILE_SIZE + g_BaseX", "turned = column * TILE_SIZE"},
    /* No split at the row wrap. */
    {"maze/torus.c", "top + height > 256 ? 256 - top : height", "height"},
    /* No split of the sprite at the column wrap. */
    {"maze/torus.c", "left + width > 256 ? 256 - left : width", "width"},
    /* The deferred row filled one step too early. */
    {"maze/torus.c", "DEFERRED_ROW_STEP 3", "DEFERRED_ROW_STEP 2"},
    /* The offsets not restored after the minimap. */
    {"maze/minimap.c", "SetScroll(g_BaseX, g_BaseY);", ""},
};

/* The compiler's cache knows a game by its folder, so all tests use one. */
static void share_folder(void)
{
    scratch_path(".");
}

static void copy_game(void)
{
    assert_status(scratch_run("rm -rf maze"), 0);
    scratch_copy("games/maze", "maze");
    scratch_replace("maze/goldcart.ini", "../../replays/maze", "replays");
    scratch_replace("maze/goldcart.ini", "../../golden/maze", "golden");
}

START_TEST(the_fuzzer_catches_a_planted_bug)
{
    copy_game();
    const char *fixed = scratch_read(bugs[_i].file);
    scratch_replace(bugs[_i].file, bugs[_i].right, bugs[_i].wrong);

    const struct outcome fuzzed = scratch_run("'%s' maze", g_getenv("TORUS_FUZZ"));
    assert_status(fuzzed, 1);
    assert_contains(fuzzed.out, "pixels are wrong");
    assert_contains(fuzzed.out, "Shrunk from ");
    ck_assert_int_le(strtol(strstr(fuzzed.out, "actions to ") + strlen("actions to "), NULL, 10),
                     12);

    const struct outcome replayed = goldcart("test maze");
    assert_status(replayed, 1);
    assert_contains(test_format("%s%s", replayed.out, replayed.err), "reference");
    scratch_write(bugs[_i].file, fixed);
    assert_status(goldcart("test maze"), 0);
}
END_TEST

/* No interrupt falls inside the reading in this run, and the picture is right. */
START_TEST(an_unguarded_joystick_is_a_finding)
{
    copy_game();
    scratch_replace("maze/controls.c", "DisableInterrupt();", "");
    const char *source = scratch_read("maze/controls.c");
    unsigned line = 1;
    for (const char *at = strstr(source, "Joystick_Read("); at > source; at--) {
        line += *at == '\n';
    }
    const struct outcome run = goldcart("run maze --frames 10");
    assert_status(run, 1);
    assert_contains(run.err, test_format("maze/controls.c:%u: error", line));
    assert_contains(run.err, "interrupt-race");
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("planted maze bugs");
    TCase *tests = test_case(suite, "bugs");
    tcase_add_unchecked_fixture(tests, share_folder, NULL);
    tcase_add_loop_test(tests, the_fuzzer_catches_a_planted_bug, 0, G_N_ELEMENTS(bugs));
    tcase_add_test(tests, an_unguarded_joystick_is_a_finding);
    return suite;
}

/* No command loses a file of the user's, and no run passes without having checked. */
#include <unistd.h>

#include "tests/front/front.h"

#define CHECKED "wait 2\nexpect frame a\n"

static void make_tested_game(void)
{
    pilot_copy();
    pilot_replay("one", CHECKED);
    assert_status(goldcart("test game --update"), 0);
}

/* ---- Outputs ---- */

static const char *const clobbers[] = {
    "test game --coverage game/replays/one.replay",
    "test game --junit game/pilot.c",
    "test game --junit game/goldcart.ini",
    "test game --junit game/empty.h",
    "test game --coverage link",
    "report shards --junit game/pilot.c",
    "run game --png game/golden/one/a.png",
    "run --machine gba game/pilot.c --apng game/golden/one/a.png",
    "run game --png game/art.png",
    "run game --wav game/pilot.c",
    "run game --save-sram game/replays/start.sav",
    "run game --save-sram game/goldcart.ini",
    "run game --coverage game/art.png",
    "run game --dump game",
    "fuzz game --runs 200 --out game/replays/one.replay",
};

START_TEST(no_output_replaces_an_input_without_force)
{
    make_tested_game();
    scratch_write("game/empty.h", "");
    scratch_write("game/palette.txt", "mine");
    scratch_replace("game/goldcart.ini", "sources", "binary = art=art.png\nsources");
    assert_status(scratch_shell("cp game/golden/one/a.png game/art.png && ln -s game/pilot.c link"),
                  0);
    assert_status(goldcart("run game --frames 1 --save-sram game/replays/start.sav"), 0);
    pilot_replay("saved", "sram start.sav\nwait 1\n");
    assert_status(goldcart("test game --report shards"), 0);
    const char *before = scratch_digest("game");
    assert_refused(goldcart("%s", clobbers[_i]), "--force replaces it");
    ck_assert_str_eq(scratch_digest("game"), before);
    ck_assert_int_ne(goldcart("%s --force", clobbers[_i]).status, 2);
}
END_TEST

START_TEST(an_output_replaces_its_own_kind)
{
    make_tested_game();
    for (int round = 0; round < 2; round++) {
        assert_status(goldcart("test game --junit game/j.xml --coverage game/c.info"), 0);
        assert_status(
            goldcart("run game --frames 2 --png game/p.png --apng game/a.png --wav game/w.wav "
                     "--save-sram game/s.sav --dump game/video"),
            0);
    }
}
END_TEST

/* ---- Goldens ---- */

START_TEST(prune_spares_inputs_and_the_goldens_of_hidden_replays)
{
    make_tested_game();
    assert_status(
        scratch_shell("mkdir game/golden/art && cd game/golden && cp one/a.png art/in.png && "
                      "cp one/a.png art/stray.png"),
        0);
    scratch_replace("game/goldcart.ini", "sources", "binary = art=golden/art/in.png\nsources");
    assert_lacks(goldcart("test game").out, "in.png");
    ck_assert_int_eq(symlink("nowhere", scratch_path("game/replays/more")), 0);
    assert_refused(goldcart("accept game --prune"), "more: cannot follow this link");
    ck_assert(scratch_exists("game/golden/art/stray.png"));
    unlink(scratch_path("game/replays/more"));
    assert_status(goldcart("accept game --prune"), 0);
    ck_assert(scratch_exists("game/golden/art/in.png"));
    ck_assert(!scratch_exists("game/golden/art/stray.png"));
}
END_TEST

START_TEST(accept_sees_that_an_edit_was_undone)
{
    make_tested_game();
    const char *goldens = scratch_digest("game/golden");
    const char *source = scratch_read("game/pilot.c");
    pilot_recolour();
    assert_status(goldcart("test game"), 1);
    scratch_write("game/pilot.c", source);
    assert_refused(goldcart("accept game"), "sources have changed");

    pilot_replay("one", "hold RIGHT 5\nexpect frame a\n");
    assert_status(goldcart("test game --coverage c.info"), 1);
    pilot_replay("one", CHECKED);
    assert_refused(goldcart("accept game"), "one.replay: has changed");
    ck_assert_str_eq(scratch_digest("game/golden"), goldens);
    pilot_replay("one", "hold RIGHT 5\nexpect frame a\n");
    assert_contains(goldcart("accept game").out, "1 golden written");
}
END_TEST

START_TEST(a_replay_that_went_astray_gives_no_golden)
{
    static const char *const replays[] = {
        CHECKED "expect x == 99\nexpect frame b\n",
        "always x == 99\n" CHECKED "expect frame b\n",
        CHECKED "wait until x == 99 within 5\n",
    };
    make_tested_game();
    const char *goldens = scratch_digest("game/golden");
    pilot_recolour();
    pilot_replay("one", replays[_i]);
    const struct outcome update = goldcart("test game --update");
    assert_status(update, 1);
    assert_contains(update.out, "left alone");
    assert_lacks(goldcart("test game").out, "goldcart accept");
    const struct outcome accept = goldcart("accept game");
    assert_status(accept, 1);
    assert_contains(accept.out, "a.png is left alone");
    ck_assert_str_eq(scratch_digest("game/golden"), goldens);
}
END_TEST

START_TEST(a_misnamed_or_flattened_golden_is_told_as_such)
{
    static const char *const spellings[] = {"cafe\xCC\x81", "caf\xE9", "CAF\xC3\x89"};
    make_tested_game();
    pilot_replay("one", "film f\nhold RIGHT 3\nend\n");
    assert_status(scratch_shell("cp game/golden/one/a.png game/golden/one/f.png"), 0);
    assert_contains(goldcart("test game").out, "dropped its animation");
    pilot_replay("caf\xC3\xA9", CHECKED);
    assert_status(scratch_shell(test_format("cp -r game/golden/one game/golden/%s", spellings[_i])),
                  0);
    assert_contains(goldcart("test game").out, "Unicode form or encoding; rename");
}
END_TEST

/* ---- Passes that would mean nothing ---- */

START_TEST(a_folder_that_may_hide_replays_is_an_error)
{
    static const char *const damage[] = {
        "ln -s nowhere all/game/replays/levels",
        "ln -s nowhere all/game/replays/two.replay",
        "rm -r all/game/replays && ln -s nowhere all/game/replays",
        "echo 'replays = gone' >> all/game/goldcart.ini",
        "ln -s nowhere all/third",
    };
    make_tested_game();
    assert_status(scratch_shell("mkdir all && cp -r game all/other && mv game all"), 0);
    assert_status(goldcart("test all"), 0);
    assert_status(scratch_shell(damage[_i]), 0);
    assert_status(goldcart("test all"), 2);
}
END_TEST

START_TEST(a_final_always_is_checked)
{
    pilot_copy();
    assert_contains(pilot_test("wait 2\nalways x == 99\n").out, "`always x == 99` does not hold");
    assert_status(pilot_test("always x == 10\nwait 2\nset x = 5\nalways y == 20\n"), 0);
}
END_TEST

START_TEST(only_shards_of_one_run_merge)
{
    static const struct {
        const char *edit;
        const char *message;
    } edits[] = {
        {"echo 'int more;' >> game/pilot.c", "another build"},
        {"echo 'wait 1' > game/replays/zero.replay", "another set of replays"},
        {"echo 'expect x == 99' >> game/replays/one.replay", "another set of replays"},
    };
    make_tested_game();
    pilot_replay("two", "wait 1\n");
    assert_status(goldcart("test game --shard 1/2 --report one"), 0);
    assert_status(scratch_shell("mkdir far && cp -r game far"), 0);
    assert_status(goldcart("test far/game --shard 2/2 --report two --opt 2"), 0);
    for (int round = 0; round < 2; round++) {
        assert_contains(goldcart("report one two").out, "2 passed");
    }
    assert_status(scratch_shell(edits[_i].edit), 0);
    assert_status(goldcart("test game --shard 2/2 --report two"), 0);
    const struct outcome again = goldcart("report one two");
    assert_status(again, 2);
    assert_contains(again.err, edits[_i].message);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("safety");
    TCase *tests = test_case(suite, "safety");
    tcase_add_loop_test(tests, no_output_replaces_an_input_without_force, 0,
                        G_N_ELEMENTS(clobbers));
    tcase_add_test(tests, an_output_replaces_its_own_kind);
    tcase_add_test(tests, prune_spares_inputs_and_the_goldens_of_hidden_replays);
    tcase_add_test(tests, accept_sees_that_an_edit_was_undone);
    tcase_add_loop_test(tests, a_replay_that_went_astray_gives_no_golden, 0, 3);
    tcase_add_loop_test(tests, a_misnamed_or_flattened_golden_is_told_as_such, 0, 3);
    tcase_add_loop_test(tests, a_folder_that_may_hide_replays_is_an_error, 0, 5);
    tcase_add_test(tests, a_final_always_is_checked);
    tcase_add_loop_test(tests, only_shards_of_one_run_merge, 0, 3);
    return suite;
}

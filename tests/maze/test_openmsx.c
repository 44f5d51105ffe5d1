/* SDCC builds the maze into a cartridge, and openMSX has to show the goldens of stroll.replay. */
#include "core/base/file.h"
#include "tests/maze/cartridge.h"
#include "tests/support/support.h"

START_TEST(openmsx_shows_the_same_pixels)
{
    g_autoptr(GError) error = NULL;
    const char *rom = scratch_path("rom");
    const struct rom_recipe recipe = cartridge_recipe(test_source_path("games/maze"));
    ck_assert_msg(rom_build(&recipe, rom, &error), "%s", error->message);
    const struct openmsx_run run =
        cartridge_stroll(rom, test_source_path("replays/maze/stroll.replay"));
    g_autofree char *log = openmsx_play(&run, &error);
    ck_assert_msg(log != NULL, "%s", error->message);

    g_autoptr(GPtrArray) goldens = g_ptr_array_new_with_free_func(g_free);
    file_find(test_source_path("golden/maze/stroll"), ".png", goldens, NULL);
    ck_assert_uint_ge(goldens->len, 22);
    for (unsigned i = 0; i < goldens->len; i++) {
        g_autofree char *name = g_path_get_basename(goldens->pdata[i]);
        *strrchr(name, '.') = '\0';
        ck_assert_msg(openmsx_shows(rom, name, goldens->pdata[i], &error), "%s", error->message);
    }
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("the maze in openMSX");
    tcase_add_test(test_case(suite, "stroll"), openmsx_shows_the_same_pixels);
    return suite;
}

/* How textures and sounds are found, and what is said of bad ones. The probes' folder has a ROM
 * definition that names square.vtex and ramp.vsnd. */
#include <glib/gstdio.h>

#include "core/base/file.h"
#include "core/golden/png.h"
#include "tests/vircon32/suites.h"

static void start_game(void)
{
    scratch_copy("tests/cases/vircon32", "game");
    scratch_write("game/main.c", "#include \"video.h\"\n"
                                 "void main() { select_texture(0); draw_region_at(0, 0); }\n");
}

static void write_png(const char *name, uint32_t width, uint32_t color)
{
    uint32_t *pixels = NULL;
    g_autofree struct image *image = image_new(width, 1, &pixels);
    for (uint32_t i = 0; i < width; i++) {
        pixels[i] = color;
    }
    ck_assert(png_file_save(scratch_path(name), image, NULL));
}

static uint32_t shown_texel(void)
{
    assert_status(goldcart("run game --png shown.png"), 0);
    g_autofree struct image *image = png_file_load(scratch_path("shown.png"), NULL);
    return image->pixels[0];
}

static void assert_refused(const char *message)
{
    const struct outcome run = goldcart("run game");
    assert_status(run, 2);
    assert_contains(run.err, message);
}

START_TEST(a_texture_comes_from_its_source_or_else_as_converted)
{
    static const char converted[] = "V32-VTEX\1\0\0\0\1\0\0\0\x11\x22\x33\xFF";
    start_game();
    g_remove(scratch_path("game/square.png"));
    assert_refused("rom.xml:6: obj/square.vtex is missing, and there is no square.png");

    file_write(scratch_path("game/obj/square.vtex"), converted, sizeof converted - 2, NULL);
    assert_refused("obj/square.vtex is not a whole Vircon32 texture");
    file_write(scratch_path("game/obj/square.vtex"), converted, sizeof converted - 1, NULL);
    ck_assert_uint_eq(shown_texel(), 0x112233);

    write_png("game/art/Square.PNG", 1, 0x445566);
    write_png("game/golden/title/square.png", 1, 0);
    ck_assert_uint_eq(shown_texel(), 0x445566);
}
END_TEST

START_TEST(the_build_script_chooses_between_sources)
{
    start_game();
    write_png("game/new art/square.png", 1, 0x778899);
    assert_refused("could be made from new art/square.png or from square.png");
    scratch_write("game/Make.bat", "png2vircon square.png -o obj\\other.vtex\r\n"
                                   "png2vircon \"new art\\square.png\" -o obj\\square.vtex\r\n");
    ck_assert_uint_eq(shown_texel(), 0x778899);
}
END_TEST

START_TEST(a_bad_file_is_named)
{
    start_game();
    scratch_write("game/ramp.wav", "OggS");
    assert_refused("rom.xml:9: ramp.wav is not a WAV file");
    write_png("game/square.png", 1025, 0);
    assert_refused("square.png does not fit a texture");
    scratch_write("game/square.png", "GIF89a");
    assert_refused("square.png: ");
    scratch_replace("game/rom.xml", "</textures>", "</texture>");
    assert_refused("rom.xml: Error on line 7");
    scratch_write("game/demo.xml", "<rom-definition/>");
    assert_refused("demo.xml and rom.xml both define a ROM");
    scratch_write("game/demo.xml", "");
    scratch_write("game/rom.xml", "");
    assert_refused("rom.xml is missing, or holds no <rom-definition>");
}
END_TEST

START_TEST(a_missing_sound_may_be_declared_silent)
{
    start_game();
    g_remove(scratch_path("game/ramp.wav"));
    assert_refused("add ramp to `silent`");
    scratch_replace("game/goldcart.ini", "main.c", "main.c\n[vircon32]\nsilent = title ramp");
    assert_status(goldcart("run game"), 0);
    scratch_replace("game/rom.xml", "ramp.vsnd", "Main Theme.vsnd");
    assert_refused("add \"Main Theme\" to `silent`");
    scratch_replace("game/goldcart.ini", "ramp", "\"Main Theme\"\nrom = \"rom.xml\"");
    assert_status(goldcart("run game"), 0);
}
END_TEST

START_TEST(a_card_file_of_the_official_emulator_is_a_save)
{
    enum {
        CARD_BYTES = 1 << 20
    };
    g_autofree char *card = g_malloc0(8 + CARD_BYTES);
    memcpy(card, "V32-MEMC\x07", 10);
    ck_assert(g_file_set_contents(scratch_path("card.memc"), card, 8 + CARD_BYTES, NULL));
    scratch_write("main.c", "int first; void main() { first = *(int *)0x30000000; }\n");
    scratch_write("a.replay", "sram card.memc\nwait 1\nexpect first == 7\n");
    assert_status(goldcart("run --machine vircon32 main.c --replay a.replay"), 0);
}
END_TEST

START_TEST(a_definition_may_be_saved_on_windows)
{
    start_game();
    scratch_write("game/rom.xml", "\xEF\xBB\xBF<rom-definition>\r\n<rom title='Caf\xE9'/>\r\n"
                                  "<!-- <texture path='old.vtex'/> -->\r\n"
                                  "<texture path = 'obj\\square.vtex'/></rom-definition>\r\n");
    ck_assert_uint_eq(shown_texel(), 0xFFFFFF);
}
END_TEST

void add_asset_tests(Suite *suite)
{
    TCase *tests = test_case(suite, "assets");
    tcase_add_test(tests, a_texture_comes_from_its_source_or_else_as_converted);
    tcase_add_test(tests, the_build_script_chooses_between_sources);
    tcase_add_test(tests, a_bad_file_is_named);
    tcase_add_test(tests, a_missing_sound_may_be_declared_silent);
    tcase_add_test(tests, a_card_file_of_the_official_emulator_is_a_save);
    tcase_add_test(tests, a_definition_may_be_saved_on_windows);
}

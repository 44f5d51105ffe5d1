/* dungeon-assets, run on changed copies of the dungeon's rooms and art. */
#include <zlib.h>
#include <zstd.h>

#include "core/golden/png.h"
#include "games/dungeon/format.h"
#include "tests/support/support.h"

#define HALL "rooms/03-04-great-hall.tmx"
#define GUARD_ROOM "rooms/03-03-guard-room.tmx"
#define GATEHOUSE "rooms/03-05-gatehouse.tmx"
#define TILESET "rooms/dungeon.tsx"
#define SPRITES "art/sprites.txt"

enum {
    SOUTH_DOORWAY = 5,
    LOCKED_SOUTH_DOOR = 21
}; /* As a map numbers them. */

static void copy_game(void)
{
    scratch_copy("games/dungeon/art", "art");
    scratch_copy("games/dungeon/rooms", "rooms");
}

static struct outcome compile(void)
{
    return scratch_run("'%s' .", DUNGEON_ASSETS);
}

static const char *compiled(void)
{
    assert_status(compile(), 0);
    return scratch_read("generated/assets.c");
}

static void assert_refused(const char *message)
{
    const struct outcome outcome = compile();
    assert_status(outcome, 2);
    assert_contains(outcome.err, message);
    ck_assert(!scratch_exists("generated"));
}

/* ---- Layers ---- */

static void read_layer(const char *room, uint32_t *numbers)
{
    char *cursor = strstr(scratch_read(room), "\"csv\">") + strlen("\"csv\"");
    for (unsigned i = 0; i < ROOM_TILES; i++) {
        numbers[i] = (uint32_t)g_ascii_strtoull(cursor + 1, &cursor, 10);
    }
}

static void write_layer(const char *room, const char *attributes, const char *content)
{
    const char *text = scratch_read(room);
    scratch_write(room, test_format("%.*s<data %s>%s%s", (int)(strstr(text, "<data") - text), text,
                                    attributes, content, strstr(text, "</data>")));
}

static void write_elements(const char *room, const uint32_t *numbers)
{
    g_autoptr(GString) text = g_string_new("");
    for (unsigned i = 0; i < ROOM_TILES; i++) {
        g_string_append_printf(text, "<tile gid=\"%u\"/>\n", numbers[i]);
    }
    write_layer(room, "", text->str);
}

static void write_base64(const char *compression, const void *data, size_t size)
{
    g_autofree char *text = g_base64_encode(data, size);
    write_layer(HALL, test_format("encoding=\"base64\" compression=\"%s\"", compression),
                test_format("\n   %s\n  ", text));
}

static void write_deflated(const char *compression, int window, const uint32_t *numbers,
                           unsigned count)
{
    uint8_t packed[2048];
    z_stream stream = {(uint8_t *)numbers, count * 4, 0, packed, sizeof packed};
    deflateInit2(&stream, 6, Z_DEFLATED, window, 8, Z_DEFAULT_STRATEGY);
    deflate(&stream, Z_FINISH);
    write_base64(compression, packed, stream.total_out);
    deflateEnd(&stream);
}

START_TEST(every_encoding_gives_the_same_room)
{
    uint32_t numbers[ROOM_TILES];
    uint8_t packed[2048];
    const char *expected = compiled();
    read_layer(HALL, numbers);
    write_elements(HALL, numbers);
    ck_assert(strcmp(compiled(), expected) == 0);
    write_base64("", numbers, sizeof numbers);
    ck_assert(strcmp(compiled(), expected) == 0);
    write_deflated("zlib", 15, numbers, ROOM_TILES);
    ck_assert(strcmp(compiled(), expected) == 0);
    write_deflated("gzip", 31, numbers, ROOM_TILES);
    ck_assert(strcmp(compiled(), expected) == 0);
    write_base64("zstd", packed, ZSTD_compress(packed, sizeof packed, numbers, sizeof numbers, 3));
    ck_assert(strcmp(compiled(), expected) == 0);
}
END_TEST

START_TEST(other_ways_to_save_give_the_same_room)
{
    uint32_t numbers[ROOM_TILES];
    const char *expected = compiled();
    read_layer(HALL, numbers);
    for (unsigned i = 0; i < ROOM_TILES; i++) {
        numbers[i] += 99;
    }
    write_elements(HALL, numbers);
    scratch_replace(HALL, "firstgid=\"1\"", "firstgid=\"100\"");
    scratch_replace(HALL, "<?xml", "\xEF\xBB\xBF<?xml");
    scratch_replace(HALL, "type=\"skeleton\" x=\"40\"", "class=\"skeleton\" x=\"39.75\"");
    scratch_replace(HALL, " <objectgroup", "<group offsetx=\"3\"><objectgroup offsetx=\"-3\"");
    scratch_replace(HALL, "</objectgroup>", "</objectgroup></group>");
    scratch_replace(GATEHOUSE, "STOLEN\n", "stolen\r\n");
    ck_assert(strcmp(compiled(), expected) == 0);
}
END_TEST

START_TEST(a_layer_of_the_wrong_length_is_refused)
{
    uint32_t numbers[ROOM_TILES + 1] = {0};
    write_deflated("gzip", 31, numbers, ROOM_TILES + 1);
    assert_refused("does not unpack to 224 tiles");
    write_deflated("zlib", 15, numbers, ROOM_TILES - 1);
    assert_refused("does not unpack to 224 tiles");
    write_base64("zstd", numbers, 40);
    assert_refused("does not unpack to 224 tiles");
    write_layer(HALL, "encoding=\"csv\"", "1,2,3");
    assert_refused("great-hall.tmx:8: the layer has 3 tiles");
}
END_TEST

/* ---- Doors ---- */

static void set_tile(const char *room, unsigned column, unsigned row, uint32_t number)
{
    uint32_t numbers[ROOM_TILES];
    g_autoptr(GString) text = g_string_new("");
    read_layer(room, numbers);
    numbers[row * ROOM_COLUMNS + column] = number;
    for (unsigned i = 0; i < ROOM_TILES; i++) {
        g_string_append_printf(text, "%s%u", i > 0 ? "," : "", numbers[i]);
    }
    write_layer(room, "encoding=\"csv\"", text->str);
}

START_TEST(door_parameters_come_from_the_tiles_in_map_order)
{
    set_tile(GUARD_ROOM, 2, 13, SOUTH_DOORWAY);
    const char *text = compiled();
    assert_contains(text, test_format("%d, {{112,210,215,255,}", EVENT_MONSTER_DOORS));
    assert_contains(text, test_format("%d, {{23,", EVENT_LOCKED_DOOR));
}
END_TEST

START_TEST(too_many_open_doorways_are_refused)
{
    set_tile(GUARD_ROOM, 2, 13, SOUTH_DOORWAY);
    set_tile(GUARD_ROOM, 4, 13, SOUTH_DOORWAY);
    set_tile(GUARD_ROOM, 12, 13, SOUTH_DOORWAY);
    assert_refused("guard-room.tmx: tile 12,13: too many open doorways");
}
END_TEST

static const struct {
    const char *room;
    unsigned column;
    unsigned row;
    uint32_t number;
    const char *message;
} bad_tiles[] = {
    {GATEHOUSE, 3, 13, LOCKED_SOUTH_DOOR,
     "gatehouse.tmx: tile 3,13: the event normal does not open this locked door"},
    {HALL, 2, 13, LOCKED_SOUTH_DOOR, "great-hall.tmx: tile 2,13: the event locked_door does not"},
    {HALL, 7, 12, SOUTH_DOORWAY, "tile 8,13: the door here is not a rectangle"},
    {HALL, 4, 5, 0, "tile 4,5: it is empty"},
    {HALL, 4, 5, 0x80000009, "tile 4,5: it is flipped"},
    {HALL, 4, 5, 300, "tile 4,5: it is not in the tileset"},
    {HALL, 2, 5, SOUTH_DOORWAY, "tile 2,5: the skeleton stands on a solid tile"},
};

START_TEST(a_bad_tile_is_named)
{
    set_tile(bad_tiles[_i].room, bad_tiles[_i].column, bad_tiles[_i].row, bad_tiles[_i].number);
    assert_refused(bad_tiles[_i].message);
}
END_TEST

/* ---- Other mistakes ---- */

#define SLIME "<object type=\"slime\" x=\"128\" y=\"128\"><point/></object>"

static const struct {
    const char *file;
    const char *old_text;
    const char *new_text;
    const char *message;
} mistakes[] = {
    {HALL, "locked_door", "locked_dor", "hall.tmx:2: unknown event 'locked_dor'"},
    {HALL, " class=\"locked_door\"", "", "the map has no class"},
    {HALL, "name=\"flag\"", "name=\"text\"", "locked_door needs the property 'flag'"},
    {HALL, "name=\"flag\"", "name=\"flg\"", "hall.tmx:4: unknown property 'flg'"},
    {HALL, "hall_door", "hall door", "a flag's name is"},
    {HALL, "value=\"right\"", "value=\"east\"", "unknown facing 'east'"},
    {HALL, "x=\"40\"", "x=\"nan\"", "not inside the room"},
    {HALL, "</objectgroup>", SLIME SLIME SLIME SLIME SLIME SLIME SLIME "</objectgroup>",
     "at most 8 entities"},
    {HALL, "</objectgroup>", "<object type=\"slime\"/></objectgroup>", "must be a point object"},
    {HALL, "</map>", "<layer/></map>", "one tile layer, not 2"},
    {HALL, "</map>", "", "great-hall.tmx: Error on line"},
    {HALL, "</data>", "<chunk/></data>", "the map is infinite"},
    {HALL, "\"csv\"", "\"json\"", "unknown encoding 'json'"},
    {HALL, "dungeon.tsx", "other.tsx", "one tileset, the file dungeon.tsx"},
    {HALL, "\"orthogonal\"", "\"isometric\"", "must be orthogonal"},
    {GATEHOUSE, "STOLEN", "STOLEN AND HIDDEN", "over 3 lines of 26 characters"},
    {GATEHOUSE, "STOLEN", "\"GOT\"", "the font lacks"},
    {"rooms/02-02-spike-walk.tmx", "\"normal\"", "\"monster_doors\"", "needs an open doorway"},
    {"rooms/02-04-slime-cellar.tmx", "value=\"128\"", "value=\"224\"", "key_y"},
    {TILESET, "id=\"16\" type=\"locked_door\"", "id=\"16\"", "tile 0 is a door"},
    {TILESET, "type=\"spikes\"", "type=\"lava\"", "unknown class 'lava'"},
    {TILESET, "type=\"spikes\"/>", "><objectgroup><object width=\"8\"/></objectgroup></tile>",
     "must fill it"},
    {SPRITES, "pattern 0,0,8\n", "pattern 0,0,32\n", "sprites.txt:4: '0,0,32' should be"},
    {SPRITES, "pattern 0,0,8\n", "mirror X\n", "a sheet must come before mirror"},
    {SPRITES, "pattern 0,0,16 16,0,16 0,16,16 16,16,16", "", "no pattern covers it"},
    {SPRITES, "loop xy 0:15", "loop xy 0:16", "a delay under 16 pixels"},
    {SPRITES, "loop xy 0:15", "loop xy 2:15", "'2' should be a number from 0 to 1"},
    {SPRITES, "sheet hero.png 16 24", "sheet tiles.png 16 24", "more than 15 colours"},
};

START_TEST(a_mistake_is_named)
{
    scratch_replace(mistakes[_i].file, mistakes[_i].old_text, mistakes[_i].new_text);
    assert_refused(mistakes[_i].message);
}
END_TEST

START_TEST(a_room_needs_a_place_and_a_name_of_its_own)
{
    scratch_copy("games/dungeon/" HALL, "rooms/09-09-great-hall.tmx");
    assert_refused("03-04-great-hall.tmx has the same name");
    scratch_copy("games/dungeon/" HALL, "rooms/03-04-hall.tmx");
    assert_refused("03-04-great-hall.tmx has the same place");
    scratch_copy("games/dungeon/" HALL, "rooms/00-16-hall.tmx");
    assert_refused("call a room XX-YY-name.tmx");
}
END_TEST

START_TEST(running_out_of_sprite_tiles_is_an_error)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    g_autoptr(GString) text = g_string_new(scratch_read(SPRITES));
    uint32_t *pixels = NULL;
    g_autofree struct image *noise = image_new(32, 32 * 16, &pixels);
    for (unsigned i = 0; i < noise->width * noise->height; i++) {
        pixels[i] = g_rand_boolean(random) ? 0xFFFFFF : 0;
    }
    ck_assert(png_file_save(scratch_path("art/noise.png"), noise, NULL));
    g_string_append(text, "sheet noise.png 32 32 0 0\nanimation NOISE once frames");
    for (unsigned cell = 0; cell < 16; cell++) {
        g_string_append_printf(text, " %u:0", cell);
    }
    scratch_write(SPRITES, text->str);
    assert_refused("out of sprite tiles: there is room for 512");
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("dungeon assets");
    TCase *tests = test_case(suite, "assets");
    tcase_add_checked_fixture(tests, copy_game, NULL);
    tcase_add_test(tests, every_encoding_gives_the_same_room);
    tcase_add_test(tests, other_ways_to_save_give_the_same_room);
    tcase_add_test(tests, a_layer_of_the_wrong_length_is_refused);
    tcase_add_test(tests, door_parameters_come_from_the_tiles_in_map_order);
    tcase_add_test(tests, too_many_open_doorways_are_refused);
    tcase_add_loop_test(tests, a_bad_tile_is_named, 0, G_N_ELEMENTS(bad_tiles));
    tcase_add_loop_test(tests, a_mistake_is_named, 0, G_N_ELEMENTS(mistakes));
    tcase_add_test(tests, a_room_needs_a_place_and_a_name_of_its_own);
    tcase_add_test(tests, running_out_of_sprite_tiles_is_an_error);
    return suite;
}

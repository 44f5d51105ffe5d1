/* maze-assets GAME: turns GAME/art and GAME/music into the C files of GAME/generated. */
#include <stdio.h>

#include "core/base/file.h"
#include "games/maze/layout.h"
#include "games/maze/tools/convert.h"

enum {
    SEGMENTS = 32,
    BYTES_PER_LINE = 32
};

struct asset {
    const char *file;
    enum Segment segment; /* It follows what is there already. */
    struct sheet sheet;   /* Zeroes for a song. */
};

static const struct asset assets[] = {
    {"art/opening.png", SEG_OPENING, {SCREEN_W, SCREEN_H, 1}},
    {"art/title.png", SEG_TITLE, {SCREEN_W, SCREEN_H, 1}},
    {"art/cat-north-south.png", SEG_CAT_NORTH_SOUTH, {CAT_SIZE, CAT_SIZE, 2 * CAT_FRAMES}},
    {"art/arrows.png", SEG_CAT_NORTH_SOUTH, {ARROW_SIZE, ARROW_SIZE, 8}},
    {"art/cat-east-west.png", SEG_CAT_EAST_WEST, {CAT_SIZE, CAT_SIZE, 2 * CAT_FRAMES}},
    {"art/digits.png", SEG_CAT_EAST_WEST, {DIGIT_SIZE, DIGIT_SIZE, 10}},
    {"art/tiles.png", SEG_TILES, {TILE_SIZE, TILE_SIZE, 8}},
    {"art/hints.png", SEG_HINTS, {SCREEN_W, SCREEN_H, 1}},
    {"music/title.song", SEG_MUSIC_TITLE},
    {"music/hints.song", SEG_MUSIC_HINTS},
    {"music/maze.song", SEG_MUSIC_MAZE},
    {"music/victory.song", SEG_MUSIC_VICTORY},
    {"art/victory.png", SEG_BANNER, {BANNER_W, BANNER_H, 1}},
    {"art/logo.png", SEG_LOGO, {LOGO_W, LOGO_H, 1}},
};

static bool write_array(const char *game, const char *file, const char *name, const uint8_t *bytes,
                        unsigned size, GError **error)
{
    g_autofree char *path = g_build_filename(game, "generated", file, NULL);
    g_autoptr(GString) text = g_string_new("/* Made by maze-assets from art/ and music/. */\n");
    g_string_append_printf(text, "const unsigned char %s[%u] = {", name, size);
    for (unsigned i = 0; i < size; i++) {
        g_string_append_printf(text, "%s%u,", i % BYTES_PER_LINE == 0 ? "\n" : "", bytes[i]);
    }
    g_string_append(text, "\n};\n");
    return file_write(path, text->str, text->len, error);
}

static bool convert(const char *game, const struct asset *asset, GByteArray *out, GError **error)
{
    g_autofree char *path = g_build_filename(game, asset->file, NULL);
    if (asset->segment == SEG_LOGO) {
        return convert_screen_5(path, asset->sheet, out, error);
    }
    if (asset->sheet.count > 0) {
        return convert_screen_8(path, asset->sheet, out, error);
    }
    return convert_song(path, out, error) &&
           (out->len <= SEGMENT_SIZE ||
            error_at(error, (struct place){path, 0}, "takes %u bytes, and a segment holds %d",
                     out->len, SEGMENT_SIZE));
}

/* MSXgl finds a segment's file by its name. */
static bool write_segments(const char *game, unsigned first, GError **error)
{
    g_autoptr(GByteArray) bytes = g_byte_array_new();
    for (size_t i = 0; i < G_N_ELEMENTS(assets); i++) {
        if (assets[i].segment == first && !convert(game, &assets[i], bytes, error)) {
            return false;
        }
    }
    for (unsigned start = 0; start < bytes->len; start += SEGMENT_SIZE) {
        const unsigned segment = first + start / SEGMENT_SIZE;
        g_autofree char *file = g_strdup_printf("maze_s%u_b2.c", segment);
        g_autofree char *name = g_strdup_printf("g_Segment%u", segment);
        if (!write_array(game, file, name, bytes->data + start,
                         MIN(bytes->len - start, SEGMENT_SIZE), error)) {
            return false;
        }
    }
    return true;
}

static bool write_effects(const char *game, GError **error)
{
    g_autofree char *path = g_build_filename(game, "music/effects.txt", NULL);
    g_autoptr(GByteArray) bank = g_byte_array_new();
    return convert_effects(path, bank, error) &&
           write_array(game, "sfx_bank.c", "g_SFXBank", bank->data, bank->len, error);
}

int main(int argc, char **argv)
{
    if (argc != 2) {
        fputs("usage: maze-assets GAME\n", stderr);
        return 2;
    }
    g_autoptr(GError) error = NULL;
    bool done = true;
    for (unsigned segment = 0; done && segment < SEGMENTS; segment++) {
        done = write_segments(argv[1], segment, &error);
    }
    done = done && write_effects(argv[1], &error); /* Last, as the Makefile goes by its date. */
    if (!done) {
        fprintf(stderr, "%s\n", error->message);
    }
    return done ? 0 : 2;
}

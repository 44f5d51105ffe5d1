/* dungeon-assets GAME [DEPFILE STAMP]: turns GAME/art and GAME/rooms into the C of GAME/generated,
 * and lists what it read in DEPFILE, as a rule for the empty file STAMP. */
#include <stdio.h>

#include "core/base/file.h"
#include "games/dungeon/tools/output.h"

#define NOTICE "/* Made by dungeon-assets from art/ and rooms/. */\n"

static bool convert(struct output *output, GError **error)
{
    g_autoptr(xml_auto) root =
        xml_load(output_input(output, "rooms", TILESET_FILE), "tileset", error);
    struct tileset tileset;
    return root != NULL && tileset_read(root, &tileset, error) &&
           convert_rooms(output, &tileset, error) && convert_pictures(output, &tileset, error) &&
           convert_sprites(output, error);
}

static bool save(const char *game, const char *name, const GString *text, GError **error)
{
    g_autofree char *path = g_build_filename(game, "generated", name, NULL);
    return file_write(path, text->str, text->len, error);
}

static bool save_rule(const char *path, const char *target, const GPtrArray *inputs, GError **error)
{
    g_autoptr(GString) rule = g_string_new(target);
    g_string_append_c(rule, ':');
    for (unsigned i = 0; i < inputs->len; i++) {
        g_autoptr(GString) input = g_string_new(inputs->pdata[i]);
        g_string_replace(input, " ", "\\ ", 0);
        g_string_append_printf(rule, " %s", input->str);
    }
    g_string_append_c(rule, '\n');
    return file_write(path, rule->str, rule->len, error) && file_write(target, "", 0, error);
}

int main(int argc, char **argv)
{
    if (argc != 2 && argc != 4) {
        fputs("usage: dungeon-assets GAME [DEPFILE STAMP]\n", stderr);
        return 2;
    }
    g_autoptr(GString) header = g_string_new(NOTICE "#ifndef DUNGEON_ASSETS_H\n"
                                                    "#define DUNGEON_ASSETS_H\n"
                                                    "#include \"../format.h\"\n");
    g_autoptr(GString) source = g_string_new(NOTICE "#include \"assets.h\"\n");
    g_autoptr(GPtrArray) inputs = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GError) error = NULL;
    struct output output = {argv[1], header, source, inputs};
    if (!convert(&output, &error) ||
        !save(argv[1], "assets.h", g_string_append(header, "#endif\n"), &error) ||
        !save(argv[1], "assets.c", source, &error) ||
        (argc == 4 && !save_rule(argv[2], argv[3], inputs, &error))) {
        fprintf(stderr, "%s\n", error->message);
        return 2;
    }
    return 0;
}

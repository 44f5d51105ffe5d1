#include "hw/vircon32/toolchain/tile_map.h"

#include <stdint.h>
#include <string.h>

#include "core/base/xml.h"

#define CONVERTER "tiled2vircon"
#define SUFFIX ".vmap"

/* ---- One map ---- */

/* The first of its kind; with a `name`, the first that has it. `parent` may be NULL. */
static const struct xml *child_of(const struct xml *parent, const char *kind, const char *name)
{
    for (unsigned i = 0; parent != NULL && i < parent->children->len; i++) {
        const struct xml *child = parent->children->pdata[i];
        if (strcmp(child->name, kind) == 0 &&
            (name == NULL || strcmp(xml_attribute(child, "name", ""), name) == 0)) {
            return child;
        }
    }
    return NULL;
}

/* A word for each cell, counted from the first tileset's first tile. An empty cell is tile 0, and
 * so is one that is flipped horizontally, as that flag is its sign. */
static GBytes *convert_layer(const struct xml *map, const struct xml *layer, GError **error)
{
    const struct xml *tileset = child_of(map, "tileset", NULL);
    const struct xml *data = child_of(layer, "data", NULL);
    if (tileset == NULL || data == NULL || data->children->len > 0 ||
        strcmp(xml_attribute(data, "encoding", ""), "csv") != 0) {
        error_at(error, layer->place,
                 CONVERTER " needs a finite map with a tileset, whose layer format is CSV");
        return NULL;
    }
    const int32_t first =
        (int32_t)g_ascii_strtoll(xml_attribute(tileset, "firstgid", "1"), NULL, 10);
    g_auto(GStrv) cells = g_strsplit(data->text->str, ",", -1);
    const size_t count = g_strv_length(cells);
    uint32_t *words = g_new(uint32_t, count);
    for (size_t i = 0; i < count; i++) {
        const int32_t tile = (int32_t)g_ascii_strtoll(cells[i], NULL, 10);
        words[i] = GUINT32_TO_LE((uint32_t)MAX(tile, first) - (uint32_t)first);
    }
    return g_bytes_new_take(words, count * sizeof *words);
}

static GBytes *convert(const struct dialect_files *files, const char *path, const char *layer_name,
                       GError **error)
{
    g_autoptr(GBytes) file = files->read(files->user, path);
    g_autoptr(xml_auto) top =
        file != NULL ? xml_parse(g_bytes_get_data(file, NULL), g_bytes_get_size(file), path, error)
                     : NULL;
    const struct xml *map = child_of(top, "map", NULL);
    const struct xml *layer = child_of(map, "layer", layer_name);
    return layer != NULL ? convert_layer(map, layer, error) : NULL;
}

/* ---- The script ---- */

/* For g_free: the map of a line such as `tiled2vircon Level.tmx -o obj/`, if its layers go to
 * `folder`; else NULL. */
static char *map_of_line(const char *line, const char *folder)
{
    g_auto(GStrv) words = NULL;
    if (!g_shell_parse_argv(line, NULL, &words, NULL) || strcmp(words[0], CONVERTER) != 0) {
        return NULL;
    }
    const char *map = NULL;
    const char *output = ".";
    for (char **word = words + 1; *word != NULL && strchr("|&;>", **word) == NULL; word++) {
        if (strcmp(*word, "-o") == 0 && word[1] != NULL) {
            output = *++word;
        } else if (**word != '-' && map == NULL) {
            map = *word;
        }
    }
    g_autofree char *written = g_canonicalize_filename(output, "/");
    g_autofree char *wanted = g_canonicalize_filename(folder, "/");
    return strcmp(written, wanted) == 0 ? g_strdup(map) : NULL;
}

static GStrv read_script(const struct dialect_files *files)
{
    g_autoptr(GBytes) script = files->read(files->user, "Make.sh");
    script = script != NULL ? script : files->read(files->user, "Make.bat");
    g_autofree char *text =
        script != NULL ? g_strndup(g_bytes_get_data(script, NULL), g_bytes_get_size(script))
                       : g_strdup("");
    return g_strsplit_set(g_strdelimit(text, "\\", '/'), "\r\n", -1);
}

GBytes *vircon32_tile_map(const struct dialect_files *files, const char *path, GError **error)
{
    if (!g_str_has_suffix(path, SUFFIX)) {
        return NULL;
    }
    g_autofree char *folder = g_path_get_dirname(path);
    g_autofree char *layer = g_path_get_basename(path);
    layer[strlen(layer) - strlen(SUFFIX)] = '\0';
    g_auto(GStrv) lines = read_script(files);
    GBytes *words = NULL;
    /* Of two layers with one name, the later replaces the earlier. */
    for (unsigned i = g_strv_length(lines); i > 0 && words == NULL && *error == NULL; i--) {
        g_autofree char *map = map_of_line(lines[i - 1], folder);
        words = map != NULL ? convert(files, map, layer, error) : NULL;
    }
    return words;
}

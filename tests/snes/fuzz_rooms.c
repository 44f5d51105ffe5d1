/* A libFuzzer target: the input as a Tiled map, and as a tileset. */
#include "games/dungeon/tools/tiled.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static const struct tileset *dungeon_tileset(void)
{
    static struct tileset tileset;
    if (tileset.count == 0) {
        g_autofree char *path = g_build_filename(g_getenv("GOLDCART_SOURCE"), "games/dungeon/rooms",
                                                 TILESET_FILE, NULL);
        g_autoptr(xml_auto) root = xml_load(path, "tileset", NULL);
        if (root == NULL || !tileset_read(root, &tileset, NULL)) {
            g_error("cannot read %s; GOLDCART_SOURCE must name the repository", path);
        }
    }
    return &tileset;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autoptr(xml_auto) map =
        xml_parse_root((const char *)data, size, "01-02-room.tmx", "map", NULL);
    g_autoptr(xml_auto) set =
        map != NULL ? NULL
                    : xml_parse_root((const char *)data, size, TILESET_FILE, "tileset", NULL);
    g_autoptr(GError) error = NULL;
    bool read = true;
    if (map != NULL) {
        g_autoptr(GPtrArray) flags = g_ptr_array_new_with_free_func(g_free);
        struct room_plan plan;
        unsigned id = 0;
        read = room_read(map, dungeon_tileset(), flags, &plan, &id, &error);
    } else if (set != NULL) {
        struct tileset tileset;
        read = tileset_read(set, &tileset, &error);
    }
    g_assert(read == (error == NULL));
    return 0;
}

#include <string.h>

#include "games/dungeon/tools/tiled.h"

static const char *const function_names[FUNCTION_COUNT] = {
    [FUNCTION_NONE] = "",
    [FUNCTION_DOORWAY_NORTH_SOUTH] = "doorway_north_south",
    [FUNCTION_DOORWAY_EAST_WEST] = "doorway_east_west",
    [FUNCTION_LOCKED_DOOR] = "locked_door",
    [FUNCTION_SPIKES] = "spikes",
    [FUNCTION_STAIRS] = "stairs",
    [FUNCTION_TABLET] = "tablet",
    [FUNCTION_FOUNTAIN] = "fountain",
};

static bool is_set(const struct xml *tile, const char *name)
{
    const struct xml *property = xml_property(tile, name);
    return property != NULL && strcmp(xml_property_value(property), "true") == 0;
}

static bool fills_tile(const struct xml *shape)
{
    static const char *const keys[] = {"x", "y", "width", "height"};
    for (unsigned i = 0; i < G_N_ELEMENTS(keys); i++) {
        if (g_ascii_strtod(xml_attribute(shape, keys[i], "0"), NULL) != (i < 2 ? 0 : TILE_SIZE)) {
            return false;
        }
    }
    return xml_child(shape, "ellipse") == NULL;
}

static bool read_phases(const struct xml *tile, unsigned count, uint8_t *phases, GError **error)
{
    g_autoptr(GPtrArray) steps = xml_children(xml_child(tile, "animation"), "frame");
    if (steps->len > 0 && TILE_PHASES % steps->len != 0) {
        return error_at(error, tile->place, "an animation has 1, 2 or 4 frames, not %u",
                        steps->len);
    }
    for (unsigned phase = 0; steps->len > 0 && phase < TILE_PHASES; phase++) {
        unsigned shown = 0;
        if (!xml_number(steps->pdata[phase % steps->len], "tileid", 0, count - 1, &shown, error)) {
            return false;
        }
        phases[phase] = (uint8_t)shown;
    }
    return true;
}

static bool read_tile(const struct xml *tile, struct tileset *tileset, GError **error)
{
    const struct xml *shape = xml_child(xml_child(tile, "objectgroup"), "object");
    unsigned id = 0;
    unsigned function = 0;
    if (!xml_number(tile, "id", 0, tileset->count - 1, &id, error) ||
        !xml_check_properties(tile, (const char *const[]){"above", "low", NULL}, error)) {
        return false;
    }
    if (!word_find(xml_class(tile), function_names, FUNCTION_COUNT, "class", &function, error)) {
        return error_locate(error, tile->place);
    }
    if (shape != NULL && !fills_tile(shape)) {
        return error_at(error, shape->place, "the collision shape of tile %u must fill it", id);
    }
    const unsigned solid = is_set(tile, "low") ? TILE_SOLID : TILE_SOLID | TILE_STOPS_PROJECTILES;
    tileset->properties[id] = (uint8_t)(function | (shape != NULL ? solid : 0));
    tileset->above[id] = is_set(tile, "above");
    return read_phases(tile, tileset->count, tileset->phases[id], error);
}

static bool has_door_states(const struct tileset *tileset, unsigned open)
{
    const unsigned barred = open + DOOR_BARRED * TILESET_COLUMNS;
    return open < tileset->count && barred < tileset->count &&
           function_is_doorway(tileset->properties[open] & TILE_FUNCTION) &&
           (tileset->properties[open + TILESET_COLUMNS] & TILE_FUNCTION) == FUNCTION_LOCKED_DOOR &&
           (tileset->properties[open] & tileset->properties[open + TILESET_COLUMNS] &
            tileset->properties[barred] & TILE_SOLID);
}

bool tileset_read(const struct xml *root, struct tileset *tileset, GError **error)
{
    unsigned number = 0;
    *tileset = (struct tileset){0};
    if (!xml_number(root, "tilewidth", TILE_SIZE, TILE_SIZE, &number, error) ||
        !xml_number(root, "tileheight", TILE_SIZE, TILE_SIZE, &number, error) ||
        !xml_number(root, "columns", TILESET_COLUMNS, TILESET_COLUMNS, &number, error) ||
        !xml_number(root, "tilecount", 1, TILESET_TILES, &tileset->count, error)) {
        return false;
    }
    for (unsigned id = 0; id < tileset->count; id++) {
        memset(tileset->phases[id], (int)id, TILE_PHASES);
    }
    g_autoptr(GPtrArray) tiles = xml_children(root, "tile");
    for (unsigned i = 0; i < tiles->len; i++) {
        if (!read_tile(tiles->pdata[i], tileset, error)) {
            return false;
        }
    }
    for (unsigned id = 0; id < tileset->count; id++) {
        const unsigned function = tileset->properties[id] & TILE_FUNCTION;
        const bool locked = function == FUNCTION_LOCKED_DOOR;
        if ((locked || function_is_doorway(function)) &&
            !has_door_states(tileset, locked ? id - TILESET_COLUMNS : id)) {
            return error_at(error, root->place,
                            "tile %u is a door, so it must be in a column of three solid tiles: "
                            "a doorway, a locked door and a barred one",
                            id);
        }
    }
    return true;
}

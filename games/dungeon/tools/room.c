/* A map's class is its event, and its properties are the event's parameters. Likewise for the point
 * objects, which are its entities. */
#include <math.h>
#include <string.h>

#include "core/base/text.h"
#include "games/dungeon/tools/tiled.h"

#define FLIP_BITS 0xF0000000U

enum parameter_type {
    PARAMETER_NONE,
    PARAMETER_U8,
    PARAMETER_X,
    PARAMETER_Y,
    PARAMETER_FLAG,
    PARAMETER_LOCKED_DOOR, /* These three come from the tiles. */
    PARAMETER_OPEN_DOOR,
    PARAMETER_OPTIONAL_OPEN_DOOR,
};

/* Parameters are in the order of their bytes. */
struct class {
    const char *name;
    struct parameter {
        enum parameter_type type;
        const char *name;
    } parameters[EVENT_BYTES];
};

static const struct class events[EVENT_TYPES] = {
    [EVENT_NORMAL] = {"normal"},
    [EVENT_DELAYED_SPAWN] = {"delayed_spawn",
                             {{PARAMETER_U8, "first_delay"}, {PARAMETER_U8, "delay"}}},
    [EVENT_LOCKED_DOOR] = {"locked_door", {{PARAMETER_LOCKED_DOOR}, {PARAMETER_FLAG, "flag"}}},
    [EVENT_MONSTER_DOORS] = {"monster_doors",
                             {{PARAMETER_OPEN_DOOR},
                              {PARAMETER_OPTIONAL_OPEN_DOOR},
                              {PARAMETER_OPTIONAL_OPEN_DOOR},
                              {PARAMETER_OPTIONAL_OPEN_DOOR}}},
    [EVENT_DEFEAT_ENEMIES_GET_KEY] = {"defeat_enemies_get_key",
                                      {{PARAMETER_FLAG, "flag"},
                                       {PARAMETER_X, "key_x"},
                                       {PARAMETER_Y, "key_y"}}},
    [EVENT_REPEATEDLY_SPAWN_ENEMIES] = {"repeatedly_spawn_enemies",
                                        {{PARAMETER_U8, "delay"}, {PARAMETER_U8, "limit"}}},
};

static const struct class entities[ENTITY_TYPES] = {
    [ENTITY_SKELETON] = {"skeleton", {{PARAMETER_U8, "sight"}}},
    [ENTITY_SKULL] = {"skull"},
    [ENTITY_CROSSBOWMAN] = {"crossbowman", {{PARAMETER_U8, "aim"}}},
    [ENTITY_SLIME] = {"slime"},
    [ENTITY_ROOK] = {"rook", {{PARAMETER_FLAG, "flag"}}},
    [ENTITY_KING] = {"king"},
    [ENTITY_BOMB_CRADLE] = {"bomb_cradle"},
    [ENTITY_HEART_VESSEL] = {"heart_vessel", {{PARAMETER_FLAG, "flag"}}},
    [ENTITY_TRINKET] = {"trinket"},
};

struct reader {
    const struct tileset *tileset;
    GPtrArray *flags;
    struct room_plan *plan;
    struct doors doors;
    unsigned doors_taken[2];
};

/* ---- Parameters ---- */

static bool read_flag(struct reader *reader, const char *name, uint8_t *byte, GError **error)
{
    unsigned number = reader->flags->len;
    if (*name == '\0' || name[strspn(name, G_CSET_a_2_z G_CSET_DIGITS "_")] != '\0') {
        return error_set(error, "a flag's name is small letters, digits and _, not '%s'", name);
    }
    if (!g_ptr_array_find_with_equal_func(reader->flags, name, g_str_equal, &number)) {
        if (number == WORLD_FLAGS) {
            return error_set(error, "the dungeon has more than %d flags", WORLD_FLAGS);
        }
        g_ptr_array_add(reader->flags, g_strdup(name));
    }
    *byte = (uint8_t)number;
    return true;
}

static bool take_door(struct reader *reader, enum parameter_type type, uint8_t *byte,
                      GError **error)
{
    const unsigned state = type == PARAMETER_LOCKED_DOOR ? DOOR_LOCKED : DOOR_OPEN;
    if (reader->doors_taken[state] < reader->doors.count[state]) {
        *byte = reader->doors.locations[state][reader->doors_taken[state]++];
        return true;
    }
    *byte = NO_TILE;
    return type == PARAMETER_OPTIONAL_OPEN_DOOR ||
           error_set(error, "the event %s needs %s, and the room has none",
                     events[reader->plan->event].name,
                     state == DOOR_LOCKED ? "a locked door" : "an open doorway");
}

static bool read_parameter(struct reader *reader, const struct xml *element,
                           struct parameter parameter, uint8_t *byte, GError **error)
{
    if (parameter.name == NULL) {
        return take_door(reader, parameter.type, byte, error) ||
               error_locate(error, element->place);
    }
    const struct xml *property = xml_property(element, parameter.name);
    if (property == NULL) {
        return error_at(error, element->place, "%s needs the property '%s'", xml_class(element),
                        parameter.name);
    }
    const char *text = xml_property_value(property);
    if (parameter.type == PARAMETER_FLAG) {
        return read_flag(reader, text, byte, error) || error_locate(error, property->place);
    }
    uint64_t number = 0;
    const unsigned most = parameter.type == PARAMETER_Y ? ROOM_HEIGHT - 1 : UINT8_MAX;
    const bool read = text_to_number(text, parameter.name, 0, most, &number, error);
    *byte = (uint8_t)number;
    return read || error_locate(error, property->place);
}

/* `also` is one more property that the element may have. */
static bool read_parameters(struct reader *reader, const struct xml *element,
                            const struct class *class, const char *also, uint8_t *bytes,
                            GError **error)
{
    const char *names[EVENT_BYTES + 2] = {also};
    for (unsigned i = 0, count = 1; i < EVENT_BYTES; i++) {
        names[count] = class->parameters[i].name;
        count += names[count] != NULL;
    }
    bool read = xml_check_properties(element, names, error);
    for (unsigned i = 0; read && i < EVENT_BYTES && class->parameters[i].type != PARAMETER_NONE;
         i++) {
        read = read_parameter(reader, element, class->parameters[i], &bytes[i], error);
    }
    return read;
}

static bool find_class(const struct xml *element, const struct class *classes, unsigned count,
                       const char *what, uint8_t *found, GError **error)
{
    g_autofree const char **names = g_new(const char *, count);
    unsigned number = 0;
    for (unsigned i = 0; i < count; i++) {
        names[i] = classes[i].name;
    }
    if (*xml_class(element) == '\0') {
        return error_at(error, element->place,
                        "the %s has no class to name its %s; use Tiled 1.9 or later", element->name,
                        what);
    }
    const bool known = word_find(xml_class(element), names, count, what, &number, error);
    *found = (uint8_t)number;
    return known || error_locate(error, element->place);
}

/* ---- Tiles and the event ---- */

static bool read_tiles(struct reader *reader, const struct xml *map, GError **error)
{
    g_autoptr(GPtrArray) layers = xml_children(map, "layer");
    g_autoptr(GPtrArray) tilesets = xml_children(map, "tileset");
    uint32_t numbers[ROOM_TILES];
    unsigned first = 0;
    if (layers->len != 1) {
        return error_at(error, map->place, "a room has one tile layer, not %u", layers->len);
    }
    if (tilesets->len != 1 ||
        !g_str_has_suffix(xml_attribute(tilesets->pdata[0], "source", ""), TILESET_FILE)) {
        return error_at(error, map->place, "a room has one tileset, the file " TILESET_FILE);
    }
    if (!xml_number(tilesets->pdata[0], "firstgid", 1, ~FLIP_BITS, &first, error) ||
        !layer_read(layers->pdata[0], numbers, error)) {
        return false;
    }
    for (unsigned i = 0; i < ROOM_TILES; i++) {
        if (numbers[i] - first >= reader->tileset->count) {
            const char *fault =
                numbers[i] & FLIP_BITS ? "flipped or rotated" : "not in the tileset";
            return error_at(error, (struct place){map->place.file}, TILE_FORMAT "it is %s",
                            TILE_AT(i), numbers[i] == 0 ? "empty" : fault);
        }
        reader->plan->tiles[i] = (uint8_t)(numbers[i] - first);
    }
    return doors_find(reader->plan->tiles, reader->tileset, &reader->doors, error) ||
           error_locate(error, (struct place){map->place.file});
}

static bool read_event(struct reader *reader, const struct xml *map, GError **error)
{
    struct room_plan *plan = reader->plan;
    if (!find_class(map, events, EVENT_TYPES, "event", &plan->event, error) ||
        !read_parameters(reader, map, &events[plan->event], "text", plan->parameters.bytes,
                         error)) {
        return false;
    }
    const struct place file = {map->place.file};
    const unsigned locked = reader->doors_taken[DOOR_LOCKED];
    const unsigned open = reader->doors_taken[DOOR_OPEN];
    if (locked < reader->doors.count[DOOR_LOCKED]) {
        return error_at(error, file, TILE_FORMAT "the event %s does not open this locked door",
                        TILE_AT(reader->doors.locations[DOOR_LOCKED][locked]),
                        events[plan->event].name);
    }
    if (open > 0 && open < reader->doors.count[DOOR_OPEN]) {
        return error_at(error, file, TILE_FORMAT "too many open doorways: the event %s takes %u",
                        TILE_AT(reader->doors.locations[DOOR_OPEN][open]), events[plan->event].name,
                        open);
    }
    return true;
}

/* ---- Entities ---- */

static bool read_coordinate(const struct xml *object, const char *key, const char *offset_key,
                            unsigned end, uint8_t *byte, GError **error)
{
    char *rest = NULL;
    const char *text = xml_attribute(object, key, "0");
    double value = g_ascii_strtod(text, &rest);
    for (const struct xml *layer = object->parent; layer != NULL; layer = layer->parent) {
        value += g_ascii_strtod(xml_attribute(layer, offset_key, "0"), NULL);
    }
    if (rest == text || *rest != '\0' || !(value >= 0 && value < end)) {
        return error_at(error, object->place, "%s is %s, which is not inside the room", key, text);
    }
    *byte = (uint8_t)fmin(round(value), end - 1);
    return true;
}

static bool read_entity(struct reader *reader, const struct xml *object, GError **error)
{
    static const char *const directions[] = {
        [DOWN] = "down", [UP] = "up", [RIGHT] = "right", [LEFT] = "left"};
    if (reader->plan->placement_count == ROOM_PLACEMENTS) {
        return error_at(error, object->place, "a room holds at most %d entities", ROOM_PLACEMENTS);
    }
    if (xml_child(object, "point") == NULL) {
        return error_at(error, object->place, "an entity must be a point object, with no template");
    }
    struct placement *placement = &reader->plan->placements[reader->plan->placement_count++];
    const struct xml *property = xml_property(object, "facing");
    unsigned facing = DOWN;
    if (property != NULL &&
        !word_find(xml_property_value(property), directions, 4, "facing", &facing, error)) {
        return error_locate(error, property->place);
    }
    placement->facing = (uint8_t)facing;
    if (!find_class(object, entities, ENTITY_TYPES, "entity", &placement->type, error) ||
        !read_parameters(reader, object, &entities[placement->type], "facing",
                         &placement->parameter, error) ||
        !read_coordinate(object, "x", "offsetx", ROOM_WIDTH, &placement->x, error) ||
        !read_coordinate(object, "y", "offsety", ROOM_HEIGHT, &placement->y, error)) {
        return false;
    }
    const unsigned location = placement->y / TILE_SIZE * ROOM_COLUMNS + placement->x / TILE_SIZE;
    return !(reader->tileset->properties[reader->plan->tiles[location]] & TILE_SOLID) ||
           error_at(error, object->place, TILE_FORMAT "the %s stands on a solid tile",
                    TILE_AT(location), xml_class(object));
}

static bool read_entities(struct reader *reader, const struct xml *map, GError **error)
{
    g_autoptr(GPtrArray) layers = xml_children(map, "objectgroup");
    for (unsigned layer = 0; layer < layers->len; layer++) {
        g_autoptr(GPtrArray) objects = xml_children(layers->pdata[layer], "object");
        for (unsigned i = 0; i < objects->len; i++) {
            if (!read_entity(reader, objects->pdata[i], error)) {
                return false;
            }
        }
    }
    return true;
}

/* ---- Words ---- */

static bool read_text(const struct xml *map, struct room_plan *plan, GError **error)
{
    const struct xml *property = xml_property(map, "text");
    g_autofree char *text = g_ascii_strup(property ? xml_property_value(property) : "", -1);
    g_auto(GStrv) lines = g_strsplit(g_strstrip(text), "\n", -1);
    for (unsigned i = 0; lines[i] != NULL; i++) {
        const char *line = g_strstrip(lines[i]);
        if (line[strspn(line, G_CSET_A_2_Z G_CSET_DIGITS " !',-.:?")] != '\0') {
            return error_at(error, property->place, "the font lacks a character of '%s'", line);
        }
        if (i == TEXT_LINES || g_strlcpy(plan->text[i], line, TEXT_COLUMNS + 1) > TEXT_COLUMNS) {
            return error_at(error, property->place, "the text is over %d lines of %d characters",
                            TEXT_LINES, TEXT_COLUMNS);
        }
    }
    return true;
}

static bool read_name(const char *path, struct room_plan *plan, unsigned *id, GError **error)
{
    g_autofree char *file = g_path_get_basename(path);
    g_autofree char *name = g_ascii_strup(file, -1);
    if (!g_regex_match_simple("^((0\\d|1[0-5])-){2}[A-Z\\d-]+\\.TMX$", name, G_REGEX_DOLLAR_ENDONLY,
                              0) ||
        strlen(name) > strlen("XX-YY-.TMX") + ROOM_NAME_LENGTH) {
        return error_at(error, (struct place){path},
                        "call a room XX-YY-name.tmx: its column and row from 00 to 15, and up to "
                        "%d letters, digits and dashes",
                        ROOM_NAME_LENGTH);
    }
    g_auto(GStrv) parts = g_strsplit_set(name, "-.", 3);
    *id = (unsigned)(g_ascii_strtoull(parts[1], NULL, 10) * WORLD_COLUMNS +
                     g_ascii_strtoull(parts[0], NULL, 10));
    g_strlcpy(plan->name, g_strdelimit(parts[2], "-", ' '), strcspn(parts[2], ".") + 1);
    return true;
}

bool room_read(const struct xml *map, const struct tileset *tileset, GPtrArray *flags,
               struct room_plan *plan, unsigned *id, GError **error)
{
    struct reader reader = {tileset, flags, plan};
    unsigned number = 0;
    *plan = (struct room_plan){0};
    if (strcmp(xml_attribute(map, "orientation", ""), "orthogonal") != 0) {
        return error_at(error, map->place, "a room's orientation must be orthogonal");
    }
    return read_name(map->place.file, plan, id, error) &&
           xml_number(map, "width", ROOM_COLUMNS, ROOM_COLUMNS, &number, error) &&
           xml_number(map, "height", ROOM_ROWS, ROOM_ROWS, &number, error) &&
           xml_number(map, "tilewidth", TILE_SIZE, TILE_SIZE, &number, error) &&
           xml_number(map, "tileheight", TILE_SIZE, TILE_SIZE, &number, error) &&
           read_tiles(&reader, map, error) && read_event(&reader, map, error) &&
           read_entities(&reader, map, error) && read_text(map, plan, error);
}

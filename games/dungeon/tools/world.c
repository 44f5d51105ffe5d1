/* All the rooms of the folder, on their grid. */
#include <string.h>

#include "core/base/file.h"
#include "games/dungeon/tools/output.h"

static void write_plan(struct output *output, unsigned id, const struct room_plan *plan)
{
    output_text(output, "[%u] = &(const struct room_plan){\"%s\", {", id, plan->name);
    for (unsigned i = 0; i < TEXT_LINES; i++) {
        output_text(output, "\"%s\", ", plan->text[i]);
    }
    output_text(output, "},\n");
    output_bytes(output, plan->tiles, ROOM_TILES);
    output_text(output, "%u, {", plan->event);
    output_bytes(output, plan->parameters.bytes, EVENT_BYTES);
    output_text(output, "}, %u, {", plan->placement_count);
    for (unsigned i = 0; i < plan->placement_count; i++) {
        output_bytes(output, (const uint8_t *)&plan->placements[i], sizeof plan->placements[i]);
    }
    output_text(output, "}},\n");
}

static void write_constant(struct output *output, const char *prefix, const char *name,
                           unsigned value)
{
    g_autofree char *capitals = g_ascii_strup(name, -1);
    g_string_append_printf(output->header, "enum { %s_%s = %u };\n", prefix,
                           g_strdelimit(capitals, " ", '_'), value);
}

bool convert_rooms(struct output *output, const struct tileset *tileset, GError **error)
{
    g_autoptr(GPtrArray) files = file_list(output_input(output, "rooms", NULL));
    g_autoptr(GPtrArray) flags = g_ptr_array_new_with_free_func(g_free);
    g_autofree struct room_plan *plans = g_new0(struct room_plan, WORLD_ROOMS);
    const char *owners[WORLD_ROOMS] = {0};
    output_begin(output, "struct room_plan *const room_plans[WORLD_ROOMS]");
    for (unsigned i = 0; i < files->len; i++) {
        const char *file = files->pdata[i];
        if (!file_has_suffix(file, ".tmx") || file[0] == '.') {
            continue;
        }
        const char *path = output_input(output, "rooms", file);
        g_autoptr(xml_auto) map = xml_load(path, "map", error);
        struct room_plan plan;
        unsigned id = 0;
        if (map == NULL || !room_read(map, tileset, flags, &plan, &id, error)) {
            return false;
        }
        for (unsigned other = 0; other < WORLD_ROOMS; other++) {
            if (owners[other] && (other == id || strcmp(plans[other].name, plan.name) == 0)) {
                return error_at(error, (struct place){path}, "%s has the same %s", owners[other],
                                other == id ? "place" : "name");
            }
        }
        owners[id] = file;
        plans[id] = plan;
        write_plan(output, id, &plan);
        write_constant(output, "ROOM", plan.name, id);
    }
    output_end(output);
    for (unsigned i = 0; i < flags->len; i++) {
        write_constant(output, "FLAG", flags->pdata[i], i);
    }
    return true;
}

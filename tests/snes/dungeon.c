#include "tests/snes/dungeon.h"

#include <string.h>

#include "games/dungeon/game.h"
#include "games/dungeon/progress.h"
#include "hw/snes/sdk/include/snes_registers.h"

enum {
    TITLE_FRAMES = 20
};

struct dungeon *dungeon_new(const char *folder, uint32_t seed)
{
    struct game *game = game_new(folder);
    const struct dungeon dungeon = {game, g_rand_new_with_seed(seed), game_variable(game, "scene")};
    console_run(game->console, TITLE_FRAMES, NULL, NULL);
    return g_memdup2(&dungeon, sizeof dungeon);
}

void dungeon_free(struct dungeon *dungeon)
{
    game_free(dungeon->game);
    g_rand_free(dungeon->random);
    g_free(dungeon);
}

bool dungeon_is_playing(const struct dungeon *dungeon)
{
    return *dungeon->scene == SCENE_PLAYING;
}

static bool is_free(const struct dungeon *dungeon, unsigned room, unsigned location)
{
    const uint32_t *plans = game_variable(dungeon->game, "room_plans");
    const uint8_t *properties = game_variable(dungeon->game, "tile_properties");
    if (plans[room] == 0) {
        return false;
    }
    const struct room_plan *plan = (const void *)(dungeon->game->module->memory + plans[room]);
    for (unsigned i = 0; i < plan->placement_count; i++) {
        if (plan->placements[i].y / 16U * 16 + plan->placements[i].x / 16U == location) {
            return false;
        }
    }
    return !(properties[plan->tiles[location]] & TILE_SOLID);
}

void dungeon_start_anywhere(struct dungeon *dungeon)
{
    const uint32_t *backup = game_variable(dungeon->game, "backup");
    struct progress *start = game_variable(dungeon->game, "progress");
    unsigned room = 0;
    unsigned location = 0;
    do {
        room = g_rand_int_range(dungeon->random, 0, WORLD_ROOMS);
        location = g_rand_int_range(dungeon->random, 0, ROOM_TILES);
    } while (!is_free(dungeon, room, location));
    memset(dungeon->game->module->memory + *backup, 0, sizeof *start);
    console_input(dungeon->game->console)->buttons[0] = 0;
    console_reset(dungeon->game->console);
    console_run(dungeon->game->console, TITLE_FRAMES, NULL, NULL);
    start->room = (uint8_t)room;
    start->x = (uint8_t)(location % 16 * 16 + 8);
    start->y = (uint8_t)(location / 16 * 16 + 8);
    start->keys = (uint8_t)g_rand_int_range(dungeon->random, 0, 2);
    start->flags[0] = (uint8_t)g_rand_int(dungeon->random);
    console_input(dungeon->game->console)->buttons[0] = PAD_START;
    console_run(dungeon->game->console, 1, NULL, NULL);
}

/* Opposite directions are held too, which no pad allows. */
void dungeon_mash(struct dungeon *dungeon)
{
    static const uint16_t ways[] = {PAD_UP, PAD_DOWN, PAD_LEFT, PAD_RIGHT};
    uint64_t *buttons = &console_input(dungeon->game->console)->buttons[0];
    const uint32_t bits = g_rand_int(dungeon->random);
    *buttons &= PAD_UP | PAD_DOWN | PAD_LEFT | PAD_RIGHT;
    if (dungeon->frames_held-- == 0) {
        dungeon->frames_held = g_rand_int_range(dungeon->random, 0, bits & 1 ? 10 : 120);
        *buttons = ways[bits >> 1 & 3] | (bits & 8 ? ways[bits >> 4 & 3] : 0);
    }
    const unsigned roll = bits >> 8;
    *buttons |= (roll % 41 == 0 ? PAD_B : 0) | (roll % 83 == 0 ? PAD_A : 0) |
                (roll % (dungeon_is_playing(dungeon) ? 2003 : 11) == 0 ? PAD_START : 0);
}

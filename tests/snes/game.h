/* A SNES game running in this process, with its variables in view. */
#pragma once

#include "core/backend/console.h"
#include "tests/snes/cartridge.h"

struct game {
    struct module *module;
    struct console *console;
    GString *findings;
};

struct game *game_new(const char *folder);
void game_free(struct game *game);

/* Those that hold no pointers or enums have the same layout here. */
void *game_variable(const struct game *game, const char *name);

/* A cartridge, for g_free, that shows the last frame's memories, registers and HDMA. */
struct cartridge *game_cartridge(struct game *game);

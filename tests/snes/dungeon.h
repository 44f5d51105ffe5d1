/* Plays the dungeon at random. */
#pragma once

#include "tests/snes/game.h"

struct dungeon {
    struct game *game;
    GRand *random;
    const uint8_t *scene;
    unsigned frames_held;
};

/* Runs it to its title. */
struct dungeon *dungeon_new(const char *folder, uint32_t seed);
void dungeon_free(struct dungeon *dungeon);
bool dungeon_is_playing(const struct dungeon *dungeon);

/* Starts a new game on a random free tile of a random room, with random keys and flags. */
void dungeon_start_anywhere(struct dungeon *dungeon);
/* Sets the buttons for the next frame, as a restless player would. */
void dungeon_mash(struct dungeon *dungeon);

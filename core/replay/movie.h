/* The input log of an emulator's movie, once it is out of its zip file. */
#pragma once

#include "core/replay/recording.h"

#define MOVIE_FROM_STATE                                                                           \
    "the movie starts from a saved state, which holds the memory of a ROM; record one from "       \
    "power-on"
#define MOVIE_FROM_RANDOM_RAM                                                                      \
    "The movie holds a saved state, as all do that Mesen records with random RAM. It is taken to " \
    "start at power-on."
#define MOVIE_FROM_SAVE                                                                            \
    "The movie starts with a saved game; give that file to the replay with `sram FILE`."

struct movie {
    const char *name; /* Of the log, for messages. */
    int64_t offset;   /* Frames to put before the first; if negative, to drop. */

    /* Filled in by a reader, also one that fails. */
    const struct machine *machine;
    struct recording *recording;
    GPtrArray *remarks; /* What a replay cannot do as the movie did. */
};

/* Texts are as text_read() gives them, and are cut up. */
bool movie_read_bizhawk(struct movie *movie, const char *header, char *log, GError **error);
bool movie_read_mesen(struct movie *movie, char *log, GError **error);
/* Whether a movie's GameSettings.txt asks for a random state at power-on. Mesen then saves that
 * state in the movie, just as it does for one that starts in the middle of a game. */
bool movie_mesen_starts_at_random(const char *settings);
void movie_clear(struct movie *movie);

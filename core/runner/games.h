/* From the paths on a command line to games and their replays. */
#pragma once

#include "core/project/manifest.h"
#include "core/result/store.h"

struct game {
    char *folder;
    bool all;          /* Every replay was asked for... */
    GPtrArray *chosen; /* ...or these, and those in these folders. */

    /* From game_load(). */
    struct manifest *manifest; /* NULL if it is wrong; the one result then says why. */
    GPtrArray *results;        /* One for each replay, by name. */
    int64_t loaded;            /* The g_get_real_time() at which the manifest had been loaded. */
    bool whole;                /* They are those of all its replays. */

    /* For a test. */
    struct module *module;
    struct store *store;
    GPtrArray *inputs; /* The files that were read for it. */
    uint64_t *counts;  /* Of coverage, shared with the workers. */
};

/* Each path is a game, a folder of games, a replay or a folder of replays; none means ".". The
 * replays are `owner`'s, or if that is NULL those of the games whose manifests lead to them. Gives
 * the games in the order of their folders. */
GPtrArray *games_find(char **paths, const char *owner, GError **error);

/* Reads the manifest and lists the replays, anew if it has done so before. If it `builds`, it runs
 * the manifest's `build` first. */
void game_load(struct game *game, bool builds);
/* Leaves one result, which tells of this error. */
void game_set_error(struct game *game, const GError *error);

/* For g_free: a line that stands for the sources of loaded games, and one for all their replays. */
char *games_describe(const GPtrArray *games, enum build_optimisation level, bool coverage);

/* Keeps every `count`th result, from that numbered `shard`, counted from 1 through all games. */
void games_keep_shard(GPtrArray *games, unsigned shard, unsigned count);

/* Every game's results, which stay the games' own. */
GPtrArray *games_results(const GPtrArray *games);

/* For g_free: the folder of a replay's goldens, or with a `name` a file in it. */
char *game_golden_path(const struct game *game, const struct result *result, const char *name);

/* Which replay checks which golden file: no two may share one, and one that none checks is an
 * orphan. Names that differ only in letter case are one file on many disks. */
#pragma once

#include "core/replay/replay.h"
#include "core/runner/games.h"

GHashTable *claims_new(void);

/* Reads the replay of `result`, with the game's module if it has one, claims its goldens, and adds
 * the files that it names to the game's inputs. NULL if it is wrong, and then `result` says why. */
struct replay *claims_read(GHashTable *claims, const struct game *game, struct result *result);

/* Paths for g_free. Every replay of the game has been read. None of `inputs` is an orphan. */
GPtrArray *claims_orphans(GHashTable *claims, const struct game *game, const GPtrArray *inputs);

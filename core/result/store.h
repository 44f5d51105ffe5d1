/* A game's last results, in the user's cache. Each run has a folder of its own for what differs
 * from the goldens; it lasts while that run lives or a kept result points into it. */
#pragma once

#include "core/result/result.h"

struct store;

/* `game` is its folder. */
struct store *store_open(const char *game, GError **error);
void store_close(struct store *store);

const char *store_run_folder(const struct store *store);

/* These results replace the kept ones of their names, and all that came from another `build`.
 * `complete` says that they are those of every replay, and that only goldens failed. */
bool store_keep(struct store *store, const GPtrArray *results, const char *build, bool complete,
                GError **error);

/* The kept results that differ from their goldens, and if there are any their `build`, for g_free.
 * Their files stay until the store is closed. */
GPtrArray *store_last(struct store *store, char **build, bool *complete, GError **error);

typedef struct store store_auto;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(store_auto, store_close)

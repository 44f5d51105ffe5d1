/* Finds games: folders that hold a manifest. Each list is of such folders, for g_free. */
#pragma once

#include <glib.h>

/* Adds `folder` if it is a game, and otherwise the games up to `depth` levels below it. `error`
 * receives the first place that may hide one, and the search goes on. */
void discovery_below(const char *folder, unsigned depth, GPtrArray *found, GError **error);

GPtrArray *discovery_near(const char *path);

/* The games whose manifests lead to a replay or a folder of replays, those in `named` first. A
 * replay that none leads to is of the one game that was named, or else of the nearest. */
GPtrArray *discovery_owners(const char *path, const GPtrArray *named);

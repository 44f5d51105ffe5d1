/* A game's goldcart.ini. docs/manifest.md describes the format. */
#pragma once

#include "core/backend/finding.h"
#include "core/compile/build.h"

#define MANIFEST_NAME "goldcart.ini"

/* The lists hold strings, and `pdata` ends with NULL. */
struct manifest {
    const struct machine *machine;
    char *build;  /* The project's own build, as a shell command; or NULL. */
    char *folder; /* These three are as seen from the working folder... */
    char *replays;
    char *golden;
    GPtrArray *sources; /* ...and these paths from `folder`. */
    GPtrArray *includes;
    GPtrArray *defines;
    GPtrArray *stubs;
    GPtrArray *binaries;
    GPtrArray *options;
    GArray *allowances;
};

/* A game with no sources and every default. */
struct manifest *manifest_new(const struct machine *machine, const char *folder);
/* Takes the game's folder or the file in it. If it `builds`, it runs the manifest's `build` before
 * it looks for the files that the manifest names. */
struct manifest *manifest_load(const char *path, bool builds, GError **error);
void manifest_free(struct manifest *manifest);

/* As much of [game] as can be read, whatever else is wrong or not yet built; or NULL. Its machine
 * may be NULL. */
struct manifest *manifest_peek(const char *folder);
/* Only the folder that the key "replays" or "golden" names, for g_free, whatever else is wrong; or
 * NULL. */
char *manifest_peek_folder(const char *folder, const char *key);

/* What is left of a replay's path, or a folder's, below `replays`, for g_free; NULL if it lies
 * outside. */
char *manifest_below_replays(const char *replays, const char *path);
/* For g_free: the folder of a replay's goldens, below the game's. */
char *manifest_replay_name(const struct manifest *manifest, const char *path);

/* What build_module() needs. It points into the manifest. */
struct build_job manifest_job(const struct manifest *manifest);

bool manifest_allows(const struct manifest *manifest, const struct finding *finding);

typedef struct manifest manifest_auto;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(manifest_auto, manifest_free)

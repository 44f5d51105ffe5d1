/* From a game's source to a loaded module, through the cache. Only a miss starts the compiler,
 * which is an executable of its own. */
#pragma once

#include "core/backend/module.h"

enum build_optimisation {
    BUILD_USUAL, /* --opt 1 */
    BUILD_NONE,  /* --opt 0 */
    BUILD_FULL,  /* --opt 2 */
    /* No --opt: the usual level, or none for an edited game whose last run was brief. */
    BUILD_ADAPTIVE,
};

/* Lists are NULL-terminated, or NULL. Paths are relative to `folder`, with globs expanded. */
struct build_job {
    const struct machine *machine;
    const char *folder;
    const char *golden;         /* From the working folder. The search for assets passes over it. */
    const char *const *sources; /* C, and assembly that holds only data. */
    const char *const *includes;
    const char *const *defines;  /* "NAME" or "NAME=VALUE" */
    const char *const *stubs;    /* Function names. */
    const char *const *binaries; /* "SYMBOL=FILE" */
    const char *const *options;  /* "KEY=VALUE" for the machine. */
    enum build_optimisation optimisation;
    bool coverage;
    bool debug; /* Keep what gdb needs. */
};

/* The error holds all the compiler's messages, with files named from the working folder. If
 * `inputs` is not NULL it receives, for g_free, the paths whose change or appearance calls for a
 * new build, also when this one fails. */
struct module *build_module(const struct build_job *job, GPtrArray *inputs, GError **error);

/* Says for how long the game ran, for the next adaptive build. */
void build_note_run(const char *folder, double seconds);

/* The guard before every file that an option names for output. A new file is always fine, and so is
 * an earlier output of the same kind. Anything else of the user's needs --force. */
#pragma once

#include "core/project/manifest.h"

enum output_kind {
    OUTPUT_REPLAY, /* Never replaced unasked, as people edit them. */
    OUTPUT_JUNIT,
    OUTPUT_LCOV,
    OUTPUT_PNG,
    OUTPUT_WAV,
    OUTPUT_SAVE,
    OUTPUT_DUMP, /* One of the files in the folder of --dump. */
};

/* All zeroes will do for a command that reads no pictures, sounds or saves. */
struct output_guard {
    bool force;
    const struct manifest *manifest;
    const GPtrArray *inputs; /* The paths that the command has read. */
};

/* True for a `path` that is NULL. */
bool output_check(const struct output_guard *guard, const char *path, enum output_kind kind,
                  GError **error);

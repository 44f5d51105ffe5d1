/* From the paths and patterns that a manifest's author writes to files on disk. */
#pragma once

#include "core/project/manifest.h"

#define IDENTIFIER_CHARACTERS G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "_"

/* Both are for g_free, and turn backslashes round. The second also replaces each ${NAME} by that
 * environment variable. */
char *manifest_path_with_slashes(const char *path);
char *manifest_path_with_variables(const char *word, GError **error);

/* Adds to `list` the paths of one kind that a pattern matches, or after a `!` takes them out. */
bool manifest_path_add(const struct manifest *manifest, GPtrArray *list, const char *word,
                       GFileTest kind, GError **error);
bool manifest_path_check_file(const struct manifest *manifest, const char *path, GError **error);

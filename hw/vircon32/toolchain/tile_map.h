/* The tile maps that a project's build makes from Tiled's files, with tiled2vircon. */
#pragma once

#include "core/compile/dialect/source.h"

/* What Make.sh would write to `path`, made from the map as it is now. NULL with no error if the
 * script makes no such file. */
GBytes *vircon32_tile_map(const struct dialect_files *files, const char *path, GError **error);

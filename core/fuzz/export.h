/* Moves as the text of a replay that stands by itself. */
#pragma once

#include "core/fuzz/harness.h"

/* Appends the harness's first replay, less its goldens, and then the moves. `save` is how the
 * replay is to name its save file, if it has one. */
bool export_moves(GString *text, const struct harness *harness, const GArray *moves,
                  const char *save, GError **error);

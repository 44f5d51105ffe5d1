/* Makes what the fuzzer found small enough to read. */
#pragma once

#include "core/fuzz/archive.h"

/* Takes out moves, buttons and frames for as long as the verdict stays the same. */
void shrink_moves(struct harness *harness, GArray *moves, struct verdict verdict);

/* Few lists of moves that together reach all of `code` that the archive has reached. */
GPtrArray *shrink_cover(struct harness *harness, const struct archive *archive, const GArray *code);

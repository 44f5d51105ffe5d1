/* Shows the console's video memory, palettes and sprite table as pictures and text. */
#pragma once

#include "core/backend/console.h"

/* A GBytes for each file's name. The machine has a `dump`. */
GHashTable *dump_files(const struct console *console);

/* The table of `run --explain-time`: the lines of a game at which time passed, and why. */
#pragma once

#include "core/backend/console.h"

/* For g_free. `spent` is that of the console's setup, and `folder` the game's. */
char *time_spent_describe(const struct module *module, struct console *console,
                          const struct console_time_spent *spent, const char *folder);

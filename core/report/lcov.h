/* Line, function and branch coverage of a game's own source, from a module built with counters. */
#pragma once

#include "core/backend/module.h"

/* Appends lcov records for `counts`, a sum of the module's counters. `folder` is the game's. */
void coverage_write_lcov(const struct module *module, const uint64_t *counts, const char *folder,
                         GString *tracefile);

/* Line, function and branch coverage of a game's own source, from a module built with counters. */
#ifndef GOLDCART_CORE_RUN_COVERAGE_H
#define GOLDCART_CORE_RUN_COVERAGE_H

#include "core/backend/module.h"

/* Appends lcov records for `counts`, a sum of the module's counters. `folder` is the game's. */
void coverage_write_lcov(const struct module *module, const uint64_t *counts, const char *folder,
                         GString *tracefile);

#endif

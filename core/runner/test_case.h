/* One replay as a test, in a worker: its checks, and what --shake and --report add to them. */
#pragma once

#include "core/runner/games.h"

struct test_case_settings {
    const char *index_cache; /* For golden_index_open(). */
    bool shake;
    uint32_t shake_seed;
    bool no_skip;
    bool evidence;
};

/* Fills in `result`, whose `folder` is set, and adds to the game's `counts` if it has them. */
void test_case_run(const struct test_case_settings *settings, const struct game *game,
                   struct result *result);

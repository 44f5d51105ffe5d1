/* One pass of `goldcart test` over some games: build them, read every replay, and then run those in
 * workers. Bad input is thus known before any golden could be written. */
#pragma once

#include "core/report/printer.h"
#include "core/runner/test_case.h"

struct runner_settings {
    struct test_case_settings test_case;
    enum build_optimisation optimisation;
    uint64_t processes;
    bool coverage;
    bool update;
    bool lasts; /* More passes will follow in this process. */
};

/* Fills in and prints the results of games that are loaded. */
bool runner_run(const struct runner_settings *settings, const GPtrArray *games,
                struct printer *printer, GError **error);

/* One pass of `goldcart test` over some games: build them, read every replay, and then run those in
 * workers. Bad input is thus known before any golden could be written. */
#ifndef GOLDCART_CORE_CLI_SESSION_H
#define GOLDCART_CORE_CLI_SESSION_H

#include "core/cli/printer.h"
#include "core/cli/trial.h"

struct session_settings {
    struct trial_settings trial;
    enum build_optimisation optimisation;
    uint64_t processes;
    bool coverage;
    bool update;
    bool lasts; /* More passes will follow in this process. */
};

/* Fills in and prints the results of games that are loaded. */
bool session_run(const struct session_settings *settings, const GPtrArray *games,
                 struct printer *printer, GError **error);

#endif

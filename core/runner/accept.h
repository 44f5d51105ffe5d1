/* The only code that writes or removes a golden from a test's results. Each is replaced in one
 * step, and one that has changed since the run is left alone. */
#pragma once

#include "core/runner/games.h"

/* For `test --update`: takes what the notes of a result that has just failed allow, and marks them.
 */
void accept_update(const struct game *game, struct result *result);

/* What `goldcart accept` has done. It prints each file and each error as it goes. */
struct acceptance {
    unsigned written;
    unsigned removed;
    bool left_alone; /* Some golden, because the last run does not vouch for the change. */
    bool has_error;
};

/* Takes the last run's results for a loaded game, and with `prunes` removes its orphans. */
void accept_game(struct acceptance *acceptance, struct game *game, bool prunes);

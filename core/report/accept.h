/* The only code that writes a golden. */
#ifndef GOLDCART_CORE_REPORT_ACCEPT_H
#define GOLDCART_CORE_REPORT_ACCEPT_H

#include "core/report/result.h"

enum accept_outcome {
    ACCEPT_WRITTEN,
    ACCEPT_ALREADY, /* The golden is that result by now. */
    ACCEPT_DOUBTED, /* The replay failed in another check. */
    ACCEPT_REFUSED, /* With an error. */
};

#define ACCEPT_DOUBT "as a check or a wait of its replay failed"

/* Replaces the file `golden` with the result that a note tells of, in one step. A golden that has
 * changed since the run is left alone. */
enum accept_outcome accept_note(const struct result *result, size_t index, const char *golden,
                                GError **error);

#endif

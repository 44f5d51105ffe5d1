/* Results in words. */
#pragma once

#include "core/result/result.h"

#define DESCRIBE_DOUBT "as a check or a wait of its replay failed"

/* Both append whole lines. The first gives `FILE:LINE: frame N: MESSAGE`, or as much of it as
 * applies, and the second all the rest too. */
void describe_headline(GString *text, const struct note *note);
void describe_note(GString *text, const struct result *result, const struct note *note,
                   bool names_results);

/* All the notes and the log, as printable lines for g_free. */
char *describe_result(const struct result *result);
/* "pass", "FAIL" and so on. */
const char *describe_status(enum result_status status);
/* "2 failed, 10 passed", for g_free. */
char *describe_tally(const struct tally *tally);

/* Shows a test's results as they come, in words or as TAP, with a progress line on a terminal. */
#pragma once

#include "core/result/result.h"

struct printer;

struct printer *printer_new(bool tap, bool quiet);
void printer_free(struct printer *printer);

/* Replaces the progress line. Unless `urgent`, it may wait for a later one. */
void printer_progress(struct printer *printer, bool urgent, const char *format, ...)
    G_GNUC_PRINTF(3, 4);

void printer_plan(struct printer *printer, size_t count);
void printer_result(struct printer *printer, const struct result *result);
/* Whole lines that are of no one result. */
void printer_say(struct printer *printer, const char *format, ...) G_GNUC_PRINTF(2, 3);

typedef struct printer printer_auto;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(printer_auto, printer_free)

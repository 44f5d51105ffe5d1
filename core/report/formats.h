/* Results for other programs: TAP 13 and JUnit XML. */
#pragma once

#include <stdio.h>

#include "core/result/result.h"

void tap_write_plan(FILE *stream, size_t count);
/* `number` counts from 1. */
void tap_write_result(FILE *stream, size_t number, const struct result *result);
void tap_write_comment(FILE *stream, const char *lines);

/* A game's results are next to each other. With `attach`, a failure names its pictures as GitLab's
 * attachments. */
bool junit_save(const char *path, const GPtrArray *results, bool attach, GError **error);

/* Like g_string_append_printf, but the arguments become text of XML or HTML. */
void markup_append(GString *markup, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Errors that reach the user. A message is complete as it stands: place, cause, and remedy. */
#pragma once

#include <glib.h>

/* A line of a user's file. Line 0 means the file as a whole. */
struct place {
    const char *file;
    unsigned line;
};

/* Both set `error` and give false, so that a caller can return their result. */
bool error_set(GError **error, const char *format, ...) G_GNUC_PRINTF(2, 3);
bool error_at(GError **error, struct place place, const char *format, ...) G_GNUC_PRINTF(3, 4);

/* Puts `place` in front of an error that is already set. Gives false. */
bool error_locate(GError **error, struct place place);

/* Writes the message to standard error, after all that standard output holds. */
void error_print(const GError *error);

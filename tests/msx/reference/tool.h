/* Runs one of the reference's programs. */
#pragma once

#include <glib.h>

/* Gives its standard output, or NULL and an error that holds all that it printed. */
char *tool_run(const char *folder, char **words, GError **error);

/* Data in the syntax of SDCC's assembler, as music trackers and segment files have it. */
#pragma once

#include <glib.h>

/* Gives the same lines in GNU syntax, with symbols under their C names; the caller frees it. An
 * instruction, a macro or an `.include` is an error at its line of the file `name`. */
char *sdas_to_gnu(const char *name, const char *text, GError **error);

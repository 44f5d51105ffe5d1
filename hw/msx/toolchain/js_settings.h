/* Reads the plain assignments of a JavaScript file as data. Nothing is run, and any other statement
 * is passed over. A value is a string ("s"; numbers and truth values as written), an array ("av")
 * or an object ("a{sv}"). */
#pragma once

#include <glib.h>

/* Later assignments replace earlier ones, and may use them. */
void js_settings_read(GVariantDict *settings, const char *text);

/* For g_free; `fallback` if the setting is not a string. */
char *js_settings_text(GVariantDict *settings, const char *name, const char *fallback);
/* The strings in an array. */
GStrv js_settings_list(GVariantDict *settings, const char *name);

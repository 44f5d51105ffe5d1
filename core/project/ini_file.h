/* An INI file as a list of entries, with the lines that continue a value kept apart. */
#pragma once

#include "core/base/error.h"

struct ini_entry {
    char *section; /* These two in lower case. */
    char *key;
    char *value;
    bool continues; /* The line goes on with the value of the entry before. */
    struct place place;
    struct place section_place;
};

/* A line that is indented further than its key continues the value, unless it sets a key that
 * `is_key` knows. The entries point at `path`. */
GArray *ini_file_read(const char *path, bool (*is_key)(const char *name), GError **error);

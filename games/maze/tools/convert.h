/* The maze's converters. Each appends the console's form of one file to `out`. */
#pragma once

#include <stdint.h>

#include "core/base/error.h"

/* A PNG of `count` cells, which are read in rows. */
struct sheet {
    unsigned width;
    unsigned height;
    unsigned count;
};

bool convert_screen_8(const char *path, struct sheet sheet, GByteArray *out, GError **error);
bool convert_screen_5(const char *path, struct sheet sheet, GByteArray *out, GError **error);
bool convert_song(const char *path, GByteArray *out, GError **error);
bool convert_effects(const char *path, GByteArray *out, GError **error);

/* Hands `take` the words of each line that has any, and adds the place to its error. */
bool convert_each_line(const char *path, bool (*take)(void *context, char **words, GError **error),
                       void *context, GError **error);

/* `word` may be NULL, which is an error. */
bool convert_number(const char *word, unsigned least, unsigned most, unsigned *number,
                    GError **error);

static inline void convert_put(GByteArray *out, unsigned value)
{
    const uint8_t byte = (uint8_t)value;
    g_byte_array_append(out, &byte, 1);
}

/* The parts of a PNG file that libpng leaves to an animation's reader and writer. */
#pragma once

#include <glib.h>
#include <png.h>
#include <stdint.h>
#include <zlib.h>

#define APNG_SIGNATURE "\x89PNG\r\n\x1A\n"

enum {
    APNG_HEADER_SIZE = 13,
    APNG_CHUNK_OVERHEAD = 12,
};

/* Offsets in an fcTL chunk. */
enum {
    APNG_WIDTH = 4,
    APNG_HEIGHT = 8,
    APNG_LEFT = 12,
    APNG_TOP = 16,
    APNG_DELAY = 20,
    APNG_DELAY_UNIT = 22,
    APNG_DISPOSE = 24,
    APNG_BLEND = 25,
    APNG_CONTROL_SIZE = 26,
};

enum {
    APNG_DISPOSE_BACKGROUND = 1,
    APNG_DISPOSE_PREVIOUS = 2,
    APNG_BLEND_OVER = 1,
};

static inline void apng_append_chunk(GByteArray *file, const char *type, const uint8_t *data,
                                     size_t size)
{
    uint8_t word[4];
    png_save_uint_32(word, (png_uint_32)size);
    g_byte_array_append(file, word, sizeof word);
    const unsigned start = file->len;
    g_byte_array_append(file, (const uint8_t *)type, 4);
    g_byte_array_append(file, data, (unsigned)size);
    png_save_uint_32(word, (png_uint_32)crc32(0, file->data + start, file->len - start));
    g_byte_array_append(file, word, sizeof word);
}

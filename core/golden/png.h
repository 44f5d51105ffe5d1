/* Still PNG files. Any colour type and depth reads as its stored pixels: gamma is not applied. */
#pragma once

#include "core/golden/image.h"

enum {
    PNG_FILE_MAX_SIDE = 4096,
    PNG_FILE_MAX_BYTES = 256 << 20,
    PNG_FILE_SIGNATURE_SIZE = 8,
};

/* Says what the data is instead, if it does not start as a PNG file does. */
bool png_file_check_signature(const uint8_t *data, size_t size, GError **error);

/* Both give an image for g_free. */
struct image *png_file_decode(const uint8_t *data, size_t size, GError **error);
struct image *png_file_load(const char *path, GError **error);

/* The image is opaque. */
GByteArray *png_file_encode(const struct image *image);
bool png_file_save(const char *path, const struct image *image, GError **error);

/* Pictures in memory, and how two of them differ. */
#pragma once

#include <glib.h>
#include <stdint.h>

/* The top byte of a pixel is its transparency, 255 minus alpha, so opaque is 0x00RRGGBB. */
#define IMAGE_TRANSPARENT 0xFF000000U

struct image {
    uint32_t width;
    uint32_t height;
    const uint32_t *pixels; /* Rows without gaps. */
};

struct image_difference {
    uint32_t count;
    uint32_t left; /* The bounds, all four inclusive. */
    uint32_t top;
    uint32_t right;
    uint32_t bottom;
};

/* A transparent image in one allocation, for g_free. `pixels` receives a writable view. */
struct image *image_new(uint32_t width, uint32_t height, uint32_t **pixels);
struct image *image_copy(const struct image *image);

bool image_equal(const struct image *left, const struct image *right);
uint64_t image_hash(const struct image *image);

/* A pixel outside an image is transparent, so images of two sizes can be compared. */
uint32_t image_pixel(const struct image *image, uint32_t x, uint32_t y);
struct image_difference image_compare(const struct image *left, const struct image *right);

/* `actual` in pale grey, with the pixels that differ in magenta. */
struct image *image_show_difference(const struct image *expected, const struct image *actual);

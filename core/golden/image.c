#include "core/golden/image.h"

#include <string.h>
#include <xxhash.h>

#ifdef GOLDCART_XXH_DISPATCH
#include <xxh_x86dispatch.h> /* The same hashes, with the widest vectors that the host has. */
#endif

static size_t byte_size(const struct image *image)
{
    return (size_t)image->width * image->height * sizeof *image->pixels;
}

static struct image *allocate(uint32_t width, uint32_t height, uint32_t **pixels)
{
    const struct image shape = {width, height};
    struct image *image = g_malloc(sizeof *image + byte_size(&shape));
    *pixels = (uint32_t *)(image + 1);
    *image = (struct image){width, height, *pixels};
    return image;
}

struct image *image_new(uint32_t width, uint32_t height, uint32_t **pixels)
{
    struct image *image = allocate(width, height, pixels);
    uint32_t *out = *pixels;
    for (size_t i = 0; i < (size_t)width * height; i++) {
        out[i] = IMAGE_TRANSPARENT;
    }
    return image;
}

struct image *image_copy(const struct image *image)
{
    uint32_t *pixels = NULL;
    struct image *copy = allocate(image->width, image->height, &pixels);
    memcpy(pixels, image->pixels, byte_size(image));
    return copy;
}

bool image_equal(const struct image *left, const struct image *right)
{
    return left->width == right->width && left->height == right->height &&
           memcmp(left->pixels, right->pixels, byte_size(left)) == 0;
}

uint64_t image_hash(const struct image *image)
{
    const uint64_t hash = XXH3_64bits_withSeed(image->pixels, byte_size(image), image->width);
#ifdef GOLDCART_XXH_DISPATCH
    /* xxHash 0.8.1 leaves the wide registers dirty, which slows all SSE code that runs next. */
    if (__builtin_cpu_supports("avx")) {
        __asm__ volatile("vzeroupper");
    }
#endif
    return hash;
}

uint32_t image_pixel(const struct image *image, uint32_t x, uint32_t y)
{
    if (x >= image->width || y >= image->height) {
        return IMAGE_TRANSPARENT;
    }
    return image->pixels[(size_t)y * image->width + x];
}

static bool rows_equal(const struct image *left, const struct image *right, uint32_t y)
{
    const size_t start = (size_t)y * left->width;
    return left->width == right->width && y < MIN(left->height, right->height) &&
           memcmp(left->pixels + start, right->pixels + start, left->width * sizeof(uint32_t)) == 0;
}

struct image_difference image_compare(const struct image *left, const struct image *right)
{
    struct image_difference found = {.left = UINT32_MAX, .top = UINT32_MAX};
    for (uint32_t y = 0; y < MAX(left->height, right->height); y++) {
        if (rows_equal(left, right, y)) {
            continue;
        }
        for (uint32_t x = 0; x < MAX(left->width, right->width); x++) {
            if (image_pixel(left, x, y) != image_pixel(right, x, y)) {
                found.count++;
                found.left = MIN(found.left, x);
                found.top = MIN(found.top, y);
                found.right = MAX(found.right, x);
                found.bottom = y;
            }
        }
    }
    return found;
}

static uint32_t pale_grey(uint32_t pixel)
{
    const uint32_t luma = ((pixel >> 16 & 255) * 2 + (pixel >> 8 & 255) * 5 + (pixel & 255)) / 8;
    return (160 + luma * 3 / 8) * 0x010101;
}

struct image *image_show_difference(const struct image *expected, const struct image *actual)
{
    uint32_t *out = NULL;
    struct image *shown =
        allocate(MAX(expected->width, actual->width), MAX(expected->height, actual->height), &out);
    for (uint32_t y = 0; y < shown->height; y++) {
        for (uint32_t x = 0; x < shown->width; x++) {
            const uint32_t pixel = image_pixel(actual, x, y);
            *out++ = pixel == image_pixel(expected, x, y) ? pale_grey(pixel) : 0xFF00C0;
        }
    }
    return shown;
}

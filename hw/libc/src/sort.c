#include "../include/stdlib.h"
#include "internal.h"

struct array {
    char *base;
    size_t size;
    int (*compare)(const void *, const void *);
};

static bool is_before(const struct array *array, size_t a, size_t b)
{
    return array->compare(array->base + b * array->size, array->base + a * array->size) > 0;
}

static void swap(const struct array *array, size_t a, size_t b)
{
    char *left = array->base + a * array->size;
    char *right = array->base + b * array->size;
    for (size_t i = 0; i < array->size; i++) {
        const char kept = left[i];
        left[i] = right[i];
        right[i] = kept;
    }
}

/* A Shell sort, which needs no stack. With only its last gap it is an insertion sort, and leaves
 * equal items in the order that SDCC's does. The GBA's SDK has a qsort of its own. */
void qsort(void *base, size_t count, size_t size, int (*compare)(const void *, const void *))
{
#ifdef __SDCC
    static const uint16_t gaps[] = {1};
#else
    static const uint16_t gaps[] = {55662, 18554, 6184, 2061, 687, 229, 76, 25, 8, 3, 1};
#endif
    const struct array array = {base, size, compare};
    for (size_t pass = 0; pass < sizeof gaps / sizeof *gaps; pass++) {
        const size_t gap = gaps[pass];
        if (count < 32 && gap > 1) {
            continue;
        }
        for (size_t next = gap; next < count; next++) {
            for (size_t at = next; at >= gap && is_before(&array, at, at - gap); at -= gap) {
                swap(&array, at, at - gap);
            }
        }
    }
}

void *bsearch(const void *key, const void *base, size_t count, size_t size,
              int (*compare)(const void *, const void *))
{
    size_t low = 0;
    while (low < count) {
        const size_t middle = low + (count - low) / 2;
        const char *item = (const char *)base + middle * size;
        const int order = compare(key, item);
        if (order == 0) {
            return (void *)item;
        }
        if (order < 0) {
            count = middle;
        } else {
            low = middle + 1;
        }
    }
    return NULL;
}

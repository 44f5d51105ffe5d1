/* Animated PNG, as a run of console frames. A still PNG is a run of one. The canvas has the size of
 * the largest frame, and a smaller one sits at its top left with transparent pixels around it. */
#pragma once

#include "core/golden/image.h"

enum {
    APNG_GOLDEN_RATE = 60
};

struct apng_writer;
struct apng_reader;

struct apng_writer *apng_writer_new(void);
/* Keeps only the rectangle that changed; a frame that repeats lengthens the one before. */
void apng_writer_add(struct apng_writer *writer, const struct image *image);
/* Frees the writer, which has had a frame. `rate` is in frames a second. */
GByteArray *apng_writer_finish(struct apng_writer *writer, unsigned rate);
void apng_writer_free(struct apng_writer *writer);

/* Errors carry no place. */
struct apng_reader *apng_reader_new(GBytes *file, GError **error);
/* The next picture, which lasts until the next call, and for how many frames at APNG_GOLDEN_RATE it
 * is shown. NULL at the end, or with an error. */
const struct image *apng_reader_next(struct apng_reader *reader, uint32_t *frames, GError **error);
void apng_reader_free(struct apng_reader *reader);

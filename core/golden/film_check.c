/* While frames match, only their hashes are compared, and the golden is not decoded if the cache
 * knows its file. At the first that does not, the golden gives back the frames before it. */
#include <inttypes.h>

#include "core/base/error.h"
#include "core/base/file.h"
#include "core/golden/apng.h"
#include "core/golden/golden.h"
#include "core/golden/png.h"

struct film_check {
    const struct golden_folders *folders;
    const char *name;
    GBytes *file;
    GBytes *hashes; /* One for each frame of the golden. */
    uint64_t frames;
    struct apng_writer *writer; /* Set once the film is known to differ. */
    struct golden_outcome outcome;
};

static GBytes *decode_hashes(GBytes *file, GError **error)
{
    g_autoptr(GByteArray) hashes = g_byte_array_new();
    struct apng_reader *reader = apng_reader_new(file, error);
    const struct image *image = NULL;
    uint32_t frames = 0;
    while (*error == NULL && (image = apng_reader_next(reader, &frames, error)) != NULL) {
        const uint64_t hash = image_hash(image);
        if (hashes->len / sizeof hash + frames > GOLDEN_MAX_FRAMES) {
            error_set(error, "is longer than the limit of %d frames", GOLDEN_MAX_FRAMES);
        }
        for (; *error == NULL && frames > 0; frames--) {
            g_byte_array_append(hashes, (const uint8_t *)&hash, sizeof hash);
        }
    }
    apng_reader_free(reader);
    return *error == NULL ? g_byte_array_free_to_bytes(g_steal_pointer(&hashes)) : NULL;
}

static GBytes *known_hashes(const struct film_check *check, GError **error)
{
    const uint64_t digest = check->outcome.golden_digest;
    GBytes *hashes = golden_index_find(check->folders->index, digest);
    if (hashes != NULL) {
        return hashes;
    }
    hashes = decode_hashes(check->file, error);
    if (hashes != NULL) {
        golden_index_add(check->folders->index, digest, hashes);
    }
    return hashes;
}

struct film_check *film_check_begin(const struct golden_folders *folders, const char *name)
{
    struct film_check *check = g_new(struct film_check, 1);
    *check = (struct film_check){folders, name};
    g_autofree char *path = file_join(folders->goldens, name);
    g_autoptr(GError) error = NULL;
    check->file = file_read(path, PNG_FILE_MAX_BYTES, &error);
    check->outcome.golden_digest = golden_digest(check->file);
    if (check->file != NULL) {
        check->hashes = known_hashes(check, &error);
        g_prefix_error(&error, "%s ", path);
    }
    if (error != NULL) {
        const bool exists = g_file_test(path, G_FILE_TEST_EXISTS);
        check->outcome.state = exists ? GOLDEN_DAMAGED : GOLDEN_NEW;
        check->outcome.text = exists ? g_strdup(error->message) : golden_describe_missing(path);
        check->writer = apng_writer_new();
    }
    return check;
}

static uint64_t golden_frames(const struct film_check *check)
{
    return g_bytes_get_size(check->hashes) / sizeof(uint64_t);
}

static void save_view(const struct film_check *check, const char *view, const struct image *image)
{
    g_autofree char *path = g_build_filename(check->folders->results, view, check->name, NULL);
    png_file_save(path, image, NULL);
}

static void describe(struct film_check *check, const struct image *expected,
                     const struct image *actual)
{
    const struct image_difference found = image_compare(expected, actual);
    if (expected->width != actual->width || expected->height != actual->height) {
        check->outcome.text =
            g_strdup_printf("the picture is %ux%u, and the golden %ux%u", actual->width,
                            actual->height, expected->width, expected->height);
    } else {
        uint32_t x = found.left;
        while (x < found.right &&
               image_pixel(expected, x, found.top) == image_pixel(actual, x, found.top)) {
            x++;
        }
        check->outcome.text =
            g_strdup_printf("%u pixel%s, from (%u, %u) to (%u, %u)\n    the first is (%u, %u): "
                            "#%06X, and #%06X in the golden",
                            found.count, found.count == 1 ? " differs" : "s differ", found.left,
                            found.top, found.right, found.bottom, x, found.top,
                            image_pixel(actual, x, found.top), image_pixel(expected, x, found.top));
    }
    g_autofree struct image *difference = image_show_difference(expected, actual);
    check->outcome.has_views = true;
    save_view(check, GOLDEN_EXPECTED, expected);
    save_view(check, GOLDEN_ACTUAL, actual);
    save_view(check, GOLDEN_DIFFERENCE, difference);
}

/* `actual` is the first frame that differs, or NULL if the film ends early. */
static void diverge(struct film_check *check, const struct image *actual)
{
    check->outcome.state = GOLDEN_CHANGED;
    check->outcome.frame = check->frames;
    check->writer = apng_writer_new();
    struct apng_reader *reader = apng_reader_new(check->file, NULL);
    const struct image *expected = NULL;
    uint32_t left = 0;
    for (uint64_t frame = 0; frame <= check->frames; frame++, left--) {
        expected = left > 0 ? expected : apng_reader_next(reader, &left, NULL);
        if (frame < check->frames) {
            apng_writer_add(check->writer, expected);
        }
    }
    if (actual != NULL && expected != NULL) {
        describe(check, expected, actual);
    }
    apng_reader_free(reader);
}

void film_check_add(struct film_check *check, const struct image *image, uint64_t hash)
{
    if (check->writer == NULL &&
        (check->frames == golden_frames(check) ||
         ((const uint64_t *)g_bytes_get_data(check->hashes, NULL))[check->frames] != hash)) {
        diverge(check, image);
    }
    if (++check->frames <= GOLDEN_MAX_FRAMES && check->writer != NULL) {
        apng_writer_add(check->writer, image);
    }
}

static void conclude(struct film_check *check)
{
    struct golden_outcome *outcome = &check->outcome;
    if (check->writer == NULL && check->frames < golden_frames(check)) {
        diverge(check, NULL);
    }
    if (check->writer == NULL) {
        return;
    }
    if (outcome->text == NULL) {
        outcome->text = g_strdup_printf("the film has %" PRIu64 " frames, and the golden %" PRIu64,
                                        check->frames, golden_frames(check));
    }
    if (outcome->state == GOLDEN_CHANGED && golden_frames(check) == 1 && check->frames > 1) {
        g_autofree char *text = outcome->text;
        outcome->text = g_strconcat(text,
                                    "\n    the golden is a still picture: if a PNG optimiser or an "
                                    "editor has dropped its animation, restore the file",
                                    NULL);
    }
    g_autoptr(GBytes) file = g_byte_array_free_to_bytes(
        apng_writer_finish(g_steal_pointer(&check->writer), APNG_GOLDEN_RATE));
    if (check->frames > GOLDEN_MAX_FRAMES || g_bytes_get_size(file) > PNG_FILE_MAX_BYTES) {
        g_free(outcome->text);
        outcome->state = GOLDEN_TROUBLE;
        outcome->text = g_strdup_printf("the film is past the limit of %d frames or %d MiB",
                                        GOLDEN_MAX_FRAMES, PNG_FILE_MAX_BYTES >> 20);
    } else {
        golden_save_result(check->folders, check->name, file, outcome);
    }
}

void film_check_end(struct film_check *check, struct golden_outcome *outcome)
{
    if (outcome != NULL) {
        conclude(check);
        *outcome = check->outcome;
    } else {
        g_free(check->outcome.text);
    }
    apng_writer_free(check->writer);
    g_clear_pointer(&check->file, g_bytes_unref);
    g_clear_pointer(&check->hashes, g_bytes_unref);
    g_free(check);
}

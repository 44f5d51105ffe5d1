/* Any bytes as a PNG or a film give frames or an error. */
#include "core/golden/apng.h"
#include "core/golden/apng_chunk.h"
#include "core/golden/png.h"
#include "tests/front/fuzz.h"

enum {
    MAX_SIDE = 600 /* Larger pictures only take longer. */
};

/* Fixes the checksums, which would stop nearly every input at its first chunk. */
static bool fix(uint8_t *bytes, size_t size)
{
    for (size_t at = PNG_FILE_SIGNATURE_SIZE; at + APNG_CHUNK_OVERHEAD <= size;) {
        const uint32_t length = png_get_uint_32(bytes + at);
        if (length > size - at - APNG_CHUNK_OVERHEAD) {
            break;
        }
        const bool is_control = memcmp(bytes + at + 4, "fcTL", 4) == 0;
        for (size_t i = 0;
             length >= APNG_HEADER_SIZE && (is_control || at == PNG_FILE_SIGNATURE_SIZE) && i < 2;
             i++) {
            const uint32_t side = png_get_uint_32(bytes + at + 8 + 4 * (i + is_control));
            if (side > MAX_SIDE && side <= PNG_FILE_MAX_SIDE) {
                return false;
            }
        }
        png_save_uint_32(bytes + at + 8 + length,
                         (png_uint_32)crc32(0, bytes + at + 4, length + 4));
        at += length + APNG_CHUNK_OVERHEAD;
    }
    return true;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    uint8_t *bytes = g_memdup2(data, size);
    g_autoptr(GBytes) file = g_bytes_new_take(bytes, size);
    if (!fix(bytes, size)) {
        return -1;
    }
    g_autoptr(GError) error = NULL;
    struct apng_reader *reader = apng_reader_new(file, &error);
    fuzz_require((reader == NULL) != (error == NULL));
    const struct image *image = NULL;
    for (uint32_t frames = 0;
         reader != NULL && (image = apng_reader_next(reader, &frames, &error)) != NULL;) {
        fuzz_require(frames > 0 && image_compare(image, image).count == 0);
    }
    apng_reader_free(reader);
    return 0;
}

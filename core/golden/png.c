#include "core/golden/png.h"

#include <png.h>
#include <string.h>

#include "core/base/error.h"
#include "core/base/file.h"

struct decoder {
    const uint8_t *data;
    size_t left;
    struct image *image;
    GError **error;
};

static bool starts_with(const uint8_t *data, size_t size, const char *prefix)
{
    return size >= strlen(prefix) && memcmp(data, prefix, strlen(prefix)) == 0;
}

bool png_file_check_signature(const uint8_t *data, size_t size, GError **error)
{
    if (starts_with(data, size, "\x89PNG\r\n\x1A\n")) {
        return true;
    }
    if (starts_with(data, size, "version https://git-lfs")) {
        return error_set(error, "is a Git LFS pointer, not the picture; run `git lfs pull`");
    }
    if (starts_with(data, size, "\x89PNG\n") || starts_with(data, size, "\x89PNG\r")) {
        return error_set(error, "is a PNG damaged by line-ending conversion; put `*.png binary` in "
                                ".gitattributes and restore the file");
    }
    return error_set(error, size == 0 ? "is empty" : "is not a PNG file");
}

static void on_read(png_structp png, png_bytep out, size_t size)
{
    struct decoder *decoder = png_get_io_ptr(png);
    if (size > decoder->left) {
        png_error(png, "the file is cut short");
    }
    memcpy(out, decoder->data, size);
    decoder->data += size;
    decoder->left -= size;
}

static void on_read_error(png_structp png, png_const_charp message)
{
    const struct decoder *decoder = png_get_error_ptr(png);
    error_set(decoder->error, "is a damaged PNG: %s", message);
    png_longjmp(png, 1);
}

static void on_warning(png_structp, png_const_charp)
{
}

static void read_pixels(png_structp png, png_infop info, struct decoder *decoder)
{
    png_read_info(png, info);
    const uint32_t width = png_get_image_width(png, info);
    const uint32_t height = png_get_image_height(png, info);
    if (width > PNG_FILE_MAX_SIDE || height > PNG_FILE_MAX_SIDE) {
        error_set(decoder->error, "is %ux%u, past the limit of %d pixels a side", width, height,
                  PNG_FILE_MAX_SIDE);
        return;
    }
    png_set_expand(png);
    png_set_scale_16(png);
    png_set_gray_to_rgb(png);
    png_set_bgr(png);
    png_set_invert_alpha(png);
    png_set_filler(png, 0, PNG_FILLER_AFTER);
    const int passes = png_set_interlace_handling(png);
    png_read_update_info(png, info);

    uint32_t *pixels = NULL;
    decoder->image = image_new(width, height, &pixels);
    for (int pass = 0; pass < passes; pass++) {
        for (uint32_t y = 0; y < height; y++) {
            png_read_row(png, (png_bytep)(pixels + (size_t)y * width), NULL);
        }
    }
    png_read_end(png, NULL);
}

static void read_guarded(png_structp png, png_infop info, struct decoder *decoder)
{
    if (setjmp(png_jmpbuf(png)) == 0) {
        read_pixels(png, info, decoder);
    } else {
        g_clear_pointer(&decoder->image, g_free);
    }
}

struct image *png_file_decode(const uint8_t *data, size_t size, GError **error)
{
    if (!png_file_check_signature(data, size, error)) {
        return NULL;
    }
    struct decoder decoder = {data, size, NULL, error};
    png_structp png =
        png_create_read_struct(PNG_LIBPNG_VER_STRING, &decoder, on_read_error, on_warning);
    png_infop info = png_create_info_struct(png);
    png_set_read_fn(png, &decoder, on_read);
    read_guarded(png, info, &decoder);
    png_destroy_read_struct(&png, &info, NULL);
    return decoder.image;
}

struct image *png_file_load(const char *path, GError **error)
{
    g_autoptr(GBytes) bytes = file_read(path, PNG_FILE_MAX_BYTES, error);
    if (bytes == NULL) {
        return NULL;
    }
    struct image *image =
        png_file_decode(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), error);
    if (image == NULL) {
        error_locate(error, (struct place){path});
    }
    return image;
}

/* Gives the number of colours, or 0 if they do not fit a palette. */
static int index_colours(const struct image *image, png_color *palette, uint8_t *indices)
{
    g_autoptr(GHashTable) known = g_hash_table_new(NULL, NULL);
    unsigned count = 0;
    for (size_t i = 0; i < (size_t)image->width * image->height; i++) {
        const uint32_t pixel = image->pixels[i];
        if (i > 0 && pixel == image->pixels[i - 1]) {
            indices[i] = indices[i - 1];
            continue;
        }
        const png_color *entry = g_hash_table_lookup(known, GUINT_TO_POINTER(pixel));
        if (entry == NULL) {
            if (count == PNG_MAX_PALETTE_LENGTH) {
                return 0;
            }
            palette[count] =
                (png_color){(png_byte)(pixel >> 16), (png_byte)(pixel >> 8), (png_byte)pixel};
            entry = &palette[count];
            g_hash_table_insert(known, GUINT_TO_POINTER(pixel), &palette[count++]);
        }
        indices[i] = (uint8_t)(entry - palette);
    }
    return (int)count;
}

static void on_write(png_structp png, png_bytep data, size_t size)
{
    g_byte_array_append(png_get_io_ptr(png), data, (unsigned)size);
}

GByteArray *png_file_encode(const struct image *image)
{
    png_color palette[PNG_MAX_PALETTE_LENGTH];
    g_autofree uint8_t *indices = g_malloc((size_t)image->width * image->height);
    const int colours = index_colours(image, palette, indices);

    GByteArray *out = g_byte_array_new();
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
    png_infop info = png_create_info_struct(png);
    png_set_write_fn(png, out, on_write, NULL);
    png_set_IHDR(png, info, image->width, image->height, 8,
                 colours > 0 ? PNG_COLOR_TYPE_PALETTE : PNG_COLOR_TYPE_RGB, PNG_INTERLACE_NONE,
                 PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    png_set_filter(png, 0, PNG_FILTER_NONE);
    if (colours > 0) {
        png_set_PLTE(png, info, palette, colours);
    }
    png_write_info(png, info);
    if (colours == 0) {
        png_set_bgr(png);
        png_set_filler(png, 0, PNG_FILLER_AFTER);
    }
    for (uint32_t y = 0; y < image->height; y++) {
        const size_t start = (size_t)y * image->width;
        png_write_row(png, colours > 0 ? indices + start : (png_const_bytep)&image->pixels[start]);
    }
    png_write_end(png, NULL);
    png_destroy_write_struct(&png, &info);
    return out;
}

bool png_file_save(const char *path, const struct image *image, GError **error)
{
    g_autoptr(GByteArray) bytes = png_file_encode(image);
    return file_write(path, bytes->data, bytes->len, error);
}

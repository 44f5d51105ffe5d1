#include "core/report/dump.h"

#include <string.h>

#include "core/golden/png.h"
#include "hw/dump.h"

enum {
    TILE = 8,
    SWATCH = 16,
    ROW_COLOURS = 16,
};

struct writer {
    struct machine_dump dump; /* First, so that it is its writer. */
    GHashTable *files;
    GHashTable *texts;
};

static void save_bytes(struct machine_dump *dump, const char *name, const void *bytes, size_t size)
{
    g_hash_table_insert(((struct writer *)dump)->files, g_strdup(name), g_bytes_new(bytes, size));
}

static void save_image(struct machine_dump *dump, const char *name, const struct image *image)
{
    g_autoptr(GByteArray) file = png_file_encode(image);
    save_bytes(dump, name, file->data, file->len);
}

static void print(struct machine_dump *dump, const char *name, const char *format, ...)
    G_GNUC_PRINTF(3, 4);

static void print(struct machine_dump *dump, const char *name, const char *format, ...)
{
    GHashTable *texts = ((struct writer *)dump)->texts;
    if (!g_hash_table_contains(texts, name)) {
        g_hash_table_insert(texts, g_strdup(name), g_string_new(NULL));
    }
    va_list arguments;
    va_start(arguments, format);
    g_string_append_vprintf(g_hash_table_lookup(texts, name), format, arguments);
    va_end(arguments);
}

static void save_text(void *name, void *text, void *dump)
{
    save_bytes(dump, name, ((GString *)text)->str, ((GString *)text)->len);
    g_string_free(text, true);
}

static void save_palette(struct machine_dump *dump, const uint32_t *colours, unsigned count)
{
    uint32_t *pixels = NULL;
    g_autofree struct image *image =
        image_new(ROW_COLOURS * SWATCH, count / ROW_COLOURS * SWATCH, &pixels);
    for (uint32_t y = 0; y < image->height; y++) {
        for (uint32_t x = 0; x < image->width; x++) {
            *pixels++ = colours[y / SWATCH * ROW_COLOURS + x / SWATCH];
        }
    }
    save_image(dump, "palette.png", image);
    for (unsigned i = 0; i < count; i++) {
        if (i % ROW_COLOURS == 0) {
            print(dump, "palette.txt", "%3u:", i);
        }
        print(dump, "palette.txt", " #%06X%s", colours[i], (i + 1) % ROW_COLOURS == 0 ? "\n" : "");
    }
}

static unsigned value_at(const struct machine_sheet *sheet, size_t x, size_t y)
{
    const uint8_t *bytes = sheet->bytes;
    const unsigned bits = sheet->bits;
    const unsigned mask = (1U << bits) - 1;
    if (sheet->layout == MACHINE_ROWS) {
        const size_t bit = (y * sheet->width + x) * bits;
        return bits == 16 ? (unsigned)(bytes[bit / 8] | bytes[bit / 8 + 1] << 8)
                          : bytes[bit / 8] >> (8 - bits - bit % 8) & mask;
    }
    const uint8_t *tile = bytes + (y / TILE * (sheet->width / TILE) + x / TILE) * TILE * bits;
    if (sheet->layout == MACHINE_PACKED_TILES) {
        const size_t bit = (y % TILE * TILE + x % TILE) * bits;
        return tile[bit / 8] >> bit % 8 & mask;
    }
    unsigned value = 0;
    for (unsigned plane = 0; plane < bits; plane++) {
        const uint8_t row = tile[plane / 2 * 2 * TILE + y % TILE * MIN(bits, 2) + plane % 2];
        value |= (row >> (TILE - 1 - x % TILE) & 1U) << plane;
    }
    return value;
}

static void save_sheet(struct machine_dump *dump, const struct machine_sheet *sheet)
{
    uint32_t *pixels = NULL;
    g_autofree struct image *image =
        image_new(sheet->width, (uint32_t)(sheet->size * 8 / sheet->bits / sheet->width), &pixels);
    for (uint32_t y = 0; y < image->height; y++) {
        for (uint32_t x = 0; x < image->width; x++) {
            const unsigned value = value_at(sheet, x, y);
            const uint32_t plain = sheet->bits == 16
                                       ? machine_bgr555((uint16_t)value)
                                       : value * 255 / ((1U << sheet->bits) - 1) * 0x010101;
            *pixels++ = sheet->colours != NULL ? sheet->colours[value] : plain;
        }
    }
    save_image(dump, sheet->name, image);
}

GHashTable *dump_files(const struct console *console)
{
    GHashTable *files =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_bytes_unref);
    g_autoptr(GHashTable) texts = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    struct writer writer = {{save_bytes, save_palette, save_sheet, print}, files, texts};
    console_dump(console, &writer.dump);
    g_hash_table_foreach(texts, save_text, &writer);
    return files;
}

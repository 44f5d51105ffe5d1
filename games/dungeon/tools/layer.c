#include <string.h>
#include <zlib.h>
#include <zstd.h>

#include "core/base/text.h"
#include "games/dungeon/tools/tiled.h"

enum {
    LAYER_BYTES = ROOM_TILES * 4,
    ZLIB_WINDOW = 15,
    GZIP_WINDOW = ZLIB_WINDOW + 16
};

static bool check_count(size_t count, GError **error)
{
    return count == ROOM_TILES ||
           error_set(error, "the layer has %zu tiles, and a room has %d", count, ROOM_TILES);
}

static bool read_number(const char *text, unsigned location, uint32_t *numbers, GError **error)
{
    uint64_t number = 0;
    if (!text_to_number(text, "its number", 0, UINT32_MAX, &number, error)) {
        g_prefix_error(error, TILE_FORMAT, TILE_AT(location));
        return false;
    }
    numbers[location] = (uint32_t)number;
    return true;
}

static bool read_elements(const struct xml *data, uint32_t *numbers, GError **error)
{
    g_autoptr(GPtrArray) tiles = xml_children(data, "tile");
    bool read = check_count(tiles->len, error);
    for (unsigned i = 0; read && i < ROOM_TILES; i++) {
        read = read_number(xml_attribute(tiles->pdata[i], "gid", "0"), i, numbers, error);
    }
    return read;
}

static bool read_csv(const char *text, uint32_t *numbers, GError **error)
{
    g_auto(GStrv) fields = g_strsplit(text, ",", -1);
    bool read = check_count(g_strv_length(fields), error);
    for (unsigned i = 0; read && i < ROOM_TILES; i++) {
        read = read_number(g_strstrip(fields[i]), i, numbers, error);
    }
    return read;
}

static bool inflates(const uint8_t *data, size_t size, int window, void *layer)
{
    z_stream stream = {
        .next_in = (uint8_t *)data,
        .avail_in = (unsigned)size,
        .next_out = layer,
        .avail_out = LAYER_BYTES,
    };
    const bool whole = inflateInit2(&stream, window) == Z_OK &&
                       inflate(&stream, Z_FINISH) == Z_STREAM_END && stream.avail_out == 0;
    inflateEnd(&stream);
    return whole;
}

static bool read_base64(const struct xml *data, uint32_t *numbers, GError **error)
{
    enum {
        PLAIN,
        ZLIB,
        GZIP,
        ZSTD
    };
    static const char *const names[] = {"", "zlib", "gzip", "zstd"};
    unsigned compression = PLAIN;
    if (!word_find(xml_attribute(data, "compression", ""), names, G_N_ELEMENTS(names),
                   "compression", &compression, error)) {
        return false;
    }
    size_t size = 0;
    g_autofree uint8_t *bytes = g_base64_decode(data->text->str, &size);
    bool whole = size == LAYER_BYTES;
    if (compression == ZSTD) {
        whole = ZSTD_decompress(numbers, LAYER_BYTES, bytes, size) == LAYER_BYTES;
    } else if (compression != PLAIN) {
        whole = inflates(bytes, size, compression == GZIP ? GZIP_WINDOW : ZLIB_WINDOW, numbers);
    } else if (whole) {
        memcpy(numbers, bytes, size);
    }
    for (unsigned i = 0; whole && i < ROOM_TILES; i++) {
        numbers[i] = GUINT32_FROM_LE(numbers[i]);
    }
    return whole ||
           error_set(error, "the layer is damaged: it does not unpack to %d tiles", ROOM_TILES);
}

static bool read_data(const struct xml *data, uint32_t *numbers, GError **error)
{
    enum {
        ELEMENTS,
        CSV,
        BASE64
    };
    static const char *const names[] = {"", "csv", "base64"};
    unsigned encoding = ELEMENTS;
    if (xml_child(data, "chunk") != NULL) {
        return error_set(error, "the map is infinite; clear Infinite in its properties");
    }
    if (!word_find(xml_attribute(data, "encoding", ""), names, G_N_ELEMENTS(names), "encoding",
                   &encoding, error)) {
        return false;
    }
    if (encoding == CSV) {
        return read_csv(data->text->str, numbers, error);
    }
    return (encoding == BASE64 ? read_base64 : read_elements)(data, numbers, error);
}

bool layer_read(const struct xml *layer, uint32_t numbers[ROOM_TILES], GError **error)
{
    const struct xml *data = xml_child(layer, "data");
    if (data == NULL) {
        return error_at(error, layer->place, "the layer has no <data>");
    }
    return read_data(data, numbers, error) || error_locate(error, data->place);
}

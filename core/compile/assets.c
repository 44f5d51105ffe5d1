#include "core/compile/assets.h"

#include "core/base/file.h"
#include "core/base/text.h"
#include "core/golden/png.h"

#include <string.h>

enum {
    MAX_XML_BYTES = 4 << 20,
};

static void *keep(GPtrArray *kept, void *memory)
{
    g_ptr_array_add(kept, memory);
    return memory;
}

static const uint8_t *read_or_fail(struct machine_build *build, const char *path, size_t *size)
{
    const uint8_t *data = build->read_file(build, path, size);
    if (data == NULL) {
        build->fail(build, "%s: cannot be read", path);
    }
    return data;
}

struct machine_picture assets_read_image(struct machine_build *build, const char *path,
                                         GPtrArray *kept)
{
    g_autoptr(GError) error = NULL;
    size_t size = 0;
    const uint8_t *data = read_or_fail(build, path, &size);
    const struct image *image =
        data != NULL ? keep(kept, png_file_decode(data, size, &error)) : NULL;
    if (error != NULL) {
        build->fail(build, "%s: %s", path, error->message);
    }
    return image != NULL ? (struct machine_picture){image->width, image->height, image->pixels}
                         : (struct machine_picture){0};
}

struct xml_reader {
    GArray *elements;
    GPtrArray *kept;
};

static void add_element(GMarkupParseContext *context, const char *name, const char **names,
                        const char **values, void *data, GError **error G_GNUC_UNUSED)
{
    const struct xml_reader *reader = data;
    const guint count = g_strv_length((char **)names);
    const char **attributes = keep(reader->kept, g_new0(char *, 2 * count + 1));
    for (guint i = 0; i < count; i++) {
        attributes[2 * i] = keep(reader->kept, g_strdup(names[i]));
        attributes[2 * i + 1] = keep(reader->kept, g_strdup(values[i]));
    }
    int line = 0;
    int column = 0;
    g_markup_parse_context_get_position(context, &line, &column);
    /* The parser has read on by one character, which may have ended the line. */
    const struct machine_element element = {keep(reader->kept, g_strdup(name)), attributes,
                                            (unsigned)(line - (column == 1))};
    g_array_append_val(reader->elements, element);
}

const struct machine_element *assets_read_xml(struct machine_build *build, const char *path,
                                              GPtrArray *kept)
{
    static const GMarkupParser parser = {.start_element = add_element};
    size_t size = 0;
    const char *bytes = (const char *)read_or_fail(build, path, &size);
    if (bytes == NULL) {
        return NULL;
    }
    if (size > MAX_XML_BYTES) {
        build->fail(build, "%s: is larger than the limit of %d MiB", path, MAX_XML_BYTES >> 20);
        return NULL;
    }
    /* A title in Windows-1252 must not keep the paths from being read. */
    g_autofree char *text = g_utf8_make_valid(bytes, (gssize)size);
    const char *start = text_skip_bom(text);
    struct xml_reader reader = {g_array_new(TRUE, TRUE, sizeof(struct machine_element)), kept};
    g_autoptr(GMarkupParseContext) context = g_markup_parse_context_new(&parser, 0, &reader, NULL);
    g_autoptr(GError) error = NULL;
    const bool parsed = g_markup_parse_context_parse(context, start, -1, &error) &&
                        g_markup_parse_context_end_parse(context, &error);
    const struct machine_element *elements = keep(kept, g_array_free(reader.elements, FALSE));
    if (!parsed) {
        build->fail(build, "%s: %s", path, error->message);
    }
    return parsed ? elements : NULL;
}

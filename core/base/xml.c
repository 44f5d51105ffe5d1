#include "core/base/xml.h"

#include <string.h>

#include "core/base/text.h"

struct reader {
    struct xml *open;
    unsigned depth;
};

static void free_child(void *element)
{
    xml_free(element);
}

static struct xml *add_element(struct xml *parent, const char *name, struct place place)
{
    struct xml *element = g_new0(struct xml, 1);
    *element = (struct xml){
        .name = g_strdup(name),
        .place = place,
        .text = g_string_new(""),
        .children = g_ptr_array_new_with_free_func(free_child),
        .parent = parent,
    };
    if (parent != NULL) {
        g_ptr_array_add(parent->children, element);
    }
    return element;
}

void xml_free(struct xml *element)
{
    g_free(element->name);
    g_strfreev(element->keys);
    g_strfreev(element->values);
    g_string_free(element->text, true);
    g_ptr_array_unref(element->children);
    g_free(element);
}

static void on_start(GMarkupParseContext *context, const char *name, const char **keys,
                     const char **values, void *user, GError **error)
{
    struct reader *reader = user;
    int line = 0;
    int column = 0;
    if (++reader->depth > XML_MAX_DEPTH) {
        error_set(error, "elements nest deeper than the limit of %d", XML_MAX_DEPTH);
        return;
    }
    /* The parser is one character past the tag, and counts a line break there as the next line. */
    g_markup_parse_context_get_position(context, &line, &column);
    const struct place place = {reader->open->place.file, (unsigned)line - (column == 1)};
    reader->open = add_element(reader->open, name, place);
    reader->open->keys = g_strdupv((char **)keys);
    reader->open->values = g_strdupv((char **)values);
}

static void on_end(GMarkupParseContext *, const char *, void *user, GError **)
{
    struct reader *reader = user;
    reader->open = reader->open->parent;
    reader->depth--;
}

static void on_text(GMarkupParseContext *, const char *text, gsize length, void *user, GError **)
{
    g_string_append_len(((struct reader *)user)->open->text, text, (gssize)length);
}

struct xml *xml_parse(const char *text, size_t size, const char *path, GError **error)
{
    static const GMarkupParser parser = {on_start, on_end, on_text};
    const struct place file = {path, 0};
    g_autofree char *valid = g_utf8_make_valid(text, (gssize)size);
    g_autoptr(xml_auto) document = add_element(NULL, "", file);
    struct reader reader = {document, 0};
    g_autoptr(GMarkupParseContext) context =
        g_markup_parse_context_new(&parser, G_MARKUP_TREAT_CDATA_AS_TEXT, &reader, NULL);
    if (!g_markup_parse_context_parse(context, text_skip_bom(valid), -1, error) ||
        !g_markup_parse_context_end_parse(context, error)) {
        error_locate(error, file);
        return NULL;
    }
    return g_steal_pointer(&document);
}

const char *xml_attribute(const struct xml *element, const char *key, const char *fallback)
{
    for (size_t i = 0; element->keys[i] != NULL; i++) {
        if (strcmp(element->keys[i], key) == 0) {
            return element->values[i];
        }
    }
    return fallback;
}

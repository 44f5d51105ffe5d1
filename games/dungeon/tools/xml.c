#include "games/dungeon/tools/xml.h"

#include <string.h>

#include "core/base/file.h"
#include "core/base/text.h"

struct xml *xml_parse_root(const char *text, size_t size, const char *path, const char *root,
                           GError **error)
{
    const struct place file = {path, 0};
    if (!g_utf8_validate_len(text, size, NULL)) {
        error_at(error, file, "is not UTF-8 text, as Tiled saves it");
        return NULL;
    }
    g_autoptr(xml_auto) document = xml_parse(text, size, path, error);
    if (document == NULL) {
        return NULL;
    }
    if (document->children->len != 1 || xml_child(document, root) == NULL) {
        error_at(error, file, "should hold one <%s> element", root);
        return NULL;
    }
    struct xml *top = g_ptr_array_steal_index(document->children, 0);
    top->parent = NULL;
    return top;
}

struct xml *xml_load(const char *path, const char *root, GError **error)
{
    g_autoptr(GBytes) bytes = file_read(path, XML_MAX_BYTES, error);
    return bytes == NULL ? NULL
                         : xml_parse_root(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes),
                                          path, root, error);
}

const struct xml *xml_child(const struct xml *element, const char *name)
{
    for (unsigned i = 0; element != NULL && i < element->children->len; i++) {
        const struct xml *child = element->children->pdata[i];
        if (strcmp(child->name, name) == 0) {
            return child;
        }
    }
    return NULL;
}

static void collect(const struct xml *element, const char *name, GPtrArray *found)
{
    for (unsigned i = 0; element != NULL && i < element->children->len; i++) {
        struct xml *child = element->children->pdata[i];
        if (strcmp(child->name, name) == 0) {
            g_ptr_array_add(found, child);
        } else if (strcmp(child->name, "group") == 0) {
            collect(child, name, found);
        }
    }
}

GPtrArray *xml_children(const struct xml *element, const char *name)
{
    GPtrArray *found = g_ptr_array_new();
    collect(element, name, found);
    return found;
}

bool xml_number(const struct xml *element, const char *key, unsigned least, unsigned most,
                unsigned *number, GError **error)
{
    const char *text = xml_attribute(element, key, NULL);
    uint64_t value = 0;
    if (text == NULL) {
        return error_at(error, element->place, "<%s> has no %s", element->name, key);
    }
    if (!text_to_number(text, key, least, most, &value, error)) {
        return error_locate(error, element->place);
    }
    *number = (unsigned)value;
    return true;
}

const char *xml_class(const struct xml *element)
{
    return xml_attribute(element, "class", xml_attribute(element, "type", ""));
}

static GPtrArray *xml_properties(const struct xml *element)
{
    return xml_children(xml_child(element, "properties"), "property");
}

const struct xml *xml_property(const struct xml *element, const char *name)
{
    g_autoptr(GPtrArray) properties = xml_properties(element);
    for (unsigned i = 0; i < properties->len; i++) {
        if (strcmp(xml_attribute(properties->pdata[i], "name", ""), name) == 0) {
            return properties->pdata[i];
        }
    }
    return NULL;
}

/* Tiled puts a value of several lines inside the element. */
const char *xml_property_value(const struct xml *property)
{
    return xml_attribute(property, "value", property->text->str);
}

bool xml_check_properties(const struct xml *element, const char *const *names, GError **error)
{
    g_autoptr(GPtrArray) properties = xml_properties(element);
    for (unsigned i = 0; i < properties->len; i++) {
        const struct xml *property = properties->pdata[i];
        const char *name = xml_attribute(property, "name", "");
        unsigned found = 0;
        if (!word_find(name, names, g_strv_length((char **)names), "property", &found, error)) {
            return error_locate(error, property->place);
        }
        if (xml_property(element, name) != property) {
            return error_at(error, property->place, "the property '%s' is given twice", name);
        }
    }
    return true;
}

bool word_find(const char *word, const char *const *names, unsigned count, const char *what,
               unsigned *found, GError **error)
{
    struct near_match match = {word};
    for (*found = 0; *found < count; ++*found) {
        if (names[*found] == NULL) {
            continue;
        }
        if (strcmp(names[*found], word) == 0) {
            return true;
        }
        near_match_offer(&match, names[*found]);
    }
    return near_match_error(&match, what, error);
}

/* An XML file as a tree. */
#pragma once

#include "core/base/error.h"

enum {
    XML_MAX_DEPTH = 32
};

struct xml {
    char *name;
    struct place place;
    GStrv keys;
    GStrv values;
    GString *text;
    GPtrArray *children;
    struct xml *parent;
};

/* Gives a nameless element whose children are those at the top of the file. `path` must outlive it.
 * Bytes that are not UTF-8, as in a title in Windows-1252, are replaced. */
struct xml *xml_parse(const char *text, size_t size, const char *path, GError **error);
void xml_free(struct xml *element);

const char *xml_attribute(const struct xml *element, const char *key, const char *fallback);

typedef struct xml xml_auto;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(xml_auto, xml_free)

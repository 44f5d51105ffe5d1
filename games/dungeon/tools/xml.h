/* Tiled's conventions for its XML files: groups, classes and properties. */
#ifndef DUNGEON_TOOLS_XML_H
#define DUNGEON_TOOLS_XML_H

#include "core/base/xml.h"

enum {
    XML_MAX_BYTES = 1 << 20
};

/* Both give the top element, which must be called `root`. `path` must outlive it. */
struct xml *xml_parse_root(const char *text, size_t size, const char *path, const char *root,
                           GError **error);
struct xml *xml_load(const char *path, const char *root, GError **error);

/* The children of this name, and those inside <group> children, for g_ptr_array_unref. */
GPtrArray *xml_children(const struct xml *element, const char *name);
const struct xml *xml_child(const struct xml *element, const char *name);

/* An attribute that must be there. */
bool xml_number(const struct xml *element, const char *key, unsigned least, unsigned most,
                unsigned *number, GError **error);

/* Tiled 1.9 writes `class` where other versions write `type`. "" if there is none. */
const char *xml_class(const struct xml *element);
const struct xml *xml_property(const struct xml *element, const char *name);
const char *xml_property_value(const struct xml *property);
/* Refuses a property that is given twice, or is not among `names`, which end with NULL. */
bool xml_check_properties(const struct xml *element, const char *const *names, GError **error);

/* The place of `word` among `count` names, of which some may be NULL. */
bool word_find(const char *word, const char *const *names, unsigned count, const char *what,
               unsigned *found, GError **error);

#endif

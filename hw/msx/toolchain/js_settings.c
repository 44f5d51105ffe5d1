#include "hw/msx/toolchain/js_settings.h"

#include <string.h>

#include "core/base/text.h"

#define NAME_CHARACTERS G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "_$"

enum {
    MAX_DEPTH = 8,
    MAX_VALUE_BYTES = 1 << 16,
};

struct reader {
    GVariantDict *settings;
    const char *at;
    unsigned depth;
};

static GVariant *read_value(struct reader *reader);

static bool take(struct reader *reader, const char *sign)
{
    const char *next = text_skip_spaces(reader->at);
    if (strncmp(next, sign, strlen(sign)) != 0) {
        return false;
    }
    reader->at = next + strlen(sign);
    return true;
}

static char *take_name(struct reader *reader)
{
    const char *start = text_skip_spaces(reader->at);
    reader->at = start + strspn(start, NAME_CHARACTERS);
    return g_strndup(start, (size_t)(reader->at - start));
}

static GVariant *new_text(const char *text)
{
    return g_variant_ref_sink(g_variant_new_take_string(g_utf8_make_valid(text, -1)));
}

static bool is_text(GVariant *value)
{
    return value != NULL && g_variant_is_of_type(value, G_VARIANT_TYPE_STRING);
}

static GVariant *read_string(struct reader *reader, char quote)
{
    g_autoptr(GString) text = g_string_new(NULL);
    while (*reader->at != quote) {
        if (*reader->at == '\0' || *reader->at == '\n' || text->len > MAX_VALUE_BYTES) {
            return NULL;
        }
        if (quote == '`' && strncmp(reader->at, "${", 2) == 0 && take(reader, "${")) {
            g_autoptr(GVariant) part = read_value(reader);
            if (!is_text(part) || !take(reader, "}")) {
                return NULL;
            }
            g_string_append(text, g_variant_get_string(part, NULL));
        } else {
            reader->at += reader->at[0] == '\\' && reader->at[1] != '\0';
            g_string_append_c(text, *reader->at++);
        }
    }
    reader->at++;
    return new_text(text->str);
}

static GVariant *read_array(struct reader *reader)
{
    g_auto(GVariantBuilder) items = G_VARIANT_BUILDER_INIT(G_VARIANT_TYPE("av"));
    size_t size = 0;
    while (!take(reader, "]")) {
        const bool spreads = take(reader, "...");
        g_autoptr(GVariant) item = read_value(reader);
        size += item != NULL ? g_variant_get_size(item) + 1 : 0;
        if (item == NULL || size > MAX_VALUE_BYTES ||
            (spreads && !g_variant_is_of_type(item, G_VARIANT_TYPE("av")))) {
            return NULL;
        }
        for (size_t i = 0; i < (spreads ? g_variant_n_children(item) : 1); i++) {
            g_autoptr(GVariant) boxed = spreads ? g_variant_get_child_value(item, i)
                                                : g_variant_ref_sink(g_variant_new_variant(item));
            g_variant_builder_add_value(&items, boxed);
        }
        take(reader, ",");
    }
    return g_variant_ref_sink(g_variant_builder_end(&items));
}

static GVariant *read_object(struct reader *reader)
{
    g_autoptr(GVariantDict) members = g_variant_dict_new(NULL);
    while (!take(reader, "}")) {
        take(reader, "\"");
        g_autofree char *name = take_name(reader);
        take(reader, "\"");
        g_autoptr(GVariant) value = take(reader, ":") ? read_value(reader) : NULL;
        if (value == NULL) {
            return NULL;
        }
        g_variant_dict_insert_value(members, name, value);
        take(reader, ",");
    }
    return g_variant_ref_sink(g_variant_dict_end(members));
}

static GVariant *read_term(struct reader *reader)
{
    if (take(reader, "\"") || take(reader, "'") || take(reader, "`")) {
        return read_string(reader, reader->at[-1]);
    }
    if (take(reader, "[")) {
        return read_array(reader);
    }
    if (take(reader, "{")) {
        return read_object(reader);
    }
    g_autofree char *name = take_name(reader);
    return g_ascii_isdigit(name[0]) || strcmp(name, "true") == 0 || strcmp(name, "false") == 0
               ? new_text(name)
               : g_variant_dict_lookup_value(reader->settings, name, NULL);
}

static GVariant *read_value(struct reader *reader)
{
    reader->depth++;
    g_autoptr(GVariant) value = reader->depth <= MAX_DEPTH ? read_term(reader) : NULL;
    g_autoptr(GVariant) rest = is_text(value) && take(reader, "+") ? read_value(reader) : NULL;
    reader->depth--;
    if (is_text(rest)) {
        g_autofree char *joined =
            g_strconcat(g_variant_get_string(value, NULL), g_variant_get_string(rest, NULL), NULL);
        return strlen(joined) <= MAX_VALUE_BYTES ? new_text(joined) : NULL;
    }
    return value != NULL && g_variant_get_size(value) <= MAX_VALUE_BYTES ? g_steal_pointer(&value)
                                                                         : NULL;
}

void js_settings_read(GVariantDict *settings, const char *text)
{
    g_autofree char *plain = g_strdup(text);
    text_blank_comments(plain, false);
    struct reader reader = {settings, plain};
    for (; *reader.at != '\0'; reader.at += strcspn(reader.at, ";\n"), take(&reader, ";")) {
        if (!take(&reader, "const ") && !take(&reader, "let ")) {
            take(&reader, "var ");
        }
        g_autofree char *name = take_name(&reader);
        g_autoptr(GVariant) value =
            name[0] != '\0' && take(&reader, "=") ? read_value(&reader) : NULL;
        if (value != NULL && strchr(";\n", reader.at[strspn(reader.at, " \t")]) != NULL) {
            g_variant_dict_insert_value(settings, name, value);
        }
    }
}

char *js_settings_text(GVariantDict *settings, const char *name, const char *fallback)
{
    char *text = NULL;
    return g_variant_dict_lookup(settings, name, "s", &text) ? text : g_strdup(fallback);
}

GStrv js_settings_list(GVariantDict *settings, const char *name)
{
    g_autoptr(GStrvBuilder) texts = g_strv_builder_new();
    g_autoptr(GVariant) list = g_variant_dict_lookup_value(settings, name, G_VARIANT_TYPE("av"));
    for (size_t i = 0; list != NULL && i < g_variant_n_children(list); i++) {
        g_autoptr(GVariant) item = NULL;
        g_variant_get_child(list, i, "v", &item);
        if (is_text(item)) {
            g_strv_builder_add(texts, g_variant_get_string(item, NULL));
        }
    }
    return g_strv_builder_end(texts);
}

#include "core/project/ini_file.h"

#include <ini.h>
#include <string.h>

#include "core/base/text.h"

struct reader {
    char *cursor;
    bool (*is_key)(const char *name);
    struct place place;
    struct place section_place;
    size_t key_indent; /* SIZE_MAX where no value is open. */
    bool continues;
    bool backslash; /* The line before ended with one. */
    GArray *entries;
};

static bool sets_key(const struct reader *reader, const char *text)
{
    g_autofree char *name = g_ascii_strdown(text, (gssize)strcspn(text, "= \t"));
    const char *after = text + strlen(name);
    if (*text_skip_spaces(after) != '=') {
        return false;
    }
    /* LEVELS=8 goes on with `define`, even as GOLDEN=1. */
    return *after != '=' || (reader->is_key(name) && g_str_has_prefix(text, name));
}

/* Hands inih a line without its comment, indented only if it continues a value. */
static char *read_line(char *buffer, int size, void *user)
{
    struct reader *reader = user;
    char *line = text_next_line(&reader->cursor);
    if (line == NULL) {
        return NULL;
    }
    reader->place.line++;
    text_cut_comment(line, ";#", true);
    const bool forced = reader->backslash;
    reader->backslash = g_str_has_suffix(line, " \\");
    if (reader->backslash) {
        line[strlen(line) - 1] = '\0';
    }
    const char *text = text_skip_spaces(line);
    const size_t indent = (size_t)(text - line);
    reader->continues = reader->key_indent != SIZE_MAX && *text != '[' &&
                        (forced || (indent > reader->key_indent && !sets_key(reader, text)));
    if (*text == '[') {
        reader->section_place = reader->place;
        reader->key_indent = SIZE_MAX;
    } else if (*text != '\0' && !reader->continues) {
        reader->key_indent = indent;
    }
    g_snprintf(buffer, (gulong)size, "%s%s\n", reader->continues ? " " : "", text);
    return buffer;
}

static int add_entry(void *user, const char *section, const char *key, const char *value)
{
    struct reader *reader = user;
    const struct ini_entry entry = {
        .section = g_strstrip(g_ascii_strdown(section, -1)),
        .key = g_ascii_strdown(key, -1),
        .value = g_strdup(value),
        .continues = reader->continues,
        .place = reader->place,
        .section_place = reader->section_place,
    };
    g_array_append_val(reader->entries, entry);
    return 1;
}

static void clear_entry(void *data)
{
    struct ini_entry *entry = data;
    g_free(entry->section);
    g_free(entry->key);
    g_free(entry->value);
}

GArray *ini_file_read(const char *path, bool (*is_key)(const char *name), GError **error)
{
    g_autofree char *text = text_read(path, error);
    if (text == NULL) {
        return NULL;
    }
    g_autoptr(GArray) entries = g_array_new(false, false, sizeof(struct ini_entry));
    g_array_set_clear_func(entries, clear_entry);
    struct reader reader = {text, is_key, {path}, {path}, SIZE_MAX, .entries = entries};
    ini_max_line = TEXT_MAX_LINE + 8;
    ini_allow_inline_comments = false;
    const int bad_line = ini_parse_stream(read_line, &reader, add_entry, &reader);
    if (bad_line != 0) {
        error_at(error, (struct place){path, (unsigned)bad_line},
                 "expected `key = value` or `[section]`; indent a line that continues a value");
        return NULL;
    }
    return g_steal_pointer(&entries);
}

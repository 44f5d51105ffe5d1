/* A game uses few of its SDK's files, so only likely files are compiled.
 * The guess is made from the text; the linker asks for all the rest before it gives up. */
#include <string.h>

#include "core/base/paths.h"
#include "core/base/text.h"
#include "core/compile/source/source.h"

struct sdk_file {
    struct unit *unit;
    GHashTable *words; /* NULL once it has been given out. */
};

struct sdk {
    GArray *files;
};

static GHashTable *words_outside_braces(const char *source)
{
    g_autofree char *text = g_strdup(source);
    text_blank_comments(text, true);
    GHashTable *words = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    unsigned depth = 0;
    for (const char *at = text; *at != '\0';) {
        const char *end = at;
        while (g_ascii_isalnum(*end) || *end == '_') {
            end++;
        }
        if (end != at && depth == 0) {
            g_hash_table_add(words, g_strndup(at, (size_t)(end - at)));
        }
        depth += *at == '{';
        depth -= *at == '}' && depth != 0;
        if (at[0] == '\n' && at[1] == '}') {
            depth = 0; /* Whatever an #if did to the count, a function ends here. */
        }
        at = end != at ? end : at + 1;
    }
    return words;
}

static void add_folder(struct sdk *sdk, struct program *program, const char *name,
                       enum origin origin)
{
    g_autofree char *folder = g_build_filename(PATHS_SDKS, name, NULL);
    const char *const *paths = inputs_search(program->inputs, folder, "*.c", G_MAXUINT, folder);
    for (const char *const *path = paths; *path != NULL; path++) {
        GBytes *text = inputs_read(program->inputs, *path)->bytes;
        const struct sdk_file file = {
            project_new_unit(*path, origin),
            words_outside_braces(text != NULL ? g_bytes_get_data(text, NULL) : ""),
        };
        g_array_append_val(sdk->files, file);
    }
}

struct sdk *sdk_open(struct program *program)
{
    struct sdk *sdk = g_new(struct sdk, 1);
    g_autofree char *own = g_build_filename(program->machine->name, "sdk", "src", NULL);
    sdk->files = g_array_new(false, false, sizeof(struct sdk_file));
    add_folder(sdk, program, own, ORIGIN_SDK);
    if (!program->toolchain->own_libc) {
        add_folder(sdk, program, "libc/src", ORIGIN_LIBC);
    }
    return sdk;
}

static gboolean is_among(void *name, void *, void *words)
{
    return g_hash_table_contains(words, name);
}

GPtrArray *sdk_take_units(struct sdk *sdk, GHashTable *names)
{
    GPtrArray *units = g_ptr_array_new();
    for (unsigned i = 0; i < sdk->files->len; i++) {
        struct sdk_file *file = &g_array_index(sdk->files, struct sdk_file, i);
        if (file->words != NULL &&
            (names == NULL || g_hash_table_find(names, is_among, file->words) != NULL)) {
            g_clear_pointer(&file->words, g_hash_table_unref);
            g_ptr_array_add(units, file->unit);
        }
    }
    return units;
}

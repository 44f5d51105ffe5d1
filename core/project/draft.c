#include "core/project/draft.h"

#include <string.h>

#include "core/base/error.h"
#include "core/base/file.h"
#include "core/base/paths.h"

enum {
    LINE_WIDTH = 100,
    KEY_WIDTH = 10, /* "sources = " */
    LEAST_FOR_GLOB = 3,
};

void draft_add(GPtrArray *list, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *word = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    if (!g_ptr_array_find_with_equal_func(list, word, g_str_equal, NULL)) {
        g_ptr_array_add(list, g_steal_pointer(&word));
    }
}

const struct project_kind *project_kind_of(const struct machine *machine)
{
    static const struct project_kind plain = {.fill = project_fill_plain};
    const struct project_kind *kind = machine_entry_of(machine)->project;
    return kind != NULL ? kind : &plain;
}

const struct machine *project_recognise(const struct survey *survey, GError **error)
{
    const struct machine *best = NULL;
    enum project_evidence most = PROJECT_NO_SIGN;
    for (const struct machine_entry *entry = machine_list; entry->machine != NULL; entry++) {
        const enum project_evidence evidence =
            entry->project != NULL ? entry->project->recognise(survey) : PROJECT_NO_SIGN;
        best = evidence > most ? entry->machine : best;
        most = MAX(most, evidence);
    }
    if (best == NULL && survey_find(survey, SURVEY_C, "") == NULL) {
        error_set(error, "there is no .c file here; goldcart runs games that are written in C");
    } else if (best == NULL) {
        error_set(error, "nothing here says which console it is for; add --machine NAME");
    }
    return best;
}

/* ---- Include folders ---- */

static bool sdk_has(const struct machine *machine, const char *name)
{
    g_autofree char *sdks = paths_expand(PATHS_SDKS);
    g_autofree char *own = g_build_filename(sdks, machine->name, "sdk", "include", NULL);
    g_autofree char *shared = g_build_filename(sdks, "libc", "include", NULL);
    return file_is_in(own, name) || file_is_in(shared, name);
}

/* The folder from which `name` leads to `found`, for g_free; NULL if it leads up. */
static char *folder_for(const struct survey_file *found, const char *name)
{
    name += g_str_has_prefix(name, "./") ? 2 : 0;
    if (g_str_has_prefix(name, "../") || strlen(name) > strlen(found->path)) {
        return NULL;
    }
    const size_t length = strlen(found->path) - strlen(name);
    return length > 0 ? g_strndup(found->path, length - 1) : g_strdup(".");
}

static void follow(struct draft *draft, const struct survey_file *file, GHashTable *seen)
{
    if (file == NULL || !g_hash_table_add(seen, (void *)file)) {
        return;
    }
    for (unsigned i = 0; i < file->includes->len; i++) {
        const char *name = file->includes->pdata[i];
        const struct survey_file *found = survey_locate(draft->survey, name, file);
        g_autofree char *folder = found != NULL ? folder_for(found, name) : NULL;
        g_autofree char *quoted = g_strconcat("<", name, ">", NULL);
        const bool is_beside =
            g_strcmp0(folder, file->folder) == 0 && strstr(file->text, quoted) == NULL;
        if (!is_beside && sdk_has(draft->manifest->machine, name)) {
            continue;
        }
        if (!is_beside && folder != NULL) {
            draft_add(draft->manifest->includes, "%s", folder);
        }
        follow(draft, found, seen);
    }
}

void draft_add_includes(struct draft *draft)
{
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    const GPtrArray *sources = draft->manifest->sources;
    for (unsigned i = 0; i < sources->len; i++) {
        follow(draft, survey_locate(draft->survey, sources->pdata[i], NULL), seen);
    }
}

/* ---- Text ---- */

static void append_list(GString *text, const char *key, const GPtrArray *words)
{
    size_t line_start = text->len;
    if (words->len > 0) {
        g_string_append_printf(text, "%-*s =", KEY_WIDTH - 3, key);
    }
    for (unsigned i = 0; i < words->len; i++) {
        const char *word = words->pdata[i];
        const bool is_bare = strpbrk(word, " \t") == NULL && strchr(";#'", word[0]) == NULL;
        const char *quote = is_bare || strchr(word, '"') != NULL ? "" : "\"";
        if (i > 0 && text->len - line_start + strlen(word) >= LINE_WIDTH) {
            line_start = text->len + 1;
            g_string_append_printf(text, "\n%*s", KEY_WIDTH - 1, "");
        }
        g_string_append_printf(text, " %s%s%s", quote, word, quote);
    }
    g_string_append(text, words->len > 0 ? "\n" : "");
}

/* How many files `folder`/ *.c matches, if all of them are sources; else 0. */
static unsigned count_for_glob(const struct survey *survey, GHashTable *sources, const char *folder)
{
    unsigned count = 0;
    SURVEY_EACH (survey, file) {
        if (strcmp(file->folder, folder) == 0 && g_str_has_suffix(file->name, ".c")) {
            if (!g_hash_table_contains(sources, file->path)) {
                return 0;
            }
            count++;
        }
    }
    return strpbrk(folder, "*?[") == NULL ? count : 0;
}

static GPtrArray *with_globs(const struct draft *draft)
{
    const GPtrArray *sources = draft->manifest->sources;
    g_autoptr(GHashTable) all = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GHashTable) counts = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (unsigned i = 0; i < sources->len; i++) {
        g_hash_table_add(all, sources->pdata[i]);
    }
    GPtrArray *words = g_ptr_array_new_with_free_func(g_free);
    for (unsigned i = 0; i < sources->len; i++) {
        const char *path = sources->pdata[i];
        g_autofree char *folder = g_path_get_dirname(path);
        if (!g_hash_table_contains(counts, folder)) {
            g_hash_table_insert(counts, g_strdup(folder),
                                GUINT_TO_POINTER(count_for_glob(draft->survey, all, folder)));
        }
        g_autofree char *glob = file_join(folder, "*.c");
        const bool is_globbed =
            !draft->keeps_order && g_str_has_suffix(path, ".c") &&
            GPOINTER_TO_UINT(g_hash_table_lookup(counts, folder)) >= LEAST_FOR_GLOB;
        draft_add(words, "%s%s", path[0] == '!' ? "./" : "", is_globbed ? glob : path);
    }
    return words;
}

char *draft_text(const struct draft *draft)
{
    const struct manifest *manifest = draft->manifest;
    GString *text = g_string_new(NULL);
    g_string_printf(text, "[game]\nmachine = %s\n", manifest->machine->name);
    g_autoptr(GPtrArray) sources = with_globs(draft);
    append_list(text, "sources", sources);
    append_list(text, "include", manifest->includes);
    append_list(text, "define", manifest->defines);
    append_list(text, "binary", manifest->binaries);
    for (unsigned i = 0; i < manifest->options->len; i++) {
        g_auto(GStrv) parts = g_strsplit(manifest->options->pdata[i], "=", 2);
        if (i == 0) {
            g_string_append_printf(text, "\n[%s]\n", manifest->machine->name);
        }
        g_string_append_printf(text, "%s = %s\n", parts[0], parts[1]);
    }
    return g_string_free(text, false);
}

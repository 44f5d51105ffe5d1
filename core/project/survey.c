#include "core/project/survey.h"

#include <string.h>

#include "core/base/error.h"
#include "core/base/file.h"
#include "core/base/text.h"
#include "core/project/draft.h"

enum {
    MAX_FILES = 50000,
    MAX_DEPTH = 8,
};

/* ---- Text ---- */

/* Patterns are constants, and each is used on many files. */
static const GRegex *compiled(const char *pattern)
{
    static GHashTable *known;
    known = known != NULL ? known : g_hash_table_new(g_str_hash, g_str_equal);
    if (!g_hash_table_contains(known, pattern)) {
        g_hash_table_insert(known, g_strdup(pattern),
                            g_regex_new(pattern, G_REGEX_MULTILINE | G_REGEX_RAW, 0, NULL));
    }
    return g_hash_table_lookup(known, pattern);
}

char *survey_match(const char *pattern, const char *text)
{
    g_autoptr(GMatchInfo) match = NULL;
    return g_regex_match(compiled(pattern), text, 0, &match)
               ? g_match_info_fetch(match, g_match_info_get_match_count(match) > 1)
               : NULL;
}

GPtrArray *survey_matches(const char *pattern, const char *text)
{
    GPtrArray *found = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GMatchInfo) match = NULL;
    for (g_regex_match(compiled(pattern), text, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL)) {
        g_ptr_array_add(found, g_match_info_fetch(match, 1));
    }
    return found;
}

bool survey_says(const struct survey_file *file, const char *pattern)
{
    return g_regex_match(compiled(pattern), file->text, 0, NULL);
}

const struct survey_file *survey_find(const struct survey *survey, unsigned kinds,
                                      const char *pattern)
{
    SURVEY_EACH (survey, file) {
        if ((file->kind & kinds) != 0 && survey_says(file, pattern)) {
            return file;
        }
    }
    return NULL;
}

bool survey_defines(const struct survey_file *file, const char *name)
{
    /* A dialect's keywords may follow the parameters, as in `main() __naked`. */
    g_autofree char *pattern = g_strdup_printf(
        "\\b(?:%s)\\s*\\([^;{}()]*\\)(?:\\s*__\\w++(?:\\s*\\([^;{}()]*\\))?)*\\s*\\{", name);
    return (file->kind & SURVEY_CODE) != 0 && survey_says(file, pattern);
}

/* ---- Names ---- */

bool survey_includes(const struct survey *survey, const char *name)
{
    SURVEY_EACH (survey, file) {
        for (unsigned i = 0; i < file->includes->len; i++) {
            if (file_ends_with_path(file->includes->pdata[i], name)) {
                return true;
            }
        }
    }
    return false;
}

static size_t shared_length(const char *left, const char *right)
{
    size_t shared = 0;
    for (size_t i = 0; left[i] != '\0' && left[i] == right[i]; i++) {
        shared = left[i] == '/' ? i + 1 : shared;
    }
    return shared;
}

struct survey_file *survey_locate(const struct survey *survey, const char *tail,
                                  const struct survey_file *from)
{
    while (g_str_has_prefix(tail, "./") || g_str_has_prefix(tail, "../")) {
        tail = strchr(tail, '/') + 1;
    }
    g_autofree char *wanted = text_fold(tail);
    const char *slash = strrchr(wanted, '/');
    const GPtrArray *files =
        g_hash_table_lookup(survey->by_name, slash != NULL ? slash + 1 : wanted);
    struct survey_file *best = NULL;
    for (unsigned i = 0; files != NULL && i < files->len; i++) {
        struct survey_file *file = files->pdata[i];
        g_autofree char *path = text_fold(file->path);
        if (file_ends_with_path(path, wanted) &&
            (best == NULL || (from != NULL && shared_length(file->path, from->path) >
                                                  shared_length(best->path, from->path)))) {
            best = file;
        }
    }
    return best;
}

/* ---- Reading the folder ---- */

static enum survey_kind kind_of(const char *name)
{
    static const struct {
        const char *suffix;
        enum survey_kind kind;
    } kinds[] = {
        {".c", SURVEY_C},
        {".h", SURVEY_HEADER},
        {".s", SURVEY_ASSEMBLY},
        {".asm", SURVEY_ASSEMBLY},
        {".xml", SURVEY_XML},
        {".mk", SURVEY_SCRIPT},
        {"makefile", SURVEY_SCRIPT},
        {".bat", SURVEY_SCRIPT},
        {".sh", SURVEY_SCRIPT},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(kinds); i++) {
        if (file_has_suffix(name, kinds[i].suffix)) {
            return kinds[i].kind;
        }
    }
    return SURVEY_OTHER;
}

static void free_file(void *data)
{
    struct survey_file *file = data;
    g_free(file->path);
    g_free(file->folder);
    g_free(file->name);
    g_free(file->text);
    g_ptr_array_unref(file->includes);
    g_free(file);
}

static void add_file(struct survey *survey, const char *whole, const char *path)
{
    struct survey_file *file = g_new(struct survey_file, 1);
    char *name = g_path_get_basename(path);
    *file = (struct survey_file){kind_of(name), g_strdup(path), g_path_get_dirname(path), name};
    g_autoptr(GBytes) bytes =
        file->kind != SURVEY_OTHER ? file_read(whole, TEXT_MAX_BYTES, NULL) : NULL;
    const char *text =
        bytes != NULL && g_bytes_get_size(bytes) > 0 ? g_bytes_get_data(bytes, NULL) : "";
    file->text = g_strdelimit(g_strdup(text), "\r", '\n');
    if ((file->kind & (SURVEY_CODE | SURVEY_ASSEMBLY)) != 0) {
        text_blank_comments(file->text, false);
    }
    file->includes = survey_matches("#[ \\t]*include[ \\t]*[<\"]([^>\"\\n]+)",
                                    (file->kind & SURVEY_CODE) != 0 ? file->text : "");
    for (unsigned i = 0; i < file->includes->len; i++) {
        g_strdelimit(file->includes->pdata[i], "\\", '/');
    }
    g_ptr_array_add(survey->files, file);
    g_autofree char *key = text_fold(name);
    if (!g_hash_table_contains(survey->by_name, key)) {
        g_hash_table_insert(survey->by_name, g_strdup(key), g_ptr_array_new());
    }
    g_ptr_array_add(g_hash_table_lookup(survey->by_name, key), file);
}

/* Copies of an SDK, and what builds leave behind, are not the game's. */
static bool is_passed_over(const char *folder, unsigned, void *paths)
{
    static const char *const names[] = {"build", "out", "obj", "node_modules", NULL};
    g_autofree char *name = g_path_get_basename(folder);
    bool is_sdk = false;
    for (const struct machine_entry *entry = machine_list; entry->machine != NULL; entry++) {
        is_sdk |= entry->project != NULL && g_strcmp0(entry->project->sdk_folder, name) == 0;
    }
    return is_sdk || g_strv_contains(names, name) || g_file_test(folder, G_FILE_TEST_IS_SYMLINK) ||
           ((GPtrArray *)paths)->len > MAX_FILES;
}

static int shallowest_first(const void *left, const void *right)
{
    int difference = 0;
    for (const char *at = *(char *const *)left; *at != '\0'; at++) {
        difference += *at == '/';
    }
    for (const char *at = *(char *const *)right; *at != '\0'; at++) {
        difference -= *at == '/';
    }
    return difference;
}

static void free_array(void *array)
{
    g_ptr_array_unref(array);
}

struct survey *survey_new(const char *folder, GError **error)
{
    g_autoptr(survey_auto) survey = g_new(struct survey, 1);
    *survey = (struct survey){folder, g_ptr_array_new_null_terminated(1, free_file, true),
                              g_hash_table_new_full(g_str_hash, g_str_equal, g_free, free_array)};
    g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
    g_autofree char *top = file_identity(folder);
    file_walk(top, &(struct file_walk){.depth = MAX_DEPTH, .skips = is_passed_over, .user = paths},
              paths, NULL);
    if (paths->len > MAX_FILES) {
        error_at(error, (struct place){folder},
                 "holds more than the limit of %d files; name one game's folder", MAX_FILES);
        return NULL;
    }
    g_ptr_array_sort(paths, shallowest_first);
    for (unsigned i = 0; i < paths->len; i++) {
        add_file(survey, paths->pdata[i],
                 g_path_skip_root((char *)paths->pdata[i] + strlen(top) - (top[1] == '\0')));
    }
    SURVEY_EACH (survey, file) {
        for (unsigned i = 0; i < file->includes->len; i++) {
            struct survey_file *included = survey_locate(survey, file->includes->pdata[i], file);
            if (included != NULL && included != file) {
                included->is_included = true;
            }
        }
    }
    return g_steal_pointer(&survey);
}

void survey_free(struct survey *survey)
{
    if (survey != NULL) {
        g_hash_table_unref(survey->by_name);
        g_ptr_array_unref(survey->files);
        g_free(survey);
    }
}

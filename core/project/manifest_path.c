#include "core/project/manifest_path.h"

#include <glob.h>
#include <string.h>

#include "core/base/file.h"
#include "core/base/text.h"

char *manifest_path_with_slashes(const char *path)
{
    return g_strdelimit(g_strdup(path), "\\", '/');
}

char *manifest_path_with_variables(const char *word, GError **error)
{
    g_autofree char *text = manifest_path_with_slashes(word);
    g_autoptr(GString) path = g_string_new(NULL);
    const char *at = text;
    for (const char *start; (start = strstr(at, "${")) != NULL;) {
        const size_t length = strspn(start + 2, IDENTIFIER_CHARACTERS);
        g_autofree char *name = g_strndup(start + 2, length);
        const char *value = g_getenv(name);
        if (length == 0 || start[2 + length] != '}') {
            error_set(error, "write a variable as ${NAME}, not as in '%s'", word);
            return NULL;
        }
        if (value == NULL || value[0] == '\0') {
            error_set(error,
                      "'%s' needs the environment variable %s, which is not set; a toolchain's "
                      "installer usually sets it for new shells",
                      word, name);
            return NULL;
        }
        g_string_append(g_string_append_len(path, at, start - at), value);
        at = start + 2 + length + 1;
    }
    return g_strconcat(path->str, at, NULL);
}

static bool has_build_file(const char *folder)
{
    static const char *const names[] = {"Makefile",       "makefile",    "GNUmakefile",
                                        "CMakeLists.txt", "meson.build", "build.sh"};
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        if (file_is_in(folder, names[i])) {
            return true;
        }
    }
    return false;
}

static bool no_such(const struct manifest *manifest, const char *what, const char *path,
                    GError **error)
{
    g_autofree char *whole = file_join(manifest->folder, path);
    g_autofree char *folder = g_path_get_dirname(whole);
    g_autofree char *name = g_path_get_basename(whole);
    g_autoptr(GPtrArray) names = file_list(folder);
    struct near_match match = {name};
    for (unsigned i = 0; i < names->len; i++) {
        near_match_offer(&match, names->pdata[i]);
    }
    if (match.best != NULL && strcmp(match.best, name) != 0) {
        return error_set(error, "no %s '%s'; did you mean '%s'?", what, path, match.best);
    }
    if (manifest->build == NULL && has_build_file(manifest->folder)) {
        return error_set(error,
                         "no %s '%s'; if your build makes it, add a line such as `build = make`",
                         what, path);
    }
    return error_set(error,
                     "no %s '%s' (paths start at the manifest, and take quotes if they hold "
                     "spaces)",
                     what, path);
}

static bool exists(const struct manifest *manifest, const char *path, GFileTest kind)
{
    g_autofree char *whole = file_join(manifest->folder, path);
    return g_file_test(whole, kind);
}

/* The paths of one kind that `pattern` matches, sorted. */
static GPtrArray *expand(const struct manifest *manifest, const char *pattern, GFileTest kind)
{
    GPtrArray *paths = g_ptr_array_new_with_free_func(g_free);
    if (exists(manifest, pattern, kind)) {
        g_ptr_array_add(paths, g_strdup(pattern));
        return paths;
    }
    g_autoptr(GString) whole = g_string_new(NULL);
    size_t prefix = 0;
    if (!g_path_is_absolute(pattern)) {
        for (const char *at = manifest->folder; *at != '\0'; at++) {
            g_string_append(whole, strchr("*?[\\", *at) != NULL ? "\\" : "");
            g_string_append_c(whole, *at);
        }
        g_string_append_c(whole, '/');
        prefix = strlen(manifest->folder) + 1;
    }
    g_string_append(whole, pattern);
    glob_t found = {0};
    if (glob(whole->str, 0, NULL, &found) == 0) {
        for (size_t i = 0; i < found.gl_pathc; i++) {
            if (g_file_test(found.gl_pathv[i], kind)) {
                g_ptr_array_add(paths, g_strdup(found.gl_pathv[i] + prefix));
            }
        }
    }
    globfree(&found);
    return paths;
}

bool manifest_path_add(const struct manifest *manifest, GPtrArray *list, const char *word,
                       GFileTest kind, GError **error)
{
    const bool leave_out = word[0] == '!';
    g_autofree char *pattern = manifest_path_with_variables(word + leave_out, error);
    if (pattern == NULL) {
        return false;
    }
    const char *plain =
        g_str_has_prefix(pattern, "./") && pattern[2] != '\0' ? pattern + 2 : pattern;
    g_autoptr(GPtrArray) paths = expand(manifest, plain, kind);
    for (unsigned i = 0; i < paths->len; i++) {
        unsigned index = 0;
        const bool listed =
            g_ptr_array_find_with_equal_func(list, paths->pdata[i], g_str_equal, &index);
        if (listed && leave_out) {
            g_ptr_array_remove_index(list, index);
        } else if (!listed && !leave_out) {
            g_ptr_array_add(list, g_strdup(paths->pdata[i]));
        }
    }
    return paths->len > 0 ||
           no_such(manifest, kind == G_FILE_TEST_IS_DIR ? "folder matches" : "file matches", plain,
                   error);
}

bool manifest_path_check_file(const struct manifest *manifest, const char *path, GError **error)
{
    return exists(manifest, path, G_FILE_TEST_IS_REGULAR) || no_such(manifest, "file", path, error);
}

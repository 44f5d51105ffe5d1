#include "core/golden/golden.h"

#include <string.h>
#include <xxhash.h>

#include "core/base/file.h"
#include "core/base/text.h"

uint64_t golden_digest(GBytes *file)
{
    return file == NULL ? 0 : XXH3_64bits(g_bytes_get_data(file, NULL), g_bytes_get_size(file));
}

/* The file or folder whose path looks like `path` to a person, or NULL. */
static char *find_lookalike(const char *path)
{
    if (g_file_test(path, G_FILE_TEST_EXISTS)) {
        return g_strdup(path);
    }
    g_autofree char *typed_folder = g_path_get_dirname(path);
    g_autofree char *folder = strcmp(typed_folder, path) != 0 ? find_lookalike(typed_folder) : NULL;
    if (folder == NULL) {
        return NULL;
    }
    g_autofree char *name = g_path_get_basename(path);
    g_autofree char *wanted = text_fold(name);
    g_autoptr(GPtrArray) names = file_list(folder);
    for (unsigned i = 0; i < names->len; i++) {
        g_autofree char *folded = text_fold(names->pdata[i]);
        if (strcmp(folded, wanted) == 0) {
            return file_join(folder, names->pdata[i]);
        }
    }
    return NULL;
}

char *golden_describe_missing(const char *path)
{
    g_autofree char *other = find_lookalike(path);
    if (other == NULL || strcmp(other, path) == 0) {
        return g_strdup("the golden is missing");
    }
    return g_strdup_printf(
        "the golden is missing, but %s has the same name in another letter case, "
        "Unicode form or encoding; rename that file",
        other);
}

void golden_save_result(const struct golden_folders *folders, const char *name, GBytes *file,
                        struct golden_outcome *outcome)
{
    g_autofree char *path = file_join(folders->results, name);
    g_autoptr(GError) error = NULL;
    outcome->actual_digest = golden_digest(file);
    if (!file_write(path, g_bytes_get_data(file, NULL), g_bytes_get_size(file), &error)) {
        g_autofree char *text = outcome->text;
        outcome->state = GOLDEN_TROUBLE;
        outcome->actual_digest = 0;
        outcome->text = g_strdup_printf("%s\n    the result is not kept: %s", text, error->message);
    }
}

#include "core/report/report.h"

#include <string.h>
#include <unistd.h>

#include "core/base/file.h"
#include "core/base/text.h"
#include "core/report/page.h"

#define RESULTS "results"
#define COPY_MARK "copied" /* In a part that was merged in from another folder. */

enum {
    MAX_PAGE_BYTES = 1 << 30
};

bool report_check_folder(const char *folder, GError **error)
{
    g_autofree char *path = file_join(folder, REPORT_PAGE);
    g_autoptr(GBytes) page = file_read(path, MAX_PAGE_BYTES, NULL);
    if (g_file_test(folder, G_FILE_TEST_EXISTS) && !g_file_test(folder, G_FILE_TEST_IS_DIR)) {
        return error_at(error, (struct place){folder}, "is a file, and a report needs a folder");
    }
    return page == NULL || g_bytes_get_size(page) == 0 ||
           g_str_has_prefix(g_bytes_get_data(page, NULL), PAGE_START) ||
           error_at(error, (struct place){path},
                    "is not a report of goldcart's, so it is not replaced");
}

static char *part_path(const char *folder, struct shard shard)
{
    g_autofree char *name = g_strdup_printf("goldcart-%u-of-%u", shard.number, shard.count);
    return g_build_filename(folder, name, NULL);
}

/* The shards that have a part in `folder`. */
static GArray *list_parts(const char *folder)
{
    GArray *parts = g_array_new(false, false, sizeof(struct shard));
    g_autoptr(GPtrArray) names = file_list(folder);
    for (unsigned i = 0; i < names->len; i++) {
        g_auto(GStrv) words = g_strsplit(names->pdata[i], "-", 0);
        uint64_t number = 0;
        uint64_t count = 0;
        if (g_strv_length(words) == 4 && strcmp(words[0], "goldcart") == 0 &&
            strcmp(words[2], "of") == 0 &&
            text_to_number(words[3], "", 1, REPORT_MAX_SHARDS, &count, NULL) &&
            text_to_number(words[1], "", 1, count, &number, NULL)) {
            g_array_append_vals(parts, &(struct shard){(unsigned)number, (unsigned)count}, 1);
        }
    }
    return parts;
}

/* Removes every part but those of a split into `count`. */
static void drop_other_splits(const char *folder, unsigned count)
{
    g_autoptr(GArray) parts = list_parts(folder);
    for (unsigned i = 0; i < parts->len; i++) {
        const struct shard shard = g_array_index(parts, struct shard, i);
        g_autofree char *path = part_path(folder, shard);
        if (shard.count != count) {
            file_remove_tree(path);
        }
    }
}

static bool copy_tree(const char *from, const char *to, GError **error)
{
    g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
    file_find(from, "", paths, NULL);
    for (unsigned i = 0; i < paths->len; i++) {
        g_autofree char *copy = g_build_filename(to, (char *)paths->pdata[i] + strlen(from), NULL);
        if (!file_copy(paths->pdata[i], copy, error)) {
            return false;
        }
    }
    return true;
}

static GPtrArray *load_part(const char *folder, struct shard shard, char **suite, GError **error)
{
    g_autofree char *part = part_path(folder, shard);
    g_autofree char *path = file_join(part, RESULTS);
    GPtrArray *results = results_load(path, suite, error);
    for (unsigned i = 0; results != NULL && i < results->len; i++) {
        struct result *result = results->pdata[i];
        g_autofree char *files = g_strdup_printf("%s/%u", part, i + 1);
        result->folder = result_keep(result, files);
    }
    return results;
}

static struct result *lost_part(struct shard shard, const GError *cause)
{
    g_autofree char *name = g_strdup_printf("shard %u/%u", shard.number, shard.count);
    struct result *result = result_new(NULL, name, name);
    result_add(result, (struct note){NOTE_FAILURE}, "%s %s", name, cause->message);
    result->status = RESULT_ERROR;
    return result;
}

static int compare_results(const void *left_item, const void *right_item)
{
    const struct result *left = *(struct result *const *)left_item;
    const struct result *right = *(struct result *const *)right_item;
    const int by_game = strcmp(left->game, right->game);
    return by_game != 0 ? by_game : strcmp(left->name, right->name);
}

/* The shard that the others must agree with. */
struct reference {
    unsigned number;
    char *suite; /* NULL until a part has been read. */
};

static GPtrArray *load_agreeing_part(const char *folder, struct shard shard,
                                     struct reference *reference, GError **error)
{
    g_autofree char *suite = NULL;
    g_autoptr(GPtrArray) part = load_part(folder, shard, &suite, error);
    g_prefix_error(error, "has not reported: ");
    if (part != NULL && reference->suite == NULL) {
        *reference = (struct reference){shard.number, g_strdup(suite)};
    }
    if (part != NULL && strcmp(suite, reference->suite) != 0) {
        const bool same_sources = strncmp(suite, reference->suite, strcspn(suite, "\n")) == 0;
        error_set(error, "is of another %s than shard %u/%u; run it again",
                  same_sources ? "set of replays" : "build of the games", reference->number,
                  shard.count);
        return NULL;
    }
    return g_steal_pointer(&part);
}

/* Without a `suite`, the first shard that is there says what all must be of. */
static GPtrArray *write_page(const char *folder, struct shard own, const char *suite,
                             GError **error)
{
    g_autoptr(GPtrArray) all = results_new();
    struct reference reference = {own.number, g_strdup(suite)};
    for (struct shard shard = {1, own.count}; shard.number <= own.count; shard.number++) {
        g_autoptr(GError) cause = NULL;
        GPtrArray *part = load_agreeing_part(folder, shard, &reference, &cause);
        if (part != NULL) {
            g_ptr_array_extend_and_steal(all, part);
        } else {
            g_ptr_array_add(all, lost_part(shard, cause));
        }
    }
    g_free(reference.suite);
    g_ptr_array_sort(all, compare_results);
    /* Each shard tells of a game that does not build. */
    for (unsigned i = all->len; i-- > 1;) {
        if (((struct result *)all->pdata[i])->status == RESULT_ERROR &&
            compare_results(&all->pdata[i - 1], &all->pdata[i]) == 0) {
            g_ptr_array_remove_index(all, i);
        }
    }
    g_autofree char *path = file_join(folder, REPORT_PAGE);
    g_autoptr(GString) page = page_write(folder, all);
    return file_write(path, page->str, page->len, error) ? g_steal_pointer(&all) : NULL;
}

static bool save_part(const char *folder, struct shard shard, const char *suite,
                      const GPtrArray *results, GError **error)
{
    g_autofree char *part = part_path(folder, shard);
    file_remove_tree(part);
    for (unsigned i = 0; i < results->len; i++) {
        const struct result *result = results->pdata[i];
        g_autofree char *files = g_strdup_printf("%s/%u", part, i + 1);
        if (result->notes->len > 0 && result->folder[0] != '\0' &&
            !copy_tree(result->folder, files, error)) {
            return false;
        }
    }
    g_autofree char *path = file_join(part, RESULTS);
    return file_tag_as_cache(part, error) && results_save(path, results, suite, error);
}

GPtrArray *report_save(const char *folder, struct shard shard, const char *suite,
                       const GPtrArray *results, GError **error)
{
    const int lock = file_lock_folder(folder, error);
    if (lock < 0) {
        return NULL;
    }
    drop_other_splits(folder, shard.count);
    g_autoptr(GPtrArray) all = save_part(folder, shard, suite, results, error)
                                   ? write_page(folder, shard, suite, error)
                                   : NULL;
    GPtrArray *own = all != NULL ? load_part(folder, shard, NULL, error) : NULL;
    close(lock);
    return own;
}

/* ---- Merging ---- */

/* Whether a merge into its folder takes the place of a part: a copy from an earlier merge, or a
 * whole run. A shard that was written there is never removed. */
static bool is_outdated(const char *folder, struct shard shard)
{
    g_autofree char *part = part_path(folder, shard);
    return shard.count == 1 || file_is_in(part, COPY_MARK);
}

struct merge {
    unsigned count;
    GHashTable *numbers;
};

static bool check_parts(struct merge *merge, const char *folder, bool is_target, GError **error)
{
    g_autoptr(GArray) parts = list_parts(folder);
    for (unsigned i = 0; i < parts->len; i++) {
        const struct shard shard = g_array_index(parts, struct shard, i);
        if (is_target && is_outdated(folder, shard)) {
            continue;
        }
        if (merge->count != 0 && shard.count != merge->count) {
            return error_at(error, (struct place){folder}, "has a shard of %u, among shards of %u",
                            shard.count, merge->count);
        }
        if (!g_hash_table_add(merge->numbers, GUINT_TO_POINTER(shard.number))) {
            return error_at(error, (struct place){folder},
                            "has shard %u/%u, and so has a folder before it", shard.number,
                            shard.count);
        }
        merge->count = shard.count;
    }
    return is_target || parts->len != 0 ||
           error_at(error, (struct place){folder},
                    "holds nothing that `goldcart test --report` wrote");
}

static bool copy_parts(const char *from, const char *to, GError **error)
{
    g_autofree char *source = file_identity(from);
    g_autoptr(GArray) parts = list_parts(source);
    for (unsigned i = 0; i < parts->len; i++) {
        g_autofree char *part = part_path(source, g_array_index(parts, struct shard, i));
        g_autofree char *copy = part_path(to, g_array_index(parts, struct shard, i));
        g_autofree char *mark = file_join(copy, COPY_MARK);
        if (!file_write(mark, "", 0, error) || !copy_tree(part, copy, error)) {
            return false;
        }
    }
    return true;
}

static void drop_outdated(const char *folder)
{
    g_autoptr(GArray) parts = list_parts(folder);
    for (unsigned i = 0; i < parts->len; i++) {
        g_autofree char *part = part_path(folder, g_array_index(parts, struct shard, i));
        if (is_outdated(folder, g_array_index(parts, struct shard, i))) {
            file_remove_tree(part);
        }
    }
}

GPtrArray *report_merge(const char *folder, char **others, GError **error)
{
    g_autoptr(GHashTable) numbers = g_hash_table_new(NULL, NULL);
    struct merge merge = {.numbers = numbers};
    bool keeps_all = others[0] == NULL;
    for (char **other = others; *other != NULL; other++) {
        keeps_all |= file_is_same(*other, folder);
    }
    bool ok = check_parts(&merge, folder, !keeps_all, error);
    for (char **other = others; ok && *other != NULL; other++) {
        ok = file_is_same(*other, folder) || check_parts(&merge, *other, false, error);
    }
    const int lock =
        ok && report_check_folder(folder, error) ? file_lock_folder(folder, error) : -1;
    if (lock < 0) {
        return NULL;
    }
    if (!keeps_all) {
        drop_outdated(folder);
    }
    for (char **other = others; ok && *other != NULL; other++) {
        ok = file_is_same(*other, folder) || copy_parts(*other, folder, error);
    }
    GPtrArray *all = ok ? write_page(folder, (struct shard){0, merge.count}, NULL, error) : NULL;
    close(lock);
    return all;
}

#include "core/report/report.h"

#include <string.h>
#include <unistd.h>

#include "core/base/file.h"
#include "core/base/text.h"
#include "core/report/page.h"

#define RESULTS "results"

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

static GPtrArray *load_part(const char *folder, struct shard shard, GError **error)
{
    g_autofree char *part = part_path(folder, shard);
    g_autofree char *path = file_join(part, RESULTS);
    GPtrArray *results = results_load(path, NULL, error);
    for (unsigned i = 0; results != NULL && i < results->len; i++) {
        struct result *result = results->pdata[i];
        g_free(result->folder);
        result->folder = g_strdup_printf("%s/%u", part, i + 1);
    }
    return results;
}

static struct result *missing_part(struct shard shard, const GError *cause)
{
    g_autofree char *name = g_strdup_printf("shard %u/%u", shard.number, shard.count);
    struct result *result = result_new("", name, name);
    result_add(result, NOTE_FAILURE, (struct place){0}, 0, "%s has not reported: %s", name,
               cause->message);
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

static GPtrArray *write_page(const char *folder, unsigned count, GError **error)
{
    g_autoptr(GPtrArray) all = results_new();
    for (struct shard shard = {1, count}; shard.number <= count; shard.number++) {
        g_autoptr(GError) cause = NULL;
        GPtrArray *part = load_part(folder, shard, &cause);
        if (part != NULL) {
            g_ptr_array_extend_and_steal(all, part);
        } else {
            g_ptr_array_add(all, missing_part(shard, cause));
        }
    }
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

static bool save_part(const char *folder, struct shard shard, const GPtrArray *results,
                      GError **error)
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
    return results_save(path, results, "", error);
}

GPtrArray *report_save(const char *folder, struct shard shard, const GPtrArray *results,
                       GError **error)
{
    const int lock = file_lock_folder(folder, error);
    if (lock < 0) {
        return NULL;
    }
    drop_other_splits(folder, shard.count);
    g_autoptr(GPtrArray) all =
        save_part(folder, shard, results, error) ? write_page(folder, shard.count, error) : NULL;
    GPtrArray *own = all != NULL ? load_part(folder, shard, error) : NULL;
    close(lock);
    return own;
}

/* The one split that the parts in `folders` are of; 0 for an error. */
static unsigned find_split(const char *const *folders, GError **error)
{
    unsigned count = 0;
    for (; *folders != NULL; folders++) {
        g_autoptr(GArray) parts = list_parts(*folders);
        for (unsigned i = 0; i < parts->len; i++) {
            const unsigned own = g_array_index(parts, struct shard, i).count;
            if (count != 0 && own != count) {
                return error_at(error, (struct place){*folders},
                                "has a shard of %u, among shards of %u", own, count);
            }
            count = own;
        }
        if (parts->len == 0) {
            return error_at(error, (struct place){*folders},
                            "holds nothing that `goldcart test --report` wrote");
        }
    }
    return count;
}

static bool take_parts(const char *folder, char **others, GError **error)
{
    g_autoptr(GHashTable) taken = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    bool keeps_own = false;
    for (char **other = others; *other != NULL; other++) {
        g_autoptr(GArray) parts = list_parts(*other);
        keeps_own |= file_is_same(*other, folder);
        for (unsigned i = 0; i < parts->len; i++) {
            const struct shard shard = g_array_index(parts, struct shard, i);
            if (!g_hash_table_add(taken, part_path("", shard))) {
                return error_at(error, (struct place){*other},
                                "has shard %u/%u, and so has a folder before it", shard.number,
                                shard.count);
            }
        }
    }
    if (!keeps_own) {
        drop_other_splits(folder, 0);
    }
    for (char **other = others; *other != NULL; other++) {
        g_autofree char *own = file_identity(*other);
        g_autoptr(GArray) parts = list_parts(own);
        for (unsigned i = 0; !file_is_same(own, folder) && i < parts->len; i++) {
            g_autofree char *from = part_path(own, g_array_index(parts, struct shard, i));
            g_autofree char *to = part_path(folder, g_array_index(parts, struct shard, i));
            if (!copy_tree(from, to, error)) {
                return false;
            }
        }
    }
    return true;
}

GPtrArray *report_merge(const char *folder, char **others, GError **error)
{
    const char *const own[] = {folder, NULL};
    const unsigned count = find_split(others[0] != NULL ? (const char *const *)others : own, error);
    const int lock =
        count > 0 && report_check_folder(folder, error) ? file_lock_folder(folder, error) : -1;
    if (lock < 0) {
        return NULL;
    }
    GPtrArray *all = others[0] == NULL || take_parts(folder, others, error)
                         ? write_page(folder, count, error)
                         : NULL;
    close(lock);
    return all;
}

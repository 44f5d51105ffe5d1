#include "core/result/store.h"

#include <fcntl.h>
#include <inttypes.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>
#include <xxhash.h>

#include "core/base/file.h"
#include "core/base/os.h"
#include "core/base/paths.h"

/* The file "state" is empty unless the last run was complete. Its first byte is locked to change
 * anything in the folder, and a run locks the byte of its number for as long as it lives. So a run
 * in which all passes makes and removes no file. */
struct store {
    char *folder;
    char *last;
    char *run;
    int state;
};

static bool lock_folder(const struct store *store, GError **error)
{
    return os_lock_byte(store->state, 0, F_WRLCK, true) ||
           file_error(error, store->folder, "lock it");
}

struct store *store_open(const char *game, GError **error)
{
    g_autofree char *top = paths_cache_folder("results", error);
    if (top == NULL) {
        return NULL;
    }
    g_autofree char *identity = file_identity(game);
    char *folder = g_strdup_printf("%s/%016" PRIx64, top, XXH3_64bits(identity, strlen(identity)));
    g_autofree char *state = file_join(folder, "state");
    const uint32_t number = (uint32_t)g_random_int_range(1, INT32_MAX);
    g_autoptr(store_auto) store = g_new(struct store, 1);
    mkdir(folder, 0700);
    *store = (struct store){folder, file_join(folder, "last"),
                            g_strdup_printf("%s/%08" PRIx32, folder, number),
                            open(state, O_RDWR | O_CREAT | O_CLOEXEC, 0600)};
    if (store->state < 0 || !os_lock_byte(store->state, number, F_WRLCK, true)) {
        file_error(error, folder, "keep results here");
        return NULL;
    }
    return g_steal_pointer(&store);
}

void store_close(struct store *store)
{
    if (store == NULL) {
        return;
    }
    if (store->state >= 0) {
        close(store->state);
    }
    g_free(store->folder);
    g_free(store->last);
    g_free(store->run);
    g_free(store);
}

const char *store_run_folder(const struct store *store)
{
    return store->run;
}

static bool points_into(const GPtrArray *results, const char *run)
{
    for (unsigned i = 0; i < results->len; i++) {
        if (g_str_has_prefix(((const struct result *)results->pdata[i])->folder, run)) {
            return true;
        }
    }
    return false;
}

static void remove_unused_runs(const struct store *store, const GPtrArray *kept)
{
    g_autoptr(GPtrArray) names = file_list(store->folder);
    for (unsigned i = 0; i < names->len; i++) {
        g_autofree char *run = file_join(store->folder, names->pdata[i]);
        guint64 number = 0;
        if (g_ascii_string_to_unsigned(names->pdata[i], 16, 1, INT32_MAX, &number, NULL) &&
            strcmp(run, store->run) != 0 && !points_into(kept, run) &&
            os_lock_byte(store->state, (uint32_t)number, F_WRLCK, false)) {
            file_remove_tree(run);
            os_lock_byte(store->state, (uint32_t)number, F_UNLCK, false);
        }
    }
}

static bool merge(struct store *store, const GPtrArray *results, const char *build, GError **error)
{
    g_autoptr(GHashTable) names = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GPtrArray) kept = g_ptr_array_new();
    for (unsigned i = 0; i < results->len; i++) {
        struct result *result = results->pdata[i];
        g_hash_table_add(names, (void *)result->name);
        if (result_differs(result)) {
            g_ptr_array_add(kept, result);
        }
    }
    g_autofree char *old_build = NULL;
    g_autoptr(GPtrArray) old = results_load(store->last, &old_build, NULL);
    for (unsigned i = 0; old != NULL && strcmp(old_build, build) == 0 && i < old->len; i++) {
        if (!g_hash_table_contains(names, ((struct result *)old->pdata[i])->name)) {
            g_ptr_array_add(kept, old->pdata[i]);
        }
    }
    unlink(store->last);
    const bool saved = kept->len == 0 || results_save(store->last, kept, build, error);
    remove_unused_runs(store, kept);
    return saved;
}

static bool set_complete(const struct store *store, bool complete, GError **error)
{
    return ftruncate(store->state, complete) == 0 ||
           file_error(error, store->folder, "keep results here");
}

bool store_keep(struct store *store, const GPtrArray *results, const char *build, bool complete,
                GError **error)
{
    const bool kept = lock_folder(store, error) && set_complete(store, false, error) &&
                      merge(store, results, build, error) &&
                      (!complete || set_complete(store, true, error));
    os_lock_byte(store->state, 0, F_UNLCK, false);
    return kept;
}

GPtrArray *store_last(struct store *store, char **build, bool *complete, GError **error)
{
    if (!lock_folder(store, error)) {
        return NULL;
    }
    *complete = lseek(store->state, 0, SEEK_END) > 0;
    return g_file_test(store->last, G_FILE_TEST_EXISTS) ? results_load(store->last, build, error)
                                                        : results_new();
}

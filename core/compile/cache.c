#include "core/compile/cache.h"

#include <string.h>
#include <sys/stat.h>
#include <unistd.h>
#include <xxhash.h>

#include "core/base/file.h"
#include "core/base/os.h"
#include "core/base/paths.h"

enum {
    MAX_CACHE_BYTES = 1 << 30,
    MAX_PRODUCT_BYTES = 1 << 30,
    TRIM_SECONDS = 3600,
};

char *cache_root(GError **error)
{
    return paths_cache_folder("modules", error);
}

static GBytes *read_entry(const char *path)
{
    g_autoptr(GBytes) whole = file_read(path, MAX_PRODUCT_BYTES, NULL);
    uint64_t sum = 0;
    if (whole == NULL || g_bytes_get_size(whole) < sizeof sum) {
        return NULL;
    }
    const char *data = g_bytes_get_data(whole, NULL);
    const size_t size = g_bytes_get_size(whole) - sizeof sum;
    memcpy(&sum, data + size, sizeof sum);
    return sum == XXH3_64bits(data, size) ? g_bytes_new_from_bytes(whole, 0, size) : NULL;
}

static bool write_entry(const char *path, const void *data, size_t size, GError **error)
{
    const uint64_t sum = XXH3_64bits(data, size);
    g_autofree char *whole = g_malloc(size + sizeof sum);
    memcpy(mempcpy(whole, data, size), &sum, sizeof sum);
    return g_file_set_contents_full(
        path, whole, (gssize)(size + sizeof sum),
        G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_ONLY_EXISTING, 0600, error);
}

static char *entry_path(const struct cache_key *key, const struct inputs *inputs, const char *kind)
{
    g_autofree char *hash = inputs_hash(inputs, key->recipe, false);
    return g_strdup_printf("%s/%s.%s", key->root, hash, kind);
}

static char *list_path(const struct cache_key *key, const struct inputs *inputs)
{
    g_autoptr(inputs_auto) sources = inputs_new_part(inputs);
    for (const char *const *source = key->sources; *source != NULL; source++) {
        inputs_read(sources, *source);
    }
    return entry_path(key, sources, "inputs");
}

static struct inputs *read_list(const struct cache_key *key, const struct inputs *inputs)
{
    g_autofree char *path = list_path(key, inputs);
    g_autoptr(GBytes) list = read_entry(path);
    struct inputs *listed = list != NULL ? inputs_new_part(inputs) : NULL;
    if (list != NULL) {
        inputs_add_text(listed, g_bytes_get_data(list, NULL));
    }
    return listed;
}

GBytes *cache_find(const struct cache_key *key, struct inputs *inputs)
{
    g_autoptr(inputs_auto) listed = read_list(key, inputs);
    g_autofree char *path = listed != NULL ? entry_path(key, listed, "product") : NULL;
    GBytes *product = path != NULL ? read_entry(path) : NULL;
    if (product != NULL) {
        inputs_merge(inputs, listed);
    }
    return product;
}

/* ---- Stamps. One holds a hash of file times, the name of a product, and that product's list. */

static char *make_stamp(const struct inputs *listed, const char *product, bool *is_settled)
{
    uint64_t times = 0;
    struct stat status = {0};
    (void)stat(product, &status);
    *is_settled = inputs_stamp(listed, &times);
    return g_strdup_printf("%" G_GUINT64_FORMAT " %jd %jd", times, (intmax_t)status.st_size,
                           (intmax_t)os_change_time(&status));
}

static char *find_by_stamp(const struct cache_key *key, const char *stamp_path,
                           struct inputs *inputs)
{
    g_autoptr(GBytes) kept = read_entry(stamp_path);
    if (kept == NULL) {
        return NULL;
    }
    g_auto(GStrv) parts = g_strsplit(g_bytes_get_data(kept, NULL), "\n", 3);
    g_autoptr(inputs_auto) listed = inputs_new_part(inputs);
    inputs_add_text(listed, parts[2]);
    g_autofree char *product = g_build_filename(key->root, parts[1], NULL);
    bool is_settled = false;
    g_autofree char *stamp = make_stamp(listed, product, &is_settled);
    if (strcmp(stamp, parts[0]) != 0) {
        return NULL;
    }
    inputs_merge(inputs, listed);
    return g_steal_pointer(&product);
}

char *cache_find_file(const struct cache_key *key, const char *folder, struct inputs *inputs)
{
    g_autofree char *identity = file_identity(folder);
    g_autofree char *name = g_strconcat(identity, key->recipe, NULL);
    g_autofree char *stamp_path = g_strdup_printf("%s/%016" G_GINT64_MODIFIER "x.stamp", key->root,
                                                  XXH3_64bits(name, strlen(name)));
    g_autofree char *path = find_by_stamp(key, stamp_path, inputs);
    g_autoptr(inputs_auto) listed = path == NULL ? read_list(key, inputs) : NULL;
    if (listed == NULL) {
        return g_steal_pointer(&path);
    }
    path = entry_path(key, listed, "product");
    g_autoptr(GBytes) product = read_entry(path);
    if (product == NULL) {
        return NULL;
    }
    /* A file that was saved since it was read is not settled. */
    bool is_settled = false;
    g_autofree char *stamp = make_stamp(listed, path, &is_settled);
    if (is_settled) {
        g_autofree char *list = inputs_to_text(listed);
        g_autofree char *text = g_strjoin("\n", stamp, strrchr(path, '/') + 1, list, NULL);
        write_entry(stamp_path, text, strlen(text) + 1, NULL);
    }
    inputs_merge(inputs, listed);
    return g_steal_pointer(&path);
}

/* ---- Storing ---- */

bool cache_store(const struct cache_key *key, struct inputs *inputs, GBytes *product,
                 GError **error)
{
    if (!inputs_are_consistent(inputs)) {
        return true;
    }
    inputs_read(inputs, PATHS_COMPILER);
    g_autofree char *product_path = entry_path(key, inputs, "product");
    g_autofree char *path = list_path(key, inputs);
    g_autofree char *list = inputs_to_text(inputs);
    return write_entry(product_path, g_bytes_get_data(product, NULL), g_bytes_get_size(product),
                       error) &&
           write_entry(path, list, strlen(list) + 1, error);
}

struct entry {
    const char *name;
    time_t time;
    uint64_t size;
};

static int newest_first(const void *left, const void *right)
{
    const time_t difference =
        ((const struct entry *)right)->time - ((const struct entry *)left)->time;
    return (difference > 0) - (difference < 0);
}

void cache_trim(const char *root)
{
    g_autofree char *stamp = g_build_filename(root, "trimmed", NULL);
    struct stat status;
    if (stat(stamp, &status) == 0 && time(NULL) - status.st_mtime < TRIM_SECONDS) {
        return;
    }
    g_file_set_contents(stamp, "", 0, NULL);
    g_autoptr(GPtrArray) names = file_list(root);
    g_autoptr(GArray) entries = g_array_new(false, false, sizeof(struct entry));
    for (unsigned i = 0; i < names->len; i++) {
        g_autofree char *path = g_build_filename(root, names->pdata[i], NULL);
        if (stat(path, &status) == 0) {
            const struct entry entry = {names->pdata[i], MAX(status.st_atime, status.st_mtime),
                                        (uint64_t)status.st_blocks * 512};
            g_array_append_val(entries, entry);
        }
    }
    g_array_sort(entries, newest_first);
    uint64_t kept = 0;
    for (unsigned i = 0; i < entries->len; i++) {
        const struct entry *entry = &g_array_index(entries, struct entry, i);
        kept += entry->size;
        if (kept > MAX_CACHE_BYTES) {
            g_autofree char *path = g_build_filename(root, entry->name, NULL);
            unlink(path);
        }
    }
}

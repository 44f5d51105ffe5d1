#include "core/project/discovery.h"

#include "core/base/file.h"
#include "core/project/manifest.h"

enum {
    MAX_NEAR_LEVELS = 4 /* Up from a replay, and down again to its game. */
};

struct search {
    unsigned depth;
    GPtrArray *found;
};

/* Says whether the search ends at this folder. A manifest that is a broken link counts, so that
 * loading it tells of that. */
static bool look_at(const char *folder, unsigned level, void *user)
{
    const struct search *search = user;
    g_autofree char *manifest = file_join(folder, MANIFEST_NAME);
    if (g_file_test(manifest, G_FILE_TEST_EXISTS | G_FILE_TEST_IS_SYMLINK)) {
        g_ptr_array_add(search->found, file_display_name(folder));
        return true;
    }
    return level == search->depth || (level > 0 && g_file_test(folder, G_FILE_TEST_IS_SYMLINK));
}

void discovery_below(const char *folder, unsigned depth, GPtrArray *found, GError **error)
{
    struct search search = {depth, found};
    const struct file_walk walk = {
        .depth = depth, .skips = look_at, .user = &search, .only_folders = true};
    if (!look_at(folder, 0, &search)) {
        file_walk(folder, &walk, NULL, error);
    }
}

/* The folders above `path`, nearest first, up to the top of its repository. */
static GPtrArray *folders_above(const char *path)
{
    GPtrArray *folders = g_ptr_array_new_with_free_func(g_free);
    g_autofree char *parent = g_path_get_dirname(path);
    char *folder = file_identity(g_file_test(path, G_FILE_TEST_IS_DIR) ? path : parent);
    for (bool is_top = false; !is_top && strcmp(folder, "/") != 0;
         folder = g_path_get_dirname(folder)) {
        g_ptr_array_add(folders, folder);
        is_top = file_is_in(folder, ".git");
    }
    g_free(folder);
    return folders;
}

static GPtrArray *games_within(const GPtrArray *above, unsigned levels)
{
    GPtrArray *found = g_ptr_array_new_with_free_func(g_free);
    for (unsigned i = 0; i < above->len; i++) {
        discovery_below(above->pdata[i], i <= levels ? levels : 0, found, NULL);
    }
    discovery_below(".", levels, found, NULL);
    return found;
}

GPtrArray *discovery_near(const char *path)
{
    g_autoptr(GPtrArray) above = folders_above(path);
    return games_within(above, MAX_NEAR_LEVELS);
}

/* Those of `folders` whose replays hold `path`, or lie inside it. */
static GPtrArray *owners_among(const GPtrArray *folders, const char *path)
{
    GPtrArray *owners = g_ptr_array_new_with_free_func(g_free);
    for (unsigned i = 0; i < folders->len; i++) {
        g_autofree char *replays = manifest_peek_folder(folders->pdata[i], "replays");
        g_autofree char *below = replays != NULL ? manifest_below_replays(replays, path) : NULL;
        g_autofree char *inside = replays != NULL ? file_below(path, replays) : NULL;
        if (below != NULL || inside != NULL) {
            g_ptr_array_add(owners, g_strdup(folders->pdata[i]));
        }
    }
    return owners;
}

GPtrArray *discovery_owners(const char *path, const GPtrArray *named)
{
    g_autoptr(GPtrArray) above = folders_above(path);
    GPtrArray *owners = owners_among(named, path);
    for (unsigned levels = 0; owners->len == 0 && levels <= MAX_NEAR_LEVELS; levels++) {
        g_autoptr(GPtrArray) near = games_within(above, levels);
        g_ptr_array_extend_and_steal(owners, owners_among(near, path));
    }
    if (owners->len == 0 && !g_file_test(path, G_FILE_TEST_IS_DIR)) {
        g_autoptr(GPtrArray) nearest = games_within(above, 0);
        if (named->len == 1 || nearest->len > 0) {
            g_ptr_array_add(owners, g_strdup((named->len == 1 ? named : nearest)->pdata[0]));
        }
    }
    return owners;
}

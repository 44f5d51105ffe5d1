#include "core/runner/watch.h"

#include <string.h>
#include <sys/stat.h>
#include <unistd.h>
#include <xxhash.h>

#include "core/base/file.h"
#include "core/base/os.h"
#include "core/project/manifest.h"
#include "core/replay/replay.h"

/* The kernel stamps files from a clock that lags by up to a tick. */
enum {
    FILE_CLOCK_LAG = 10000
};

static bool is_same_file(const struct stat *left, const struct stat *right)
{
    return left->st_dev == right->st_dev && left->st_ino == right->st_ino;
}

static uint64_t stamp_files(const GPtrArray *paths, int64_t since)
{
    /* A log that goldcart's output is sent to is left out. */
    struct stat out = {0};
    struct stat err = {0};
    fstat(STDOUT_FILENO, &out);
    fstat(STDERR_FILENO, &err);
    uint64_t stamp = 0;
    for (unsigned i = 0; i < paths->len; i++) {
        const char *path = paths->pdata[i];
        struct stat status;
        if (stat(path, &status) != 0 || S_ISDIR(status.st_mode) || is_same_file(&status, &out) ||
            is_same_file(&status, &err)) {
            continue;
        }
        const int64_t changed = os_change_time(&status) / 1000;
        const bool is_late = since != 0 && changed > since && changed <= g_get_real_time();
        const int64_t facts[] = {changed, status.st_size, (int64_t)status.st_ino, is_late};
        stamp += XXH3_64bits_withSeed(facts, sizeof facts, XXH3_64bits(path, strlen(path)));
    }
    return stamp;
}

struct project {
    const struct watch *watch;
    const struct manifest *manifest;
};

static bool is_output(const struct watch *watch, const char *path)
{
    for (size_t i = 0; i < G_N_ELEMENTS(watch->outputs); i++) {
        if (watch->outputs[i] != NULL && file_is_same(watch->outputs[i], path)) {
            return true;
        }
    }
    return false;
}

static bool is_outside_build(const char *folder, unsigned, void *user)
{
    const struct project *project = user;
    return file_is_in(folder, FILE_CACHE_TAG) || is_output(project->watch, folder) ||
           file_is_same(folder, project->manifest->golden) ||
           file_is_same(folder, project->manifest->replays);
}

/* Adds the files that the manifest's `build` may read. */
static void add_project(struct project project, GPtrArray *paths)
{
    const struct file_walk walk = {UINT_MAX, .skips = is_outside_build, .user = &project};
    g_autoptr(GPtrArray) found = g_ptr_array_new_with_free_func(g_free);
    file_walk(project.watch->folder, &walk, found, NULL);
    for (unsigned i = 0; i < found->len; i++) {
        if (!is_output(project.watch, found->pdata[i])) {
            g_ptr_array_add(paths, g_steal_pointer(&found->pdata[i]));
        }
    }
}

uint64_t watch_stamp(const struct watch *watch, const struct watch_pass *pass)
{
    const char *folder = watch->folder;
    g_autoptr(GPtrArray) manifests = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GPtrArray) goldens = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(manifest_auto) manifest = manifest_peek(folder);
    g_ptr_array_add(manifests, file_join(folder, MANIFEST_NAME));
    for (unsigned i = 0; manifest != NULL && i < manifest->sources->len; i++) {
        g_ptr_array_add(paths, file_join(folder, manifest->sources->pdata[i]));
    }
    const bool builds = watch->builds && manifest != NULL && manifest->build != NULL;
    if (builds) {
        add_project((struct project){watch, manifest}, paths);
    }
    if (manifest != NULL && watch->replays) {
        /* A folder that holds the game too may hold what a test writes. */
        g_autofree char *game_inside = file_below(manifest->replays, folder);
        file_find(manifest->replays, game_inside == NULL ? "" : REPLAY_SUFFIX, paths, NULL);
        g_autofree char *among_goldens = file_below(manifest->golden, folder);
        if (among_goldens == NULL) {
            file_find(manifest->golden, "", goldens, NULL);
        }
    }
    const int64_t began = pass != NULL ? pass->began - FILE_CLOCK_LAG : 0;
    const int64_t since = pass != NULL && builds ? pass->loaded : began;
    return stamp_files(manifests, began) + stamp_files(paths, since) +
           stamp_files(watch->inputs, since) + stamp_files(goldens, 0);
}

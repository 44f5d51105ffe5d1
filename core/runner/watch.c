#include "core/runner/watch.h"

#include <string.h>
#include <sys/stat.h>
#include <xxhash.h>

#include "core/base/file.h"
#include "core/base/os.h"
#include "core/project/manifest.h"
#include "core/replay/replay.h"

/* The kernel stamps files from a clock that lags by up to a tick. */
enum {
    FILE_CLOCK_LAG = 10000
};

static uint64_t stamp_files(const GPtrArray *paths, int64_t since)
{
    uint64_t stamp = 0;
    for (unsigned i = 0; i < paths->len; i++) {
        const char *path = paths->pdata[i];
        struct stat status;
        if (stat(path, &status) != 0 || S_ISDIR(status.st_mode)) {
            continue;
        }
        const int64_t changed = os_change_time(&status) / 1000;
        const bool is_late =
            since != 0 && changed >= since - FILE_CLOCK_LAG && changed <= g_get_real_time();
        const int64_t facts[] = {changed, status.st_size, (int64_t)status.st_ino, is_late};
        stamp += XXH3_64bits_withSeed(facts, sizeof facts, XXH3_64bits(path, strlen(path)));
    }
    return stamp;
}

uint64_t watch_stamp(const char *folder, const GPtrArray *inputs, bool replays, int64_t since)
{
    g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GPtrArray) goldens = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(manifest_auto) manifest = manifest_load(folder, NULL);
    g_ptr_array_add(paths, file_join(folder, MANIFEST_NAME));
    for (unsigned i = 0; manifest != NULL && i < manifest->sources->len; i++) {
        g_ptr_array_add(paths, file_join(folder, manifest->sources->pdata[i]));
    }
    if (manifest != NULL && replays) {
        /* A folder that holds the game too may hold what a test writes. */
        g_autofree char *game_inside = file_below(manifest->replays, folder);
        file_find(manifest->replays, game_inside == NULL ? "" : REPLAY_SUFFIX, paths, NULL);
        g_autofree char *among_goldens = file_below(manifest->golden, folder);
        if (among_goldens == NULL) {
            file_find(manifest->golden, "", goldens, NULL);
        }
    }
    return stamp_files(paths, since) + stamp_files(inputs, since) + stamp_files(goldens, 0);
}

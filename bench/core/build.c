/* A game's first build against gcc -O2 on the game's own files, and the cost of a snapshot. */
#include <stdio.h>
#include <stdlib.h>

#include "bench/support/require.h"
#include "bench/support/timing.h"
#include "core/backend/console.h"
#include "core/base/file.h"
#include "core/base/paths.h"
#include "core/project/manifest.h"

enum {
    RUNS = 3,
    SNAPSHOTS = 200
};

static double time_gcc(const struct manifest *manifest)
{
    g_autofree char *sdks = paths_expand(PATHS_SDKS);
    g_autofree char *headers = g_build_filename(sdks, manifest->machine->name, "sdk/include", NULL);
    double seconds = 0;
    for (unsigned i = 0; i < manifest->sources->len; i++) {
        g_autofree char *path = file_join(manifest->folder, manifest->sources->pdata[i]);
        g_autofree char *generated = file_join(manifest->folder, "generated");
        seconds +=
            timing_command_seconds((const char *[]){"gcc", "-std=gnu11", "-O2", "-w", "-I", headers,
                                                    "-I", manifest->folder, "-I", generated, "-c",
                                                    path, "-o", "/dev/null", NULL},
                                   RUNS);
    }
    return seconds;
}

/* Each run has an empty cache, so the SDK is compiled too. */
static double time_first_build(const char *goldcart, const char *game)
{
    double least = G_MAXDOUBLE;
    for (unsigned run = 0; run < RUNS; run++) {
        g_autofree char *cache = g_dir_make_tmp(NULL, NULL);
        g_autofree char *setting = g_strconcat("GOLDCART_CACHE=", cache, NULL);
        const double seconds = timing_command_seconds(
            (const char *[]){"env", setting, goldcart, "run", game, "--frames", "1", NULL}, 1);
        least = MIN(least, seconds);
        file_remove_tree(cache);
    }
    return least;
}

static void time_snapshot(const struct manifest *manifest)
{
    g_autoptr(GError) error = NULL;
    const struct build_job job = manifest_job(manifest);
    struct module *module = build_module(&job, NULL, &error);
    require(module != NULL, &error);
    struct console *console = console_new(&(struct console_setup){module, job.options}, &error);
    require(console != NULL, &error);
    console_run(console, 60, NULL, NULL);
    g_autofree struct console_snapshot *snapshot = console_save(console);
    const double start = timing_own_seconds();
    for (unsigned round = 0; round < SNAPSHOTS; round++) {
        console_save_into(console, snapshot, console_snapshot_size(snapshot));
        console_restore(console, snapshot);
    }
    printf(" %8zu %9.1f\n", console_snapshot_size(snapshot) / 1024,
           (timing_own_seconds() - start) * 1e6 / (double)SNAPSHOTS);
    console_free(console);
    module_close(module);
}

int main(int count, char **words)
{
    if (count < 3) {
        fputs("usage: bench-build GOLDCART GAME...\n", stderr);
        return EXIT_FAILURE;
    }
    printf("%-8s %10s %9s %6s %8s %9s\n", "game", "goldcart s", "gcc -O2 s", "ratio", "snap KiB",
           "both, us");
    for (char **game = words + 2; *game != NULL; game++) {
        g_autoptr(GError) error = NULL;
        g_autoptr(manifest_auto) manifest = manifest_load(*game, false, &error);
        require(manifest != NULL, &error);
        g_autofree char *name = g_path_get_basename(*game);
        const double ours = time_first_build(words[1], *game);
        printf("%-8s %10.3f", name, ours);
        /* The other SDKs' headers are not for gcc. */
        if (g_strv_contains((const char *[]){"gba", "snes", NULL}, manifest->machine->name)) {
            const double theirs = time_gcc(manifest);
            printf(" %9.3f %6.2f", theirs, theirs / ours);
        } else {
            printf(" %9s %6s", "-", "-");
        }
        time_snapshot(manifest);
    }
    return EXIT_SUCCESS;
}

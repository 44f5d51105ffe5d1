/* `goldcart test` and `goldcart run --hashes` beside libmgba, as whole processes, on the same
 * source and input. */
#include <stdlib.h>
#include <string.h>

#include "bench/support/scratch.h"
#include "bench/support/timing.h"
#include "core/base/file.h"
#include "hw/number.h"
#include "tests/gba/reference/cartridge.h"

enum {
    RUNS = 3
};

static const struct program {
    const char *name;
    const char *source;
    const char *way;
} programs[] = {
    {"snake", "games/snake/snake.c", "SPIN"},
    {"sleeps", "bench/gba/programs/scroller.c", "SLEEP"},
    {"sleeps, still", "bench/gba/programs/scroller.c", "STILL"},
    {"sleeps, redraws", "bench/gba/programs/painter.c", "SLEEP"},
    {"sleeps, raster DMA", "bench/gba/programs/scroller.c", "RASTER"},
    {"sleeps, direct sound", "bench/gba/programs/scroller.c", "MUSIC"},
    {"polls VCOUNT", "bench/gba/programs/scroller.c", "POLL"},
    {"polls DISPSTAT", "bench/gba/programs/scroller.c", "STATUS"},
    {"spins on a flag", "bench/gba/programs/scroller.c", "SPIN"},
};

struct bench {
    const char *goldcart;
    const char *peer;
    const char *root;
    const char *seconds;
    const char *folder;
};

#define TIME(runs, ...) timing_command_seconds((const char *const[]){__VA_ARGS__, NULL}, runs)

static void write_game(const struct bench *bench, const char *source, const char *way)
{
    g_autofree char *manifest =
        g_strdup_printf("[game]\nmachine = gba\nsources = \"%s\"\ndefine = WAY=%s\n", source, way);
    g_autoptr(GString) replay = g_string_new("");
    for (int second = 0; second < (int)number_read(bench->seconds, NULL); second++) {
        g_string_append_printf(replay, "hold A+START 2\nwait 58\nexpect frame s%d\n", second);
    }
    bench_write(bench->folder, "goldcart.ini", manifest);
    bench_write(bench->folder, "replays/a.replay", replay->str);
}

static bool compare(const struct bench *bench, const struct program *program, GError **error)
{
    g_autofree char *source = g_canonicalize_filename(program->source, bench->root);
    g_autofree char *rom = g_build_filename(bench->folder, "game.gba", NULL);
    g_autofree char *replay = g_build_filename(bench->folder, "replays", "a.replay", NULL);
    g_autofree char *flag = g_strconcat("-DWAY=", program->way, NULL);
    write_game(bench, source, program->way);
    if (!cartridge_build(source, flag, rom, error)) {
        return false;
    }
    TIME(1, bench->goldcart, "test", bench->folder, "--update");
    const double thousands = (int)number_read(bench->seconds, NULL) * 60 / 1000.0;
    const double test = TIME(3 * RUNS, bench->goldcart, "test", bench->folder);
    const double skipping = TIME(1, bench->peer, rom, bench->seconds, "60");
    const double hashes =
        TIME(RUNS, bench->goldcart, "run", bench->folder, "--replay", replay, "--hashes");
    const double drawing = TIME(1, bench->peer, rom, bench->seconds, "1");
    g_print("%-22s %8.0f %8.1f %6.1fx   %8.1f %8.1f %6.1fx\n", program->name, thousands / test,
            thousands / skipping, skipping / test, thousands / hashes, thousands / drawing,
            drawing / hashes);
    return true;
}

int main(int count, char **arguments)
{
    if (count < 4) {
        g_printerr("usage: %s GOLDCART PEER SOURCE-ROOT [SECONDS [PROGRAM]]\n", arguments[0]);
        return EXIT_FAILURE;
    }
    g_autoptr(GError) error = NULL;
    g_autofree char *folder = g_dir_make_tmp("goldcart-bench-XXXXXX", NULL);
    g_autofree char *root = g_canonicalize_filename(arguments[3], NULL);
    const struct bench bench = {arguments[1], arguments[2], root, count > 4 ? arguments[4] : "300",
                                folder};
    g_print("Thousands of frames a CPU-second, over %s seconds of play\n", bench.seconds);
    g_print("%-22s %8s %8s %7s   %8s %8s\n", "", "test", "libmgba", "", "--hashes", "libmgba");
    for (size_t i = 0; i < G_N_ELEMENTS(programs) && error == NULL; i++) {
        if (count < 6 || strstr(programs[i].name, arguments[5]) != NULL) {
            compare(&bench, &programs[i], &error);
        }
    }
    file_remove_tree(folder);
    if (error != NULL) {
        g_printerr("%s\n", error->message);
    }
    return error == NULL ? EXIT_SUCCESS : EXIT_FAILURE;
}

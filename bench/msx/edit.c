/* bench-edit GOLDCART SOURCE: changes one line in each source of a copy of the maze in turn, and
 * times the verdict on stroll.replay. The peer recompiles only that file with SDCC, links, and
 * plays the same replay in openMSX: once with the screenshots that a verdict needs, and once
 * drawing nothing. Comparing the screenshots is left out of its time. */
#include <glob.h>
#include <stdio.h>
#include <stdlib.h>

#include "bench/support/require.h"
#include "bench/support/timing.h"
#include "core/base/file.h"
#include "tests/maze/cartridge.h"

enum {
    RUNS = 3
};

/* Adds a function, which leaves the pictures as they are. */
static void edit(const char *path, size_t number)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *before = NULL;
    require(g_file_get_contents(path, &before, NULL, &error), &error);
    g_autofree char *after = g_strdup_printf("%svoid Edit%zu(void) {}\n", before, number);
    require(file_write(path, after, strlen(after), &error), &error);
}

static double time_sdcc(void)
{
    g_autoptr(GError) error = NULL;
    const struct rom_recipe recipe = cartridge_recipe("games/maze");
    const double before = timing_children_seconds();
    require(rom_build(&recipe, "rom", &error), &error);
    return timing_children_seconds() - before;
}

static double time_openmsx(const char *replay, bool blind)
{
    g_autofree char *rom = g_canonicalize_filename("rom", NULL);
    struct openmsx_run run = cartridge_stroll(rom, replay);
    run.blind = blind;
    g_auto(GStrv) command = openmsx_command(&run);
    return timing_command_seconds((const char *const *)command, RUNS);
}

static void measure(const char *goldcart, const char *replay)
{
    const char *const test[] = {goldcart, "test", replay, NULL};
    struct {
        const char *name;
        double ours;
        double sdcc;
    } rows[] = {{"first build"}, {"one line edited"}, {"nothing edited"}};
    rows[0].ours = timing_command_seconds(test, 1);
    rows[0].sdcc = time_sdcc();

    glob_t sources;
    g_assert_true(glob("games/maze/*.c", 0, NULL, &sources) == 0);
    for (size_t i = 0; i < sources.gl_pathc; i++) {
        edit(sources.gl_pathv[i], i);
        rows[1].ours += timing_command_seconds(test, 1) / (double)sources.gl_pathc;
        rows[1].sdcc += time_sdcc() / (double)sources.gl_pathc;
    }
    globfree(&sources);
    rows[2].ours = timing_command_seconds(test, RUNS);

    const double seeing = time_openmsx(replay, false);
    const double blind = time_openmsx(replay, true);
    printf("openMSX takes %.3f CPU-seconds with screenshots, and %.3f blind.\n", seeing, blind);
    printf("%-16s %9s %9s %12s %7s\n", "CPU-seconds", "goldcart", "SDCC", "screenshots", "blind");
    for (size_t i = 0; i < G_N_ELEMENTS(rows); i++) {
        printf("%-16s %9.3f %9.3f %11.1fx %6.1fx\n", rows[i].name, rows[i].ours, rows[i].sdcc,
               (rows[i].sdcc + seeing) / rows[i].ours, (rows[i].sdcc + blind) / rows[i].ours);
    }
}

int main(int argc, char **argv)
{
    if (argc != 3) {
        fputs("usage: bench-edit GOLDCART SOURCE\n", stderr);
        return 2;
    }
    g_autoptr(GError) error = NULL;
    g_autofree char *goldcart = g_canonicalize_filename(argv[1], NULL);
    g_autofree char *copy = g_dir_make_tmp("bench-edit-XXXXXX", &error);
    require(copy != NULL, &error);
    timing_command_seconds((const char *const[]){"env", "-C", argv[2], "cp", "-a", "--parents",
                                                 "games/maze", "replays/maze", "golden/maze", copy,
                                                 NULL},
                           1);
    g_autofree char *cache = file_join(copy, "cache");
    g_autofree char *replay = file_join(copy, "replays/maze/stroll.replay");
    g_setenv("GOLDCART_CACHE", cache, true);
    g_assert_true(chdir(copy) == 0);
    measure(goldcart, replay);
    file_remove_tree(copy);
    return 0;
}

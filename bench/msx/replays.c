/* Frames per CPU-second of the real commands, against openMSX on the same source built by SDCC.
 *
 * goldcart's times are of the whole process, with its build cached. openMSX's start and C-BIOS's
 * boot are taken off its times. Arguments name the programs to run; the default is all.
 */
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "bench/support/require.h"
#include "bench/support/scratch.h"
#include "bench/support/timing.h"
#include "core/base/file.h"
#include "tests/msx/reference/openmsx.h"
#include "tests/msx/reference/rom.h"

enum {
    CHECKED_SECONDS = 600,
    DRAWN_SECONDS = 300,
    THEIR_DRAWN_SECONDS = 20,
    RUNS = 3,
};

/* openMSX leaves frames out unless it is throttled and has time to spare, so it is given a speed
 * that it can keep, at its smallest size. Sleeping costs it no CPU time. */
static const char draw_every_frame[] = "set ::scale_factor 1\n"
                                       "set ::renderer SDL\n"
                                       "set ::maxframeskip 0\n"
                                       "set ::speed 600\n"
                                       "set ::throttle on\n";

static void write_replay(const char *name, unsigned seconds, bool checked)
{
    g_autoptr(GString) text = g_string_new("");
    for (unsigned second = 0; second < seconds; second++) {
        g_string_append_printf(text, "hold %s 60\n", second % 7 < 5 ? "RIGHT" : "LEFT");
        if (checked) {
            g_string_append_printf(text, "expect frame second-%u\n", second);
        }
    }
    bench_write(".", name, text->str);
}

static double time_openmsx(const char *settings, unsigned seconds)
{
    g_autofree char *folder = g_canonicalize_filename("rom", NULL);
    g_autofree char *path = g_canonicalize_filename("theirs.tcl", NULL);
    g_autofree char *script =
        g_strconcat(settings, "block theirs.replay [lines_of theirs.replay]\n", NULL);
    bench_write(".", "theirs.tcl", script);
    write_replay("theirs.replay", seconds, false);
    g_auto(GStrv) words = openmsx_command(&(struct openmsx_run){folder, NULL, path, .blind = true});
    return timing_command_seconds((const char *const *)words, RUNS);
}

static void print_row(const char *program, const char *job, double ours, double theirs)
{
    printf("%-8s %-24s goldcart %8.0f frames/s, openMSX %6.0f: %5.1fx\n", program, job, ours,
           theirs, ours / theirs);
    fflush(stdout);
}

static double their_rate(const char *settings, unsigned seconds)
{
    return seconds * 60 / (time_openmsx(settings, seconds) - time_openmsx(settings, 0));
}

static void race(const char *tool, const char *folder, const char *program)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *sources = g_strdup_printf("%s.c stage.c", program);
    g_autofree char *out = g_canonicalize_filename("rom", NULL);
    require(rom_build(&(struct rom_recipe){folder, sources}, out, &error), &error);
    g_autofree char *manifest = g_strdup_printf("[game]\nmachine = msx\nsources = \"%s/%s.c\" "
                                                "\"%s/stage.c\"\ninclude = \"%s\"\nreplays = .\n",
                                                folder, program, folder, folder);
    bench_write(".", "goldcart.ini", manifest);
    write_replay("checked.replay", CHECKED_SECONDS, true);
    write_replay("drawn.replay", DRAWN_SECONDS, false);

    timing_command_seconds((const char *[]){tool, "test", "--update", "checked.replay", NULL}, 1);
    const double checked =
        timing_command_seconds((const char *[]){tool, "test", "checked.replay", NULL}, RUNS);
    print_row(program, "test, a check a second", CHECKED_SECONDS * 60 / checked,
              their_rate("", CHECKED_SECONDS));

    const double drawn = timing_command_seconds(
        (const char *[]){tool, "run", ".", "--replay", "drawn.replay", "--hashes", NULL}, RUNS);
    print_row(program, "run --hashes", DRAWN_SECONDS * 60 / drawn,
              their_rate(draw_every_frame, THEIR_DRAWN_SECONDS));
}

int main(int count, char **arguments)
{
    static const char *const all[] = {"scroll",  "sprites", "redraw", "poll",
                                      "retrace", "spin",    "still",  NULL};
    if (count < 3) {
        g_printerr("usage: %s /PATH/goldcart /PATH/programs [PROGRAM...]\n", arguments[0]);
        return EXIT_FAILURE;
    }
    g_autoptr(GError) error = NULL;
    g_autofree char *scratch = g_dir_make_tmp("goldcart-bench-XXXXXX", &error);
    require(scratch != NULL, &error);
    if (chdir(scratch) != 0) {
        perror(scratch);
        return EXIT_FAILURE;
    }
    g_setenv("GOLDCART_CACHE", scratch, true);
    for (const char *const *program = count > 3 ? (const char *const *)arguments + 3 : all;
         *program != NULL; program++) {
        race(arguments[1], arguments[2], *program);
    }
    file_remove_tree(scratch);
    return EXIT_SUCCESS;
}

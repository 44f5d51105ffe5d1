/* The real commands as whole processes, in CPU time, against bsnes-mercury's performance core
 * showing a state of the same program. Its start-up is not counted, and it runs none of the game's
 * logic.
 *
 * usage: commands GOLDCART SOURCE_FOLDER */
#include <stdio.h>
#include <unistd.h>

#include "bench/support/scratch.h"
#include "bench/support/timing.h"
#include "core/base/file.h"
#include "tests/snes/bsnes.h"
#include "tests/snes/dungeon.h"

enum {
    RUNS = 5,
    THEIR_FRAMES = 200,
    CHECK_INTERVAL = 60,
    SCROLLER_FRAMES = 6000
};

static const char *goldcart;
static const char *source;

/* Seconds a frame. */
static double their_time(struct game *game)
{
    g_autofree struct cartridge *cartridge = game_cartridge(game);
    double least = G_MAXDOUBLE;
    bsnes_start("performance", cartridge);
    for (unsigned run = 0; run < RUNS; run++) {
        const double start = timing_own_seconds();
        bsnes_run_unseen(THEIR_FRAMES);
        const double taken = timing_own_seconds() - start;
        least = MIN(least, taken);
    }
    bsnes_stop();
    return least / (double)THEIR_FRAMES;
}

static void race(const char *name, const char *const *command, unsigned frames, double theirs)
{
    const double ours = timing_command_seconds(command, RUNS) / frames;
    printf("%-34s %6u frames: goldcart %6.0f frames/s, bsnes-mercury %4.0f: %.1fx\n", name, frames,
           1 / ours, 1 / theirs, theirs / ours);
}

/* Random play, which moves to another room every 20 seconds. */
static void write_replay(const char *path, unsigned frames)
{
    static const char *const ways[] = {"UP", "DOWN", "LEFT", "RIGHT", "UP+LEFT", "DOWN+RIGHT"};
    static const char *const rooms[] = {"GREAT_HALL",  "GUARD_ROOM", "OSSUARY",     "BOLT_ALLEY",
                                        "THRONE_ROOM", "BONE_PIT",   "SLIME_CELLAR"};
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    g_autoptr(GString) text = g_string_new("");
    for (unsigned second = 0; second < frames / CHECK_INTERVAL; second++) {
        if (second % 20 == 0) {
            g_string_append_printf(text,
                                   "%swait 20\nset progress.room = ROOM_%s\nset progress.y = 136\n"
                                   "set progress.x = 72\nset progress.health = 200\n"
                                   "press START\nwait 36\n",
                                   second > 0 ? "set backup->progress.keys = 99\nreset\n" : "",
                                   rooms[second / 20 % G_N_ELEMENTS(rooms)]);
        }
        for (unsigned i = 0; second % 20 != 0 && i < 2; i++) {
            g_string_append_printf(text, "hold %s 26\npress B\n",
                                   ways[g_rand_int_range(random, 0, G_N_ELEMENTS(ways))]);
        }
        g_string_append_printf(text, "expect frame second-%u\n", second);
    }
    bench_write(".", path, text->str);
}

static void race_dungeon(unsigned frames)
{
    g_autofree char *manifest =
        g_strdup_printf("[game]\nmachine = snes\nsources = \"%s/games/dungeon/*.c\" "
                        "\"%s/games/dungeon/generated/assets.c\"\n",
                        source, source);
    bench_write(".", "dungeon/goldcart.ini", manifest);
    write_replay("dungeon/replays/random.replay", frames);
    timing_command_seconds((const char *[]){goldcart, "test", "dungeon", "--update", NULL}, 1);

    struct dungeon *dungeon = dungeon_new("dungeon", 1);
    dungeon_start_anywhere(dungeon);
    console_run(dungeon->game->console, 200, NULL, NULL);
    const double theirs = their_time(dungeon->game);
    dungeon_free(dungeon);
    race("test, dungeon", (const char *[]){goldcart, "test", "dungeon", NULL}, frames, theirs);
    race("run --hashes, dungeon",
         (const char *[]){goldcart, "run", "dungeon", "--hashes", "--replay",
                          "dungeon/replays/random.replay", NULL},
         frames, theirs);
    file_remove_tree("dungeon");
}

static void race_scroller(const char *name, const char *define)
{
    g_autofree char *manifest = g_strdup_printf(
        "[game]\nmachine = snes\nsources = \"%s/bench/snes/scroller/scroller.c\"\ndefine = %s\n",
        source, define);
    g_autofree char *frames = g_strdup_printf("%d", SCROLLER_FRAMES);
    bench_write(".", "scroller/goldcart.ini", manifest);
    struct game *game = game_new("scroller");
    console_run(game->console, 20, NULL, NULL);
    race(name, (const char *[]){goldcart, "run", "scroller", "--hashes", "--frames", frames, NULL},
         SCROLLER_FRAMES, their_time(game));
    game_free(game);
}

int main(int argc, char **argv)
{
    g_autofree char *folder = g_dir_make_tmp("goldcart-XXXXXX", NULL);
    if (argc != 3 || folder == NULL || chdir(folder) != 0) {
        fputs("usage: commands GOLDCART SOURCE_FOLDER\n", stderr);
        return 2;
    }
    goldcart = argv[1];
    source = argv[2];
    race_dungeon(3600);
    race_dungeon(36000);
    race_scroller("run --hashes, all moving", "PLAIN");
    race_scroller("run --hashes, HDMA and polling", "WAVE");
    file_remove_tree(folder);
    return 0;
}

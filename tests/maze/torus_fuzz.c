/* torus-fuzz GAME: walks random mazes at random, and compares each frame with the reference.
 *
 * A failure is shrunk and saved among the game's replays, with the reference's picture as its
 * golden. The exit status is 0 for a pass, 1 for a failure and 2 for bad input. */
#include <inttypes.h>
#include <stdio.h>

#include "core/base/file.h"
#include "core/golden/png.h"
#include "core/project/manifest.h"
#include "tests/maze/walk.h"

enum {
    ACTIONS_PER_MAZE = 250,
    BASES = 4
};

/* Mostly onwards, since a walk that often turns back would never leave its corner. */
static enum action choose(GRand *random, const struct walk *walk)
{
    const int roll = g_rand_int_range(random, 0, 400);
    if (roll < 40) {
        return roll == 0 ? ACTION_CHEAT : (enum action)g_rand_int_range(random, 0, ACTION_CHEAT);
    }
    const enum heading back = walk->scene.heading ^ 1U;
    for (unsigned tries = 0; tries < 16; tries++) {
        const enum heading heading = (enum heading)g_rand_int_range(random, 0, HEADINGS);
        if (heading != back && garden_is_open(&walk->garden, walk->scene.cell, heading)) {
            return (enum action)heading;
        }
    }
    return (enum action)back;
}

/* Plays `actions` without `count` of them from `gap` on. If that fails, it is the new list. */
static bool fails_without(struct walk *walk, GByteArray *actions, unsigned gap, unsigned count)
{
    unsigned next = 0;
    walk_rewind(walk);
    for (bool going = true; going && next < actions->len; next++) {
        going = (next >= gap && next < gap + count) || walk_act(walk, actions->data[next]);
    }
    if (walk->failed) {
        g_byte_array_set_size(actions, next);
        if (gap < next) {
            g_byte_array_remove_range(actions, gap, count);
        }
    }
    return walk->failed;
}

/* Leaves the walk at the failure. */
static void shrink(struct walk *walk, GByteArray *actions)
{
    unsigned before;
    do {
        before = actions->len;
        for (unsigned count = 64; count > 0; count /= 2) {
            for (unsigned gap = 0; gap + count <= actions->len;) {
                gap += fails_without(walk, actions, gap, count) ? 0 : MAX(count / 2, 1);
            }
        }
    } while (actions->len < before);
    fails_without(walk, actions, 0, 0);
}

static bool save_failure(const struct manifest *game, struct walk *walk, uint32_t seed,
                         GError **error)
{
    g_autofree char *replay = g_strdup_printf("%s/torus-%u.replay", game->replays, seed);
    g_autofree char *golden = g_strdup_printf("%s/torus-%u/reference.png", game->golden, seed);
    const struct image wanted = reference_draw(walk->reference, &walk->scene);
    if (walk->finding != NULL) {
        printf("The game broke the rule %s.\n", walk->finding);
    } else {
        const struct image shown = console_picture(walk->console, NULL);
        printf("%u pixels are wrong, %d pixels on from cell %d,%d.\n",
               image_compare(&wanted, &shown).count, walk->scene.walked, walk->scene.cell.x,
               walk->scene.cell.y);
        g_string_append(walk->replay, "expect frame reference\n");
    }
    g_string_prepend(walk->replay, "# Found by torus-fuzz.\n");
    printf("The replay is %s\n", replay);
    return file_write(replay, walk->replay->str, walk->replay->len, error) &&
           (walk->finding != NULL || png_file_save(golden, &wanted, error));
}

/* Gives an exit status. */
static int fuzz_maze(const struct manifest *game, struct walk walk, GRand *random, GError **error)
{
    const uint32_t seed = g_rand_int(random) % 65536;
    g_autoptr(GByteArray) actions = g_byte_array_new();
    if (!walk_open(&walk, seed, error)) {
        return 2;
    }
    for (bool going = true; going && actions->len < ACTIONS_PER_MAZE;) {
        const uint8_t action = (uint8_t)choose(random, &walk);
        g_byte_array_append(actions, &action, 1);
        going = walk_act(&walk, action);
    }
    int status = 0;
    if (walk.failed) {
        /* A console reports a finding only once, so one cannot be looked for again. */
        if (walk.finding == NULL) {
            const unsigned found_after = actions->len;
            shrink(&walk, actions);
            printf("Shrunk from %u actions to %u.\n", found_after, actions->len);
        }
        status = save_failure(game, &walk, seed, error) ? 1 : 2;
    }
    walk_close(&walk);
    return status;
}

/* False unless every base was left in every direction. */
static bool report(const struct tally *tally, unsigned mazes)
{
    static const char *const names[HEADINGS] = {"north", "south", "east", "west"};
    bool complete = true;
    printf("%" PRIu64 " moves in %u mazes: all %" PRIu64 " frames are right.\n", tally->moves,
           mazes, tally->frames);
    for (unsigned heading = 0; heading < HEADINGS; heading++) {
        unsigned reached = 0;
        uint64_t fewest = UINT64_MAX;
        for (unsigned pair = 0; pair < BASES * BASES; pair++) {
            const uint64_t moves = tally->moves_from[heading][pair / BASES][pair % BASES];
            reached += moves > 0;
            fewest = MIN(fewest, moves);
        }
        printf("%-5s from %u of 16 base pairs, at least %" PRIu64 " times each\n", names[heading],
               reached, fewest);
        complete &= fewest > 0;
    }
    return complete;
}

static int fuzz(const char *folder, uint32_t seed, uint64_t moves, GError **error)
{
    g_autoptr(manifest_auto) game = manifest_load(folder, false, error);
    if (game == NULL) {
        return 2;
    }
    const struct build_job job = manifest_job(game);
    struct module *module = build_module(&job, NULL, error);
    struct reference *reference = module != NULL ? reference_new(game->folder, error) : NULL;
    if (reference == NULL) {
        return 2;
    }
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    struct tally tally = {0};
    unsigned mazes = 0;
    int status = 0;
    for (; status == 0 && tally.moves < moves; mazes++) {
        status =
            fuzz_maze(game, (struct walk){module, job.options, reference, &tally}, random, error);
    }
    reference_free(reference);
    module_close(module);
    return status != 0 ? status : !report(&tally, mazes);
}

int main(int argc, char **argv)
{
    int seed = 1;
    int moves = 3000;
    const GOptionEntry entries[] = {
        {"seed", 0, 0, G_OPTION_ARG_INT, &seed, "Chooses the mazes and the walks (1)", "N"},
        {"moves", 0, 0, G_OPTION_ARG_INT, &moves, "How far to walk in all (3000)", "N"},
        {NULL},
    };
    g_autoptr(GOptionContext) options = g_option_context_new("GAME");
    g_autoptr(GError) error = NULL;
    int status = 2;
    g_option_context_add_main_entries(options, entries, NULL);
    if (g_option_context_parse(options, &argc, &argv, &error) && argc == 2 && moves > 0) {
        status = fuzz(argv[1], (uint32_t)seed, (uint64_t)moves, &error);
    }
    if (status == 2) {
        fprintf(stderr, "%s\n",
                error != NULL ? error->message : "usage: torus-fuzz [--seed N] [--moves N] GAME");
    }
    return status;
}

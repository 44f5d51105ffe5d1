#include "core/runner/test_case.h"

#include <inttypes.h>
#include <string.h>

#include "core/base/file.h"
#include "core/base/text.h"
#include "core/replay/player.h"
#include "core/report/evidence.h"

enum {
    SHAKE_ROUNDS = 3
};

static void add_coverage(const struct game *game)
{
    const uint64_t *counters = game->module->counters;
    for (uint32_t i = 0; i < game->module->counter_count; i++) {
        if (counters[i] != 0) {
            __atomic_fetch_add(&game->counts[i], counters[i], __ATOMIC_RELAXED);
        }
    }
}

static char *describe_shake(const struct player_setup *setup)
{
    if (setup->shake == 0) {
        return g_strdup_printf("power-on RAM. To see it, start the replay with `ram random %" PRIu32
                               "`",
                               setup->ram_seed);
    }
    g_autofree char *game = text_shell_word(setup->manifest->folder);
    g_autofree char *replay = text_shell_word(setup->replay->path);
    return g_strdup_printf(
        "where interrupts arrive. To see it, run `goldcart run %s --replay %s --shake %" PRIu32 "`",
        game, replay, setup->shake);
}

/* What a shaken run draws is never a golden, so its notes become plain failures. */
static void shake_once(struct player_setup setup, struct result *result)
{
    setup.result = NULL;
    g_autoptr(result_auto) shaken = player_test(&setup);
    if (!result_is_bad(shaken)) {
        return;
    }
    g_autofree char *how = describe_shake(&setup);
    result_add(result, (struct note){NOTE_FAILURE}, "%s: the result depends on %s",
               setup.replay->path, how);
    for (unsigned i = 0; i < shaken->notes->len; i++) {
        struct note note = *result_note(shaken, i);
        if (note_fails(&note) || strcmp(note.rule, finding_rule_race.name) == 0) {
            note.kind = NOTE_FAILURE;
            result_add(result, note, "%s", note.message);
        }
    }
}

/* Leaves `setup` as it was for the run that failed, if one did. */
static void shake(struct player_setup *setup, uint32_t seed)
{
    for (uint32_t round = 0; round < 2 * SHAKE_ROUNDS && !result_is_bad(setup->result); round++) {
        const uint32_t round_seed = MAX(1, seed * SHAKE_ROUNDS + round / 2);
        setup->ram_seed = round % 2 == 0 ? round_seed : 0;
        setup->shake = round % 2 == 0 ? 0 : round_seed;
        if (setup->shake != 0 || !setup->replay->random_ram) {
            shake_once(*setup, setup->result);
        }
    }
}

void test_case_run(const struct test_case_settings *settings, const struct game *game,
                   struct result *result)
{
    const int64_t start = g_get_monotonic_time();
    g_autoptr(GError) error = NULL;
    g_autoptr(replay_auto) replay =
        replay_load(result->replay, game->manifest->machine, game->module, &error);
    if (replay == NULL) {
        result_set_error(result, error);
        return;
    }
    result->replay_digest = replay->digest;
    if (replay->statements->len == 0) {
        result_add(result, (struct note){NOTE_WARNING},
                   "%s: warning: it has no statement, so it tests nothing", replay->path);
    }
    g_autofree char *goldens = game_golden_path(game, result, NULL);
    result->goldens = result_keep(result, goldens);
    const struct golden_folders folders = {goldens, result->folder,
                                           golden_index_open(settings->index_cache, goldens)};
    struct player_setup setup = {.manifest = game->manifest,
                                 .module = game->module,
                                 .replay = replay,
                                 .result = result,
                                 .goldens = &folders,
                                 .no_skip = settings->no_skip};
    player_test(&setup);
    if (game->counts != NULL && result->status != RESULT_ERROR) {
        add_coverage(game);
    }
    if (settings->shake && result->status == RESULT_PASSED) {
        shake(&setup, settings->shake_seed);
    }
    result->seconds = (double)(g_get_monotonic_time() - start) / G_USEC_PER_SEC;
    if (settings->evidence) {
        evidence_gather(&setup);
    }
    golden_index_close(folders.index);
}

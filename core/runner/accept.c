#include "core/runner/accept.h"

#include <stdio.h>
#include <unistd.h>

#include "core/base/file.h"
#include "core/base/text.h"
#include "core/golden/golden.h"
#include "core/golden/png.h"
#include "core/project/discovery.h"
#include "core/result/describe.h"
#include "core/runner/claims.h"

enum accept_outcome {
    ACCEPT_WRITTEN,
    ACCEPT_ALREADY, /* The golden is that result by now. */
    ACCEPT_DOUBTED, /* The replay failed in another check. */
    ACCEPT_REFUSED, /* With an error. */
};

static enum accept_outcome accept_note(const struct result *result, size_t index,
                                       const char *golden, GError **error)
{
    const struct note *note = result_note(result, index);
    if (!result_vouches_for(result, index)) {
        return ACCEPT_DOUBTED;
    }
    g_autoptr(GBytes) old = file_read(golden, PNG_FILE_MAX_BYTES, NULL);
    if (golden_digest(old) == note->actual_digest) {
        return ACCEPT_ALREADY;
    }
    g_autofree char *path = file_join(result->folder, note->golden);
    g_autoptr(GBytes) actual = file_read(path, PNG_FILE_MAX_BYTES, NULL);
    if (golden_digest(old) != note->golden_digest) {
        error_at(error, (struct place){golden}, "has changed since the test ran; test again");
    } else if (golden_digest(actual) != note->actual_digest) {
        error_at(error, (struct place){golden}, "its result is gone from the cache; test again");
    } else if (file_write(golden, g_bytes_get_data(actual, NULL), g_bytes_get_size(actual),
                          error)) {
        return ACCEPT_WRITTEN;
    }
    return ACCEPT_REFUSED;
}

void accept_update(const struct game *game, struct result *result)
{
    bool all_fixed = true;
    for (unsigned i = 0, count = result->notes->len; i < count; i++) {
        struct note *note = result_note(result, i);
        if (!note_has_result(note)) {
            all_fixed &= !note_fails(note);
            continue;
        }
        g_autoptr(GError) error = NULL;
        g_autofree char *golden = game_golden_path(game, result, note->golden);
        const enum accept_outcome outcome = accept_note(result, i, golden, &error);
        if (outcome == ACCEPT_REFUSED) {
            result_set_error(result, error);
            all_fixed = false;
        } else if (outcome == ACCEPT_DOUBTED) {
            note->is_doubted = true;
        } else {
            note->kind = note->kind == NOTE_NEW ? NOTE_ADDED : NOTE_REPLACED;
        }
    }
    result->status = all_fixed ? RESULT_UPDATED : result->status;
}

/* ---- The last run ---- */

static void print_path(const char *verb, const char *path)
{
    g_autofree char *shown = text_printable(path, -1, "");
    printf("%-8s %s\n", verb, shown);
}

static void refuse(struct acceptance *acceptance, const GError *error)
{
    error_print(error);
    acceptance->has_error = true;
}

static void accept_result(struct acceptance *acceptance, const struct game *game,
                          const struct result *result)
{
    for (unsigned i = 0; i < result->notes->len; i++) {
        const struct note *note = result_note(result, i);
        if (!note_has_result(note)) {
            continue;
        }
        g_autoptr(GError) error = NULL;
        g_autofree char *golden = game_golden_path(game, result, note->golden);
        const enum accept_outcome outcome = accept_note(result, i, golden, &error);
        if (outcome == ACCEPT_WRITTEN) {
            print_path(note->kind == NOTE_NEW ? "added" : "changed", golden);
            acceptance->written++;
        } else if (outcome == ACCEPT_DOUBTED) {
            g_autofree char *text = g_strconcat(golden, " is left alone, " DESCRIBE_DOUBT, NULL);
            print_path("kept", text);
            acceptance->left_alone = true;
        } else if (outcome == ACCEPT_REFUSED) {
            refuse(acceptance, error);
        }
    }
}

/* Only its sources tell what a game's inputs are, and whether they have changed. */
static bool build(struct game *game, GError **error)
{
    struct build_job job = manifest_job(game->manifest);
    job.optimisation = BUILD_ADAPTIVE;
    game->module = game->module != NULL ? game->module : build_module(&job, game->inputs, error);
    return game->module != NULL;
}

/* A result of sources that have been edited since, or of an edit that was undone, is no picture of
 * the game as it is. `hash` is that of the sources that were tested. */
static bool is_current(struct game *game, const char *hash, const struct result *listed,
                       const struct result *result, GError **error)
{
    g_autofree char *word = text_shell_word(game->folder);
    if (!build(game, NULL) || strcmp(module_source_hash(game->module), hash) != 0) {
        return error_at(error, (struct place){game->folder},
                        "the game's sources have changed since the last test, so nothing is "
                        "accepted. First run `goldcart test %s`",
                        word);
    }
    g_autoptr(replay_auto) replay =
        replay_load(listed->replay, game->manifest->machine, NULL, NULL);
    return (replay != NULL && replay->digest == result->replay_digest) ||
           error_at(error, (struct place){listed->replay},
                    "has changed since the test ran; test again");
}

/* Gives whether the last run was of every replay, and failed in nothing but goldens. */
static bool accept_last_run(struct acceptance *acceptance, struct game *game)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *hash = NULL;
    bool complete = false;
    g_autoptr(store_auto) store = store_open(game->folder, &error);
    g_autoptr(GPtrArray) last = store != NULL ? store_last(store, &hash, &complete, &error) : NULL;
    if (last == NULL) {
        refuse(acceptance, error);
        return false;
    }
    g_autoptr(GHashTable) asked = g_hash_table_new(g_str_hash, g_str_equal);
    for (unsigned i = 0; i < game->results->len; i++) {
        struct result *listed = game->results->pdata[i];
        g_hash_table_insert(asked, (void *)listed->name, listed);
    }
    for (unsigned i = 0; i < last->len; i++) {
        const struct result *result = last->pdata[i];
        const struct result *listed = g_hash_table_lookup(asked, result->name);
        if (listed != NULL && is_current(game, hash, listed, result, &error)) {
            accept_result(acceptance, game, result);
        } else if (listed != NULL) {
            refuse(acceptance, error);
            g_clear_error(&error);
            if (strcmp(module_source_hash(game->module), hash) != 0) {
                break;
            }
        }
    }
    return complete;
}

/* ---- Pruning ---- */

static bool overlap(const char *left, const char *right)
{
    g_autofree char *inside = file_below(left, right);
    g_autofree char *outside = file_below(right, left);
    return inside != NULL || outside != NULL;
}

/* The game, and every other that keeps goldens among its own. */
static GPtrArray *games_sharing(const struct game *game, GError **error)
{
    g_autoptr(GPtrArray) near = discovery_near(game->manifest->golden);
    g_autoptr(GStrvBuilder) folders = g_strv_builder_new();
    g_autofree char *own = file_below(game->folder, game->manifest->golden);
    g_strv_builder_add(folders, game->folder);
    for (unsigned i = 0; i < near->len; i++) {
        g_autofree char *golden = manifest_peek_folder(near->pdata[i], "golden");
        /* A manifest that cannot be read may lead to any golden folder outside this game. */
        if (golden != NULL ? overlap(golden, game->manifest->golden) : own == NULL) {
            g_strv_builder_add(folders, near->pdata[i]);
        }
    }
    g_auto(GStrv) paths = g_strv_builder_end(folders);
    return games_find(paths, NULL, error);
}

static GPtrArray *find_orphans(const struct game *game, GError **error)
{
    g_autoptr(GPtrArray) games = games_sharing(game, error);
    g_autoptr(GHashTable) claims = claims_new();
    g_autoptr(GPtrArray) inputs = g_ptr_array_new();
    for (unsigned i = 0; games != NULL && i < games->len; i++) {
        struct game *sharer = games->pdata[i];
        game_load(sharer, false);
        for (unsigned j = 0; j < sharer->results->len; j++) {
            struct result *result = sharer->results->pdata[j];
            replay_free(sharer->manifest != NULL ? claims_read(claims, sharer, result) : NULL);
            if (result_is_bad(result)) {
                error_set(error, "%s\nNothing is pruned.", result_note(result, 0)->message);
                return NULL;
            }
        }
        g_autoptr(GError) failure = NULL;
        if (!build(sharer, &failure)) {
            error_set(error, "%s\nNothing is pruned.", failure->message);
            return NULL;
        }
        g_ptr_array_extend(inputs, sharer->inputs, NULL, NULL);
    }
    return games != NULL ? claims_orphans(claims, game, inputs) : NULL;
}

static void remove_empty_folders(const char *path, const char *top)
{
    g_autofree char *folder = g_path_get_dirname(path);
    if (strlen(folder) > strlen(top) && rmdir(folder) == 0) {
        remove_empty_folders(folder, top);
    }
}

static void prune_game(struct acceptance *acceptance, const struct game *game, bool complete)
{
    if (!complete || !game->whole) {
        g_autofree char *word = text_shell_word(game->folder);
        fflush(stdout);
        fprintf(stderr, "%s: nothing is pruned, as %s. First run `goldcart test %s`.\n",
                game->folder,
                game->whole ? "the last run left out replays, or failed in more than goldens"
                            : "only some of its replays are named",
                word);
        acceptance->left_alone = true;
        return;
    }
    g_autoptr(GError) error = NULL;
    g_autoptr(GPtrArray) orphans = find_orphans(game, &error);
    for (unsigned i = 0; error == NULL && i < orphans->len; i++) {
        const char *path = orphans->pdata[i];
        /* What a link inside the folder leads to is not ours to remove. */
        g_autofree char *below = file_below(game->manifest->golden, path);
        if (below != NULL && (unlink(path) == 0 || file_error(&error, path, "remove it"))) {
            print_path("removed", path);
            remove_empty_folders(path, game->manifest->golden);
            acceptance->removed++;
        }
    }
    if (error != NULL) {
        refuse(acceptance, error);
    }
}

void accept_game(struct acceptance *acceptance, struct game *game, bool prunes)
{
    const bool complete = accept_last_run(acceptance, game);
    if (prunes && !acceptance->has_error) {
        prune_game(acceptance, game, complete);
    }
}

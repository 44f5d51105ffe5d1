/* `goldcart accept`: the last results become goldens, and orphans go. */
#include "core/report/accept.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "core/base/file.h"
#include "core/base/text.h"
#include "core/cli/claims.h"
#include "core/cli/cli.h"

struct acceptance {
    unsigned written;
    unsigned removed;
    enum cli_status status;
};

static void print_path(const char *verb, const char *path)
{
    g_autofree char *shown = text_printable(path, -1, "");
    printf("%-8s %s\n", verb, shown);
}

static void refuse(struct acceptance *acceptance, const GError *error)
{
    acceptance->status = cli_fail(error);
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
            g_autofree char *text = g_strconcat(golden, " is left alone, " ACCEPT_DOUBT, NULL);
            print_path("kept", text);
            acceptance->status = MAX(acceptance->status, CLI_WRONG);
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
static bool accept_game(struct acceptance *acceptance, struct game *game)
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
        g_hash_table_insert(asked, listed->name, listed);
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

static bool overlap(const char *left, const char *right)
{
    g_autofree char *inside = file_below(left, right);
    g_autofree char *outside = file_below(right, left);
    return inside != NULL || outside != NULL;
}

/* The game, and every other that keeps goldens among its own. */
static GPtrArray *games_sharing(const struct game *game, GError **error)
{
    g_autoptr(GPtrArray) near = games_near(game->manifest->golden);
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
        game_load(sharer);
        for (unsigned j = 0; j < sharer->results->len; j++) {
            struct result *result = sharer->results->pdata[j];
            replay_free(sharer->manifest != NULL ? claims_read(claims, sharer, result) : NULL);
            if (result_is_bad(result)) {
                error_set(error, "%sNothing is pruned.", result_note(result, 0)->text);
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
        acceptance->status = MAX(acceptance->status, CLI_WRONG);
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

enum cli_status command_accept(const struct cli_command *command, char **words)
{
    bool prune = false;
    const char *owner = NULL;
    const struct cli_option options[] = {
        {"prune", 0, NULL, "Remove the goldens that no replay checks", .flag = &prune},
        {"game", 0, "DIR", "The game that the named replays belong to", .text = &owner},
        {0},
    };
    char **paths = cli_parse(command, options, words);
    g_autoptr(GError) error = NULL;
    g_autoptr(GPtrArray) games = games_find(paths, owner, &error);
    for (unsigned i = 0; error == NULL && i < games->len; i++) {
        struct game *game = games->pdata[i];
        game_load(game);
        if (game->manifest == NULL) {
            g_autofree char *text = result_describe(game->results->pdata[0]);
            error_set(&error, "%s", g_strchomp(text));
        }
    }
    if (error != NULL) {
        return cli_fail(error);
    }
    struct acceptance acceptance = {0};
    for (unsigned i = 0; i < games->len; i++) {
        const bool complete = accept_game(&acceptance, games->pdata[i]);
        if (prune && acceptance.status != CLI_BAD_INPUT) {
            prune_game(&acceptance, games->pdata[i], complete);
        }
    }
    if (acceptance.written + acceptance.removed > 0) {
        printf("%u golden%s written, %u removed.\n", acceptance.written,
               text_plural(acceptance.written), acceptance.removed);
    } else if (acceptance.status == CLI_WELL) {
        puts("Nothing to accept: the last `goldcart test` left no new or changed result.");
    }
    return acceptance.status;
}

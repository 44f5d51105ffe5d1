#include "core/runner/games.h"

#include <inttypes.h>
#include <string.h>
#include <xxhash.h>

#include "core/base/file.h"
#include "core/base/os.h"
#include "core/project/discovery.h"
#include "core/replay/replay.h"

enum {
    MAX_GAME_DEPTH = 8 /* Below a folder of games. */
};

static GPtrArray *new_paths(void)
{
    return g_ptr_array_new_with_free_func(g_free);
}

/* ---- The list of games ---- */

static void unload(struct game *game)
{
    if (game->counts != NULL) {
        os_pages_free(game->counts, game->module->counter_count * sizeof *game->counts);
        game->counts = NULL;
    }
    g_clear_pointer(&game->module, module_close);
    g_clear_pointer(&game->manifest, manifest_free);
    g_clear_pointer(&game->store, store_close);
    g_ptr_array_set_size(game->results, 0);
    g_ptr_array_set_size(game->inputs, 0);
}

static void free_game(void *data)
{
    struct game *game = data;
    unload(game);
    g_ptr_array_unref(game->chosen);
    g_ptr_array_unref(game->results);
    g_ptr_array_unref(game->inputs);
    g_free(game->folder);
    g_free(game);
}

struct search {
    GPtrArray *games;
    GHashTable *by_identity;
    GPtrArray *named; /* The folders of the games that paths gave whole. */
};

static struct game *add_game(const struct search *search, const char *folder)
{
    g_autofree char *identity = file_identity(folder);
    struct game *game = g_hash_table_lookup(search->by_identity, identity);
    if (game == NULL) {
        game = g_new(struct game, 1);
        *game = (struct game){file_display_name(folder), .chosen = new_paths(),
                              .results = results_new(), .inputs = new_paths()};
        g_ptr_array_add(search->games, game);
        g_hash_table_insert(search->by_identity, g_steal_pointer(&identity), game);
    }
    return game;
}

/* False if `path` is neither a game nor a folder of games. */
static bool add_whole_games(const struct search *search, const char *path, GError **error)
{
    const unsigned before = search->named->len;
    g_autofree char *folder = g_path_get_dirname(path);
    discovery_below(file_ends_with_path(path, MANIFEST_NAME) ? folder : path, MAX_GAME_DEPTH,
                    search->named, error);
    for (unsigned i = before; i < search->named->len; i++) {
        add_game(search, search->named->pdata[i])->all = true;
    }
    return search->named->len > before;
}

static bool add_replays(const struct search *search, const char *path, const char *owner,
                        GError **error)
{
    const bool is_folder = g_file_test(path, G_FILE_TEST_IS_DIR);
    if (!is_folder && !file_has_suffix(path, REPLAY_SUFFIX)) {
        return error_at(error, (struct place){path},
                        "is neither a game's folder nor a " REPLAY_SUFFIX " file");
    }
    if (owner != NULL) {
        g_ptr_array_add(add_game(search, owner)->chosen, g_strdup(path));
        return true;
    }
    g_autoptr(GPtrArray) owners = discovery_owners(path, search->named);
    g_autoptr(GHashTable) added = g_hash_table_new(NULL, NULL);
    for (unsigned i = 0; i < owners->len; i++) {
        struct game *game = add_game(search, owners->pdata[i]);
        if (g_hash_table_add(added, game)) {
            g_ptr_array_add(game->chosen, g_strdup(path));
        }
    }
    return owners->len > 0 ||
           error_at(error, (struct place){path}, "%s",
                    is_folder ? "no " MANIFEST_NAME " is in or below it; `goldcart init` writes one"
                              : "no " MANIFEST_NAME " nearby leads to this replay; add --game DIR");
}

static int compare_games(const void *left, const void *right)
{
    return strcmp((*(struct game *const *)left)->folder, (*(struct game *const *)right)->folder);
}

GPtrArray *games_find(char **paths, const char *owner, GError **error)
{
    g_autoptr(GPtrArray) games = g_ptr_array_new_with_free_func(free_game);
    g_autoptr(GHashTable) by_identity =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GPtrArray) named = new_paths();
    g_autoptr(GPtrArray) replays = g_ptr_array_new();
    const struct search search = {games, by_identity, named};
    const char *const unnamed[] = {owner != NULL ? owner : ".", NULL};
    for (const char *const *path = paths[0] != NULL ? (const char *const *)paths : unnamed;
         *path != NULL; path++) {
        if (!g_file_test(*path, G_FILE_TEST_EXISTS)) {
            error_at(error, (struct place){*path}, "there is no such file or folder");
            return NULL;
        }
        g_autoptr(GError) hidden = NULL;
        if (!add_whole_games(&search, *path, &hidden)) {
            g_ptr_array_add(replays, (void *)*path);
        }
        if (hidden != NULL) {
            g_propagate_error(error, g_steal_pointer(&hidden));
            return NULL;
        }
    }
    for (unsigned i = 0; i < replays->len; i++) {
        if (!add_replays(&search, replays->pdata[i], owner, error)) {
            return NULL;
        }
    }
    g_ptr_array_sort(games, compare_games);
    return g_steal_pointer(&games);
}

/* ---- One game ---- */

static void add_result(struct game *game, GHashTable *listed, const char *path, const char *name)
{
    if (g_hash_table_add(listed, g_strdup(path))) {
        g_ptr_array_add(game->results, result_new(game->folder, path, name));
    }
}

/* Adds the replays in the folder `below` the game's own. */
static bool add_folder(struct game *game, GHashTable *listed, const char *below, GError **error)
{
    const char *replays = game->manifest->replays;
    const size_t start = strcmp(replays, ".") == 0 ? 0 : strlen(replays) + 1;
    g_autofree char *folder = file_join(replays, below[0] != '\0' ? below : ".");
    g_autoptr(GPtrArray) paths = new_paths();
    g_autofree char *usual = file_join(game->manifest->folder, "replays");
    if (!file_find(folder, REPLAY_SUFFIX, paths, error)) {
        return false;
    }
    if (!g_file_test(folder, G_FILE_TEST_IS_DIR) && !file_is_same(replays, usual)) {
        return error_at(error, (struct place){folder},
                        "there is no such folder, and so no *.replay file here to test");
    }
    for (unsigned i = 0; i < paths->len; i++) {
        const char *path = paths->pdata[i];
        g_autofree char *name =
            g_strndup(path + start, strlen(path) - start - strlen(REPLAY_SUFFIX));
        add_result(game, listed, path, name);
    }
    game->whole |= below[0] == '\0';
    return true;
}

static bool add_chosen(struct game *game, GHashTable *listed, const char *path, GError **error)
{
    const char *replays = game->manifest->replays;
    g_autofree char *below = manifest_below_replays(replays, path);
    g_autofree char *inside = below == NULL ? file_below(path, replays) : NULL;
    g_autoptr(GPtrArray) strays = new_paths();
    if (!g_file_test(path, G_FILE_TEST_IS_DIR)) {
        g_autofree char *own = below != NULL ? file_join(replays, below) : g_strdup(path);
        g_autofree char *name = manifest_replay_name(game->manifest, path);
        add_result(game, listed, own, name);
    } else if (below != NULL || inside != NULL) {
        return add_folder(game, listed, below != NULL ? below : "", error);
    } else if (!file_find(path, REPLAY_SUFFIX, strays, error)) {
        return false;
    }
    for (unsigned i = 0; i < strays->len; i++) {
        add_chosen(game, listed, strays->pdata[i], NULL);
    }
    return true;
}

static int compare_results(const void *left, const void *right)
{
    return strcmp((*(struct result *const *)left)->name, (*(struct result *const *)right)->name);
}

void game_load(struct game *game, bool builds)
{
    g_autoptr(GError) error = NULL;
    unload(game);
    game->whole = false;
    game->manifest = manifest_load(game->folder, builds, &error);
    game->loaded = g_get_real_time();
    g_autoptr(GHashTable) listed = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    if (error == NULL && game->all) {
        add_folder(game, listed, "", &error);
    }
    for (unsigned i = 0; error == NULL && i < game->chosen->len; i++) {
        add_chosen(game, listed, game->chosen->pdata[i], &error);
    }
    if (error != NULL) {
        g_clear_pointer(&game->manifest, manifest_free);
        game_set_error(game, error);
    }
    g_ptr_array_sort(game->results, compare_results);
}

void game_set_error(struct game *game, const GError *error)
{
    g_autofree char *path = file_join(game->folder, MANIFEST_NAME);
    struct result *result = result_new(game->folder, path, MANIFEST_NAME);
    result_set_error(result, error);
    g_ptr_array_set_size(game->results, 0);
    g_ptr_array_add(game->results, result);
    game->whole = false;
}

static uint64_t hash_on(uint64_t hash, const char *text)
{
    return XXH3_64bits_withSeed(text, strlen(text), hash);
}

char *games_describe(const GPtrArray *games, enum build_optimisation level, bool coverage)
{
    uint64_t sources = 0;
    uint64_t replays = 0;
    for (unsigned i = 0; i < games->len; i++) {
        const struct game *game = games->pdata[i];
        if (game->manifest == NULL) {
            continue;
        }
        struct build_job job = manifest_job(game->manifest);
        job.optimisation = level;
        job.coverage = coverage;
        struct module *module = build_module(&job, NULL, NULL);
        sources = hash_on(sources, module_source_hash(module));
        module_close(module);
        for (unsigned j = 0; j < game->results->len; j++) {
            const struct result *result = game->results->pdata[j];
            g_autoptr(replay_auto) replay = replay_load(result->replay, job.machine, NULL, NULL);
            replays = hash_on(replays + (replay != NULL ? replay->digest : 0), result->name);
        }
    }
    return g_strdup_printf("%016" PRIx64 "\n%016" PRIx64, sources, replays);
}

void games_keep_shard(GPtrArray *games, unsigned shard, unsigned count)
{
    size_t number = 0;
    for (unsigned i = 0; count > 1 && i < games->len; i++) {
        struct game *game = games->pdata[i];
        g_autoptr(GPtrArray) all = g_steal_pointer(&game->results);
        game->results = results_new();
        game->whole = false;
        for (unsigned j = 0; j < all->len; j++) {
            if (number++ % count == shard - 1) {
                g_ptr_array_add(game->results, g_steal_pointer(&all->pdata[j]));
            }
        }
    }
}

GPtrArray *games_results(const GPtrArray *games)
{
    GPtrArray *results = g_ptr_array_new();
    for (unsigned i = 0; i < games->len; i++) {
        g_ptr_array_extend(results, ((const struct game *)games->pdata[i])->results, NULL, NULL);
    }
    return results;
}

char *game_golden_path(const struct game *game, const struct result *result, const char *name)
{
    return g_build_filename(game->manifest->golden, result->name, name, NULL);
}

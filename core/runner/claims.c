#include "core/runner/claims.h"

#include <string.h>

#include "core/base/file.h"
#include "core/base/text.h"
#include "core/golden/golden.h"

GHashTable *claims_new(void)
{
    return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
}

static char *key_of(const char *top, const char *folder, const char *name)
{
    /* Each part may be in an encoding of its own. */
    g_autofree char *path = g_build_filename(top, folder, name, NULL);
    g_auto(GStrv) parts = g_strsplit(path, "/", -1);
    for (char **part = parts; *part != NULL; part++) {
        g_autofree char *typed = *part;
        *part = text_fold(typed);
    }
    return g_strjoinv("/", parts);
}

static bool claim(GHashTable *claims, const struct game *game, struct result *result,
                  const struct replay *replay, GError **error)
{
    g_autofree char *top = NULL;
    for (unsigned i = 0; i < replay->statements->len; i++) {
        const struct statement *statement = replay_statement(replay, i);
        if (!statement_has_golden(statement)) {
            continue;
        }
        top = top != NULL ? top : file_identity(game->manifest->golden);
        g_autofree char *key = key_of(top, result->name, statement->text);
        const struct result *first = g_hash_table_lookup(claims, key);
        if (first != NULL) {
            g_autofree char *path = game_golden_path(game, result, statement->text);
            return error_at(error, statement->place,
                            "two checks would share the golden %s; the other is in %s, of %s", path,
                            first->replay, first->game);
        }
        g_hash_table_insert(claims, g_steal_pointer(&key), result);
    }
    return true;
}

struct replay *claims_read(GHashTable *claims, const struct game *game, struct result *result)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(replay_auto) replay =
        replay_load(result->replay, game->manifest->machine, game->module, &error);
    if (replay == NULL || !claim(claims, game, result, replay, &error)) {
        result_set_error(result, error);
        return NULL;
    }
    for (unsigned i = 1; i < replay->files->len; i++) {
        g_ptr_array_add(game->inputs, g_strdup(replay->files->pdata[i]));
    }
    return g_steal_pointer(&replay);
}

/* A folder that holds the game itself holds its art too, and none of that is an orphan. */
GPtrArray *claims_orphans(GHashTable *claims, const struct game *game, const GPtrArray *inputs)
{
    GPtrArray *orphans = g_ptr_array_new_with_free_func(g_free);
    const char *golden = game->manifest->golden;
    g_autofree char *top = file_identity(golden);
    g_autofree char *game_inside = file_below(golden, game->folder);
    g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
    if (game_inside == NULL) {
        file_find(top, "", paths, NULL);
    }
    for (unsigned i = 0; i < paths->len; i++) {
        const char *below = (char *)paths->pdata[i] + strlen(top) + 1;
        g_autofree char *key = key_of(top, below, NULL);
        if (strchr(below, '/') != NULL && !g_hash_table_contains(claims, key) &&
            (g_str_has_suffix(below, GOLDEN_PICTURE_SUFFIX) ||
             g_str_has_suffix(below, GOLDEN_SOUND_SUFFIX)) &&
            !file_is_among(paths->pdata[i], inputs)) {
            g_ptr_array_add(orphans, file_join(golden, below));
        }
    }
    return orphans;
}

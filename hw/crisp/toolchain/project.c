/* In a crisp-game-lib project, the engine and its ports give way to ours. */
#include <string.h>

#include "core/base/error.h"
#include "core/project/draft.h"

static enum project_evidence recognise(const struct survey *survey)
{
    return survey_includes(survey, "cglp.h") ? PROJECT_ENGINE : PROJECT_NO_SIGN;
}

static bool is_engine_or_port(const struct survey *survey, const struct survey_file *file)
{
    static const char *const engine[] = {"cglp.c",  "menu.c",   "particle.c", "random.c",
                                         "sound.c", "vector.c", NULL};
    const struct survey_file *header = survey_locate(survey, "cglp.h", file);
    return (header != NULL && strcmp(header->folder, file->folder) == 0 &&
            g_strv_contains(engine, file->name)) ||
           survey_defines(file, "md_drawRect|main") || strcmp(file->name, "game_Template.c") == 0 ||
           g_str_has_prefix(file->path, "convert_prompt/");
}

/* For g_free: the name of the function with which a file adds its game, or NULL. */
static char *game_in(const struct survey *survey, const struct survey_file *file)
{
    return !is_engine_or_port(survey, file) && survey_defines(file, "addGame\\w+")
               ? survey_match("\\b(addGame\\w+)\\s*\\([^;{}()]*\\)\\s*\\{", file->text)
               : NULL;
}

/* From each game's function to one file. A port may keep a copy of what is in `src`. */
static GHashTable *choose_games(const struct survey *survey)
{
    GHashTable *games = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    SURVEY_EACH (survey, file) {
        g_autofree char *name = game_in(survey, file);
        const struct survey_file *rival = name != NULL ? g_hash_table_lookup(games, name) : NULL;
        if (name != NULL && (rival == NULL || (g_str_has_prefix(file->path, "src/") &&
                                               !g_str_has_prefix(rival->path, "src/")))) {
            g_hash_table_insert(games, g_steal_pointer(&name), file);
        }
    }
    return games;
}

static bool fill(struct draft *draft, GError **error)
{
    const struct survey *survey = draft->survey;
    g_autoptr(GHashTable) games = choose_games(survey);
    g_autoptr(GHashTable) folders = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GHashTable) copies = g_hash_table_new(NULL, NULL);
    SURVEY_EACH (survey, file) {
        g_autofree char *name = game_in(survey, file);
        const struct survey_file *chosen = name != NULL ? g_hash_table_lookup(games, name) : NULL;
        if (chosen == file) {
            g_hash_table_add(folders, file->folder);
        } else if (chosen != NULL) {
            g_hash_table_add(copies, file);
            g_string_append_printf(draft->remarks, "Left out %s: %s has the same game.\n",
                                   file->path, chosen->path);
        }
    }
    SURVEY_EACH (survey, file) {
        if (file->kind == SURVEY_C && !g_hash_table_contains(copies, file) && !file->is_included &&
            !is_engine_or_port(survey, file) &&
            (g_hash_table_contains(folders, file->folder) ||
             strcmp(file->name, "textPattern.c") == 0)) {
            draft_add(draft->manifest->sources, "%s", file->path);
        }
    }
    draft_add_includes(draft);
    return g_hash_table_size(folders) > 0 ||
           error_set(error, "no C file here defines an `addGame...` function");
}

const struct project_kind crisp_project = {"A", recognise, fill};

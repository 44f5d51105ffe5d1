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

static bool fill(struct draft *draft, GError **error)
{
    const struct survey *survey = draft->survey;
    g_autoptr(GHashTable) folders = g_hash_table_new(g_str_hash, g_str_equal);
    SURVEY_EACH (survey, file) {
        if (!is_engine_or_port(survey, file) && survey_defines(file, "addGame\\w+")) {
            g_hash_table_add(folders, file->folder);
        }
    }
    SURVEY_EACH (survey, file) {
        if (file->kind == SURVEY_C && !file->is_included && !is_engine_or_port(survey, file) &&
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

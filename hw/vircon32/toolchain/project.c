/* A Vircon32 project has one source, which includes all the others. */
#include <string.h>

#include "core/base/error.h"
#include "core/base/file.h"
#include "core/project/draft.h"

#define ROM_DEFINITION "<rom-definition"

static enum project_evidence recognise(const struct survey *survey)
{
    return survey_find(survey, SURVEY_XML, ROM_DEFINITION) != NULL ||
                   (survey_includes(survey, "video.h") &&
                    survey_find(survey, SURVEY_CODE, "\\bend_frame\\s*\\(") != NULL)
               ? PROJECT_OWN_LANGUAGE
               : PROJECT_NO_SIGN;
}

/* For g_free: the first group of `pattern` in the first file of `kind` at the top that has it. */
static char *word_at_top(const struct survey *survey, enum survey_kind kind, const char *pattern)
{
    SURVEY_EACH (survey, file) {
        char *word = file->kind == kind && strcmp(file->folder, ".") == 0
                         ? survey_match(pattern, file->text)
                         : NULL;
        if (word != NULL) {
            return g_strdelimit(word, "\\", '/');
        }
    }
    return NULL;
}

static const struct survey_file *find_source(const struct survey *survey)
{
    g_autofree char *compiled =
        word_at_top(survey, SURVEY_SCRIPT, "^\\s*compile\\s+\"?([^\"\\n]+?\\.[cC])\\b");
    g_autofree char *stem =
        word_at_top(survey, SURVEY_XML, "<binary\\s+path=\"(?:[^\"]*/)?([^\"/]+)\\.vbin");
    g_autofree char *name = stem != NULL ? g_strconcat(stem, ".c", NULL) : NULL;
    const struct survey_file *found =
        compiled != NULL ? survey_locate(survey, compiled, NULL) : NULL;
    found = found == NULL && name != NULL ? survey_locate(survey, name, NULL) : found;
    SURVEY_EACH (survey, file) {
        if (found == NULL && file->kind == SURVEY_C && survey_defines(file, "main")) {
            found = file;
        }
    }
    return found;
}

static bool fill(struct draft *draft, GError **error)
{
    const struct survey_file *source = find_source(draft->survey);
    if (source == NULL) {
        return error_set(error, "no C file here defines `main`; a game in assembly cannot be run");
    }
    draft_add(draft->manifest->sources, "%s", source->path);
    unsigned roms = 0;
    SURVEY_EACH (draft->survey, file) {
        roms += file->kind == SURVEY_XML && survey_says(file, ROM_DEFINITION);
    }
    g_autofree char *packed =
        word_at_top(draft->survey, SURVEY_SCRIPT, "^\\s*packrom\\s+\"?([^\"\\n]+?\\.xml)");
    const struct survey_file *rom =
        packed != NULL ? survey_locate(draft->survey, packed, NULL) : NULL;
    if (roms > 1 && rom != NULL) {
        draft_add(draft->manifest->options, "rom=%s", rom->path);
    }
    return true;
}

const struct project_kind vircon32_project = {"START", recognise, fill};

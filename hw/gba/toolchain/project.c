/* A GBA project is C that drives the registers, perhaps through a library. */
#include "core/project/draft.h"

static enum project_evidence recognise(const struct survey *survey)
{
    return survey_includes(survey, "mygba.h") || survey_includes(survey, "gba.h") ||
                   survey_includes(survey, "tonc.h") ||
                   survey_find(survey, SURVEY_CODE,
                               "\\bREG_DISP(?:CNT|CTL)\\b|\\b0[xX]0?[46]000000\\b") != NULL ||
                   survey_find(survey, SURVEY_SCRIPT, "gba_rules|gba\\.specs|gbafix|HAMDIR") != NULL
               ? PROJECT_REGISTER_NAMES
               : PROJECT_NO_SIGN;
}

static bool fill(struct draft *draft, GError **error)
{
    static const char *const libraries[][2] = {
        {"tonc.h", "libtonc"},     {"gba.h", "libgba"}, {"gba_video.h", "libgba"},
        {"gba_types.h", "libgba"}, {"hel2.h", "HEL"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(libraries); i++) {
        if (survey_includes(draft->survey, libraries[i][0]) &&
            survey_locate(draft->survey, libraries[i][0], NULL) == NULL) {
            g_string_append_printf(draft->remarks,
                                   "The game uses %s, which goldcart does not provide: add your "
                                   "copy's headers to `include`, and its C files to `sources`.\n",
                                   libraries[i][1]);
            break;
        }
    }
    return project_fill_plain(draft, error);
}

const struct project_kind gba_project = {"START", recognise, fill, .main_names = "main|AgbMain"};

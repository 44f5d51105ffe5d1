/* A SNES project is C that drives the registers. */
#include "core/base/error.h"
#include "core/project/draft.h"

/* Its registers' addresses are also common colours of the GBA. */
static enum project_evidence recognise(const struct survey *survey)
{
    if (survey_includes(survey, "snes.h") || survey_includes(survey, "snes_registers.h")) {
        return PROJECT_SDK_HEADER;
    }
    return survey_find(survey, SURVEY_CODE, "\\bREG_INIDISP\\b|\\b0[xX]0*2100\\b") != NULL &&
                   survey_find(survey, SURVEY_CODE, "\\bREG_NMITIMEN\\b|\\b0[xX]0*420[0Bb]\\b") !=
                       NULL
               ? PROJECT_BARE_NUMBERS
               : PROJECT_NO_SIGN;
}

static bool fill(struct draft *draft, GError **error)
{
    if (survey_find(draft->survey, SURVEY_SCRIPT, "PVSNESLIB_HOME|snes_rules") != NULL) {
        return error_set(error,
                         "this game uses PVSnesLib, which goldcart does not provide; it runs "
                         "C that drives the SNES's registers itself");
    }
    return project_fill_plain(draft, error);
}

const struct project_kind snes_project = {"START", recognise, fill};

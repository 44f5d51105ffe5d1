/* A manifest as `goldcart init` works it out, and each machine's way of doing so. */
#pragma once

#include "core/project/manifest.h"
#include "core/project/survey.h"

struct draft {
    const struct survey *survey;
    struct manifest *manifest; /* Its lists are filled in. */
    GString *remarks;          /* Lines for the user: what was left out, or guessed. */
    bool keeps_order; /* The order of the sources decides where things lie, so no glob is used. */
};

/* How strongly a project's files point to one machine, from least to most. A port of one library
 * may mention another, so the strongest sign decides. */
enum project_evidence {
    PROJECT_NO_SIGN,
    PROJECT_BARE_NUMBERS,   /* Numbers that are the addresses of its registers. */
    PROJECT_REGISTER_NAMES, /* The usual names of those, or a header with a common name. */
    PROJECT_SDK_HEADER,
    PROJECT_ENGINE,
    PROJECT_BUILD_TOOL,
    PROJECT_OWN_LANGUAGE,
};

/* A machine defines `const struct project_kind NAME_project` in hw/NAME/toolchain. One that does
 * not is never recognised, and gets project_fill_plain(). */
struct project_kind {
    const char *first_press; /* The button that most likely leaves a title screen. */
    enum project_evidence (*recognise)(const struct survey *survey);
    bool (*fill)(struct draft *draft, GError **error);
    const char *main_names; /* Optional: a pattern for the functions that a game may start in. */
    const char *sdk_folder; /* Optional: a folder of this name is a copy of the SDK. */
};

const struct project_kind *project_kind_of(const struct machine *machine);
/* The machine that the files suggest. */
const struct machine *project_recognise(const struct survey *survey, GError **error);

/* For C that follows no SDK's layout: the files that go with one `main`. */
bool project_fill_plain(struct draft *draft, GError **error);
/* Adds the -D words of a compiler's flags. */
void project_add_define_flags(struct draft *draft, const char *flags);

/* Adds to one of the manifest's lists, unless it is there. */
void draft_add(GPtrArray *list, const char *format, ...) G_GNUC_PRINTF(2, 3);
/* Adds the folders in which the sources' includes are found. */
void draft_add_includes(struct draft *draft);
/* The manifest's text, for g_free. */
char *draft_text(const struct draft *draft);

/* Sources, defines and binary files of a project that has at most a makefile to go by. */
#include <string.h>

#include "core/base/error.h"
#include "core/base/file.h"
#include "core/project/draft.h"

/* A line that is neither a directive, a label nor a comment. */
#define INSTRUCTION "^[ \\t]*(?:[\\w.]+:[ \\t]*)?[A-Za-z][\\w.]*+(?![ \\t]*[:=])"

static bool is_inside(const char *folder, const char *outer)
{
    return strcmp(outer, ".") == 0 ||
           (g_str_has_prefix(folder, outer) && strchr("/", folder[strlen(outer)]) != NULL);
}

/* Whether a script at or above the file names it, or its object file. */
static bool names(const struct survey_file *script, const struct survey_file *file)
{
    g_autofree char *stem = file_stem(file->name);
    g_autofree char *escaped = g_regex_escape_string(stem, -1);
    g_autofree char *pattern = g_strdup_printf("^[^#\\n]*(?<![\\w.-])%s\\.[cos]\\b", escaped);
    return is_inside(file->folder, script->folder) &&
           g_regex_match_simple(pattern, script->text,
                                G_REGEX_MULTILINE | G_REGEX_RAW | G_REGEX_CASELESS, 0);
}

static const struct survey_file *script_naming(const struct survey *survey,
                                               const struct survey_file *file)
{
    const struct survey_file *nearest = NULL;
    SURVEY_EACH (survey, script) {
        if (script->kind == SURVEY_SCRIPT && names(script, file)) {
            nearest = script;
        }
    }
    return nearest;
}

static GPtrArray *list_mains(const struct survey *survey, const char *main_names)
{
    GPtrArray *mains = g_ptr_array_new();
    SURVEY_EACH (survey, file) {
        if (file->kind == SURVEY_C && !file->is_included &&
            survey_defines(file, main_names != NULL ? main_names : "main")) {
            g_ptr_array_add(mains, file);
        }
    }
    return mains;
}

/* A converter or a unit test, which runs on the author's computer. */
static bool is_for_host(const struct survey_file *file, const struct survey_file *script)
{
    g_autofree char *name = g_regex_escape_string(file->name, -1);
    g_autofree char *host_compiles =
        g_strdup_printf("^[ \\t@]*(?:gcc|cc|clang)\\s[^#\\n]*(?<![\\w.-])%s\\b", name);
    return survey_says(file, "\\bfopen\\s*\\(|\\bargv\\s*\\[\\s*\\w|[<\"](?:cmocka|unity)\\.h") ||
           g_regex_match_simple("(?:^|/)(?:unit_?)?tests?/", file->path,
                                G_REGEX_RAW | G_REGEX_CASELESS, 0) ||
           (script != NULL && survey_says(script, host_compiles));
}

static const struct survey_file *choose_main(const struct survey *survey, const GPtrArray *mains)
{
    const struct survey_file *best = NULL;
    int best_score = -1;
    for (unsigned i = 0; i < mains->len; i++) {
        const struct survey_file *file = mains->pdata[i];
        const struct survey_file *script = script_naming(survey, file);
        const int score = (is_for_host(file, script) ? 0 : 4) + (script != NULL ? 2 : 0) +
                          (g_ascii_strcasecmp(file->name, "main.c") == 0);
        if (score > best_score) {
            best = file;
            best_score = score;
        }
    }
    return best;
}

/* The nearest makefile at or above `main`, or NULL. */
static const struct survey_file *makefile_of(const struct survey *survey,
                                             const struct survey_file *main)
{
    const struct survey_file *nearest = NULL;
    SURVEY_EACH (survey, file) {
        if (file_has_suffix(file->name, "makefile") && is_inside(main->folder, file->folder)) {
            nearest = file;
        }
    }
    return nearest;
}

/* Why `file` is not built with `main`; NULL if it is. */
static const char *why_left_out(const struct survey_file *file, const struct survey_file *main,
                                const GPtrArray *mains, const struct survey_file *list)
{
    for (unsigned i = 0; file != main && i < mains->len; i++) {
        const struct survey_file *other = mains->pdata[i];
        if (other == file) {
            return "it has a main of its own";
        }
        if (!is_inside(main->folder, other->folder) && is_inside(file->folder, other->folder)) {
            return "it lies with another program";
        }
    }
    if (file != main && survey_says(file, "<reent\\.h>|\\b_sbrk(?:_r)?\\s*\\([^;{]*\\{")) {
        return "it adapts newlib, and goldcart has a C library of its own";
    }
    if (file->kind == SURVEY_ASSEMBLY && survey_says(file, INSTRUCTION)) {
        return "it is assembly with code in it";
    }
    return list != NULL && !names(list, file) ? "the build script does not name it" : NULL;
}

/* Assembly beside a C file of its name is the compiler's output. */
static bool is_candidate(const struct survey *survey, const struct survey_file *file)
{
    g_autofree char *stem = file_stem(file->name);
    g_autofree char *twin = g_strconcat(stem, ".c", NULL);
    return (file->kind == SURVEY_C && !file->is_included) ||
           (file->kind == SURVEY_ASSEMBLY && survey_locate(survey, twin, file) == NULL);
}

static void add_defines(struct draft *draft, const struct survey_file *makefile)
{
    /* What stands in a condition may or may not apply. */
    g_autoptr(GRegex) condition =
        g_regex_new("^[ \\t]*if[a-z]+\\b.*?^[ \\t]*endif",
                    G_REGEX_MULTILINE | G_REGEX_DOTALL | G_REGEX_RAW, 0, NULL);
    g_autofree char *text = g_regex_replace_literal(condition, makefile->text, -1, 0, "", 0, NULL);
    g_autoptr(GPtrArray) lines = survey_matches("^(?:CFLAGS|CPPFLAGS|DEFINES)\\s*[:+?]?=([^#\\n]*)",
                                                text != NULL ? text : "");
    for (unsigned i = 0; i < lines->len; i++) {
        project_add_define_flags(draft, lines->pdata[i]);
    }
}

void project_add_define_flags(struct draft *draft, const char *flags)
{
    g_autoptr(GPtrArray) defines =
        survey_matches("(?<!\\S)-D([A-Za-z_]\\w*(?:=[\\w.+-]+)?)(?!\\S)", flags);
    for (unsigned i = 0; i < defines->len; i++) {
        draft_add(draft->manifest->defines, "%s", (char *)defines->pdata[i]);
    }
}

/* `objcopy` and `ld -b binary` name a file's bytes _binary_PATH_start. */
static void add_binary(struct draft *draft, const char *symbol)
{
    SURVEY_EACH (draft->survey, file) {
        const char *const names[] = {file->path, file->name};
        for (size_t i = 0; file->kind == SURVEY_OTHER && i < G_N_ELEMENTS(names); i++) {
            g_autofree char *own = g_strconcat("_binary_", names[i], "_start", NULL);
            if (strcmp(g_strcanon(own, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS, '_'), symbol) ==
                0) {
                draft_add(draft->manifest->binaries, "%s=%s", symbol, file->path);
                return;
            }
        }
    }
}

static void add_binaries(struct draft *draft)
{
    SURVEY_EACH (draft->survey, file) {
        g_autoptr(GPtrArray) symbols = survey_matches(
            "\\b(_binary_\\w+_start)\\b", (file->kind & SURVEY_CODE) != 0 ? file->text : "");
        for (unsigned i = 0; i < symbols->len; i++) {
            add_binary(draft, symbols->pdata[i]);
        }
    }
}

bool project_fill_plain(struct draft *draft, GError **error)
{
    const struct survey *survey = draft->survey;
    g_autoptr(GPtrArray) mains =
        list_mains(survey, project_kind_of(draft->manifest->machine)->main_names);
    const struct survey_file *main = choose_main(survey, mains);
    if (main == NULL) {
        return error_set(error, "no C file here defines `main`");
    }
    const struct survey_file *makefile = makefile_of(survey, main);
    const bool is_fenced =
        makefile != NULL &&
        !survey_says(makefile, "^[^#\\n]*(?:SOURCES|SRC|OFILES|OBJ|VPATH)[^#\\n]*\\.\\./");
    const struct survey_file *list = script_naming(survey, main);
    list = list != NULL && !survey_says(list, "\\*\\.c|\\$\\(wildcard") ? list : NULL;
    SURVEY_EACH (survey, file) {
        if (!is_candidate(survey, file)) {
            continue;
        }
        const char *reason = is_fenced && !is_inside(file->folder, makefile->folder)
                                 ? "it lies outside the makefile's folder"
                                 : why_left_out(file, main, mains, list);
        if (reason == NULL) {
            draft_add(draft->manifest->sources, "%s", file->path);
        } else {
            g_string_append_printf(draft->remarks, "Left out %s: %s.\n", file->path, reason);
        }
    }
    draft_add_includes(draft);
    if (makefile != NULL) {
        add_defines(draft, makefile);
    }
    add_binaries(draft);
    return true;
}

/* The files of a project that `goldcart init` looks at. Nothing in it is run. */
#pragma once

#include <glib.h>

enum survey_kind {
    SURVEY_OTHER = 1,
    SURVEY_C = 2,
    SURVEY_HEADER = 4,
    SURVEY_ASSEMBLY = 8,
    SURVEY_SCRIPT = 16, /* A makefile, or a shell or batch script. */
    SURVEY_XML = 32,
    SURVEY_CODE = SURVEY_C | SURVEY_HEADER,
};

struct survey_file {
    enum survey_kind kind;
    char *path;   /* From the project's folder. */
    char *folder; /* "." at the top. */
    char *name;
    char *text;          /* Without comments if it is code; "" for SURVEY_OTHER. */
    GPtrArray *includes; /* The names in its #include lines, with forward slashes. */
    bool is_included;    /* By some other file. */
};

struct survey {
    const char *folder;
    GPtrArray *files;    /* Shallowest first. */
    GHashTable *by_name; /* From a folded name to an array of files. */
};

#define SURVEY_EACH(survey, file)                                                                  \
    for (struct survey_file **file##_at = (struct survey_file **)(survey)->files->pdata,           \
                            *(file) = NULL;                                                        \
         ((file) = *file##_at) != NULL; file##_at++)

struct survey *survey_new(const char *folder, GError **error);
void survey_free(struct survey *survey);

/* For g_free: the first group of the first match of `pattern` in `text`, or the whole match if it
 * has no group. NULL if there is none. */
char *survey_match(const char *pattern, const char *text);
/* The first group of every match. */
GPtrArray *survey_matches(const char *pattern, const char *text);
bool survey_says(const struct survey_file *file, const char *pattern);
/* The first file of these kinds that matches, or NULL. */
const struct survey_file *survey_find(const struct survey *survey, unsigned kinds,
                                      const char *pattern);
/* Whether the file defines a function whose name matches `name`. */
bool survey_defines(const struct survey_file *file, const char *name);
/* Whether any code has an #include of this name. */
bool survey_includes(const struct survey *survey, const char *name);

/* The file whose path ends with `tail`, in any letter case, that is nearest to `from`, which may be
 * NULL. Gives NULL if there is none. */
struct survey_file *survey_locate(const struct survey *survey, const char *tail,
                                  const struct survey_file *from);

typedef struct survey survey_auto;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(survey_auto, survey_free)

#include "core/compile/job.h"

#include <stddef.h>
#include <string.h>

#include "core/base/file.h"
#include "core/base/paths.h"

enum {
    FIXED_ARGUMENTS = 4
};

/* Each item of a list is one argument, after the letter of its list. */
static const struct {
    char letter;
    size_t offset;
} lists[] = {
    {'c', offsetof(struct build_job, sources)},  {'I', offsetof(struct build_job, includes)},
    {'D', offsetof(struct build_job, defines)},  {'s', offsetof(struct build_job, stubs)},
    {'b', offsetof(struct build_job, binaries)}, {'o', offsetof(struct build_job, options)},
};

static const char *const **list_of(const struct build_job *job, size_t index)
{
    return (const char *const **)((const char *)job + lists[index].offset);
}

GStrv job_to_arguments(const struct build_job *job)
{
    GPtrArray *words = g_ptr_array_new();
    g_ptr_array_add(words, file_identity(job->folder));
    g_ptr_array_add(words, g_strdup(job->machine->name));
    g_ptr_array_add(words, g_strdup_printf("%d%d%d", job->optimisation, job->coverage, job->debug));
    g_ptr_array_add(words, file_relative(job->folder, job->golden));
    for (size_t i = 0; i < G_N_ELEMENTS(lists); i++) {
        for (const char *const *item = *list_of(job, i); item != NULL && *item; item++) {
            g_ptr_array_add(words, g_strdup_printf("%c%s", lists[i].letter, *item));
        }
    }
    g_ptr_array_add(words, NULL);
    return (GStrv)g_ptr_array_free(words, false);
}

bool job_from_arguments(char **arguments, struct build_job *job)
{
    if (g_strv_length(arguments) < FIXED_ARGUMENTS || strlen(arguments[2]) != 3) {
        return false;
    }
    *job = (struct build_job){
        .folder = arguments[0],
        .golden = arguments[3],
        .optimisation = (enum build_optimisation)(arguments[2][0] - '0'),
        .coverage = arguments[2][1] == '1',
        .debug = arguments[2][2] == '1',
    };
    for (const struct machine_entry *entry = machine_list; entry->machine != NULL; entry++) {
        if (strcmp(entry->machine->name, arguments[1]) == 0) {
            job->machine = entry->machine;
        }
    }
    for (size_t i = 0; i < G_N_ELEMENTS(lists); i++) {
        GPtrArray *items = g_ptr_array_new();
        for (char **argument = arguments + FIXED_ARGUMENTS; *argument != NULL; argument++) {
            if (**argument == lists[i].letter) {
                g_ptr_array_add(items, *argument + 1);
            }
        }
        g_ptr_array_add(items, NULL);
        *list_of(job, i) = (const char *const *)g_ptr_array_free(items, false);
    }
    return job->machine != NULL;
}

char *job_recipe(const struct build_job *job)
{
    g_auto(GStrv) arguments = job_to_arguments(job);
    g_autofree char *folder = arguments[0];
    arguments[0] = job->debug ? paths_expand(PATHS_SDKS) : g_strdup("");
    g_autofree char *words = job_join_words((const char *const *)arguments);
    return g_strconcat(words, job->debug ? folder : "", NULL);
}

char *job_join_words(const char *const *words)
{
    GString *recipe = g_string_new(NULL);
    for (; *words != NULL; words++) {
        g_string_append_printf(recipe, "%zu:%s", strlen(*words), *words);
    }
    return g_string_free(recipe, false);
}

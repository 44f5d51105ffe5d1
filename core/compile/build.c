#include "core/compile/build.h"

#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "core/base/error.h"
#include "core/base/file.h"
#include "core/base/paths.h"
#include "core/compile/cache.h"
#include "core/compile/job.h"
#include "core/run/native.h"

/* Optimising a usual game costs about this much, and at best saves two thirds of its run. */
#define BRIEF_SECONDS 0.25
/* Between the two nothing changes, or one game would be built both ways in turn. */
#define LONG_SECONDS 1.0

/* A build is lost when a file is saved in the middle of it. */
enum {
    MAX_BUILDS = 4
};

static gboolean rename_file(const GMatchInfo *match, GString *result, void *folder)
{
    g_autofree char *name = g_match_info_fetch(match, 0);
    g_autofree char *path = file_join(folder, name);
    g_autofree char *shown =
        g_file_test(path, G_FILE_TEST_IS_REGULAR) ? file_display_name(path) : g_strdup(name);
    g_string_append(result, shown);
    return false;
}

/* The compiler works in the game's folder, and the reader may be somewhere else. */
static char *rename_files(const char *messages, const char *folder)
{
    g_autoptr(GRegex) file = g_regex_new("(?:^In file included from |^| at )\\K[^:\\n]+?(?=:\\d)",
                                         G_REGEX_MULTILINE, 0, NULL);
    g_autofree char *expanded = paths_expand(messages);
    g_autofree char *text = g_utf8_make_valid(expanded, -1);
    return g_strchomp(
        g_regex_replace_eval(file, text, -1, 0, 0, rename_file, (void *)folder, NULL));
}

static bool run_compiler(const struct build_job *job, struct inputs *inputs, GError **error)
{
    g_auto(GStrv) arguments = job_to_arguments(job);
    g_autofree char *compiler = paths_expand(PATHS_COMPILER);
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_strv_builder_add(builder, compiler);
    g_strv_builder_addv(builder, (const char **)arguments);
    g_auto(GStrv) command = g_strv_builder_end(builder);
    g_autofree char *listed = NULL;
    g_autofree char *messages = NULL;
    int status = 0;
    if (!g_spawn_sync(NULL, command, NULL, G_SPAWN_LEAVE_DESCRIPTORS_OPEN, NULL, NULL, &listed,
                      &messages, &status, error)) {
        return false;
    }
    inputs_add_text(inputs, listed);
    if (!WIFEXITED(status)) {
        return error_set(error, "%sthe compiler was stopped (%s); this may be a bug in goldcart",
                         messages, g_strsignal(WTERMSIG(status)));
    }
    g_autofree char *text = WEXITSTATUS(status) != 0 ? rename_files(messages, job->folder) : NULL;
    return text == NULL || error_set(error, "%s", text);
}

/* Sets no error where there is just none. */
static char *find(const struct build_job *job, struct inputs *inputs, GError **error)
{
    g_autofree char *root = cache_root(error);
    g_autofree char *recipe = job_recipe(job);
    g_autoptr(inputs_auto) fresh = inputs_new(job->folder);
    const struct cache_key key = {root, recipe, job->sources};
    char *path = root != NULL ? cache_find_file(&key, job->folder, fresh) : NULL;
    inputs_merge(inputs, fresh);
    return path;
}

/* A file that exists while the game's last run was brief. */
static char *brief_mark(const char *folder)
{
    g_autofree char *marks = paths_cache_folder("brief", NULL);
    g_autofree char *identity = file_identity(folder);
    g_autofree char *name = g_compute_checksum_for_string(G_CHECKSUM_SHA1, identity, -1);
    return marks != NULL ? g_build_filename(marks, name, NULL) : NULL;
}

void build_note_run(const char *folder, double seconds)
{
    g_autofree char *mark = brief_mark(folder);
    if (mark != NULL && seconds >= LONG_SECONDS) {
        unlink(mark);
    } else if (mark != NULL && seconds < BRIEF_SECONDS && !g_file_test(mark, G_FILE_TEST_EXISTS)) {
        g_file_set_contents_full(mark, "", 0, G_FILE_SET_CONTENTS_NONE, 0600, NULL);
    }
}

static bool last_run_was_brief(const char *folder)
{
    g_autofree char *mark = brief_mark(folder);
    return mark != NULL && g_file_test(mark, G_FILE_TEST_EXISTS);
}

static char *find_or_build(struct build_job job, struct inputs *inputs, GError **error)
{
    const bool adapts = job.optimisation == BUILD_ADAPTIVE;
    job.optimisation = adapts ? BUILD_USUAL : job.optimisation;
    g_autoptr(GError) failure = NULL;
    char *path = find(&job, inputs, &failure);
    if (path == NULL && failure == NULL && adapts && last_run_was_brief(job.folder)) {
        job.optimisation = BUILD_NONE;
        path = find(&job, inputs, &failure);
    }
    for (unsigned builds = 0; path == NULL && failure == NULL; builds++) {
        if (builds == MAX_BUILDS) {
            error_set(&failure, "the game's files keep changing while it is built");
        } else if (run_compiler(&job, inputs, &failure)) {
            path = find(&job, inputs, &failure);
        }
    }
    if (failure != NULL) {
        g_propagate_error(error, g_steal_pointer(&failure));
    }
    return path;
}

struct module *build_module(const struct build_job *job, GPtrArray *inputs, GError **error)
{
    g_autoptr(inputs_auto) found = inputs_new(job->folder);
    g_autofree char *path = find_or_build(*job, found, error);
    if (inputs != NULL) {
        inputs_list_paths(found, inputs);
    }
    return path != NULL ? native_open(path, job->machine, error) : NULL;
}

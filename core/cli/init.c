/* `goldcart init`: a manifest and a first replay for a project that exists. */
#include <stdio.h>
#include <string.h>

#include "core/base/file.h"
#include "core/base/text.h"
#include "core/cli/cli.h"
#include "core/project/draft.h"
#include "core/project/names.h"
#include "core/replay/player.h"
#include "core/result/describe.h"

#define FIRST_REPLAY "first" REPLAY_SUFFIX

static bool is_taken(const char *path)
{
    return g_file_test(path, G_FILE_TEST_EXISTS) || g_file_test(path, G_FILE_TEST_IS_SYMLINK);
}

static bool write_new(const char *path, const char *text, GError **error)
{
    if (!file_write(path, text, strlen(text), error)) {
        return false;
    }
    g_autofree char *shown = text_printable(text, -1, "\n");
    printf("Wrote %s:\n\n%s\n", path, shown);
    return true;
}

static bool write_manifest(const char *folder, const char *machine_name, GError **error)
{
    const struct machine *named =
        machine_name != NULL ? names_find_machine(machine_name, error) : NULL;
    g_autoptr(survey_auto) survey = *error == NULL ? survey_new(folder, error) : NULL;
    if (survey == NULL) {
        return false;
    }
    const struct machine *machine = named != NULL ? named : project_recognise(survey, error);
    g_autoptr(manifest_auto) manifest = manifest_new(machine, folder);
    g_autoptr(GString) remarks = g_string_new(NULL);
    struct draft draft = {survey, manifest, remarks};
    if (machine == NULL || !project_kind_of(machine)->fill(&draft, error)) {
        return error_locate(error, (struct place){folder});
    }
    g_autofree char *path = file_join(folder, MANIFEST_NAME);
    g_autofree char *text = draft_text(&draft);
    g_autofree char *shown = text_printable(remarks->str, -1, "\n");
    if (!write_new(path, text, error)) {
        return false;
    }
    printf("%s%s", shown, remarks->len > 0 ? "\n" : "");
    return true;
}

static bool write_replay(const struct manifest *manifest, const char *path, GError **error)
{
    const char *press = project_kind_of(manifest->machine)->first_press;
    g_autofree char *text =
        g_strdup_printf("# From power-on to the first screen, and one step on.\n"
                        "wait 120\n"
                        "expect frame title\n"
                        "hold %s 10\n"
                        "wait 60\n"
                        "expect frame started\n",
                        press != NULL ? press : manifest->machine->buttons[0].name);
    return write_new(path, text, error);
}

/* Says so now if the first test will fail, and how to get past that. */
static void try_replay(const struct manifest *manifest, const struct module *module,
                       const char *path)
{
    g_autoptr(replay_auto) replay = replay_load(path, manifest->machine, module, NULL);
    if (replay == NULL) {
        return;
    }
    g_autoptr(result_auto) result = player_test(&(struct player_setup){manifest, module, replay});
    g_autoptr(GString) places = g_string_new(NULL);
    g_autoptr(GString) errors = g_string_new(NULL);
    for (unsigned i = 0; i < result->notes->len; i++) {
        const struct note *note = result_note(result, i);
        g_autofree char *name = g_path_get_basename(note->place.file);
        if (note->kind == NOTE_FAILURE && note->rule[0] != '\0') {
            g_string_append_printf(places, note->place.line > 0 ? " %s@%s:%u" : " %s", note->rule,
                                   name, note->place.line);
            describe_headline(errors, note);
        }
    }
    if (places->len > 0) {
        g_autofree char *shown = text_printable(errors->str, -1, "\n");
        printf("The first replay finds errors in the game, of which `goldcart test` tells "
               "more:\n\n%s\n"
               "Fix them, or let them pass with this line under [game]:\n\nallow =%s\n\n",
               shown, places->str);
    }
}

static bool set_up(const char *folder, const char *machine, GError **error)
{
    g_autofree char *path = file_join(folder, MANIFEST_NAME);
    if (!g_file_test(folder, G_FILE_TEST_IS_DIR)) {
        return error_at(error, (struct place){folder}, "is not a folder");
    }
    if (is_taken(path)) {
        printf("Kept %s, which is there already.\n", path);
    } else if (!write_manifest(folder, machine, error)) {
        return false;
    }
    g_autoptr(manifest_auto) manifest = manifest_load(folder, false, error);
    if (manifest == NULL) {
        g_autoptr(manifest_auto) partial = manifest_peek(folder);
        if (partial != NULL && partial->build != NULL) {
            g_autoptr(GError) cause = g_steal_pointer(error);
            error_set(error, "%s\n\n`goldcart init` runs nothing, so run `%s` first.",
                      cause->message, partial->build);
        }
        return false;
    }
    g_autoptr(GPtrArray) replays = g_ptr_array_new_with_free_func(g_free);
    file_find(manifest->replays, REPLAY_SUFFIX, replays, NULL);
    g_autofree char *first = file_join(manifest->replays, FIRST_REPLAY);
    if (replays->len == 0 && !is_taken(first) && !write_replay(manifest, first, error)) {
        return false;
    }
    fflush(stdout);
    const struct build_job job = manifest_job(manifest);
    struct module *module = build_module(&job, NULL, error);
    g_autofree char *word = text_shell_word(folder);
    if (module == NULL) {
        g_autoptr(GError) cause = g_steal_pointer(error);
        return error_set(error,
                         "%s\n\nThe game does not build yet. Change %s to fix that, and run "
                         "`goldcart init %s` again.",
                         cause->message, path, word);
    }
    try_replay(manifest, module, first);
    module_close(module);
    g_autofree char *golden = text_printable(manifest->golden, -1, "");
    printf("The game builds. Next, record its goldens, and look at them in %s:\n\n    goldcart "
           "test --update %s\n",
           golden, word);
    return true;
}

enum cli_status command_init(const struct cli_command *command, char **words)
{
    const char *machine = NULL;
    const struct cli_option options[] = {
        {"machine", 0, "NAME", "The machine, where the files do not tell", .text = &machine},
        {0},
    };
    char **folders = cli_parse(command, options, words);
    if (g_strv_length(folders) > 1) {
        return cli_misuse(command, "it takes one folder");
    }
    g_autoptr(GError) error = NULL;
    return set_up(folders[0] != NULL ? folders[0] : ".", machine, &error) ? CLI_WELL
                                                                          : cli_fail(error);
}

/* `goldcart play`. It is a program of its own, so that no other command loads SDL2. */
#include "core/base/file.h"
#include "core/cli/cli.h"
#include "core/play/window.h"
#include "core/runner/output.h"

static enum cli_status command_play(const struct cli_command *command, char **words)
{
    struct session_setup setup = {};
    struct output_guard guard = {};
    uint64_t level = CLI_OPT_NOT_GIVEN;
    uint64_t scale = 0;
    bool paused = false;
    const struct cli_option options[] = {
        {"record", 0, "FILE", "Save what is played as a replay", .text = &setup.record},
        {"replay", 0, "FILE", "Start where this replay ends; --record may name it too",
         .text = &setup.replay},
        {"paused", 0, NULL, "Start paused", .flag = &paused},
        {"scale", 0, "N", "Make each pixel N wide", .number = &scale, .least = 1, .most = 16},
        CLI_FORCE_OPTION(&guard.force),
        CLI_NO_BUILD_OPTION(&setup.no_build),
        CLI_OPT_OPTION(&level),
        {0},
    };
    char **folders = cli_parse(command, options, words);
    if (g_strv_length(folders) > 1) {
        return cli_misuse(command, "it takes one game's folder");
    }
    g_autoptr(GError) error = NULL;
    const char *named = folders[0] != NULL ? folders[0] : ".";
    g_autofree char *game =
        file_ends_with_path(named, MANIFEST_NAME) ? g_path_get_dirname(named) : g_strdup(named);
    setup.game = game;
    setup.optimisation = cli_optimisation(level, BUILD_USUAL);
    guard.force |=
        setup.record != NULL && setup.replay != NULL && file_is_same(setup.replay, setup.record);
    return output_check(&guard, setup.record, OUTPUT_REPLAY, &error) &&
                   window_play(setup, scale, paused, &error)
               ? CLI_WELL
               : cli_fail(error);
}

int main(int, char **words)
{
    return cli_main(&(struct cli_command){CLI_PLAY, command_play}, words);
}

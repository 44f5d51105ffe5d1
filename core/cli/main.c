#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "core/base/paths.h"
#include "core/base/text.h"
#include "core/cli/cli.h"

static enum cli_status hand_over(const struct cli_command *command, char **words)
{
    g_autofree char *name = g_strconcat(PATHS_PROGRAMS "/goldcart-", command->name, NULL);
    g_autofree char *path = paths_expand(name);
    execv(path, words);
    fprintf(stderr, "goldcart: cannot start %s: %s. It is built only where %s is installed.\n",
            path, g_strerror(errno), strcmp(command->name, "play") == 0 ? "SDL2" : "libzip");
    return CLI_BAD_INPUT;
}

static const struct cli_command commands[] = {
    {"init", "[DIR]", "Write a manifest and a first replay for a project", command_init},
    {"test", "[PATH...]", "Run the replays of games, and compare with their goldens", command_test},
    {"accept", "[PATH...]", "Make the last run's new and changed results the goldens",
     command_accept},
    {"run", "GAME | --machine NAME FILE.c...", "Run a game once", command_run},
    {CLI_PLAY, hand_over},
    {CLI_IMPORT, hand_over},
    {"fuzz", "GAME", "Search for inputs that break a game, or that reach a goal", command_fuzz},
    {"report", "DIR [SHARD_DIR...]", "Merge the reports of shards into one", command_report},
};

static void print_usage(FILE *stream)
{
    fputs("usage: goldcart COMMAND [OPTION...]\n"
          "Tests a console game's C source with replays and golden frames.\n\n",
          stream);
    for (size_t i = 0; i < G_N_ELEMENTS(commands); i++) {
        fprintf(stream, "  %-8s %s\n", commands[i].name, commands[i].summary);
    }
    fputs("\n`goldcart COMMAND --help` lists its options.\n", stream);
}

static enum cli_status dispatch(const struct cli_command *whole, char **words)
{
    if (words[0] == NULL) {
        print_usage(stderr);
        return CLI_BAD_INPUT;
    }
    if (strcmp(words[0], "--version") == 0) {
        puts("goldcart " GOLDCART_VERSION);
        return CLI_WELL;
    }
    if (g_strv_contains((const char *[]){"help", "--help", "-h", NULL}, words[0])) {
        if (words[1] != NULL && words[1][0] != '-') {
            return dispatch(whole, (char *[]){words[1], (char[]){"--help"}, NULL});
        }
        print_usage(stdout);
        return CLI_WELL;
    }
    struct near_match match = {words[0]};
    for (size_t i = 0; i < G_N_ELEMENTS(commands); i++) {
        if (strcmp(commands[i].name, words[0]) == 0) {
            return commands[i].run(&commands[i], words);
        }
        near_match_offer(&match, commands[i].name);
    }
    g_autoptr(GError) error = NULL;
    near_match_error(&match, "command", &error);
    g_prefix_error(&error, "goldcart: ");
    return cli_fail(error);
}

int main(int, char **words)
{
    return cli_main(&(struct cli_command){.run = dispatch}, words + 1);
}

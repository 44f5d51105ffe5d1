/* What the commands share: exit statuses, options and messages. */
#pragma once

#include "core/project/manifest.h"

enum cli_status {
    CLI_WELL,
    CLI_WRONG, /* A check failed, or the game did wrong. */
    CLI_BAD_INPUT,
};

struct cli_command {
    const char *name;
    const char *operands;
    const char *summary;
    /* `words` starts with the command's name, and ends with NULL. */
    enum cli_status (*run)(const struct cli_command *command, char **words);
};

/* One of the last four is set. A table of them ends with a zeroed entry. */
struct cli_option {
    const char *name;
    char letter;       /* 0 for none. */
    const char *value; /* As the help calls it; NULL for a flag. */
    const char *help;
    bool *flag;
    const char **text;
    GPtrArray *list; /* Receives a copy of each value. */
    uint64_t *number;
    uint64_t least;
    uint64_t most;
};

#define CLI_OPT_OPTION(level)                                                                      \
    {"opt",                                                                                        \
     0,                                                                                            \
     "LEVEL",                                                                                      \
     "Optimise the game: 0 builds fastest, 2 runs fastest (1)",                                    \
     .number = (level),                                                                            \
     .most = 2}
#define CLI_OPT_NOT_GIVEN 3
#define CLI_NO_SKIP_OPTION(no_skip)                                                                \
    {"no-skip", 0, NULL, "Run every pass of a waiting loop; slower, with the same results",        \
     .flag = (no_skip)}
#define CLI_NO_BUILD_OPTION(no_build)                                                              \
    {"no-build", 0, NULL, "Do not run the manifest's `build` command first", .flag = (no_build)}
#define CLI_FORCE_OPTION(force)                                                                    \
    {"force", 0, NULL, "Let an output replace a file of yours", .flag = (force)}

/* The commands that are programs of their own, as each needs a library that goldcart can do
 * without. */
#define CLI_IMPORT "import", "MOVIE", "Turn a BizHawk or Mesen movie into a replay"
#define CLI_PLAY "play", "GAME", "Play a game in a window, and record a replay"

/* Runs a command as the whole of a program, and gives its exit status. */
int cli_main(const struct cli_command *command, char **words);

/* Gives the operands, which are the end of `words`. Exits after --help or a mistake. */
char **cli_parse(const struct cli_command *command, const struct cli_option *options, char **words);

/* Both write to standard error, and give CLI_BAD_INPUT. */
enum cli_status cli_fail(const GError *error);
enum cli_status cli_misuse(const struct cli_command *command, const char *format, ...)
    G_GNUC_PRINTF(2, 3);

/* The level that --opt names, or `otherwise`. */
enum build_optimisation cli_optimisation(uint64_t level, enum build_optimisation otherwise);
/* The manifest's job at that level, or else the usual one. */
struct build_job cli_job(const struct manifest *manifest, uint64_t level);

enum cli_status command_accept(const struct cli_command *command, char **words);
enum cli_status command_init(const struct cli_command *command, char **words);
enum cli_status command_report(const struct cli_command *command, char **words);
enum cli_status command_run(const struct cli_command *command, char **words);
enum cli_status command_test(const struct cli_command *command, char **words);
enum cli_status command_fuzz(const struct cli_command *command, char **words);

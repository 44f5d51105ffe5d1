/* `goldcart accept`: the last results become goldens, and orphans go. */
#include <stdio.h>

#include "core/base/text.h"
#include "core/cli/cli.h"
#include "core/result/describe.h"
#include "core/runner/accept.h"

enum cli_status command_accept(const struct cli_command *command, char **words)
{
    bool prune = false;
    const char *owner = NULL;
    const struct cli_option options[] = {
        {"prune", 0, NULL, "Remove the goldens that no replay checks", .flag = &prune},
        {"game", 0, "DIR", "The game that the named replays belong to", .text = &owner},
        {0},
    };
    char **paths = cli_parse(command, options, words);
    g_autoptr(GError) error = NULL;
    g_autoptr(GPtrArray) games = games_find(paths, owner, &error);
    for (unsigned i = 0; error == NULL && i < games->len; i++) {
        struct game *game = games->pdata[i];
        game_load(game, false);
        if (game->manifest == NULL) {
            g_autofree char *text = describe_result(game->results->pdata[0]);
            error_set(&error, "%s", g_strchomp(text));
        }
    }
    if (error != NULL) {
        return cli_fail(error);
    }
    struct acceptance acceptance = {0};
    for (unsigned i = 0; i < games->len; i++) {
        accept_game(&acceptance, games->pdata[i], prune);
    }
    if (acceptance.written + acceptance.removed > 0) {
        printf("%u golden%s written, %u removed.\n", acceptance.written,
               text_plural(acceptance.written), acceptance.removed);
    } else if (!acceptance.has_error && !acceptance.left_alone) {
        puts("Nothing to accept: the last `goldcart test` left no new or changed result.");
    }
    if (acceptance.has_error) {
        return CLI_BAD_INPUT;
    }
    return acceptance.left_alone ? CLI_WRONG : CLI_WELL;
}

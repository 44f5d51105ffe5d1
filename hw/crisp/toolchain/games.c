/* The addGames() that is written for a project with none. */
#include <string.h>

#include "core/base/text.h"
#include "core/compile/toolchain.h"
#include "hw/crisp/crisp.h"

/* Lists each function of no arguments that calls addGame. True if there is an addGames. */
static bool find_games(const char *source, GString *names)
{
    g_autofree char *text = g_strdup(source);
    text_blank_comments(text, true);
    g_autoptr(GRegex) pattern = g_regex_new(
        "(\\w+)\\s*\\(\\s*(?:void\\s*)?\\)\\s*\\{|\\baddGame\\b|[{}]", G_REGEX_RAW, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    g_autofree char *function = NULL; /* The one that this is in, until it is listed. */
    int depth = 0;
    for (g_regex_match(pattern, text, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL)) {
        g_autofree char *found = g_match_info_fetch(match, 0);
        const char last = found[strlen(found) - 1];
        if (last == '{' && depth++ == 0) {
            g_free(function);
            function = found[0] != '{' ? g_match_info_fetch(match, 1) : NULL;
        } else if (last == '}') {
            depth = MAX(depth - 1, 0);
        } else if (last != '{' && depth > 0 && function != NULL) {
            /* An engine calls addMenu itself. */
            g_string_append_printf(names, "%s ", strcmp(function, "addMenu") != 0 ? function : "");
            g_clear_pointer(&function, g_free);
        }
        if (g_strcmp0(function, "addGames") == 0) {
            return true;
        }
    }
    return false;
}

static void add_game_list(struct cartridge_builder *build, const char *list)
{
    g_autoptr(GString) text = g_string_new("__attribute__((weak)) void addGames(void)\n{\n");
    g_auto(GStrv) names = text_split_words(list, false, NULL);
    for (char **name = names; *name != NULL; name++) {
        g_string_append_printf(text, "    void %s(void);\n    %s();\n", *name, *name);
    }
    if (names[0] != NULL) {
        build->add_source(build, "crisp-games.c", g_string_append(text, "}\n")->str);
    }
}

static void prepare(struct cartridge_builder *build)
{
    const struct crisp_config *config = build->config;
    g_autoptr(GString) names = g_string_new(NULL);
    const char *lister = NULL;
    for (const char *const *path = build->sources; *path != NULL && lister == NULL; path++) {
        size_t size = 0;
        const uint8_t *text = build->read_file(build, *path, &size);
        lister = text != NULL && find_games((const char *)text, names) ? *path : NULL;
    }
    if (lister == NULL) {
        add_game_list(build, config->games[0] != '\0' ? config->games : names->str);
    } else if (config->games[0] != '\0') {
        build->fail(build, "%s defines addGames(), so [crisp] cannot also have `games`", lister);
    }
}

const struct toolchain crisp_toolchain = {
    .flags = (const char *const[]){"-fsigned-char", "-fno-short-enums", NULL},
    .prepare = prepare,
};

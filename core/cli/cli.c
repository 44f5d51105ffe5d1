#include "core/cli/cli.h"

#include <errno.h>
#include <getopt.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>

#include "core/base/error.h"
#include "core/base/text.h"

enum {
    FIRST_LONG_CODE = 256,
    HELP_COLUMN = 24,
};

enum cli_status cli_fail(const GError *error)
{
    error_print(error);
    return CLI_BAD_INPUT;
}

enum cli_status cli_misuse(const struct cli_command *command, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    fprintf(stderr, "goldcart %s: %s\nSee `goldcart %s --help`.\n", command->name, text,
            command->name);
    return CLI_BAD_INPUT;
}

int cli_main(const struct cli_command *command, char **words)
{
    /* A limit on file size then fails a write, as a full disk does. */
    signal(SIGXFSZ, SIG_IGN);
    const enum cli_status status = command->run(command, words);
    if (fflush(stdout) != 0 || ferror(stdout) != 0) {
        fprintf(stderr, "goldcart: cannot write its output: %s\n", g_strerror(errno));
        return CLI_BAD_INPUT;
    }
    return (int)status;
}

enum build_optimisation cli_optimisation(uint64_t level, enum build_optimisation otherwise)
{
    static const enum build_optimisation levels[] = {BUILD_NONE, BUILD_USUAL, BUILD_FULL};
    return level != CLI_OPT_NOT_GIVEN ? levels[level] : otherwise;
}

struct build_job cli_job(const struct manifest *manifest, uint64_t level)
{
    struct build_job job = manifest_job(manifest);
    job.optimisation = cli_optimisation(level, BUILD_USUAL);
    return job;
}

static void print_help(const struct cli_command *command, const struct cli_option *options)
{
    printf("usage: goldcart %s [OPTION...] %s\n%s.\n\n", command->name, command->operands,
           command->summary);
    for (const struct cli_option *option = options; option->name != NULL; option++) {
        const char letter[] = {'-', option->letter, ',', '\0'};
        const int width = printf("  %3s --%s %s", option->letter != 0 ? letter : "", option->name,
                                 option->value != NULL ? option->value : "");
        printf("%*s %s\n", MAX(HELP_COLUMN - width, 0), "", option->help);
    }
}

static bool take(const struct cli_option *option, const char *value, GError **error)
{
    g_autofree char *name = g_strconcat("--", option->name, NULL);
    if (option->flag != NULL) {
        *option->flag = true;
    } else if (value[0] == '\0') {
        return error_set(error, "%s needs a value, %s", name, option->value);
    } else if (option->text != NULL) {
        *option->text = value;
    } else if (option->list != NULL) {
        g_ptr_array_add(option->list, g_strdup(value));
    } else {
        return text_to_number(value, name, option->least, option->most, option->number, error);
    }
    return true;
}

static const struct cli_option *find_option(const struct cli_option *options, int code)
{
    for (const struct cli_option *option = options; option->name != NULL; option++) {
        if ((code != 0 && option->letter == code) || option - options == code - FIRST_LONG_CODE) {
            return option;
        }
    }
    return NULL;
}

static bool refuse(const struct cli_option *options, const char *word, GError **error)
{
    const struct cli_option *known = find_option(options, optopt);
    if (known != NULL) {
        return known->value != NULL ? take(known, "", error)
                                    : error_set(error, "--%s takes no value", known->name);
    }
    if (optopt != 0 && optopt != 'h') {
        return error_set(error, "unknown option '-%c'", optopt);
    }
    g_autofree char *wrong = g_strndup(word, strcspn(word, "="));
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    struct near_match match = {wrong};
    for (; options->name != NULL; options++) {
        g_ptr_array_add(names, g_strconcat("--", options->name, NULL));
        near_match_offer(&match, names->pdata[names->len - 1]);
    }
    return near_match_error(&match, "option", error);
}

char **cli_parse(const struct cli_command *command, const struct cli_option *options, char **words)
{
    g_autoptr(GArray) longs = g_array_new(true, true, sizeof(struct option));
    g_autoptr(GString) letters = g_string_new(":h");
    for (int i = 0; options[i].name != NULL; i++) {
        const bool has_value = options[i].value != NULL;
        g_array_append_vals(
            longs, &(struct option){options[i].name, has_value, NULL, FIRST_LONG_CODE + i}, 1);
        if (options[i].letter != 0) {
            g_string_append_printf(letters, "%c%s", options[i].letter, has_value ? ":" : "");
        }
    }
    g_array_append_vals(longs, &(struct option){"help", no_argument, NULL, 'h'}, 1);
    for (int code = 0; (code = getopt_long((int)g_strv_length(words), words, letters->str,
                                           &g_array_index(longs, struct option, 0), NULL)) != -1;) {
        if (code == 'h') {
            print_help(command, options);
            exit(CLI_WELL);
        }
        g_autoptr(GError) error = NULL;
        const struct cli_option *option = find_option(options, code);
        if (!(option != NULL ? take(option, optarg, &error)
                             : refuse(options, words[optind - 1], &error))) {
            exit(cli_misuse(command, "%s", error->message));
        }
    }
    return words + optind;
}

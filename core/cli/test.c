/* `goldcart test`, and `goldcart report`, which joins what its shards wrote. */
#include <inttypes.h>
#include <string.h>

#include "core/base/file.h"
#include "core/base/paths.h"
#include "core/base/text.h"
#include "core/base/workers.h"
#include "core/cli/cli.h"
#include "core/report/formats.h"
#include "core/report/lcov.h"
#include "core/report/report.h"
#include "core/result/describe.h"
#include "core/runner/output.h"
#include "core/runner/runner.h"
#include "core/runner/watch.h"

struct request {
    struct runner_settings runner;
    char **paths;
    const char *owner;
    const char *junit;
    const char *report;
    const char *coverage;
    struct shard shard;
    bool tap;
    bool quiet;
    bool watch;
    bool no_build;
};

static bool parse_shard(const char *text, struct shard *shard, GError **error)
{
    g_auto(GStrv) parts = g_strsplit(text, "/", 2);
    uint64_t number = 0;
    uint64_t count = 0;
    const bool ok =
        (parts[1] != NULL || error_set(error, "--shard takes I/N, such as 1/4")) &&
        text_to_number(parts[1], "N in --shard I/N", 1, REPORT_MAX_SHARDS, &count, error) &&
        text_to_number(parts[0], "I in --shard I/N", 1, count, &number, error);
    *shard = (struct shard){(unsigned)number, (unsigned)count};
    return ok;
}

static enum cli_status status_of(const struct tally *tally)
{
    if (tally->of[RESULT_ERROR] > 0) {
        return CLI_BAD_INPUT;
    }
    return tally->of[RESULT_FAILED] > 0 ? CLI_WRONG : CLI_WELL;
}

static bool save_coverage(const char *path, const GPtrArray *games, GError **error)
{
    g_autoptr(GString) text = g_string_new(NULL);
    for (unsigned i = 0; i < games->len; i++) {
        const struct game *game = games->pdata[i];
        if (game->counts != NULL) {
            coverage_write_lcov(game->module, game->counts, game->folder, text);
        }
    }
    return file_write(path, text->str, text->len, error);
}

static bool save_files(const struct request *request, const GPtrArray *games, const char *suite,
                       const GPtrArray *results, GError **error)
{
    g_autoptr(GPtrArray) reported =
        request->report != NULL
            ? report_save(request->report, request->shard, suite, results, error)
            : NULL;
    return (request->report == NULL || reported != NULL) &&
           (request->junit == NULL ||
            junit_save(request->junit, reported != NULL ? reported : results, reported != NULL,
                       error)) &&
           (request->coverage == NULL || save_coverage(request->coverage, games, error));
}

static void print_accept_hint(const struct request *request, const GPtrArray *results,
                              struct printer *printer)
{
    bool has_any = false;
    for (unsigned i = 0; i < results->len; i++) {
        has_any |= result_can_be_accepted(results->pdata[i]);
    }
    g_autoptr(GString) words = g_string_new(NULL);
    if (request->owner != NULL) {
        g_autofree char *word = text_shell_word(request->owner);
        g_string_append_printf(words, " --game %s", word);
    }
    for (char **path = request->paths; has_any && *path != NULL; path++) {
        g_autofree char *word = text_shell_word(*path);
        g_string_append_printf(words, " %s", word);
    }
    if (has_any) {
        printer_say(printer, "If the new results are right, run `goldcart accept%s`.\n",
                    words->str);
    }
}

/* Tests the games in `due`, and sums up all `games`. */
static enum cli_status test_games(const struct request *request, const GPtrArray *games,
                                  GPtrArray *due, GError **error)
{
    const int64_t start = g_get_monotonic_time();
    g_autoptr(printer_auto) printer = printer_new(request->tap, request->quiet);
    size_t count = 0;
    for (unsigned i = 0; i < due->len; i++) {
        game_load(due->pdata[i], !request->no_build);
        count += ((const struct game *)due->pdata[i])->results->len;
    }
    if (count == 0 && !request->watch) {
        const struct game *game = due->pdata[0];
        error_at(error,
                 (struct place){game->all ? game->manifest->replays : game->chosen->pdata[0]},
                 "there is no *.replay file here to test");
        return CLI_BAD_INPUT;
    }
    g_autofree char *suite =
        request->report != NULL && request->shard.count > 1
            ? games_describe(due, request->runner.optimisation, request->runner.coverage)
            : g_strdup("");
    games_keep_shard(due, request->shard.number, request->shard.count);
    if (!runner_run(&request->runner, due, printer, error)) {
        return CLI_BAD_INPUT;
    }
    g_autoptr(GPtrArray) results = games_results(games);
    const struct tally tally = results_tally(results);
    g_autofree char *counts = describe_tally(&tally);
    printer_say(printer, "%s; %" PRIu64 " frames in %.2f s.\n", counts, tally.frames,
                (double)(g_get_monotonic_time() - start) / G_USEC_PER_SEC);
    print_accept_hint(request, results, printer);
    if (!save_files(request, games, suite, results, error)) {
        return CLI_BAD_INPUT;
    }
    if (request->report != NULL) {
        g_autofree char *page = g_build_filename(request->report, REPORT_PAGE, NULL);
        printer_say(printer, "The report is %s\n", page);
    }
    return status_of(&tally);
}

static uint64_t stamp_of(const struct request *request, const struct game *game,
                         const struct watch_pass *pass)
{
    g_autoptr(GPtrArray) files = g_ptr_array_new();
    g_ptr_array_extend(files, game->inputs, NULL, NULL);
    g_ptr_array_extend(files, game->chosen, NULL, NULL);
    const struct watch watch = {game->folder, files, .replays = true, .builds = !request->no_build,
                                .outputs = {request->report, request->junit, request->coverage}};
    return watch_stamp(&watch, pass);
}

[[noreturn]] static void watch(const struct request *request, const GPtrArray *games)
{
    uint64_t *stamps = g_new0(uint64_t, games->len);
    for (;; g_usleep(WATCH_MICROSECONDS)) {
        const int64_t start = g_get_real_time();
        g_autoptr(GPtrArray) due = g_ptr_array_new();
        for (unsigned i = 0; i < games->len; i++) {
            if (stamps[i] != stamp_of(request, games->pdata[i], NULL)) {
                g_ptr_array_add(due, games->pdata[i]);
            }
        }
        if (due->len == 0) {
            /* Looking at many files takes a tenth of a core at most. */
            g_usleep((gulong)CLAMP(9 * (g_get_real_time() - start), 0, G_USEC_PER_SEC));
            continue;
        }
        g_autoptr(GError) error = NULL;
        test_games(request, games, due, &error);
        if (error != NULL) {
            cli_fail(error);
        }
        for (unsigned i = 0; i < games->len; i++) {
            if (g_ptr_array_find(due, games->pdata[i], NULL)) {
                const struct game *game = games->pdata[i];
                stamps[i] = stamp_of(request, game, &(struct watch_pass){start, game->loaded});
            }
        }
        puts("Watching for changes; Ctrl-C stops.\n");
        fflush(stdout);
    }
}

enum cli_status command_test(const struct cli_command *command, char **words)
{
    struct request request = {.shard = {1, 1}};
    struct runner_settings *runner = &request.runner;
    const char *shard = NULL;
    uint64_t seed = 1;
    uint64_t level = CLI_OPT_NOT_GIVEN;
    struct output_guard guard = {};
    runner->processes = g_get_num_processors();
    const struct cli_option options[] = {
        {"jobs", 'j', "N", "Run this many replays at once (one for each core)",
         .number = &runner->processes, .least = 1, .most = WORKERS_MAX},
        {"update", 0, NULL, "Make new and changed results the goldens", .flag = &runner->update},
        {"watch", 0, NULL, "Test a game again whenever its files change", .flag = &request.watch},
        {"shake", 0, NULL, "Also run with random RAM and random interrupt timing",
         .flag = &runner->test_case.shake},
        {"seed", 0, "N", "The seed of --shake (1)", .number = &seed, .most = UINT32_MAX},
        {"shard", 0, "I/N", "Run part I of N, counted from 1", .text = &shard},
        {"report", 0, "DIR", "Write a report for a browser", .text = &request.report},
        {"junit", 0, "FILE", "Write the results as JUnit XML", .text = &request.junit},
        {"coverage", 0, "FILE", "Write the games' coverage as an lcov tracefile",
         .text = &request.coverage},
        {"tap", 0, NULL, "Print the results as TAP", .flag = &request.tap},
        {"quiet", 'q', NULL, "Leave out the replays that pass", .flag = &request.quiet},
        {"game", 0, "DIR", "The game that the named replays belong to", .text = &request.owner},
        CLI_NO_SKIP_OPTION(&runner->test_case.no_skip),
        CLI_FORCE_OPTION(&guard.force),
        CLI_NO_BUILD_OPTION(&request.no_build),
        CLI_OPT_OPTION(&level),
        {0},
    };
    request.paths = cli_parse(command, options, words);
    g_autoptr(GError) error = NULL;
    if (shard != NULL && !parse_shard(shard, &request.shard, &error)) {
        return cli_misuse(command, "%s", error->message);
    }
    if (request.watch && (shard != NULL || request.tap)) {
        return cli_misuse(command, "--watch does not go with --shard or --tap");
    }
    g_autoptr(GPtrArray) games = games_find(request.paths, request.owner, &error);
    if (games == NULL || !output_check(&guard, request.junit, OUTPUT_JUNIT, &error) ||
        !output_check(&guard, request.coverage, OUTPUT_LCOV, &error) ||
        (request.report != NULL && !report_check_folder(request.report, &error))) {
        return cli_fail(error);
    }
    g_autofree char *index_cache = paths_cache_folder("goldens", NULL);
    runner->optimisation = cli_optimisation(level, BUILD_ADAPTIVE);
    runner->lasts = request.watch;
    runner->coverage = request.coverage != NULL;
    runner->test_case.index_cache = index_cache;
    runner->test_case.shake_seed = (uint32_t)seed;
    runner->test_case.evidence = request.report != NULL;
    if (request.watch) {
        watch(&request, games);
    }
    const enum cli_status status = test_games(&request, games, games, &error);
    return error != NULL ? cli_fail(error) : status;
}

enum cli_status command_report(const struct cli_command *command, char **words)
{
    const char *junit = NULL;
    struct output_guard guard = {};
    const struct cli_option options[] = {
        {"junit", 0, "FILE", "Also write the results as JUnit XML", .text = &junit},
        CLI_FORCE_OPTION(&guard.force),
        {0},
    };
    char **folders = cli_parse(command, options, words);
    if (folders[0] == NULL) {
        return cli_misuse(command, "it needs the report's folder");
    }
    g_autoptr(GError) error = NULL;
    g_autoptr(GPtrArray) results = output_check(&guard, junit, OUTPUT_JUNIT, &error)
                                       ? report_merge(folders[0], folders + 1, &error)
                                       : NULL;
    if (results == NULL || (junit != NULL && !junit_save(junit, results, true, &error))) {
        return cli_fail(error);
    }
    g_autoptr(printer_auto) printer = printer_new(false, true);
    for (unsigned i = 0; i < results->len; i++) {
        printer_result(printer, results->pdata[i]);
    }
    const struct tally tally = results_tally(results);
    g_autofree char *counts = describe_tally(&tally);
    g_autofree char *page = g_build_filename(folders[0], REPORT_PAGE, NULL);
    printer_say(printer, "%s.\nThe report is %s\n", counts, page);
    return status_of(&tally);
}

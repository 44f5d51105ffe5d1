#include "core/runner/runner.h"

#include "core/base/file.h"
#include "core/base/os.h"
#include "core/base/text.h"
#include "core/base/workers.h"
#include "core/runner/accept.h"
#include "core/runner/claims.h"

enum {
    MAX_ORPHANS_SHOWN = 20
};

struct entry {
    struct game *game;
    unsigned index; /* Among the game's results. */
    bool finished;
};

struct job {
    unsigned entry;
    uint64_t work;
};

struct runner {
    const struct runner_settings *settings;
    struct printer *printer;
    GHashTable *claims;
    GArray *entries; /* In the order in which they are printed. */
    GArray *jobs;    /* Longest first, so that the workers end together. */
    bool has_errors;
    unsigned printed;
    unsigned finished;
    unsigned failed;
};

static struct result *result_of(const struct entry *entry)
{
    return entry->game->results->pdata[entry->index];
}

static struct entry *entry_of(const struct runner *runner, size_t job)
{
    return &g_array_index(runner->entries, struct entry,
                          g_array_index(runner->jobs, struct job, job).entry);
}

/* ---- Before ---- */

static void build(const struct runner *runner, struct game *game)
{
    g_autoptr(GError) error = NULL;
    struct build_job job = manifest_job(game->manifest);
    job.optimisation = runner->settings->optimisation;
    job.coverage = runner->settings->coverage;
    printer_progress(runner->printer, true, "Building %s", game->folder);
    game->module = build_module(&job, game->inputs, &error);
    if (game->module == NULL) {
        game_set_error(game, error);
    } else if (job.coverage) {
        game->counts = os_pages_new(game->module->counter_count * sizeof *game->counts, true);
    }
}

static void add_entries(struct runner *runner, struct game *game)
{
    for (unsigned i = 0; i < game->results->len; i++) {
        g_autoptr(replay_auto) replay =
            game->module != NULL ? claims_read(runner->claims, game, game->results->pdata[i])
                                 : NULL;
        const struct entry entry = {game, i, replay == NULL};
        if (replay != NULL) {
            const struct job job = {runner->entries->len, replay->work};
            g_array_append_val(runner->jobs, job);
        }
        g_array_append_val(runner->entries, entry);
        runner->has_errors |= replay == NULL;
        game->whole &= replay != NULL;
    }
}

static bool failed_only_in_goldens(const struct result *result)
{
    for (unsigned i = 0; result_is_bad(result) && i < result->notes->len; i++) {
        if (result_note(result, i)->kind == NOTE_FAILURE) {
            return false;
        }
    }
    return true;
}

/* Also before the run, so that one that is stopped leaves nothing older to be accepted. */
static bool keep_results(const struct game *game, bool has_run, GError **error)
{
    bool complete = has_run && game->whole;
    for (unsigned i = 0; complete && i < game->results->len; i++) {
        complete = failed_only_in_goldens(game->results->pdata[i]);
    }
    if (has_run && game->module != NULL) {
        build_note_run(game->manifest->folder, results_tally(game->results).seconds);
    }
    return game->store == NULL || store_keep(game->store, game->results,
                                             module_source_hash(game->module), complete, error);
}

static bool prepare(struct runner *runner, struct game *game, GError **error)
{
    if (game->results->len == 0) {
        return true;
    }
    if (game->manifest != NULL) {
        build(runner, game);
    }
    add_entries(runner, game);
    game->store = store_open(game->folder, error);
    return game->store != NULL && keep_results(game, false, error);
}

static int compare_jobs(const void *left, const void *right)
{
    const uint64_t left_work = ((const struct job *)left)->work;
    const uint64_t right_work = ((const struct job *)right)->work;
    return (left_work < right_work) - (left_work > right_work);
}

/* ---- While they run ---- */

static GBytes *work(void *user, size_t job)
{
    const struct runner *runner = user;
    const struct entry *entry = entry_of(runner, job);
    const struct result *listed = result_of(entry);
    g_autoptr(result_auto) result = result_new(listed->game, listed->replay, listed->name);
    g_autofree char *folder =
        g_strdup_printf("%s/%u", store_run_folder(entry->game->store), entry->index + 1);
    result->folder = result_keep(result, folder);
    test_case_run(&runner->settings->test_case, entry->game, result);
    return result_pack(result);
}

static void print_finished(struct runner *runner)
{
    const GArray *entries = runner->entries;
    for (; runner->printed < entries->len; runner->printed++) {
        const struct entry *entry = &g_array_index(entries, struct entry, runner->printed);
        if (!entry->finished) {
            printer_progress(runner->printer, false, "[%u/%u] %u failed; running %s",
                             runner->finished, runner->jobs->len, runner->failed,
                             result_of(entry)->replay);
            return;
        }
        printer_result(runner->printer, result_of(entry));
    }
}

static void done(void *user, size_t job, GBytes *answer, const char *cause)
{
    struct runner *runner = user;
    struct entry *entry = entry_of(runner, job);
    struct result *result = result_of(entry);
    if (answer != NULL) {
        result_free(result);
        entry->game->results->pdata[entry->index] = result = result_unpack(answer);
    } else {
        result_add(
            result, (struct note){NOTE_FAILURE},
            "%s: its process ended (%s); unless something stopped it, this is a bug in goldcart",
            result->replay, cause);
    }
    if (runner->settings->update && !runner->has_errors && result->status == RESULT_FAILED) {
        accept_update(entry->game, result);
    }
    entry->finished = true;
    runner->finished++;
    runner->failed += result_is_bad(result);
    print_finished(runner);
}

/* ---- Afterwards ---- */

static void print_orphans(const struct runner *runner, const struct game *game)
{
    g_autoptr(GPtrArray) orphans = claims_orphans(runner->claims, game, game->inputs);
    for (unsigned i = 0; i < MIN(orphans->len, MAX_ORPHANS_SHOWN); i++) {
        printer_say(runner->printer, "orphan  %s\n", (char *)orphans->pdata[i]);
    }
    if (orphans->len > 0) {
        g_autofree char *word = text_shell_word(game->folder);
        printer_say(runner->printer,
                    "No replay checks %u golden%s; see `goldcart accept --prune %s`.\n",
                    orphans->len, text_plural(orphans->len), word);
    }
}

static bool conclude(const struct runner *runner, const GPtrArray *games, GError **error)
{
    for (unsigned i = 0; i < games->len; i++) {
        const struct game *game = games->pdata[i];
        if (!keep_results(game, true, error)) {
            return false;
        }
        if (game->whole && game->results->len == 0) {
            printer_say(runner->printer, "%s has no replays in %s.\n", game->folder,
                        game->manifest->replays);
        } else if (game->whole) {
            print_orphans(runner, game);
        }
    }
    if (runner->settings->update && runner->has_errors) {
        printer_say(runner->printer, "No golden was updated, as some input is wrong.\n");
    }
    return true;
}

bool runner_run(const struct runner_settings *settings, const GPtrArray *games,
                struct printer *printer, GError **error)
{
    g_autoptr(GHashTable) claims = claims_new();
    g_autoptr(GArray) entries = g_array_new(false, false, sizeof(struct entry));
    g_autoptr(GArray) jobs = g_array_new(false, false, sizeof(struct job));
    struct runner runner = {settings, printer, claims, entries, jobs};
    for (unsigned i = 0; i < games->len; i++) {
        if (!prepare(&runner, games->pdata[i], error)) {
            return false;
        }
    }
    if (settings->processes > 1) {
        g_array_sort(jobs, compare_jobs);
    }
    printer_plan(printer, entries->len);
    print_finished(&runner);
    if (jobs->len == 1 && !settings->lasts) {
        /* There is no other replay to shield, and a process costs more than a short one. */
        g_autoptr(GBytes) answer = work(&runner, 0);
        done(&runner, 0, answer, NULL);
        return conclude(&runner, games, error);
    }
    const struct workers workers = {(unsigned)settings->processes, jobs->len, &runner, work, done};
    return workers_run(&workers, error) && conclude(&runner, games, error);
}

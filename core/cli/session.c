#include "core/cli/session.h"

#include "core/base/file.h"
#include "core/base/text.h"
#include "core/base/workers.h"
#include "core/cli/claims.h"
#include "core/report/accept.h"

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

struct session {
    const struct session_settings *settings;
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

static struct entry *entry_of(const struct session *session, size_t job)
{
    return &g_array_index(session->entries, struct entry,
                          g_array_index(session->jobs, struct job, job).entry);
}

/* ---- Before ---- */

static void build(const struct session *session, struct game *game)
{
    g_autoptr(GError) error = NULL;
    struct build_job job = manifest_job(game->manifest);
    job.optimisation = session->settings->optimisation;
    job.coverage = session->settings->coverage;
    printer_progress(session->printer, true, "Building %s", game->folder);
    game->module = build_module(&job, game->inputs, &error);
    if (game->module == NULL) {
        game_set_error(game, error);
    } else if (job.coverage) {
        game->counts = workers_share(game->module->index->counter_count * sizeof *game->counts);
    }
}

static void add_entries(struct session *session, struct game *game)
{
    for (unsigned i = 0; i < game->results->len; i++) {
        g_autoptr(replay_auto) replay =
            game->module != NULL ? claims_read(session->claims, game, game->results->pdata[i])
                                 : NULL;
        const struct entry entry = {game, i, replay == NULL};
        if (replay != NULL) {
            const struct job job = {session->entries->len, replay->work};
            g_array_append_val(session->jobs, job);
        }
        g_array_append_val(session->entries, entry);
        session->has_errors |= replay == NULL;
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

static bool prepare(struct session *session, struct game *game, GError **error)
{
    if (game->results->len == 0) {
        return true;
    }
    if (game->manifest != NULL) {
        build(session, game);
    }
    add_entries(session, game);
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
    const struct session *session = user;
    const struct entry *entry = entry_of(session, job);
    const struct result *listed = result_of(entry);
    g_autoptr(result_auto) result = result_new(listed->game, listed->replay, listed->name);
    g_free(result->folder);
    result->folder =
        g_strdup_printf("%s/%u", store_run_folder(entry->game->store), entry->index + 1);
    trial_run(&session->settings->trial, entry->game, result);
    return result_pack(result);
}

/* A note whose result has become the golden is left as a remark. */
static void update_goldens(const struct game *game, struct result *result)
{
    bool all_mended = true;
    for (unsigned i = 0, count = result->notes->len; i < count; i++) {
        struct note *note = result_note(result, i);
        if (!note_has_result(note)) {
            all_mended &= note->kind == NOTE_WARNING;
            continue;
        }
        g_autoptr(GError) error = NULL;
        g_autofree char *golden = game_golden_path(game, result, note->golden);
        const enum accept_outcome outcome = accept_note(result, i, golden, &error);
        if (outcome == ACCEPT_REFUSED) {
            result_set_error(result, error);
            all_mended = false;
        } else if (outcome == ACCEPT_DOUBTED) {
            g_autofree char *text = note->text;
            note->text =
                g_strconcat(text, "    the golden is left alone, " ACCEPT_DOUBT "\n", NULL);
        } else {
            g_free(note->text);
            note->text = g_strdup_printf("    %s %s\n",
                                         note->kind == NOTE_NEW ? "added" : "changed", golden);
            note->kind = NOTE_WARNING;
        }
    }
    result->status = all_mended ? RESULT_UPDATED : result->status;
}

static void print_finished(struct session *session)
{
    const GArray *entries = session->entries;
    for (; session->printed < entries->len; session->printed++) {
        const struct entry *entry = &g_array_index(entries, struct entry, session->printed);
        if (!entry->finished) {
            printer_progress(session->printer, false, "[%u/%u] %u failed; running %s",
                             session->finished, session->jobs->len, session->failed,
                             result_of(entry)->replay);
            return;
        }
        printer_result(session->printer, result_of(entry));
    }
}

static void done(void *user, size_t job, GBytes *answer, const char *cause)
{
    struct session *session = user;
    struct entry *entry = entry_of(session, job);
    struct result *result = result_of(entry);
    if (answer != NULL) {
        result_free(result);
        entry->game->results->pdata[entry->index] = result = result_unpack(answer);
    } else {
        result_add(
            result, NOTE_FAILURE, (struct place){0}, 0,
            "%s: its process ended (%s); unless something stopped it, this is a bug in goldcart",
            result->replay, cause);
    }
    if (session->settings->update && !session->has_errors && result->status == RESULT_FAILED) {
        update_goldens(entry->game, result);
    }
    entry->finished = true;
    session->finished++;
    session->failed += result_is_bad(result);
    print_finished(session);
}

/* ---- Afterwards ---- */

static void print_orphans(const struct session *session, const struct game *game)
{
    g_autoptr(GPtrArray) orphans = claims_orphans(session->claims, game, game->inputs);
    for (unsigned i = 0; i < MIN(orphans->len, MAX_ORPHANS_SHOWN); i++) {
        printer_say(session->printer, "orphan  %s\n", (char *)orphans->pdata[i]);
    }
    if (orphans->len > 0) {
        g_autofree char *word = text_shell_word(game->folder);
        printer_say(session->printer,
                    "No replay checks %u golden%s; see `goldcart accept --prune %s`.\n",
                    orphans->len, text_plural(orphans->len), word);
    }
}

static bool conclude(const struct session *session, const GPtrArray *games, GError **error)
{
    for (unsigned i = 0; i < games->len; i++) {
        const struct game *game = games->pdata[i];
        if (!keep_results(game, true, error)) {
            return false;
        }
        if (game->whole && game->results->len == 0) {
            printer_say(session->printer, "%s has no replays in %s.\n", game->folder,
                        game->manifest->replays);
        } else if (game->whole) {
            print_orphans(session, game);
        }
    }
    if (session->settings->update && session->has_errors) {
        printer_say(session->printer, "No golden was updated, as some input is wrong.\n");
    }
    return true;
}

bool session_run(const struct session_settings *settings, const GPtrArray *games,
                 struct printer *printer, GError **error)
{
    g_autoptr(GHashTable) claims = claims_new();
    g_autoptr(GArray) entries = g_array_new(false, false, sizeof(struct entry));
    g_autoptr(GArray) jobs = g_array_new(false, false, sizeof(struct job));
    struct session session = {settings, printer, claims, entries, jobs};
    for (unsigned i = 0; i < games->len; i++) {
        if (!prepare(&session, games->pdata[i], error)) {
            return false;
        }
    }
    if (settings->processes > 1) {
        g_array_sort(jobs, compare_jobs);
    }
    printer_plan(printer, entries->len);
    print_finished(&session);
    if (jobs->len == 1 && !settings->lasts) {
        /* There is no other replay to shield, and a process costs more than a short one. */
        g_autoptr(GBytes) answer = work(&session, 0);
        done(&session, 0, answer, NULL);
        return conclude(&session, games, error);
    }
    const struct workers workers = {(unsigned)settings->processes, jobs->len, &session, work, done};
    return workers_run(&workers, error) && conclude(&session, games, error);
}

#include "core/fuzz/search.h"

#include "core/base/random.h"
#include "core/base/workers.h"

struct round {
    struct search *search;
    uint64_t seed;
    uint64_t most_runs;
    GBytes *journals[SEARCH_JOBS];
    const char *failure;
};

struct search *search_new(struct harness *harness, GArray *watches, const struct controls *controls,
                          uint64_t seed)
{
    struct search *search = g_new0(struct search, 1);
    search->harness = harness;
    search->controls = *controls;
    search->watches = watches;
    search->code = feedback_code_counters(harness->setup.module);
    search->archive = archive_new(watches);
    search->random = seed;
    snapshot_cache_init(&search->cache, harness);
    return search;
}

void search_free(struct search *search)
{
    snapshot_cache_clear(&search->cache);
    archive_free(search->archive);
    controls_clear(&search->controls);
    g_array_unref(search->watches);
    g_array_unref(search->code);
    g_free(search);
}

static GBytes *work(void *user, size_t job)
{
    const struct round *round = user;
    return explore(round->search, random_mix(round->seed + job),
                   round->most_runs / SEARCH_JOBS + (job < round->most_runs % SEARCH_JOBS));
}

static void done(void *user, size_t job, GBytes *journal, const char *cause)
{
    struct round *round = user;
    round->journals[job] = journal != NULL ? g_bytes_ref(journal) : NULL;
    round->failure = journal != NULL ? round->failure : cause;
}

static const void *take(const uint8_t **next, size_t size)
{
    const uint8_t *start = *next;
    *next += size + -size % sizeof(uint64_t);
    return start;
}

/* The job numbered its own nodes from `shared` on. Here they follow those of earlier jobs. */
static void merge(struct search *search, GBytes *journal, uint32_t shared)
{
    const uint32_t moved = search->archive->nodes->len - shared;
    const unsigned count = search->watches->len;
    size_t size = 0;
    const uint8_t *next = g_bytes_get_data(journal, &size);
    for (const uint8_t *end = next + size; next < end;) {
        const struct entry *entry = take(&next, sizeof *entry);
        const uint32_t node = entry->node + (entry->node >= shared ? moved : 0);
        if (entry->kind == ENTRY_RUN) {
            archive_count_try(search->archive, node);
            search->runs++;
            search->frames += entry->frames;
        } else if (entry->kind == ENTRY_POSITION) {
            for (unsigned axis = 0; axis < POSITION_AXES; axis++) {
                position_add(&search->position, axis, take(&next, count * sizeof(int32_t)), count);
            }
        } else {
            const struct move *moves = take(&next, entry->move_count * sizeof *moves);
            const struct feature *features = take(&next, entry->feature_count * sizeof *features);
            const uint32_t added =
                archive_add(search->archive, node, moves, entry->move_count, features,
                            entry->feature_count, entry->verdict.kind != VERDICT_NONE);
            if (verdict_is_find(entry->verdict) && !verdict_is_find(search->verdict)) {
                search->verdict = entry->verdict;
                search->found = added;
            }
        }
    }
}

bool search_round(struct search *search, unsigned processes, uint64_t most_runs, GError **error)
{
    struct round round = {search, random_next(&search->random), most_runs};
    const struct workers workers = {
        .processes = processes,
        .jobs = MIN(SEARCH_JOBS, most_runs),
        .one_job_each = true,
        .user = &round,
        .work = work,
        .done = done,
    };
    const bool ran = workers_run(&workers, error);
    const uint32_t shared = search->archive->nodes->len;
    for (size_t job = 0; job < workers.jobs; job++) {
        if (round.journals[job] != NULL) {
            merge(search, round.journals[job], shared);
            g_bytes_unref(round.journals[job]);
        }
    }
    position_settle(&search->position, search->archive->variety, search->watches->len);
    return ran &&
           (round.failure == NULL ||
            error_set(error, "a worker died (%s); this may be a bug in goldcart", round.failure));
}

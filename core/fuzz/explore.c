/* A run goes back to a node and plays random moves for as long as they show something new. */
#include <string.h>

#include "core/base/random.h"
#include "core/fuzz/search.h"

enum {
    JOB_COST = 20 * 1000 * 1000,
    MAX_MOVES = 1024, /* Of a run. */
    STILL_FRAMES =
        120, /* A game that is hung for so long is left until it wakes, or is reported. */
    RUNS_A_PROBE = 64,
};

struct job {
    struct search *search;
    struct harness *harness;
    uint64_t random;
    GByteArray *journal;
    GArray *unseen; /* Counters of code. */
    GArray *features;
    int32_t values[FEEDBACK_MAX_WATCHES];
};

static void write_entry(const struct job *job, const void *data, size_t size)
{
    static const uint8_t padding[sizeof(uint64_t)];
    g_byte_array_append(job->journal, data, (unsigned)size);
    g_byte_array_append(job->journal, padding, (unsigned)(-size % sizeof padding));
}

static void read_watches(const struct job *job, int32_t *values)
{
    const GArray *watches = job->search->watches;
    for (unsigned watch = 0; watch < watches->len; watch++) {
        values[watch] =
            watch_read(&g_array_index(watches, struct watch, watch), job->harness->console);
    }
    job->harness->cost += 2 * watches->len + job->unseen->len;
}

/* Counters are in no snapshot, so what they held on the way to a node must not count. */
static void go_to(const struct job *job, uint32_t node)
{
    snapshot_cache_go_to(&job->search->cache, job->harness, job->search->archive, node);
    console_clear_counters(job->harness->console);
}

/* Lists what is new, and then the place. Says whether anything is new. */
static bool look(struct job *job, uint32_t parent)
{
    const struct search *search = job->search;
    const uint64_t *counters = job->harness->setup.module->counters;
    int32_t values[FEEDBACK_MAX_WATCHES];
    g_array_set_size(job->features, 0);
    for (unsigned i = job->unseen->len; i-- > 0;) {
        const struct feature feature = {CHANNEL_CODE, g_array_index(job->unseen, uint32_t, i)};
        if (counters[feature.value] != 0) {
            g_array_append_val(job->features, feature);
            g_array_remove_index_fast(job->unseen, i);
        }
    }
    read_watches(job, values);
    for (uint32_t watch = 0; watch < search->watches->len; watch++) {
        const struct feature feature = {watch, (uint32_t)values[watch]};
        if (values[watch] != job->values[watch] &&
            archive_is_new(search->archive, parent, feature)) {
            g_array_append_val(job->features, feature);
        }
        job->values[watch] = values[watch];
    }
    const struct feature place = {CHANNEL_PLACE,
                                  (uint32_t)position_cell(&search->position, values)};
    g_array_append_val(job->features, place);
    return job->features->len > 1 || archive_is_new(search->archive, parent, place);
}

static uint32_t add_node(const struct job *job, uint32_t parent, const GArray *moves)
{
    const struct entry entry = {ENTRY_NODE, parent, moves->len, job->features->len,
                                .verdict = job->harness->verdict};
    write_entry(job, &entry, sizeof entry);
    write_entry(job, moves->data, moves->len * sizeof(struct move));
    write_entry(job, job->features->data, job->features->len * sizeof(struct feature));
    return archive_add(job->search->archive, parent, moves_at(moves, 0), moves->len,
                       (const struct feature *)job->features->data, job->features->len,
                       entry.verdict.kind != VERDICT_NONE);
}

static void play(struct job *job, struct style *style, GArray *moves)
{
    struct harness *harness = job->harness;
    struct move move = controls_choose_move(&job->search->controls, style,
                                            console_input(harness->console), &job->random);
    move.frames = harness_play(harness, &move);
    while (harness->verdict.kind == VERDICT_NONE &&
           console_hang(harness->console).frames >= STILL_FRAMES) {
        move.frames += harness_play(harness, &(struct move){move.input, STILL_FRAMES});
    }
    g_array_append_val(moves, move);
}

static void run(struct job *job, uint32_t node)
{
    struct harness *harness = job->harness;
    struct entry entry = {ENTRY_RUN, node};
    const uint64_t first_frame = harness->frames;
    const unsigned patience = 4U << random_below(&job->random, 4);
    struct style style = controls_choose_style(&job->random);
    g_autoptr(GArray) moves = moves_new();
    archive_count_try(job->search->archive, node);
    go_to(job, node);
    read_watches(job, job->values);
    for (unsigned count = 0;
         count < MAX_MOVES && moves->len < patience && harness->verdict.kind == VERDICT_NONE &&
         (count < patience || harness->cost < 2 * JOB_COST);
         count++) {
        play(job, &style, moves);
        if (look(job, node) || verdict_is_find(harness->verdict)) {
            node = add_node(job, node, moves);
            g_array_set_size(moves, 0);
        }
    }
    entry.frames = harness->frames - first_frame;
    write_entry(job, &entry, sizeof entry);
}

static void probe_position(struct job *job, uint32_t node)
{
    const unsigned count = job->search->watches->len;
    int32_t values[DIRECTION_COUNT][FEEDBACK_MAX_WATCHES];
    for (unsigned direction = 0; direction < DIRECTION_COUNT; direction++) {
        go_to(job, node);
        harness_play(job->harness,
                     &(struct move){job->search->controls.directions[direction], POSITION_FRAMES});
        read_watches(job, values[direction]);
    }
    write_entry(job, &(struct entry){ENTRY_POSITION}, sizeof(struct entry));
    for (unsigned direction = 0; direction < DIRECTION_COUNT; direction += 2) {
        for (unsigned watch = 0; watch < count; watch++) {
            values[direction][watch] = (int32_t)((uint32_t)values[direction + 1][watch] -
                                                 (uint32_t)values[direction][watch]);
        }
        write_entry(job, values[direction], count * sizeof(int32_t));
    }
}

GBytes *explore(struct search *search, uint64_t seed, uint64_t most_runs)
{
    g_autoptr(GArray) unseen = g_array_new(false, false, sizeof(uint32_t));
    g_autoptr(GArray) features = g_array_new(false, false, sizeof(struct feature));
    struct job job = {search, search->harness, seed, g_byte_array_new(), unseen, features};
    for (unsigned i = 0; i < search->code->len; i++) {
        const struct feature feature = {CHANNEL_CODE, g_array_index(search->code, uint32_t, i)};
        g_array_append_vals(unseen, &feature.value, archive_is_new(search->archive, 0, feature));
    }
    job.harness->cost = 0;
    for (uint64_t runs = 0; runs < most_runs && job.harness->cost < JOB_COST; runs++) {
        const uint32_t node = archive_choose(search->archive, &job.random);
        if (runs % RUNS_A_PROBE == 0) {
            probe_position(&job, node);
        }
        run(&job, node);
        if (verdict_is_find(job.harness->verdict)) {
            break;
        }
    }
    return g_byte_array_free_to_bytes(job.journal);
}

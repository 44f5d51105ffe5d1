/* A run goes back to a node and plays random moves for as long as they show something new. */
#include "core/fuzz/search.h"
#include "core/run/coverage.h"
#include "core/run/random.h"

#include <string.h>

enum {
    JOB_COST = 20 * 1000 * 1000,
    MAX_MOVES = 1024, /* Of a run. */
    STILL_FRAMES =
        120, /* A game that is hung for so long is left until it wakes, or is reported. */
    CHOICES_A_COMPASS = 64,
};

struct job {
    struct search *search;
    struct stage *stage;
    uint64_t random;
    GByteArray *journal;
    GArray *unseen; /* Counters of code. */
    GArray *features;
    int32_t values[SENSES_MAX];
};

static void write_entry(const struct job *job, const void *data, size_t size)
{
    static const uint8_t padding[sizeof(uint64_t)];
    g_byte_array_append(job->journal, data, (guint)size);
    g_byte_array_append(job->journal, padding, (guint)(-size % sizeof padding));
}

static void read_senses(const struct job *job, int32_t *values)
{
    const GArray *senses = job->search->senses;
    for (guint sense = 0; sense < senses->len; sense++) {
        values[sense] =
            sense_read(&g_array_index(senses, struct sense, sense), job->stage->console);
    }
    job->stage->cost += 2 * senses->len + job->unseen->len;
}

/* Counters are in no snapshot, so what they held on the way to a node must not count. */
static void go_to(const struct job *job, uint32_t node)
{
    const struct module *module = job->stage->setup.module;
    shelf_go_to(&job->search->shelf, job->stage, job->search->archive, node);
    memset(coverage_counters(module), 0, module->index->counter_count * sizeof(uint64_t));
}

/* Lists what is new, and then the place. Says whether anything is new. */
static bool look(struct job *job, uint32_t parent)
{
    const struct search *search = job->search;
    const uint64_t *counters = coverage_counters(job->stage->setup.module);
    int32_t values[SENSES_MAX];
    g_array_set_size(job->features, 0);
    for (guint index = job->unseen->len; index-- > 0;) {
        const struct feature feature = {CHANNEL_CODE, g_array_index(job->unseen, uint32_t, index)};
        if (counters[feature.value] != 0) {
            g_array_append_val(job->features, feature);
            g_array_remove_index_fast(job->unseen, index);
        }
    }
    read_senses(job, values);
    for (uint32_t sense = 0; sense < search->senses->len; sense++) {
        const struct feature feature = {sense, (uint32_t)values[sense]};
        if (values[sense] != job->values[sense] &&
            archive_is_new(search->archive, parent, feature)) {
            g_array_append_val(job->features, feature);
        }
        job->values[sense] = values[sense];
    }
    const struct feature place = {CHANNEL_PLACE, (uint32_t)compass_place(&search->compass, values)};
    g_array_append_val(job->features, place);
    return job->features->len > 1 || archive_is_new(search->archive, parent, place);
}

static uint32_t add_node(const struct job *job, uint32_t parent, const GArray *moves)
{
    const struct entry entry = {ENTRY_NODE, parent, moves->len, job->features->len,
                                .verdict = job->stage->verdict};
    write_entry(job, &entry, sizeof entry);
    write_entry(job, moves->data, moves->len * sizeof(struct move));
    write_entry(job, job->features->data, job->features->len * sizeof(struct feature));
    return archive_add(job->search->archive, parent, moves_at(moves, 0), moves->len,
                       (const struct feature *)job->features->data, job->features->len,
                       entry.verdict.kind != VERDICT_NONE);
}

static void play(struct job *job, struct habit *habit, GArray *moves)
{
    struct stage *stage = job->stage;
    struct move move = controls_choose_move(&job->search->controls, habit,
                                            console_input(stage->console), &job->random);
    move.frames = stage_play(stage, &move);
    while (stage->verdict.kind == VERDICT_NONE &&
           console_frames_hung(stage->console) >= STILL_FRAMES) {
        move.frames += stage_play(stage, &(struct move){move.input, STILL_FRAMES});
    }
    g_array_append_val(moves, move);
}

static void run(struct job *job, uint32_t node)
{
    struct stage *stage = job->stage;
    struct entry entry = {ENTRY_RUN, node};
    const uint64_t first_frame = stage->frames;
    const unsigned patience = 4U << random_below(&job->random, 4);
    struct habit habit = controls_choose_habit(&job->random);
    g_autoptr(GArray) moves = moves_new();
    archive_count_try(job->search->archive, node);
    go_to(job, node);
    read_senses(job, job->values);
    for (unsigned count = 0;
         count < MAX_MOVES && moves->len < patience && stage->verdict.kind == VERDICT_NONE &&
         (count < patience || stage->cost < 2 * JOB_COST);
         count++) {
        play(job, &habit, moves);
        if (look(job, node) || verdict_is_find(stage->verdict)) {
            node = add_node(job, node, moves);
            g_array_set_size(moves, 0);
        }
    }
    entry.frames = stage->frames - first_frame;
    write_entry(job, &entry, sizeof entry);
}

static void try_compass(struct job *job, uint32_t node)
{
    const guint count = job->search->senses->len;
    int32_t values[DIRECTION_COUNT][SENSES_MAX];
    for (unsigned direction = 0; direction < DIRECTION_COUNT; direction++) {
        go_to(job, node);
        stage_play(job->stage,
                   &(struct move){job->search->controls.directions[direction], COMPASS_FRAMES});
        read_senses(job, values[direction]);
    }
    write_entry(job, &(struct entry){ENTRY_COMPASS}, sizeof(struct entry));
    for (unsigned direction = 0; direction < DIRECTION_COUNT; direction += 2) {
        for (guint sense = 0; sense < count; sense++) {
            values[direction][sense] = (int32_t)((uint32_t)values[direction + 1][sense] -
                                                 (uint32_t)values[direction][sense]);
        }
        write_entry(job, values[direction], count * sizeof(int32_t));
    }
}

GBytes *explore(struct search *search, uint64_t seed, uint64_t most_runs)
{
    g_autoptr(GArray) unseen = g_array_new(FALSE, FALSE, sizeof(uint32_t));
    g_autoptr(GArray) features = g_array_new(FALSE, FALSE, sizeof(struct feature));
    struct job job = {search, search->stage, seed, g_byte_array_new(), unseen, features};
    for (guint index = 0; index < search->code->len; index++) {
        const struct feature feature = {CHANNEL_CODE, g_array_index(search->code, uint32_t, index)};
        g_array_append_vals(unseen, &feature.value, archive_is_new(search->archive, 0, feature));
    }
    job.stage->cost = 0;
    for (uint64_t runs = 0; runs < most_runs && job.stage->cost < JOB_COST; runs++) {
        const uint32_t node = archive_choose(search->archive, &job.random);
        if (runs % CHOICES_A_COMPASS == 0) {
            try_compass(&job, node);
        }
        run(&job, node);
        if (verdict_is_find(job.stage->verdict)) {
            break;
        }
    }
    return g_byte_array_free_to_bytes(job.journal);
}

/* The search, in rounds. Each job of a round is a process that explores a little by itself from
 * the archive as it stood, and hands back a journal. Journals are merged in the order of their
 * jobs, so the result depends neither on the number of cores nor on their speed. */
#pragma once

#include "core/fuzz/controls.h"
#include "core/fuzz/position.h"
#include "core/fuzz/snapshot_cache.h"

enum {
    SEARCH_JOBS = 16
};

struct search {
    struct harness *harness;
    struct controls controls;
    GArray *watches;
    GArray *code; /* The counters that stand for it. */
    struct archive *archive;
    struct position position;
    struct snapshot_cache cache;

    uint64_t random;
    uint64_t runs;
    uint64_t frames;
    struct verdict verdict; /* The first find... */
    uint32_t found;         /* ...and its node. */
};

/* An entry of a journal. That of a node is followed by its moves and features, and that of a
 * position by its distances. */
struct entry {
    enum {
        ENTRY_RUN,
        ENTRY_NODE,
        ENTRY_POSITION
    } kind;
    uint32_t node; /* Where the run began, or the parent; as the job numbers them. */
    uint32_t move_count;
    uint32_t feature_count;
    uint64_t frames;
    struct verdict verdict;
};

/* search.c. It takes `watches` and `controls`. */
struct search *search_new(struct harness *harness, GArray *watches, const struct controls *controls,
                          uint64_t seed);
void search_free(struct search *search);
bool search_round(struct search *search, unsigned processes, uint64_t most_runs, GError **error);

/* explore.c: one job, which changes the search as it likes. Gives its journal. */
GBytes *explore(struct search *search, uint64_t seed, uint64_t most_runs);

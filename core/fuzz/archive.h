/* The states that are worth going back to: a tree of moves, each node of which was the first to
 * show something.
 *
 * New code, or a new value of a watch that has few, is a discovery, and starts a territory. In that
 * territory every place is new again, so that the fuzzer walks back with the key that it found.
 */
#pragma once

#include "core/fuzz/feedback.h"
#include "core/fuzz/harness.h"

/* A feature's channel is a watch, or one of these. */
enum {
    CHANNEL_CODE = FEEDBACK_MAX_WATCHES,
    CHANNEL_PLACE
};

struct feature {
    uint32_t channel;
    uint32_t value;
};

struct node {
    uint64_t key; /* A hash of all the moves that lead to it. */
    uint32_t parent;
    uint32_t territory;
    uint32_t first_move;
    uint32_t move_count;
    uint32_t tries;
    bool has_code; /* It reached new code. */
};

struct archive {
    const GArray *watches;
    GArray *nodes; /* The first is the start. */
    GArray *moves;
    GHashTable *seen;
    uint32_t variety[FEEDBACK_MAX_WATCHES]; /* How many values each watch has had. */
    GArray *holders[FEEDBACK_MAX_WATCHES];  /* The nodes that showed them. */
    GArray *live;                           /* The watches that have had more than one. */
    GArray *named;                          /* Those of them that the user named. */
    GPtrArray *territories;                 /* Lists of nodes, each led by its discovery. */
    GArray *territory_tries;
    uint32_t code_count;
};

struct archive *archive_new(const GArray *watches);
void archive_free(struct archive *archive);

static inline struct node *archive_node(const struct archive *archive, uint32_t index)
{
    return &g_array_index(archive->nodes, struct node, index);
}

/* Whether it would be new in a child of `parent`. */
bool archive_is_new(const struct archive *archive, uint32_t parent, struct feature feature);

/* Gives the new node. One from which the game cannot go on is never chosen. */
uint32_t archive_add(struct archive *archive, uint32_t parent, const struct move *moves,
                     uint32_t move_count, const struct feature *features, uint32_t feature_count,
                     bool is_over);

uint32_t archive_choose(const struct archive *archive, uint64_t *random);
void archive_count_try(struct archive *archive, uint32_t node);

/* The moves from the start to a node. */
GArray *archive_path(const struct archive *archive, uint32_t node);

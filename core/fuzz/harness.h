/* The game as the fuzzer plays it: moves go in, and a verdict comes out. */
#pragma once

#include "core/replay/player.h"

struct move {
    struct machine_input input;
    uint32_t frames;
};

enum verdict_kind {
    VERDICT_NONE,
    VERDICT_OVER, /* Nothing more can be found from here. */
    VERDICT_GOAL,
    VERDICT_ERROR,
    VERDICT_ALWAYS,
    VERDICT_HANG,
};

/* Its pointers hold in every fork of the process. */
struct verdict {
    enum verdict_kind kind;
    const void *cause; /* The rule, or the `always` statement. */
    const char *file;
    unsigned line;
};

struct harness {
    struct player_setup setup;
    const struct expression *goal; /* With a goal, nothing else is looked for. */
    struct player *player;
    struct console *console;
    struct machine_input first_input;
    struct console_snapshot *start; /* Where the first replay ended. */

    struct verdict verdict;
    bool allows_hang; /* The manifest allows the latest hang that was reported. */
    uint64_t frames;  /* All that were played... */
    uint64_t cost;    /* ...and about how many nanoseconds they took; the same on every host. */
};

/* Plays the setup's replay, and stands at its end. Its result may now hold failures. */
struct harness *harness_new(const struct player_setup *setup, const struct expression *goal,
                            GError **error);
void harness_free(struct harness *harness);

void harness_restore(struct harness *harness, const struct console_snapshot *snapshot);
uint64_t harness_restore_cost(const struct harness *harness);
/* Stops at a verdict, and gives the frames that it played. */
uint32_t harness_play(struct harness *harness, const struct move *move);

static inline bool verdict_is_find(struct verdict verdict)
{
    return verdict.kind >= VERDICT_GOAL;
}

static inline bool verdicts_agree(struct verdict left, struct verdict right)
{
    return left.kind == right.kind && left.cause == right.cause && left.file == right.file &&
           left.line == right.line;
}

static inline GArray *moves_new(void)
{
    return g_array_new(false, false, sizeof(struct move));
}

static inline struct move *moves_at(const GArray *moves, unsigned index)
{
    return &g_array_index(moves, struct move, index);
}

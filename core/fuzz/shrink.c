#include "core/fuzz/shrink.h"

#include <string.h>

#define BUDGET UINT64_C(3000000000)

/* Edits go from the first move to the last, and each is tried from a snapshot just before it. */
struct shrinker {
    struct harness *harness;
    struct verdict verdict;
    GArray *moves;
    struct console_snapshot *before;
    unsigned at;
    bool has_shrunk;
};

static bool goes_on(const struct shrinker *shrinker)
{
    return shrinker->at < shrinker->moves->len && shrinker->harness->cost < BUDGET;
}

static void rewind_moves(struct shrinker *shrinker)
{
    harness_restore(shrinker->harness, shrinker->harness->start);
    g_free(shrinker->before);
    shrinker->before = console_save(shrinker->harness->console);
    shrinker->at = 0;
}

static void advance(struct shrinker *shrinker, unsigned count)
{
    harness_restore(shrinker->harness, shrinker->before);
    for (; count > 0 && shrinker->at < shrinker->moves->len; count--) {
        harness_play(shrinker->harness, moves_at(shrinker->moves, shrinker->at++));
    }
    g_free(shrinker->before);
    shrinker->before = console_save(shrinker->harness->console);
}

/* Puts `other`, if given, in the place of the next `count` moves. What then follows the verdict is
 * dropped too. */
static bool try_edit(struct shrinker *shrinker, unsigned count, const struct move *other)
{
    struct harness *harness = shrinker->harness;
    g_autoptr(GArray) rest = moves_new();
    const unsigned first = MIN(shrinker->at + count, shrinker->moves->len);
    g_array_append_vals(rest, other, other != NULL);
    g_array_append_vals(rest, moves_at(shrinker->moves, first), shrinker->moves->len - first);
    harness_restore(harness, shrinker->before);
    unsigned played = 0;
    for (; played < rest->len && harness->verdict.kind == VERDICT_NONE; played++) {
        moves_at(rest, played)->frames = harness_play(harness, moves_at(rest, played));
    }
    if (!verdicts_agree(harness->verdict, shrinker->verdict)) {
        return false;
    }
    g_array_append_vals(g_array_set_size(shrinker->moves, shrinker->at), rest->data, played);
    shrinker->has_shrunk = true;
    return true;
}

/* A long run of moves is tried as a wait too, as many games go by the clock. */
static void drop_moves(struct shrinker *shrinker, unsigned count)
{
    for (rewind_moves(shrinker); goes_on(shrinker);) {
        struct move wait = {moves_at(shrinker->moves, shrinker->at)->input};
        const unsigned last = MIN(shrinker->at + count, shrinker->moves->len);
        for (unsigned i = shrinker->at; i < last; i++) {
            wait.frames += moves_at(shrinker->moves, i)->frames;
        }
        if (try_edit(shrinker, count, NULL)) {
            continue;
        }
        const bool merged = last - shrinker->at > 1 && try_edit(shrinker, count, &wait);
        advance(shrinker, merged || count <= 2 ? 1 : count / 2);
    }
}

static void simplify_move(struct shrinker *shrinker)
{
    struct move move = *moves_at(shrinker->moves, shrinker->at);
    const struct machine_input *last = shrinker->at > 0
                                           ? &moves_at(shrinker->moves, shrinker->at - 1)->input
                                           : &shrinker->harness->first_input;
    if (move.input.x != last->x || move.input.y != last->y) {
        move.input.x = last->x;
        move.input.y = last->y;
        try_edit(shrinker, 1, &move);
    }
    for (unsigned bit = MACHINE_MAX_BUTTONS; bit-- > 0;) {
        move = *moves_at(shrinker->moves, shrinker->at);
        if (machine_button_down(&move.input, bit)) {
            move.input.buttons[bit / 64] ^= (uint64_t)1 << bit % 64;
            try_edit(shrinker, 1, &move);
        }
    }
    move = *moves_at(shrinker->moves, shrinker->at);
    if (move.frames > REPLAY_PRESS_FRAMES &&
        !try_edit(shrinker, 1, &(struct move){move.input, REPLAY_PRESS_FRAMES}) &&
        move.frames > 2 * REPLAY_PRESS_FRAMES) {
        try_edit(shrinker, 1, &(struct move){move.input, move.frames / 2});
    }
}

void shrink_moves(struct harness *harness, GArray *moves, struct verdict verdict)
{
    struct shrinker shrinker = {harness, verdict, moves, .has_shrunk = true};
    harness->cost = 0;
    while (shrinker.has_shrunk && harness->cost < BUDGET) {
        shrinker.has_shrunk = false;
        for (unsigned count = MAX(moves->len / 2, 1); count > 0;
             count = count > 4 ? count / 2 : count - 1) {
            drop_moves(&shrinker, count);
        }
        for (rewind_moves(&shrinker); goes_on(&shrinker); advance(&shrinker, 1)) {
            simplify_move(&shrinker);
        }
    }
    g_free(shrinker.before);
}

/* ---- Coverage ---- */

/* Plays the moves, and marks the code that they reach. Says whether any was unmarked. */
static bool adds_code(struct harness *harness, const GArray *moves, const GArray *code, bool *marks)
{
    const uint64_t *counters = harness->setup.module->counters;
    harness_restore(harness, harness->start);
    console_clear_counters(harness->console);
    for (unsigned i = 0; i < moves->len; i++) {
        harness_play(harness, moves_at(moves, i));
    }
    bool adds = false;
    for (unsigned i = 0; i < code->len; i++) {
        const bool is_reached = counters[g_array_index(code, uint32_t, i)] != 0;
        adds |= is_reached && !marks[i];
        marks[i] |= is_reached;
    }
    return adds;
}

/* Late nodes come first, because they pass through most of what early ones were the first to see.
 */
GPtrArray *shrink_cover(struct harness *harness, const struct archive *archive, const GArray *code)
{
    GPtrArray *cover = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    g_autofree bool *marks = g_new0(bool, code->len);
    g_autofree bool *is_passed = g_new0(bool, archive->nodes->len);
    for (uint32_t node = archive->nodes->len - 1; node > 0; node--) {
        if (!archive_node(archive, node)->has_code || is_passed[node]) {
            continue;
        }
        g_autoptr(GArray) moves = archive_path(archive, node);
        if (adds_code(harness, moves, code, marks)) {
            g_ptr_array_add(cover, g_steal_pointer(&moves));
        }
        for (uint32_t at = node; at != 0 && !is_passed[at];
             at = archive_node(archive, at)->parent) {
            is_passed[at] = true;
        }
    }
    return cover;
}

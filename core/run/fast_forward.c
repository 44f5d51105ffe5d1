/* Takes many idle passes at once, where each is sure to go as the last one did. That holds up to
 * the horizon, which is the first tick at which something that the loop reads may change, and for
 * as long as no induction variable reaches a limit. `--no-skip` runs them all, with the same
 * result. */
#include "core/run/runtime.h"

enum {
    BOTH_STATES = 3
};

void fast_forward_note_poll(struct runtime *runtime, struct machine_reading reading)
{
    struct fast_forward *forward = &runtime->at.forward;
    forward->steady_until = MIN(forward->steady_until, reading.until);
    if (reading.toggle_ticks != 0) {
        forward->toggle_until =
            MIN(forward->toggle_until, runtime->console.host.now + reading.toggle_ticks);
        forward->toggle_states |= 1U << reading.toggle_is_on;
    }
}

/* Gives the horizon of the idle pass that has just ended. A pass `is_inert` if it changed nothing
 * at all, and it `follows_last` if no step lies between it and the last idle pass.
 *
 *     while (!(STATUS & VBLANK));
 *
 * The register's bit for horizontal blank changes twice on each scanline. Once this loop has been
 * inert with that bit on and with it off, those changes are no horizon. */
uint64_t fast_forward_horizon(struct runtime *runtime, bool is_inert, bool follows_last)
{
    struct fast_forward *forward = &runtime->at.forward;
    const uint64_t steady = MIN(runtime->at.scheduler.next_event, forward->steady_until);
    const uint64_t toggle = MIN(steady, forward->toggle_until);
    const bool is_same_wait =
        follows_last && forward->site == runtime->at.site && forward->horizon == steady;
    forward->inert_states =
        is_inert && forward->toggle_states != BOTH_STATES
            ? forward->toggle_states | (is_same_wait ? forward->inert_states : 0)
            : 0;
    forward->site = runtime->at.site;
    forward->horizon = steady;
    forward->steady_until = forward->toggle_until = MACHINE_NEVER;
    forward->toggle_states = 0;
    return forward->inert_states == BOTH_STATES ? steady : toggle;
}

/* How many more passes leave a value short of its bound, and of the two places where it wraps round
 * as an unsigned or a signed number. Over those passes it moves in a straight line. */
static uint64_t passes_within(const struct abi_limit *limit, uint64_t delta)
{
    if (limit->bits == 0 || delta == 0) {
        return UINT64_MAX;
    }
    const uint64_t sign = (uint64_t)1 << (limit->bits - 1);
    const uint64_t mask = sign | (sign - 1);
    const bool falls = (int64_t)delta < 0;
    const uint64_t places[] = {limit->bound, 0, sign};
    uint64_t nearest = UINT64_MAX;
    for (size_t i = 0; i < G_N_ELEMENTS(places); i++) {
        const uint64_t distance = places[i] - limit->seen;
        nearest = MIN(nearest, (falls ? -distance : distance) & mask);
    }
    return (MAX(nearest, 1) - 1) / (falls ? -delta : delta);
}

/* Gives how many can be skipped of the `wanted` passes that reach the horizon.
 *
 *     while (--left && VCOUNT != 160);
 *
 * A machine may remember when it was last polled. So where the loop might end before its next poll,
 * or polls more than once, the pass before that is really run. */
uint64_t fast_forward_passes(struct runtime *runtime, uint32_t inductions, uint64_t wanted)
{
    const uint64_t polls = runtime->state->polls - runtime->at.forward.polls;
    runtime->at.forward.polls = runtime->state->polls;
    if (wanted == 0 || runtime->console.setup.no_skip) {
        return 0;
    }
    uint64_t passes = wanted - (polls > 1);
    for (uint32_t i = 0; i < inductions; i++) {
        const struct abi_induction *induction = &runtime->state->inductions[i];
        for (uint64_t j = 0; j < induction->limit_count; j++) {
            const uint64_t most = passes_within(&induction->limits[j], induction->delta);
            passes = MIN(passes, most - (polls != 0 && most != 0));
        }
    }
    return passes;
}

/* What costs time. The one idea is that waiting takes time and work is free, so a step is charged
 * only when it is known to be a part of a wait. A game waits in four ways:
 *
 *     VBlankIntrWait();                        It sleeps: see scheduler_sleep().
 *     while (VCOUNT != 160);                   It goes round a loop in idle passes.
 *     while (!(KEYS & START)) stir(&seed);     It keeps polling, and works in between.
 *     for (;;) draw_stars();                   It never waits, so its work must pace it.
 *
 * Which loops can be idle is decided from their code, in core/compile/lower/spin.c. */
#include "core/run/runtime.h"

enum {
    FREE_STEPS = 1 << 20, /* Between two waits. It is enough to unpack any level. */
    FREE_POLLS = 64,      /* A frame's work may look at the pad or at a status now and then. */
    IDLE_GAP = 8,         /* Steps that may lie between two passes of one delay. */
};

/* The steps that are still free. */
uint64_t wait_policy_allowance(const struct runtime *runtime)
{
    return FREE_STEPS - runtime->at.policy.work;
}

void wait_policy_note_wait(struct runtime *runtime)
{
    struct wait_policy *policy = &runtime->at.policy;
    policy->work = 0;
    policy->work_since_poll = 0;
    policy->polls = 0;
    policy->place_count = 0;
}

/* Steps that were counted as free work have turned out to be a part of a wait. */
static void charge_work(struct runtime *runtime, enum console_time_cause cause, uint64_t steps)
{
    scheduler_charge(runtime, cause, steps * runtime->console.machine->step_ticks);
    runtime->at.policy.work -= MIN(runtime->at.policy.work, steps);
    runtime->at.watchdog.frame_work -= MIN(runtime->at.watchdog.frame_work, steps);
    runtime->at.policy.work_since_poll = 0;
}

/* ---- for (;;) draw_stars(); ----
 * Once the allowance is spent every step costs, and the game runs at about the console's pace. */

void wait_policy_count(struct runtime *runtime, uint64_t steps)
{
    const uint64_t free = MIN(steps, wait_policy_allowance(runtime));
    runtime->console.status.steps += steps;
    runtime->at.policy.work += free;
    runtime->at.policy.work_since_poll += free;
    runtime->at.watchdog.frame_work += free;
    if (steps > free) {
        scheduler_charge(runtime, CONSOLE_OVERWORK,
                         (steps - free) * runtime->console.machine->step_ticks);
    }
}

/* ---- while (!(KEYS & START)) stir(&seed); ----
 * This loop is not idle, because it changes something. But a game that keeps coming back to one
 * poll is marking time with whatever it does in between, so that is charged. */

/* Remembers where the game is, and says whether it has polled there since its last wait. */
static bool polled_here_before(struct runtime *runtime)
{
    struct wait_policy *policy = &runtime->at.policy;
    const uint64_t place = trace_call_path(&runtime->console.host);
    for (unsigned i = 0; i < MIN(policy->place_count, WAIT_POLICY_PLACES); i++) {
        if (policy->places[i] == place) {
            return true;
        }
    }
    policy->places[policy->place_count++ % WAIT_POLICY_PLACES] = place;
    return false;
}

static void note_poll(struct runtime *runtime)
{
    struct wait_policy *policy = &runtime->at.policy;
    runtime->state->polls++;
    runtime->console.status.awake_frame = runtime->console.host.frame;
    if (runtime->console.status.steps <= policy->idle_next) {
        return; /* The loop is idling, and pays for its passes as it goes. */
    }
    if (++policy->polls > FREE_POLLS && wait_policy_allowance(runtime) != 0 &&
        polled_here_before(runtime)) {
        charge_work(runtime, CONSOLE_POLLING, policy->work_since_poll);
    }
    policy->work_since_poll = 0;
}

/* Called after each access to the hardware. */
void wait_policy_note_access(struct runtime *runtime, struct machine_reading reading)
{
    if (reading.kind == MACHINE_WORK) {
        runtime->state->side_effects++;
    } else if (reading.kind == MACHINE_POLL) {
        fast_forward_note_poll(runtime, reading);
        note_poll(runtime);
    }
    scheduler_reschedule(runtime);
}

/* ---- while (VCOUNT != 160); ----
 * Every idle pass costs its steps. The passes also count as a wait, which renews the allowance,
 * once what they look at is about to change or they have lasted for a scanline. So the short delay
 * that a port needs, as in `for (i = 0; i < 4; i++) nop();`, does not make endless drawing free. */

/* Called at the end of an idle pass of `steps` steps, with the arguments of ABI_IDLE. Gives how
 * many more passes like it have been charged, and are to be skipped. */
uint64_t wait_policy_note_idle_pass(struct runtime *runtime, uint32_t inductions, unsigned pass,
                                    uint64_t steps)
{
    const struct console *console = &runtime->console;
    struct wait_policy *policy = &runtime->at.policy;
    const enum console_time_cause cause = pass & ABI_PASS_WAITS ? CONSOLE_SPIN : CONSOLE_DELAY;
    const bool repeats = (pass & ABI_PASS_REPEATS) != 0;
    const bool was_free = wait_policy_allowance(runtime) != 0;
    const uint64_t cost = steps * console->machine->step_ticks;
    const uint64_t start = console->status.steps - steps;
    if (cause == CONSOLE_SPIN) {
        watchdog_note_spin(runtime, steps);
    }
    if (was_free) {
        charge_work(runtime, cause, steps);
    }

    const uint64_t horizon =
        fast_forward_horizon(runtime, repeats && inductions == 0, start == policy->idle_end);
    const uint64_t ticks_left =
        horizon - MIN(horizon, console->host.now + runtime->at.scheduler.owed);
    const uint64_t skipped = fast_forward_passes(
        runtime, inductions, repeats && was_free ? (ticks_left + cost - 1) / cost : 0);
    scheduler_charge(runtime, cause, skipped * cost);

    /* Nested delay loops take a few steps between the passes of the inner one. */
    const bool continues = console->status.steps - policy->idle_end <= steps + IDLE_GAP;
    policy->idle_ticks = (continues ? policy->idle_ticks : 0) + (skipped + 1) * cost;
    policy->busy_steps += start - MIN(start, policy->idle_next);
    policy->idle_end = console->status.steps;
    policy->idle_next = console->status.steps + steps;
    if (skipped * cost >= ticks_left || policy->idle_ticks >= console->machine->line_ticks) {
        wait_policy_note_wait(runtime);
    }
    return skipped;
}

uint64_t wait_policy_busy_steps(struct machine_host *host)
{
    const struct runtime *runtime = runtime_of(host);
    const uint64_t steps = runtime->console.status.steps;
    return runtime->at.policy.busy_steps + steps - MIN(steps, runtime->at.policy.idle_next);
}

/* Lets time pass. Ticks are first charged, and so become owed. They pass at the game's next step,
 * with each event of the machine at its exact tick and each interrupt as soon as it is let in. */
#include "core/run/runtime.h"

enum {
    INTERRUPT_BURST = 16 /* So many are taken in a row before owed time passes. */
};

/* The cause and the game's running line are kept for `run --explain-time`. */
void scheduler_charge(struct runtime *runtime, enum console_time_cause cause, uint64_t ticks)
{
    struct console *console = &runtime->console;
    runtime->at.scheduler.owed += ticks;
    if (console->setup.time_spent != NULL) {
        console->setup.time_spent[trace_here(&console->host)].ticks[cause] += ticks;
    }
}

static void draw(struct runtime *runtime)
{
    struct console *console = &runtime->console;
    if (console->host.now >= runtime->at.scheduler.next_draw) {
        runtime->at.scheduler.next_draw = console->machine->draw(&console->host);
    }
}

/* What the machine does may change what a loop reads, so the pass in which it falls is not idle. */
static void advance(struct runtime *runtime)
{
    struct machine_host *host = &runtime->console.host;
    runtime->at.scheduler.next_event = runtime->console.machine->advance(host);
    g_assert(runtime->at.scheduler.next_event > host->now);
    host->reschedule = false;
    runtime->at.scheduler.may_interrupt = true;
    runtime->state->side_effects++;
}

/* Asks the machine for its next event again, if an access has moved that. */
void scheduler_reschedule(struct runtime *runtime)
{
    if (runtime->console.host.reschedule) {
        advance(runtime);
    }
}

static void begin_frame(struct runtime *runtime)
{
    struct console *console = &runtime->console;
    console->host.drawing = console->wants_drawing;
    console->view_used |= console->host.drawing || console->host.listening;
    runtime->at.scheduler.next_draw =
        console->host.drawing && console->machine->draw != NULL ? 0 : MACHINE_NEVER;
    runtime->at.scheduler.frame_start = console->host.now;
}

static void reach_event(struct runtime *runtime)
{
    if (runtime->console.host.now == runtime->console.host.frame_end) {
        watchdog_end_frame(runtime);
        runtime->at.scheduler.hold_step = MACHINE_NEVER;
        runtime_end_frame(runtime);
        begin_frame(runtime);
    } else {
        draw(runtime);
    }
    advance(runtime);
}

/* The time that the interrupted code owes waits until the handler is done. */
static bool take_interrupt(struct runtime *runtime)
{
    struct console *console = &runtime->console;
    struct scheduler *scheduler = &runtime->at.scheduler;
    scheduler->may_interrupt = false;
    if (console->machine->interrupt == NULL || console->status.crashed) {
        return false;
    }
    const uint64_t owed = scheduler->owed;
    const uint64_t since_spin = console->status.steps - runtime->at.watchdog.spin_end;
    scheduler->owed = 0;
    scheduler->handler_depth++;
    const bool taken = console->machine->interrupt(&console->host);
    scheduler->handler_depth--;
    scheduler->owed += owed;
    if (taken) {
        scheduler_reschedule(runtime);
        runtime->state->side_effects++;
        scheduler->may_interrupt = true;
        wait_policy_count(runtime, 1);
    }
    runtime->at.watchdog.spin_end = console->status.steps - since_spin;
    return taken;
}

void scheduler_start(struct runtime *runtime)
{
    runtime->at.scheduler.owed = 0;
    runtime->at.scheduler.handler_depth = 0;
    runtime->at.scheduler.hold_step = MACHINE_NEVER;
    runtime->at.forward.steady_until = runtime->at.forward.toggle_until = MACHINE_NEVER;
    runtime->console.status.awake_frame = runtime->console.host.frame;
    wait_policy_note_wait(runtime);
    begin_frame(runtime);
    advance(runtime);
}

/* Lets owed time pass in the middle of a statement, so that a register is read at the right tick.
 * It stops one tick short of the next event, because an interrupt may arrive only at a step. */
void scheduler_advance_partly(struct runtime *runtime)
{
    struct scheduler *scheduler = &runtime->at.scheduler;
    struct machine_host *host = &runtime->console.host;
    if (scheduler->owed != 0 && host->now < scheduler->next_event) {
        const uint64_t ticks = MIN(scheduler->owed, scheduler->next_event - 1 - host->now);
        host->now += ticks;
        scheduler->owed -= ticks;
        draw(runtime);
    }
}

/* Gives the steps that the game may take before it must call the runtime. */
int64_t scheduler_grant_fuel(struct runtime *runtime)
{
    const struct console *console = &runtime->console;
    const struct scheduler *scheduler = &runtime->at.scheduler;
    uint64_t fuel = wait_policy_allowance(runtime);
    scheduler_advance_partly(runtime);
    if (scheduler->owed != 0 || scheduler->may_interrupt) {
        fuel = 0;
    } else if (fuel == 0) {
        /* Every step costs time now, so it may take as many as fit before something is due. */
        const uint64_t stop = MIN(scheduler->next_event, scheduler->next_draw);
        const uint64_t now = console->host.now;
        fuel = stop > now ? (stop - now - 1) / console->machine->step_ticks : 0;
    }
    fuel = MIN(fuel, scheduler->hold_step - MIN(scheduler->hold_step, console->status.steps + 1));
    runtime->state->steps = console->status.steps + fuel;
    runtime->state->watches_reads = console->host.watches_reads;
    return (int64_t)fuel;
}

/* Lets all owed time pass, and takes every interrupt that is due. */
void scheduler_catch_up(struct runtime *runtime)
{
    struct scheduler *scheduler = &runtime->at.scheduler;
    struct machine_host *host = &runtime->console.host;
    for (;;) {
        if (host->now == scheduler->next_event) {
            reach_event(runtime);
            continue;
        }
        for (unsigned taken = 0; taken < INTERRUPT_BURST && scheduler->may_interrupt; taken++) {
            draw(runtime);
            take_interrupt(runtime);
        }
        if (runtime->console.status.steps >= scheduler->hold_step &&
            scheduler->handler_depth == 0) {
            scheduler->owed = host->frame_end - host->now;
            scheduler->held_site = trace_here(host);
        }
        if (scheduler->owed == 0 && !scheduler->may_interrupt) {
            draw(runtime);
            return;
        }
        const uint64_t ticks = MIN(scheduler->owed, scheduler->next_event - host->now);
        host->now += ticks;
        scheduler->owed -= ticks;
    }
}

/* An interrupt that is already pending ends a sleep at once. */
void scheduler_sleep(struct machine_host *host)
{
    struct runtime *runtime = runtime_of(host);
    struct scheduler *scheduler = &runtime->at.scheduler;
    scheduler_reschedule(runtime);
    wait_policy_note_wait(runtime);
    runtime->console.status.awake_frame = host->frame;
    if (!scheduler->may_interrupt || !take_interrupt(runtime)) {
        scheduler->owed = 0;
        scheduler_charge(runtime, CONSOLE_SLEEP, scheduler->next_event - host->now);
    }
    scheduler_catch_up(runtime);
}

void scheduler_wait_until(struct machine_host *host, uint64_t tick)
{
    struct runtime *runtime = runtime_of(host);
    const uint64_t ticks = tick - host->now;
    wait_policy_note_wait(runtime);
    scheduler_charge(runtime, CONSOLE_HARDWARE_WAIT,
                     ticks - MIN(ticks, runtime->at.scheduler.owed));
    scheduler_catch_up(runtime);
}

/* The time rule: waiting takes time, and work is free. docs/time.md explains it. */
#include "core/run/runtime.h"

enum {
    FREE_STEPS = 1 << 20,
    FREE_POLLS = 64,
    IDLE_GAP = 8,    /* Steps that may lie between the passes of one delay, as when loops nest. */
    PLACE_DEPTH = 8, /* The calls that tell one poll from another. */
    INTERRUPT_BURST = 16, /* Taken in a row before owed time passes. */
    HEAVY_FRAMES = 30,    /* In a row, so that loading a level is no finding. */
};

static bool every_step_costs(const struct clock *clock)
{
    return clock->work >= FREE_STEPS;
}

/* Time is to pass, for `run --explain-time` at the game's running line. */
static void charge(struct console *console, enum console_time_cause cause, uint64_t ticks)
{
    console->at.clock.owed += ticks;
    if (console->setup.time_spent != NULL) {
        console->setup.time_spent[finding_here(&console->at.host)].ticks[cause] += ticks;
    }
}

static void note_wait(struct console *console)
{
    struct clock *clock = &console->at.clock;
    clock->work = 0;
    clock->unpaid = 0;
    clock->polls = 0;
    clock->place_count = 0;
}

static void draw(struct console *console)
{
    struct machine_host *host = &console->at.host;
    if (host->now >= console->at.clock.next_draw) {
        console->at.clock.next_draw = console->machine->draw(host);
    }
}

static void advance(struct console *console)
{
    struct machine_host *host = &console->at.host;
    console->at.clock.next_event = console->machine->advance(host);
    g_assert(console->at.clock.next_event > host->now);
    host->reschedule = false;
    console->at.clock.may_interrupt = true;
    console->state->noise++;
}

static void begin_frame(struct console *console)
{
    struct machine_host *host = &console->at.host;
    host->drawing = console->wants_drawing;
    console->view_used |= host->drawing || host->listening;
    console->at.clock.next_draw =
        host->drawing && console->machine->draw != NULL ? 0 : MACHINE_NEVER;
    console->at.clock.frame_start = host->now;
}

static void weigh_frame(struct console *console)
{
    struct clock *clock = &console->at.clock;
    const uint64_t room =
        (console->at.host.now - clock->frame_start) / console->machine->step_ticks;
    clock->last_frame_work = clock->frame_work;
    clock->peak_frame_work = MAX(clock->peak_frame_work, clock->frame_work);
    clock->heavy_frames = clock->frame_work > room ? clock->heavy_frames + 1 : 0;
    clock->frame_work = 0;
    clock->awake_step =
        clock->awake_frame == console->at.host.frame ? clock->steps : clock->awake_step;
    clock->rest_frame =
        console->state->endless_passes != 0 ? console->at.host.frame : clock->rest_frame;
    console->state->endless_passes = 0;
    if (console->at.host.frame - clock->awake_frame == CONSOLE_HANG_FRAMES) {
        finding_report(&console->at.host, &finding_rule_hang,
                       "for %d frames the game has neither slept nor read an input or a clock",
                       CONSOLE_HANG_FRAMES);
    }
    if (clock->heavy_frames == HEAVY_FRAMES) {
        finding_report(
            &console->at.host, &finding_rule_heavy_frame,
            "%d frames in a row did more work than fits: the last took %" G_GUINT64_FORMAT
            " steps, and the console has time for about %" G_GUINT64_FORMAT,
            HEAVY_FRAMES, clock->last_frame_work, room);
    }
}

static void reach_event(struct console *console)
{
    if (console->at.host.now == console->at.host.frame_end) {
        weigh_frame(console);
        console->at.clock.hold_step = MACHINE_NEVER;
        console_end_frame(console);
        begin_frame(console);
    } else {
        draw(console);
    }
    advance(console);
}

/* The time that the interrupted code owes waits until the handler is done. */
static bool take_interrupt(struct console *console)
{
    struct clock *clock = &console->at.clock;
    clock->may_interrupt = false;
    if (console->machine->interrupt == NULL || console->at.crashed) {
        return false;
    }
    const uint64_t owed = clock->owed;
    const uint64_t since_spin = clock->steps - clock->spin_end;
    clock->owed = 0;
    clock->handler_depth++;
    const bool taken = console->machine->interrupt(&console->at.host);
    clock->handler_depth--;
    clock->owed += owed;
    if (taken) {
        if (console->at.host.reschedule) {
            advance(console);
        }
        console->state->noise++;
        clock->may_interrupt = true;
        clock_count(console, 1);
    }
    clock->spin_end = clock->steps - since_spin;
    return taken;
}

/* Lets owed time pass up to the tick before the next event, which only a step may reach. */
static void creep(struct console *console)
{
    struct clock *clock = &console->at.clock;
    if (clock->owed != 0 && console->at.host.now < clock->next_event) {
        const uint64_t ticks = MIN(clock->owed, clock->next_event - 1 - console->at.host.now);
        console->at.host.now += ticks;
        clock->owed -= ticks;
        draw(console);
    }
}

void clock_start(struct console *console)
{
    console->at.clock.owed = 0;
    console->at.clock.handler_depth = 0;
    console->at.clock.hold_step = MACHINE_NEVER;
    console->at.host.steady_until = MACHINE_NEVER;
    console->at.clock.awake_frame = console->at.host.frame;
    console->at.host.flicker_until = MACHINE_NEVER;
    note_wait(console);
    begin_frame(console);
    advance(console);
}

void clock_count(struct console *console, uint64_t steps)
{
    struct clock *clock = &console->at.clock;
    const uint64_t free = MIN(steps, FREE_STEPS - clock->work);
    clock->steps += steps;
    clock->work += free;
    clock->unpaid += free;
    clock->frame_work += free;
    if (steps > free) {
        charge(console, CONSOLE_OVERWORK, (steps - free) * console->machine->step_ticks);
    }
}

int64_t clock_grant_fuel(struct console *console)
{
    const struct clock *clock = &console->at.clock;
    uint64_t fuel = FREE_STEPS - clock->work;
    creep(console);
    if (clock->owed != 0 || clock->may_interrupt) {
        fuel = 0;
    } else if (every_step_costs(clock)) {
        const uint64_t stop = MIN(clock->next_event, clock->next_draw);
        const uint64_t now = console->at.host.now;
        fuel = stop > now ? (stop - now - 1) / console->machine->step_ticks : 0;
    }
    fuel = MIN(fuel, clock->hold_step - MIN(clock->hold_step, clock->steps + 1));
    console->state->steps = clock->steps + fuel;
    console->state->watches_reads = console->at.host.watches_reads;
    return (int64_t)fuel;
}

void clock_catch_up(struct console *console)
{
    struct clock *clock = &console->at.clock;
    struct machine_host *host = &console->at.host;
    for (;;) {
        if (host->now == clock->next_event) {
            reach_event(console);
            continue;
        }
        for (unsigned taken = 0; taken < INTERRUPT_BURST && clock->may_interrupt; taken++) {
            draw(console);
            take_interrupt(console);
        }
        if (clock->steps >= clock->hold_step && clock->handler_depth == 0) {
            clock->owed = host->frame_end - host->now;
            clock->held_site = finding_here(host);
        }
        if (clock->owed == 0 && !clock->may_interrupt) {
            draw(console);
            return;
        }
        const uint64_t ticks = MIN(clock->owed, clock->next_event - host->now);
        host->now += ticks;
        clock->owed -= ticks;
    }
}

void clock_wait(struct console *console)
{
    struct clock *clock = &console->at.clock;
    if (console->at.host.reschedule) {
        advance(console);
    }
    note_wait(console);
    clock->awake_frame = console->at.host.frame;
    if (!clock->may_interrupt || !take_interrupt(console)) {
        clock->owed = 0;
        charge(console, CONSOLE_SLEEP, clock->next_event - console->at.host.now);
    }
    clock_catch_up(console);
    console->at.host.access = MACHINE_ACCESS_WORK;
}

void clock_wait_until(struct console *console, uint64_t tick)
{
    struct clock *clock = &console->at.clock;
    note_wait(console);
    const uint64_t ticks = tick - console->at.host.now;
    charge(console, CONSOLE_HARDWARE_WAIT, ticks - MIN(ticks, clock->owed));
    clock_catch_up(console);
}

/* ---- Polls ---- */

uint64_t clock_busy_steps(struct machine_host *host)
{
    const struct clock *clock = &console_of(host)->at.clock;
    return clock->busy_steps + clock->steps - MIN(clock->steps, clock->idle_next);
}

uint64_t clock_call_path(struct machine_host *host)
{
    const struct console *console = console_of(host);
    const uint32_t depth = console_depth(console);
    uint64_t path = console->at.site;
    for (uint32_t level = depth - MIN(depth, PLACE_DEPTH); level < depth; level++) {
        path = path * 0x9E3779B97F4A7C15U + console->state->calls[level];
    }
    return path;
}

/* Remembers where the game is, and says whether it has polled there since its last wait. */
static bool polled_here_before(struct console *console)
{
    struct clock *clock = &console->at.clock;
    const uint64_t place = clock_call_path(&console->at.host);
    for (unsigned index = 0; index < MIN(clock->place_count, CLOCK_PLACES); index++) {
        if (clock->places[index] == place) {
            return true;
        }
    }
    clock->places[clock->place_count++ % CLOCK_PLACES] = place;
    return false;
}

/* A game that keeps coming back to one poll is marking time with whatever it does in between. */
static void note_poll(struct console *console)
{
    struct clock *clock = &console->at.clock;
    console->state->polls++;
    clock->awake_frame = console->at.host.frame;
    if (clock->steps <= clock->idle_next) {
        return; /* The loop is idling, and pays for its passes as it goes. */
    }
    if (++clock->polls > FREE_POLLS && !every_step_costs(clock) && polled_here_before(console)) {
        charge(console, CONSOLE_POLLING, clock->unpaid * console->machine->step_ticks);
        clock->work -= clock->unpaid;
        clock->frame_work -= MIN(clock->frame_work, clock->unpaid);
    }
    clock->unpaid = 0;
}

void clock_begin_access(struct console *console)
{
    creep(console);
    console->at.host.access = MACHINE_ACCESS_WORK;
}

void clock_end_access(struct console *console)
{
    if (console->at.host.access == MACHINE_ACCESS_WORK) {
        console->state->noise++;
    } else if (console->at.host.access == MACHINE_ACCESS_POLL) {
        note_poll(console);
    }
    if (console->at.host.reschedule) {
        advance(console);
    }
}

/* ---- Idle loops ---- */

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
    for (size_t index = 0; index < G_N_ELEMENTS(places); index++) {
        const uint64_t distance = places[index] - limit->seen;
        nearest = MIN(nearest, (falls ? -distance : distance) & mask);
    }
    return (MAX(nearest, 1) - 1) / (falls ? -delta : delta);
}

/* How many passes like the last can be taken at once, of the `passes` that reach the horizon. A
 * machine may remember the last poll. So where the loop might end before its next poll, as
 * `while (--left && VCOUNT != 160)` might, the pass before that is run. */
static uint64_t passes_to_skip(const struct console *console, uint32_t counters, uint64_t passes)
{
    const uint64_t polls = console->state->polls - console->at.clock.idle_polls;
    passes -= polls > 1;
    for (uint32_t index = 0; index < counters; index++) {
        const struct abi_counter *counter = &console->state->counters[index];
        for (uint64_t limit = 0; limit < counter->limit_count; limit++) {
            const uint64_t most = passes_within(&counter->limits[limit], counter->delta);
            passes = MIN(passes, most - (polls != 0 && most != 0));
        }
    }
    return passes;
}

/* Until when the pass that has just ended would see what it saw, or else what makes no difference.
 * A pass that is `inert` changed nothing at all. */
static uint64_t find_horizon(struct console *console, bool inert, uint64_t steps)
{
    enum {
        BOTH_PHASES = 3
    };
    struct clock *clock = &console->at.clock;
    struct machine_host *host = &console->at.host;
    const uint64_t steady = MIN(clock->next_event, host->steady_until);
    const uint64_t flicker = MIN(steady, host->flicker_until);
    const bool continues = clock->steps - clock->idle_end == steps &&
                           clock->idle_site == console->at.site && clock->idle_horizon == steady;
    clock->idle_phases = inert && host->flicker_phases != BOTH_PHASES
                             ? host->flicker_phases | (continues ? clock->idle_phases : 0)
                             : 0;
    clock->idle_site = console->at.site;
    clock->idle_horizon = steady;
    host->steady_until = MACHINE_NEVER;
    host->flicker_until = MACHINE_NEVER;
    host->flicker_phases = 0;
    return clock->idle_phases == BOTH_PHASES ? steady : flicker;
}

/* A spin that ended and is come back to is as good as a sleep. The pass in which an event falls is
 * not idle, so more than two passes' steps must lie between. */
static void note_spin(struct console *console, uint64_t steps)
{
    struct clock *clock = &console->at.clock;
    if (clock->handler_depth == 0 && clock->steps - clock->spin_end > 2 * steps + 1) {
        clock->awake_frame = console->at.host.frame;
    }
    clock->spin_end = clock->steps;
}

uint64_t clock_idle(struct console *console, uint32_t counters, unsigned pass, uint64_t steps)
{
    struct clock *clock = &console->at.clock;
    struct machine_host *host = &console->at.host;
    const uint64_t cost = steps * console->machine->step_ticks;
    const bool repeats = (pass & ABI_PASS_REPEATS) != 0;
    if ((pass & ABI_PASS_WAITS) != 0) {
        note_spin(console, steps);
    }
    const enum console_time_cause cause = pass & ABI_PASS_WAITS ? CONSOLE_SPIN : CONSOLE_DELAY;
    const bool is_paid = every_step_costs(clock);
    if (!is_paid) {
        charge(console, cause, cost);
        clock->work -= MIN(clock->work, steps);
        clock->frame_work -= MIN(clock->frame_work, steps);
        clock->unpaid = 0;
    }
    const uint64_t horizon = find_horizon(console, repeats && counters == 0, steps);

    uint64_t skipped = 0;
    if (repeats && !is_paid && !console->setup.no_skip && host->now + clock->owed < horizon) {
        const uint64_t passes = (horizon - host->now - clock->owed + cost - 1) / cost;
        skipped = passes_to_skip(console, counters, passes);
        charge(console, cause, skipped * cost);
    }
    if (clock->steps - clock->idle_end > steps + IDLE_GAP) {
        clock->idle_ticks = 0;
    }
    clock->idle_ticks += (skipped + 1) * cost;
    clock->idle_end = clock->steps;
    const uint64_t start = clock->steps - steps;
    clock->busy_steps += start - MIN(start, clock->idle_next);
    clock->idle_next = clock->steps + steps;
    clock->idle_polls = console->state->polls;
    if (host->now + clock->owed >= horizon || clock->idle_ticks >= console->machine->line_ticks) {
        note_wait(console);
    }
    return skipped;
}

/* Looks for races with interrupt handlers. Work takes no time, so a vertical blank never falls in
 * the middle of it; here the game is held up at a random step until one has.
 *
 * Being held up changes most games harmlessly, by a frame. So a few frames are run three ways: as
 * usual, held up before their work, and held up inside it. Only if the third leaves a variable
 * unlike both others does the game go on from there, and the replay then says if that matters. */
#include <string.h>

#include "core/base/random.h"
#include "core/run/runtime.h"

enum {
    WINDOW = 3, /* Frames: enough for a handler to replace what it made of unfinished work. */
    TRIES = 4,
};

/* What the machine's `entropy` gave in the usual run, to be given again in those that are held
 * up. */
struct entropy_tape {
    GArray *values;
    unsigned next;
};

uint32_t shake_entropy(struct machine_host *host, uint32_t value)
{
    struct entropy_tape *tape = runtime_of(host)->entropy;
    if (tape == NULL) {
        return value;
    }
    g_array_append_vals(tape->values, &value, tape->next == tape->values->len);
    return g_array_index(tape->values, uint32_t, tape->next++);
}

/* The caller's hook, which sees only the usual run. */
struct usual_run {
    console_frame_hook *hook;
    void *user;
    uint64_t first_frame_steps;
    bool stopped;
};

static bool on_usual_frame(struct console *console, void *user)
{
    struct usual_run *run = user;
    if (run->first_frame_steps == 0) {
        run->first_frame_steps = console_steps(console);
    }
    run->stopped = run->hook != NULL && !run->hook(console, run->user);
    return !run->stopped;
}

static uint32_t size_in_ram(const struct runtime *runtime, const struct guest_variable *variable)
{
    const uint32_t size = runtime->console.setup.module->types[variable->type].size;
    return reach_holds(&runtime->console.reach, REACH_WRITE_WIDE, variable->address, size) ? size
                                                                                           : 0;
}

static GByteArray *copy_variables(const struct runtime *runtime)
{
    GByteArray *bytes = g_byte_array_new();
    for (size_t i = 0; i < runtime->console.setup.module->variable_count; i++) {
        const struct guest_variable *variable = &runtime->console.setup.module->variables[i];
        g_byte_array_append(bytes, runtime->console.host.memory + variable->address,
                            size_in_ram(runtime, variable));
    }
    return bytes;
}

static const struct guest_variable *find_torn(const struct runtime *runtime, const uint8_t *usual,
                                              const uint8_t *early)
{
    for (size_t i = 0; i < runtime->console.setup.module->variable_count; i++) {
        const struct guest_variable *variable = &runtime->console.setup.module->variables[i];
        const uint8_t *now = runtime->console.host.memory + variable->address;
        const uint32_t size = size_in_ram(runtime, variable);
        for (uint32_t at = 0; at < size; at++) {
            if (now[at] != usual[at] && now[at] != early[at]) {
                return variable;
            }
        }
        usual += size;
        early += size;
    }
    return NULL;
}

/* Tells the caller nothing, and draws nothing. */
static void run_held_up(struct runtime *runtime, const struct console_snapshot *start,
                        uint64_t step)
{
    const struct console_setup setup = runtime->console.setup;
    const bool wants_drawing = runtime->console.wants_drawing;
    runtime->console.setup = (struct console_setup){.module = setup.module};
    runtime->console.wants_drawing = false;
    console_restore(&runtime->console, start);
    runtime->entropy->next = 0;
    runtime->at.scheduler.hold_step = step;
    runtime->at.scheduler.held_site = 0;
    runtime_run_frames(runtime, WINDOW, NULL, NULL);
    runtime->console.setup = setup;
    runtime->console.wants_drawing = wants_drawing;
}

static void try_races(struct runtime *runtime, const struct console_snapshot *start,
                      uint64_t first_step, uint64_t last_step)
{
    g_autofree struct console_snapshot *end = console_save(&runtime->console);
    g_autoptr(GByteArray) usual = copy_variables(runtime);
    run_held_up(runtime, start, first_step);
    g_autoptr(GByteArray) early = copy_variables(runtime);
    for (unsigned try = 0; try < MIN(TRIES, last_step - first_step); try++) {
        const uint64_t step = last_step - random_next(&runtime->shake) % (last_step - first_step);
        run_held_up(runtime, start, step);
        const struct guest_variable *torn = find_torn(runtime, usual->data, early->data);
        if (torn != NULL && runtime->at.scheduler.held_site != 0) {
            trace_report_at(&runtime->console.host, runtime->at.scheduler.held_site,
                            &finding_rule_race,
                            "an interrupt here leaves %s with a value that it gets neither from "
                            "one before this frame's work nor from one after",
                            runtime->console.setup.module->text + torn->name);
            return;
        }
    }
    console_restore(&runtime->console, end);
}

/* The last frame is left alone, because the caller may look at it. */
void shake_run(struct runtime *runtime, uint64_t frames, console_frame_hook *hook, void *user)
{
    struct usual_run run = {hook, user};
    for (; frames > WINDOW && !run.stopped; frames -= WINDOW) {
        g_autofree struct console_snapshot *start = console_save(&runtime->console);
        const uint64_t first_step = runtime->console.status.steps;
        const uint64_t handler_calls = runtime->at.scheduler.handler_calls;
        g_autoptr(GArray) values = g_array_new(false, false, sizeof(uint32_t));
        struct entropy_tape tape = {values};
        runtime->entropy = &tape;
        run.first_frame_steps = 0;
        runtime_run_frames(runtime, WINDOW, on_usual_frame, &run);
        if (!run.stopped && runtime->at.scheduler.handler_calls != handler_calls) {
            try_races(runtime, start, first_step, run.first_frame_steps);
        }
        runtime->entropy = NULL;
    }
    runtime_run_frames(runtime, run.stopped ? 0 : frames, hook, user);
}

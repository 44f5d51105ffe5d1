/* Looks for races with interrupt handlers. Work takes no time, so a vertical blank never falls in
 * the middle of it; here the game is held up at a random step until one has.
 *
 * Being held up changes most games harmlessly, by a frame. So a few frames are run three ways: as
 * usual, held up before their work, and held up inside it. Only if the third leaves a variable
 * unlike both others does the game go on from there, and the replay then says if that matters. */
#include "core/run/random.h"
#include "core/run/runtime.h"

#include <string.h>

enum {
    WINDOW = 3, /* Frames: enough for a handler to replace what it made of unfinished work. */
    TRIES = 4,
};

const struct machine_rule shake_rule_race = {
    "handler-race",
    MACHINE_WARNING,
    "The console does this whenever the frame's work runs late. Turn interrupts off around code "
    "that shares data with a handler.",
};

/* The noise that the usual run drew, for the runs that are held up. */
struct entropy_tape {
    GArray *values;
    guint next;
};

uint32_t shake_entropy(struct machine_host *host, uint32_t value)
{
    struct entropy_tape *tape = console_of(host)->entropy;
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

static uint32_t size_in_ram(const struct console *console, const struct abi_variable *variable)
{
    const uint32_t size = console->module->types[variable->type].size;
    return reach_holds(&console->reach, REACH_WRITE_WIDE, variable->address, size) ? size : 0;
}

static GByteArray *copy_variables(const struct console *console)
{
    GByteArray *bytes = g_byte_array_new();
    for (size_t index = 0; index < console->module->variable_count; index++) {
        const struct abi_variable *variable = &console->module->variables[index];
        g_byte_array_append(bytes, console->at.host.memory + variable->address,
                            size_in_ram(console, variable));
    }
    return bytes;
}

static const struct abi_variable *find_torn(const struct console *console, const uint8_t *usual,
                                            const uint8_t *early)
{
    for (size_t index = 0; index < console->module->variable_count; index++) {
        const struct abi_variable *variable = &console->module->variables[index];
        const uint8_t *now = console->at.host.memory + variable->address;
        const uint32_t size = size_in_ram(console, variable);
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
static void run_held_up(struct console *console, const struct console_snapshot *start,
                        uint64_t step)
{
    const struct console_setup setup = console->setup;
    const bool wants_drawing = console->wants_drawing;
    console->setup = (struct console_setup){.module = setup.module};
    console->wants_drawing = false;
    console_restore(console, start);
    console->entropy->next = 0;
    console->at.clock.hold_step = step;
    console->at.clock.held_site = 0;
    console_run_frames(console, WINDOW, NULL, NULL);
    console->setup = setup;
    console->wants_drawing = wants_drawing;
}

static void try_races(struct console *console, const struct console_snapshot *start,
                      uint64_t first_step, uint64_t last_step)
{
    g_autofree struct console_snapshot *end = console_save(console);
    g_autoptr(GByteArray) usual = copy_variables(console);
    run_held_up(console, start, first_step);
    g_autoptr(GByteArray) early = copy_variables(console);
    for (unsigned try = 0; try < MIN(TRIES, last_step - first_step); try++) {
        const uint64_t step = last_step - random_next(&console->shake) % (last_step - first_step);
        run_held_up(console, start, step);
        const struct abi_variable *torn = find_torn(console, usual->data, early->data);
        if (torn != NULL && console->at.clock.held_site != 0) {
            finding_report_at(&console->at.host, console->at.clock.held_site, &shake_rule_race,
                              "an interrupt here leaves %s with a value that it gets neither from "
                              "one before this frame's work nor from one after",
                              console->module->text + torn->name);
            return;
        }
    }
    console_restore(console, end);
}

/* The last frame is left alone, because the caller may look at it. */
void shake_run(struct console *console, uint64_t frames, console_frame_hook *hook, void *user)
{
    struct usual_run run = {hook, user};
    for (; frames > WINDOW && !run.stopped; frames -= WINDOW) {
        g_autofree struct console_snapshot *start = console_save(console);
        const struct clock before = console->at.clock;
        g_autoptr(GArray) values = g_array_new(false, false, sizeof(uint32_t));
        struct entropy_tape tape = {values};
        console->entropy = &tape;
        run.first_frame_steps = 0;
        console_run_frames(console, WINDOW, on_usual_frame, &run);
        if (!run.stopped && console->at.clock.handler_calls != before.handler_calls) {
            try_races(console, start, before.steps, run.first_frame_steps);
        }
        console->entropy = NULL;
    }
    console_run_frames(console, run.stopped ? 0 : frames, hook, user);
}

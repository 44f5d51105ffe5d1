/* The native back end: how a game starts, and the switch between the caller's stack and the game's.
 */
#include "core/run/runtime.h"

#include "core/base/random.h"

/* Room for all that ABI_MAX_DEPTH and ABI_MAX_BULK allow. Only what is used takes memory. */
enum {
    STACK_SIZE = 256 << 20
};

/* The runtime whose game is about to start. A fiber's first function takes no arguments. */
static struct runtime *starting;

/* ---- What a machine may ask of the core ---- */

static void core_count_steps(struct machine_host *host, uint32_t steps)
{
    wait_policy_count(runtime_of(host), steps);
}

static void core_log(struct machine_host *host, const char *text, size_t length)
{
    const struct console_setup *setup = &runtime_of(host)->console.setup;
    if (setup->on_log != NULL) {
        setup->on_log(setup->user, text, length);
    }
}

static void core_fill_ram(struct machine_host *host, void *memory, size_t size)
{
    struct runtime *runtime = runtime_of(host);
    for (size_t i = 0; runtime->console.setup.random_ram && i < size; i++) {
        ((uint8_t *)memory)[i] = (uint8_t)random_next(&runtime->at.random);
    }
}

static void core_emit_sound(struct machine_host *host, const int16_t *samples, size_t pairs)
{
    const struct console_setup *setup = &runtime_of(host)->console.setup;
    if (setup->on_sound != NULL) {
        setup->on_sound(setup->user, samples, pairs);
    }
}

static const struct machine_core core = {
    .call = hooks_call,
    .wait = scheduler_sleep,
    .wait_until = scheduler_wait_until,
    .steps = wait_policy_busy_steps,
    .count_steps = core_count_steps,
    .report = trace_report,
    .here = trace_here,
    .call_path = trace_call_path,
    .report_at = trace_report_at,
    .log = core_log,
    .entropy = shake_entropy,
    .fill_ram = core_fill_ram,
    .emit_sound = core_emit_sound,
};

/* ---- On the game's stack ---- */

[[noreturn]] static void sleep_for_ever(struct runtime *runtime)
{
    for (;;) {
        scheduler_sleep(&runtime->console.host);
    }
}

/* The game's last picture is complete only after a whole frame, so one that is begun does not
 * count. */
void runtime_exit(struct runtime *runtime)
{
    const struct machine_host *host = &runtime->console.host;
    const bool is_whole = host->now == runtime->at.scheduler.frame_start;
    runtime->console.status.finish_frame = host->frame + (is_whole ? 1 : 2);
    sleep_for_ever(runtime);
}

void runtime_crash(struct runtime *runtime)
{
    runtime->console.status.crashed = true;
    sleep_for_ever(runtime);
}

static void run_game()
{
    struct runtime *runtime = starting;
    runtime->between_frames = false;
    scheduler_start(runtime);
    hooks_call(&runtime->console.host, runtime->native->index->entry, NULL, 0);
    runtime_exit(runtime);
}

/* An address below the caller's stack frame, and below those of the switch that it is about to
 * make. */
[[gnu::noinline]] static char *stack_position()
{
    enum {
        SWITCH_BYTES = 512
    };
    return (char *)__builtin_frame_address(0) - SWITCH_BYTES;
}

void runtime_end_frame(struct runtime *runtime)
{
    struct console *console = &runtime->console;
    if (console->host.listening && console->machine->flush_sound != NULL) {
        console->machine->flush_sound(&console->host);
    }
    console->host.frame++;
    runtime->between_frames = true;
    const bool goes_on = runtime->hook == NULL || runtime->hook(console, runtime->hook_user);
    if (--runtime->frames_left == 0 || !goes_on) {
        runtime->at.stack_used = stack_position();
        os_fiber_switch(&runtime->at.game, &runtime->caller);
    }
    runtime->between_frames = false;
}

/* ---- On the caller's stack ---- */

static void open_console(struct console *console)
{
    struct runtime *runtime = runtime_of(&console->host);
    runtime->native = native_of(console->setup.module);
    runtime->state = runtime->native->state;
    runtime->stack = os_stack_new(STACK_SIZE);
    runtime->at.random = console->setup.ram_seed;
    runtime->shake = console->setup.shake;
    console->host.core = &core;
    os_pages_clear(console->host.memory, runtime->native->index->memory_size);
    memset(runtime->state, 0, offsetof(struct abi_state, calls));
}

static void close_console(struct console *console)
{
    os_pages_free(runtime_of(&console->host)->stack, STACK_SIZE);
}

/* Gives the game's variables their first values, as a cartridge's start-up code does. */
static void restart(struct console *console)
{
    struct runtime *runtime = runtime_of(&console->host);
    const struct native_module *native = runtime->native;
    for (const struct abi_load *load = native->loads; load < native->loads + native->load_count;
         load++) {
        uint8_t *memory = console->host.memory + load->address;
        memcpy(memory, native->data + load->offset, load->filled);
        memset(memory + load->filled, 0, load->size - load->filled);
    }
    runtime->at.context = native->index->stack_top;
    runtime->at.site = 0;
    runtime->at.stack_used = NULL;
    console->status.finish_frame = 0;
    console->status.crashed = false;
}

void runtime_run_frames(struct runtime *runtime, uint64_t frames, console_frame_hook *hook,
                        void *user)
{
    if (frames == 0) {
        return;
    }
    runtime->frames_left = frames;
    runtime->hook = hook;
    runtime->hook_user = user;
    hooks_attach(runtime);
    if (runtime->at.stack_used == NULL) {
        os_fiber_init(&runtime->at.game, runtime->stack, STACK_SIZE, run_game);
        starting = runtime;
    }
    os_fiber_switch(&runtime->caller, &runtime->at.game);
}

static void run(struct console *console, uint64_t frames, console_frame_hook *hook, void *user)
{
    const bool shakes = console->setup.shake != 0 && console->machine->interrupt != NULL;
    (shakes ? shake_run : runtime_run_frames)(runtime_of(&console->host), frames, hook, user);
}

static size_t list_state(const struct console *console, struct console_part *parts)
{
    struct runtime *runtime = runtime_of(&console->host);
    struct abi_state *state = runtime->state;
    char *end = runtime->stack + STACK_SIZE;
    char *used = runtime->at.stack_used != NULL ? runtime->at.stack_used : end;
    parts[0] = (struct console_part){&runtime->at, sizeof runtime->at};
    parts[1] = (struct console_part){used, (size_t)(end - used)};
    parts[2] = (struct console_part){state->calls, runtime_depth(runtime) * sizeof *state->calls};
    parts[3] = (struct console_part){&state->steps, offsetof(struct abi_state, inductions) -
                                                        offsetof(struct abi_state, steps)};
    return 4;
}

const struct backend runtime_backend = {
    .console_size = sizeof(struct runtime),
    .open = open_console,
    .restart = restart,
    .run = run,
    .list_state = list_state,
    .close = close_console,
    .unload = native_unload,
};

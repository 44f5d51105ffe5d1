/* The border between compiled code and the runtime, crossed in both directions. */
#include <string.h>

#include "core/run/runtime.h"

/* The runtime whose game is running. A hook's six registers leave no room to pass it. */
static struct runtime *running;

static void take_fuel(struct runtime *runtime, int64_t fuel)
{
    wait_policy_count(runtime,
                      runtime->state->steps - (uint64_t)fuel - runtime->console.status.steps);
}

static struct runtime *enter(int64_t fuel, uint64_t context, uint32_t site)
{
    running->at.context = context;
    running->at.site = site;
    take_fuel(running, fuel);
    return running;
}

static struct abi_result leave(uint64_t value)
{
    return (struct abi_result){scheduler_grant_fuel(running), value};
}

/* A hook has three arguments of its own, which abi.h describes. */
#define HOOK(name, ...)                                                                            \
    static struct abi_result name(int64_t fuel, uint64_t context, uint32_t site, __VA_ARGS__)

HOOK(hook_step, uint32_t, uint32_t, uint64_t)
{
    scheduler_catch_up(enter(fuel, context, site));
    return leave(0);
}

HOOK(hook_idle, uint32_t inductions, uint32_t pass, uint64_t steps)
{
    return leave(wait_policy_note_idle_pass(enter(fuel, context, site), inductions, pass, steps));
}

[[gnu::flatten]] HOOK(hook_load, uint32_t address, uint32_t size, uint64_t compared)
{
    return leave(access_load(enter(fuel, context, site), address, size, (uint32_t)compared));
}

HOOK(hook_store, uint32_t address, uint32_t size, uint64_t value)
{
    access_store(enter(fuel, context, site), address, size, value);
    return leave(0);
}

HOOK(hook_copy, uint32_t target, uint32_t source, uint64_t size)
{
    access_copy(enter(fuel, context, site), target, source, (uint32_t)size);
    return leave(0);
}

HOOK(hook_fill, uint32_t target, uint32_t byte, uint64_t size)
{
    access_fill(enter(fuel, context, site), target, (uint8_t)byte, (uint32_t)size);
    return leave(0);
}

/* ---- The core's services ---- */

static void read_text(const struct runtime *runtime, uint32_t address, char text[FINDING_MAX_TEXT])
{
    size_t length = 0;
    while (length < FINDING_MAX_TEXT - 1 &&
           console_peek(&runtime->console, address + (uint32_t)length, &text[length], 1) &&
           text[length] != '\0') {
        length++;
    }
    text[length] = '\0';
}

static uint64_t serve_log(struct machine_host *host, const uint32_t *words)
{
    char letter = '\0';
    for (uint32_t done = 0;
         done < words[1] && console_peek(&runtime_of(host)->console, words[0] + done, &letter, 1);
         done++) {
        host->core->log(host, &letter, 1);
    }
    return 0;
}

static uint64_t serve_assert(struct machine_host *host, const uint32_t *words)
{
    char text[FINDING_MAX_TEXT];
    read_text(runtime_of(host), words[0], text);
    trace_report(host, &machine_rule_assert, "assertion failed: %s", text);
    return 0;
}

static uint64_t serve_exit(struct machine_host *host, const uint32_t *)
{
    runtime_exit(runtime_of(host));
}

static uint64_t serve_unmodelled(struct machine_host *host, const uint32_t *words)
{
    char text[FINDING_MAX_TEXT];
    read_text(runtime_of(host), words[0], text);
    trace_report(host, &machine_rule_not_modelled, "%s is not modelled", text);
    return 0;
}

/* A service or BIOS call may run guest code, which reuses the module's words. Those that the game
 * left out read as zero. */
static void take_words(const struct runtime *runtime, uint32_t count, uint32_t *words)
{
    enum {
        USUAL = 16
    };
    memset(words, 0, USUAL * sizeof *words);
    for (uint32_t i = 0; i < count; i++) {
        words[i] = runtime->state->words[i];
    }
}

[[gnu::noinline]] HOOK(serve_in_time, uint32_t number, uint32_t count)
{
    static const struct machine_service own[ABI_SERVICE_COUNT] = {
        {.call = serve_log},
        {.call = serve_assert},
        {.call = serve_exit},
        {.call = serve_unmodelled},
    };
    struct runtime *runtime = enter(fuel, context, site);
    const struct machine_service *service =
        number < ABI_SERVICE_COUNT
            ? &own[number]
            : &runtime->console.machine->services[number - ABI_SERVICE_COUNT];
    uint32_t words[ABI_MAX_WORDS];
    take_words(runtime, count, words);
    scheduler_advance_partly(runtime);
    if (service->read != NULL) {
        const struct machine_reading reading = service->read(&runtime->console.host, words);
        wait_policy_note_access(runtime, reading);
        return leave(reading.value);
    }
    const uint64_t value = service->call(&runtime->console.host, words);
    wait_policy_note_access(runtime, machine_work(0));
    return leave(value);
}

HOOK(hook_service, uint32_t number, uint32_t count, uint64_t)
{
    struct runtime *runtime = running;
    const struct machine_service *services = runtime->console.machine->services;
    if (number < ABI_SERVICE_COUNT || !services[number - ABI_SERVICE_COUNT].timeless) {
        return serve_in_time(fuel, context, site, number, count);
    }
    runtime->at.context = context;
    runtime->at.site = site;
    runtime->state->side_effects++;
    return (struct abi_result){fuel, services[number - ABI_SERVICE_COUNT].call(
                                         &runtime->console.host, runtime->state->words)};
}

/* The call has already been counted in `context`, as for any function. */
HOOK(hook_call, uint32_t address, uint32_t count, uint64_t)
{
    struct runtime *runtime = enter(fuel, context - ((uint64_t)1 << 32), site);
    struct console *console = &runtime->console;
    uint32_t words[ABI_MAX_WORDS];
    struct machine_reading result = machine_work(0);
    take_words(runtime, count, words);
    scheduler_advance_partly(runtime);
    if (console->machine->call == NULL ||
        !console->machine->call(&console->host, address, words, count, &result)) {
        trace_report(&console->host, &finding_rule_bad_call,
                     "a call through a pointer to 0x%X, where there is no function", address);
    }
    wait_policy_note_access(runtime, result);
    return leave(result.value);
}

static void report_stack(struct runtime *runtime, int64_t wanted)
{
    const struct abi_index *index = runtime->native->index;
    trace_report(&runtime->console.host,
                 wanted < index->stack_floor ? &finding_rule_endless_recursion
                                             : &finding_rule_stack,
                 "the stack needs %" G_GINT64_FORMAT " bytes, and has room for %u",
                 index->stack_top - wanted, index->stack_top - index->stack_limit);
}

HOOK(hook_fault, uint32_t fault, uint32_t limit, uint64_t value)
{
    struct machine_host *host = &enter(fuel, context, site)->console.host;
    switch ((enum abi_fault)fault) {
    case ABI_FAULT_BOUNDS:
        if (value >= limit) {
            trace_report(host, &finding_rule_array_bounds,
                         "index %" G_GINT64_FORMAT " is outside an array of %u", (int64_t)value,
                         limit);
        }
        break;
    case ABI_FAULT_OVERRUN:
        trace_report(host, &finding_rule_array_bounds,
                     "this writes up to byte %" G_GUINT64_FORMAT " of a variable of %u bytes",
                     value, limit);
        break;
    case ABI_FAULT_DIVISION:
        trace_report(host, &finding_rule_division, "division by zero");
        break;
    case ABI_FAULT_NAN:
        trace_report(host, &finding_rule_nan, "NaN is converted to an integer");
        break;
    case ABI_FAULT_STACK:
        report_stack(runtime_of(host), (int64_t)value);
        break;
    case ABI_FAULT_DEPTH:
        trace_report(host, &finding_rule_endless_recursion, "calls are nested %u deep",
                     runtime_depth(runtime_of(host)));
        break;
    case ABI_FAULT_UNSET:
        trace_report(host, &finding_rule_unset, "a local variable is used before it has a value");
        break;
    case ABI_FAULT_NO_RESULT:
        trace_report(host, &finding_rule_unset,
                     "the function's result is used, and it has been given none");
        break;
    case ABI_FAULT_UNREACHABLE:
        trace_report(host, &finding_rule_unreachable,
                     "the game reached a trap, or code marked as unreachable");
        break;
    }
    return leave(0);
}

void hooks_attach(struct runtime *runtime)
{
    static abi_hook *const hooks[ABI_HOOK_COUNT] = {
        [ABI_STEP] = hook_step,       [ABI_IDLE] = hook_idle, [ABI_LOAD] = hook_load,
        [ABI_STORE] = hook_store,     [ABI_COPY] = hook_copy, [ABI_FILL] = hook_fill,
        [ABI_SERVICE] = hook_service, [ABI_CALL] = hook_call, [ABI_FAULT] = hook_fault,
    };
    memcpy(runtime->state->hooks, hooks, sizeof hooks);
    running = runtime;
}

uint64_t hooks_call(struct machine_host *host, uint32_t address, const uint32_t *words,
                    uint32_t count)
{
    struct runtime *runtime = runtime_of(host);
    const uint64_t context = runtime->at.context;
    const uint32_t site = runtime->at.site;
    if (runtime_depth(runtime) > ABI_MAX_DEPTH) {
        trace_report(host, &finding_rule_endless_recursion, "handlers are nested without end");
    }
    scheduler_reschedule(runtime);
    for (uint32_t i = 0; i < count; i++) {
        runtime->state->words[i] = words[i];
    }
    runtime->state->calls[runtime_depth(runtime)] = site;
    runtime->at.scheduler.handler_calls += runtime->at.scheduler.handler_depth;
    const struct abi_result result = runtime->native->call(
        scheduler_grant_fuel(runtime), context + ((uint64_t)1 << 32), site, address, count, 0);
    scheduler_advance_partly(enter(result.fuel, context, site));
    return result.value;
}

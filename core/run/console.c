/* Power, reset, and the switch between the caller's stack and the game's. */
#include "core/run/console.h"

#include "core/base/error.h"
#include "core/run/coverage.h"
#include "core/run/options.h"
#include "core/run/random.h"
#include "core/run/runtime.h"

#include <string.h>
#include <sys/mman.h>

/* Room for all that ABI_MAX_DEPTH and ABI_MAX_BULK allow. Only what is used takes memory. */
enum {
    STACK_SIZE = 256 << 20,
    STACK_GUARD = 1 << 20
};

/* The console whose game is about to start: makecontext() passes no pointers. */
static struct console *starting;

/* ---- What a machine may ask of the core ---- */

static void core_wait(struct machine_host *host)
{
    clock_wait(console_of(host));
}

static void core_wait_until(struct machine_host *host, uint64_t tick)
{
    clock_wait_until(console_of(host), tick);
}

static void core_count_steps(struct machine_host *host, uint32_t steps)
{
    clock_count(console_of(host), steps);
}

static void core_log(struct machine_host *host, const char *text, size_t length)
{
    const struct console_setup *setup = &console_of(host)->setup;
    if (setup->on_log != NULL) {
        setup->on_log(setup->user, text, length);
    }
}

static void core_fill_ram(struct machine_host *host, void *memory, size_t size)
{
    struct console *console = console_of(host);
    for (size_t index = 0; console->setup.random_ram && index < size; index++) {
        ((uint8_t *)memory)[index] = (uint8_t)random_next(&console->at.random);
    }
}

static void core_emit_sound(struct machine_host *host, const int16_t *samples, size_t pairs)
{
    const struct console_setup *setup = &console_of(host)->setup;
    if (setup->on_sound != NULL) {
        setup->on_sound(setup->user, samples, pairs);
    }
}

static const struct machine_core core = {
    .call = hooks_call,
    .wait = core_wait,
    .wait_until = core_wait_until,
    .steps = clock_busy_steps,
    .count_steps = core_count_steps,
    .report = finding_report,
    .here = finding_here,
    .call_path = clock_call_path,
    .report_at = finding_report_at,
    .log = core_log,
    .entropy = shake_entropy,
    .fill_ram = core_fill_ram,
    .emit_sound = core_emit_sound,
};

/* ---- The game's side ---- */

static _Noreturn void idle(struct console *console)
{
    for (;;) {
        clock_wait(console);
    }
}

void console_exit(struct console *console)
{
    const bool whole = console->at.host.now == console->at.clock.frame_start;
    console->at.finish_frame = console->at.host.frame + (whole ? 1 : 2);
    idle(console);
}

void console_crash(struct console *console)
{
    console->at.crashed = true;
    idle(console);
}

static void run_game(void)
{
    struct console *console = starting;
    console->between_frames = false;
    clock_start(console);
    hooks_call(&console->at.host, console->module->index->entry, NULL, 0);
    console_exit(console);
}

/* An address below every frame of the caller's, and of a sanitizer's wrapper of swapcontext(). */
static G_GNUC_NO_INLINE char *stack_position(void)
{
    enum {
        WRAPPER_BYTES = 512
    };
    return (char *)__builtin_frame_address(0) - WRAPPER_BYTES;
}

void console_end_frame(struct console *console)
{
    struct machine_host *host = &console->at.host;
    if (host->listening && console->machine->flush_sound != NULL) {
        console->machine->flush_sound(host);
    }
    host->frame++;
    console->between_frames = true;
    const bool goes_on = console->hook == NULL || console->hook(console, console->hook_user);
    if (--console->frames_left == 0 || !goes_on) {
        console->at.stack_used = stack_position();
        swapcontext(&console->at.game, &console->caller);
    }
    console->between_frames = false;
}

/* ---- The caller's side ---- */

static void load_variables(struct console *console)
{
    size_t count = 0;
    const struct abi_load *loads = module_table(console->module, ABI_LOADS, sizeof *loads, &count);
    const uint8_t *data = module_table(console->module, ABI_DATA, 1, NULL);
    for (const struct abi_load *load = loads; load < loads + count; load++) {
        uint8_t *memory = console->at.host.memory + load->address;
        memcpy(memory, data + load->offset, load->filled);
        memset(memory + load->filled, 0, load->size - load->filled);
    }
}

static void prepare_start(struct console *console)
{
    load_variables(console);
    console->at.context = console->module->index->stack_top;
    console->at.site = 0;
    console->at.finish_frame = 0;
    console->at.crashed = false;
    console->at.stack_used = NULL;
}

/* Gives the pages back, so that a large address space costs only what a game touches. */
static void clear_memory(const struct module *module)
{
    madvise(module->memory, module->index->memory_size, MADV_NOHUGEPAGE);
    madvise(module->memory, module->index->memory_size, MADV_DONTNEED);
    memset(module->state, 0, offsetof(struct abi_state, calls));
    memset(coverage_counters(module), 0, module->index->counter_count * sizeof(uint64_t));
}

static bool load_save(struct console *console, GError **error)
{
    size_t size = 0;
    uint8_t *save = console->machine->save_memory != NULL
                        ? console->machine->save_memory(&console->at.host, &size)
                        : NULL;
    const char *header = console->machine->save_header;
    if (header != NULL && console->setup.save_size == strlen(header) + size &&
        memcmp(console->setup.save, header, strlen(header)) == 0) {
        console->setup.save += strlen(header);
        console->setup.save_size = size;
    }
    if (save == NULL || console->setup.save_size > size) {
        return error_set(error, "the save file has %zu bytes, and the machine has room for %zu",
                         console->setup.save_size, size);
    }
    memcpy(save, console->setup.save, console->setup.save_size);
    return true;
}

/* Pages suit the widest vector, and cost nothing until they are used. */
static void *map_zeroes(size_t size)
{
    void *pages = mmap(NULL, size, PROT_READ | PROT_WRITE,
                       MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    if (pages == MAP_FAILED) {
        g_error("no address space is left for the console");
    }
    madvise(pages, size, MADV_NOHUGEPAGE);
    return pages;
}

static char *map_stack(void)
{
    char *stack = map_zeroes(STACK_SIZE);
    mprotect(stack, STACK_GUARD, PROT_NONE);
    return stack + STACK_SIZE;
}

struct console *console_new(const struct console_setup *setup, GError **error)
{
    const struct module *module = setup->module;
    const void *config = options_apply(module->machine, setup->options, error);
    if (config == NULL) {
        return NULL;
    }
    struct console *console = g_new0(struct console, 1);
    size_t rom_size = 0;
    console->setup = *setup;
    console->module = module;
    console->machine = module->machine;
    console->state = module->state;
    console->reported = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
    console->stack_end = map_stack();
    console->at.random = setup->ram_seed;
    console->shake = setup->shake;
    console->at.host = (struct machine_host){
        .core = &core,
        .config = config,
        .state = map_zeroes(module->machine->state_size + 1),
        .view = map_zeroes(module->machine->view_size + 1),
        .memory = module->memory,
        .rom = module_table(module, ABI_ROM, 1, &rom_size),
        .seed = setup->seed,
        .listening = setup->on_sound != NULL,
    };
    console->at.host.rom_size = (uint32_t)rom_size;
    reach_init(&console->reach, module->machine);
    clear_memory(module);
    module->machine->power(&console->at.host);
    prepare_start(console);
    if (setup->save_size != 0 && !load_save(console, error)) {
        console_free(console);
        return NULL;
    }
    return console;
}

void console_free(struct console *console)
{
    if (console != NULL) {
        munmap(console->stack_end - STACK_SIZE, STACK_SIZE);
        g_hash_table_unref(console->reported);
        g_free((void *)console->at.host.config);
        munmap(console->at.host.state, console->machine->state_size + 1);
        munmap(console->at.host.view, console->machine->view_size + 1);
        g_free(console);
    }
}

void console_run_frames(struct console *console, uint64_t frames, console_frame_hook *hook,
                        void *user)
{
    if (frames == 0) {
        return;
    }
    console->frames_left = frames;
    console->hook = hook;
    console->hook_user = user;
    hooks_attach(console);
    if (console->at.stack_used == NULL) {
        getcontext(&console->at.game);
        console->at.game.uc_stack =
            (stack_t){.ss_sp = console->stack_end - STACK_SIZE, .ss_size = STACK_SIZE};
        makecontext(&console->at.game, run_game, 0);
        starting = console;
    }
    swapcontext(&console->caller, &console->at.game);
}

void console_run(struct console *console, uint64_t frames, console_frame_hook *hook, void *user)
{
    const bool shakes = console->setup.shake != 0 && console->machine->interrupt != NULL;
    (shakes ? shake_run : console_run_frames)(console, frames, hook, user);
}

void console_reset(struct console *console)
{
    console->machine->reset(&console->at.host);
    prepare_start(console);
}

uint64_t console_frame(const struct console *console)
{
    return console->at.host.frame;
}

uint64_t console_steps(const struct console *console)
{
    return console->at.clock.steps;
}

uint64_t console_steps_hung(const struct console *console)
{
    return console->at.clock.steps - console->at.clock.awake_step;
}

bool console_is_at_rest(const struct console *console)
{
    return console->at.host.frame - console->at.clock.rest_frame < CONSOLE_HANG_FRAMES / 2;
}

bool console_crashed(const struct console *console)
{
    return console->at.crashed;
}

bool console_finished(const struct console *console)
{
    return console->at.finish_frame != 0 && console->at.host.frame >= console->at.finish_frame;
}

uint64_t console_frames_hung(const struct console *console)
{
    return console->at.host.frame - MIN(console->at.host.frame, console->at.clock.awake_frame + 1);
}

struct machine_input *console_input(struct console *console)
{
    return &console->at.host.input;
}

struct machine_host *console_host(struct console *console)
{
    return &console->at.host;
}

void console_set_drawing(struct console *console, bool drawing)
{
    console->wants_drawing = drawing;
}

struct image console_picture(struct console *console, bool *unchanged)
{
    if (console->machine->draw != NULL) {
        console->machine->draw(&console->at.host);
    }
    const struct machine_picture picture = console->machine->picture(&console->at.host);
    if (unchanged != NULL) {
        *unchanged = picture.unchanged;
    }
    return (struct image){picture.width, picture.height, picture.pixels};
}

void console_describe_sound(struct console *console, char text[MACHINE_MAX_SOUND_TEXT])
{
    text[0] = '\0';
    if (console->machine->describe_sound != NULL) {
        console->machine->describe_sound(&console->at.host, text);
    }
}

size_t console_stats(const struct console *console,
                     struct machine_stat stats[MACHINE_MAX_STATS + 1])
{
    const struct clock *clock = &console->at.clock;
    stats[0] =
        (struct machine_stat){"steps a frame", clock->last_frame_work, clock->peak_frame_work};
    return console->machine->stats != NULL
               ? 1 + console->machine->stats(&console->at.host, stats + 1)
               : 1;
}

#include "core/backend/backend.h"
#include "core/backend/options.h"
#include "core/base/error.h"
#include "core/base/os.h"

static const struct backend *backend_of(const struct console *console)
{
    return console->setup.module->backend;
}

void module_close(struct module *module)
{
    if (module != NULL) {
        module->backend->unload(module);
    }
}

uint8_t *console_save_memory(struct console *console, size_t *size)
{
    *size = 0;
    return console->machine->save_memory != NULL
               ? console->machine->save_memory(&console->host, size)
               : NULL;
}

static bool load_save(struct console *console, const uint8_t *file, size_t size, GError **error)
{
    size_t room = 0;
    uint8_t *save = console_save_memory(console, &room);
    const char *header = console->machine->save_header;
    if (header != NULL && size == strlen(header) + room &&
        memcmp(file, header, strlen(header)) == 0) {
        file += strlen(header);
        size = room;
    }
    if (save == NULL || size > room) {
        return error_set(error, "the save file has %zu bytes, and the machine has room for %zu",
                         size, room);
    }
    memcpy(save, file, size);
    return true;
}

struct console *console_new(const struct console_setup *setup, GError **error)
{
    const struct module *module = setup->module;
    const struct machine *machine = module->machine;
    const void *config = options_apply(machine, setup->options, error);
    if (config == NULL) {
        return NULL;
    }
    struct console *console = g_malloc0(module->backend->console_size);
    console->host = (struct machine_host){
        .config = config,
        .state = os_pages_new(machine->state_size, false),
        .view = os_pages_new(machine->view_size, false),
        .memory = module->memory,
        .rom = module->rom,
        .rom_size = (uint32_t)module->rom_size,
        .seed = setup->seed,
        .listening = setup->on_sound != NULL,
    };
    console->machine = machine;
    console->setup = *setup;
    console->reported = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
    reach_init(&console->reach, machine);
    console_clear_counters(console);
    module->backend->open(console);
    machine->power(&console->host);
    module->backend->restart(console);
    if (setup->save_size != 0 && !load_save(console, setup->save, setup->save_size, error)) {
        g_clear_pointer(&console, console_free);
    }
    return console;
}

void console_free(struct console *console)
{
    backend_of(console)->close(console);
    g_hash_table_unref(console->reported);
    g_free((void *)console->host.config);
    os_pages_free(console->host.state, console->machine->state_size);
    os_pages_free(console->host.view, console->machine->view_size);
    g_free(console);
}

void console_run(struct console *console, uint64_t frames, console_frame_hook *hook, void *user)
{
    backend_of(console)->run(console, frames, hook, user);
}

void console_reset(struct console *console)
{
    console->machine->reset(&console->host);
    backend_of(console)->restart(console);
}

uint64_t console_frame(const struct console *console)
{
    return console->host.frame;
}

double console_seconds(const struct console *console)
{
    return (double)console->host.now / console->machine->ticks_per_second;
}

uint64_t console_steps(const struct console *console)
{
    return console->status.steps;
}

bool console_crashed(const struct console *console)
{
    return console->status.crashed;
}

bool console_finished(const struct console *console)
{
    return console->status.finish_frame != 0 && console->host.frame >= console->status.finish_frame;
}

struct console_hang console_hang(const struct console *console)
{
    const uint64_t frame = console->host.frame;
    return (struct console_hang){
        .frames = frame - MIN(frame, console->status.awake_frame + 1),
        .steps = console->status.steps - console->status.awake_step,
        .is_at_rest = frame - console->status.rest_frame < CONSOLE_HANG_FRAMES / 2,
    };
}

void console_forget_findings(struct console *console)
{
    g_hash_table_remove_all(console->reported);
}

void console_clear_counters(struct console *console)
{
    const struct module *module = console->setup.module;
    memset(module->counters, 0, module->counter_count * sizeof *module->counters);
}

struct machine_input *console_input(struct console *console)
{
    return &console->host.input;
}

void console_set_drawing(struct console *console, bool drawing)
{
    console->wants_drawing = drawing;
}

struct image console_picture(struct console *console, bool *unchanged)
{
    if (console->machine->draw != NULL) {
        console->machine->draw(&console->host);
    }
    const struct machine_picture picture = console->machine->picture(&console->host);
    if (unchanged != NULL) {
        *unchanged = picture.unchanged;
    }
    return (struct image){picture.width, picture.height, picture.pixels};
}

void console_describe_sound(struct console *console, char text[MACHINE_MAX_SOUND_TEXT])
{
    text[0] = '\0';
    if (console->machine->describe_sound != NULL) {
        console->machine->describe_sound(&console->host, text);
    }
}

size_t console_stats(const struct console *console,
                     struct machine_stat stats[MACHINE_MAX_STATS + 1])
{
    const struct console_status *status = &console->status;
    stats[0] = (struct machine_stat){"steps a frame", status->frame_work, status->peak_frame_work};
    return console->machine->stats != NULL ? 1 + console->machine->stats(&console->host, stats + 1)
                                           : 1;
}

void console_dump(const struct console *console, struct machine_dump *dump)
{
    console->machine->dump(&console->host, dump);
}

bool console_peek(const struct console *console, uint32_t address, void *bytes, size_t size)
{
    uint8_t *next = bytes;
    for (const uint8_t *end = next + size; next < end; next++, address++) {
        if (reach_holds(&console->reach, REACH_READ, address, 1)) {
            *next = console->host.memory[address];
        } else if (console->machine->peek == NULL ||
                   !console->machine->peek(&console->host, address, next)) {
            return false;
        }
    }
    return true;
}

bool console_poke(struct console *console, uint32_t address, const void *bytes, size_t size)
{
    if (!reach_holds(&console->reach, REACH_WRITE_WIDE, address, size) &&
        !reach_holds(&console->reach, REACH_WRITE_BYTE, address, size)) {
        return false;
    }
    memcpy(console->host.memory + address, bytes, size);
    return true;
}

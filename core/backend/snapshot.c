/* A snapshot is a copy of the machine's state, the memory that can change, and the back end's
 * state. It remembers where each part came from, and a restore puts it back there. */
#include "core/backend/backend.h"

enum {
    MAX_PARTS = 48
};

struct console_snapshot {
    size_t size;
    size_t part_count;
    struct console_part parts[MAX_PARTS];
    uint8_t bytes[];
};

/* Gives a snapshot without its bytes. */
static struct console_snapshot plan(const struct console *console)
{
    const struct machine_host *host = &console->host;
    struct console_snapshot plan = {.size = sizeof plan};
    struct console_part *part = plan.parts;
    *part++ = (struct console_part){(void *)host, sizeof *host};
    *part++ = (struct console_part){(void *)&console->status, sizeof console->status};
    *part++ = (struct console_part){host->state, console->machine->state_size};
    part += console->setup.module->backend->list_state(console, part);
    for (const struct machine_range *range = console->machine->ranges; range->size != 0; range++) {
        if ((range->flags & MACHINE_SAVED) != 0) {
            g_assert(part < plan.parts + MAX_PARTS);
            *part++ = (struct console_part){host->memory + range->start, range->size};
        }
    }
    for (; plan.parts + plan.part_count < part; plan.part_count++) {
        plan.size += plan.parts[plan.part_count].size;
    }
    return plan;
}

bool console_save_into(const struct console *console, void *memory, size_t room)
{
    const struct console_snapshot heading = plan(console);
    if (heading.size > room) {
        return false;
    }
    memory = mempcpy(memory, &heading, sizeof heading);
    for (size_t i = 0; i < heading.part_count; i++) {
        memory = mempcpy(memory, heading.parts[i].start, heading.parts[i].size);
    }
    return true;
}

struct console_snapshot *console_save(const struct console *console)
{
    struct console_snapshot *snapshot = g_malloc(plan(console).size);
    console_save_into(console, snapshot, SIZE_MAX);
    return snapshot;
}

size_t console_snapshot_size(const struct console_snapshot *snapshot)
{
    return snapshot->size;
}

void console_restore(struct console *console, const struct console_snapshot *snapshot)
{
    const uint8_t *next = snapshot->bytes;
    for (size_t i = 0; i < snapshot->part_count; i++) {
        memcpy(snapshot->parts[i].start, next, snapshot->parts[i].size);
        next += snapshot->parts[i].size;
    }
    if (console->view_used) {
        memset(console->host.view, 0, console->machine->view_size);
    }
    console->view_used = false;
}

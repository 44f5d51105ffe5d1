/* A console that exists only to follow docs/machines.md. It has 64 by 48 pixels of one byte each,
 * four buttons, and an interrupt at the end of each frame. */
#include "hw/machine.h"

#include <string.h>

enum {
    ROM = 0x010000,
    RAM = 0x020000,
    SCREEN = 0x030000,
    PAD = 0x040000,
    HANDLER = 0x040004,
    BANK_SIZE = 0x10000,
    WIDTH = 64,
    HEIGHT = 48,
    FRAME_TICKS = 100000,
};

static const struct machine_range ranges[] = {
    {ROM, BANK_SIZE, MACHINE_READ},
    {RAM, BANK_SIZE, MACHINE_RAM},
    {SCREEN, WIDTH * HEIGHT, MACHINE_RAM},
    {0},
};

static bool place(const void *, const struct cartridge_object *object, unsigned choice,
                  struct cartridge_area *area)
{
    const bool is_in_rom = object->kind == CARTRIDGE_CODE || object->kind == CARTRIDGE_CONSTANT;
    *area = is_in_rom ? (struct cartridge_area){"ROM", ROM, BANK_SIZE, 0}
                      : (struct cartridge_area){"RAM", RAM, BANK_SIZE, CARTRIDGE_NOT_IN_ROM};
    return choice == 0;
}

struct toy {
    uint32_t handler; /* The guest address of a function, or 0. */
    bool is_pending;
};

static void reset(struct machine_host *host)
{
    *(struct toy *)host->state = (struct toy){0};
}

static void power(struct machine_host *host)
{
    memcpy(host->memory + ROM, host->rom, host->rom_size);
    host->core->fill_ram(host, host->memory + RAM, BANK_SIZE);
    host->frame_end = FRAME_TICKS;
}

static uint64_t advance(struct machine_host *host)
{
    struct toy *toy = host->state;
    if (host->now == host->frame_end) {
        host->frame_end += FRAME_TICKS;
        toy->is_pending = toy->handler != 0;
    }
    return host->frame_end;
}

static bool interrupt(struct machine_host *host)
{
    struct toy *toy = host->state;
    if (!toy->is_pending) {
        return false;
    }
    toy->is_pending = false;
    host->core->call(host, toy->handler, NULL, 0);
    return true;
}

static struct machine_reading read_bus(struct machine_host *host, uint32_t address, unsigned,
                                       uint32_t)
{
    if (address == PAD) {
        return machine_poll((uint32_t)host->input.buttons[0], MACHINE_NEVER);
    }
    host->core->report(host, &machine_rule_unmapped_access, "a read of 0x%06X", address);
    return machine_work(0);
}

static enum machine_access write_bus(struct machine_host *host, uint32_t address, unsigned,
                                     uint32_t value)
{
    if (address == HANDLER) {
        ((struct toy *)host->state)->handler = value;
    } else {
        host->core->report(host, &machine_rule_unmapped_access, "a write to 0x%06X", address);
    }
    return MACHINE_WORK;
}

static uint64_t serve_sleep(struct machine_host *host, const uint32_t *)
{
    for (const uint64_t frame = host->frame; host->frame == frame;) {
        host->core->wait(host);
    }
    return 0;
}

static struct machine_picture picture(struct machine_host *host)
{
    uint32_t *pixels = host->view;
    for (unsigned i = 0; i < WIDTH * HEIGHT; i++) {
        pixels[i] = host->memory[SCREEN + i] * 0x010101U;
    }
    return (struct machine_picture){WIDTH, HEIGHT, pixels};
}

const struct machine toy_machine = {
    .name = "toy",
    .target = {TARGET_ARM_EABI},
    .place = place,
    .address_bits = 24,
    .ranges = ranges,
    .services = (const struct machine_service[]){{"__toy_sleep", serve_sleep}, {0}},
    .buttons =
        (const struct machine_button[]){{"LEFT", 0}, {"RIGHT", 1}, {"UP", 2}, {"DOWN", 3}, {0}},
    .step_ticks = 10,
    .line_ticks = FRAME_TICKS / HEIGHT,
    .ticks_per_second = 60 * FRAME_TICKS,
    .state_size = sizeof(struct toy),
    .view_size = sizeof(uint32_t) * WIDTH * HEIGHT,
    .power = power,
    .reset = reset,
    .read = read_bus,
    .write = write_bus,
    .advance = advance,
    .interrupt = interrupt,
    .picture = picture,
};

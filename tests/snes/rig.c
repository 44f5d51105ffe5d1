#include "tests/snes/rig.h"

static MACHINE_PRINTF(3, 0) void note(struct machine_host *host, const struct machine_rule *rule,
                                      const char *format, va_list arguments)
{
    GString *findings = ((struct rig *)host)->findings;
    if (findings->len < 10000) {
        g_string_append_printf(findings, "%s: ", rule->name);
        g_string_append_vprintf(findings, format, arguments);
        g_string_append_c(findings, '\n');
    }
}

static MACHINE_PRINTF(3, 4) void report(struct machine_host *host, const struct machine_rule *rule,
                                        const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    note(host, rule, format, arguments);
    va_end(arguments);
}

static MACHINE_PRINTF(4, 5) void report_at(struct machine_host *host, uint32_t line G_GNUC_UNUSED,
                                           const struct machine_rule *rule, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    note(host, rule, format, arguments);
    va_end(arguments);
}

static uint32_t nowhere(struct machine_host *host G_GNUC_UNUSED)
{
    return 0;
}

static void leave_zeroed(struct machine_host *host, void *memory, size_t size)
{
    (void)host;
    (void)memory;
    (void)size;
}

static void run_cartridge(struct rig *rig, const struct cartridge *cartridge)
{
    for (const struct cartridge_step *step = cartridge->rom.steps; step->action != CARTRIDGE_END;
         step++) {
        if (step->action == CARTRIDGE_WRITE) {
            rig_write(rig, step->address, step->value);
        } else if (step->action == CARTRIDGE_READ) {
            const uint8_t value = rig_read(rig, step->address) & step->value;
            g_byte_array_append(rig->reads, &value, 1);
        } else {
            rig_finish_frame(rig);
        }
    }
}

static void count_nothing(struct machine_host *, uint32_t)
{
}

struct rig *rig_new(const struct cartridge *cartridge)
{
    static const struct machine_core core = {.count_steps = count_nothing,
                                             .report = report,
                                             .here = nowhere,
                                             .report_at = report_at,
                                             .fill_ram = leave_zeroed};
    struct rig *rig = g_new0(struct rig, 1);
    rig->snes = g_malloc0(snes_machine.state_size);
    rig->findings = g_string_new("");
    rig->reads = g_byte_array_new();
    rig->host = (struct machine_host){
        .core = &core,
        .state = rig->snes,
        .view = g_malloc0(snes_machine.view_size),
        .memory = g_malloc0((size_t)1 << snes_machine.address_bits),
        .rom = (const uint8_t *)cartridge,
        .rom_size = cartridge != NULL ? sizeof cartridge->rom : 0,
        .drawing = true,
    };
    snes_machine.power(&rig->host);
    rig->next_event = snes_machine.advance(&rig->host);
    if (cartridge != NULL) {
        run_cartridge(rig, cartridge);
    }
    return rig;
}

void rig_free(struct rig *rig)
{
    g_free(rig->snes);
    g_free(rig->host.view);
    g_free(rig->host.memory);
    g_string_free(rig->findings, true);
    g_byte_array_unref(rig->reads);
    g_free(rig);
}

uint8_t rig_read(struct rig *rig, uint32_t address)
{
    return (uint8_t)snes_machine.read(&rig->host, address, 1);
}

static void write_bytes(struct rig *rig, uint32_t address, unsigned size, unsigned value)
{
    snes_machine.write(&rig->host, address, size, value);
    if (rig->host.reschedule) {
        rig->host.reschedule = false;
        rig->next_event = snes_machine.advance(&rig->host);
    }
}

void rig_write(struct rig *rig, uint32_t address, unsigned value)
{
    write_bytes(rig, address, 1, value);
}

void rig_write_word(struct rig *rig, uint32_t address, unsigned value)
{
    write_bytes(rig, address, 2, value);
}

static void write_to(void *rig, unsigned address, unsigned value)
{
    rig_write(rig, address, value);
}

void rig_set_registers(struct rig *rig, const struct scene *scene)
{
    cartridge_each_register(scene, write_to, rig);
}

void rig_run_to(struct rig *rig, unsigned line, unsigned tick)
{
    struct machine_host *host = &rig->host;
    uint64_t end = host->now - snes_frame_tick(host->now) + line * SNES_LINE_TICKS + tick;
    end += end <= host->now ? SNES_FRAME_TICKS : 0;
    while (host->now < end) {
        host->now = MIN(end, rig->next_event);
        if (host->drawing) {
            snes_machine.draw(host);
        }
        if (host->now == rig->next_event) {
            rig->next_event = snes_machine.advance(host);
            g_assert(rig->next_event > host->now && rig->next_event <= host->frame_end);
        }
    }
}

struct image rig_finish_frame(struct rig *rig)
{
    rig_run_to(rig, SNES_VBLANK_LINE, 0);
    const struct machine_picture picture = snes_machine.picture(&rig->host);
    return (struct image){picture.width, picture.height, picture.pixels};
}

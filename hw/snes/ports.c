/* The B bus, which the CPU and DMA share: the PPU, the sound CPU's mailbox, a port into work RAM,
 * and the debug text port of no$sns. */
#include "hw/snes/snes.h"

enum {
    SOUND_PORTS = 4
};

enum snes_beam snes_beam(const struct machine_host *host)
{
    const struct snes *snes = host->state;
    const unsigned tick = snes_frame_tick(host->now);
    if (tick >= SNES_VBLANK_START) {
        return snes->vblank_spent > SNES_VBLANK_DMA_BYTES ? SNES_BEAM_PICTURE : SNES_BEAM_VBLANK;
    }
    const unsigned in_line = tick % SNES_LINE_TICKS;
    const bool showing =
        tick >= SNES_LINE_TICKS && in_line >= SNES_PICTURE_START && in_line < SNES_HBLANK_START;
    return showing ? SNES_BEAM_PICTURE : SNES_BEAM_HBLANK;
}

static uint8_t *next_wram_byte(struct machine_host *host)
{
    struct snes *snes = host->state;
    return &host->memory[SNES_WRAM_START + snes->wram_address++ % SNES_WRAM_SIZE];
}

/* It greets as the boot ROM does and then echoes, which is enough for an upload to finish. */
static uint8_t *sound_port(struct machine_host *host, uint8_t port)
{
    struct snes *snes = host->state;
    host->core->report(host, &machine_rule_not_modelled, "the sound CPU is not modelled");
    return &snes->sound_ports[port % SOUND_PORTS];
}

static void report_missing(struct machine_host *host, uint8_t port)
{
    host->core->report(host, &machine_rule_unmapped_access, "there is no register at $21%02X",
                       port);
}

static struct machine_reading read_ppu(struct machine_host *host, uint8_t port)
{
    struct snes *snes = host->state;
    const unsigned tick = snes_frame_tick(host->now);
    const unsigned in_line = tick % SNES_LINE_TICKS;
    struct machine_reading reading = machine_work(0);
    if (port == SNES_SLHV && (snes->cpu.wrio & SNES_WRIO_LATCH)) {
        snes_ppu_latch_counters(&snes->ppu, in_line / SNES_DOT_TICKS, tick / SNES_LINE_TICKS);
        reading = machine_poll(0, host->now + 1);
    } else if (port == SNES_STAT77) {
        snes_audit_sprites(host);
        reading = machine_poll(0, ticks_next_phase(host->now, SNES_LINE_TICKS, SNES_PICTURE_START));
    } else if (port == SNES_STAT78) {
        reading = machine_poll(0, snes->ppu.counters_latched ? host->now + 1 : MACHINE_NEVER);
    }
    reading.value = snes_ppu_read(&snes->ppu, port, snes_beam(host));
    return reading;
}

struct machine_reading snes_port_read(struct machine_host *host, uint8_t port)
{
    if (port <= SNES_SETINI || (port >= SNES_WMADDL && port <= SNES_WMADDH)) {
        host->core->report(host, &snes_rule_register_direction, "$21%02X cannot be read", port);
    } else if (port <= SNES_STAT78) {
        return read_ppu(host, port);
    } else if (port < SNES_WMDATA) {
        return machine_poll(*sound_port(host, port), MACHINE_NEVER);
    } else if (port == SNES_WMDATA) {
        return machine_work(*next_wram_byte(host));
    } else {
        report_missing(host, port);
    }
    return machine_work(0);
}

static void report_dropped(struct machine_host *host, uint8_t port)
{
    const char *memory = port == SNES_OAMDATA ? "OAM" : port == SNES_CGDATA ? "CGRAM" : "VRAM";
    const unsigned line = snes_frame_tick(host->now) / SNES_LINE_TICKS;
    if (line < SNES_VBLANK_LINE) {
        host->core->report(host, &snes_rule_write_dropped,
                           "%s is written on line %u with the display on", memory, line);
    } else {
        host->core->report(host, &snes_rule_write_dropped,
                           "%s is written after DMA has used up vertical blank", memory);
    }
}

static bool arranges_layers(uint8_t port)
{
    return port == SNES_BGMODE || (port >= SNES_BG1SC && port < SNES_BG1HOFS) || port == SNES_TM ||
           port == SNES_TS;
}

static void write_ppu(struct machine_host *host, uint8_t port, uint8_t value)
{
    struct snes *snes = host->state;
    const bool blanks = port == SNES_INIDISP &&
                        ((value ^ snes->ppu.display.port[SNES_INIDISP]) & SNES_INIDISP_BLANK);
    if (blanks || (port >= SNES_OBSEL && port <= SNES_OAMDATA)) {
        snes_audit_sprites(host);
    }
    if (port == SNES_OAMDATA) {
        snes->oam_line = host->core->here(host);
    } else if (blanks || (arranges_layers(port) && value != snes->ppu.display.port[port])) {
        snes->layout_line = host->core->here(host);
    }
    if (!snes_ppu_write(&snes->ppu, port, value, snes_beam(host)) && !snes->sending_late) {
        report_dropped(host, port);
    }
    if (blanks || port == SNES_BGMODE || port == SNES_SETINI) {
        snes_audit_settings(host);
    }
}

void snes_port_write(struct machine_host *host, uint8_t port, uint8_t value)
{
    struct snes *snes = host->state;
    if (port <= SNES_SETINI) {
        write_ppu(host, port, value);
    } else if (port <= SNES_STAT78) {
        host->core->report(host, &snes_rule_register_direction, "$21%02X cannot be written", port);
    } else if (port < SNES_WMDATA) {
        *sound_port(host, port) = value;
    } else if (port == SNES_WMDATA) {
        *next_wram_byte(host) = value;
    } else if (port <= SNES_WMADDH) {
        const unsigned shift = (port - SNES_WMADDL) * 8U;
        snes->wram_address = (snes->wram_address & ~(0xFFU << shift)) | (uint32_t)value << shift;
    } else if (port == SNES_DEBUG_TEXT) {
        host->core->log(host, (const char *)&value, 1);
    } else {
        report_missing(host, port);
    }
}

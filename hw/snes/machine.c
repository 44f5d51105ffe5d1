/* The SNES as the core sees it: its events, and what it shows. */
#include <string.h>

#include "hw/snes/dump.h"
#include "hw/snes/render.h"
#include "hw/snes/snes.h"

struct view {
    uint64_t frame_end; /* Of the frame whose rows are counted. */
    unsigned rows_drawn;
    bool shown;
    struct snes_renderer renderer;
};

static const struct machine_range ranges[] = {
    {SNES_SAVE_START, SNES_SAVE_SIZE, MACHINE_RAM},
    {SNES_WRAM_START, SNES_WRAM_SIZE, MACHINE_RAM},
    {SNES_ROM_START, SNES_ROM_SIZE, MACHINE_READ},
    {0},
};

/* ---- Time ---- */

static void reset(struct machine_host *host)
{
    struct snes *snes = host->state;
    snes_cpu_reset(&snes->cpu);
    snes->ppu.display.port[SNES_INIDISP] |= SNES_INIDISP_BLANK;
    snes->ppu.display.port[SNES_SETINI] = 0;
    snes->dma.hdma_enabled = 0;
    snes->nmi_handler = 0;
    snes->irq_handler = 0;
    memcpy(snes->sound_ports, (const uint8_t[]){0xAA, 0xBB, 0, 0}, sizeof snes->sound_ports);
}

static void power(struct machine_host *host)
{
    struct snes *snes = host->state;
    if (host->rom_size > 0) {
        memcpy(host->memory + SNES_ROM_START, host->rom, host->rom_size);
    }
    host->core->fill_ram(host, host->memory + SNES_WRAM_START, SNES_WRAM_SIZE);
    host->core->fill_ram(host, snes->ppu.vram, sizeof snes->ppu.vram);
    host->core->fill_ram(host, snes->ppu.oam, sizeof snes->ppu.oam);
    host->core->fill_ram(host, snes->ppu.cgram, sizeof snes->ppu.cgram);
    for (unsigned i = 0; i < SNES_COLOURS; i++) {
        snes->ppu.cgram[i] &= 0x7FFF;
    }
    memset(snes->dma.registers, 0xFF, sizeof snes->dma.registers);
    snes_cpu_power(&snes->cpu);
    snes->hdma_due = MACHINE_NEVER;
    host->frame_end = SNES_VBLANK_START;
    reset(host);
}

static void start_picture(struct machine_host *host)
{
    struct snes *snes = host->state;
    snes->picture_due += SNES_FRAME_TICKS;
    snes->cpu.nmi_flag = false;
    snes->last_vblank_bytes = snes->vblank_bytes;
    if (snes->vblank_bytes > snes->peak_vblank_bytes) {
        snes->peak_vblank_bytes = snes->vblank_bytes;
    }
    snes->vblank_bytes = 0;
    snes->vblank_spent = 0;
    snes_ppu_start_picture(&snes->ppu);
    snes_hdma_start_frame(host);
}

static void start_vblank(struct machine_host *host)
{
    struct snes *snes = host->state;
    snes_audit_sprites(host);
    snes_audit_memory(host);
    snes->rows_checked = 0;
    host->frame_end += SNES_FRAME_TICKS;
    snes_ppu_start_vblank(&snes->ppu);
    snes_cpu_start_vblank(&snes->cpu, &host->input);
}

static void run_hdma(struct machine_host *host)
{
    struct snes *snes = host->state;
    if (host->now >= snes->hdma_due) {
        snes_hdma_run_line(host);
    }
    snes->hdma_due = MACHINE_NEVER;
    if (snes_hdma_active(&snes->dma)) {
        const uint64_t due = ticks_next_phase(host->now, SNES_LINE_TICKS, SNES_HDMA_START);
        snes->hdma_due = snes_frame_tick(due) < SNES_VBLANK_START ? due : MACHINE_NEVER;
    }
}

static uint64_t advance(struct machine_host *host)
{
    struct snes *snes = host->state;
    if (host->now >= snes->picture_due) {
        start_picture(host);
    }
    if (host->now >= host->frame_end) {
        start_vblank(host);
    }
    run_hdma(host);
    snes_cpu_run_timer(&snes->cpu, host->now);
    return ticks_earlier(ticks_earlier(host->frame_end, snes->picture_due),
                         ticks_earlier(snes->hdma_due, snes->cpu.timer_due));
}

/* ---- Results ---- */

static uint64_t draw(struct machine_host *host)
{
    struct view *view = host->view;
    const struct snes *snes = host->state;
    const unsigned rows = snes_rows_started(host);
    if (view->frame_end != host->frame_end) {
        view->frame_end = host->frame_end;
        view->rows_drawn = 0;
    }
    if (view->rows_drawn < rows) {
        snes_render(&view->renderer, &snes->ppu, view->rows_drawn, rows);
        view->rows_drawn = rows;
    }
    return host->frame_end - (SNES_HEIGHT - rows) * SNES_LINE_TICKS + SNES_PICTURE_START;
}

static struct machine_picture picture(struct machine_host *host)
{
    struct view *view = host->view;
    const bool unchanged = view->shown && !view->renderer.changed;
    view->shown = true;
    view->renderer.changed = false;
    return (struct machine_picture){SNES_WIDTH, SNES_HEIGHT, view->renderer.pixels[0], unchanged};
}

static uint8_t *save_memory(struct machine_host *host, size_t *size)
{
    *size = SNES_SAVE_SIZE;
    return host->memory + SNES_SAVE_START;
}

static size_t stats(const struct machine_host *host, struct machine_stat figures[MACHINE_MAX_STATS])
{
    const struct snes *snes = host->state;
    figures[0] =
        (struct machine_stat){"vblank DMA bytes", snes->last_vblank_bytes, snes->peak_vblank_bytes};
    return 1;
}

/* A button's bit is its place in JOY1 or JOY2. */
#define PAD(prefix, base)                                                                          \
    {prefix "R", (base) + 4}, {prefix "L", (base) + 5}, {prefix "X", (base) + 6},                  \
        {prefix "A", (base) + 7}, {prefix "RIGHT", (base) + 8}, {prefix "LEFT", (base) + 9},       \
        {prefix "DOWN", (base) + 10}, {prefix "UP", (base) + 11}, {prefix "START", (base) + 12},   \
        {prefix "SELECT", (base) + 13}, {prefix "Y", (base) + 14}, {prefix "B", (base) + 15}

static const struct machine_button buttons[] = {PAD("", 0), PAD("P1.", 0), PAD("P2.", 16), {0}};

const struct machine snes_machine = {
    .name = "snes",
    .target = {TARGET_ARM_EABI},
    .address_bits = 24,
    .ranges = ranges,
    .services = snes_services,
    .rules = snes_rules,
    .buttons = buttons,
    .movie_columns = (const char *const[]){"A", "B", "X", "Y", "L", "R", "Select", "Start", "Up",
                                           "Down", "Left", "Right", NULL},
    .place = snes_place,
    .step_ticks = SNES_STEP_TICKS,
    .line_ticks = SNES_LINE_TICKS,
    .ticks_per_second = SNES_TICKS_PER_SECOND,
    .state_size = sizeof(struct snes),
    .view_size = sizeof(struct view),
    .power = power,
    .reset = reset,
    .read = snes_bus_read,
    .write = snes_bus_write,
    .peek = snes_bus_peek,
    .advance = advance,
    .interrupt = snes_interrupt,
    .draw = draw,
    .picture = picture,
    .dump = snes_dump,
    .save_memory = save_memory,
    .stats = stats,
};

/* The GBA as the core sees it: the wiring between its chips, and their events. */
#include "hw/gba/bios/assembly.h"
#include "hw/gba/bios/bios.h"
#include "hw/gba/bus.h"
#include "hw/gba/dump.h"
#include "hw/gba/gba.h"
#include "hw/gba/inspect.h"
#include "hw/gba/io.h"
#include "hw/gba/layout.h"
#include "hw/gba/playback.h"
#include "hw/gba/render/screen.h"
#include "hw/gba/rules.h"

enum {
    VIDEO_RAM = MACHINE_READ | MACHINE_WRITE_WIDE | MACHINE_SAVED,
};

static const struct machine_range ranges[] = {
    {GBA_EWRAM, GBA_EWRAM_SIZE, MACHINE_RAM},
    {GBA_IWRAM, GBA_IWRAM_SIZE, MACHINE_RAM},
    {GBA_PALETTE, GBA_PALETTE_SIZE, VIDEO_RAM},
    {GBA_VRAM, GBA_VRAM_SIZE, VIDEO_RAM},
    {GBA_OAM, GBA_OAM_SIZE, VIDEO_RAM},
    {GBA_ROM, GBA_ROM_SIZE, MACHINE_READ},
    {0},
};

static const struct machine_button buttons[] = {
    {"A", 0},  {"B", 1},    {"SELECT", 2}, {"START", 3}, {"RIGHT", 4}, {"LEFT", 5},
    {"UP", 6}, {"DOWN", 7}, {"R", 8},      {"L", 9},     {0},
};

/* The console has no reset button, so this is the power switch, off and on too briefly for work
 * RAM to fade. The BIOS clears the rest as it starts. */
static void reset(struct machine_host *host)
{
    struct gba *gba = gba_of(host);
    memset(gba, 0, offsetof(struct gba, save));
    gba_video_reset(&gba->video);
    gba->sound.bias = GBA_USUAL_BIAS;
    gba->timers.now = host->now;
    gba->beam_done = host->now;
    memset(host->memory + GBA_IWRAM + GBA_IWRAM_SIZE - GBA_BIOS_RAM_SIZE, 0, GBA_BIOS_RAM_SIZE);
    memset(host->memory + GBA_PALETTE, 0, GBA_PALETTE_SIZE);
    memset(host->memory + GBA_VRAM, 0, GBA_VRAM_SIZE);
    memset(host->memory + GBA_OAM, 0, GBA_OAM_SIZE);
    if (host->now == host->frame_end) {
        host->frame_end += GBA_FRAME_TICKS;
    }
}

static void power(struct machine_host *host)
{
    if (host->rom_size > 0) {
        memcpy(host->memory + GBA_ROM, host->rom, host->rom_size);
    }
    host->core->fill_ram(host, host->memory + GBA_EWRAM, GBA_EWRAM_SIZE);
    host->core->fill_ram(host, host->memory + GBA_IWRAM, GBA_IWRAM_SIZE);
    uint8_t *save = gba_of(host)->save;
    host->core->fill_ram(host, save, GBA_SAVE_SIZE);
    for (size_t i = 0; i < GBA_SAVE_SIZE; i++) {
        save[i] ^= 0xFF; /* Emulators start it with all bits set. */
    }
    host->frame_end = GBA_VBLANK_START;
    reset(host);
}

static void move_beam(struct machine_host *host)
{
    struct gba *gba = gba_of(host);
    gba_request(host, gba_video_irqs(&gba->video, host->now));
    if (host->now == host->frame_end) {
        host->frame_end += GBA_FRAME_TICKS;
        if (host->frame % GBA_INSPECT_PERIOD == GBA_INSPECT_FIRST) {
            gba_inspect_sprites(host);
        }
        gba_video_start_vblank(&gba->video);
        gba_sound_start_frame(&gba->sound);
        gba_io_update_keypad(host);
        gba_dma_start_vblank(host);
    } else if (host->now % GBA_LINE_TICKS == GBA_HBLANK_START) {
        gba_dma_start_hblank(host, gba_video_line(host->now));
    }
}

/* A sleep passes over horizontal blanks up to the picture's last one. */
static uint64_t next_line_dma(struct machine_host *host)
{
    struct gba_sleep *sleep = &gba_of(host)->sleep;
    const uint64_t last = host->frame_end - GBA_LINE_TICKS + GBA_HBLANK_START;
    const bool skips = sleep->beginning && host->now < last;
    sleep->beginning = false;
    sleep->skip_from = skips ? host->now : 0;
    return skips ? last : gba_video_next_hblank(host->now);
}

static uint64_t advance(struct machine_host *host)
{
    struct gba *gba = gba_of(host);
    if (gba->sleep.skip_from != 0 && gba->sleep.skip_from != host->now) {
        gba_dma_skip_lines(host, gba_video_lines_shown(host->now - 1) -
                                     gba_video_lines_shown(gba->sleep.skip_from));
    }
    gba_playback_catch_up(host);
    if (gba->beam_done != host->now) {
        gba->beam_done = host->now;
        gba->pace.until = 0;
        move_beam(host);
    }
    host->reschedule = false;
    uint64_t next = ticks_earlier(host->frame_end, gba_video_next_irq(&gba->video, host->now));
    if (gba_dma_follows_lines(&gba->dma)) {
        next = ticks_earlier(next, next_line_dma(host));
    }
    return ticks_earlier(next, gba_playback_next_irq(host));
}

static struct gba_scene scene_of(const struct machine_host *host)
{
    const struct gba *gba = gba_of(host);
    return (struct gba_scene){&gba->video, host->memory + GBA_PALETTE, host->memory + GBA_VRAM,
                              host->memory + GBA_OAM, gba->sleep.asleep ? gba->sleep.era : 0};
}

static uint64_t draw(struct machine_host *host)
{
    const struct gba_scene scene = scene_of(host);
    const unsigned lines =
        host->now == host->frame_end ? GBA_HEIGHT : gba_video_lines_shown(host->now);
    gba_screen_draw(host->view, &scene, host->frame_end, lines);
    return host->frame_end - GBA_VBLANK_START + lines * GBA_LINE_TICKS + GBA_HBLANK_START;
}

static struct machine_picture picture(struct machine_host *host)
{
    struct gba_screen *screen = host->view;
    const bool unchanged = !screen->changed;
    screen->changed = false;
    return (struct machine_picture){GBA_WIDTH, GBA_HEIGHT, screen->pixels[0], unchanged};
}

static void describe_sound(struct machine_host *host, char text[MACHINE_MAX_SOUND_TEXT])
{
    gba_playback_catch_up(host);
    gba_sound_describe(&gba_of(host)->sound, &gba_of(host)->timers, text);
}

static uint8_t *save_memory(struct machine_host *host, size_t *size)
{
    *size = GBA_SAVE_SIZE;
    return gba_of(host)->save;
}

static enum machine_access write(struct machine_host *host, uint32_t address, unsigned size,
                                 uint32_t value)
{
    gba_bus_write(host, address, size, value);
    return MACHINE_WORK;
}

const struct machine gba_machine = {
    .name = "gba",
    .target = {TARGET_ARM_EABI, .strict_align = true},
    .address_bits = 32,
    .ranges = ranges,
    .services = gba_services,
    .rules = gba_rules,
    .buttons = buttons,
    /* Mesen letters the last two the other way round. */
    .movie_columns = (const char *const[]){"Up", "Down", "Left", "Right", "Start", "Select", "B",
                                           "A", "L", "R", NULL},
    .place = gba_place,
    .step_ticks = GBA_STEP_TICKS,
    .line_ticks = GBA_LINE_TICKS,
    .ticks_per_second = GBA_TICKS_PER_SECOND,
    .sample_rate = GBA_TICKS_PER_SECOND / GBA_SAMPLE_TICKS,
    .state_size = sizeof(struct gba),
    .view_size = sizeof(struct gba_screen),
    .power = power,
    .reset = reset,
    .read = gba_bus_load,
    .write = write,
    .peek = gba_bus_peek,
    .advance = advance,
    .interrupt = gba_bios_interrupt,
    .draw = draw,
    .picture = picture,
    .dump = gba_dump,
    .describe_sound = describe_sound,
    .flush_sound = gba_playback_catch_up,
    .save_memory = save_memory,
};

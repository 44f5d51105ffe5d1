#include "hw/gba/io.h"

#include "hw/gba/bios/bios.h"
#include "hw/gba/gba.h"
#include "hw/gba/playback.h"
#include "hw/gba/rules.h"

enum {
    SIOCNT_START = 1 << 7,
    HIGH_LANE = 0xFF00
};

enum chip {
    VIDEO,
    SOUND,
    DMA,
    TIMERS,
    SYSTEM
};

static enum chip chip_at(uint32_t offset)
{
    if (offset < GBA_VIDEO_REGISTERS * 2) {
        return VIDEO;
    }
    if (offset >= GBA_IO_SOUND && offset < GBA_IO_DMA_END) {
        return offset < GBA_IO_DMA ? SOUND : DMA;
    }
    return offset >= GBA_IO_TIMERS && offset < GBA_IO_TIMERS_END ? TIMERS : SYSTEM;
}

static unsigned sound_register(uint32_t offset)
{
    return (offset - GBA_IO_SOUND) / 2;
}

static unsigned dma_channel(uint32_t offset)
{
    return (offset - GBA_IO_DMA) / 2 / GBA_DMA_REGISTERS;
}

static unsigned dma_register(uint32_t offset)
{
    return (offset - GBA_IO_DMA) / 2 % GBA_DMA_REGISTERS;
}

static unsigned timer_index(uint32_t offset)
{
    return (offset - GBA_IO_TIMERS) / 4;
}

static uint16_t keys_down(const struct machine_host *host)
{
    return host->input.buttons[0] & GBA_KEYS;
}

void gba_io_update_keypad(struct machine_host *host)
{
    if (gba_keypad_update(&gba_of(host)->keypad, keys_down(host))) {
        gba_request(host, GBA_IRQ_KEYPAD);
    }
}

static uint16_t peek_system(const struct machine_host *host, uint32_t offset)
{
    const struct gba *gba = gba_of(host);
    switch (offset) {
    case GBA_IO_KEYINPUT:
        return keys_down(host) ^ GBA_KEYS;
    case GBA_IO_KEYCNT:
        return gba->keypad.control;
    case GBA_IO_IE:
        return gba->irq.enabled;
    case GBA_IO_IF:
        return gba->irq.requested;
    case GBA_IO_IME:
        return gba->irq.master;
    default:
        return gba->other_io[offset / 2];
    }
}

static uint16_t peek_timer(const struct machine_host *host, uint32_t offset)
{
    struct gba_timers timers = gba_of(host)->timers;
    uint64_t overflows[GBA_TIMERS];
    gba_timers_run(&timers, host->now, overflows);
    const struct gba_timer *timer = &timers.units[timer_index(offset)];
    return offset % 4 == 0 ? timer->count : timer->control;
}

uint16_t gba_io_peek(const struct machine_host *host, uint32_t offset)
{
    const struct gba *gba = gba_of(host);
    switch (chip_at(offset)) {
    case VIDEO:
        return gba_video_read(&gba->video, offset / 2, host->now);
    case SOUND:
        return gba_sound_read(&gba->sound, sound_register(offset));
    case DMA:
        return gba->dma.channels[dma_channel(offset)].registers[dma_register(offset)];
    case TIMERS:
        return peek_timer(host, offset);
    default:
        return peek_system(host, offset);
    }
}

[[gnu::always_inline]] static inline struct machine_reading
read_half(struct machine_host *host, uint32_t offset, uint32_t compared)
{
    const struct gba *gba = gba_of(host);
    const enum chip chip = chip_at(offset);
    struct machine_reading reading = machine_poll(0, MACHINE_NEVER);
    if (offset == GBA_VCOUNT * 2) {
        reading.until = compared != 0 ? gba_video_next_crossing(host->now, compared - 1)
                                      : gba_video_next_line(host->now);
    } else if (offset == GBA_DISPSTAT * 2) {
        reading.until = gba_video_next_slow_status(&gba->video, host->now);
        reading.toggle_is_on = host->now % GBA_LINE_TICKS >= GBA_HBLANK_START;
        reading.toggle_ticks = (uint16_t)(gba_video_next_status(host->now) - host->now);
    } else if (chip == TIMERS && offset % 4 == 0) {
        gba_playback_catch_up(host);
        reading.until = gba_timers_next_count(&gba_of(host)->timers, timer_index(offset));
    } else if (chip == SOUND && sound_register(offset) == GBA_SOUNDCNT_X) {
        gba_playback_catch_up(host);
        reading.until = (host->now / GBA_TONE_STEP_TICKS + 1) * GBA_TONE_STEP_TICKS;
    } else if (chip == DMA && dma_register(offset) == GBA_DMA_COUNT) {
        return machine_steady(0);
    } else if ((chip == VIDEO && !gba_video_is_readable(offset / 2)) ||
               (chip == DMA && dma_register(offset) < GBA_DMA_COUNT)) {
        host->core->report(host, &gba_rule_write_only_read,
                           "read of the write-only register 0x%08X", GBA_IO + offset);
        return machine_steady(0);
    } else if (offset != GBA_IO_KEYINPUT && offset != GBA_IO_IF) {
        reading.kind = MACHINE_STEADY;
    }
    reading.value = gba_io_peek(host, offset);
    return reading;
}

struct machine_reading gba_io_read(struct machine_host *host, uint32_t offset, unsigned size,
                                   uint32_t compared)
{
    if (offset / 4 == GBA_DISPSTAT / 2) {
        gba_pace_look(host, offset / 2 == GBA_DISPSTAT);
    }
    struct machine_reading low = read_half(host, offset & ~1U, offset % 2 == 0 ? compared : 0);
    if (size == 4) {
        return machine_join(low, read_half(host, offset + 2, 0), 16);
    }
    low.value = size == 2 ? low.value : low.value >> offset % 2 * 8 & 0xFF;
    return low;
}

static void write_video(struct machine_host *host, unsigned index, uint16_t value, uint16_t lanes)
{
    struct gba_video *video = &gba_of(host)->video;
    const uint16_t before = video->registers[index];
    gba_video_write(video, index, gba_merge(before, value, lanes), host->now);
    if (index == GBA_DISPSTAT && video->registers[index] != before) {
        host->reschedule = true;
    } else if (index == GBA_GREENSWAP && video->registers[index] != 0) {
        host->core->report(host, &machine_rule_not_modelled, "the green swap");
    }
}

static void write_sound(struct machine_host *host, unsigned index, uint16_t value, uint16_t lanes)
{
    struct gba_sound *sound = &gba_of(host)->sound;
    gba_playback_catch_up(host);
    if (!sound->on && index <= GBA_SOUNDCNT_L && (value & lanes) != 0) {
        host->core->report(host, &gba_rule_sound_off, "write to 0x%08X while sound is off",
                           GBA_IO + GBA_IO_SOUND + index * 2);
    }
    gba_sound_write(sound, index, value, lanes);
    host->reschedule |= index == GBA_SOUNDCNT_H || index == GBA_SOUNDCNT_X || index >= GBA_FIFO_A;
}

static void write_dma(struct machine_host *host, uint32_t offset, uint16_t value, uint16_t lanes)
{
    const unsigned channel = dma_channel(offset);
    uint16_t *target = &gba_of(host)->dma.channels[channel].registers[dma_register(offset)];
    if (dma_register(offset) == GBA_DMA_CONTROL) {
        gba_playback_catch_up(host);
        gba_dma_set_control(host, channel, gba_merge(*target, value, lanes));
    } else {
        *target = gba_merge(*target, value, lanes);
    }
}

static void write_timer(struct machine_host *host, uint32_t offset, uint16_t value, uint16_t lanes)
{
    struct gba_timers *timers = &gba_of(host)->timers;
    struct gba_timer *timer = &timers->units[timer_index(offset)];
    gba_playback_catch_up(host);
    if (offset % 4 == 0) {
        timer->reload = gba_merge(timer->reload, value, lanes);
    } else {
        gba_timers_set_control(timers, timer_index(offset),
                               gba_merge(timer->control, value, lanes));
    }
    host->reschedule = true;
}

static void write_system(struct machine_host *host, uint32_t offset, uint16_t value, uint16_t lanes)
{
    struct gba *gba = gba_of(host);
    const uint16_t merged = gba_merge(peek_system(host, offset), value, lanes);
    switch (offset) {
    case GBA_IO_KEYCNT:
        gba->keypad.control = merged & (GBA_KEYS | GBA_KEYCNT_IRQ | GBA_KEYCNT_ALL);
        gba_io_update_keypad(host);
        break;
    case GBA_IO_IE:
        gba->irq.enabled = merged & GBA_IRQ_ALL;
        break;
    case GBA_IO_IF:
        gba->irq.acknowledged |= (gba->irq.requested & value & lanes) != 0;
        gba->irq.requested &= (uint16_t)~(value & lanes);
        break;
    case GBA_IO_IME:
        gba->irq.master = (merged & 1) != 0;
        break;
    case GBA_IO_HALTCNT:
        if ((lanes & HIGH_LANE) && !gba_dma_is_busy(&gba->dma)) {
            gba_bios_halt(host);
        }
        break;
    default:
        gba->other_io[offset / 2] = merged;
    }
    if (offset == GBA_IO_SIOCNT && (merged & SIOCNT_START)) {
        host->core->report(host, &machine_rule_not_modelled, "the link cable");
    }
    host->reschedule |= gba_irq_ready(&gba->irq);
}

static void write_half(struct machine_host *host, uint32_t offset, uint16_t value, uint16_t lanes)
{
    switch (chip_at(offset)) {
    case VIDEO:
        write_video(host, offset / 2, value, lanes);
        break;
    case SOUND:
        write_sound(host, sound_register(offset), value, lanes);
        break;
    case DMA:
        write_dma(host, offset, value, lanes);
        break;
    case TIMERS:
        write_timer(host, offset, value, lanes);
        break;
    default:
        write_system(host, offset, value, lanes);
    }
}

void gba_io_write(struct machine_host *host, uint32_t offset, unsigned size, uint32_t value)
{
    if (size == 1) {
        const unsigned shift = offset % 2 * 8;
        write_half(host, offset & ~1U, (uint16_t)(value << shift), (uint16_t)(0xFF << shift));
        return;
    }
    write_half(host, offset, (uint16_t)value, 0xFFFF);
    if (size == 4) {
        write_half(host, offset + 2, (uint16_t)(value >> 16), 0xFFFF);
    }
}

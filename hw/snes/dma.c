#include "hw/snes/dma.h"

#include <string.h>

#include "hw/snes/snes.h"

enum {
    DMA_BYTE_TICKS = 8, /* fullsnes, "SNES DMA Transfers". */
    CONTROL_PATTERN = 0x07,
    CONTROL_FIXED = 0x08,
    CONTROL_BACKWARD = 0x10,
    CONTROL_INDIRECT = 0x40,
    CONTROL_FROM_PORT = 0x80,
    LINES_REPEAT = 0x80,
    LINES_COUNT = 0x7F,
    VBLANK_TICKS = SNES_FRAME_TICKS - SNES_VBLANK_START,
};

_Static_assert(sizeof(struct snes_dma_channel) == SNES_DMA_CHANNEL_BYTES, "register layout");

/* Which port each byte goes to, counting from the channel's, and how many HDMA sends a line. */
static const struct pattern {
    uint8_t ports[4];
    uint8_t length;
} patterns[] = {
    {{0, 0, 0, 0}, 1}, {{0, 1, 0, 1}, 2}, {{0, 0, 0, 0}, 2}, {{0, 0, 1, 1}, 4},
    {{0, 1, 2, 3}, 4}, {{0, 1, 0, 1}, 4}, {{0, 0, 0, 0}, 2}, {{0, 0, 1, 1}, 4},
};

static const struct pattern *pattern_of(const struct snes_dma_channel *channel)
{
    return &patterns[channel->control & CONTROL_PATTERN];
}

static uint16_t count_of(const struct snes_dma_channel *channel)
{
    return (uint16_t)(channel->count[0] | channel->count[1] << 8);
}

static void set_count(struct snes_dma_channel *channel, unsigned count)
{
    channel->count[0] = (uint8_t)count;
    channel->count[1] = (uint8_t)(count >> 8);
}

/* The memory at an address, or NULL. DMA reaches no registers on this side. */
static uint8_t *memory_at(struct machine_host *host, uint32_t address)
{
    uint32_t place = 0;
    if (!snes_bus_locate(address, &place)) {
        host->core->report(host, &snes_rule_dma_address, "DMA uses $%06X, which is not memory",
                           address);
        return NULL;
    }
    return host->memory + place;
}

static void move_byte(struct machine_host *host, const struct snes_dma_channel *channel,
                      uint32_t address, unsigned number)
{
    const uint8_t port = (uint8_t)(channel->port + pattern_of(channel)->ports[number % 4]);
    uint8_t *memory = memory_at(host, address);
    if (memory == NULL) {
        return;
    }
    const size_t place = (size_t)(memory - host->memory);
    if (port == SNES_WMDATA && place - SNES_WRAM_START < SNES_WRAM_SIZE) {
        host->core->report(host, &snes_rule_dma_address,
                           "DMA between WMDATA and $%06X has work RAM at both ends", address);
    } else if (!(channel->control & CONTROL_FROM_PORT)) {
        snes_port_write(host, port, *memory);
    } else if (place < SNES_ROM_START) {
        *memory = (uint8_t)snes_port_read(host, port).value;
    } else {
        host->core->report(host, &machine_rule_rom_write, "DMA writes to ROM at $%06X", address);
    }
}

static void move_bytes(struct machine_host *host, struct snes_dma_channel *channel, unsigned first,
                       unsigned end)
{
    const int direction = channel->control & CONTROL_BACKWARD ? -1 : 1;
    const int step = channel->control & CONTROL_FIXED ? 0 : direction;
    for (unsigned number = first; number < end; number++) {
        move_byte(host, channel, (uint32_t)channel->bank << 16 | channel->address, number);
        channel->address = (uint16_t)(channel->address + step);
    }
}

/* The usual uploads, from a run of plain memory or a fixed byte. False leaves it to move_bytes. */
static bool move_block(struct machine_host *host, struct snes_dma_channel *channel, unsigned size)
{
    struct snes *snes = host->state;
    const bool to_vram = channel->port == SNES_VMDATAL && pattern_of(channel)->ports[1] == 1 &&
                         pattern_of(channel)->ports[2] == 0;
    const bool to_oam = channel->port == SNES_OAMDATA && pattern_of(channel)->ports[3] == 0;
    const bool fixed = channel->control & CONTROL_FIXED;
    const uint32_t start = (uint32_t)channel->bank << 16 | channel->address;
    uint32_t first = 0;
    uint32_t last = 0;
    if ((!to_vram && !to_oam) || (channel->control & (CONTROL_FROM_PORT | CONTROL_BACKWARD)) ||
        (snes_beam(host) != SNES_BEAM_VBLANK && !snes_ppu_blanked(&snes->ppu)) ||
        !snes_bus_locate(start, &first)) {
        return false;
    }
    void (*const write)(struct snes_ppu *, const uint8_t *, size_t) =
        to_vram ? snes_ppu_write_vram : snes_ppu_write_oam;
    if (to_oam) {
        snes->oam_line = host->core->here(host);
    }
    if (fixed) {
        uint8_t fill[SNES_VRAM_PAGE_WORDS * 2];
        memset(fill, host->memory[first], sizeof fill);
        for (size_t done = 0; done < size; done += sizeof fill) {
            write(&snes->ppu, fill, size - done < sizeof fill ? size - done : sizeof fill);
        }
        return true;
    }
    if (channel->address + size > SNES_BANK_SIZE || !snes_bus_locate(start + size - 1, &last) ||
        last != first + size - 1) {
        return false;
    }
    write(&snes->ppu, host->memory + first, size);
    channel->address = (uint16_t)(channel->address + size);
    return true;
}

static void audit(struct machine_host *host, const struct snes_dma_channel *channel, unsigned size)
{
    const bool forward = !(channel->control & (CONTROL_FIXED | CONTROL_BACKWARD));
    if (forward && channel->address + size > SNES_BANK_SIZE) {
        host->core->report(host, &snes_rule_dma_bank_wrap,
                           "DMA of %u bytes from $%02X%04X runs past the end of its bank", size,
                           channel->bank, channel->address);
    }
    if (size > 1 && (channel->port == SNES_VMDATAL || channel->port == SNES_VMDATAH)) {
        snes_audit_increment(host, channel->port + pattern_of(channel)->ports[3] != SNES_VMDATAL);
    }
}

static bool feeds_picture(const struct snes_dma_channel *channel)
{
    return channel->port == SNES_VMDATAL || channel->port == SNES_VMDATAH ||
           channel->port == SNES_OAMDATA || channel->port == SNES_CGDATA;
}

static void run_channel(struct machine_host *host, struct snes_dma_channel *channel)
{
    struct snes *snes = host->state;
    const unsigned size = count_of(channel) != 0 ? count_of(channel) : SNES_BANK_SIZE;
    const unsigned tick = snes_frame_tick(host->now);
    const bool budgeted = tick >= SNES_VBLANK_START && !snes_ppu_blanked(&snes->ppu);
    audit(host, channel, size);
    set_count(channel, 0);
    host->core->count_steps(host, size * DMA_BYTE_TICKS / SNES_STEP_TICKS);

    unsigned in_time = size;
    if (budgeted) {
        const unsigned elapsed = (tick - SNES_VBLANK_START) * SNES_VBLANK_DMA_BYTES / VBLANK_TICKS;
        snes->vblank_spent = snes->vblank_spent > elapsed ? snes->vblank_spent : elapsed;
        const unsigned room = snes->vblank_spent < SNES_VBLANK_DMA_BYTES
                                  ? SNES_VBLANK_DMA_BYTES - snes->vblank_spent
                                  : 0;
        in_time = size < room ? size : room;
        if (in_time < size && feeds_picture(channel)) {
            host->core->report(host, &snes_rule_dma_past_vblank,
                               "DMA of %u bytes starts with time for %u in this vertical blank",
                               size, room);
        }
    }
    if (in_time > 0 && !move_block(host, channel, in_time)) {
        move_bytes(host, channel, 0, in_time);
    }
    if (budgeted) {
        snes->vblank_bytes += size;
        snes->vblank_spent += size;
    }
    snes->sending_late = true;
    move_bytes(host, channel, in_time, size);
    snes->sending_late = false;
}

void snes_dma_run(struct machine_host *host, uint8_t channels)
{
    struct snes *snes = host->state;
    for (unsigned number = 0; number < SNES_DMA_CHANNELS; number++) {
        if (channels >> number & 1) {
            run_channel(host, &snes->dma.channels[number]);
        }
    }
}

/* ---- HDMA ---- */

static uint32_t next_table_address(struct snes_dma_channel *channel)
{
    return (uint32_t)channel->bank << 16 | channel->table_address++;
}

static uint8_t next_table_byte(struct machine_host *host, struct snes_dma_channel *channel)
{
    const uint8_t *memory = memory_at(host, next_table_address(channel));
    return memory != NULL ? *memory : 0;
}

static void load_entry(struct machine_host *host, struct snes_dma *dma, unsigned number)
{
    struct snes_dma_channel *channel = &dma->channels[number];
    channel->lines = next_table_byte(host, channel);
    if (channel->lines == 0) {
        dma->hdma_finished |= (uint8_t)(1 << number);
    } else if (channel->control & CONTROL_INDIRECT) {
        channel->count[0] = next_table_byte(host, channel);
        channel->count[1] = next_table_byte(host, channel);
    }
    dma->hdma_sending |= (uint8_t)(1 << number);
}

void snes_hdma_start_frame(struct machine_host *host)
{
    struct snes_dma *dma = &((struct snes *)host->state)->dma;
    dma->hdma_finished = 0;
    dma->hdma_sending = 0;
    for (unsigned number = 0; dma->hdma_enabled >> number != 0; number++) {
        if (dma->hdma_enabled >> number & 1) {
            dma->channels[number].table_address = dma->channels[number].address;
            load_entry(host, dma, number);
        }
    }
}

static void send_line(struct machine_host *host, struct snes_dma_channel *channel)
{
    for (unsigned i = 0; i < pattern_of(channel)->length; i++) {
        if (channel->control & CONTROL_INDIRECT) {
            move_byte(host, channel, (uint32_t)channel->indirect_bank << 16 | count_of(channel), i);
            set_count(channel, count_of(channel) + 1U);
        } else {
            move_byte(host, channel, next_table_address(channel), i);
        }
    }
}

void snes_hdma_run_line(struct machine_host *host)
{
    struct snes_dma *dma = &((struct snes *)host->state)->dma;
    for (unsigned active = dma->hdma_enabled & ~dma->hdma_finished; active; active &= active - 1) {
        const unsigned number = __builtin_ctz(active);
        struct snes_dma_channel *channel = &dma->channels[number];
        if (dma->hdma_sending >> number & 1) {
            send_line(host, channel);
        }
        channel->lines--;
        if ((channel->lines & LINES_COUNT) == 0) {
            load_entry(host, dma, number);
        } else if (channel->lines & LINES_REPEAT) {
            dma->hdma_sending |= (uint8_t)(1 << number);
        } else {
            dma->hdma_sending &= (uint8_t)~(1 << number);
        }
    }
}

#include "hw/msx/ports.h"

#include <string.h>

#include "hw/msx/input.h"
#include "hw/msx/slots.h"

enum {
    /* Drawing code reads S#2 to see that the last command is over. That is not waiting for the
     * beam, so only longer runs of reads are polls. */
    FREE_STATUS_READS = 4,
    CHUNK = 256,
};

/* ---- Accesses in several steps ---- */

static void set_latch(struct msx *msx, enum msx_latch latch)
{
    const uint8_t bit = (uint8_t)(1 << latch);
    if (msx->handler_depth != 0) {
        msx->checks.handler_uses |= bit;
    } else if (!msx->interrupts_enabled) {
        msx->checks.exposed &= (uint8_t)~bit;
    }
}

static void use_latch(struct machine_host *host, enum msx_latch latch)
{
    const struct msx *msx = msx_of(host);
    const unsigned shared = msx->checks.handler_uses | MSX_LATCHES_OF_ANY_HANDLER;
    if (((msx->checks.exposed & shared) >> latch & 1) && msx->handler_depth == 0) {
        msx_report_race(host, latch);
    }
}

/* ---- The VDP ---- */

static struct machine_reading read_status(struct machine_host *host)
{
    struct msx *msx = msx_of(host);
    struct v9958 *vdp = msx_vdp(host);
    const unsigned index = vdp->registers[V9958_STATUS_INDEX];
    if (index != 0) {
        use_latch(host, MSX_LATCH_STATUS);
    }
    struct machine_reading reading = machine_work(0);
    if (index == 2 && msx->status_reads < FREE_STATUS_READS) {
        msx->status_reads++;
    } else if (index == 7) {
        msx->status_reads = 0;
    } else if (index <= 2) {
        reading = machine_poll(0, v9958_status_holds_until(vdp, index));
        if (index == 2) {
            reading.toggle_is_on = v9958_peek_status(vdp, 2) & V9958_S2_HR;
            reading.toggle_ticks = (uint16_t)(v9958_next_retrace_edge(vdp) - host->now);
        }
    }
    reading.value = v9958_read_port(vdp, V9958_PORT_CONTROL);
    return reading;
}

/* Takes the last byte of a write to register `index`, through either port. */
static enum machine_access write_register(struct machine_host *host, enum v9958_port port,
                                          unsigned index, uint8_t byte)
{
    struct msx *msx = msx_of(host);
    struct v9958 *vdp = &msx->vdp;
    if (index >= V9958_COMMAND_FIRST) {
        msx->status_reads = 0;
        v9958_write_port(vdp, port, byte);
        return MACHINE_WORK;
    }
    const uint64_t edition = vdp->edition;
    const uint64_t event = v9958_next_event(vdp);
    const uint8_t old = vdp->registers[index];
    v9958_write_port(vdp, port, byte);
    if (index == V9958_STATUS_INDEX) {
        set_latch(msx, MSX_LATCH_STATUS);
    } else if (index == V9958_PALETTE_INDEX) {
        set_latch(msx, MSX_LATCH_PALETTE);
    } else if (index == V9958_INDIRECT_INDEX) {
        set_latch(msx, MSX_LATCH_INDIRECT);
    }
    if (vdp->edition != edition) {
        msx_check_register(host, index, old);
        host->reschedule |= v9958_next_event(vdp) != event || v9958_interrupting(vdp);
    }
    return vdp->edition != edition ? MACHINE_WORK : MACHINE_STEADY;
}

static enum machine_access write_control(struct machine_host *host, uint8_t value)
{
    struct msx *msx = msx_of(host);
    struct v9958 *vdp = msx_vdp(host);
    const bool is_first = !vdp->control_half;
    if (!is_first) {
        use_latch(host, MSX_LATCH_CONTROL);
    }
    if (!is_first && value >= 0x80) {
        return write_register(host, V9958_PORT_CONTROL, value & 0x3FU, value);
    }
    set_latch(msx, is_first ? MSX_LATCH_CONTROL : MSX_LATCH_VRAM);
    v9958_write_port(vdp, V9958_PORT_CONTROL, value);
    return is_first ? MACHINE_STEADY : MACHINE_WORK;
}

static void write_indirect(struct machine_host *host, const uint8_t *data, size_t count)
{
    struct v9958 *vdp = msx_vdp(host);
    use_latch(host, MSX_LATCH_INDIRECT);
    while (count != 0) {
        const unsigned index = vdp->registers[V9958_INDIRECT_INDEX] & 0x3FU;
        size_t run = 1;
        if (index < V9958_COMMAND_FIRST) {
            write_register(host, V9958_PORT_INDIRECT, index, *data);
        } else {
            /* The command's registers need no checks, up to where the index wraps round. */
            const bool stays = vdp->registers[V9958_INDIRECT_INDEX] & V9958_R17_AII;
            run = stays || count < 64 - index ? count : 64 - index;
            v9958_write_block(vdp, V9958_PORT_INDIRECT, data, run);
            msx_of(host)->status_reads = 0;
        }
        data += run;
        count -= run;
    }
}

static struct v9958 *vdp_for_vram(struct machine_host *host)
{
    use_latch(host, MSX_LATCH_VRAM);
    msx_of(host)->status_reads = 0;
    return msx_vdp(host);
}

/* ---- Sound and joysticks ---- */

static struct machine_reading read_psg(struct machine_host *host)
{
    const struct msx_sound *sound = &msx_of(host)->sound;
    use_latch(host, MSX_LATCH_PSG);
    if (sound->psg_selected != PSG_PORT_A) {
        return machine_steady(sound->psg.registers[sound->psg_selected]);
    }
    return machine_poll(msx_joystick_lines(&host->input, sound->psg.registers[PSG_PORT_B]),
                        MACHINE_NEVER);
}

static enum machine_access write_sound(struct machine_host *host, uint8_t port, uint8_t value)
{
    struct msx *msx = msx_of(host);
    const enum msx_latch latch = port < MSX_SOUND_PORT_PSG_SELECT ? MSX_LATCH_OPLL : MSX_LATCH_PSG;
    const bool selects = port == MSX_SOUND_PORT_PSG_SELECT || port == MSX_SOUND_PORT_OPLL_SELECT;
    const int psg_register = port == MSX_SOUND_PORT_PSG_WRITE ? msx->sound.psg_selected : -1;
    if (selects) {
        set_latch(msx, latch);
    } else {
        use_latch(host, latch);
    }
    if (psg_register == PSG_MIXER) {
        msx_check_psg_mixer(host, value);
    }
    msx_sound_write(&msx->sound, host, host->now, port, value);
    return selects || psg_register == PSG_PORT_B ? MACHINE_STEADY : MACHINE_WORK;
}

/* ---- The rest ---- */

static struct machine_reading read_clock(struct machine_host *host)
{
    const uint64_t seconds = host->now / MSX_TICKS_PER_SECOND;
    return machine_poll(msx_clock_read(&msx_of(host)->clock, host->seed + seconds),
                        (seconds + 1) * MSX_TICKS_PER_SECOND);
}

static void write_debug(struct machine_host *host, uint8_t port, uint8_t value)
{
    char text[DEBUG_DEVICE_MAX_TEXT];
    const size_t length =
        debug_device_write(&msx_of(host)->debug, port == MSX_PORT_DEBUG_MODE, value, text);
    if (length != 0) {
        host->core->log(host, text, length);
    }
}

/* Sets or clears one bit of port C. */
static void control_ppi(struct msx *msx, uint8_t value)
{
    const unsigned bit = 1U << (value >> 1 & 7);
    if (value < 0x80) {
        msx->ppi_c = (uint8_t)(value & 1 ? msx->ppi_c | bit : msx->ppi_c & ~bit);
    }
}

static void report_absent(struct machine_host *host, uint8_t port)
{
    host->core->report(host, &machine_rule_not_modelled, "no device is fitted at I/O port 0x%02X",
                       port);
}

struct machine_reading msx_read_port(struct machine_host *host, uint8_t port)
{
    struct msx *msx = msx_of(host);
    switch (port) {
    case MSX_PORT_VRAM:
        return machine_work(v9958_read_port(vdp_for_vram(host), V9958_PORT_DATA));
    case MSX_PORT_VDP_CONTROL:
        return read_status(host);
    case MSX_SOUND_PORT_PSG_READ:
        return read_psg(host);
    case MSX_PORT_SLOTS:
        return machine_steady(msx->slots);
    case MSX_PORT_KEYS:
        msx->keys.patience = BIOS_KEYS_PATIENCE;
        return machine_poll(msx_key_row(&host->input, msx->ppi_c & 15), MACHINE_NEVER);
    case MSX_PORT_PPI_C:
        return machine_steady(msx->ppi_c);
    case MSX_PORT_CLOCK_DATA:
        return read_clock(host);
    default:
        report_absent(host, port);
        return machine_work(0xFF);
    }
}

enum machine_access msx_out(struct machine_host *host, uint8_t port, uint8_t value)
{
    struct msx *msx = msx_of(host);
    switch (port) {
    case MSX_PORT_VRAM:
        msx_note_vram_write(host, 1);
        v9958_write_port(vdp_for_vram(host), V9958_PORT_DATA, value);
        break;
    case MSX_PORT_VDP_CONTROL:
        return write_control(host, value);
    case MSX_PORT_PALETTE:
        use_latch(host, MSX_LATCH_PALETTE);
        v9958_write_port(msx_vdp(host), V9958_PORT_PALETTE, value);
        break;
    case MSX_PORT_VDP_INDIRECT:
        write_indirect(host, &value, 1);
        break;
    case MSX_SOUND_PORT_PSG_SELECT:
    case MSX_SOUND_PORT_PSG_WRITE:
    case MSX_SOUND_PORT_OPLL_SELECT:
    case MSX_SOUND_PORT_OPLL_WRITE:
        return write_sound(host, port, value);
    case MSX_PORT_SLOTS:
        msx_select_slots(host, value);
        break;
    case MSX_PORT_PPI_C:
        msx->ppi_c = value;
        return MACHINE_STEADY;
    case MSX_PORT_PPI_CONTROL:
        control_ppi(msx, value);
        break;
    case MSX_PORT_CLOCK_SELECT:
        msx->clock.selected = value & 15;
        return MACHINE_STEADY;
    case MSX_PORT_CLOCK_DATA:
        if (!msx_clock_write(&msx->clock, value)) {
            host->core->report(host, &machine_rule_not_modelled, "the clock cannot be set");
        }
        break;
    case MSX_PORT_DEBUG_MODE:
    case MSX_PORT_DEBUG_DATA:
        write_debug(host, port, value);
        break;
    default:
        report_absent(host, port);
    }
    return MACHINE_WORK;
}

/* ---- Blocks ---- */

void msx_out_bytes(struct machine_host *host, uint8_t port, const uint8_t *data, size_t count)
{
    if (count != 0 && port == MSX_PORT_VRAM) {
        msx_note_vram_write(host, count);
        v9958_write_block(vdp_for_vram(host), V9958_PORT_DATA, data, count);
    } else if (count != 0 && port == MSX_PORT_VDP_INDIRECT) {
        write_indirect(host, data, count);
    } else {
        for (size_t i = 0; i < count; i++) {
            msx_out(host, port, data[i]);
        }
    }
}

void msx_out_fill(struct machine_host *host, uint8_t port, uint8_t value, uint32_t count)
{
    uint8_t chunk[CHUNK];
    memset(chunk, value, sizeof chunk);
    for (uint32_t done = 0; done < count; done += CHUNK) {
        msx_out_bytes(host, port, chunk, count - done < CHUNK ? count - done : CHUNK);
    }
}

void msx_out_block(struct machine_host *host, uint8_t port, uint16_t source, uint32_t count)
{
    if (host->watches_reads) {
        msx_check_read(host, source, count);
    }
    if (source >= MSX_PAGE_SIZE && source + count <= 0x10000) {
        msx_out_bytes(host, port, host->memory + source, count);
        return;
    }
    for (uint32_t i = 0; i < count; i++) {
        msx_out(host, port, msx_load(host, (uint16_t)(source + i)));
    }
}

void msx_in_block(struct machine_host *host, uint8_t port, uint16_t target, uint32_t count)
{
    if (count != 0 && port == MSX_PORT_VRAM && target >= 0xC000 && target + count <= 0x10000) {
        v9958_read_block(vdp_for_vram(host), V9958_PORT_DATA, host->memory + target, count);
        return;
    }
    for (uint32_t i = 0; i < count; i++) {
        msx_store(host, (uint16_t)(target + i), msx_in(host, port));
    }
}

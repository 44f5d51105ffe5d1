#include "hw/snes/cpu.h"

#include "hw/snes/snes.h"

enum {
    NMITIMEN_PADS = 0x01,
    NMITIMEN_H_TIMER = 0x10,
    NMITIMEN_V_TIMER = 0x20,
    NMITIMEN_TIMERS = NMITIMEN_H_TIMER | NMITIMEN_V_TIMER,
    NMITIMEN_NMI = 0x80,
    HVBJOY_PADS_BUSY = 0x01,
    HVBJOY_HBLANK = 0x40,
    HVBJOY_VBLANK = 0x80,
    FLAG = 0x80,
    CPU_VERSION = 2,
    JOYSER1_ALWAYS_SET = 0x1C,
    /* These three are from fullsnes, "SNES Timing H/V Events". The pads really start to be read a
     * few dozen dots into the line. A timer's interrupt comes 3.5 dots late. */
    PAD_READ_END = SNES_VBLANK_START + 4224,
    TIMER_DELAY = 14,
    LAST_DOT = 339,
};

void snes_cpu_power(struct snes_cpu *cpu)
{
    *cpu = (struct snes_cpu){.factor = 0xFF, .dividend = 0xFFFF, .htime = 0x1FF, .vtime = 0x1FF};
    snes_cpu_reset(cpu);
}

void snes_cpu_reset(struct snes_cpu *cpu)
{
    cpu->nmitimen = 0;
    cpu->wrio = 0xFF;
    cpu->timer_due = MACHINE_NEVER;
    cpu->nmi_pending = false;
    cpu->irq_flag = false;
    cpu->irq_masked = false;
}

static void schedule_timer(struct snes_cpu *cpu, uint64_t now)
{
    const bool by_dot = cpu->nmitimen & NMITIMEN_H_TIMER;
    const bool by_line = cpu->nmitimen & NMITIMEN_V_TIMER;
    const unsigned dot = by_dot ? cpu->htime : 0;
    const unsigned line = by_line ? cpu->vtime : 0;
    if ((!by_dot && !by_line) || dot > LAST_DOT || line >= SNES_LINES) {
        cpu->timer_due = MACHINE_NEVER;
        return;
    }
    const unsigned period = by_line ? SNES_FRAME_TICKS : SNES_LINE_TICKS;
    const unsigned phase = (line * SNES_LINE_TICKS + dot * SNES_DOT_TICKS + TIMER_DELAY) % period;
    cpu->timer_due = ticks_next_phase(now, period, phase);
}

void snes_cpu_run_timer(struct snes_cpu *cpu, uint64_t now)
{
    if (now >= cpu->timer_due) {
        cpu->irq_flag = true;
        schedule_timer(cpu, now);
    }
}

static uint16_t buttons_of(const struct machine_input *input, unsigned pad)
{
    return (uint16_t)(input->buttons[0] >> pad * 16);
}

void snes_cpu_start_vblank(struct snes_cpu *cpu, const struct machine_input *input)
{
    cpu->nmi_flag = true;
    cpu->nmi_pending |= (cpu->nmitimen & NMITIMEN_NMI) != 0;
    for (unsigned pad = 0; pad < SNES_PADS && (cpu->nmitimen & NMITIMEN_PADS); pad++) {
        cpu->pads[pad] = buttons_of(input, pad);
        cpu->shift[pad] = UINT16_MAX;
    }
}

static struct machine_reading read_status(const struct snes_cpu *cpu, struct machine_host *host)
{
    const unsigned tick = snes_frame_tick(host->now);
    const unsigned in_line = tick % SNES_LINE_TICKS;
    const bool hblank = in_line >= SNES_HBLANK_START;
    const bool vblank = tick >= SNES_VBLANK_START;
    const bool busy = vblank && tick < PAD_READ_END && (cpu->nmitimen & NMITIMEN_PADS);
    return (struct machine_reading){
        .value = (vblank ? HVBJOY_VBLANK : 0) | (hblank ? HVBJOY_HBLANK : 0) |
                 (busy ? HVBJOY_PADS_BUSY : 0),
        .kind = MACHINE_POLL,
        .toggle_is_on = hblank,
        .toggle_ticks = (uint16_t)((hblank ? SNES_LINE_TICKS : SNES_HBLANK_START) - in_line),
        .until = busy ? host->now + PAD_READ_END - tick : MACHINE_NEVER,
    };
}

/* Clearing it is no poll, or the handler that does so would hide a hung game. */
static struct machine_reading take_flag(bool *flag, uint8_t other_bits)
{
    const bool was_set = *flag;
    *flag = false;
    return was_set ? machine_work(FLAG | other_bits) : machine_poll(other_bits, MACHINE_NEVER);
}

/* After its sixteen bits a pad sends ones. */
static uint8_t read_serial(struct snes_cpu *cpu, const struct machine_host *host, unsigned pad)
{
    const unsigned bits = cpu->strobe ? buttons_of(&host->input, pad) : cpu->shift[pad];
    cpu->shift[pad] = (uint16_t)(bits << 1 | 1);
    return (uint8_t)(bits >> 15 | (pad == 1 ? JOYSER1_ALWAYS_SET : 0));
}

struct machine_reading snes_cpu_read(struct snes_cpu *cpu, struct machine_host *host,
                                     unsigned address)
{
    const unsigned shift = address % 2 * 8;
    switch (address) {
    case SNES_JOYSER0:
    case SNES_JOYSER1:
        return machine_work(read_serial(cpu, host, address - SNES_JOYSER0));
    case SNES_RDNMI:
        return take_flag(&cpu->nmi_flag, CPU_VERSION);
    case SNES_TIMEUP:
        return take_flag(&cpu->irq_flag, 0);
    case SNES_HVBJOY:
        return read_status(cpu, host);
    case SNES_RDIO:
        return machine_work(cpu->wrio);
    case SNES_RDDIVL:
    case SNES_RDDIVH:
        return machine_work((uint8_t)(cpu->quotient >> shift));
    case SNES_RDMPYL:
    case SNES_RDMPYH:
        return machine_work((uint8_t)(cpu->product >> shift));
    default:
        const unsigned pad = (address - SNES_JOY1L) / 2;
        return machine_poll(pad < SNES_PADS ? (uint8_t)(cpu->pads[pad] >> shift) : 0,
                            MACHINE_NEVER);
    }
}

static void write_nmitimen(struct snes_cpu *cpu, uint8_t value)
{
    cpu->nmi_pending |= cpu->nmi_flag && (value & ~cpu->nmitimen & NMITIMEN_NMI);
    cpu->irq_flag &= (value & NMITIMEN_TIMERS) != 0;
    cpu->nmitimen = value;
}

static void write_strobe(struct snes_cpu *cpu, struct machine_host *host, bool strobe)
{
    for (unsigned pad = 0; pad < SNES_PADS && cpu->strobe; pad++) {
        cpu->shift[pad] = buttons_of(&host->input, pad);
    }
    cpu->strobe = strobe;
}

static void write_timing(struct snes_cpu *cpu, unsigned address, uint8_t value)
{
    if (address == SNES_NMITIMEN) {
        write_nmitimen(cpu, value);
        return;
    }
    uint16_t *time = address <= SNES_HTIMEH ? &cpu->htime : &cpu->vtime;
    *time = snes_with_byte(*time, address == SNES_HTIMEH || address == SNES_VTIMEH, value) & 0x1FF;
}

void snes_cpu_write(struct snes_cpu *cpu, struct machine_host *host, unsigned address,
                    uint8_t value)
{
    switch (address) {
    case SNES_JOYSER0:
        write_strobe(cpu, host, value & 1);
        break;
    case SNES_WRIO:
        cpu->wrio = value;
        break;
    case SNES_WRMPYA:
        cpu->factor = value;
        break;
    case SNES_WRMPYB:
        cpu->product = (uint16_t)(cpu->factor * value);
        cpu->quotient = value;
        break;
    case SNES_WRDIVL:
    case SNES_WRDIVH:
        cpu->dividend = snes_with_byte(cpu->dividend, address == SNES_WRDIVH, value);
        break;
    case SNES_WRDIVB:
        cpu->quotient = value != 0 ? cpu->dividend / value : UINT16_MAX;
        cpu->product = value != 0 ? cpu->dividend % value : cpu->dividend;
        break;
    case SNES_NMITIMEN:
    case SNES_HTIMEL:
    case SNES_HTIMEH:
    case SNES_VTIMEL:
    case SNES_VTIMEH:
        write_timing(cpu, address, value);
        schedule_timer(cpu, host->now);
        host->reschedule = true;
        break;
    }
}

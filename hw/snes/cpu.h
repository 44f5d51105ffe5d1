/* The registers of the SNES's CPU chip at $4016 and $4200: interrupts, the beam's status, pads,
 * multiply and divide. Results of the last three are ready at once, where a console needs 8 to
 * 4,224 cycles. */
#pragma once

#include "hw/machine.h"

enum snes_cpu_register {
    SNES_JOYSER0 = 0x4016,
    SNES_JOYSER1,
    SNES_NMITIMEN = 0x4200,
    SNES_WRIO,
    SNES_WRMPYA,
    SNES_WRMPYB,
    SNES_WRDIVL,
    SNES_WRDIVH,
    SNES_WRDIVB,
    SNES_HTIMEL,
    SNES_HTIMEH,
    SNES_VTIMEL,
    SNES_VTIMEH,
    SNES_MDMAEN,
    SNES_HDMAEN,
    SNES_MEMSEL,
    SNES_RDNMI = 0x4210,
    SNES_TIMEUP,
    SNES_HVBJOY,
    SNES_RDIO,
    SNES_RDDIVL,
    SNES_RDDIVH,
    SNES_RDMPYL,
    SNES_RDMPYH,
    SNES_JOY1L,
    SNES_JOY4H = 0x421F,
};

enum {
    SNES_PADS = 2,
    SNES_WRIO_LATCH = 0x80,
};

struct snes_cpu {
    uint8_t nmitimen;
    uint8_t wrio;
    uint8_t factor;
    uint16_t dividend;
    uint16_t quotient;
    uint16_t product; /* Or the remainder. */
    uint16_t htime;
    uint16_t vtime;
    uint64_t timer_due;

    bool nmi_flag;
    bool nmi_pending;
    bool irq_flag;
    bool irq_masked;

    bool strobe;
    uint16_t pads[SNES_PADS];
    uint16_t shift[SNES_PADS]; /* What each pad has yet to send, high bit first. */
};

void snes_cpu_power(struct snes_cpu *cpu);
void snes_cpu_reset(struct snes_cpu *cpu);

/* `address` is a register that can be read, or written. */
struct machine_reading snes_cpu_read(struct snes_cpu *cpu, struct machine_host *host,
                                     unsigned address);
void snes_cpu_write(struct snes_cpu *cpu, struct machine_host *host, unsigned address,
                    uint8_t value);

void snes_cpu_start_vblank(struct snes_cpu *cpu, const struct machine_input *input);
void snes_cpu_run_timer(struct snes_cpu *cpu, uint64_t now);

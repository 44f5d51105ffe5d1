/* The Game Boy Advance: its chips, as one state. docs/gba.md says what is modelled. */
#pragma once

#include "hw/gba/debug_port.h"
#include "hw/gba/dma.h"
#include "hw/gba/irq.h"
#include "hw/gba/keypad.h"
#include "hw/gba/memory.h"
#include "hw/gba/pace.h"
#include "hw/gba/sound/sound.h"
#include "hw/gba/timers.h"
#include "hw/gba/video.h"
#include "hw/machine.h"

enum {
    GBA_STEP_TICKS = 37, /* A guess: one pass of an empty loop that runs from ROM. */
    GBA_SAVE_SIZE = 0x8000,
    /* r0 to r15, then the operands of an inline assembly statement. */
    GBA_FIRST_OPERAND = 16,
    GBA_REGISTER_SLOTS = 32,
};

/* While the game sleeps, nothing but DMA changes memory, and nothing looks at what that does. */
struct gba_sleep {
    bool asleep;
    bool beginning;     /* Until the next event has been chosen. */
    uint64_t skip_from; /* If not 0, the horizontal blanks since this tick have not been served. */
    uint64_t era;       /* Counts up whenever video memory may have changed. */
};

struct gba {
    struct gba_irq irq;
    struct gba_video video;
    struct gba_timers timers;
    struct gba_dma dma;
    struct gba_sound sound;
    struct gba_keypad keypad;
    struct gba_pace pace;
    struct gba_sleep sleep;
    uint64_t beam_done; /* The last tick whose beam events have happened. */
    uint32_t registers[GBA_REGISTER_SLOTS];
    uint16_t other_io[GBA_IO_SIZE / 2]; /* Registers that only keep what they are given. */
    struct gba_debug_port debug_port;
    uint8_t save[GBA_SAVE_SIZE];
};

extern const struct machine gba_machine;

static inline struct gba *gba_of(const struct machine_host *host)
{
    return host->state;
}

static inline void gba_request(struct machine_host *host, uint16_t irqs)
{
    gba_of(host)->irq.requested |= irqs;
    host->reschedule |= irqs != 0;
}

/* Counts work that the host does for the game. */
static inline void gba_count_cycles(struct machine_host *host, uint32_t cycles)
{
    host->core->count_steps(host, cycles / GBA_STEP_TICKS);
}

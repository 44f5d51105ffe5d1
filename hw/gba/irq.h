/* The interrupt controller. Nested interrupts are left out: they need assembly. */
#pragma once

#include <stdint.h>

enum {
    GBA_IRQ_VBLANK = 1 << 0,
    GBA_IRQ_HBLANK = 1 << 1,
    GBA_IRQ_VCOUNT = 1 << 2,
    GBA_IRQ_TIMER0 = 1 << 3,
    GBA_IRQ_DMA0 = 1 << 8,
    GBA_IRQ_KEYPAD = 1 << 12,
    GBA_IRQ_ALL = 0x3FFF,
};

struct gba_irq {
    uint16_t enabled;   /* IE */
    uint16_t requested; /* IF */
    bool master;        /* IME */
    bool in_handler;    /* The CPU's own mask. */
    bool acknowledged;  /* The running handler has cleared a bit of IF. */
    uint32_t taken;     /* Counts handlers run, so that a halt knows what woke it. */
};

/* This ends a halt, whatever the masks say. */
static inline bool gba_irq_pending(const struct gba_irq *irq)
{
    return (irq->enabled & irq->requested) != 0;
}

static inline bool gba_irq_ready(const struct gba_irq *irq)
{
    return irq->master && !irq->in_handler && gba_irq_pending(irq);
}

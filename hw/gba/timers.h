/* The four timers. They are not ticked: counts and overflows are worked out from the clock.
 * Left out: the two cycles that a timer takes to start. */
#pragma once

#include <stdint.h>

enum {
    GBA_TIMERS = 4,
    GBA_TIMER_PRESCALER = 3,
    GBA_TIMER_CASCADE = 1 << 2,
    GBA_TIMER_IRQ = 1 << 6,
    GBA_TIMER_ON = 1 << 7,
};

struct gba_timer {
    uint16_t count;
    uint16_t reload;
    uint16_t control;
};

struct gba_timers {
    struct gba_timer units[GBA_TIMERS];
    uint64_t now; /* The tick at which the counts hold. */
};

/* Moves on to `now`, counts each timer's overflows on the way, and gives their interrupts. */
uint16_t gba_timers_run(struct gba_timers *timers, uint64_t now, uint64_t overflows[GBA_TIMERS]);
void gba_timers_set_control(struct gba_timers *timers, unsigned index, uint16_t value);

/* These give a tick after `timers->now`, or UINT64_MAX. `nth` counts from 1. */
uint64_t gba_timers_overflow(const struct gba_timers *timers, unsigned index, uint64_t nth);
uint64_t gba_timers_next_count(const struct gba_timers *timers, unsigned index);
uint64_t gba_timers_next_irq(const struct gba_timers *timers);

/* The timers, and the sound that they drive, as time passes. Nothing here is an event unless it
 * raises an interrupt: it is worked out when the game next looks, or at the next event. */
#pragma once

#include "hw/machine.h"

/* Brings them up to the clock, and emits the samples on the way if the host is listening. */
void gba_playback_catch_up(struct machine_host *host);

/* The next tick at which a timer, or a DMA channel that feeds a queue, raises an interrupt. */
uint64_t gba_playback_next_irq(const struct machine_host *host);

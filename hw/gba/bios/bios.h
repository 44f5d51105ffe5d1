/* The BIOS, as host code: its interrupt entry and the calls that games make with `swi`.
 * Left out, and reported when called: the restarts, multiboot and the sound driver. */
#pragma once

#include "hw/machine.h"

/* Takes and leaves its values in r0 to r3 of the machine's state. */
void gba_bios_call(struct machine_host *host, unsigned number);

/* Sleeps until an enabled interrupt is requested. */
void gba_bios_halt(struct machine_host *host);

/* Runs the game's handler if an interrupt is ready, and says whether it did. */
bool gba_bios_interrupt(struct machine_host *host);

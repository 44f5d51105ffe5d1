/* The BIOS, as host code: the state that it leaves, its interrupt handler, and the routines that C
 * games call. They work through the ports and the work area, as a real one does. */
#pragma once

#include "hw/machine.h"

struct bios_registers {
    uint8_t a;
    uint16_t bc;
    uint16_t de;
    uint16_t hl;
};

void bios_boot(struct machine_host *host);
void bios_interrupt(struct machine_host *host);

/* Gives A, or HL for a routine whose result is an address. */
struct machine_reading bios_call(struct machine_host *host, uint16_t entry,
                                 struct bios_registers registers);

/* The machine's `call`: a BIOS entry, or a hook or a copy of one. */
bool bios_call_pointer(struct machine_host *host, uint32_t address, const uint32_t *words,
                       uint32_t count, struct machine_reading *result);

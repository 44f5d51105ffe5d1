/* The inline assembly that GBA games wrap BIOS calls in: `swi`, and moves to and from its
 * registers. */
#pragma once

#include "hw/machine.h"

extern const struct machine_service gba_services[];

bool gba_assemble(const char *statement, struct machine_instruction *instruction);

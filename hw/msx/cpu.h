/* What is left of the Z80 when the game runs as native code: interrupts, and the instructions that
 * C cannot express, which the game reaches as services. */
#pragma once

#include "hw/machine.h"

extern const struct machine_service msx_services[];

bool msx_assemble(const char *statement, struct machine_instruction *instruction);
bool msx_interrupt(struct machine_host *host);
void msx_enable_interrupts(struct machine_host *host);
void msx_halt(struct machine_host *host);
/* Counts a block instruction's bytes as steps. */
void msx_count_bytes(struct machine_host *host, uint32_t count);

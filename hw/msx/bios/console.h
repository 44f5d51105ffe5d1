/* The BIOS's text output, in SCREEN 0 and 1. Left out: the cursor's shape, and the escape sequences
 * that insert or delete a line. */
#pragma once

#include "hw/machine.h"

void bios_put_character(struct machine_host *host, uint8_t character);

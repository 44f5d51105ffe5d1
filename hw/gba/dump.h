/* Video memory, palette and sprites, for a person to look at. */
#pragma once

#include "hw/dump.h"

void gba_dump(const struct machine_host *host, struct machine_dump *dump);

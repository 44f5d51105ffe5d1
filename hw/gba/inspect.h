/* Findings about what the display is showing. They do not depend on whether it is drawn. */
#pragma once

#include "hw/machine.h"

enum {
    GBA_INSPECT_FIRST = 4,   /* In frames. */
    GBA_INSPECT_PERIOD = 16, /* A look costs as much as a whole frame of a simple game. */
};

void gba_inspect_sprites(struct machine_host *host);

/* Many games wait for the beam in a way that works only because their work takes time: a loop until
 * line 160 ends at once if it is still line 160. Work is free here, so a game that has worked since
 * such a wait finds, when it next looks, that the beam has moved on. docs/gba.md gives the rule. */
#pragma once

#include "hw/machine.h"

enum {
    GBA_PACE_PATHS = 16
};

/* The last look at the beam outside a handler. */
struct gba_pace {
    uint32_t place;
    uint64_t steps;
    uint64_t work;  /* The steps since the first look that saw the same. */
    uint64_t until; /* What it saw holds until then. An event sets this to 0. */
    bool awaited;   /* The game was already waiting at that place before it saw this. */
    bool saw_status;
    /* The chains of calls that have looked most lately, and when. */
    struct gba_look {
        uint64_t path;
        uint64_t time;
    } looks[GBA_PACE_PATHS];
};

/* Call it before a read of VCOUNT, or of DISPSTAT with or without it. It may let time pass. */
void gba_pace_look(struct machine_host *host, bool at_status);

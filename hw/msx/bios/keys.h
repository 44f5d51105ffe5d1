/* The BIOS's keyboard and joystick routines. Left out: key repeat, the click, CAPS, and the
 * characters of the function keys, GRAPH and CODE. */
#pragma once

#include "hw/machine.h"

enum {
    BIOS_KEYS_PATIENCE = 3,
};

struct bios_keys {
    uint64_t buttons[MACHINE_MAX_BUTTONS / 64]; /* At the last scan. */
    uint8_t patience; /* Scans left to wait for the game. Its own read of a row renews them. */
    bool waiting;
};

void bios_boot_keys(struct machine_host *host);
/* Once a frame: fills OLDKEY and NEWKEY, and queues the characters of keys just pressed. */
void bios_scan_keys(struct machine_host *host);

bool bios_has_character(struct machine_host *host);
uint8_t bios_wait_for_character(struct machine_host *host);
void bios_drop_characters(struct machine_host *host);

uint8_t bios_key_row(struct machine_host *host, unsigned row);
/* `device` is 0 for the keyboard, or a joystick. Gives 0, or 1 to 8 clockwise from up. */
uint8_t bios_direction(struct machine_host *host, unsigned device);
/* `trigger` is 0 for the space bar, 1 and 2 for each joystick's A, and 3 and 4 for B. */
bool bios_trigger(struct machine_host *host, unsigned trigger);

/* The data in the BIOS's ROM: what it says about the machine, and its font. It has no code. */
#pragma once

#include "hw/msx/config.h"

enum {
    BIOS_FONT_ADDRESS = 0x1BBF,
    BIOS_FONT_SIZE = 256 * 8,
};

/* False, leaving `value` alone, where a real one has code. */
bool bios_rom_read(const struct msx_config *config, uint16_t address, uint8_t *value);

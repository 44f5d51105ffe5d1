/* Which memory each part of a game goes in. */
#include <stdio.h>

#include "hw/snes/snes.h"

enum {
    CODE_START = SNES_ROM_START + SNES_ROM_SIZE - SNES_BANK_SIZE,
    DATA_BANKS = SNES_ROM_SIZE / SNES_BANK_SIZE / 2,
    LARGE_DATA_START = SNES_ROM_START + DATA_BANKS * SNES_BANK_SIZE,
};

/* DMA cannot cross from one bank to the next, so no constant does unless it is larger than one. */
static bool place_constant(uint32_t size, unsigned choice, struct cartridge_area *area)
{
    if (size > SNES_BANK_SIZE || choice >= DATA_BANKS) {
        *area = (struct cartridge_area){"ROM banks $E0 to $FE", LARGE_DATA_START,
                                        CODE_START - LARGE_DATA_START,
                                        LARGE_DATA_START - SNES_ROM_START};
        return choice == (size > SNES_BANK_SIZE ? 0 : DATA_BANKS);
    }
    const uint32_t offset = choice * SNES_BANK_SIZE;
    *area = (struct cartridge_area){"", SNES_ROM_START + offset, SNES_BANK_SIZE, offset};
    snprintf(area->name, sizeof area->name, "ROM bank $%02X", area->address / SNES_BANK_SIZE);
    return true;
}

bool snes_place(const void *, const struct cartridge_object *object, unsigned choice,
                struct cartridge_area *area)
{
    static const struct cartridge_area code = {"code", CODE_START, SNES_BANK_SIZE,
                                               CARTRIDGE_NOT_IN_ROM};
    static const struct cartridge_area wram[] = {
        {"work RAM bank $7E", SNES_WRAM_START + SNES_LOW_RAM_SIZE,
         SNES_BANK_SIZE - SNES_LOW_RAM_SIZE, CARTRIDGE_NOT_IN_ROM},
        {"work RAM bank $7F", SNES_WRAM_START + SNES_BANK_SIZE, SNES_BANK_SIZE,
         CARTRIDGE_NOT_IN_ROM},
    };
    switch (object->kind) {
    case CARTRIDGE_CONSTANT:
        return place_constant(object->size, choice, area);
    case CARTRIDGE_VARIABLE:
        *area = wram[choice != 0];
        return choice < 2;
    case CARTRIDGE_CODE:
        *area = code;
        break;
    case CARTRIDGE_HEAP:
        *area = wram[0];
        break;
    case CARTRIDGE_STACK:
        *area = wram[1];
        break;
    }
    return choice == 0;
}

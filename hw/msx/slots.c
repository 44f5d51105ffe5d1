#include "hw/msx/slots.h"

#include <string.h>

#include "hw/msx/bios/rom.h"

enum {
    WINDOW_SIZE = 0x2000,
    NULL_REACH = 0x100,
    MUSIC_NAME_ADDRESS = 0x4018,
};

/* Where an address leads in the cartridge image. Past the image's end, there is nothing. */
static uint32_t rom_offset(const struct machine_host *host, uint16_t address)
{
    const struct msx_config *config = host->config;
    if (config->mapper == MAPPER_PLAIN) {
        return address - msx_plain_rom_start(config);
    }
    if (address < MAPPER_START || address >= MAPPER_END) {
        return UINT32_MAX;
    }
    return mapper_offset(&msx_of(host)->mapper, address) &
           (msx_mapped_rom_size(config, host->rom_size) - 1);
}

static uint8_t *ram_at(const struct machine_host *host, uint16_t address)
{
    struct msx *msx = msx_of(host);
    const bool in_guest = address >= MSX_PAGE_SIZE && msx_slot_at(msx, address) == MSX_SLOT_RAM;
    return in_guest ? &host->memory[address] : &msx->low_ram[address];
}

uint8_t msx_slot_read(const struct machine_host *host, enum msx_slot slot, uint16_t address)
{
    static const char music_name[8] = {'A', 'P', 'R', 'L', 'O', 'P', 'L', 'L'};
    const unsigned letter = (unsigned)address - MUSIC_NAME_ADDRESS;
    uint8_t value = 0xFF;
    switch (slot) {
    case MSX_SLOT_BIOS:
        bios_rom_read(host->config, address, &value);
        return value;
    case MSX_SLOT_CARTRIDGE: {
        const uint32_t offset = rom_offset(host, address);
        return offset < host->rom_size ? host->rom[offset] : value;
    }
    case MSX_SLOT_MUSIC:
        return letter < sizeof music_name ? (uint8_t)music_name[letter] : value;
    default:
        return *ram_at(host, address);
    }
}

static void show_rom(struct machine_host *host, uint32_t start, uint32_t size)
{
    for (uint32_t address = start; address < start + size; address += WINDOW_SIZE) {
        const uint32_t offset = rom_offset(host, (uint16_t)address);
        const uint32_t left = offset < host->rom_size ? host->rom_size - offset : 0;
        const uint32_t present = left < WINDOW_SIZE ? left : WINDOW_SIZE;
        if (present != 0) {
            memcpy(host->memory + address, host->rom + offset, present);
        }
        memset(host->memory + address + present, 0xFF, WINDOW_SIZE - present);
    }
}

static void show_page(struct machine_host *host, uint16_t start)
{
    const struct msx *msx = msx_of(host);
    const enum msx_slot slot = msx_slot_at(msx, start);
    if (slot == MSX_SLOT_CARTRIDGE) {
        show_rom(host, start, MSX_PAGE_SIZE);
    } else if (slot == MSX_SLOT_RAM) {
        memcpy(host->memory + start, msx->low_ram + start, MSX_PAGE_SIZE);
    } else {
        for (int address = start; address < start + MSX_PAGE_SIZE; address++) {
            host->memory[address] = msx_slot_read(host, slot, (uint16_t)address);
        }
    }
}

void msx_select_slots(struct machine_host *host, uint8_t slots)
{
    struct msx *msx = msx_of(host);
    if (slots >> 6 != MSX_SLOT_RAM) {
        host->core->report(host, &machine_rule_not_modelled, "page 3 is switched away from RAM");
        slots |= MSX_SLOT_RAM << 6;
    }
    for (unsigned page = 1; page < 3; page++) {
        const uint16_t start = (uint16_t)(page * MSX_PAGE_SIZE);
        const uint8_t change = (msx->slots ^ slots) & (uint8_t)(3 << (page * 2));
        if (change == 0) {
            continue;
        }
        if (msx_slot_at(msx, start) == MSX_SLOT_RAM) {
            memcpy(msx->low_ram + start, host->memory + start, MSX_PAGE_SIZE);
        }
        msx->slots ^= change;
        show_page(host, start);
    }
    msx->slots = slots;
}

void msx_reset_slots(struct machine_host *host)
{
    const struct msx_config *config = host->config;
    const bool plain = config->mapper == MAPPER_PLAIN;
    const uint32_t start = plain ? msx_plain_rom_start(config) : MAPPER_START;
    const uint32_t end = plain ? start + msx_plain_rom_size(config) : MAPPER_END;
    const unsigned page_0 = msx_rom_has_vectors(config) ? MSX_SLOT_CARTRIDGE : MSX_SLOT_BIOS;
    const unsigned page_1 = start <= 0x4000 ? MSX_SLOT_CARTRIDGE : MSX_SLOT_BIOS;
    const unsigned page_2 = end > 0x8000 ? MSX_SLOT_CARTRIDGE : MSX_SLOT_RAM;
    struct msx *msx = msx_of(host);
    mapper_reset(&msx->mapper, config->mapper);
    msx_select_slots(host, (uint8_t)(page_0 | page_1 << 2 | page_2 << 4 | MSX_SLOT_RAM << 6));
    show_page(host, 0x4000);
    if (page_2 == MSX_SLOT_CARTRIDGE) {
        show_page(host, 0x8000);
    }
}

static void write_cartridge(struct machine_host *host, uint16_t address, uint8_t value)
{
    struct msx *msx = msx_of(host);
    const int bank = mapper_register_at(&msx->mapper, address);
    if (bank == MAPPER_NO_BANK && mapper_reaches_scc(&msx->mapper, address)) {
        host->core->report(host, &machine_rule_not_modelled, "the SCC makes no sound here");
    } else if (bank == MAPPER_NO_BANK) {
        host->core->report(host, &machine_rule_rom_write, "write to the cartridge at 0x%04X",
                           address);
    } else {
        const uint16_t start = (uint16_t)mapper_bank_address(msx->mapper.kind, (unsigned)bank);
        const bool changes = msx->mapper.segments[bank] != value;
        msx_note_bank_switch(host, (unsigned)bank, value);
        msx->mapper.segments[bank] = value;
        if (changes && msx_slot_at(msx, start) == MSX_SLOT_CARTRIDGE) {
            show_rom(host, start, mapper_segment_size(msx->mapper.kind));
        }
    }
}

void msx_slot_write(struct machine_host *host, enum msx_slot slot, uint16_t address, uint8_t value)
{
    if (slot == MSX_SLOT_RAM) {
        *ram_at(host, address) = value;
    } else if (slot == MSX_SLOT_CARTRIDGE) {
        write_cartridge(host, address, value);
    }
}

uint8_t msx_load(struct machine_host *host, uint16_t address)
{
    if (address >= MSX_PAGE_SIZE) {
        return host->memory[address];
    }
    const enum msx_slot slot = msx_slot_at(msx_of(host), address);
    uint8_t value = 0xFF;
    if (slot != MSX_SLOT_BIOS) {
        return msx_slot_read(host, slot, address);
    }
    if (bios_rom_read(host->config, address, &value)) {
        return value;
    }
    if (address < NULL_REACH) {
        host->core->report(host, &machine_rule_null_access, "read of address 0x%04X", address);
    } else {
        host->core->report(host, &machine_rule_not_modelled,
                           "read of the BIOS's code at 0x%04X, perhaps through a bad pointer",
                           address);
    }
    return value;
}

void msx_store(struct machine_host *host, uint16_t address, uint8_t value)
{
    const enum msx_slot slot = msx_slot_at(msx_of(host), address);
    if (slot == MSX_SLOT_RAM || (slot == MSX_SLOT_CARTRIDGE && address >= NULL_REACH)) {
        msx_slot_write(host, slot, address, value);
    } else {
        host->core->report(
            host, address < NULL_REACH ? &machine_rule_null_access : &machine_rule_rom_write,
            "write to address 0x%04X", address);
    }
}

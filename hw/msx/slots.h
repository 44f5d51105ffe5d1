/* What the four slots hold, and which of them each page of the address space shows.
 *
 * Pages 1 and 2 are copied into guest memory, where the game reads them directly. Page 0 is not,
 * so that null pointers are seen. Page 3 is always RAM.
 */
#pragma once

#include "hw/msx/msx.h"

enum msx_slot {
    MSX_SLOT_BIOS,
    MSX_SLOT_CARTRIDGE,
    MSX_SLOT_MUSIC,
    MSX_SLOT_RAM,
};

static inline enum msx_slot msx_slot_at(const struct msx *msx, uint16_t address)
{
    return (enum msx_slot)(msx->slots >> (address / MSX_PAGE_SIZE * 2) & 3);
}

/* Selects slots and segments as they are when `main` starts. */
void msx_reset_slots(struct machine_host *host);
void msx_select_slots(struct machine_host *host, uint8_t slots);

/* A byte of any slot. Reading has no effect, and reports nothing. */
uint8_t msx_slot_read(const struct machine_host *host, enum msx_slot slot, uint16_t address);
void msx_slot_write(struct machine_host *host, enum msx_slot slot, uint16_t address, uint8_t value);

/* A byte as the game reaches it. */
uint8_t msx_load(struct machine_host *host, uint16_t address);
void msx_store(struct machine_host *host, uint16_t address, uint8_t value);

/* The BIOS's routines for VRAM and screen modes. */
#pragma once

#include "hw/machine.h"

enum {
    BIOS_LAST_SCREEN = 8,
};

void bios_boot_video(struct machine_host *host);

/* Also keeps the register's copy in the work area. */
void bios_write_register(struct machine_host *host, unsigned index, uint8_t value);
void bios_show(struct machine_host *host, bool shown);
void bios_seek(struct machine_host *host, uint32_t address, bool writing);
void bios_fill(struct machine_host *host, uint32_t address, uint8_t value, uint32_t count);

/* Sets only the registers of a screen mode. */
void bios_set_screen(struct machine_host *host, unsigned screen);
/* Sets them and the work area, and fills the tables. */
void bios_start_screen(struct machine_host *host, unsigned screen);
void bios_clear_screen(struct machine_host *host);
void bios_clear_sprites(struct machine_host *host);
void bios_apply_colours(struct machine_host *host);

/* Bytes in a sprite's pattern: 8 or 32. */
unsigned bios_sprite_size(const struct machine_host *host);
/* Characters in a row of the present text screen. */
unsigned bios_columns(const struct machine_host *host);

/* The manifest's [msx] section, and the shape of the cartridge that it describes. */
#pragma once

#include "hw/machine.h"
#include "hw/msx/mapper.h"

enum {
    MSX_PAGE_SIZE = 0x4000,
    MSX_WORK_AREA = 0xF380, /* The BIOS owns the RAM from here on. */
    MSX_RAW_TEXT_SIZE = 8192,
};

/* The values are those of __MSX_ISR. */
enum msx_isr {
    MSX_ISR_BIOS,
    MSX_ISR_ALL,
    MSX_ISR_VBLANK,
    MSX_ISR_VHBLANK,
};

/* A zero stands for the default. */
struct msx_config {
    enum mapper_kind mapper;
    enum msx_isr isr;
    uint32_t rom_size;
    uint32_t main_segments;
    uint32_t ram_start;
    bool rom_in_page_2;
    bool fifty_hertz;
    char raw[MSX_RAW_TEXT_SIZE];
};

enum msx_raw_unit {
    MSX_RAW_SEGMENT,
    MSX_RAW_PAGE,
    MSX_RAW_OFFSET,
};

struct msx_raw_file {
    enum msx_raw_unit unit;
    uint32_t position;
    char path[512];
};

extern const struct machine_option msx_options[];

const char *msx_configure(void *config, const char *key, const char *value);

/* Takes one entry off the front of a list of raw files. False at its end or at a bad entry. */
bool msx_next_raw_file(const char **list, struct msx_raw_file *file);

/* The addresses at which a ROM with no mapper lies. */
uint32_t msx_plain_rom_start(const struct msx_config *config);
uint32_t msx_plain_rom_size(const struct msx_config *config);
/* Whether the cartridge covers page 0, with the game's own interrupt handler in it. */
bool msx_rom_has_vectors(const struct msx_config *config);
/* The size of a ROM with a mapper, whose last byte in use is before `used`. */
uint32_t msx_mapped_rom_size(const struct msx_config *config, uint32_t used);
uint32_t msx_ram_start(const struct msx_config *config);

/* A cartridge image that holds a list of register accesses and the data that they send. board.h
 * runs the list on our model, and cartridge.s runs it on an emulator. */
#ifndef GOLDCART_TESTS_SNES_CARTRIDGE_H
#define GOLDCART_TESTS_SNES_CARTRIDGE_H

#include "tests/snes/scene.h"

enum {
    CARTRIDGE_MAX_STEPS = 0x1E00,
    CARTRIDGE_BANK_DATA = 0xC10000,  /* A whole bank. */
    CARTRIDGE_OTHER_DATA = 0xC20000, /* Two more. */
};

enum cartridge_action {
    CARTRIDGE_END,
    CARTRIDGE_WRITE,
    CARTRIDGE_READ,
    CARTRIDGE_WAIT_VBLANK,
};

struct cartridge {
    struct cartridge_rom {
        struct cartridge_step {
            uint16_t address;
            uint8_t value;
            uint8_t action;
        } steps[0x2000];
        uint8_t code[0x8000];
        uint8_t bank_data[0x10000];
        uint8_t other_data[0x20000];
    } rom;
    unsigned step_count;
    unsigned data_size;
};

void cartridge_add(struct cartridge *cartridge, enum cartridge_action action, unsigned address,
                   unsigned value);
void cartridge_write(struct cartridge *cartridge, unsigned address, unsigned value);
void cartridge_write_word(struct cartridge *cartridge, unsigned address, unsigned value);
/* Gives the address of a copy in the cartridge. */
uint32_t cartridge_data(struct cartridge *cartridge, const void *data, size_t size);
/* Sets a channel's registers, and does not start it. */
void cartridge_aim(struct cartridge *cartridge, unsigned channel, unsigned control, unsigned port,
                   uint32_t address, unsigned count);

/* Uploads the scene's memories in forced blank. The result is for g_free. */
struct cartridge *cartridge_new(const struct scene *scene);
/* Sets the scene's registers in the next vertical blank. */
void cartridge_show(struct cartridge *cartridge, const struct scene *scene);

/* The writes that set a scene's registers, INIDISP last. */
void cartridge_each_register(const struct scene *scene,
                             void (*write)(void *target, unsigned address, unsigned value),
                             void *target);

#endif

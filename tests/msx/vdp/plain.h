/* A V9958 written to be read and not to be quick: one dot at a time, over VRAM as the chips hold
 * it. It shares no code with hw/msx/vdp, which is fuzzed against it. */
#pragma once

#include <stddef.h>
#include <stdint.h>

/* Bugs that a test can plant, to show that its fuzzer sees them. */
enum plain_flaw {
    PLAIN_SOUND,
    PLAIN_COPY_IGNORES_SOURCE_EDGE,
    PLAIN_TRANSPARENCY_BEFORE_MASKING,
    PLAIN_TRANSFER_IGNORES_DIX,
    PLAIN_NINE_SPRITES,
    PLAIN_IC_COLLIDES,
    PLAIN_MASK_OF_SEVEN,
};

enum {
    PLAIN_EIGHTY_COLUMNS = 9,
    PLAIN_UNDEFINED = 10,
};

struct plain {
    enum plain_flaw flaw;
    uint8_t r[47];
    uint8_t palette[16][2]; /* As sent to the port. */
    uint8_t vram[0x20000];

    bool odd_field;
    unsigned blink_age; /* Frames since R#13 was written. */
    uint8_t s0;
    unsigned collision_x;
    unsigned collision_y;

    bool border_found;
    unsigned border_x;
};

/* The SCREEN number, or one of the two above. */
unsigned plain_screen(const struct plain *chip);
/* The byte that the CPU reaches at `address` in the present mode. */
uint8_t *plain_byte(struct plain *chip, uint32_t address);

/* Runs the command in R#32 to R#46 to its end. `cpu` holds what the CPU sends after R#44, or takes
 * what it reads. Gives the number of those bytes. */
size_t plain_command(struct plain *chip, uint8_t *cpu);

/* Paints a line as 512 half dots, and says whether its mode can tell two halves apart. */
bool plain_paint(struct plain *chip, unsigned line, uint32_t pixels[512]);
/* What the sprites of a line do to the status registers. */
void plain_check_sprites(struct plain *chip, unsigned line);

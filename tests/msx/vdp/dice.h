/* Random settings for a V9958, leaning towards the edges where bugs live. */
#pragma once

#include "tests/support/support.h"

enum {
    DICE_COMMAND_SIZE = 15,
    DICE_DISPLAY_SIZE = 28,
    DICE_SPRITES_SIZE = 128,
};

void dice_seed(uint32_t seed);
/* From 0 to `sides` - 1. */
unsigned dice(unsigned sides);
/* A quarter of them are zero, for the sake of transparency. */
void dice_bytes(uint8_t *bytes, size_t size);

/* R#32 to R#46. Few commands cover more than some thousands of dots. */
void dice_command(uint8_t registers[DICE_COMMAND_SIZE]);
/* R#0 to R#27, for SCREEN `screen` as ports_start() counts them, with interrupts off. */
void dice_display(unsigned screen, uint8_t registers[DICE_DISPLAY_SIZE]);
/* An attribute table, and where these registers have it. */
uint32_t dice_sprites(const uint8_t *registers, uint8_t table[DICE_SPRITES_SIZE]);

/* The international keyboard matrix and the two joysticks. */
#pragma once

#include "hw/machine.h"

enum {
    MSX_KEY_ROWS = 11,
};

/* A key's button is its row times eight, plus its column. */
enum msx_key {
    MSX_KEY_SHIFT = 6 * 8,
    MSX_KEY_CTRL,
    MSX_KEY_STOP = 7 * 8 + 4,
    MSX_KEY_SPACE = 8 * 8,
    MSX_KEY_LEFT = 8 * 8 + 4,
};

enum msx_joystick_bit {
    MSX_JOYSTICK_A = 0x10,
    MSX_JOYSTICK_B = 0x20,
};

extern const struct machine_button msx_buttons[];

/* A key that is down reads as 0. */
static inline uint8_t msx_key_row(const struct machine_input *input, unsigned row)
{
    return row < MSX_KEY_ROWS ? (uint8_t)~(input->buttons[row / 8] >> (row % 8 * 8)) : 0xFF;
}

/* What the PSG's port A reads, given what its port B puts out. A switch that is closed is 0. */
uint8_t msx_joystick_lines(const struct machine_input *input, uint8_t port_b);

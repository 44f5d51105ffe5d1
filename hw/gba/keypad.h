/* The ten buttons, and the interrupt that a combination of them can raise. */
#pragma once

#include <stdint.h>

enum {
    GBA_KEYS = 0x3FF,
    GBA_KEYCNT_IRQ = 1 << 14,
    GBA_KEYCNT_ALL = 1 << 15,
};

struct gba_keypad {
    uint16_t control;
    uint16_t matched; /* The watched buttons that were down when they last met the condition. */
};

/* Takes the buttons that are down, and says whether they newly ask for an interrupt. */
static inline bool gba_keypad_update(struct gba_keypad *keypad, uint16_t down)
{
    const uint16_t watched = keypad->control & GBA_KEYS;
    const uint16_t before = keypad->matched;
    down &= watched;
    const bool met = keypad->control & GBA_KEYCNT_ALL ? down == watched : down != 0;
    keypad->matched = met && (keypad->control & GBA_KEYCNT_IRQ) ? down : 0;
    return keypad->matched != 0 && keypad->matched != before;
}

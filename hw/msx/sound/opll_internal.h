/* What the OPLL's registers, envelopes, synthesis and generated tables share. */
#pragma once

#include "hw/msx/sound/opll.h"

enum {
    OPLL_LEVEL_SILENT = 127,
    OPLL_BASS_DRUM = 12, /* The operators of the drums. The bass drum has two. */
    OPLL_HI_HAT = 14,
    OPLL_SNARE = 15,
    OPLL_TOM = 16,
    OPLL_CYMBAL = 17,
};

/* The chip multiplies by adding logarithms, 256 to a halving. An entry of opll_waves is twice such
 * a logarithm plus a sign bit; with an attenuation added, it is an index of opll_powers. */
enum {
    OPLL_WAVE_SIZE = 1024,
    OPLL_LOG_CUT = 12 * 256, /* The missing half of the rectified wave. */
    OPLL_LOG_MUTE = OPLL_LOG_CUT + 8 * 256,
    OPLL_POWERS_SIZE = 2 * (OPLL_LOG_MUTE + OPLL_LOG_CUT + 1),
};

extern const uint16_t opll_waves[2 * OPLL_WAVE_SIZE]; /* The sine, then the rectified one. */
extern const int16_t opll_powers[OPLL_POWERS_SIZE];

/* Whether the operator bends the phase of the next, and is not heard itself. */
static inline bool opll_modulates(const struct opll *opll, unsigned index)
{
    return index % 2 == 0 && (index < OPLL_HI_HAT || !opll_has_drums(opll));
}

struct opll_setting opll_decode(const struct opll *opll, unsigned index);

/* Moves the envelope on after the sample `clock`, and sets `due`. True if a note starts. */
bool opll_step_envelope(struct opll_operator *op, uint64_t clock);

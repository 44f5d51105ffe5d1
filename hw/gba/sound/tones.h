/* The four tone channels: two squares (the first with a sweep), a wave table and noise.
 *
 * Left out: the extra clock that a length gets when it is enabled between two steps, changes to the
 * volume of a note that is sounding, and the rotation of wave memory as it plays.
 */
#pragma once

#include <stdint.h>

enum {
    GBA_TONE_SWEPT,
    GBA_TONE_SQUARE,
    GBA_TONE_WAVE,
    GBA_TONE_NOISE,
    GBA_TONES
};

/* A channel's registers. Only the first and third channels have a mode: a sweep, and the banks. */
enum gba_tone_register {
    GBA_TONE_MODE,
    GBA_TONE_SHAPE,
    GBA_TONE_PITCH,
    GBA_TONE_REGISTERS
};

enum {
    GBA_TONE_STEP_TICKS = 1 << 15, /* Lengths, sweeps and envelopes move at 512 Hz. */
    GBA_WAVE_BANK_BYTES = 16,

    GBA_SWEEP_DOWN = 1 << 3,
    GBA_WAVE_BOTH_BANKS = 1 << 5,
    GBA_WAVE_BANK = 1 << 6,
    GBA_WAVE_ON = 1 << 7,
    GBA_SHAPE_RISES = 1 << 11,
    GBA_PITCH_RATE = 0x7FF,
    GBA_NOISE_SHORT = 1 << 3,
    GBA_PITCH_TIMED = 1 << 14,
    GBA_PITCH_START = 1 << 15,
};

struct gba_tone {
    uint16_t registers[GBA_TONE_REGISTERS];
    bool on;
    uint8_t volume;
    uint8_t envelope_wait;
    uint8_t sweep_wait;
    uint16_t length;

    /* Only gba_tones_sample() moves these, and a game cannot read them. */
    uint32_t ticks;    /* Since the last step of the waveform. */
    uint16_t position; /* In the waveform, or the noise's shift register. */
};

struct gba_tones {
    struct gba_tone channels[GBA_TONES];
    uint8_t wave[2 * GBA_WAVE_BANK_BYTES];
};

/* Writes the bits in `lanes`, and says whether that started a note. */
bool gba_tones_write(struct gba_tones *tones, unsigned channel, enum gba_tone_register index,
                     uint16_t value, uint16_t lanes);
uint16_t gba_tones_read(const struct gba_tones *tones, unsigned channel,
                        enum gba_tone_register index);
/* The bank that the game reaches: the one that is not selected to play. */
unsigned gba_tones_open_bank(const struct gba_tones *tones);

/* A bit for each channel that is sounding. */
static inline unsigned gba_tones_sounding(const struct gba_tones *tones)
{
    const struct gba_tone *channels = tones->channels;
    return channels[0].on | channels[1].on << 1 | channels[2].on << 2 | channels[3].on << 3;
}

/* Does what is due at the tick `step` * GBA_TONE_STEP_TICKS. */
void gba_tones_step(struct gba_tones *tones, uint64_t step);

/* Moves a channel's waveform on, and gives its level, 0 to 15. */
unsigned gba_tones_sample(struct gba_tones *tones, unsigned channel, uint32_t ticks);

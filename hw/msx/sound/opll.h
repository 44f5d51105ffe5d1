/* The OPLL (YM2413) of MSX-MUSIC: nine FM voices of two operators, or six and five drums.
 *
 * It makes whole samples with the chip's own arithmetic, counters and noise sequence. Left out: the
 * test register R#15, the offset of the DAC, and the order of the 18 time slots within a sample.
 */
#pragma once

#include <stddef.h>
#include <stdint.h>

enum {
    OPLL_CHANNELS = 9,
    OPLL_OPERATORS = 18,     /* Each channel's modulator, then its carrier. */
    OPLL_FIRST_DRUM = 6,     /* The channel at which the drums start. */
    OPLL_SAMPLE_CYCLES = 72, /* Of the 3.58 MHz clock. */
    OPLL_INSTRUMENT_SIZE = 8,
};

enum opll_register {
    OPLL_USER_INSTRUMENT = 0x00,
    OPLL_RHYTHM = 0x0E,
    OPLL_TEST = 0x0F,
    OPLL_FREQUENCY = 0x10, /* These three for each channel. */
    OPLL_CONTROL = 0x20,
    OPLL_VOICE = 0x30, /* Instrument and volume. */
    OPLL_REGISTERS = 0x40,
};

enum {
    OPLL_CONTROL_KEY = 0x10,
    OPLL_CONTROL_SUSTAIN = 0x20,
    OPLL_RHYTHM_KEYS = 0x1F, /* From bit 0: hi-hat, cymbal, tom, snare, bass drum. */
    OPLL_RHYTHM_ON = 0x20,
};

enum opll_stage {
    OPLL_RELEASE, /* With the key down, the old note is being damped. */
    OPLL_ATTACK,
    OPLL_DECAY,
    OPLL_SUSTAIN,
    OPLL_STAGES,
};

/* What the registers mean for one operator. */
struct opll_setting {
    uint16_t attenuation;       /* Volume and key scaling, in steps of 0.375 dB. */
    uint16_t waveform;          /* Where its wave starts in the table. */
    uint8_t rates[OPLL_STAGES]; /* 0 to 63, key scaling included; 0 stands still. */
    uint8_t sustain_level;
    uint8_t multiple; /* In halves. */
    uint8_t feedback;
    bool tremolo;
    bool vibrato;
    bool key;
};

struct opll_operator {
    uint32_t phase; /* 2^19 to a turn. */
    uint32_t phase_step;
    uint32_t attenuation; /* All of it, as an offset in the table of powers. */
    int32_t outputs[2];   /* A modulator's last two, for feedback. */

    uint64_t due;  /* The next sample after which the envelope may move. */
    uint8_t level; /* Of the envelope: 0 is loudest and 127 silent. */
    uint8_t stage;
    bool restarting; /* A modulator whose carrier has just started a note. */
    struct opll_setting setting;
};

struct opll {
    uint8_t registers[OPLL_REGISTERS]; /* Bits that the chip lacks are zero. */
    struct opll_operator operators[OPLL_OPERATORS];
    uint64_t clock;        /* Samples since reset. It drives the envelopes, tremolo and vibrato. */
    uint32_t noise;        /* A 23-bit shift register. */
    uint32_t cymbal_phase; /* As the hi-hat hears it, a sample late. */
    int32_t drums_pending; /* Their part of the next sample. */
    bool stale;            /* The settings are older than the registers. */
};

void opll_reset(struct opll *opll);
void opll_write(struct opll *opll, unsigned index, uint8_t value);

/* The keys that are down: a bit for each channel, and above those the five drums. */
unsigned opll_keys(const struct opll *opll);

/* A melody channel peaks at 2048, and a drum at 4096. */
void opll_render(struct opll *opll, int16_t *samples, size_t count);

static inline bool opll_has_drums(const struct opll *opll)
{
    return (opll->registers[OPLL_RHYTHM] & OPLL_RHYTHM_ON) != 0;
}

/* The 9-bit F-number. */
static inline unsigned opll_frequency(const struct opll *opll, unsigned channel)
{
    return opll->registers[OPLL_FREQUENCY + channel] |
           (opll->registers[OPLL_CONTROL + channel] & 1U) << 8;
}

static inline unsigned opll_block(const struct opll *opll, unsigned channel)
{
    return opll->registers[OPLL_CONTROL + channel] >> 1 & 7U;
}

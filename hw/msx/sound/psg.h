/* The PSG (AY-3-8910 or YM2149): three square waves, a noise source and a 32-step envelope.
 *
 * The levels are the YM2149's, and the channels add linearly. The two I/O ports (R#14, R#15) are
 * only stored: what is wired to them is the machine's business.
 */
#pragma once

#include <stddef.h>
#include <stdint.h>

enum {
    PSG_CHANNELS = 3,
    PSG_SAMPLE_CYCLES = 16, /* Of the 3.58 MHz clock. */
};

enum psg_register {
    PSG_TONE = 0, /* Low byte and high nibble, for each channel. */
    PSG_NOISE = 6,
    PSG_MIXER = 7,
    PSG_VOLUME = 8, /* For each channel. */
    PSG_ENVELOPE_PERIOD = 11,
    PSG_ENVELOPE_SHAPE = 13,
    PSG_PORT_A = 14,
    PSG_PORT_B = 15,
    PSG_REGISTERS = 16,
};

enum {
    PSG_MIXER_TONE_OFF = 0x01, /* Both shifted left by the channel. */
    PSG_MIXER_NOISE_OFF = 0x08,
    PSG_MIXER_PORT_A_OUT = 0x40,
    PSG_MIXER_PORT_B_OUT = 0x80,
    PSG_VOLUME_ENVELOPE = 0x10,
};

struct psg {
    uint8_t registers[PSG_REGISTERS];  /* Bits that the chip lacks are zero. */
    uint32_t counts[PSG_CHANNELS + 2]; /* Of the tones, the noise and the envelope. */
    uint32_t noise;                    /* A 17-bit shift register. */
    uint8_t tones;                     /* A bit for each channel's square wave. */
    uint8_t envelope_step; /* 0 to 31 in the first ramp, then 32 to 95 round and round. */
};

void psg_reset(struct psg *psg);
void psg_write(struct psg *psg, unsigned index, uint8_t value);

/* The 16 bits in register `index` and the next. */
unsigned psg_period(const struct psg *psg, unsigned index);

/* Each sample is the sum of the channels, which each run from 0 to 8191. */
void psg_render(struct psg *psg, int16_t *samples, size_t count);

#include "hw/gba/sound/tones.h"

#include "hw/gba/memory.h"

enum {
    BANK_SAMPLES = 2 * GBA_WAVE_BANK_BYTES,
    NOISE_STOPPED_SHIFT = 14
};

static uint16_t full_length(unsigned channel)
{
    return channel == GBA_TONE_WAVE ? 256 : 64;
}

static bool has_power(const struct gba_tone *tone, unsigned channel)
{
    return channel == GBA_TONE_WAVE ? (tone->registers[GBA_TONE_MODE] & GBA_WAVE_ON) != 0
                                    : tone->registers[GBA_TONE_SHAPE] >= GBA_SHAPE_RISES;
}

static uint8_t envelope_period(const struct gba_tone *tone)
{
    return tone->registers[GBA_TONE_SHAPE] >> 8 & 7;
}

static uint8_t sweep_period(const struct gba_tone *tone)
{
    return tone->registers[GBA_TONE_MODE] >> 4 & 7;
}

static unsigned sweep_shift(const struct gba_tone *tone)
{
    return tone->registers[GBA_TONE_MODE] & 7U;
}

/* A sweep that would pass the highest rate ends the note. */
static unsigned swept_rate(struct gba_tone *tone)
{
    const unsigned rate = tone->registers[GBA_TONE_PITCH] & GBA_PITCH_RATE;
    const unsigned change = rate >> sweep_shift(tone);
    const unsigned next =
        tone->registers[GBA_TONE_MODE] & GBA_SWEEP_DOWN ? rate - change : rate + change;
    tone->on &= next <= GBA_PITCH_RATE;
    return next;
}

static void start_note(struct gba_tone *tone, unsigned channel)
{
    tone->on = true;
    tone->volume = (uint8_t)(tone->registers[GBA_TONE_SHAPE] >> 12);
    tone->envelope_wait = envelope_period(tone);
    tone->sweep_wait = sweep_period(tone);
    tone->length = tone->length != 0 ? tone->length : full_length(channel);
    tone->ticks = 0;
    if (channel == GBA_TONE_WAVE || channel == GBA_TONE_NOISE) {
        tone->position = channel == GBA_TONE_NOISE ? 0x7FFF : 0;
    } else if (channel == GBA_TONE_SWEPT && sweep_shift(tone) != 0) {
        swept_rate(tone);
    }
}

bool gba_tones_write(struct gba_tones *tones, unsigned channel, enum gba_tone_register index,
                     uint16_t value, uint16_t lanes)
{
    struct gba_tone *tone = &tones->channels[channel];
    const bool starts = index == GBA_TONE_PITCH && (value & lanes & GBA_PITCH_START);
    tone->registers[index] = gba_merge(tone->registers[index], value, lanes);
    if (index == GBA_TONE_SHAPE && (lanes & 0xFF)) {
        tone->length = full_length(channel) - value % full_length(channel);
    } else if (starts) {
        start_note(tone, channel);
    }
    tone->on &= has_power(tone, channel);
    return starts;
}

uint16_t gba_tones_read(const struct gba_tones *tones, unsigned channel,
                        enum gba_tone_register index)
{
    static const uint16_t readable[GBA_TONES][GBA_TONE_REGISTERS] = {
        {0x007F, 0xFFC0, 0x4000},
        {0x0000, 0xFFC0, 0x4000},
        {0x00E0, 0xE000, 0x4000},
        {0x0000, 0xFF00, 0x40FF},
    };
    return tones->channels[channel].registers[index] & readable[channel][index];
}

unsigned gba_tones_open_bank(const struct gba_tones *tones)
{
    return !(tones->channels[GBA_TONE_WAVE].registers[GBA_TONE_MODE] & GBA_WAVE_BANK);
}

/* Counts down, and says whether a period has ended. A period of 0 never does. */
static bool is_due(uint8_t *wait, uint8_t period)
{
    const bool due = *wait <= 1;
    *wait = due ? period : *wait - 1;
    return due && period != 0;
}

static void step_sweep(struct gba_tone *tone)
{
    if (tone->on && is_due(&tone->sweep_wait, sweep_period(tone))) {
        const unsigned rate = swept_rate(tone);
        if (tone->on && sweep_shift(tone) != 0) {
            uint16_t *pitch = &tone->registers[GBA_TONE_PITCH];
            *pitch = gba_merge(*pitch, (uint16_t)rate, GBA_PITCH_RATE);
            swept_rate(tone);
        }
    }
}

static void step_envelope(struct gba_tone *tone)
{
    if (is_due(&tone->envelope_wait, envelope_period(tone))) {
        const bool rises = (tone->registers[GBA_TONE_SHAPE] & GBA_SHAPE_RISES) != 0;
        tone->volume = (uint8_t)(tone->volume + (rises ? tone->volume < 15 : -(tone->volume > 0)));
    }
}

void gba_tones_step(struct gba_tones *tones, uint64_t step)
{
    for (unsigned channel = 0; channel < GBA_TONES; channel++) {
        struct gba_tone *tone = &tones->channels[channel];
        if (tone->on && step % 2 == 0 && (tone->registers[GBA_TONE_PITCH] & GBA_PITCH_TIMED)) {
            tone->on = --tone->length != 0;
        } else if (tone->on && step % 8 == 7 && channel != GBA_TONE_WAVE) {
            step_envelope(tone);
        }
    }
    if (step % 4 == 2) {
        step_sweep(&tones->channels[GBA_TONE_SWEPT]);
    }
}

static uint32_t count_steps(struct gba_tone *tone, uint32_t ticks, uint32_t period)
{
    const uint32_t total = tone->ticks + ticks;
    tone->ticks = total % period;
    return total / period;
}

static uint32_t rate_period(const struct gba_tone *tone)
{
    return GBA_PITCH_RATE + 1U - (tone->registers[GBA_TONE_PITCH] & GBA_PITCH_RATE);
}

static unsigned sample_square(struct gba_tone *tone, uint32_t ticks)
{
    static const uint8_t duties[4] = {0x80, 0x81, 0xE1, 0x7E};
    tone->position = (tone->position + count_steps(tone, ticks, 16 * rate_period(tone))) % 8;
    return (duties[tone->registers[GBA_TONE_SHAPE] >> 6 & 3] >> tone->position & 1U) * tone->volume;
}

static unsigned sample_wave(struct gba_tone *tone, const uint8_t *wave, uint32_t ticks)
{
    static const uint8_t quarters[8] = {0, 4, 2, 1, 3, 3, 3, 3};
    const uint16_t mode = tone->registers[GBA_TONE_MODE];
    tone->position = (uint16_t)((tone->position + count_steps(tone, ticks, 8 * rate_period(tone))) %
                                (mode & GBA_WAVE_BOTH_BANKS ? 2 * BANK_SAMPLES : BANK_SAMPLES));
    const unsigned index = tone->position ^ (mode & GBA_WAVE_BANK ? BANK_SAMPLES : 0U);
    const unsigned level = wave[index / 2] >> (index % 2 == 0 ? 4 : 0) & 15;
    return level * quarters[tone->registers[GBA_TONE_SHAPE] >> 13] / 4;
}

/* Noise that is faster than the samples gives its mean. */
static unsigned sample_noise(struct gba_tone *tone, uint32_t ticks)
{
    const uint16_t pitch = tone->registers[GBA_TONE_PITCH];
    const unsigned shift = pitch >> 4 & 15;
    const uint32_t period = (pitch & 7 ? (pitch & 7U) * 64 : 32) << shift;
    const uint32_t steps = shift < NOISE_STOPPED_SHIFT ? count_steps(tone, ticks, period) : 0;
    const unsigned taps = pitch & GBA_NOISE_SHORT ? 0x4040 : 0x4000;
    unsigned highs = 0;
    for (uint32_t i = 0; i < steps; i++) {
        const unsigned feedback = (tone->position ^ tone->position >> 1) & 1;
        tone->position = (uint16_t)((tone->position >> 1 & ~taps) | feedback * taps);
        highs += ~tone->position & 1U;
    }
    return steps == 0 ? (~tone->position & 1U) * tone->volume : highs * tone->volume / steps;
}

unsigned gba_tones_sample(struct gba_tones *tones, unsigned channel, uint32_t ticks)
{
    struct gba_tone *tone = &tones->channels[channel];
    if (!tone->on) {
        return 0;
    }
    if (channel == GBA_TONE_WAVE) {
        return sample_wave(tone, tones->wave, ticks);
    }
    return channel == GBA_TONE_NOISE ? sample_noise(tone, ticks) : sample_square(tone, ticks);
}

#include "hw/msx/sound/psg.h"

enum {
    SHAPE_HOLD = 1,
    SHAPE_ALTERNATE = 2,
    SHAPE_RISE = 4,
    SHAPE_CONTINUE = 8,
    RAMP_STEPS = 32,
    TOP_LEVEL = RAMP_STEPS - 1,
};

/* The counters that follow those of the three tones. Each restarts at its period. */
enum {
    NOISE = PSG_CHANNELS,
    ENVELOPE,
    COUNTERS
};

/* The YM2149's DAC, read off the envelope ramps in tests/cases/sound. */
static const int16_t amplitudes[RAMP_STEPS] = {
    0,   0,   38,   63,   90,   114,  139,  164,  200,  243,  287,  331,  398,  478,  557,  637,
    758, 910, 1063, 1216, 1447, 1733, 2018, 2303, 2734, 3280, 3828, 4378, 5203, 6209, 7207, 8191,
};

void psg_reset(struct psg *psg)
{
    *psg = (struct psg){.noise = 1};
}

void psg_write(struct psg *psg, unsigned index, uint8_t value)
{
    static const uint8_t masks[PSG_REGISTERS] = {0xFF, 0x0F, 0xFF, 0x0F, 0xFF, 0x0F, 0x1F, 0xFF,
                                                 0x1F, 0x1F, 0x1F, 0xFF, 0xFF, 0x0F, 0xFF, 0xFF};
    index %= PSG_REGISTERS;
    psg->registers[index] = value & masks[index];
    if (index == PSG_ENVELOPE_SHAPE) {
        psg->counts[ENVELOPE] = 0;
        psg->envelope_step = 0;
    }
}

unsigned psg_period(const struct psg *psg, unsigned index)
{
    return psg->registers[index] | (unsigned)psg->registers[index + 1] << 8;
}

static unsigned envelope_level(const struct psg *psg)
{
    const unsigned shape = psg->registers[PSG_ENVELOPE_SHAPE];
    const unsigned ramp = psg->envelope_step / RAMP_STEPS;
    const bool holding = ramp > 0 && (shape & SHAPE_HOLD);
    const bool flipped = (shape & SHAPE_ALTERNATE) && (holding || ramp == 1);
    const unsigned step = holding ? TOP_LEVEL : psg->envelope_step % RAMP_STEPS;
    if (ramp > 0 && !(shape & SHAPE_CONTINUE)) {
        return 0;
    }
    return ((shape & SHAPE_RISE) != 0) != flipped ? step : TOP_LEVEL - step;
}

static int16_t channel_amplitude(const struct psg *psg, unsigned channel)
{
    const unsigned volume = psg->registers[PSG_VOLUME + channel];
    return amplitudes[volume & PSG_VOLUME_ENVELOPE ? envelope_level(psg) : 2 * volume + 1];
}

static int16_t output(const struct psg *psg)
{
    const unsigned mixer = psg->registers[PSG_MIXER];
    const unsigned high = (psg->tones | mixer) & (psg->noise & 1 ? 7 : mixer / PSG_MIXER_NOISE_OFF);
    int sum = 0;
    for (unsigned channel = 0; channel < PSG_CHANNELS; channel++) {
        sum += high >> channel & 1 ? channel_amplitude(psg, channel) : 0;
    }
    return (int16_t)sum;
}

static uint32_t counter_period(const struct psg *psg, unsigned counter)
{
    const uint32_t period = counter == NOISE      ? psg->registers[PSG_NOISE]
                            : counter == ENVELOPE ? psg_period(psg, PSG_ENVELOPE_PERIOD)
                                                  : psg_period(psg, PSG_TONE + 2 * counter);
    return (period != 0 ? period : 1) << (counter == NOISE);
}

static bool counter_is_heard(const struct psg *psg, unsigned counter)
{
    const unsigned mixer = psg->registers[PSG_MIXER];
    bool heard = false;
    for (unsigned channel = 0; channel < PSG_CHANNELS; channel++) {
        const unsigned volume = psg->registers[PSG_VOLUME + channel];
        if (counter == ENVELOPE) {
            heard |= (volume & PSG_VOLUME_ENVELOPE) != 0;
        } else if (counter == NOISE) {
            heard |= volume != 0 && !(mixer & PSG_MIXER_NOISE_OFF << channel);
        } else if (counter == channel) {
            heard |= volume != 0 && !(mixer & PSG_MIXER_TONE_OFF << channel);
        }
    }
    return heard;
}

/* The taps allow 14 shifts at once. */
static void shift_noise(struct psg *psg, size_t shifts)
{
    while (shifts > 0) {
        const unsigned bits = shifts < 14 ? (unsigned)shifts : 14;
        const uint32_t fresh = (psg->noise ^ psg->noise >> 3) & ((1U << bits) - 1);
        psg->noise = psg->noise >> bits | fresh << (17 - bits);
        shifts -= bits;
    }
}

static void run_counter(struct psg *psg, unsigned counter, uint32_t period, size_t samples)
{
    size_t count = psg->counts[counter] + samples;
    if (count >= period) {
        const size_t restarts = count < 2 * period ? 1 : count / period;
        count -= restarts * period;
        if (counter == NOISE) {
            shift_noise(psg, restarts);
        } else if (counter == ENVELOPE) {
            const size_t step = psg->envelope_step + restarts;
            psg->envelope_step =
                (uint8_t)(step < RAMP_STEPS ? step
                                            : RAMP_STEPS + (step - RAMP_STEPS) % (2 * RAMP_STEPS));
        } else {
            psg->tones ^= (uint8_t)(restarts % 2 << counter);
        }
    }
    psg->counts[counter] = (uint32_t)count;
}

/* The output is flat until a counter that is heard restarts. The others catch up at the end. */
void psg_render(struct psg *psg, int16_t *samples, size_t count)
{
    uint32_t periods[COUNTERS];
    unsigned heard[COUNTERS];
    unsigned heard_count = 0;
    if (count == 0) {
        return;
    }
    for (unsigned counter = 0; counter < COUNTERS; counter++) {
        periods[counter] = counter_period(psg, counter);
        if (psg->counts[counter] >= periods[counter]) {
            psg->counts[counter] = periods[counter] - 1;
        }
        if (counter_is_heard(psg, counter)) {
            heard[heard_count++] = counter;
        } else {
            run_counter(psg, counter, periods[counter], count);
        }
    }
    int16_t level = output(psg);
    while (count > 0) {
        size_t run = count;
        for (unsigned i = 0; i < heard_count; i++) {
            const size_t left = periods[heard[i]] - psg->counts[heard[i]];
            run = left < run ? left : run;
        }
        for (unsigned i = 0; i < heard_count; i++) {
            run_counter(psg, heard[i], periods[heard[i]], run);
        }
        for (size_t i = 1; i < run; i++) {
            *samples++ = level;
        }
        level = output(psg);
        *samples++ = level;
        count -= run;
    }
}

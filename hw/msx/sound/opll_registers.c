/* The OPLL's registers and instruments, and what they mean for each operator. */
#include "hw/msx/sound/opll_internal.h"

/* An instrument's bytes. The pairs have the modulator's first. */
enum {
    BYTE_FLAGS = 0,
    BYTE_LEVEL = 2, /* Both hold key scaling; then the modulator's level, or the waves. */
    BYTE_WAVES = 3,
    BYTE_ATTACK_DECAY = 4,
    BYTE_SUSTAIN_RELEASE = 6,
};

enum {
    FLAG_FAST_KEY_RATE = 0x10,
    FLAG_HOLDS = 0x20,
    FLAG_VIBRATO = 0x40,
    FLAG_TREMOLO = 0x80,
    WAVE_MODULATOR_RECTIFIED = 0x08, /* The carrier's is the next bit. */
};

enum {
    RATE_SUSTAIN_PEDAL = 5,
    RATE_PERCUSSIVE_RELEASE = 7,
    RATE_DAMP = 12,
    FIRST_DRUM_INSTRUMENT = 16,
};

/* The instrument ROM, as Nuke.YKT published it with Nuked-OPLL from the study of die shots. See
 * NOTICE.md. */
static const uint8_t instruments[][OPLL_INSTRUMENT_SIZE] = {
    {0x71, 0x61, 0x1E, 0x17, 0xD0, 0x78, 0x00, 0x17}, /* Violin */
    {0x13, 0x41, 0x1A, 0x0D, 0xD8, 0xF7, 0x23, 0x13}, /* Guitar */
    {0x13, 0x01, 0x99, 0x00, 0xF2, 0xC4, 0x11, 0x23}, /* Piano */
    {0x31, 0x61, 0x0E, 0x07, 0xA8, 0x64, 0x70, 0x27}, /* Flute */
    {0x32, 0x21, 0x1E, 0x06, 0xE0, 0x76, 0x00, 0x28}, /* Clarinet */
    {0x31, 0x22, 0x16, 0x05, 0xE0, 0x71, 0x00, 0x18}, /* Oboe */
    {0x21, 0x61, 0x1D, 0x07, 0x82, 0x81, 0x10, 0x07}, /* Trumpet */
    {0x23, 0x21, 0x2D, 0x14, 0xA2, 0x72, 0x00, 0x07}, /* Organ */
    {0x61, 0x61, 0x1B, 0x06, 0x64, 0x65, 0x10, 0x17}, /* Horn */
    {0x41, 0x61, 0x0B, 0x18, 0x85, 0xF7, 0x71, 0x07}, /* Synthesiser */
    {0x13, 0x01, 0x83, 0x11, 0xFA, 0xE4, 0x10, 0x04}, /* Harpsichord */
    {0x17, 0xC1, 0x24, 0x07, 0xF8, 0xF8, 0x22, 0x12}, /* Vibraphone */
    {0x61, 0x50, 0x0C, 0x05, 0xC2, 0xF5, 0x20, 0x42}, /* Synthesiser bass */
    {0x01, 0x01, 0x55, 0x03, 0xC9, 0x95, 0x03, 0x02}, /* Acoustic bass */
    {0x61, 0x41, 0x89, 0x03, 0xF1, 0xE4, 0x40, 0x13}, /* Electric guitar */
    {0x01, 0x01, 0x18, 0x0F, 0xDF, 0xF8, 0x6A, 0x6D}, /* Bass drum */
    {0x01, 0x01, 0x00, 0x00, 0xC8, 0xD8, 0xA7, 0x48}, /* Hi-hat and snare */
    {0x05, 0x01, 0x00, 0x00, 0xF8, 0xAA, 0x59, 0x55}, /* Tom and cymbal */
};

void opll_reset(struct opll *opll)
{
    *opll = (struct opll){.noise = 1, .stale = true};
    for (unsigned i = 0; i < OPLL_OPERATORS; i++) {
        opll->operators[i].level = OPLL_LEVEL_SILENT;
    }
}

unsigned opll_keys(const struct opll *opll)
{
    unsigned keys = opll_has_drums(opll) ? opll->registers[OPLL_RHYTHM] & OPLL_RHYTHM_KEYS : 0;
    for (unsigned channel = OPLL_CHANNELS; channel-- > 0;) {
        keys = keys << 1 | ((opll->registers[OPLL_CONTROL + channel] & OPLL_CONTROL_KEY) != 0);
    }
    return keys;
}

static bool key_is_down(unsigned keys, unsigned index)
{
    static const uint8_t drum_keys[OPLL_OPERATORS] = {[OPLL_BASS_DRUM] = 16, 16, 1, 8, 4, 2};
    return (keys >> (index / 2) & 1) != 0 || (keys >> OPLL_CHANNELS & drum_keys[index]) != 0;
}

static uint8_t register_mask(unsigned index)
{
    if (index == OPLL_RHYTHM || (index & 0xF0) == OPLL_CONTROL) {
        return 0x3F;
    }
    if (index == BYTE_WAVES) {
        return 0xDF;
    }
    if (index == OPLL_TEST) {
        return 0x0F;
    }
    return index < OPLL_INSTRUMENT_SIZE || index >= OPLL_FREQUENCY ? 0xFF : 0;
}

void opll_write(struct opll *opll, unsigned index, uint8_t value)
{
    if (index >= OPLL_REGISTERS) {
        return;
    }
    if (index >= OPLL_FREQUENCY && index % 16 >= OPLL_CHANNELS) {
        index -= OPLL_CHANNELS;
    }
    const uint8_t changed = (opll->registers[index] ^ value) & register_mask(index);
    opll->registers[index] ^= changed;
    opll->stale |= changed != 0;

    /* On the console a sample passes between two writes. Here none need, so a key that is lifted
     * and pressed again has to be seen now. */
    const bool holds_keys = index == OPLL_RHYTHM || (index & 0xF0) == OPLL_CONTROL;
    if (holds_keys && (changed & ~value) != 0) {
        const unsigned keys = opll_keys(opll);
        for (unsigned i = 0; i < OPLL_OPERATORS; i++) {
            if (!key_is_down(keys, i)) {
                opll->operators[i].stage = OPLL_RELEASE;
            }
        }
    }
}

static const uint8_t *instrument_of(const struct opll *opll, unsigned channel)
{
    const unsigned number = channel >= OPLL_FIRST_DRUM && opll_has_drums(opll)
                                ? FIRST_DRUM_INSTRUMENT + channel - OPLL_FIRST_DRUM
                                : opll->registers[OPLL_VOICE + channel] >> 4;
    return number == 0 ? &opll->registers[OPLL_USER_INSTRUMENT] : instruments[number - 1];
}

/* High notes are softer, by 1.5, 3 or 6 dB an octave. */
static unsigned key_attenuation(const struct opll *opll, unsigned channel, unsigned depth)
{
    static const uint8_t eighths_below_top[16] = {64, 32, 24, 19, 16, 13, 11, 9,
                                                  8,  6,  5,  4,  3,  2,  1,  0};
    const unsigned top = 8 * opll_block(opll, channel);
    const unsigned below = eighths_below_top[opll_frequency(opll, channel) >> 5];
    return depth == 0 || below > top ? 0 : 2 * (top - below) >> (3 - depth);
}

static unsigned volume_attenuation(const struct opll *opll, unsigned index,
                                   const uint8_t *instrument)
{
    if (opll_modulates(opll, index)) {
        return 2 * (instrument[BYTE_LEVEL] & 0x3FU);
    }
    const unsigned voice = opll->registers[OPLL_VOICE + index / 2];
    return 8 * (index % 2 == 0 ? voice >> 4 : voice & 15);
}

static unsigned release_rate(const struct opll *opll, unsigned index, const uint8_t *bytes)
{
    if (opll_modulates(opll, index)) {
        return 0;
    }
    if (opll->registers[OPLL_CONTROL + index / 2] & OPLL_CONTROL_SUSTAIN) {
        return RATE_SUSTAIN_PEDAL;
    }
    if (index % 2 != 0 && !(bytes[BYTE_FLAGS] & FLAG_HOLDS)) {
        return RATE_PERCUSSIVE_RELEASE;
    }
    return bytes[BYTE_SUSTAIN_RELEASE] & 15;
}

static uint8_t scale_rate(unsigned rate, unsigned key_scale)
{
    const unsigned scaled = 4 * rate + key_scale;
    if (rate == 0) {
        return 0;
    }
    return (uint8_t)(scaled < 64 ? scaled : 60 + key_scale % 4);
}

struct opll_setting opll_decode(const struct opll *opll, unsigned index)
{
    static const uint8_t multiples[16] = {1,  2,  4,  6,  8,  10, 12, 14,
                                          16, 18, 20, 20, 24, 24, 30, 30};
    const unsigned channel = index / 2;
    const uint8_t *instrument = instrument_of(opll, channel);
    const uint8_t *bytes = instrument + index % 2;
    const unsigned flags = bytes[BYTE_FLAGS];
    const unsigned pitch = opll->registers[OPLL_CONTROL + channel] & 15;
    const unsigned key_scale = flags & FLAG_FAST_KEY_RATE ? pitch : pitch >> 2;
    const bool key = key_is_down(opll_keys(opll), index);
    const bool rectified = instrument[BYTE_WAVES] & WAVE_MODULATOR_RECTIFIED << (index % 2);

    struct opll_setting setting = {
        .attenuation = (uint16_t)(volume_attenuation(opll, index, instrument) +
                                  key_attenuation(opll, channel, bytes[BYTE_LEVEL] >> 6)),
        .waveform = rectified ? OPLL_WAVE_SIZE : 0,
        .sustain_level = bytes[BYTE_SUSTAIN_RELEASE] >> 4,
        .multiple = multiples[flags & 15],
        .feedback = instrument[BYTE_WAVES] & 7,
        .tremolo = flags & FLAG_TREMOLO,
        .vibrato = flags & FLAG_VIBRATO,
        .key = key,
    };
    const unsigned rates[OPLL_STAGES] = {
        [OPLL_RELEASE] = key ? RATE_DAMP : release_rate(opll, index, bytes),
        [OPLL_ATTACK] = bytes[BYTE_ATTACK_DECAY] >> 4,
        [OPLL_DECAY] = bytes[BYTE_ATTACK_DECAY] & 15,
        [OPLL_SUSTAIN] = flags & FLAG_HOLDS ? 0 : bytes[BYTE_SUSTAIN_RELEASE] & 15,
    };
    for (unsigned stage = 0; stage < OPLL_STAGES; stage++) {
        setting.rates[stage] = scale_rate(rates[stage], key_scale);
    }
    return setting;
}

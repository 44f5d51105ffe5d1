/* Samples per CPU-second of the OPLL, the PSG and their mix, with notes changing as in a tune. */
#include <stdio.h>

#include "bench/support/timing.h"
#include "hw/msx/sound/sound.h"

enum {
    FRAME_SAMPLES = 829,
    FRAMES = 10000,
    NOTE_FRAMES = 12,
    RUNS = 5,
};

struct tune {
    const char *name;
    unsigned fm_voices;
    bool drums;
    bool psg;
    bool mixed; /* Through the whole path of `--wav`, not one chip alone. */
};

static void drop_sound(struct machine_host *, const int16_t *, size_t)
{
}

static void strike_voice(struct opll *opll, unsigned channel, unsigned note)
{
    opll_write(opll, OPLL_CONTROL + channel, 0);
    opll_write(opll, OPLL_VOICE + channel, (uint8_t)((1 + (note + channel) % 15) << 4));
    opll_write(opll, OPLL_FREQUENCY + channel, (uint8_t)(172 + note * 7 % 80));
    opll_write(opll, OPLL_CONTROL + channel, (uint8_t)(OPLL_CONTROL_KEY | (2 + note % 4) << 1));
}

static void play_frame(const struct tune *tune, struct msx_sound *sound, unsigned frame)
{
    const unsigned note = frame / NOTE_FRAMES;
    const unsigned turn = frame % NOTE_FRAMES;
    if (turn < tune->fm_voices) {
        strike_voice(&sound->opll, turn, note);
    }
    if (tune->drums && turn == 0) {
        opll_write(&sound->opll, OPLL_RHYTHM, OPLL_RHYTHM_ON);
        opll_write(&sound->opll, OPLL_RHYTHM, OPLL_RHYTHM_ON | OPLL_RHYTHM_KEYS);
    }
    if (tune->psg && turn < PSG_CHANNELS) {
        psg_write(&sound->psg, PSG_TONE + 2 * turn, (uint8_t)(100 + (note + turn) * 37 % 150));
        psg_write(&sound->psg, PSG_VOLUME + turn, 12);
    }
}

static double seconds_for(const struct tune *tune)
{
    static const struct machine_core core = {.emit_sound = drop_sound};
    struct machine_host host = {.core = &core, .listening = true};
    struct msx_sound sound = {0};
    int16_t samples[FRAME_SAMPLES];
    msx_sound_reset(&sound);

    const double start = timing_own_seconds();
    for (unsigned frame = 0; frame < FRAMES; frame++) {
        play_frame(tune, &sound, frame);
        if (tune->mixed) {
            msx_sound_flush(&sound, &host, (frame + 1ULL) * FRAME_SAMPLES * OPLL_SAMPLE_CYCLES);
        } else if (tune->psg) {
            psg_render(&sound.psg, samples, FRAME_SAMPLES);
        } else {
            opll_render(&sound.opll, samples, FRAME_SAMPLES);
        }
    }
    return timing_own_seconds() - start;
}

int main(void)
{
    static const struct tune tunes[] = {
        {"OPLL, nine voices", .fm_voices = 9},
        {"OPLL, six voices and five drums", .fm_voices = 6, .drums = true},
        {"PSG, three tones", .psg = true},
        {"Both, mixed", .fm_voices = 9, .psg = true, .mixed = true},
    };
    for (size_t i = 0; i < sizeof tunes / sizeof *tunes; i++) {
        double best = seconds_for(&tunes[i]);
        for (unsigned run = 1; run < RUNS; run++) {
            const double seconds = seconds_for(&tunes[i]);
            best = seconds < best ? seconds : best;
        }
        printf("%-32s %6.1f million samples per CPU-second\n", tunes[i].name,
               FRAMES * FRAME_SAMPLES / best / 1e6);
    }
    return 0;
}

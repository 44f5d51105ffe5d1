/* The sound circuit: its registers, the two queues of direct sound, and the mixer.
 * Left out: the choice of resolution in SOUNDBIAS. Output is always 32,768 samples a second. */
#pragma once

#include "hw/gba/sound/tones.h"
#include "hw/gba/timers.h"
#include "hw/machine.h"

/* Registers, as indices of halfwords from the first tone channel's. */
enum {
    GBA_SOUNDCNT_L = 0x20 / 2,
    GBA_SOUNDCNT_H = 0x22 / 2,
    GBA_SOUNDCNT_X = 0x24 / 2,
    GBA_SOUNDBIAS = 0x28 / 2,
    GBA_WAVE_RAM = 0x30 / 2,
    GBA_FIFO_A = 0x40 / 2,
    GBA_SOUND_REGISTERS = 0x48 / 2,
};

enum {
    GBA_SAMPLE_TICKS = 512, /* The 2^24 ticks of a second, over its 32,768 samples. */
    GBA_USUAL_BIAS = 0x200,
    GBA_QUEUES = 2,
    GBA_QUEUE_BYTES = 32,
    GBA_QUEUE_REFILL = 16, /* With this much left it asks for as much again. */

    /* A queue's four bits of SOUNDCNT_H. */
    GBA_QUEUE_RIGHT = 1,
    GBA_QUEUE_LEFT = 2,
    GBA_QUEUE_TIMER = 4,
    GBA_QUEUE_RESET = 8,
};

struct gba_queue {
    uint8_t bytes[GBA_QUEUE_BYTES];
    uint32_t first;
    uint32_t count;
    int8_t level;
    uint32_t digest; /* Of what it was given in this frame; 0 for silence. */
};

struct gba_sound {
    struct gba_tones tones;
    struct gba_queue queues[GBA_QUEUES];
    uint16_t tone_mix;   /* SOUNDCNT_L */
    uint16_t direct_mix; /* SOUNDCNT_H */
    uint16_t bias;
    bool on;
    uint8_t notes_started; /* In this frame, a bit for each channel. */
    int32_t offsets[2];    /* The running means that the coupling capacitors take away. */
};

uint16_t gba_sound_read(const struct gba_sound *sound, unsigned index);
void gba_sound_write(struct gba_sound *sound, unsigned index, uint16_t value, uint16_t lanes);

static inline unsigned gba_queue_control(const struct gba_sound *sound, unsigned queue)
{
    return sound->direct_mix >> (8 + 4 * queue) & 15;
}

static inline bool gba_queue_plays(const struct gba_sound *sound, unsigned queue)
{
    return sound->on && (gba_queue_control(sound, queue) & (GBA_QUEUE_LEFT | GBA_QUEUE_RIGHT));
}

static inline unsigned gba_queue_timer(const struct gba_sound *sound, unsigned queue)
{
    return (gba_queue_control(sound, queue) & GBA_QUEUE_TIMER) != 0;
}

/* How many samples it plays before it asks for more: at least one. */
static inline uint32_t gba_queue_lasts(const struct gba_queue *queue)
{
    return queue->count > GBA_QUEUE_REFILL ? queue->count - GBA_QUEUE_REFILL : 1;
}

void gba_queue_push(struct gba_queue *queue, const uint8_t *bytes, uint32_t count);
void gba_queue_play(struct gba_queue *queue, uint32_t count);

/* Moves the waveforms on by GBA_SAMPLE_TICKS, and gives the left and right samples. */
void gba_sound_sample(struct gba_sound *sound, int16_t pair[2]);

void gba_sound_start_frame(struct gba_sound *sound);
void gba_sound_describe(const struct gba_sound *sound, const struct gba_timers *timers,
                        char text[MACHINE_MAX_SOUND_TEXT]);

/* The port's speaker: square waves, each booked for a time, and summed. Times count samples. */
#pragma once

#include <stddef.h>
#include <stdint.h>

enum {
    CRISP_SAMPLE_RATE = 44100,
    CRISP_MAX_TONES = 512,
};

struct crisp_tone {
    uint64_t start;
    uint32_t length;
    float frequency;
};

struct crisp_tones {
    uint32_t count;
    struct crisp_tone booked[CRISP_MAX_TONES];
};

/* Takes hertz and seconds. A tone that is late starts `now`, and one that cannot sound is ignored.
 * False if there is no room. */
bool crisp_tones_book(struct crisp_tones *tones, uint64_t now, float frequency, float duration,
                      float when);
void crisp_tones_expire(struct crisp_tones *tones, uint64_t now);
/* Writes left and right samples. */
void crisp_tones_render(const struct crisp_tones *tones, uint64_t first, int16_t *samples,
                        size_t pairs);
/* A line with the frequencies that sound in these samples. */
void crisp_tones_describe(const struct crisp_tones *tones, uint64_t first, size_t pairs, char *text,
                          size_t size);

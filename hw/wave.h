/* The samples in a game's WAV file: integer PCM, float PCM or IMA ADPCM, in one or two channels. */
#pragma once

#include <stddef.h>
#include <stdint.h>

struct wave {
    const uint8_t *data;
    bool is_float;
    uint32_t bytes; /* Of one channel's sample. */
    uint32_t channels;
    uint32_t rate;
    size_t count;
    int16_t *decoded; /* For free(). NULL unless the file was compressed. */
};

/* Gives NULL, or what is wrong with the file, worded to follow its name. `wave` points into it. */
const char *wave_open(struct wave *wave, const uint8_t *file, size_t size);

/* At 16 bits. Side 0 is the left one. Past the end, the last sample lasts. */
int32_t wave_sample(const struct wave *wave, size_t index, uint32_t side);

/* WAV files as the console wants them: 16-bit stereo at 44,100 Hz.
 * Other rates are interpolated linearly, so their samples differ from the official converter's. */
#pragma once

#include <stddef.h>
#include <stdint.h>

enum {
    VIRCON32_SAMPLE_RATE = 44100
};

struct vircon32_wave {
    int16_t (*pairs)[2]; /* For free(). */
    uint32_t length;
};

/* Gives NULL, or what is wrong with the file, worded to follow its name. */
const char *vircon32_wave_read(struct vircon32_wave *wave, const uint8_t *file, size_t size);

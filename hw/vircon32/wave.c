#include "hw/vircon32/wave.h"

#include <stdlib.h>

#include "hw/wave.h"

enum {
    MAX_LENGTH = 1 << 27
};

static const char *resample(struct vircon32_wave *wave, const struct wave *samples)
{
    const uint64_t length = (uint64_t)samples->count * VIRCON32_SAMPLE_RATE / samples->rate;
    if (length == 0) {
        return "holds no samples";
    }
    wave->length = (uint32_t)length;
    wave->pairs = length <= MAX_LENGTH ? malloc(length * sizeof *wave->pairs) : NULL;
    if (wave->pairs == NULL) {
        return "is too long";
    }
    for (uint64_t i = 0; i < length; i++) {
        const size_t index = i * samples->rate / VIRCON32_SAMPLE_RATE;
        const int64_t part = (int64_t)(i * samples->rate % VIRCON32_SAMPLE_RATE);
        for (uint32_t side = 0; side < 2; side++) {
            const int32_t here = wave_sample(samples, index, side);
            const int32_t rise = part == 0 ? 0 : wave_sample(samples, index + 1, side) - here;
            wave->pairs[i][side] = (int16_t)(here + rise * part / VIRCON32_SAMPLE_RATE);
        }
    }
    return NULL;
}

const char *vircon32_wave_read(struct vircon32_wave *wave, const uint8_t *file, size_t size)
{
    struct wave samples = {0};
    const char *problem = wave_open(&samples, file, size);
    problem = problem != NULL ? problem : resample(wave, &samples);
    free(samples.decoded);
    return problem;
}

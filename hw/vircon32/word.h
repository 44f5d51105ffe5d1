/* The words that ports carry. */
#pragma once

#include <math.h>
#include <stdint.h>

union vircon32_word {
    int32_t integer;
    uint32_t bits;
    float real;
};

/* What a chip made of a write. */
enum vircon32_answer {
    VIRCON32_DONE,
    VIRCON32_NO_PORT,
    VIRCON32_NO_SUCH_ID, /* This and the rest leave everything as it was. */
    VIRCON32_GPU_FULL,
    VIRCON32_NO_ROOM_FOR_REGION,
    VIRCON32_CHANNEL_BUSY,
};

static inline int32_t vircon32_clamp(int32_t value, int32_t low, int32_t high)
{
    return value < low ? low : value > high ? high : value;
}

/* A port ignores infinity and NaN. */
static inline void vircon32_set_real(float *port, float value, float low, float high)
{
    if (isfinite(value)) {
        *port = value < low ? low : value > high ? high : value;
    }
}

static inline enum vircon32_answer vircon32_select(int32_t *port, int32_t id, int32_t first,
                                                   int32_t end)
{
    if (id < first || id >= end) {
        return VIRCON32_NO_SUCH_ID;
    }
    *port = id;
    return VIRCON32_DONE;
}

/* Trigonometry on floats, in plain arithmetic that gives the same bits on every host.
 *
 * Games are chaotic, so the last bit decides how a round goes. These use the published polynomials
 * that glibc 2.36 uses (Arm's for the sine and cosine, fdlibm's for the arctangent), and so round
 * as a game built against it does. They are within two units in the last place of the truth.
 */
#pragma once

#include <stdint.h>
#include <string.h>

struct crisp_direction {
    float x; /* The cosine. */
    float y;
};

/* Past a million radians, results are repeatable and lose accuracy. */
struct crisp_direction crisp_direction_of(float angle);

/* Circles come back to the same angles in every frame. All zeroes is an empty memo. */
struct crisp_direction_memo {
    struct {
        uint64_t key;
        struct crisp_direction direction;
    } entries[256];
};

static inline struct crisp_direction crisp_direction_recall(struct crisp_direction_memo *memo,
                                                            float angle)
{
    uint32_t bits;
    memcpy(&bits, &angle, sizeof bits);
    const uint32_t place = bits * 0x9E3779B1U >> 24;
    if (memo->entries[place].key != (uint64_t)bits + 1) {
        memo->entries[place].key = (uint64_t)bits + 1;
        memo->entries[place].direction = crisp_direction_of(angle);
    }
    return memo->entries[place].direction;
}

/* As atan2f. */
float crisp_angle_of(float y, float x);

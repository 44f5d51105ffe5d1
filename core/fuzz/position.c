#include "core/fuzz/position.h"

#include <string.h>

#include "core/base/random.h"

enum {
    LEAST_VARIETY = 6
};

void position_add(struct position *position, unsigned axis, const int32_t *distances,
                  uint32_t count)
{
    for (uint32_t watch = 0; watch < count; watch++) {
        if (distances[watch] != 0) {
            position->tallies[axis][watch].votes += distances[watch] > 0 ? 1 : -1;
            position->tallies[axis][watch].moves++;
            position->tallies[axis][watch].bits +=
                g_bit_storage((gulong)ABS((int64_t)distances[watch]));
        }
    }
}

/* A watch has merit if it keeps moving one way along this axis. Moves the other way count
 * against it, and so does a trend along the other axis. */
static struct candidate rate(const struct position *position, unsigned axis, uint32_t watch)
{
    const int64_t lean = ABS(position->tallies[axis][watch].votes);
    const uint32_t moves = position->tallies[axis][watch].moves;
    const int64_t doubt = moves - lean + ABS(position->tallies[!axis][watch].votes);
    const uint32_t bits = position->tallies[axis][watch].bits / MAX(moves, 1);
    return (struct candidate){watch, MAX(bits, 2) - 2, lean - doubt};
}

void position_settle(struct position *position, const uint32_t *variety, uint32_t count)
{
    memset(position->candidates, 0, sizeof position->candidates);
    for (unsigned axis = 0; axis < POSITION_AXES; axis++) {
        for (uint32_t watch = 0; watch < count; watch++) {
            struct candidate candidate = rate(position, axis, watch);
            for (unsigned rank = 0; variety[watch] >= LEAST_VARIETY && rank < POSITION_CANDIDATES;
                 rank++) {
                const struct candidate other = position->candidates[axis][rank];
                if (candidate.merit > other.merit) {
                    position->candidates[axis][rank] = candidate;
                    candidate = other;
                }
            }
        }
    }
}

uint64_t position_cell(const struct position *position, const int32_t *values)
{
    uint64_t place = 0;
    for (unsigned axis = 0; axis < POSITION_AXES; axis++) {
        const struct candidate *best = position->candidates[axis];
        for (const struct candidate *candidate = best; candidate < best + POSITION_CANDIDATES;
             candidate++) {
            if (2 * candidate->merit > best->merit) {
                place += random_mix((uint64_t)candidate->watch << 32 |
                                    (uint32_t)values[candidate->watch] >> candidate->shift);
            }
        }
    }
    return place;
}

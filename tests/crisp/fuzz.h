/* Holds a way of answering hitbox queries against both references, on generated frames. */
#pragma once

#include "tests/crisp/trace.h"

struct fuzz_result {
    uint64_t queries;
    uint64_t hit_shapes;
    uint64_t missed_shapes;
    uint64_t overflowed_frames; /* A cell of the fixed grid was full. */
    uint64_t full_frames;       /* The box limit was reached. */
    unsigned failure_boxes;     /* In the shrunk frame that goes wrong, or 0. */
    char failure[2000];         /* That frame, in words. */
};

/* Stops after `queries`, or at the first frame on which a player differs from the references. */
struct fuzz_result fuzz_hitboxes(const struct trace_player *players, size_t count, uint32_t seed,
                                 uint64_t queries);

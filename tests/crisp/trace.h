/* Recorded hitbox traces, as tests/cases/hitbox/FORMAT.md describes them. */
#pragma once

#include <glib.h>

#include "hw/crisp/hitbox/hitbox.h"

/* What the engine draws at once: a box, a glyph, or the squares of a line, bar or arc. */
struct trace_shape {
    uint16_t count;
    uint8_t tag;
};

struct trace {
    uint32_t limit;
    GArray *frames;  /* uint32_t: the shapes in each. */
    GArray *shapes;  /* struct trace_shape */
    GArray *boxes;   /* struct hitbox, for each query. */
    GArray *digests; /* uint32_t, for each query. */
};

/* Any of the three ways to answer. */
struct trace_player {
    void *state;
    void (*reset)(void *state, uint32_t limit);
    void (*draw)(void *state, const struct hitbox *boxes, uint32_t count, unsigned tag,
                 struct hitbox_tags *answer);
};

struct trace_player trace_player_linear(void);
struct trace_player trace_player_fixed(void);
struct trace_player trace_player_grid(const struct hitbox_kernel *kernel);
void trace_player_free(struct trace_player *player);

void trace_free(struct trace *trace);
/* Gives NULL, or what is wrong with the file. `trace` is to be freed either way. */
const char *trace_load(struct trace *trace, const char *path);

/* Counts the queries whose answer lacks the recorded digest, and the shapes whose answer is not the
 * union of their queries'. */
uint64_t trace_mismatches(const struct trace *trace, const struct trace_player *player);

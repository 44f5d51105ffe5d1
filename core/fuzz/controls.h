/* Random moves, much as a player makes them. */
#pragma once

#include "core/fuzz/harness.h"

/* Opposites are neighbours. */
enum direction {
    LEFT,
    RIGHT,
    UP,
    DOWN,
    DIRECTION_COUNT
};

struct controls {
    struct machine_input directions[DIRECTION_COUNT]; /* Keys and joystick at once. */
    GArray *actions;                                  /* The bits of the usual other buttons... */
    GArray *all;                                      /* ...and of every button. */
    uint32_t width;                                   /* Of the pointer's field; 0 for none. */
    uint32_t height;
};

/* How one run plays. */
struct style {
    enum {
        STYLE_WALK,
        STYLE_FIGHT,
        STYLE_TAP,
        STYLE_TYPE,
        STYLE_COUNT
    } kind;
    uint32_t longest; /* Of a move, in frames. */
    bool must_release;
};

void controls_init(struct controls *controls, const struct machine *machine,
                   const struct machine_input *allowed);
void controls_clear(struct controls *controls);

struct style controls_choose_style(uint64_t *random);
struct move controls_choose_move(const struct controls *controls, struct style *style,
                                 const struct machine_input *before, uint64_t *random);

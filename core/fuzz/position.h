/* Works out which watches are the player's position. They are those with many values that end up
 * on one side after LEFT and on the other after RIGHT, time after time; and so for UP and DOWN. */
#pragma once

#include "core/fuzz/feedback.h"

enum {
    POSITION_AXES = 2,
    POSITION_CANDIDATES = 3,
    POSITION_FRAMES = 16
};

struct position {
    struct {
        int32_t votes;
        uint32_t moves;
        uint32_t bits; /* The sum of the bit lengths of their distances. */
    } tallies[POSITION_AXES][FEEDBACK_MAX_WATCHES];
    /* For each axis the best watches, as some may wrap round or stand still while the view scrolls.
     */
    struct candidate {
        uint32_t watch;
        uint32_t shift; /* Dropping so many bits makes a cell about one move wide. */
        int64_t merit;  /* 0 if there is none. */
    } candidates[POSITION_AXES][POSITION_CANDIDATES];
};

/* `distances` has, for each watch, its value after one direction less that after the other. */
void position_add(struct position *position, unsigned axis, const int32_t *distances,
                  uint32_t count);
/* `variety` has each watch's count of values. */
void position_settle(struct position *position, const uint32_t *variety, uint32_t count);

/* A number for the cell of the map that the player is in, given all watches' values. */
uint64_t position_cell(const struct position *position, const int32_t *values);

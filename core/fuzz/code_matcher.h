/* A game may keep its latest presses in an array, and compare that with a secret code. No variable
 * then says how much of the code has been entered, so this works it out. */
#pragma once

#include <stdint.h>

/* An array of integers, in guest memory. */
struct row {
    const uint8_t *start;
    uint32_t count;
    uint32_t size; /* Of an element. */
};

enum history_order {
    HISTORY_NEWEST_LAST,
    HISTORY_NEWEST_FIRST,
    HISTORY_BOTH_BACKWARDS, /* The code is written newest first too. */
    HISTORY_RING,
    HISTORY_ORDER_COUNT,
};

/* Whether its length suits a code or a history. */
bool code_matcher_suits(const struct row *row);
/* Whether `code`, as it is now, could be what `history` is compared with. */
bool code_matcher_pairs(const struct row *history, const struct row *code);
/* How much of the code the latest presses are, if the history is kept in that order. */
uint32_t code_matcher_progress(const struct row *history, const struct row *code,
                               enum history_order order);

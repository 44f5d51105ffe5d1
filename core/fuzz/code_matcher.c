#include "core/fuzz/code_matcher.h"

#include <glib.h>
#include <string.h>

enum {
    SHORTEST = 6,
    LONGEST = 32
};

static uint32_t element(const struct row *row, uint32_t index)
{
    uint32_t value = 0;
    memcpy(&value, row->start + (size_t)(index % row->count) * row->size, row->size);
    return value;
}

bool code_matcher_suits(const struct row *row)
{
    return row->count >= SHORTEST && row->count <= LONGEST && row->size <= sizeof(uint32_t);
}

static bool is_blank(const struct row *row)
{
    return memcmp(row->start, row->start + row->size, (size_t)(row->count - 1) * row->size) == 0;
}

/* A code may end in a terminator, and a ring's length may be rounded up. */
bool code_matcher_pairs(const struct row *history, const struct row *code)
{
    return history->start != code->start && history->count + 1 >= code->count &&
           history->count <= 2 * code->count && !is_blank(code);
}

/* How much of the code follows in the history from `first`, which counts from its oldest end. */
static uint32_t match(const struct row *history, const struct row *code, enum history_order order,
                      uint32_t first)
{
    const bool falls = order == HISTORY_NEWEST_FIRST || order == HISTORY_BOTH_BACKWARDS;
    const uint32_t most = MIN(code->count, history->count - (order == HISTORY_RING ? 0 : first));
    uint32_t length = 0;
    while (length < most &&
           element(history, falls ? history->count - 1 - first - length : first + length) ==
               element(code, order == HISTORY_BOTH_BACKWARDS ? code->count - 1 - length : length)) {
        length++;
    }
    return length;
}

uint32_t code_matcher_progress(const struct row *history, const struct row *code,
                               enum history_order order)
{
    uint32_t longest = 0;
    for (uint32_t first = 0; first < history->count; first++) {
        const uint32_t length = match(history, code, order, first);
        if (order == HISTORY_RING || first + length == history->count) {
            longest = MAX(longest, length);
        }
    }
    return longest;
}

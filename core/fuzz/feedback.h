/* The numbers that the fuzzer watches in a game, found with no hint from its source. */
#ifndef GOLDCART_CORE_FUZZ_SENSES_H
#define GOLDCART_CORE_FUZZ_SENSES_H

#include "core/fuzz/code_matcher.h"
#include "core/replay/expression.h"

enum {
    FEEDBACK_MAX_WATCHES = 1024
};

/* One of `place`, `expression` and `history` is set. */
struct watch {
    const void *place; /* In guest memory, or among the module's counters. */
    const struct expression *expression;
    uint32_t size;
    enum guest_type_kind kind;
    bool is_named; /* By the user, as a guide or in the goal. */
    const char *name;
    struct row history;
    struct row code;
    enum history_order order;
};

/* The guides, then the game's scalars, its loops' locals, its progress in secret codes, and the
 * first elements of its arrays. */
GArray *feedback_find_watches(const struct module *module, const GPtrArray *guides,
                              const char *goal);

int32_t watch_read(const struct watch *watch, const struct console *console);

/* The counters that stand for code, as indices. */
GArray *feedback_code_counters(const struct module *module);

#endif

/* The feedback that guides the fuzzer, beside coverage. A watch is a number in the game whose
 * new values are worth exploring from. Watches are found with no hint from the game's source. */
#pragma once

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

/* What a game did wrong, or what it used that is not modelled. */
#ifndef GOLDCART_CORE_RUN_FINDING_H
#define GOLDCART_CORE_RUN_FINDING_H

#include <glib.h>

#include "hw/machine.h"

enum {
    FINDING_MAX_CALLS = 16,
    FINDING_MAX_TEXT = 256
};

/* The strings belong to the module. A file is relative to the game's folder, unless absolute. */
struct finding_call {
    const char *function;
    const char *file;
    unsigned line;
    bool of_sdk;
};

struct finding {
    const struct machine_rule *rule;
    uint64_t frame; /* The frame that was running, counted from 1. */
    char text[FINDING_MAX_TEXT];
    struct finding_call place; /* The innermost line of the game's own, where there is one. */
    struct finding_call calls[FINDING_MAX_CALLS]; /* Innermost first. */
    unsigned call_count;
    unsigned calls_left_out;
};

/* Every rule that a game on `machine` can trip, NULL-terminated, for g_free. */
const struct machine_rule **finding_rules(const struct machine *machine);

struct abi_site;
struct module;
struct finding_call finding_call_at(const struct module *module, const struct abi_site *site);
/* Adds `FILE:LINE`, with the file named as below. */
void finding_append_place(GString *text, const struct finding_call *call, const char *folder);

/* Several lines for g_free, from `FILE:LINE: error: ...` to the advice. Files are named as seen
 * from the working folder, given that the game's is `folder`. */
char *finding_describe(const struct finding *finding, const char *folder);

#endif

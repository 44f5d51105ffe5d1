/* What a game did wrong, or what it used that is not modelled. */
#pragma once

#include "core/base/error.h"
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

/* The rules that the core checks. */
extern const struct machine_rule finding_rule_array_bounds;
extern const struct machine_rule finding_rule_bad_call;
extern const struct machine_rule finding_rule_division;
extern const struct machine_rule finding_rule_endless_recursion;
extern const struct machine_rule finding_rule_hang;
extern const struct machine_rule finding_rule_heavy_frame;
extern const struct machine_rule finding_rule_nan;
extern const struct machine_rule finding_rule_race;
extern const struct machine_rule finding_rule_stack;
extern const struct machine_rule finding_rule_unreachable;
extern const struct machine_rule finding_rule_unset;

/* Every rule that a game on `machine` can trip, NULL-terminated, for g_free. */
const struct machine_rule **finding_rules(const struct machine *machine);

struct guest_site;
struct module;
struct finding_call finding_call_at(const struct module *module, const struct guest_site *site);
/* With its file named as seen from the working folder, given that the game's is `folder`. */
struct place finding_place(const struct finding_call *call, const char *folder);

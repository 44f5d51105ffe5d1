/* The shape of the game's code: the blocks of each function, its loops, and who calls whom. */
#pragma once

#include "core/compile/program.h"

struct block {
    LLVMBasicBlockRef source;
    unsigned index;
    GPtrArray *next; /* Its successors. One that two cases lead to is there twice. */
    GPtrArray *previous;
    bool is_header; /* Some jump goes back to it. */

    bool has_side_effect; /* A pass that comes here is not idle. */
    struct spin *spin;    /* For the header of a loop that can be idle. */

    LLVMBasicBlockRef start; /* The native blocks that it became. */
    LLVMBasicBlockRef end;
};

struct routine {
    struct symbol *symbol;
    GPtrArray *blocks; /* Those that can be reached, each before all that it dominates. */
    GHashTable *by_source;

    enum {
        ROUTINE_NEW,
        ROUTINE_OPEN,
        ROUTINE_ORDERED
    } visit;
    bool is_leaf;
    bool may_recur; /* Every cycle of calls has such a routine. */

    struct region *region; /* Its side-effect-free paths, if it has any: see spin.h. */

    LLVMValueRef function; /* The native one. */
    bool is_silent;        /* Known never to reach the runtime. */
};

struct routine *flow_new_routine(struct symbol *symbol);

/* NULL for a block that cannot be reached. */
struct block *flow_block(const struct routine *routine, LLVMBasicBlockRef source);

/* The set of a loop's source blocks, or NULL if it can be entered elsewhere than at `header`. */
GHashTable *flow_loop(const struct block *header);

/* Whether a block is the header of a loop that no jump leaves. */
bool flow_is_endless(const struct block *header);

/* Sorts the program's routines so that each comes after those that it calls, cycles aside. */
void flow_order_routines(struct program *program);

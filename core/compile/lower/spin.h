/* Finds the loops that can be waits, and what to watch in them. docs/time.md gives the rule.
 *
 * Code is called side-effect-free here if all that it can change is a few scalars at fixed
 * addresses, which are cheap to compare from one pass to the next. A region is the
 * side-effect-free part of a loop or a function: the blocks on its side-effect-free paths. In
 *
 *     while (!done) { if (key) play_sound(); ticks++; }
 *
 * the region is all but the call, and its variables are `done`, `key` and `ticks`. A pass that
 * stays in the region can be idle, and one that reaches the call cannot. */
#pragma once

#include "core/compile/lower/flow.h"

/* A comparison of an induction variable, or a widening on the way to one, as in `t + 5 >= 200`
 * for a byte `t`. A skip must stop before the comparison changes its answer, and before the
 * widened value wraps round. */
struct limit {
    LLVMValueRef instruction;
    unsigned operand; /* The operand that holds the variable. */
    /* Native locals for the fields of `struct abi_limit`. */
    LLVMValueRef seen;
    LLVMValueRef bound;
    LLVMValueRef bits;
};

/* What one pass can hand to the next: a local of the loop, or else a memory location. */
struct variable {
    LLVMValueRef phi;
    uint32_t address;
    uint32_t size;
    uint32_t bits;
    bool is_loaded;
    bool is_stored;
    bool is_stepped;    /* Something is added to it. */
    bool takes_strides; /* What is added may be more than 1. */
    bool is_used;       /* Its value is used for more than stepping it and comparing it. */
    bool steers;        /* It can decide a branch of the loop. */
    GPtrArray *limits;
};

static inline bool variable_is_induction(const struct variable *variable)
{
    return variable->is_stepped && !variable->is_used;
}

struct region {
    struct routine *routine;
    struct block *header; /* NULL for a function. */
    GHashTable *loop;     /* The source blocks of the whole loop. */
    GHashTable *members;  /* Those of the region. */
    GPtrArray *blocks;
    /* The blocks that are next to the region and in the loop. Each has a side effect. */
    GPtrArray *frontier;
    GPtrArray *callees; /* Their regions. */
    GPtrArray *variables;
    GHashTable *owners;         /* For a value that is a variable plus something, that variable. */
    bool may_have_side_effects; /* It has a frontier, or a callee has. */
    bool reads_anywhere;
    bool reads_outside; /* It reads something that a handler or the hardware may change. */
    bool is_watched;
};

enum spin_kind {
    SPIN_OPEN,    /* `while (!seen);` No count of passes ends it. */
    SPIN_TIMEOUT, /* `while (!seen && --left);` */
    SPIN_DELAY,   /* `for (i = 0; i < 1000; i++);` */
};

struct spin {
    enum spin_kind kind;
    GPtrArray *variables; /* Those that a pass can change. */
};

/* region.c: the region of a loop, or with no `header` that of a whole function. It is NULL if
 * every path has a side effect. The function's callees must have been surveyed. */
struct region *region_survey(struct program *program, struct routine *routine,
                             struct block *header);
/* The location that a load or store names, or NULL. */
struct variable *region_location(struct program *program, const struct region *region,
                                 LLVMValueRef instruction);
const struct region *region_of_call(const struct program *program, LLVMValueRef call);

/* Whether a handler or the hardware may change what a load or a call gives. */
bool region_reads_outside(struct program *program, LLVMValueRef instruction);
/* Whether a location lies in work RAM, which no chip shows or plays. */
bool region_is_work_ram(const struct program *program, const struct variable *location);

static inline bool region_holds(const struct region *region, LLVMBasicBlockRef block)
{
    return g_hash_table_contains(region->members, block);
}

static inline bool variables_overlap(const struct variable *left, const struct variable *right)
{
    return left->phi == NULL && right->phi == NULL &&
           left->address < right->address + right->size &&
           right->address < left->address + left->size;
}

/* induction.c: follows each variable's value through the region, and sets its flags. */
void induction_trace(struct program *program, struct region *region);

/* handler.c: finds the variables that an interrupt handler may store to, and asks of a pointer
 * whether it is known to point into one of them. */
void handler_find_stores(struct program *program);
bool handler_may_store(struct program *program, LLVMValueRef pointer);

/* delay.c: whether a counted loop with one way out does nothing but let time pass. */
bool delay_is(struct program *program, const struct region *region,
              const struct variable *induction, GHashTable *bound);

/* spin.c: sets `spin` and `has_side_effect` in the blocks of all routines. */
void spin_find_all(struct program *program);

/* Which loops can be idle, and what to watch in them. docs/time.md gives the rule.
 *
 * Code is quiet if all that it can change is a few scalars at fixed addresses. A region is the
 * quiet part of a loop or a function: the blocks on its quiet ways round, or through.
 */
#ifndef GOLDCART_CORE_COMPILE_LOWER_SPIN_H
#define GOLDCART_CORE_COMPILE_LOWER_SPIN_H

#include "core/compile/lower/flow.h"

/* A comparison of a induction, or a widening on the way to one, as in `t + 5 >= 200` for a byte
 * `t`. No skip may change the answer of the first, or wrap the operand of the second round. */
struct limit {
    LLVMValueRef instruction;
    unsigned operand; /* The induction's side. */
    /* Native locals for the fields of `struct abi_limit`. */
    LLVMValueRef seen;
    LLVMValueRef bound;
    LLVMValueRef bits;
};

/* What one pass can hand to the next: a local of the loop, or a location of memory. */
struct variable {
    LLVMValueRef phi;
    uint32_t address;
    uint32_t size;
    uint32_t bits;
    bool is_loaded;
    bool is_stored;
    bool is_stepped;    /* Something is added to it... */
    bool takes_strides; /* ...which may be more than 1. */
    bool is_used;       /* Its value matters to more than its own steps and limits. */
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
    GPtrArray *frontier; /* Where a pass leaves the region, but not the loop. */
    GPtrArray *callees;  /* Their regions. */
    GPtrArray *variables;
    GHashTable *owners;         /* For a value that is a variable plus something, that variable. */
    bool may_have_side_effects; /* It has a frontier, or a callee has. */
    bool reads_anywhere;
    bool reads_outside; /* It reads something that a handler or the hardware may change. */
    bool is_watched;
};

enum spin_kind {
    SPIN_OPEN,    /* No count of passes ends it. */
    SPIN_TIMEOUT, /* It waits for something, for a count of passes at most. */
    SPIN_DELAY,   /* It only counts. */
};

struct spin {
    enum spin_kind kind;
    GPtrArray *variables; /* Those that a pass can change. */
};

/* region.c: NULL if there is no quiet way. Callees must have been surveyed. */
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

#endif

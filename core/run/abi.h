/* What the compiler step and the runtime agree on. A module is a shared object with four symbols:
 * its guest memory, a `struct abi_state`, an `abi_hook` that calls any guest function by address,
 * and a `struct abi_index` followed by the tables that it lists.
 *
 * Modules live only in the cache, under a name that depends on the compiler that made them, so
 * this layout is no stored format.
 */
#pragma once

#include "core/backend/guest.h"

#define ABI_MEMORY_SYMBOL "goldcart_memory"
#define ABI_STATE_SYMBOL "goldcart_state"
#define ABI_CALL_SYMBOL "goldcart_call"
#define ABI_INDEX_SYMBOL "goldcart_index"
#define ABI_STOP_SYMBOL "goldcart_stop" /* An empty function, in a module built for gdb. */

/* ---- Tables. Most hold the entries that guest.h describes. ---- */

/* Bytes that start-up code gives to guest memory. Those past `filled` are zero. */
struct abi_load {
    uint32_t address;
    uint32_t size;
    uint32_t filled;
    uint32_t offset; /* Into ABI_DATA. */
};

enum abi_table {
    ABI_TEXT,
    ABI_TYPES,
    ABI_MEMBERS,
    ABI_TYPE_NAMES,
    ABI_CONSTANTS,
    ABI_VARIABLES,
    ABI_SITES,
    ABI_LOADS,
    ABI_DATA,
    ABI_ROM,
    ABI_PROBES,
    ABI_TABLE_COUNT,
};

struct abi_index {
    struct {
        uint32_t offset; /* From the start of this struct. */
        uint32_t size;   /* In bytes. */
    } tables[ABI_TABLE_COUNT];
    uint32_t entry; /* The guest address of `__goldcart_start`. */
    uint32_t stack_top;
    uint32_t stack_limit; /* Below it lies data. */
    uint32_t stack_floor; /* Below it lies no stack memory at all. */
    uint32_t memory_size;
    uint32_t counter_count;
    uint32_t source_hash; /* A text: the hash of the game's sources, assets and settings. */
};

/* ---- Running ---- */

enum {
    ABI_MAX_DEPTH = 20000, /* Of calls. */
    /* A function's depth times its instructions, which bounds the native stack. */
    ABI_MAX_BULK = 1 << 22,
    ABI_MAX_WORDS = 128,    /* Of arguments. */
    ABI_MAX_INDUCTIONS = 8, /* In a loop that is skipped. */
    ABI_MAX_LIMITS = 8,
    ABI_BYTES_A_STEP = 4, /* Of a block copy. */
    ABI_UNALIGNED = 16,   /* Added to a size: the compiler knew that the address may be odd. */
};

/* Guest code hands on two values in registers. `fuel` counts down the steps that it may take
 * before it calls ABI_STEP. `context` is the call depth times 2^32 plus the guest stack pointer. */
struct abi_result {
    int64_t fuel;
    uint64_t value;
};

typedef struct abi_result abi_hook(int64_t fuel, uint64_t context, uint32_t site, uint32_t a,
                                   uint32_t b, uint64_t c);

/* The runtime's hooks, with their arguments. */
enum abi_hook_name {
    ABI_STEP,
    /* The count of induction variables, a set of `enum abi_pass`, and the pass's steps. It gives
     * the number of passes to skip. */
    ABI_IDLE,
    ABI_LOAD,    /* Address, size, the machine's `compared`. */
    ABI_STORE,   /* Address, size, value. */
    ABI_COPY,    /* Target, source, size. */
    ABI_FILL,    /* Target, byte, size. */
    ABI_SERVICE, /* Index among the core's services and then the machine's, count of words. */
    ABI_CALL,    /* An address that holds no function, count of words. */
    ABI_FAULT,   /* An `enum abi_fault` and its two values. */
    ABI_HOOK_COUNT,
};

enum abi_pass {
    ABI_PASS_REPEATS = 1, /* The pass changed only induction variables. */
    ABI_PASS_WAITS = 2,   /* Its loop is no delay. */
};

enum abi_fault {
    ABI_FAULT_BOUNDS,  /* Length, index. An index within it is no fault. */
    ABI_FAULT_OVERRUN, /* A variable's size, and where a write to it ends. */
    ABI_FAULT_DIVISION,
    ABI_FAULT_NAN,
    ABI_FAULT_STACK, /* Unused, the stack pointer that was wanted. */
    ABI_FAULT_DEPTH,
    ABI_FAULT_UNSET,
    ABI_FAULT_NO_RESULT,
    ABI_FAULT_UNREACHABLE,
};

/* The core's services, in order. */
#define ABI_SERVICE_NAMES                                                                          \
    "__goldcart_log", "__goldcart_assert", "__goldcart_exit", "__goldcart_unmodelled"
enum {
    ABI_SERVICE_COUNT = 4
};

/* A variable that moves by the same amount in each pass of an idle loop. */
struct abi_induction {
    uint64_t delta; /* Its step in the last pass, extended with its sign. */
    uint64_t limit_count;
    /* Each is a value that moves with the variable, and is compared or widened. */
    struct abi_limit {
        uint64_t seen;  /* What it was in the last pass. */
        uint64_t bound; /* The other side of the comparison, or 0. */
        uint64_t bits;  /* Its width, or 0 if the last pass did not compute it. */
    } limits[ABI_MAX_LIMITS];
};

struct abi_state {
    abi_hook *hooks[ABI_HOOK_COUNT];
    uint64_t steps;          /* Steps taken so far, plus the fuel in hand. */
    uint64_t side_effects;   /* Counts up at whatever keeps a pass from being idle. */
    uint64_t polls;          /* Counts up at each look at an input or a clock. */
    uint64_t endless_passes; /* With coverage: counts up in each loop that has no way out. */
    uint64_t watches_reads;  /* If not 0, a read that may be of ROM must go to the runtime. */
    struct abi_induction inductions[ABI_MAX_INDUCTIONS];
    uint32_t words[ABI_MAX_WORDS];     /* Arguments on their way to ABI_SERVICE or a pointer. */
    uint32_t calls[2 * ABI_MAX_DEPTH]; /* The site of the call made at each depth. */
    uint64_t coverage[];
};

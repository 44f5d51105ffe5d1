/* Writes the game's code anew, in one native module.
 *
 * A guest pointer becomes an integer of its size. Each function takes the fuel and the context of
 * abi.h before its own parameters, and gives the fuel back before its result. Whatever is undefined
 * in C gets one meaning here, so no optimiser can change what a game does.
 */
#pragma once

#include <stddef.h>

#include "core/compile/ir.h"
#include "core/compile/link/link.h"
#include "core/compile/lower/flow.h"

enum {
    EMIT_OWN_PARAMETERS = 2
};

struct emitter {
    struct program *program;
    LLVMContextRef llvm;
    LLVMModuleRef module;
    LLVMBuilderRef builder;
    LLVMTypeRef i1, i8, i32, i64;
    LLVMTypeRef pointer; /* The host's. */
    LLVMTypeRef address; /* The guest's. */
    LLVMTypeRef hook_type;
    LLVMValueRef memory;
    LLVMValueRef state;
    LLVMValueRef dispatcher;
    LLVMValueRef rare_hooks[ABI_HOOK_COUNT];
    GHashTable *reach_tables;
    struct debug *debug; /* NULL unless gdb is wanted. */

    /* The function that is being written. */
    struct routine *routine; /* NULL for the dispatcher. */
    LLVMValueRef function;
    LLVMValueRef fuel; /* These two are native locals. */
    LLVMValueRef context;
    LLVMValueRef source; /* The instruction that is being lowered, or else the function. */
    GHashTable *values;  /* Native values, by source value. */
    GHashTable *shadows; /* For a value that may be unset, whether it is. */
    GHashTable *limits;  /* By comparison: see spin.h. */
    bool calls_runtime;
    bool has_bare_assembly;
};

/* ---- emit.c: small pieces of native code ---- */

static inline LLVMValueRef emit_number(LLVMTypeRef type, uint64_t number)
{
    const unsigned bits = LLVMGetIntTypeWidth(type);
    return LLVMConstInt(type, bits < 64 ? number & (((uint64_t)1 << bits) - 1) : number, false);
}

/* `left` with a constant of its own type. */
LLVMValueRef emit_with(const struct emitter *emitter, LLVMOpcode opcode, LLVMValueRef left,
                       uint64_t right);
LLVMValueRef emit_compare(const struct emitter *emitter, LLVMIntPredicate predicate,
                          LLVMValueRef left, uint64_t right);
/* Cuts or zero-extends an integer. */
LLVMValueRef emit_resize(const struct emitter *emitter, LLVMValueRef value, LLVMTypeRef type);
LLVMValueRef emit_intrinsic(const struct emitter *emitter, const char *name, LLVMTypeRef *overloads,
                            size_t overload_count, LLVMValueRef *arguments, unsigned count);

LLVMBasicBlockRef emit_new_block(const struct emitter *emitter);
LLVMValueRef emit_new_local(const struct emitter *emitter, LLVMValueRef first);
LLVMValueRef emit_get(const struct emitter *emitter, LLVMValueRef local);

/* An `if` with a usual branch and a rare one. New code goes into the usual branch, and after
 * emit_rare() into the other. emit_join() gives the value of the branch taken, if they have one. */
struct fork {
    LLVMBasicBlockRef rare;
    LLVMBasicBlockRef join;
    LLVMBasicBlockRef usual_end;
    LLVMValueRef usual_value;
};

struct fork emit_fork(const struct emitter *emitter, LLVMValueRef is_usual);
void emit_rare(const struct emitter *emitter, struct fork *fork, LLVMValueRef usual_value);
LLVMValueRef emit_join(const struct emitter *emitter, const struct fork *fork,
                       LLVMValueRef rare_value);
/* A fork whose usual branch is empty. New code goes into the rare one. */
struct fork emit_unless(const struct emitter *emitter, LLVMValueRef is_usual);

/* A place in `struct abi_state`; `index`, which may be NULL, counts `stride` bytes from there. */
LLVMValueRef emit_state(const struct emitter *emitter, size_t offset, LLVMValueRef index,
                        size_t stride);
#define EMIT_STATE(emitter, field) emit_state(emitter, offsetof(struct abi_state, field), NULL, 0)
void emit_increase(const struct emitter *emitter, LLVMValueRef place);

LLVMValueRef emit_site(const struct emitter *emitter);
/* Calls the runtime, and gives its 64-bit value. Arguments are integers, or NULL if unused. A rare
 * call is slower, and leaves the code around it all its registers. */
LLVMValueRef emit_hook(struct emitter *emitter, enum abi_hook_name hook, bool is_rare,
                       LLVMValueRef a, LLVMValueRef b, LLVMValueRef c);
void emit_fault(struct emitter *emitter, enum abi_fault fault, LLVMValueRef b, LLVMValueRef c);
void emit_spend(const struct emitter *emitter, uint64_t steps);
/* A step at which time can pass and interrupts can arrive. */
void emit_step(struct emitter *emitter);
/* Adds a build error at the running instruction, and gives a zero of its type. */
LLVMValueRef emit_refuse(const struct emitter *emitter, const char *what);

/* ---- value.c ---- */

LLVMTypeRef value_type(const struct emitter *emitter, LLVMTypeRef source);
LLVMValueRef value_of(const struct emitter *emitter, LLVMValueRef source);
LLVMValueRef value_operand(const struct emitter *emitter, unsigned index);
/* A scalar as an integer of its size, and any integer as a scalar. */
LLVMValueRef value_bits(const struct emitter *emitter, LLVMValueRef value);
LLVMValueRef value_from_bits(const struct emitter *emitter, LLVMValueRef bits, LLVMTypeRef type);
/* For `value`, the floating result of the instruction that is being lowered. */
LLVMValueRef value_fix_nan(const struct emitter *emitter, LLVMValueRef value);
/* Lowers an instruction that only computes. */
LLVMValueRef value_compute(struct emitter *emitter);

/* ---- memory.c. Types are the source's. ---- */

LLVMValueRef memory_host_pointer(const struct emitter *emitter, LLVMValueRef address);
LLVMValueRef memory_lower_access(struct emitter *emitter);
LLVMValueRef memory_load(struct emitter *emitter, LLVMValueRef address, LLVMTypeRef type);
void memory_store(struct emitter *emitter, LLVMValueRef address, LLVMTypeRef type,
                  LLVMValueRef value);
/* Lowers a call of memcpy, memmove or memset. */
void memory_lower_block(struct emitter *emitter, bool is_fill);
/* Checks that a call of the library's own writes no further than the end of its variable. */
void memory_check_block(struct emitter *emitter);
void memory_copy(struct emitter *emitter, LLVMValueRef target, LLVMValueRef source, uint32_t size);

/* ---- comparison.c ---- */

/* For the load that is being lowered, the `compared` that the machine's `read` is to be given. */
LLVMValueRef comparison_of_load(const struct emitter *emitter);

/* ---- frame.c: the guest's stack ---- */

LLVMValueRef frame_pointer(const struct emitter *emitter, LLVMValueRef context);
/* Takes `size` bytes of stack, a 64-bit value, and gives their address. */
LLVMValueRef frame_push(struct emitter *emitter, LLVMValueRef size);
void frame_open(struct emitter *emitter);
LLVMValueRef frame_lower_local(struct emitter *emitter);
/* Pushes a call's arguments from `first` on, where va_arg finds them. */
void frame_push_arguments(struct emitter *emitter, unsigned first);
LLVMValueRef frame_lower_argument(struct emitter *emitter);

/* ---- call.c ---- */

LLVMValueRef call_lower(struct emitter *emitter);
void call_write_dispatcher(struct emitter *emitter);
/* What a block of assembly with no operands left as its function's result. */
LLVMValueRef call_assembly_result(struct emitter *emitter, LLVMTypeRef type);

/* ---- intrinsic.c ---- */

LLVMValueRef intrinsic_lower(struct emitter *emitter, const char *name);

/* ---- idle.c: the watch on a loop that can be idle ---- */

void idle_watch(struct emitter *emitter, const struct block *header, LLVMValueRef is_repeat);
void idle_note_limit(const struct emitter *emitter);

/* ---- unset.c: locals that are used before they are set ---- */

void unset_find(struct emitter *emitter);
void unset_check(struct emitter *emitter);

/* ---- probe.c: coverage ---- */

void probe_block(struct emitter *emitter, const struct block *block);
void probe_branch(struct emitter *emitter, const struct block *block);
void probe_unreached(struct program *program);

/* ---- debug.c ---- */

void debug_open_module(struct emitter *emitter);
void debug_close_module(const struct emitter *emitter);
/* Called whenever `source` changes. */
void debug_follow(const struct emitter *emitter);

/* ---- function.c ---- */

void function_declare(struct emitter *emitter, struct routine *routine);
/* Starts the body of `function`, whose first two parameters are the fuel and the context. */
void function_open(struct emitter *emitter, LLVMValueRef function);
void function_write(struct emitter *emitter, struct routine *routine);

/* One function: its signature, its blocks and the jumps between them. */
#include "core/compile/lower/emit.h"

enum {
    /* Past this, the time that LLVM takes grows much faster than the function. */
    MAX_OPTIMISED_BLOCKS = 6000,
    LEAST_DEPTH = 64, /* At which a function of any size can be called. */
};

/* A native phi whose incoming values are added when all blocks are written. */
struct merge {
    enum {
        MERGE_VALUE,
        MERGE_SHADOW,
        MERGE_REPEAT
    } kind;
    const struct block *block;
    LLVMValueRef source;
    LLVMValueRef native;
};

static LLVMTypeRef result_type(const struct emitter *emitter, const struct routine *routine)
{
    return value_type(emitter, LLVMGetReturnType(LLVMGlobalGetValueType(routine->symbol->value)));
}

/* The name has a prefix, so that the host's memcpy is never taken for the game's. */
void function_declare(struct emitter *emitter, struct routine *routine)
{
    LLVMValueRef source = routine->symbol->value;
    const unsigned count = EMIT_OWN_PARAMETERS + LLVMCountParams(source);
    g_autofree LLVMTypeRef *parameters = g_new(LLVMTypeRef, count);
    for (unsigned i = 0; i < count; i++) {
        parameters[i] =
            i < EMIT_OWN_PARAMETERS
                ? emitter->i64
                : value_type(emitter, LLVMTypeOf(LLVMGetParam(source, i - EMIT_OWN_PARAMETERS)));
    }
    LLVMTypeRef results[] = {emitter->i64, result_type(emitter, routine)};
    LLVMTypeRef result = LLVMStructTypeInContext(
        emitter->llvm, results, LLVMGetTypeKind(results[1]) == LLVMVoidTypeKind ? 1 : 2, false);
    g_autofree char *name = g_strconcat("guest.", routine->symbol->name, NULL);
    routine->function =
        LLVMAddFunction(emitter->module, name, LLVMFunctionType(result, parameters, count, false));
    LLVMSetLinkage(routine->function, LLVMInternalLinkage);
    LLVMSetFunctionCallConv(routine->function, LLVMFastCallConv);
    ir_mark_function(routine->function, "nounwind");
}

void function_open(struct emitter *emitter, LLVMValueRef function)
{
    emitter->function = function;
    emitter->calls_runtime = false;
    emitter->has_bare_assembly = false;
    g_hash_table_remove_all(emitter->values);
    g_hash_table_remove_all(emitter->shadows);
    g_hash_table_remove_all(emitter->limits);
    LLVMPositionBuilderAtEnd(emitter->builder, emit_new_block(emitter));
    LLVMSetCurrentDebugLocation2(emitter->builder, NULL);
    emitter->fuel = emit_new_local(emitter, LLVMGetParam(function, 0));
    emitter->context = emit_new_local(emitter, LLVMGetParam(function, 1));
}

/* Stops recursion before it can overflow the host's stack. Each cycle of calls has a function
 * that may recur, which checks the depth. A large function is allowed less depth. Its size is
 * counted in source instructions, because its real stack frame depends on the optimiser. */
static void limit_depth(struct emitter *emitter)
{
    const struct routine *routine = emitter->routine;
    uint64_t instructions = 0;
    EACH (struct block, block, routine->blocks) {
        EACH_INSTRUCTION (instruction, block->source) {
            instructions++;
        }
    }
    const uint64_t most = CLAMP(ABI_MAX_BULK / MAX(instructions, 1), LEAST_DEPTH, ABI_MAX_DEPTH);
    if (routine->may_recur || (most < ABI_MAX_DEPTH && !routine->is_leaf)) {
        LLVMValueRef context = emit_get(emitter, emitter->context);
        const struct fork fork =
            emit_unless(emitter, emit_compare(emitter, LLVMIntULT, context, most << 32));
        emit_fault(emitter, ABI_FAULT_DEPTH, NULL, NULL);
        emit_join(emitter, &fork, NULL);
    }
}

/* Entering a function is a step. Only one that calls others checks its fuel, because a leaf
 * without loops soon returns to code that does. */
static void enter(struct emitter *emitter)
{
    const struct routine *routine = emitter->routine;
    for (unsigned i = 0; i < LLVMCountParams(emitter->source); i++) {
        g_hash_table_insert(emitter->values, LLVMGetParam(emitter->source, i),
                            LLVMGetParam(emitter->function, EMIT_OWN_PARAMETERS + i));
    }
    limit_depth(emitter);
    frame_open(emitter);
    if (routine->is_leaf) {
        emit_spend(emitter, 1);
    } else {
        emit_step(emitter);
    }
}

/* `value` is the source's, or NULL. */
static void leave(struct emitter *emitter, LLVMValueRef value)
{
    LLVMTypeRef type = result_type(emitter, emitter->routine);
    const bool has_result = LLVMGetTypeKind(type) != LLVMVoidTypeKind;
    const bool is_given = value != NULL && !ir_is_unset(value) && !LLVMIsUndef(value);
    LLVMValueRef results[2] = {NULL};
    if (is_given) {
        results[1] = value_of(emitter, value);
    } else if (has_result) {
        results[1] =
            emitter->has_bare_assembly ? call_assembly_result(emitter, type) : LLVMConstNull(type);
    }
    results[0] = emit_get(emitter, emitter->fuel);
    LLVMBuildAggregateRet(emitter->builder, results, has_result ? 2 : 1);
}

static LLVMBasicBlockRef successor_of(const struct block *block, unsigned index)
{
    return ((const struct block *)block->next->pdata[index])->start;
}

static void lower_jump(struct emitter *emitter, const struct block *block)
{
    LLVMBuilderRef builder = emitter->builder;
    LLVMValueRef jump = emitter->source;
    const LLVMOpcode opcode = LLVMGetInstructionOpcode(jump);
    if (opcode == LLVMRet ||
        (opcode == LLVMUnreachable && ir_function_is(emitter->routine->symbol->value, "naked"))) {
        leave(emitter, ir_operand_count(jump) != 0 ? LLVMGetOperand(jump, 0) : NULL);
    } else if (opcode == LLVMUnreachable) {
        emit_fault(emitter, ABI_FAULT_UNREACHABLE, NULL, NULL);
        LLVMBuildUnreachable(builder);
    } else if (opcode == LLVMBr && block->next->len == 1) {
        LLVMBuildBr(builder, successor_of(block, 0));
    } else if (opcode == LLVMBr) {
        probe_branch(emitter, block);
        LLVMBuildCondBr(builder, value_operand(emitter, 0), successor_of(block, 0),
                        successor_of(block, 1));
    } else if (opcode == LLVMSwitch) {
        probe_branch(emitter, block);
        LLVMValueRef choice = LLVMBuildSwitch(builder, value_operand(emitter, 0),
                                              successor_of(block, 0), block->next->len);
        for (unsigned i = 1; i < block->next->len; i++) {
            LLVMAddCase(choice, ir_case_value(jump, i), successor_of(block, i));
        }
    } else {
        emit_refuse(emitter, "a computed goto");
    }
}

static bool has_vector(LLVMValueRef instruction)
{
    return ir_kind(instruction) == LLVMVectorTypeKind ||
           (ir_operand_count(instruction) != 0 &&
            ir_kind(LLVMGetOperand(instruction, 0)) == LLVMVectorTypeKind);
}

static LLVMValueRef lower_instruction(struct emitter *emitter)
{
    if (has_vector(emitter->source)) {
        return emit_refuse(emitter, "vector types");
    }
    switch (LLVMGetInstructionOpcode(emitter->source)) {
    case LLVMLoad:
    case LLVMStore:
        return memory_lower_access(emitter);
    case LLVMAlloca:
        return frame_lower_local(emitter);
    case LLVMVAArg:
        return frame_lower_argument(emitter);
    case LLVMCall:
        return call_lower(emitter);
    case LLVMFence:
        return NULL;
    default:
        return value_compute(emitter);
    }
}

static LLVMValueRef add_merge(const struct emitter *emitter, GArray *merges, struct merge merge,
                              LLVMTypeRef type)
{
    merge.native = LLVMBuildPhi(emitter->builder, type, "");
    g_array_append_val(merges, merge);
    return merge.native;
}

static LLVMValueRef first_with_line(const struct block *block)
{
    EACH_INSTRUCTION (instruction, block->source) {
        if (LLVMGetDebugLocLine(instruction) != 0) {
            return instruction;
        }
    }
    return LLVMGetBasicBlockTerminator(block->source);
}

static void open_block(struct emitter *emitter, const struct block *block, GArray *merges)
{
    LLVMPositionBuilderAtEnd(emitter->builder, block->start);
    EACH_PHI (phi, block->source) {
        LLVMTypeRef type = value_type(emitter, LLVMTypeOf(phi));
        g_hash_table_insert(
            emitter->values, phi,
            add_merge(emitter, merges, (struct merge){MERGE_VALUE, block, phi}, type));
        if (g_hash_table_contains(emitter->shadows, phi)) {
            g_hash_table_insert(
                emitter->shadows, phi,
                add_merge(emitter, merges, (struct merge){MERGE_SHADOW, block, phi}, emitter->i1));
        }
    }
    LLVMValueRef is_repeat =
        block->spin != NULL
            ? add_merge(emitter, merges, (struct merge){MERGE_REPEAT, block}, emitter->i1)
            : NULL;
    emitter->source = first_with_line(block);
    debug_follow(emitter);
    if (is_repeat != NULL) {
        idle_watch(emitter, block, is_repeat);
    }
    if (block->is_header) {
        emit_step(emitter);
    }
    if (block->has_side_effect) {
        emit_increase(emitter, EMIT_STATE(emitter, side_effects));
    }
    if (emitter->program->job.coverage && flow_is_endless(block)) {
        emit_increase(emitter, EMIT_STATE(emitter, endless_passes));
    }
    probe_block(emitter, block);
}

static void write_block(struct emitter *emitter, struct block *block, GArray *merges)
{
    open_block(emitter, block, merges);
    EACH_INSTRUCTION (instruction, block->source) {
        if (LLVMIsAPHINode(instruction)) {
            continue;
        }
        emitter->source = instruction;
        debug_follow(emitter);
        unset_check(emitter);
        if (LLVMGetNextInstruction(instruction) == NULL) {
            lower_jump(emitter, block);
        } else {
            g_hash_table_insert(emitter->values, instruction, lower_instruction(emitter));
        }
    }
    block->end = LLVMGetInsertBlock(emitter->builder);
}

static void close_merge(const struct emitter *emitter, const struct merge *merge)
{
    if (merge->kind == MERGE_REPEAT) {
        EACH (struct block, from, merge->block->previous) {
            LLVMValueRef is_repeat = emit_number(emitter->i1, from->index >= merge->block->index);
            LLVMAddIncoming(merge->native, &is_repeat, &from->end, 1);
        }
        return;
    }
    for (unsigned i = 0; i < LLVMCountIncoming(merge->source); i++) {
        struct block *from = flow_block(emitter->routine, LLVMGetIncomingBlock(merge->source, i));
        LLVMValueRef source = LLVMGetIncomingValue(merge->source, i);
        if (from != NULL) {
            LLVMValueRef value = merge->kind == MERGE_VALUE
                                     ? value_of(emitter, source)
                                     : g_hash_table_lookup(emitter->shadows, source);
            value = value != NULL ? value : LLVMConstNull(emitter->i1);
            LLVMAddIncoming(merge->native, &value, &from->end, 1);
        }
    }
}

void function_write(struct emitter *emitter, struct routine *routine)
{
    g_autoptr(GArray) merges = g_array_new(false, false, sizeof(struct merge));
    emitter->routine = routine;
    emitter->source = routine->symbol->value;
    function_open(emitter, routine->function);
    debug_follow(emitter);
    unset_find(emitter);
    enter(emitter);
    EACH (struct block, block, routine->blocks) {
        block->start = emit_new_block(emitter);
    }
    LLVMBuildBr(emitter->builder, ((struct block *)routine->blocks->pdata[0])->start);
    EACH (struct block, block, routine->blocks) {
        write_block(emitter, block, merges);
    }
    for (unsigned i = 0; i < merges->len; i++) {
        close_merge(emitter, &g_array_index(merges, struct merge, i));
    }
    if (LLVMCountBasicBlocks(routine->function) > MAX_OPTIMISED_BLOCKS) {
        ir_mark_function(routine->function, "noinline");
        ir_mark_function(routine->function, "optnone");
    }
    routine->is_silent = !emitter->calls_runtime;
}

/* A local that has not been set reads as 0, and using it is a finding. Where paths merge, a
 * shadow value says whether the local was set on the path that was taken. */
#include "core/compile/lower/emit.h"

static void spread(const struct emitter *emitter, LLVMValueRef marker)
{
    g_autoptr(GPtrArray) queue = g_ptr_array_new();
    g_ptr_array_add(queue, marker);
    g_hash_table_insert(emitter->shadows, marker, LLVMConstAllOnes(emitter->i1));
    for (unsigned i = 0; i < queue->len; i++) {
        EACH_USE (use, queue->pdata[i]) {
            LLVMValueRef phi = LLVMIsAPHINode(LLVMGetUser(use));
            if (phi != NULL && g_hash_table_insert(emitter->shadows, phi, NULL)) {
                g_ptr_array_add(queue, phi);
            }
        }
    }
}

/* Enters each value that may be unset. A phi gets its shadow when it is lowered. */
void unset_find(struct emitter *emitter)
{
    EACH_INSTRUCTION (instruction, LLVMGetEntryBasicBlock(emitter->routine->symbol->value)) {
        if (ir_is_unset(instruction)) {
            spread(emitter, instruction);
        }
    }
}

/* Whether it is a mistake for this function to end with no result. Old C does that freely, so it
 * counts only if every call uses the result, and no inline assembly may have left one in a
 * register. */
static bool owes_result(const struct emitter *emitter)
{
    LLVMValueRef function = emitter->routine->symbol->value;
    bool wanted = LLVMGetFirstUse(function) != NULL && !emitter->has_bare_assembly;
    EACH_USE (use, function) {
        LLVMValueRef call = LLVMIsACallInst(LLVMGetUser(use));
        wanted &=
            call != NULL && LLVMGetCalledValue(call) == function && LLVMGetFirstUse(call) != NULL;
    }
    return wanted;
}

void unset_check(struct emitter *emitter)
{
    for (unsigned i = 0; i < ir_operand_count(emitter->source); i++) {
        LLVMValueRef is_unset =
            g_hash_table_lookup(emitter->shadows, LLVMGetOperand(emitter->source, i));
        const bool is_result = LLVMIsAReturnInst(emitter->source) != NULL;
        if (is_unset != NULL && (!is_result || owes_result(emitter))) {
            const struct fork fork =
                emit_unless(emitter, LLVMBuildNot(emitter->builder, is_unset, ""));
            emit_fault(emitter, is_result ? ABI_FAULT_NO_RESULT : ABI_FAULT_UNSET, NULL, NULL);
            emit_join(emitter, &fork, NULL);
        }
    }
}

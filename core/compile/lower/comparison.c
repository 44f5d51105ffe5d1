/* Finds what a load is compared with. `while (VCOUNT != 160);` can be skipped straight to line
 * 160 if the machine is told of the 160, and otherwise only one line at a time. */
#include "core/compile/lower/emit.h"

static bool keeps_low_byte(LLVMValueRef instruction)
{
    if (LLVMGetInstructionOpcode(instruction) != LLVMAnd) {
        return LLVMIsAZExtInst(instruction) != NULL;
    }
    LLVMValueRef mask = LLVMGetOperand(instruction, 1);
    return LLVMIsAConstantInt(mask) && (~LLVMConstIntGetZExtValue(mask) & UINT8_MAX) == 0;
}

static LLVMValueRef bound_of(LLVMValueRef value, bool may_return);

/* The one constant that all callers compare the result with, as in `while (read_line() !=
 * 160);`. It is NULL unless the function is static, because only then are all its callers known. */
static LLVMValueRef bound_of_result(LLVMValueRef function)
{
    LLVMValueRef shared = NULL;
    EACH_USE (use, function) {
        LLVMValueRef call = LLVMIsACallInst(LLVMGetUser(use));
        LLVMValueRef bound =
            call != NULL && LLVMGetCalledValue(call) == function ? bound_of(call, false) : NULL;
        if (bound == NULL || !LLVMIsAConstantInt(bound) || (shared != NULL && bound != shared)) {
            return NULL;
        }
        shared = bound;
    }
    return LLVMGetLinkage(function) == LLVMInternalLinkage ? shared : NULL;
}

/* What a value is compared with, if that is its only use; else NULL. */
static LLVMValueRef bound_of(LLVMValueRef value, bool may_return)
{
    LLVMValueRef user = ir_only_user(value);
    if (ir_kind(value) != LLVMIntegerTypeKind) {
        return NULL;
    }
    for (; user != NULL && keeps_low_byte(user); user = ir_only_user(user)) {
        value = user;
    }
    const unsigned bits = LLVMGetIntTypeWidth(LLVMTypeOf(value));
    if (user == NULL || bits < 16 || bits > 32) {
        return NULL;
    }
    if (may_return && LLVMIsAReturnInst(user)) {
        return bound_of_result(LLVMGetBasicBlockParent(LLVMGetInstructionParent(user)));
    }
    return LLVMIsAICmpInst(user) ? LLVMGetOperand(user, LLVMGetOperand(user, 0) == value) : NULL;
}

LLVMValueRef comparison_of_load(const struct emitter *emitter)
{
    LLVMValueRef bound = LLVMIsALoadInst(emitter->source) ? bound_of(emitter->source, true) : NULL;
    if (bound == NULL || (!LLVMIsAConstantInt(bound) && !LLVMIsAArgument(bound))) {
        return emit_number(emitter->i32, 0);
    }
    return emit_with(emitter, LLVMAdd, emit_resize(emitter, value_of(emitter, bound), emitter->i32),
                     1);
}

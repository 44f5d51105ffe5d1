#include "core/compile/lower/emit.h"

LLVMValueRef emit_with(const struct emitter *emitter, LLVMOpcode opcode, LLVMValueRef left,
                       uint64_t right)
{
    const bool changes_nothing = opcode == LLVMMul ? right == 1 : right == 0 && opcode != LLVMAnd;
    return changes_nothing ? left
                           : LLVMBuildBinOp(emitter->builder, opcode, left,
                                            emit_number(LLVMTypeOf(left), right), "");
}

LLVMValueRef emit_compare(const struct emitter *emitter, LLVMIntPredicate predicate,
                          LLVMValueRef left, uint64_t right)
{
    return LLVMBuildICmp(emitter->builder, predicate, left, emit_number(LLVMTypeOf(left), right),
                         "");
}

LLVMValueRef emit_resize(const struct emitter *emitter, LLVMValueRef value, LLVMTypeRef type)
{
    return value != NULL ? LLVMBuildIntCast2(emitter->builder, value, type, false, "")
                         : LLVMConstNull(type);
}

LLVMValueRef emit_intrinsic(const struct emitter *emitter, const char *name, LLVMTypeRef *overloads,
                            size_t overload_count, LLVMValueRef *arguments, unsigned count)
{
    LLVMValueRef callee = LLVMGetIntrinsicDeclaration(
        emitter->module, LLVMLookupIntrinsicID(name, strlen(name)), overloads, overload_count);
    return LLVMBuildCall2(emitter->builder, LLVMGlobalGetValueType(callee), callee, arguments,
                          count, "");
}

LLVMBasicBlockRef emit_new_block(const struct emitter *emitter)
{
    return LLVMAppendBasicBlockInContext(emitter->llvm, emitter->function, "");
}

LLVMValueRef emit_new_local(const struct emitter *emitter, LLVMValueRef first)
{
    LLVMBuilderRef builder = LLVMCreateBuilderInContext(emitter->llvm);
    LLVMBasicBlockRef entry = LLVMGetEntryBasicBlock(emitter->function);
    LLVMPositionBuilder(builder, entry, LLVMGetFirstInstruction(entry));
    LLVMValueRef local = LLVMBuildAlloca(builder, LLVMTypeOf(first), "");
    LLVMBuildStore(builder, first, local);
    LLVMDisposeBuilder(builder);
    return local;
}

LLVMValueRef emit_get(const struct emitter *emitter, LLVMValueRef local)
{
    return LLVMBuildLoad2(emitter->builder, LLVMGetAllocatedType(local), local, "");
}

/* ---- Forks ---- */

static void branch(const struct emitter *emitter, LLVMValueRef is_usual, LLVMBasicBlockRef usual,
                   LLVMBasicBlockRef rare)
{
    enum {
        USUAL_WEIGHT = 1 << 16
    };
    LLVMMetadataRef weights[] = {
        LLVMMDStringInContext2(emitter->llvm, "branch_weights", strlen("branch_weights")),
        LLVMValueAsMetadata(emit_number(emitter->i32, USUAL_WEIGHT)),
        LLVMValueAsMetadata(emit_number(emitter->i32, 1)),
    };
    LLVMMetadataRef node = LLVMMDNodeInContext2(emitter->llvm, weights, G_N_ELEMENTS(weights));
    LLVMSetMetadata(LLVMBuildCondBr(emitter->builder, is_usual, usual, rare),
                    LLVMGetMDKindIDInContext(emitter->llvm, "prof", strlen("prof")),
                    LLVMMetadataAsValue(emitter->llvm, node));
}

struct fork emit_fork(const struct emitter *emitter, LLVMValueRef is_usual)
{
    LLVMBasicBlockRef usual = emit_new_block(emitter);
    struct fork fork = {.rare = emit_new_block(emitter)};
    fork.join = emit_new_block(emitter);
    branch(emitter, is_usual, usual, fork.rare);
    LLVMPositionBuilderAtEnd(emitter->builder, usual);
    return fork;
}

void emit_rare(const struct emitter *emitter, struct fork *fork, LLVMValueRef usual_value)
{
    fork->usual_end = LLVMGetInsertBlock(emitter->builder);
    fork->usual_value = usual_value;
    LLVMBuildBr(emitter->builder, fork->join);
    LLVMPositionBuilderAtEnd(emitter->builder, fork->rare);
}

struct fork emit_unless(const struct emitter *emitter, LLVMValueRef is_usual)
{
    struct fork fork = {.rare = emit_new_block(emitter)};
    fork.join = emit_new_block(emitter);
    fork.usual_end = LLVMGetInsertBlock(emitter->builder);
    branch(emitter, is_usual, fork.join, fork.rare);
    LLVMPositionBuilderAtEnd(emitter->builder, fork.rare);
    return fork;
}

LLVMValueRef emit_join(const struct emitter *emitter, const struct fork *fork,
                       LLVMValueRef rare_value)
{
    LLVMValueRef values[] = {fork->usual_value, rare_value};
    LLVMBasicBlockRef ends[] = {fork->usual_end, LLVMGetInsertBlock(emitter->builder)};
    LLVMBuildBr(emitter->builder, fork->join);
    LLVMPositionBuilderAtEnd(emitter->builder, fork->join);
    if (rare_value == NULL) {
        return NULL;
    }
    LLVMValueRef phi = LLVMBuildPhi(emitter->builder, LLVMTypeOf(rare_value), "");
    LLVMAddIncoming(phi, values, ends, 2);
    return phi;
}

/* ---- The runtime ---- */

LLVMValueRef emit_state(const struct emitter *emitter, size_t offset, LLVMValueRef index,
                        size_t stride)
{
    LLVMValueRef distance = emit_number(emitter->i64, offset);
    LLVMValueRef place = LLVMConstInBoundsGEP2(emitter->i8, emitter->state, &distance, 1);
    if (index == NULL) {
        return place;
    }
    index = emit_resize(emitter, index, emitter->i64);
    return LLVMBuildInBoundsGEP2(emitter->builder, LLVMArrayType2(emitter->i8, stride), place,
                                 &index, 1, "");
}

void emit_increase(const struct emitter *emitter, LLVMValueRef place)
{
    LLVMValueRef old = LLVMBuildLoad2(emitter->builder, emitter->i64, place, "");
    LLVMBuildStore(emitter->builder, emit_with(emitter, LLVMAdd, old, 1), place);
}

LLVMValueRef emit_site(const struct emitter *emitter)
{
    return emitter->routine == NULL
               ? LLVMGetParam(emitter->function, EMIT_OWN_PARAMETERS)
               : emit_number(emitter->i32, program_add_site(emitter->program, emitter->source));
}

static LLVMValueRef call_hook(const struct emitter *emitter, LLVMBuilderRef builder,
                              enum abi_hook_name hook, LLVMValueRef *arguments)
{
    LLVMValueRef place = emit_state(emitter, offsetof(struct abi_state, hooks[hook]), NULL, 0);
    return LLVMBuildCall2(builder, emitter->hook_type,
                          LLVMBuildLoad2(builder, emitter->pointer, place, ""), arguments,
                          LLVMCountParamTypes(emitter->hook_type), "");
}

static LLVMValueRef new_rare_hook(const struct emitter *emitter, enum abi_hook_name hook)
{
    LLVMValueRef function = LLVMAddFunction(emitter->module, "goldcart.hook", emitter->hook_type);
    LLVMSetLinkage(function, LLVMInternalLinkage);
    LLVMSetFunctionCallConv(function, LLVMPreserveMostCallConv);
    ir_mark_function(function, "noinline");
    ir_mark_function(function, "nounwind");
    LLVMValueRef arguments[6];
    LLVMGetParams(function, arguments);
    LLVMBuilderRef builder = LLVMCreateBuilderInContext(emitter->llvm);
    LLVMPositionBuilderAtEnd(builder, LLVMAppendBasicBlockInContext(emitter->llvm, function, ""));
    LLVMBuildRet(builder, call_hook(emitter, builder, hook, arguments));
    LLVMDisposeBuilder(builder);
    return function;
}

LLVMValueRef emit_hook(struct emitter *emitter, enum abi_hook_name hook, bool is_rare,
                       LLVMValueRef a, LLVMValueRef b, LLVMValueRef c)
{
    LLVMValueRef arguments[6] = {emit_get(emitter, emitter->fuel)};
    arguments[1] = emit_get(emitter, emitter->context);
    arguments[2] = emit_site(emitter);
    arguments[3] = a != NULL ? emit_resize(emitter, a, emitter->i32) : LLVMGetUndef(emitter->i32);
    arguments[4] = b != NULL ? emit_resize(emitter, b, emitter->i32) : LLVMGetUndef(emitter->i32);
    arguments[5] = c != NULL ? emit_resize(emitter, c, emitter->i64) : LLVMGetUndef(emitter->i64);
    LLVMValueRef result = NULL;
    if (is_rare) {
        if (emitter->rare_hooks[hook] == NULL) {
            emitter->rare_hooks[hook] = new_rare_hook(emitter, hook);
        }
        result = LLVMBuildCall2(emitter->builder, emitter->hook_type, emitter->rare_hooks[hook],
                                arguments, G_N_ELEMENTS(arguments), "");
        LLVMSetInstructionCallConv(result, LLVMPreserveMostCallConv);
    } else {
        result = call_hook(emitter, emitter->builder, hook, arguments);
    }
    emitter->calls_runtime = true;
    LLVMBuildStore(emitter->builder, LLVMBuildExtractValue(emitter->builder, result, 0, ""),
                   emitter->fuel);
    return LLVMBuildExtractValue(emitter->builder, result, 1, "");
}

void emit_fault(struct emitter *emitter, enum abi_fault fault, LLVMValueRef b, LLVMValueRef c)
{
    emit_hook(emitter, ABI_FAULT, true, emit_number(emitter->i32, fault), b, c);
}

void emit_spend(const struct emitter *emitter, uint64_t steps)
{
    LLVMValueRef left = emit_with(emitter, LLVMSub, emit_get(emitter, emitter->fuel), steps);
    LLVMBuildStore(emitter->builder, left, emitter->fuel);
}

void emit_step(struct emitter *emitter)
{
    emit_spend(emitter, 1);
    const struct fork fork = emit_unless(
        emitter, emit_compare(emitter, LLVMIntSGE, emit_get(emitter, emitter->fuel), 0));
    emit_hook(emitter, ABI_STEP, true, NULL, NULL, NULL);
    emit_join(emitter, &fork, NULL);
}

LLVMValueRef emit_refuse(const struct emitter *emitter, const char *what)
{
    program_error(emitter->program, program_place(emitter->source),
                  "goldcart cannot run %s. Write it in C, or name %s under `stub` in the manifest",
                  what, emitter->routine->symbol->name);
    return ir_kind(emitter->source) != LLVMVoidTypeKind
               ? LLVMConstNull(value_type(emitter, LLVMTypeOf(emitter->source)))
               : NULL;
}

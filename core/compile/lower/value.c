/* Types, constants and arithmetic. */
#include <math.h>

#include "core/compile/lower/emit.h"

LLVMTypeRef value_type(const struct emitter *emitter, LLVMTypeRef source)
{
    switch (LLVMGetTypeKind(source)) {
    case LLVMPointerTypeKind:
        return emitter->address;
    case LLVMArrayTypeKind:
        return LLVMArrayType2(value_type(emitter, LLVMGetElementType(source)),
                              ir_element_count(source));
    case LLVMStructTypeKind: {
        const unsigned count = ir_element_count(source);
        g_autofree LLVMTypeRef *fields = g_new(LLVMTypeRef, count);
        for (unsigned i = 0; i < count; i++) {
            fields[i] = value_type(emitter, ir_element_type(source, i));
        }
        return LLVMStructTypeInContext(emitter->llvm, fields, count, false);
    }
    default:
        return source;
    }
}

static LLVMValueRef lower_constant(const struct emitter *emitter, LLVMValueRef constant)
{
    LLVMTypeRef type = value_type(emitter, LLVMTypeOf(constant));
    if (LLVMIsAConstantInt(constant) || LLVMIsAConstantFP(constant)) {
        return constant;
    }
    if (LLVMGetTypeKind(type) == LLVMIntegerTypeKind) {
        return emit_number(type, constant_number(emitter->program, constant));
    }
    LLVMValueRef value = LLVMConstNull(type);
    for (unsigned i = 0; ir_is_aggregate(type) && i < ir_element_count(type); i++) {
        value = LLVMBuildInsertValue(emitter->builder, value,
                                     lower_constant(emitter, LLVMGetAggregateElement(constant, i)),
                                     i, "");
    }
    return value;
}

LLVMValueRef value_of(const struct emitter *emitter, LLVMValueRef source)
{
    return LLVMIsAConstant(source) ? lower_constant(emitter, source)
                                   : g_hash_table_lookup(emitter->values, source);
}

LLVMValueRef value_operand(const struct emitter *emitter, unsigned index)
{
    return value_of(emitter, LLVMGetOperand(emitter->source, index));
}

static LLVMTypeRef integer_like(const struct emitter *emitter, LLVMTypeRef type)
{
    return LLVMIntTypeInContext(emitter->llvm,
                                (unsigned)LLVMSizeOfTypeInBits(emitter->program->layout, type));
}

LLVMValueRef value_bits(const struct emitter *emitter, LLVMValueRef value)
{
    return LLVMBuildBitCast(emitter->builder, value, integer_like(emitter, LLVMTypeOf(value)), "");
}

LLVMValueRef value_from_bits(const struct emitter *emitter, LLVMValueRef bits, LLVMTypeRef type)
{
    return LLVMBuildBitCast(emitter->builder,
                            emit_resize(emitter, bits, integer_like(emitter, type)), type, "");
}

/* A shift by the width or more pushes all bits out, as a console's loop or barrel shifter does. */
static LLVMValueRef shift(const struct emitter *emitter, LLVMOpcode opcode, LLVMValueRef value,
                          LLVMValueRef count)
{
    LLVMTypeRef type = LLVMTypeOf(value);
    const unsigned bits = LLVMGetIntTypeWidth(type);
    LLVMValueRef fits = emit_compare(emitter, LLVMIntULT, count, bits);
    LLVMValueRef shifted = LLVMBuildBinOp(emitter->builder, opcode, value, count, "");
    if (fits == LLVMConstAllOnes(emitter->i1)) {
        return shifted;
    }
    return LLVMBuildSelect(emitter->builder, fits, shifted,
                           opcode == LLVMAShr ? emit_with(emitter, LLVMAShr, value, bits - 1)
                                              : LLVMConstNull(type),
                           "");
}

/* By 0 the result is 0. By -1, which can trap on the host, it is a product. */
static LLVMValueRef divide(struct emitter *emitter, LLVMOpcode opcode, LLVMValueRef left,
                           LLVMValueRef right)
{
    const unsigned is_signed = opcode == LLVMSDiv || opcode == LLVMSRem;
    LLVMValueRef is_safe =
        emit_compare(emitter, LLVMIntUGT, emit_with(emitter, LLVMAdd, right, is_signed), is_signed);
    if (is_safe == LLVMConstAllOnes(emitter->i1)) {
        return LLVMBuildBinOp(emitter->builder, opcode, left, right, "");
    }
    struct fork fork = emit_fork(emitter, is_safe);
    emit_rare(emitter, &fork, LLVMBuildBinOp(emitter->builder, opcode, left, right, ""));
    const struct fork zero = emit_unless(emitter, emit_compare(emitter, LLVMIntNE, right, 0));
    emit_fault(emitter, ABI_FAULT_DIVISION, NULL, NULL);
    emit_join(emitter, &zero, NULL);
    return emit_join(emitter, &fork,
                     opcode == LLVMSDiv ? LLVMBuildMul(emitter->builder, left, right, "")
                                        : LLVMConstNull(LLVMTypeOf(left)));
}

/* C leaves the result undefined for a float that does not fit. The target says what it is. */
static LLVMValueRef to_integer(struct emitter *emitter, bool is_signed, LLVMValueRef real,
                               LLVMTypeRef type)
{
    LLVMBuilderRef builder = emitter->builder;
    const struct target *target = emitter->program->target;
    const unsigned width = MAX(LLVMGetIntTypeWidth(type), target->conversion_bits);
    LLVMTypeRef types[] = {LLVMIntTypeInContext(emitter->program->context, width),
                           LLVMTypeOf(real)};
    const double limit = (double)(1U << (MIN(width, 32) - 1));
    LLVMValueRef size =
        is_signed ? emit_intrinsic(emitter, "llvm.fabs", &types[1], 1, &real, 1) : real;
    LLVMValueRef fits =
        LLVMBuildFCmp(builder, LLVMRealOLT, size, LLVMConstReal(types[1], limit), "");
    if (!is_signed) {
        fits = LLVMBuildAnd(
            builder, fits,
            LLVMBuildFCmp(builder, LLVMRealOGT, real, LLVMConstReal(types[1], -1), ""), "");
    }
    struct fork fork = emit_fork(emitter, fits);
    emit_rare(emitter, &fork, LLVMBuildFPToSI(builder, real, types[0], ""));
    const struct fork nan =
        emit_unless(emitter, LLVMBuildFCmp(builder, LLVMRealORD, real, real, ""));
    emit_fault(emitter, ABI_FAULT_NAN, NULL, NULL);
    emit_join(emitter, &nan, NULL);
    LLVMValueRef end =
        target->misfit_gives_lowest
            ? LLVMConstInt(types[0], 1U << 31, false)
            : emit_intrinsic(emitter, is_signed ? "llvm.fptosi.sat" : "llvm.fptoui.sat", types, 2,
                             &real, 1);
    return emit_resize(emitter, emit_join(emitter, &fork, end), type);
}

static bool may_make_nan(LLVMValueRef instruction)
{
    const LLVMOpcode opcode = LLVMGetInstructionOpcode(instruction);
    return (ir_kind(instruction) == LLVMFloatTypeKind ||
            ir_kind(instruction) == LLVMDoubleTypeKind) &&
           (LLVMIsABinaryOperator(instruction) || opcode == LLVMFPExt || opcode == LLVMFPTrunc);
}

/* The sign and the payload of a computed NaN depend on the host, and on whether the optimiser has
 * folded it. Where a game could see those bits, it gets the usual quiet NaN, as from ARM's library.
 */
LLVMValueRef value_fix_nan(const struct emitter *emitter, LLVMValueRef value)
{
    bool shows = false;
    EACH_USE (use, emitter->source) {
        LLVMValueRef user = LLVMGetUser(use);
        shows |= !may_make_nan(user) && !LLVMIsAFCmpInst(user) && !LLVMIsAFPToSIInst(user) &&
                 !LLVMIsAFPToUIInst(user);
    }
    LLVMBuilderRef builder = emitter->builder;
    return !shows ? value
                  : LLVMBuildSelect(builder, LLVMBuildFCmp(builder, LLVMRealUNO, value, value, ""),
                                    LLVMConstReal(LLVMTypeOf(value), NAN), value, "");
}

static LLVMValueRef offset_pointer(const struct emitter *emitter)
{
    g_autoptr(GArray) terms = g_array_new(false, false, sizeof(struct term));
    const uint32_t offset = constant_split_address(emitter->program, emitter->source, terms);
    LLVMValueRef address = emit_with(emitter, LLVMAdd, value_operand(emitter, 0), offset);
    for (unsigned i = 0; i < terms->len; i++) {
        const struct term *term = &g_array_index(terms, struct term, i);
        LLVMValueRef count = LLVMBuildIntCast2(emitter->builder, value_of(emitter, term->index),
                                               emitter->address, true, "");
        address = LLVMBuildAdd(emitter->builder, address,
                               emit_with(emitter, LLVMMul, count, term->stride), "");
    }
    return address;
}

static LLVMValueRef compute_from_two(struct emitter *emitter, LLVMOpcode opcode, LLVMValueRef left,
                                     LLVMValueRef right)
{
    LLVMBuilderRef builder = emitter->builder;
    switch (opcode) {
    case LLVMShl:
    case LLVMLShr:
    case LLVMAShr:
        return shift(emitter, opcode, left, right);
    case LLVMSDiv:
    case LLVMUDiv:
    case LLVMSRem:
    case LLVMURem:
        return divide(emitter, opcode, left, right);
    case LLVMICmp:
        return LLVMBuildICmp(builder, LLVMGetICmpPredicate(emitter->source), left, right, "");
    case LLVMFCmp:
        return LLVMBuildFCmp(builder, LLVMGetFCmpPredicate(emitter->source), left, right, "");
    case LLVMInsertValue:
        return LLVMBuildInsertValue(builder, left, right, *LLVMGetIndices(emitter->source), "");
    default:
        return LLVMBuildBinOp(builder, opcode, left, right, "");
    }
}

static LLVMValueRef compute(struct emitter *emitter)
{
    LLVMBuilderRef builder = emitter->builder;
    LLVMValueRef source = emitter->source;
    LLVMTypeRef type = value_type(emitter, LLVMTypeOf(source));
    const LLVMOpcode opcode = LLVMGetInstructionOpcode(source);
    idle_note_limit(emitter);
    if (LLVMIsABinaryOperator(source) || LLVMIsACmpInst(source) ||
        (opcode == LLVMInsertValue && LLVMGetNumIndices(source) == 1)) {
        return compute_from_two(emitter, opcode, value_operand(emitter, 0),
                                value_operand(emitter, 1));
    }
    switch (opcode) {
    case LLVMGetElementPtr:
        return offset_pointer(emitter);
    case LLVMFreeze:
        return value_operand(emitter, 0);
    case LLVMFNeg:
        return LLVMBuildFNeg(builder, value_operand(emitter, 0), "");
    case LLVMSelect:
        return LLVMBuildSelect(builder, value_operand(emitter, 0), value_operand(emitter, 1),
                               value_operand(emitter, 2), "");
    case LLVMExtractValue: {
        LLVMValueRef part = value_operand(emitter, 0);
        for (unsigned level = 0; level < LLVMGetNumIndices(source); level++) {
            part = LLVMBuildExtractValue(builder, part, LLVMGetIndices(source)[level], "");
        }
        return part;
    }
    case LLVMPtrToInt:
    case LLVMIntToPtr:
        return emit_resize(emitter, value_operand(emitter, 0), type);
    case LLVMFPToSI:
    case LLVMFPToUI:
        return to_integer(emitter, opcode == LLVMFPToSI, value_operand(emitter, 0), type);
    default:
        return LLVMIsACastInst(source)
                   ? LLVMBuildCast(builder, opcode, value_operand(emitter, 0), type, "")
                   : emit_refuse(emitter, "an atomic operation");
    }
}

LLVMValueRef value_compute(struct emitter *emitter)
{
    LLVMValueRef value = compute(emitter);
    return may_make_nan(emitter->source) ? value_fix_nan(emitter, value) : value;
}

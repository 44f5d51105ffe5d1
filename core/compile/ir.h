/* Short ways to ask the LLVM C API what the passes ask most. */
#pragma once

#include <glib.h>
#include <llvm-c/Core.h>
#include <string.h>

/* NOLINTBEGIN(bugprone-macro-parentheses): each declares its variable. */
#define EACH_FUNCTION(function, module)                                                            \
    for (LLVMValueRef function = LLVMGetFirstFunction(module); function != NULL;                   \
         function = LLVMGetNextFunction(function))
#define EACH_GLOBAL(global, module)                                                                \
    for (LLVMValueRef global = LLVMGetFirstGlobal(module); global != NULL;                         \
         global = LLVMGetNextGlobal(global))
#define EACH_BLOCK(block, function)                                                                \
    for (LLVMBasicBlockRef block = LLVMGetFirstBasicBlock(function); block != NULL;                \
         block = LLVMGetNextBasicBlock(block))
#define EACH_INSTRUCTION(instruction, block)                                                       \
    for (LLVMValueRef instruction = LLVMGetFirstInstruction(block); instruction != NULL;           \
         instruction = LLVMGetNextInstruction(instruction))
#define EACH_PHI(phi, block)                                                                       \
    for (LLVMValueRef phi = LLVMGetFirstInstruction(block); LLVMIsAPHINode(phi);                   \
         phi = LLVMGetNextInstruction(phi))
#define EACH_USE(use, value)                                                                       \
    for (LLVMUseRef use = LLVMGetFirstUse(value); use != NULL; use = LLVMGetNextUse(use))
/* NOLINTEND(bugprone-macro-parentheses) */

/* An `asm("name")` label starts with a byte 1, which is no part of the name. */
static inline const char *ir_name(LLVMValueRef value)
{
    size_t length = 0;
    const char *name = LLVMGetValueName2(value, &length);
    return length == 0 ? "" : name + (*name == '\1');
}

static inline LLVMValueRef ir_only_user(LLVMValueRef value)
{
    LLVMUseRef use = LLVMGetFirstUse(value);
    return use != NULL && LLVMGetNextUse(use) == NULL ? LLVMGetUser(use) : NULL;
}

/* That of an instruction or a constant expression; 0 for other values. */
static inline LLVMOpcode ir_opcode(LLVMValueRef value)
{
    return LLVMIsAConstantExpr(value) ? LLVMGetConstOpcode(value) : LLVMGetInstructionOpcode(value);
}

static inline unsigned ir_operand_count(LLVMValueRef value)
{
    return (unsigned)LLVMGetNumOperands(value);
}

static inline LLVMValueRef ir_function_of(LLVMValueRef instruction)
{
    return LLVMGetBasicBlockParent(LLVMGetInstructionParent(instruction));
}

static inline LLVMTypeKind ir_kind(LLVMValueRef value)
{
    return LLVMGetTypeKind(LLVMTypeOf(value));
}

static inline bool ir_is_aggregate(LLVMTypeRef type)
{
    return LLVMGetTypeKind(type) == LLVMStructTypeKind ||
           LLVMGetTypeKind(type) == LLVMArrayTypeKind;
}

/* GCC for ARM puts every array and struct on a word, and games that copy them in words need that.
 * `data_alignment` is the target's. */
static inline unsigned ir_alignment(LLVMValueRef variable, LLVMTypeRef type,
                                    unsigned data_alignment)
{
    const unsigned least = ir_is_aggregate(type) ? data_alignment : 1;
    return data_alignment == 1 ? 1 : MAX(LLVMGetAlignment(variable), least);
}

static inline unsigned ir_element_count(LLVMTypeRef type)
{
    return LLVMGetTypeKind(type) == LLVMStructTypeKind ? LLVMCountStructElementTypes(type)
                                                       : (unsigned)LLVMGetArrayLength2(type);
}

static inline LLVMTypeRef ir_element_type(LLVMTypeRef type, unsigned index)
{
    return LLVMGetTypeKind(type) == LLVMStructTypeKind ? LLVMStructGetTypeAtIndex(type, index)
                                                       : LLVMGetElementType(type);
}

static inline unsigned ir_attribute_kind(const char *name)
{
    return LLVMGetEnumAttributeKindForName(name, strlen(name));
}

/* Of a function or a call. `index` is LLVMAttributeFunctionIndex, 0 for the result, or counts
 * arguments from 1. */
static inline LLVMAttributeRef ir_attribute(LLVMValueRef value, unsigned index, const char *name)
{
    return LLVMIsAFunction(value)
               ? LLVMGetEnumAttributeAtIndex(value, index, ir_attribute_kind(name))
               : LLVMGetCallSiteEnumAttribute(value, index, ir_attribute_kind(name));
}

static inline bool ir_function_is(LLVMValueRef function, const char *attribute)
{
    return ir_attribute(function, (unsigned)LLVMAttributeFunctionIndex, attribute) != NULL;
}

static inline LLVMAttributeRef ir_new_attribute(LLVMContextRef context, const char *name)
{
    return LLVMCreateEnumAttribute(context, ir_attribute_kind(name), 0);
}

static inline void ir_mark_function(LLVMValueRef function, const char *attribute)
{
    LLVMAddAttributeAtIndex(function, (unsigned)LLVMAttributeFunctionIndex,
                            ir_new_attribute(LLVMGetTypeContext(LLVMTypeOf(function)), attribute));
}

/* The value for which a switch takes that successor, counted from 1. */
static inline LLVMValueRef ir_case_value(LLVMValueRef choice, unsigned successor)
{
    return LLVMGetSwitchCaseValue(choice, successor);
}

/* The name after "llvm.", if the call is of an intrinsic; else NULL. */
static inline const char *ir_intrinsic(LLVMValueRef call)
{
    LLVMValueRef callee = LLVMGetCalledValue(call);
    return LLVMIsAFunction(callee) && LLVMGetIntrinsicID(callee) != 0
               ? ir_name(callee) + strlen("llvm.")
               : NULL;
}

static inline bool ir_is_assembly(LLVMValueRef call)
{
    return LLVMIsAInlineAsm(LLVMGetCalledValue(call)) != NULL;
}

/* A local in memory whose size is known, so that it lies in its function's frame. */
static inline bool ir_is_frame_local(LLVMValueRef value)
{
    return LLVMIsAAllocaInst(value) && LLVMIsAConstantInt(LLVMGetOperand(value, 0)) &&
           LLVMGetInstructionParent(value) == LLVMGetEntryBasicBlock(ir_function_of(value));
}

/* Marks a function that touches a `volatile` local, which is then no longer to be seen as one. The
 * attribute has no other meaning before lowering. */
#define IR_HAS_VOLATILE_LOCAL "nomerge"

/* What a local holds until it is first set: see source/promote.c. */
static inline bool ir_is_unset(LLVMValueRef value)
{
    return LLVMIsAFreezeInst(value) && LLVMIsPoison(LLVMGetOperand(value, 0));
}

/* Constants as the console holds them. Guest and host are both little-endian. */
#include "core/compile/ir.h"
#include "core/compile/link/link.h"

uint32_t constant_size(const struct program *program, LLVMTypeRef type)
{
    return (uint32_t)MIN(LLVMABISizeOfType(program->layout, type), UINT32_MAX);
}

uint32_t constant_local_size(const struct program *program, LLVMValueRef local)
{
    const uint64_t count = MIN(LLVMConstIntGetZExtValue(LLVMGetOperand(local, 0)), UINT32_MAX);
    return (uint32_t)MIN(count * constant_size(program, LLVMGetAllocatedType(local)), UINT32_MAX);
}

uint32_t constant_element_offset(const struct program *program, LLVMTypeRef type, unsigned index)
{
    return LLVMGetTypeKind(type) == LLVMStructTypeKind
               ? (uint32_t)LLVMOffsetOfElement(program->layout, type, index)
               : index * constant_size(program, LLVMGetElementType(type));
}

uint32_t constant_split_address(const struct program *program, LLVMValueRef address, GArray *terms)
{
    LLVMTypeRef type = LLVMGetGEPSourceElementType(address);
    uint32_t offset = 0;
    for (unsigned position = 1; position < ir_operand_count(address); position++) {
        struct term term = {LLVMGetOperand(address, position), .moves_pointer = position == 1};
        if (position > 1 && LLVMGetTypeKind(type) == LLVMStructTypeKind) {
            const unsigned field = (unsigned)LLVMConstIntGetZExtValue(term.index);
            offset += constant_element_offset(program, type, field);
            type = ir_element_type(type, field);
            continue;
        }
        if (position > 1) {
            term.length = LLVMGetTypeKind(type) == LLVMArrayTypeKind ? ir_element_count(type) : 0;
            type = LLVMGetElementType(type);
        }
        term.stride = constant_size(program, type);
        if (!LLVMIsAConstantInt(term.index) || LLVMConstIntGetZExtValue(term.index) != 0) {
            g_array_append_val(terms, term);
        }
    }
    return offset;
}

static uint64_t address_number(struct program *program, LLVMValueRef address)
{
    g_autoptr(GArray) terms = g_array_new(false, false, sizeof(struct term));
    uint64_t number = constant_number(program, LLVMGetOperand(address, 0)) +
                      constant_split_address(program, address, terms);
    for (unsigned i = 0; i < terms->len; i++) {
        const struct term *term = &g_array_index(terms, struct term, i);
        number += constant_number(program, term->index) * term->stride;
    }
    return number;
}

static uint64_t expression_number(struct program *program, LLVMValueRef constant)
{
    const LLVMOpcode opcode = LLVMGetConstOpcode(constant);
    if (opcode == LLVMGetElementPtr) {
        return address_number(program, constant);
    }
    const uint64_t left = constant_number(program, LLVMGetOperand(constant, 0));
    const uint64_t right =
        ir_operand_count(constant) > 1 ? constant_number(program, LLVMGetOperand(constant, 1)) : 0;
    switch (opcode) {
    case LLVMAdd:
        return left + right;
    case LLVMSub:
        return left - right;
    case LLVMMul:
        return left * right;
    case LLVMXor:
        return left ^ right;
    case LLVMShl:
        return left << right % 64;
    default: /* The casts, which are all that is left of constant expressions. */
        return left;
    }
}

uint64_t constant_number(struct program *program, LLVMValueRef constant)
{
    if (LLVMIsAConstantInt(constant)) {
        return LLVMConstIntGetZExtValue(constant);
    }
    if (LLVMIsAConstantExpr(constant)) {
        const uint64_t bits = LLVMSizeOfTypeInBits(program->layout, LLVMTypeOf(constant));
        return expression_number(program, constant) & UINT64_MAX >> (64 - MIN(bits, 64));
    }
    const struct symbol *symbol = symbols_find(program, constant);
    return symbol != NULL ? symbols_address(symbol) : 0;
}

static void write_constant(struct program *program, LLVMValueRef constant, uint8_t *bytes)
{
    LLVMTypeRef type = LLVMTypeOf(constant);
    if (LLVMIsNull(constant) || LLVMIsUndef(constant)) {
        return;
    }
    if (LLVMIsAConstantDataSequential(constant) && LLVMIsConstantString(constant)) {
        size_t length = 0;
        const char *text = LLVMGetAsString(constant, &length);
        memcpy(bytes, text, length);
    } else if (ir_is_aggregate(type)) {
        for (unsigned i = 0; i < ir_element_count(type); i++) {
            write_constant(program, LLVMGetAggregateElement(constant, i),
                           bytes + constant_element_offset(program, type, i));
        }
    } else {
        const size_t size = LLVMStoreSizeOfType(program->layout, type);
        if (LLVMIsAConstantFP(constant)) {
            constant = LLVMConstBitCast(constant,
                                        LLVMIntTypeInContext(program->context, 8 * (unsigned)size));
        }
        const uint64_t number = constant_number(program, constant);
        memcpy(bytes, &number, MIN(size, sizeof number));
    }
}

void constant_write_symbol(struct program *program, const struct symbol *symbol, uint8_t *bytes)
{
    if (symbol->value != NULL) {
        write_constant(program, LLVMGetInitializer(symbol->value), bytes);
        return;
    }
    if (symbol->bytes != NULL) {
        memcpy(bytes, symbol->bytes, symbol->size);
    }
    for (unsigned i = 0; i < symbol->relocations->len; i++) {
        const struct relocation *word = &g_array_index(symbol->relocations, struct relocation, i);
        const struct symbol *target =
            word->target != NULL ? word->target : g_hash_table_lookup(program->by_name, word->name);
        const size_t size = MIN(word->size, symbol->size - word->offset);
        uint32_t number = 0;
        memcpy(&number, bytes + word->offset, size);
        number += (target != NULL ? symbols_address(target) : 0) + (uint32_t)word->addend;
        memcpy(bytes + word->offset, &number, size);
    }
}

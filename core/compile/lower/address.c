#include "core/compile/lower/address.h"

#include "core/compile/ir.h"

static uint32_t wrap(const struct program *program, uint64_t value)
{
    return (uint32_t)value & UINT32_MAX >> (32 - 8 * program->target->pointer_size);
}

/* An array of one element is the old way to end a struct with one of any length. */
static void add_term(struct address *address, struct term term, bool has_bounds)
{
    has_bounds &= term.length > 1 && address->subscript_count < ADDRESS_MAX_SUBSCRIPTS;
    if (LLVMIsAConstantInt(term.index) &&
        (!has_bounds || LLVMConstIntGetZExtValue(term.index) < term.length)) {
        const uint64_t index = (uint64_t)LLVMConstIntGetSExtValue(term.index);
        address->offset += (uint32_t)(index * term.stride);
    } else if (has_bounds) {
        address->subscripts[address->subscript_count++] = term;
    } else {
        address->is_open = true;
    }
}

/* Gives the root, and the terms from there outwards. */
static LLVMValueRef split(struct program *program, LLVMValueRef pointer, GArray *terms,
                          struct address *address)
{
    if (ir_opcode(pointer) != LLVMGetElementPtr) {
        return pointer;
    }
    LLVMValueRef root = split(program, LLVMGetOperand(pointer, 0), terms, address);
    address->offset += constant_split_address(program, pointer, terms);
    if (root == LLVMGetOperand(pointer, 0)) {
        address->root_alignment =
            LLVMABIAlignmentOfType(program->layout, LLVMGetGEPSourceElementType(pointer));
    }
    return root;
}

struct address address_of(struct program *program, LLVMValueRef pointer)
{
    g_autoptr(GArray) terms = g_array_new(false, false, sizeof(struct term));
    struct address address = {ADDRESS_UNKNOWN, .root_alignment = 1};
    address.root = split(program, pointer, terms, &address);
    if (LLVMIsAConstant(address.root)) {
        address.kind = ADDRESS_CONSTANT;
        address.base = (uint32_t)constant_number(program, address.root);
    } else if (ir_is_frame_local(address.root)) {
        address.kind = ADDRESS_LOCAL;
    }
    const uint32_t beyond = address.base - wrap(program, address.base);
    address.offset += address.base;

    /* Arrays laid over the hardware's own addresses are often walked past their end on purpose. And
     * a subscript says nothing once the pointer has been moved from there. */
    unsigned first =
        address.kind == ADDRESS_CONSTANT && !LLVMIsAGlobalValue(address.root) ? terms->len : 0;
    for (unsigned i = first; i < terms->len; i++) {
        first = g_array_index(terms, struct term, i).moves_pointer ? i : first;
    }
    for (unsigned i = 0; i < terms->len; i++) {
        add_term(&address, g_array_index(terms, struct term, i), i >= first);
    }
    address.offset = wrap(program, address.offset) + beyond;
    return address;
}

uint32_t address_reach_end(const struct program *program, unsigned kinds, uint32_t address)
{
    const struct reach *reach = &program->reach;
    uint32_t end = UINT32_MAX;
    for (unsigned kind = 0; kind < REACH_KIND_COUNT; kind++) {
        if ((kinds >> kind & 1) != 0) {
            end = MIN(end, reach->ends[kind][(address >> reach->shift) % REACH_SLICES]);
        }
    }
    return end;
}

uint64_t address_end(const struct address *address, uint32_t size, uint32_t alignment)
{
    uint64_t end = (uint64_t)address->offset + size;
    uint32_t spread = address->offset;
    for (unsigned i = 0; i < address->subscript_count; i++) {
        const struct term *term = &address->subscripts[i];
        end += (uint64_t)(term->length - 1) * term->stride;
        spread |= term->stride;
    }
    return address->is_open || spread % alignment != 0 ? UINT64_MAX : end;
}

bool address_is_direct(const struct program *program, const struct address *address, unsigned kinds,
                       uint32_t size, uint32_t alignment)
{
    const uint64_t end = address_end(address, size, alignment);
    if (address->kind == ADDRESS_UNKNOWN) {
        return false;
    }
    if (address->kind == ADDRESS_CONSTANT) {
        return end <= address_reach_end(program, kinds, address->offset);
    }
    return end <= constant_local_size(program, address->root) &&
           LLVMGetAlignment(address->root) >= alignment &&
           program->index.stack_top <=
               address_reach_end(program, kinds, program->index.stack_floor);
}

struct access address_access(const struct program *program, LLVMValueRef instruction)
{
    const bool is_store = LLVMIsAStoreInst(instruction) != NULL;
    LLVMTypeRef type = LLVMTypeOf(is_store ? LLVMGetOperand(instruction, 0) : instruction);
    const uint32_t size = (uint32_t)LLVMStoreSizeOfType(program->layout, type);
    const uint32_t widest =
        ir_is_aggregate(type) ? LLVMABIAlignmentOfType(program->layout, type) : size;
    return (struct access){
        .pointer = LLVMGetOperand(instruction, is_store),
        .type = type,
        .size = size,
        .kinds = 1U << (is_store ? reach_write_kind(size) : REACH_READ),
        .is_unaligned =
            program->machine->target.strict_align && LLVMGetAlignment(instruction) < MIN(widest, 4),
    };
}

uint32_t address_alignment(const struct program *program, uint32_t size, bool is_unaligned)
{
    if (!program->machine->target.strict_align || is_unaligned || size == 1) {
        return 1;
    }
    return size >= 4 ? 4 : 2;
}

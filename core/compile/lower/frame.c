/* The guest's stack holds locals whose address is taken, copies of structs passed by value, and
 * variable arguments. Return addresses and all other locals stay on the native stack. */
#include "core/compile/lower/emit.h"

static uint32_t stack_alignment(const struct emitter *emitter)
{
    return emitter->program->target->stack_alignment;
}

static uint64_t round_up(uint64_t size, uint32_t alignment)
{
    return (size + alignment - 1) / alignment * alignment;
}

LLVMValueRef frame_pointer(const struct emitter *emitter, LLVMValueRef context)
{
    return emit_resize(emitter, context, emitter->address);
}

/* The runtime returns from the fault only if the bytes are still in the stack's memory. */
LLVMValueRef frame_push(struct emitter *emitter, LLVMValueRef size)
{
    LLVMBuilderRef builder = emitter->builder;
    LLVMValueRef context = emit_get(emitter, emitter->context);
    LLVMValueRef wanted =
        LLVMBuildSub(builder, emit_with(emitter, LLVMAnd, context, UINT32_MAX), size, "");
    const struct fork fork = emit_unless(
        emitter, emit_compare(emitter, LLVMIntSGE, wanted, emitter->program->index.stack_limit));
    emit_fault(emitter, ABI_FAULT_STACK, NULL, wanted);
    emit_join(emitter, &fork, NULL);
    LLVMBuildStore(builder, LLVMBuildSub(builder, context, size, ""), emitter->context);
    return frame_pointer(emitter, wanted);
}

static void clear(const struct emitter *emitter, LLVMValueRef address, LLVMValueRef size)
{
    LLVMBuildMemSet(emitter->builder, memory_host_pointer(emitter, address),
                    LLVMConstNull(emitter->i8), size, 1);
}

static bool uses(LLVMValueRef instruction, LLVMValueRef local)
{
    bool does = false;
    for (unsigned i = 0; i < ir_operand_count(instruction); i++) {
        does |= LLVMGetOperand(instruction, i) == local;
    }
    return does;
}

/* A local need not be cleared if it is filled in one go before anything else touches it, as many
 * temporaries are. That is plain to see where one block holds all its uses. */
static bool is_filled_first(const struct program *program, LLVMValueRef local)
{
    LLVMBasicBlockRef block = NULL;
    EACH_USE (use, local) {
        LLVMBasicBlockRef own = LLVMGetInstructionParent(LLVMGetUser(use));
        if (block != NULL && own != block) {
            return false;
        }
        block = own;
    }
    if (block == NULL) {
        return true;
    }
    LLVMValueRef first = LLVMGetFirstInstruction(block);
    while (!uses(first, local)) {
        first = LLVMGetNextInstruction(first);
    }
    LLVMValueRef size =
        LLVMIsAMemIntrinsic(first) ? LLVMIsAConstantInt(LLVMGetOperand(first, 2)) : NULL;
    return size != NULL && LLVMGetOperand(first, 1) != local &&
           LLVMConstIntGetZExtValue(size) == constant_local_size(program, local);
}

static LLVMTypeRef type_by_value(LLVMValueRef owner, unsigned index)
{
    LLVMAttributeRef attribute = ir_attribute(owner, index + 1, "byval");
    return attribute != NULL ? LLVMGetTypeAttributeValue(attribute) : NULL;
}

struct slot {
    LLVMValueRef source; /* A local or a parameter. */
    uint32_t size;
    uint64_t offset;
};

static void add_slot(GArray *slots, uint64_t *end, LLVMValueRef source, uint32_t size,
                     uint32_t alignment)
{
    const struct slot slot = {source, size, round_up(*end, alignment)};
    g_array_append_val(slots, slot);
    *end = slot.offset + size;
}

static uint64_t list_slots(const struct emitter *emitter, GArray *slots)
{
    const struct program *program = emitter->program;
    LLVMValueRef function = emitter->routine->symbol->value;
    uint64_t end = 0;
    EACH_INSTRUCTION (local, LLVMGetEntryBasicBlock(function)) {
        if (ir_is_frame_local(local)) {
            add_slot(slots, &end, local, constant_local_size(program, local),
                     MIN(ir_alignment(local, LLVMGetAllocatedType(local),
                                      program->target->data_alignment),
                         stack_alignment(emitter)));
        }
    }
    for (unsigned i = 0; i < LLVMCountParams(function); i++) {
        if (type_by_value(function, i) != NULL) {
            add_slot(slots, &end, LLVMGetParam(function, i),
                     constant_size(program, type_by_value(function, i)), stack_alignment(emitter));
        }
    }
    return end;
}

/* Recursion is charged the least that the console needs: a return address and one register. */
static uint32_t recursion_charge(const struct program *program)
{
    return 2 * program->target->pointer_size;
}

void frame_open(struct emitter *emitter)
{
    g_autoptr(GArray) slots = g_array_new(false, false, sizeof(struct slot));
    const uint64_t size = list_slots(emitter, slots) +
                          (emitter->routine->may_recur ? recursion_charge(emitter->program) : 0);
    if (size == 0 && slots->len == 0) {
        return;
    }
    LLVMValueRef base =
        frame_push(emitter, emit_number(emitter->i64, round_up(size, stack_alignment(emitter))));
    for (unsigned i = 0; i < slots->len; i++) {
        const struct slot *slot = &g_array_index(slots, struct slot, i);
        LLVMValueRef address = emit_with(emitter, LLVMAdd, base, slot->offset);
        if (LLVMIsAArgument(slot->source)) {
            memory_copy(emitter, address, value_of(emitter, slot->source), slot->size);
        } else if (!is_filled_first(emitter->program, slot->source)) {
            clear(emitter, address, emit_number(emitter->i64, slot->size));
        }
        g_hash_table_insert(emitter->values, slot->source, address);
    }
}

LLVMValueRef frame_lower_local(struct emitter *emitter)
{
    if (ir_is_frame_local(emitter->source)) {
        return value_of(emitter, emitter->source);
    }
    const uint32_t stride = constant_size(emitter->program, LLVMGetAllocatedType(emitter->source));
    const uint64_t spare = stack_alignment(emitter) - 1;
    LLVMValueRef count = emit_resize(emitter, value_operand(emitter, 0), emitter->i64);
    LLVMValueRef size = emit_with(emitter, LLVMMul, count, MIN(stride, INT32_MAX));
    size = emit_with(emitter, LLVMAnd, emit_with(emitter, LLVMAdd, size, spare), ~spare);
    LLVMValueRef address = frame_push(emitter, size);
    clear(emitter, address, size);
    return address;
}

/* For some targets clang writes va_arg out itself, and then it expects the same places. */
void frame_push_arguments(struct emitter *emitter, unsigned first)
{
    const struct program *program = emitter->program;
    const unsigned least = program->target->argument_alignment;
    LLVMValueRef call = emitter->source;
    g_autoptr(GArray) slots = g_array_new(false, false, sizeof(struct slot));
    uint64_t end = 0;
    for (unsigned i = first; i < LLVMGetNumArgOperands(call); i++) {
        LLVMTypeRef type = type_by_value(call, i);
        type = type != NULL ? type : LLVMTypeOf(LLVMGetOperand(call, i));
        add_slot(slots, &end, LLVMGetOperand(call, i), constant_size(program, type),
                 least == 1 ? 1 : MAX(least, LLVMABIAlignmentOfType(program->layout, type)));
    }
    if (slots->len == 0) {
        return;
    }
    LLVMValueRef base = frame_push(
        emitter, emit_number(emitter->i64, round_up(end, MAX(stack_alignment(emitter), 2))));
    for (unsigned i = 0; i < slots->len; i++) {
        const struct slot *slot = &g_array_index(slots, struct slot, i);
        LLVMValueRef address = emit_with(emitter, LLVMAdd, base, slot->offset);
        if (type_by_value(call, first + i) != NULL) {
            memory_copy(emitter, address, value_of(emitter, slot->source), slot->size);
        } else {
            memory_store(emitter, address, LLVMTypeOf(slot->source),
                         value_of(emitter, slot->source));
        }
    }
}

LLVMValueRef frame_lower_argument(struct emitter *emitter)
{
    const struct program *program = emitter->program;
    LLVMTypeRef type = LLVMTypeOf(emitter->source);
    LLVMValueRef list = value_operand(emitter, 0);
    LLVMValueRef next = memory_load(emitter, list, emitter->address);
    memory_store(emitter, list, emitter->address,
                 emit_with(emitter, LLVMAdd, next,
                           round_up(constant_size(program, type), program->target->int_size)));
    return memory_load(emitter, next, type);
}

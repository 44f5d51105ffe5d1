/* Loads, stores and copies. Each goes straight to guest memory if its address is in plain
 * memory, and to the runtime if not. For `table[i]`, where all of `table` is plain memory, the
 * bounds check on `i` proves that, and no other check is written. */
#include "core/compile/lower/address.h"
#include "core/compile/lower/emit.h"

enum {
    MAX_INLINE_BLOCK = 256,
    STRUCT_SPAN =
        128, /* A pointer is checked for so many bytes, so that its fields share a check. */
    WRITES = 1 << REACH_WRITE_BYTE | 1 << REACH_WRITE_WIDE,
};

/* A guest address, and what is known of it. */
struct pointer {
    struct address known;
    LLVMValueRef address;
};

static struct pointer unknown_target(LLVMValueRef address)
{
    return (struct pointer){{ADDRESS_UNKNOWN}, address};
}

static struct pointer target_of(const struct emitter *emitter, LLVMValueRef pointer)
{
    const struct address known = address_of(emitter->program, pointer);
    return (struct pointer){known, address_is_fixed(&known)
                                       ? emit_number(emitter->i32, known.offset)
                                       : value_of(emitter, pointer)};
}

static LLVMValueRef host_offset(const struct emitter *emitter, LLVMValueRef pointer,
                                LLVMValueRef count, uint32_t stride)
{
    count = emit_resize(emitter, count, emitter->i64);
    return LLVMBuildInBoundsGEP2(emitter->builder, LLVMArrayType2(emitter->i8, stride), pointer,
                                 &count, 1, "");
}

LLVMValueRef memory_host_pointer(const struct emitter *emitter, LLVMValueRef address)
{
    return host_offset(emitter, emitter->memory, address, 1);
}

/* Builds the host pointer from the root and the subscripts, which the host's addressing modes
 * can add for free. */
static LLVMValueRef proven_pointer(const struct emitter *emitter, const struct address *known)
{
    LLVMValueRef pointer = emitter->memory;
    if (known->kind != ADDRESS_CONSTANT) {
        pointer = memory_host_pointer(emitter, value_of(emitter, known->root));
    }
    pointer = host_offset(emitter, pointer, emit_number(emitter->i32, known->offset), 1);
    for (unsigned i = 0; i < known->subscript_count; i++) {
        const struct term *term = &known->subscripts[i];
        pointer = host_offset(emitter, pointer, value_of(emitter, term->index), term->stride);
    }
    return pointer;
}

/* ---- Checks ---- */

static LLVMValueRef both(const struct emitter *emitter, LLVMValueRef left, LLVMValueRef right)
{
    if (left == NULL || right == NULL) {
        return left != NULL ? left : right;
    }
    return LLVMBuildAnd(emitter->builder, left, right, "");
}

static LLVMValueRef is_within(const struct emitter *emitter, const struct term *term)
{
    return emit_compare(emitter, LLVMIntULT, value_of(emitter, term->index), term->length);
}

/* One comparison checks both range and alignment, because the rotation moves the low bits to the
 * top. This gives what the rotated offset must be below, in a range of `length` bytes. */
static uint32_t rotated_limit(uint32_t length, uint32_t size, uint32_t alignment)
{
    return length < size ? 0 : (length - size) / alignment + 1;
}

static LLVMValueRef rotate(const struct emitter *emitter, LLVMValueRef offset, uint32_t alignment)
{
    LLVMTypeRef type = emitter->i32;
    LLVMValueRef arguments[] = {offset, offset, emit_number(type, alignment / 2)};
    return alignment == 1 ? offset : emit_intrinsic(emitter, "llvm.fshr", &type, 1, arguments, 3);
}

static LLVMValueRef reach_table(const struct emitter *emitter, unsigned kinds, uint32_t size,
                                uint32_t alignment)
{
    void *key = GUINT_TO_POINTER(size << 8 | alignment << 4 | kinds);
    LLVMValueRef table = g_hash_table_lookup(emitter->reach_tables, key);
    if (table != NULL) {
        return table;
    }
    LLVMValueRef limits[REACH_SLICES];
    for (uint32_t slice = 0; slice < REACH_SLICES; slice++) {
        const uint32_t start = slice << emitter->program->reach.shift;
        const uint32_t end = address_reach_end(emitter->program, kinds, start);
        limits[slice] = emit_number(emitter->i32, rotated_limit(end, size, alignment));
    }
    table = LLVMAddGlobal(emitter->module, LLVMArrayType2(emitter->i32, REACH_SLICES), "reach");
    LLVMSetInitializer(table, LLVMConstArray2(emitter->i32, limits, REACH_SLICES));
    LLVMSetLinkage(table, LLVMPrivateLinkage);
    LLVMSetGlobalConstant(table, true);
    g_hash_table_insert(emitter->reach_tables, key, table);
    return table;
}

/* A pointer made from a constant is likely to stay in that constant's range. */
static LLVMValueRef is_in_reach(const struct emitter *emitter, const struct pointer *target,
                                unsigned kinds, uint32_t size, uint32_t alignment)
{
    const struct program *program = emitter->program;
    const unsigned shift = program->reach.shift;
    LLVMValueRef address = emit_resize(emitter, target->address, emitter->i32);
    const uint32_t end = address_reach_end(program, kinds, target->known.base);
    if (target->known.kind == ADDRESS_CONSTANT && target->known.base < end) {
        uint32_t start = target->known.base >> shift << shift;
        while (start != 0 && address_reach_end(program, kinds, start - 1) == end) {
            start -= 1U << shift;
        }
        return emit_compare(emitter, LLVMIntULT,
                            rotate(emitter, emit_with(emitter, LLVMSub, address, start), alignment),
                            rotated_limit(end - start, size, alignment));
    }
    LLVMValueRef slice =
        emit_resize(emitter, emit_with(emitter, LLVMLShr, address, shift), emitter->i8);
    LLVMValueRef entry =
        host_offset(emitter, reach_table(emitter, kinds, size, alignment), slice, sizeof(uint32_t));
    return LLVMBuildICmp(emitter->builder, LLVMIntULT, rotate(emitter, address, alignment),
                         LLVMBuildLoad2(emitter->builder, emitter->i32, entry, ""), "");
}

/* Whether the machine does not watch this access now, or NULL if it never does. */
static LLVMValueRef is_unwatched(const struct emitter *emitter, const struct address *known,
                                 unsigned kinds)
{
    if (!emitter->program->may_watch_reads || kinds != 1 << REACH_READ ||
        known->kind == ADDRESS_LOCAL ||
        (known->kind == ADDRESS_CONSTANT &&
         address_reach_end(emitter->program, WRITES, known->offset) != 0)) {
        return NULL;
    }
    LLVMValueRef watches =
        LLVMBuildLoad2(emitter->builder, emitter->i64, EMIT_STATE(emitter, watches_reads), "");
    return emit_compare(emitter, LLVMIntEQ, watches, 0);
}

/* Sets the host pointer of an access, and gives the condition under which that may be used. NULL
 * means always. */
static LLVMValueRef check(const struct emitter *emitter, const struct pointer *target,
                          unsigned kinds, uint32_t size, uint32_t alignment, LLVMValueRef *pointer)
{
    LLVMValueRef is_direct = is_unwatched(emitter, &target->known, kinds);
    for (unsigned i = 0; i < target->known.subscript_count; i++) {
        is_direct = both(emitter, is_direct, is_within(emitter, &target->known.subscripts[i]));
    }
    if (address_is_direct(emitter->program, &target->known, kinds, size, alignment)) {
        *pointer = proven_pointer(emitter, &target->known);
        return is_direct;
    }
    if (target->known.kind == ADDRESS_UNKNOWN && target->known.root != NULL &&
        address_end(&target->known, size, alignment) <= STRUCT_SPAN) {
        const struct pointer root = unknown_target(value_of(emitter, target->known.root));
        *pointer = proven_pointer(emitter, &target->known);
        alignment = MAX(alignment,
                        address_alignment(emitter->program, target->known.root_alignment, false));
        return both(emitter, is_direct, is_in_reach(emitter, &root, kinds, STRUCT_SPAN, alignment));
    }
    *pointer = memory_host_pointer(emitter, target->address);
    return address_is_fixed(&target->known)
               ? LLVMConstNull(emitter->i1)
               : both(emitter, is_direct, is_in_reach(emitter, target, kinds, size, alignment));
}

static void report_bounds(struct emitter *emitter, const struct pointer *target)
{
    for (unsigned i = 0; i < target->known.subscript_count; i++) {
        const struct term *term = &target->known.subscripts[i];
        emit_fault(emitter, ABI_FAULT_BOUNDS, emit_number(emitter->i32, term->length),
                   LLVMBuildIntCast2(emitter->builder, value_of(emitter, term->index), emitter->i64,
                                     true, ""));
    }
}

/* ---- Loads and stores. Each function stores `value`, or loads if that is NULL. ---- */

static LLVMValueRef move_directly(const struct emitter *emitter, LLVMValueRef pointer,
                                  LLVMTypeRef type, LLVMValueRef value)
{
    LLVMValueRef move = value != NULL ? LLVMBuildStore(emitter->builder, value, pointer)
                                      : LLVMBuildLoad2(emitter->builder, type, pointer, "");
    LLVMSetAlignment(move, 1);
    return value != NULL ? NULL : move;
}

static LLVMValueRef move_slowly(struct emitter *emitter, const struct pointer *target,
                                const struct access *access, LLVMValueRef value, bool is_rare)
{
    report_bounds(emitter, target);
    LLVMValueRef size =
        emit_number(emitter->i32, access->size + access->is_unaligned * ABI_UNALIGNED);
    LLVMValueRef bits =
        emit_hook(emitter, value != NULL ? ABI_STORE : ABI_LOAD, is_rare, target->address, size,
                  value ? value_bits(emitter, value) : comparison_of_load(emitter));
    return value != NULL ? NULL : value_from_bits(emitter, bits, value_type(emitter, access->type));
}

static LLVMValueRef move_scalar(struct emitter *emitter, const struct pointer *target,
                                const struct access *access, LLVMValueRef value)
{
    LLVMTypeRef type = value_type(emitter, access->type);
    LLVMValueRef pointer = NULL;
    LLVMValueRef is_direct =
        check(emitter, target, access->kinds, access->size,
              address_alignment(emitter->program, access->size, access->is_unaligned), &pointer);
    if (is_direct == NULL) {
        return move_directly(emitter, pointer, type, value);
    }
    if (is_direct == LLVMConstNull(emitter->i1)) {
        return move_slowly(emitter, target, access, value, false);
    }
    struct fork fork = emit_fork(emitter, is_direct);
    emit_rare(emitter, &fork, move_directly(emitter, pointer, type, value));
    return emit_join(emitter, &fork, move_slowly(emitter, target, access, value, true));
}

static LLVMValueRef move(struct emitter *emitter, const struct pointer *target, LLVMTypeRef type,
                         bool is_unaligned, LLVMValueRef value);

static struct pointer moved_by(const struct emitter *emitter, struct pointer target,
                               uint32_t offset)
{
    target.known.offset += offset;
    target.address = emit_with(emitter, LLVMAdd, target.address, offset);
    return target;
}

static LLVMValueRef move_aggregate(struct emitter *emitter, const struct pointer *target,
                                   LLVMTypeRef type, bool is_unaligned, LLVMValueRef value)
{
    LLVMValueRef whole = LLVMConstNull(value_type(emitter, type));
    for (unsigned i = 0; i < ir_element_count(type); i++) {
        const struct pointer field =
            moved_by(emitter, *target, constant_element_offset(emitter->program, type, i));
        LLVMValueRef part =
            move(emitter, &field, ir_element_type(type, i), is_unaligned,
                 value ? LLVMBuildExtractValue(emitter->builder, value, i, "") : NULL);
        whole = part != NULL ? LLVMBuildInsertValue(emitter->builder, whole, part, i, "") : NULL;
    }
    return whole;
}

/* The storage of a run of bit-fields can have any width. */
static LLVMValueRef move_wide(struct emitter *emitter, const struct pointer *target,
                              LLVMTypeRef type, bool is_unaligned, LLVMValueRef value)
{
    LLVMTypeRef rest_type = LLVMIntTypeInContext(emitter->llvm, LLVMGetIntTypeWidth(type) - 64);
    const struct pointer rest = moved_by(emitter, *target, sizeof(uint64_t));
    LLVMValueRef low = move(emitter, target, emitter->i64, is_unaligned,
                            value ? emit_resize(emitter, value, emitter->i64) : NULL);
    LLVMValueRef high = move(
        emitter, &rest, rest_type, is_unaligned,
        value ? emit_resize(emitter, emit_with(emitter, LLVMLShr, value, 64), rest_type) : NULL);
    return value != NULL
               ? NULL
               : LLVMBuildOr(emitter->builder, emit_resize(emitter, low, type),
                             emit_with(emitter, LLVMShl, emit_resize(emitter, high, type), 64), "");
}

static LLVMValueRef move(struct emitter *emitter, const struct pointer *target, LLVMTypeRef type,
                         bool is_unaligned, LLVMValueRef value)
{
    const uint32_t size = (uint32_t)LLVMStoreSizeOfType(emitter->program->layout, type);
    if (ir_is_aggregate(type)) {
        return move_aggregate(emitter, target, type, is_unaligned, value);
    }
    if (size > sizeof(uint64_t)) {
        return move_wide(emitter, target, type, is_unaligned, value);
    }
    const struct access access = {
        .type = type,
        .size = size,
        .kinds = 1U << (value != NULL ? reach_write_kind(size) : REACH_READ),
        .is_unaligned = is_unaligned,
    };
    return move_scalar(emitter, target, &access, value);
}

LLVMValueRef memory_lower_access(struct emitter *emitter)
{
    const struct access access = address_access(emitter->program, emitter->source);
    const struct pointer target = target_of(emitter, access.pointer);
    return move(emitter, &target, access.type, access.is_unaligned,
                LLVMIsAStoreInst(emitter->source) ? value_operand(emitter, 0) : NULL);
}

LLVMValueRef memory_load(struct emitter *emitter, LLVMValueRef address, LLVMTypeRef type)
{
    const struct pointer target = unknown_target(address);
    return move(emitter, &target, type, false, NULL);
}

void memory_store(struct emitter *emitter, LLVMValueRef address, LLVMTypeRef type,
                  LLVMValueRef value)
{
    const struct pointer target = unknown_target(address);
    move(emitter, &target, type, false, value);
}

/* ---- Blocks. `source` is a byte for a fill. ---- */

static void move_block_slowly(struct emitter *emitter, const struct pointer *target,
                              const struct pointer *source, LLVMValueRef size, bool is_fill,
                              bool is_rare)
{
    report_bounds(emitter, source);
    report_bounds(emitter, target);
    emit_hook(emitter, is_fill ? ABI_FILL : ABI_COPY, is_rare, target->address, source->address,
              size);
}

static void move_block(struct emitter *emitter, const struct pointer *target,
                       const struct pointer *source, LLVMValueRef size, bool is_fill)
{
    if (!LLVMIsAConstantInt(size) || LLVMConstIntGetZExtValue(size) - 1 >= MAX_INLINE_BLOCK) {
        move_block_slowly(emitter, target, source, size, is_fill, false);
        return;
    }
    const uint32_t bytes = (uint32_t)LLVMConstIntGetZExtValue(size);
    LLVMValueRef to = NULL;
    LLVMValueRef from = NULL;
    LLVMValueRef is_direct = check(emitter, target, WRITES, bytes, 1, &to);
    if (!is_fill) {
        is_direct =
            both(emitter, is_direct, check(emitter, source, 1 << REACH_READ, bytes, 1, &from));
    }
    struct fork fork = is_direct != NULL ? emit_fork(emitter, is_direct) : (struct fork){0};
    if (is_fill) {
        LLVMBuildMemSet(emitter->builder, to, source->address, emit_number(emitter->i64, bytes), 1);
    } else {
        LLVMBuildMemMove(emitter->builder, to, 1, from, 1, emit_number(emitter->i64, bytes));
    }
    emit_spend(emitter, bytes / ABI_BYTES_A_STEP);
    if (is_direct != NULL) {
        emit_rare(emitter, &fork, NULL);
        move_block_slowly(emitter, target, source, size, is_fill, true);
        emit_join(emitter, &fork, NULL);
    }
}

/* The size of the variable that an address points into, or 0 if that is not known. A variable at
 * a fixed address is a view of the hardware, and its size means nothing. */
static uint32_t variable_size(const struct program *program, const struct address *address)
{
    const struct symbol *symbol = symbols_find(program, address->root);
    if (address->kind == ADDRESS_LOCAL) {
        return constant_local_size(program, address->root);
    }
    return symbol != NULL && symbol->kind == SYMBOL_DATA && !symbol->is_fixed ? symbol->size : 0;
}

void memory_check_block(struct emitter *emitter)
{
    LLVMValueRef call = emitter->source;
    if (LLVMGetNumArgOperands(call) < 3 ||
        ir_kind(LLVMGetOperand(call, 0)) != LLVMPointerTypeKind ||
        ir_kind(LLVMGetOperand(call, 2)) != LLVMIntegerTypeKind) {
        return;
    }
    const struct address known = address_of(emitter->program, LLVMGetOperand(call, 0));
    const uint32_t room = variable_size(emitter->program, &known);
    if (room == 0) {
        return;
    }
    LLVMBuilderRef builder = emitter->builder;
    LLVMValueRef start =
        LLVMBuildSub(builder, value_operand(emitter, 0), value_of(emitter, known.root), "");
    LLVMValueRef end =
        LLVMBuildAdd(builder, emit_resize(emitter, start, emitter->i64),
                     emit_resize(emitter, value_operand(emitter, 2), emitter->i64), "");
    LLVMValueRef fits = emit_compare(emitter, LLVMIntULE, end, room);
    if (fits != LLVMConstAllOnes(emitter->i1)) {
        const struct fork fork = emit_unless(emitter, fits);
        emit_fault(emitter, ABI_FAULT_OVERRUN, emit_number(emitter->i32, room), end);
        emit_join(emitter, &fork, NULL);
    }
}

void memory_lower_block(struct emitter *emitter, bool is_fill)
{
    const struct pointer target = target_of(emitter, LLVMGetOperand(emitter->source, 0));
    const struct pointer source = is_fill ? unknown_target(value_operand(emitter, 1))
                                          : target_of(emitter, LLVMGetOperand(emitter->source, 1));
    move_block(emitter, &target, &source, value_operand(emitter, 2), is_fill);
}

void memory_copy(struct emitter *emitter, LLVMValueRef target, LLVMValueRef source, uint32_t size)
{
    const struct pointer to = unknown_target(target);
    const struct pointer from = unknown_target(source);
    move_block(emitter, &to, &from, emit_number(emitter->i32, size), false);
}

/* Finds the side-effect-free part of a loop or a function, and the variables that it touches. */
#include "core/compile/ir.h"
#include "core/compile/lower/address.h"
#include "core/compile/lower/assembly.h"
#include "core/compile/lower/spin.h"

enum {
    MAX_VARIABLES = 128
};

struct survey {
    struct program *program;
    struct region *region;
    /* Values that are made from the loop's own locals. A load through one, as in `while
     * (*p++);`, reads new memory in each pass, so it is work. */
    GHashTable *moving;
};

static bool may_idle(const struct program *program, const struct symbol *service)
{
    return service->number >= ABI_SERVICE_COUNT &&
           program->machine->services[service->number - ABI_SERVICE_COUNT].read != NULL;
}

const struct region *region_of_call(const struct program *program, LLVMValueRef call)
{
    const struct symbol *callee = LLVMIsACallInst(call) ? symbols_callee(program, call) : NULL;
    return callee != NULL && callee->kind == SYMBOL_FUNCTION ? callee->routine->region : NULL;
}

static bool is_effect_free_assembly(const struct program *program, LLVMValueRef call)
{
    g_autoptr(assembly_owner) assembly = assembly_read(program, call);
    bool is_effect_free = assembly->operand_count == 0;
    for (unsigned i = 0; i < assembly->steps->len; i++) {
        is_effect_free &=
            may_idle(program, g_array_index(assembly->steps, struct assembly_step, i).service);
    }
    return is_effect_free;
}

static bool is_effect_free_call(const struct survey *survey, LLVMValueRef call)
{
    const struct symbol *callee = symbols_callee(survey->program, call);
    bool takes_pointer = false;
    for (unsigned i = 0; i < LLVMGetNumArgOperands(call); i++) {
        LLVMValueRef argument = LLVMGetOperand(call, i);
        if (ir_kind(argument) == LLVMPointerTypeKind) {
            takes_pointer = true;
            if (g_hash_table_contains(survey->moving, argument)) {
                return false;
            }
        }
    }
    if (ir_is_assembly(call)) {
        return is_effect_free_assembly(survey->program, call);
    }
    if (callee == NULL) {
        return ir_intrinsic(call) != NULL && !takes_pointer;
    }
    if (callee->kind == SYMBOL_FUNCTION) {
        return callee->routine->region != NULL;
    }
    return callee->kind == SYMBOL_STUB || may_idle(survey->program, callee);
}

/* A store to a register passes here, and the machine says at run time whether it had an effect. */
static bool is_effect_free(const struct survey *survey, LLVMValueRef instruction)
{
    switch (LLVMGetInstructionOpcode(instruction)) {
    case LLVMLoad:
        return !g_hash_table_contains(survey->moving, LLVMGetOperand(instruction, 0));
    case LLVMStore: {
        const struct access access = address_access(survey->program, instruction);
        const struct address address = address_of(survey->program, access.pointer);
        return address_is_fixed(&address) && access.size <= sizeof(uint64_t);
    }
    case LLVMCall:
        return is_effect_free_call(survey, instruction);
    case LLVMAlloca:
        return ir_is_frame_local(instruction);
    case LLVMVAArg:
        return false;
    case LLVMPHI:
        return !ir_is_aggregate(LLVMTypeOf(instruction));
    default:
        return true;
    }
}

static bool is_effect_free_block(const struct survey *survey, const struct block *block)
{
    const bool is_own_header = block == survey->region->header;
    if (block->is_header && !is_own_header) {
        return false;
    }
    EACH_INSTRUCTION (instruction, block->source) {
        bool moves = is_own_header && LLVMIsAPHINode(instruction);
        for (unsigned i = 0; i < ir_operand_count(instruction); i++) {
            moves |= g_hash_table_contains(survey->moving, LLVMGetOperand(instruction, i));
        }
        if (moves) {
            g_hash_table_add(survey->moving, instruction);
        }
        if (!is_effect_free(survey, instruction)) {
            return false;
        }
    }
    return true;
}

static bool is_inside(const struct region *region, const struct block *block)
{
    return region->loop == NULL || g_hash_table_contains(region->loop, block->source);
}

static bool touches(const struct region *region, const GPtrArray *blocks)
{
    EACH (struct block, block, blocks) {
        if (region_holds(region, block->source)) {
            return true;
        }
    }
    return false;
}

/* Goes forwards to add the blocks that a side-effect-free path reaches, and then backwards to
 * drop those from which no such path goes on round the loop or out of the function. */
static void find_blocks(const struct survey *survey)
{
    struct region *region = survey->region;
    const GPtrArray *all = region->routine->blocks;
    const unsigned first = region->header != NULL ? region->header->index : 0;
    for (unsigned i = first; i < all->len; i++) {
        struct block *block = all->pdata[i];
        if (is_inside(region, block) && (i == first || touches(region, block->previous)) &&
            is_effect_free_block(survey, block)) {
            g_hash_table_add(region->members, block->source);
            g_ptr_array_add(region->blocks, block);
        }
    }
    for (unsigned i = region->blocks->len; i-- > 0;) {
        const struct block *block = region->blocks->pdata[i];
        if (!touches(region, block->next) &&
            !LLVMIsAReturnInst(LLVMGetBasicBlockTerminator(block->source))) {
            g_hash_table_remove(region->members, block->source);
            g_ptr_array_remove_index(region->blocks, i);
        }
    }
    EACH (struct block, block, region->blocks) {
        EACH (struct block, next, block->next) {
            if (is_inside(region, next) && !region_holds(region, next->source)) {
                g_ptr_array_add(region->frontier, next);
            }
        }
    }
    region->may_have_side_effects = region->frontier->len != 0;
}

/* ---- Variables ---- */

static struct variable *find_location(const struct region *region, uint32_t address, uint32_t size)
{
    EACH (struct variable, variable, region->variables) {
        if (variable->phi == NULL && variable->address == address && variable->size == size) {
            return variable;
        }
    }
    return NULL;
}

static struct variable *add_variable(struct region *region, struct variable variable)
{
    variable.limits = g_ptr_array_new();
    g_ptr_array_add(region->variables, g_memdup2(&variable, sizeof variable));
    return region->variables->pdata[region->variables->len - 1];
}

static struct variable *add_location(struct region *region, uint32_t address, uint32_t size)
{
    struct variable *location = find_location(region, address, size);
    return location != NULL
               ? location
               : add_variable(region, (struct variable){NULL, address, size, 8 * size});
}

struct variable *region_location(struct program *program, const struct region *region,
                                 LLVMValueRef instruction)
{
    const struct access access = address_access(program, instruction);
    const struct address address = address_of(program, access.pointer);
    return address_is_fixed(&address) ? find_location(region, address.offset, access.size) : NULL;
}

bool region_is_work_ram(const struct program *program, const struct variable *location)
{
    return reach_holds(&program->reach, REACH_WRITE_BYTE, location->address, location->size);
}

static bool load_reads_outside(struct program *program, LLVMValueRef load)
{
    const struct address address = address_of(program, LLVMGetOperand(load, 0));
    const struct symbol *symbol =
        LLVMIsAGlobalValue(address.root) ? symbols_find(program, address.root) : NULL;
    /* An address that the source gives is that of a register, or of a variable of the BIOS. */
    return LLVMGetVolatile(load) || handler_may_store(program, LLVMGetOperand(load, 0)) ||
           (address.kind == ADDRESS_CONSTANT && (symbol == NULL || symbol->is_fixed));
}

bool region_reads_outside(struct program *program, LLVMValueRef instruction)
{
    if (!LLVMIsACallInst(instruction)) {
        return LLVMIsALoadInst(instruction) && load_reads_outside(program, instruction);
    }
    const struct symbol *callee = symbols_callee(program, instruction);
    const struct region *region = region_of_call(program, instruction);
    bool reads =
        region != NULL ? region->reads_outside : callee != NULL && callee->kind == SYMBOL_SERVICE;
    for (unsigned i = 0; i < LLVMGetNumArgOperands(instruction); i++) {
        LLVMValueRef argument = LLVMGetOperand(instruction, i);
        reads |= ir_kind(argument) == LLVMPointerTypeKind && handler_may_store(program, argument);
    }
    return reads;
}

static void add_access(struct program *program, struct region *region, LLVMValueRef instruction)
{
    const struct access access = address_access(program, instruction);
    const struct address address = address_of(program, access.pointer);
    if (!address_is_fixed(&address)) {
        region->reads_anywhere = true;
    } else if (address_is_direct(program, &address, access.kinds, access.size, 1)) {
        struct variable *location = add_location(region, address.offset, access.size);
        location->is_stored |= LLVMIsAStoreInst(instruction) != NULL;
        location->is_loaded |= LLVMIsALoadInst(instruction) != NULL;
    }
}

static void add_callee(struct region *region, const struct region *callee)
{
    g_ptr_array_add(region->callees, (void *)callee);
    region->may_have_side_effects |= callee->may_have_side_effects;
    region->reads_anywhere |= callee->reads_anywhere;
    EACH (struct variable, theirs, callee->variables) {
        struct variable *location = add_location(region, theirs->address, theirs->size);
        location->is_loaded |= theirs->is_loaded;
        location->is_stored |= theirs->is_stored;
        location->is_stepped |= theirs->is_stepped;
        location->takes_strides |= theirs->takes_strides;
        location->is_used |= theirs->is_used;
    }
}

/* Whether every path in the region gives `merge` the value that `phi` had at the start of the
 * pass. Such a local changes only where the loop has a side effect anyway, so it need not be
 * watched. */
static bool keeps(const struct region *region, LLVMValueRef merge, LLVMValueRef phi,
                  GHashTable *asked)
{
    if (!g_hash_table_add(asked, merge)) {
        return true;
    }
    for (unsigned i = 0; i < LLVMCountIncoming(merge); i++) {
        LLVMValueRef value = LLVMGetIncomingValue(merge, i);
        const bool is_merge = LLVMIsAPHINode(value) &&
                              region_holds(region, LLVMGetInstructionParent(value)) &&
                              LLVMGetInstructionParent(value) != region->header->source;
        if (region_holds(region, LLVMGetIncomingBlock(merge, i)) && value != phi &&
            !(is_merge && keeps(region, value, phi, asked))) {
            return false;
        }
    }
    return true;
}

static void add_locals(const struct program *program, struct region *region)
{
    EACH_PHI (phi, region->header->source) {
        g_autoptr(GHashTable) asked = g_hash_table_new(NULL, NULL);
        if (!keeps(region, phi, phi, asked)) {
            const uint32_t bits = (uint32_t)LLVMSizeOfTypeInBits(program->layout, LLVMTypeOf(phi));
            add_variable(region, (struct variable){phi, .bits = bits, .is_stored = true});
        }
    }
}

static bool find_variables(struct program *program, struct region *region)
{
    if (region->header != NULL) {
        add_locals(program, region);
    }
    EACH (struct block, block, region->blocks) {
        EACH_INSTRUCTION (instruction, block->source) {
            if (LLVMIsALoadInst(instruction) || LLVMIsAStoreInst(instruction)) {
                add_access(program, region, instruction);
            } else if (region_of_call(program, instruction) != NULL) {
                add_callee(region, region_of_call(program, instruction));
            }
            region->reads_outside |= region_reads_outside(program, instruction);
            if (region->variables->len > MAX_VARIABLES) {
                return false;
            }
        }
    }
    return true;
}

struct region *region_survey(struct program *program, struct routine *routine, struct block *header)
{
    GHashTable *loop = header != NULL ? flow_loop(header) : NULL;
    if (header != NULL && loop == NULL) {
        return NULL;
    }
    struct region *region = g_new(struct region, 1);
    *region = (struct region){
        .routine = routine,
        .header = header,
        .loop = loop,
        .members = g_hash_table_new(NULL, NULL),
        .blocks = g_ptr_array_new(),
        .frontier = g_ptr_array_new(),
        .callees = g_ptr_array_new(),
        .variables = g_ptr_array_new(),
        .owners = g_hash_table_new(NULL, NULL),
    };
    g_autoptr(GHashTable) moving = g_hash_table_new(NULL, NULL);
    find_blocks(&(struct survey){program, region, moving});
    if (region->blocks->len == 0 || !find_variables(program, region)) {
        return NULL;
    }
    induction_trace(program, region);
    return region;
}

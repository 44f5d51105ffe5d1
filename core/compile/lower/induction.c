/* An induction variable is one that a pass only adds to and compares, such as `left` in
 *
 *     while (!seen && --left);
 *
 * While all other variables stay as they are and no comparison changes its answer, it moves by
 * the same amount in every pass, so any number of passes can be taken at once. A variable is
 * said to own each value that is that variable plus something. Any other use of such a value
 * sets `is_used`. */
#include "core/compile/ir.h"
#include "core/compile/lower/spin.h"

static struct variable *owner_of(const struct region *region, LLVMValueRef value)
{
    return g_hash_table_lookup(region->owners, value);
}

static void use(struct variable *variable)
{
    if (variable != NULL) {
        variable->is_used = true;
    }
}

/* In a function's region every location owns its loads, because a loop that calls the function
 * may store to any of them. */
static void own(struct region *region, LLVMValueRef value, struct variable *variable)
{
    if (variable != NULL && (variable->is_stored || region->header == NULL)) {
        g_hash_table_insert(region->owners, value, variable);
        variable->is_used |= ir_kind(value) != LLVMIntegerTypeKind ||
                             LLVMGetIntTypeWidth(LLVMTypeOf(value)) < variable->bits;
    }
}

static void assign(struct variable *target, struct variable *source)
{
    if (target != source) {
        use(target);
        use(source);
    }
}

/* Gives the variable that owns a phi's incoming values from within the region. If they differ in
 * that, or with `is_given` differ from `expected`, all those variables are marked as used. */
static struct variable *trace_merge(const struct region *region, LLVMValueRef phi,
                                    struct variable *expected, bool is_given)
{
    for (unsigned i = 0; i < LLVMCountIncoming(phi); i++) {
        if (region_holds(region, LLVMGetIncomingBlock(phi, i))) {
            struct variable *owner = owner_of(region, LLVMGetIncomingValue(phi, i));
            assign(is_given ? expected : owner, owner);
            expected = expected != NULL ? expected : owner;
            is_given = true;
        }
    }
    return expected;
}

static void trace_sum(struct region *region, LLVMValueRef sum, struct variable *left,
                      struct variable *right)
{
    struct variable *variable = left != NULL ? left : right;
    LLVMValueRef step = LLVMGetOperand(sum, left != NULL);
    if (right != NULL && (left != NULL || LLVMGetInstructionOpcode(sum) == LLVMSub)) {
        use(left);
        use(right);
    }
    if (variable != NULL) {
        variable->is_stepped = true;
        variable->takes_strides |=
            !LLVMIsAConstantInt(step) || ABS(LLVMConstIntGetSExtValue(step)) > 1;
        own(region, sum, variable);
    }
}

static bool add_limit(struct variable *induction, LLVMValueRef instruction, unsigned operand)
{
    EACH (struct limit, limit, induction->limits) {
        if (limit->instruction == instruction) {
            return true;
        }
    }
    if (induction->limits->len == ABI_MAX_LIMITS ||
        LLVMGetIntTypeWidth(LLVMTypeOf(LLVMGetOperand(instruction, operand))) > 64) {
        use(induction);
        return false;
    }
    const struct limit limit = {instruction, operand};
    g_ptr_array_add(induction->limits, g_memdup2(&limit, sizeof limit));
    return true;
}

/* Goes back from a compared value to its variable, and makes a limit of each widening on the
 * way. */
static void limit_widenings(const struct region *region, struct variable *induction,
                            LLVMValueRef value, GHashTable *seen)
{
    if (owner_of(region, value) != induction || value == induction->phi || LLVMIsALoadInst(value) ||
        !g_hash_table_add(seen, value)) {
        return;
    }
    if (LLVMIsAZExtInst(value) || LLVMIsASExtInst(value)) {
        add_limit(induction, value, 0);
    }
    for (unsigned i = 0; i < ir_operand_count(value); i++) {
        limit_widenings(region, induction, LLVMGetOperand(value, i), seen);
    }
}

static void trace_comparison(const struct region *region, LLVMValueRef comparison,
                             struct variable *left, struct variable *right)
{
    struct variable *variable = left != NULL ? left : right;
    if (variable == NULL || variable->is_used || region->header == NULL ||
        (left != NULL && right != NULL)) {
        use(left);
        use(right);
    } else if (add_limit(variable, comparison, left == NULL)) {
        g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
        limit_widenings(region, variable, LLVMGetOperand(comparison, left == NULL), seen);
    }
}

static void trace(struct program *program, struct region *region, LLVMValueRef instruction)
{
    const unsigned count = ir_operand_count(instruction);
    struct variable *left = count > 0 ? owner_of(region, LLVMGetOperand(instruction, 0)) : NULL;
    struct variable *right = count > 1 ? owner_of(region, LLVMGetOperand(instruction, 1)) : NULL;
    switch (LLVMGetInstructionOpcode(instruction)) {
    case LLVMPHI:
        if (region->header == NULL ||
            LLVMGetInstructionParent(instruction) != region->header->source) {
            own(region, instruction, trace_merge(region, instruction, NULL, false));
        }
        break;
    case LLVMLoad:
        own(region, instruction, region_location(program, region, instruction));
        break;
    case LLVMStore:
        assign(region_location(program, region, instruction), left);
        break;
    case LLVMAdd:
    case LLVMSub:
        trace_sum(region, instruction, left, right);
        break;
    case LLVMZExt:
    case LLVMSExt:
    case LLVMTrunc:
        own(region, instruction, left);
        break;
    case LLVMICmp:
        trace_comparison(region, instruction, left, right);
        break;
    default:
        for (unsigned i = 0; i < count; i++) {
            use(owner_of(region, LLVMGetOperand(instruction, i)));
        }
    }
}

void induction_trace(struct program *program, struct region *region)
{
    EACH (struct variable, variable, region->variables) {
        if (variable->phi != NULL) {
            own(region, variable->phi, variable);
        }
    }
    EACH (struct block, block, region->blocks) {
        EACH_INSTRUCTION (instruction, block->source) {
            trace(program, region, instruction);
        }
    }
    EACH (struct variable, variable, region->variables) {
        if (variable->phi != NULL) {
            trace_merge(region, variable->phi, variable, true);
        }
        variable->is_used |= variable->phi == NULL &&
                             (region->reads_anywhere || !region_is_work_ram(program, variable));
        EACH (struct variable, other, region->variables) {
            variable->is_used |= other != variable && variables_overlap(variable, other);
        }
    }
}

/* Tells a delay from a counted loop that does work. Only what the code may do decides, so the same
 * loop is never a delay with one input and work with another.
 *
 *     for (i = 0; i < n; i++);                 A delay: it only counts.
 *     for (i = 0; i < n; i++) dummy = i;       A delay if `dummy` is volatile, and otherwise work.
 *     for (i = 0; i < n; i++) nop();           A delay: the function is one `nop`.
 *     for (i = 0; i < n; i++) total += 1;      Work.
 *     for (i = 0; i < n; i++) trace(0);        Work, even if trace() is empty.
 */
#include "core/compile/ir.h"
#include "core/compile/lower/address.h"
#include "core/compile/lower/spin.h"

enum effect {
    EFFECT_NONE,
    EFFECT_MARKS_TIME, /* A `nop`, or an access to something volatile. */
    EFFECT_WORKS,
};

static unsigned count_branches(const struct region *region)
{
    unsigned count = 0;
    EACH (struct block, block, region->blocks) {
        count += block->next->len > 1;
    }
    return count;
}

static enum effect effect_of(struct program *program, const struct region *region,
                             LLVMValueRef instruction);

static enum effect effect_of_function(struct program *program, const struct region *region)
{
    if (count_branches(region) != 0) {
        return EFFECT_WORKS;
    }
    enum effect most = ir_function_is(region->routine->symbol->value, IR_HAS_VOLATILE_LOCAL)
                           ? EFFECT_MARKS_TIME
                           : EFFECT_NONE;
    EACH (struct block, block, region->blocks) {
        EACH_INSTRUCTION (instruction, block->source) {
            const enum effect effect = effect_of(program, region, instruction);
            most = MAX(most, effect);
        }
    }
    return most;
}

static enum effect effect_of(struct program *program, const struct region *region,
                             LLVMValueRef instruction)
{
    if (LLVMIsALoadInst(instruction)) {
        return LLVMGetVolatile(instruction) ? EFFECT_MARKS_TIME : EFFECT_NONE;
    }
    if (LLVMIsAStoreInst(instruction)) {
        const struct variable *location = region_location(program, region, instruction);
        return LLVMGetVolatile(instruction) && location != NULL &&
                       region_is_work_ram(program, location)
                   ? EFFECT_MARKS_TIME
                   : EFFECT_WORKS;
    }
    if (!LLVMIsACallInst(instruction) || ir_intrinsic(instruction) != NULL) {
        return EFFECT_NONE;
    }
    const struct region *callee = region_of_call(program, instruction);
    if (callee != NULL) {
        return effect_of_function(program, callee) == EFFECT_MARKS_TIME ? EFFECT_MARKS_TIME
                                                                        : EFFECT_WORKS;
    }
    /* Assembly and services are in a region only if they can be steady or polls. */
    return ir_is_assembly(instruction) ||
                   symbols_callee(program, instruction)->kind == SYMBOL_SERVICE
               ? EFFECT_MARKS_TIME
               : EFFECT_WORKS;
}

static bool is_used_afterwards(const struct region *region, LLVMValueRef instruction)
{
    EACH_USE (use, instruction) {
        if (!region_holds(region, LLVMGetInstructionParent(LLVMGetUser(use)))) {
            return true;
        }
    }
    return false;
}

/* Whether an instruction is a part of the counting: a store to the induction variable, or a call
 * that only gives the bound, as in `i < length()`. */
static bool counts(struct program *program, const struct region *region, LLVMValueRef instruction,
                   const struct variable *induction, GHashTable *bound)
{
    if (LLVMIsAStoreInst(instruction)) {
        /* `while (x >= 10) x -= 10;` finds a remainder. */
        return region_location(program, region, instruction) == induction &&
               !induction->takes_strides;
    }
    const struct region *callee = region_of_call(program, instruction);
    if (callee == NULL || !g_hash_table_contains(bound, instruction)) {
        return false;
    }
    EACH (struct variable, location, callee->variables) {
        if (location->is_stored) {
            return false;
        }
    }
    return true;
}

bool delay_is(struct program *program, const struct region *region,
              const struct variable *induction, GHashTable *bound)
{
    EACH (struct block, block, region->blocks) {
        EACH_INSTRUCTION (instruction, block->source) {
            if (is_used_afterwards(region, instruction) ||
                (!counts(program, region, instruction, induction, bound) &&
                 effect_of(program, region, instruction) == EFFECT_WORKS)) {
                return false;
            }
        }
    }
    return count_branches(region) == 1;
}

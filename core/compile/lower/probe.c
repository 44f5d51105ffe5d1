/* Coverage counters, in the game's own functions: one for each block and each way out of a branch.
 * For the fuzzer, a loop's integer locals are shown in counters too. */
#include "core/compile/lower/emit.h"

static void add_probe(struct program *program, enum guest_probe_kind kind, uint32_t counter,
                      uint32_t site, uint32_t successor)
{
    const struct guest_probe probe = {kind, counter, site, successor};
    program_add_entry(program, ABI_PROBES, &probe, sizeof probe);
}

static uint32_t list_block(struct program *program, LLVMBasicBlockRef block, const GArray *sites)
{
    const uint32_t counter = program->index.counter_count++;
    LLVMValueRef function = LLVMGetBasicBlockParent(block);
    if (block == LLVMGetEntryBasicBlock(function)) {
        add_probe(program, GUEST_PROBE_FUNCTION, counter, program_add_site(program, function), 0);
    }
    for (unsigned i = 0; i < sites->len; i++) {
        add_probe(program, GUEST_PROBE_LINE, counter, g_array_index(sites, uint32_t, i), 0);
    }
    return counter;
}

/* Gives the first counter. */
static uint32_t list_successors(struct program *program, LLVMValueRef jump)
{
    const uint32_t first = program->index.counter_count;
    for (uint32_t successor = 0;
         LLVMGetNumSuccessors(jump) > 1 && successor < LLVMGetNumSuccessors(jump); successor++) {
        add_probe(program, GUEST_PROBE_BRANCH, program->index.counter_count++,
                  program_add_site(program, jump), successor);
    }
    return first;
}

static LLVMValueRef counter_place(const struct emitter *emitter, uint32_t counter,
                                  LLVMValueRef successor)
{
    return emit_state(emitter, offsetof(struct abi_state, coverage) + counter * sizeof(uint64_t),
                      successor, sizeof(uint64_t));
}

void probe_block(struct emitter *emitter, const struct block *block)
{
    struct program *program = emitter->program;
    const GArray *sites = g_hash_table_lookup(program->block_lines, block->source);
    if (sites == NULL) {
        return;
    }
    emit_increase(emitter, counter_place(emitter, list_block(program, block->source, sites), NULL));
    EACH_PHI (phi, block->source) {
        if (block->is_header && ir_kind(phi) == LLVMIntegerTypeKind) {
            const uint32_t counter = program->index.counter_count++;
            add_probe(program, GUEST_PROBE_VALUE, counter, program_add_site(program, phi), 0);
            LLVMBuildStore(emitter->builder,
                           emit_resize(emitter, value_of(emitter, phi), emitter->i64),
                           counter_place(emitter, counter, NULL));
        }
    }
}

/* The number of the successor that a branch or a switch will take. */
static LLVMValueRef successor_taken(const struct emitter *emitter)
{
    LLVMValueRef condition = value_operand(emitter, 0);
    if (LLVMIsABranchInst(emitter->source)) {
        return LLVMBuildNot(emitter->builder, condition, "");
    }
    LLVMValueRef successor = LLVMConstNull(emitter->i32);
    for (unsigned i = 1; i < LLVMGetNumSuccessors(emitter->source); i++) {
        LLVMValueRef is_it = LLVMBuildICmp(emitter->builder, LLVMIntEQ, condition,
                                           ir_case_value(emitter->source, i), "");
        successor =
            LLVMBuildSelect(emitter->builder, is_it, emit_number(emitter->i32, i), successor, "");
    }
    return successor;
}

void probe_branch(struct emitter *emitter, const struct block *block)
{
    if (block->next->len > 1 &&
        g_hash_table_contains(emitter->program->block_lines, block->source)) {
        const uint32_t first = list_successors(emitter->program, emitter->source);
        emit_increase(emitter, counter_place(emitter, first, successor_taken(emitter)));
    }
}

/* Functions that nothing calls count too, with counters that stay at 0. */
void probe_unreached(struct program *program)
{
    EACH (struct unit, unit, program->units) {
        EACH (struct symbol, symbol, unit->symbols) {
            if (symbol->kind != SYMBOL_FUNCTION || symbol->is_reached) {
                continue;
            }
            EACH_BLOCK (block, symbol->value) {
                const GArray *sites = g_hash_table_lookup(program->block_lines, block);
                if (sites != NULL) {
                    list_block(program, block, sites);
                    list_successors(program, LLVMGetBasicBlockTerminator(block));
                }
            }
        }
    }
}

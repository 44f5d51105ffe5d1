#include "core/compile/lower/flow.h"

#include "core/compile/ir.h"
#include "core/compile/link/link.h"

struct block *flow_block(const struct routine *routine, LLVMBasicBlockRef source)
{
    return g_hash_table_lookup(routine->by_source, source);
}

static struct block *new_block(struct routine *routine, LLVMBasicBlockRef source)
{
    struct block *block = g_new(struct block, 1);
    *block = (struct block){source, .next = g_ptr_array_new(), .previous = g_ptr_array_new()};
    g_hash_table_insert(routine->by_source, source, block);
    return block;
}

/* A depth-first search. The order in which it leaves blocks is the reverse of ours. */
static GPtrArray *search_blocks(struct routine *routine)
{
    GPtrArray *left = g_ptr_array_new();
    g_autoptr(GPtrArray) path = g_ptr_array_new();
    g_ptr_array_add(path, new_block(routine, LLVMGetEntryBasicBlock(routine->symbol->value)));
    while (path->len != 0) {
        struct block *block = path->pdata[path->len - 1];
        LLVMValueRef jump = LLVMGetBasicBlockTerminator(block->source);
        if (block->next->len == LLVMGetNumSuccessors(jump)) {
            g_ptr_array_add(left, g_ptr_array_steal_index(path, path->len - 1));
            continue;
        }
        LLVMBasicBlockRef source = LLVMGetSuccessor(jump, block->next->len);
        struct block *next = flow_block(routine, source);
        if (next == NULL) {
            next = new_block(routine, source);
            g_ptr_array_add(path, next);
        }
        g_ptr_array_add(block->next, next);
        g_ptr_array_add(next->previous, block);
    }
    return left;
}

struct routine *flow_new_routine(struct symbol *symbol)
{
    struct routine *routine = g_new(struct routine, 1);
    *routine = (struct routine){symbol, g_ptr_array_new(), g_hash_table_new(NULL, NULL)};
    g_autoptr(GPtrArray) left = search_blocks(routine);
    for (unsigned i = 0; i < left->len; i++) {
        struct block *block = left->pdata[left->len - 1 - i];
        block->index = i;
        g_ptr_array_add(routine->blocks, block);
    }
    EACH (struct block, block, routine->blocks) {
        EACH (struct block, next, block->next) {
            next->is_header |= next->index <= block->index;
        }
    }
    return routine;
}

GHashTable *flow_loop(const struct block *header)
{
    g_autoptr(GHashTable) loop = g_hash_table_new(NULL, NULL);
    g_autoptr(GPtrArray) queue = g_ptr_array_new();
    g_hash_table_add(loop, header->source);
    g_ptr_array_add(queue, (void *)header);
    for (unsigned i = 0; i < queue->len; i++) {
        const struct block *block = queue->pdata[i];
        EACH (struct block, previous, block->previous) {
            if (previous->index >= header->index) {
                if (g_hash_table_add(loop, previous->source)) {
                    g_ptr_array_add(queue, previous);
                }
            } else if (block != header) {
                return NULL;
            }
        }
    }
    return g_steal_pointer(&loop);
}

bool flow_is_endless(const struct block *header)
{
    g_autoptr(GHashTable) loop = header->is_header ? flow_loop(header) : NULL;
    g_autoptr(GList) blocks = loop != NULL ? g_hash_table_get_keys(loop) : NULL;
    for (const GList *block = blocks; block != NULL; block = block->next) {
        LLVMValueRef jump = LLVMGetBasicBlockTerminator(block->data);
        for (unsigned i = 0; i < LLVMGetNumSuccessors(jump); i++) {
            if (!g_hash_table_contains(loop, LLVMGetSuccessor(jump, i))) {
                return false;
            }
        }
    }
    return loop != NULL;
}

static void order_routine(struct program *program, struct routine *routine)
{
    if (routine->visit != ROUTINE_NEW) {
        routine->may_recur |= routine->visit == ROUTINE_OPEN;
        return;
    }
    routine->visit = ROUTINE_OPEN;
    routine->is_leaf = true;
    routine->may_recur = routine->symbol->is_pointed_at;
    EACH (struct block, block, routine->blocks) {
        EACH_INSTRUCTION (call, block->source) {
            if (!LLVMIsACallInst(call) || ir_intrinsic(call) != NULL || ir_is_assembly(call)) {
                continue;
            }
            const struct symbol *callee = symbols_callee(program, call);
            routine->is_leaf &= callee != NULL && callee->kind != SYMBOL_FUNCTION;
            if (callee != NULL && callee->kind == SYMBOL_FUNCTION) {
                order_routine(program, callee->routine);
            }
        }
    }
    routine->visit = ROUTINE_ORDERED;
    g_ptr_array_add(program->routines, routine);
}

void flow_order_routines(struct program *program)
{
    g_autoptr(GPtrArray) found = program->routines;
    program->routines = g_ptr_array_new();
    EACH (struct routine, routine, found) {
        order_routine(program, routine);
    }
}

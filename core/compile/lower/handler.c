/* Which variables can change under a loop's feet. `while (!seen && --left);` waits if a handler may
 * set `seen`, and is otherwise a plain count. A handler is installed by its address, so any
 * function whose address is taken is held to be one, with all that it calls. */
#include "core/compile/ir.h"
#include "core/compile/lower/address.h"
#include "core/compile/lower/spin.h"

/* The address of the variable that a pointer is known to point into, or NULL. */
static void *variable_at(struct program *program, LLVMValueRef pointer)
{
    const struct address address = address_of(program, pointer);
    return address.kind == ADDRESS_CONSTANT ? GUINT_TO_POINTER(address.base) : NULL;
}

static void add_stores(struct program *program, LLVMValueRef instruction)
{
    /* A function may store through any pointer that it is given. */
    const unsigned first = LLVMIsAStoreInst(instruction) != NULL;
    const unsigned end =
        LLVMIsACallInst(instruction) ? LLVMGetNumArgOperands(instruction) : 2 * first;
    for (unsigned i = first; i < end; i++) {
        LLVMValueRef operand = LLVMGetOperand(instruction, i);
        if (ir_kind(operand) == LLVMPointerTypeKind) {
            g_hash_table_add(program->handler_stores, variable_at(program, operand));
        }
    }
}

static void visit(struct program *program, const struct symbol *function, GHashTable *visited)
{
    if (function == NULL || function->kind != SYMBOL_FUNCTION ||
        function->address == program->index.entry || !g_hash_table_add(visited, (void *)function)) {
        return;
    }
    EACH (struct block, block, function->routine->blocks) {
        EACH_INSTRUCTION (instruction, block->source) {
            add_stores(program, instruction);
            visit(program,
                  LLVMIsACallInst(instruction) ? symbols_callee(program, instruction) : NULL,
                  visited);
        }
    }
}

void handler_find_stores(struct program *program)
{
    g_autoptr(GHashTable) visited = g_hash_table_new(NULL, NULL);
    program->handler_stores = g_hash_table_new(NULL, NULL);
    EACH (struct symbol, function, program->pointed_at) {
        visit(program, function, visited);
    }
    g_hash_table_remove(program->handler_stores, NULL);
}

bool handler_may_store(struct program *program, LLVMValueRef pointer)
{
    return g_hash_table_contains(program->handler_stores, variable_at(program, pointer));
}

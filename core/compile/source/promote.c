/* Locals whose address is never taken become plain values, so they take no guest memory and later
 * passes can see what a loop does. Nothing else can change such a local, `volatile` or not. */
#include <llvm-c/BitReader.h>
#include <llvm-c/Transforms/PassBuilder.h>

#include "core/compile/ir.h"
#include "core/compile/source/source.h"

static bool is_promotable(LLVMValueRef local)
{
    LLVMTypeRef type = LLVMGetAllocatedType(local);
    EACH_USE (use, local) {
        LLVMValueRef user = LLVMGetUser(use);
        LLVMValueRef moved = LLVMIsAStoreInst(user) ? LLVMGetOperand(user, 0) : user;
        if ((!LLVMIsALoadInst(user) && !LLVMIsAStoreInst(user)) || moved == local ||
            LLVMTypeOf(moved) != type) {
            return false;
        }
    }
    return LLVMIsAConstantInt(LLVMGetOperand(local, 0)) != NULL;
}

/* Each starts as a marked value, so that its use before it is set is defined, and can be seen. */
static void prepare_locals(LLVMBuilderRef builder, LLVMValueRef function)
{
    EACH_INSTRUCTION (local, LLVMGetEntryBasicBlock(function)) {
        if (!LLVMIsAAllocaInst(local) || !is_promotable(local)) {
            continue;
        }
        EACH_USE (use, local) {
            if (LLVMGetVolatile(LLVMGetUser(use))) {
                ir_mark_function(function, IR_HAS_VOLATILE_LOCAL);
            }
            LLVMSetVolatile(LLVMGetUser(use), false);
        }
        LLVMPositionBuilderBefore(builder, LLVMGetNextInstruction(local));
        LLVMValueRef unset =
            LLVMBuildFreeze(builder, LLVMGetPoison(LLVMGetAllocatedType(local)), "");
        LLVMBuildStore(builder, unset, local);
    }
}

/* A plain jump stands for a closing brace or an `else` as often as for a statement, so it counts
 * only in a block that holds nothing else, as after `break`. */
static bool marks_a_line(LLVMValueRef instruction)
{
    const bool is_jump = LLVMIsABranchInst(instruction) && !LLVMIsConditional(instruction);
    return LLVMGetDebugLocLine(instruction) != 0 && !LLVMIsAUnreachableInst(instruction) &&
           !LLVMIsAPHINode(instruction) &&
           (!is_jump || LLVMGetPreviousInstruction(instruction) == NULL);
}

static void note_lines(struct program *program, LLVMValueRef function)
{
    EACH_BLOCK (block, function) {
        GArray *sites = g_array_new(false, false, sizeof(uint32_t));
        uint32_t last = 0;
        EACH_INSTRUCTION (instruction, block) {
            const uint32_t site =
                marks_a_line(instruction) ? program_add_site(program, instruction) : last;
            if (site != last) {
                g_array_append_val(sites, site);
            }
            last = site;
        }
        g_hash_table_insert(program->block_lines, block, sites);
    }
}

void promote_unit(struct program *program, struct unit *unit)
{
    LLVMMemoryBufferRef buffer = LLVMCreateMemoryBufferWithMemoryRange(
        g_bytes_get_data(unit->product, NULL), g_bytes_get_size(unit->product), unit->name, false);
    if (LLVMParseBitcodeInContext2(program->context, buffer, &unit->module)) {
        g_error("clang's output cannot be read");
    }
    if (program->layout == NULL) {
        program->layout = LLVMCreateTargetData(LLVMGetDataLayoutStr(unit->module));
    }
    LLVMBuilderRef builder = LLVMCreateBuilderInContext(program->context);
    EACH_FUNCTION (function, unit->module) {
        if (LLVMIsDeclaration(function)) {
            continue;
        }
        if (program->job.coverage && unit->origin == ORIGIN_GAME && unit->text == NULL &&
            !program_is_sdk(function)) {
            note_lines(program, function);
        }
        prepare_locals(builder, function);
    }
    LLVMDisposeBuilder(builder);
    LLVMPassBuilderOptionsRef options = LLVMCreatePassBuilderOptions();
    LLVMRunPasses(unit->module, "function(mem2reg)", NULL, options);
    LLVMDisposePassBuilderOptions(options);
}

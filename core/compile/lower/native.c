#include <llvm-c/Analysis.h>
#include <llvm-c/TargetMachine.h>
#include <llvm-c/Transforms/PassBuilder.h>

#include "core/base/file.h"
#include "core/base/os.h"
#include "core/compile/lower/lower.h"

/* The usual level leaves out what costs much to compile and gains a game little. */
static const struct {
    const char *passes;
    LLVMCodeGenOptLevel level;
} levels[] = {
    [BUILD_NONE] = {"function(mem2reg)", LLVMCodeGenLevelNone},
    [BUILD_USUAL] = {"function(mem2reg,early-cse,simplifycfg),cgscc(inline),"
                     "function(instcombine<no-verify-fixpoint>,gvn,jump-threading,simplifycfg)",
                     LLVMCodeGenLevelLess},
    [BUILD_FULL] = {"default<O2>", LLVMCodeGenLevelDefault},
};

/* Not the host's own processor, because a cache may be shared. */
static LLVMTargetMachineRef new_machine(LLVMCodeGenOptLevel level)
{
    LLVMInitializeNativeTarget();
    LLVMInitializeNativeAsmPrinter();
    char *triple = LLVMGetDefaultTargetTriple();
    LLVMTargetRef target = NULL;
    char *message = NULL;
    if (LLVMGetTargetFromTriple(triple, &target, &message)) {
        g_error("%s", message);
    }
    const char *features = g_str_has_prefix(triple, "x86_64") ? "+sse4.2,+popcnt" : "";
    return LLVMCreateTargetMachine(target, triple, *features != '\0' ? "x86-64" : "", features,
                                   level, LLVMRelocPIC, LLVMCodeModelDefault);
}

void native_prepare(LLVMModuleRef module)
{
    LLVMTargetMachineRef machine = new_machine(LLVMCodeGenLevelNone);
    LLVMSetTarget(module, LLVMGetTargetMachineTriple(machine));
    LLVMSetModuleDataLayout(module, LLVMCreateTargetDataLayout(machine));
}

static bool compile(const struct program *program, LLVMModuleRef module, const char *path,
                    GError **error)
{
    const enum build_optimisation level =
        program->job.debug ? BUILD_NONE : program->job.optimisation;
    LLVMTargetMachineRef machine = new_machine(levels[level].level);
    char *message = NULL;
    if (LLVMVerifyModule(module, LLVMReturnStatusAction, &message)) {
        return error_set(error, "a bug in goldcart made wrong code:\n%.2000s", message);
    }
    LLVMErrorRef failure =
        LLVMRunPasses(module, program->job.debug ? "no-op-module" : levels[level].passes, machine,
                      LLVMCreatePassBuilderOptions());
    if (failure != NULL) {
        return error_set(error, "%s", LLVMGetErrorMessage(failure));
    }
    return !LLVMTargetMachineEmitToFile(machine, module, path, LLVMObjectFile, &message) ||
           error_at(error, (struct place){path}, "%s", message);
}

GBytes *native_build(const struct program *program, LLVMModuleRef module, GError **error)
{
    g_autofree char *object = g_build_filename(program->scratch, "game.o", NULL);
    g_autofree char *library = g_build_filename(program->scratch, "game.so", NULL);
    return compile(program, module, object, error) && os_link_library(object, library, error)
               ? file_read(library, G_MAXINT, error)
               : NULL;
}

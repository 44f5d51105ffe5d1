#include "core/compile/source/flags.h"

#include "core/base/paths.h"
#include "core/compile/toolchain.h"

/* Console compilers take what a modern clang refuses by default. */
static const char *const language_flags[] = {
    "-ffreestanding",
    "-fwrapv",
    "-fcommon",
    "-fno-strict-aliasing",
    "-fno-math-errno",
    "-ffp-contract=off",
    "-w",
    "-Wno-int-conversion",
    "-Wno-implicit-int",
    "-Wno-implicit-function-declaration",
    "-Wno-incompatible-function-pointer-types",
    "-Wno-incompatible-pointer-types",
    "-Wno-invalid-gnu-asm-cast",
    "-Wno-parentheses",
    "-Wno-return-mismatch",
    NULL,
};

/* At -O0 clang leaves out the body of a plain `inline` function, unless it is always inlined. */
static const char *const preprocessor_flags[] = {
    "-nostdinc",
    "-isystem",
    PATHS_CLANG,
    "-D__GOLDCART__",
    "-Dinline=__inline__",
    "-D__inline=__inline__",
    "-D__inline__=__inline__ __attribute__((always_inline))",
    "-Wno-keyword-macro",
    NULL,
};

/* No pass runs, so what is counted as a step cannot depend on an optimiser. */
static const char *const code_flags[] = {
    "-emit-llvm", "-O0",
    "-g",         "-fdebug-compilation-dir=.",
    "-Xclang",    "-disable-llvm-passes",
    "-Xclang",    "-disable-O0-optnone",
    NULL,
};

void words_add(GPtrArray *words, const char *const *more)
{
    for (; more != NULL && *more != NULL; more++) {
        g_ptr_array_add(words, (void *)*more);
    }
}

/* The game's headers come first for the game, and last for the SDK, which reads only its
 * configuration from them. */
static void choose_folders(const struct program *program, const struct unit *unit,
                           const struct flags *flags)
{
    const enum origin origin = unit->origin;
    words_add(flags->folders, origin == ORIGIN_GAME ? program->job.includes : NULL);
    if (origin != ORIGIN_LIBC) {
        WORDS_ADD(flags->folders,
                  g_build_filename(PATHS_SDKS, program->machine->name, "sdk", "include", NULL));
    }
    if (!program->toolchain->own_libc) {
        WORDS_ADD(flags->folders, PATHS_SDKS "/libc/include");
    }
    words_add(flags->folders, origin == ORIGIN_SDK ? program->job.includes : NULL);
    if (origin != ORIGIN_LIBC) {
        WORDS_ADD(flags->folders, ".",
                  g_path_get_dirname(unit->is_assembly ? unit->name : program->job.sources[0]));
    }
}

static void choose_flags(const struct program *program, const struct unit *unit,
                         const struct flags *flags)
{
    words_add(flags->language, program->target->flags);
    words_add(flags->language, language_flags);
    words_add(flags->language, program->toolchain->flags);
    if (program->toolchain->rewrite == NULL) {
        WORDS_ADD(flags->language, "-fgnu89-inline");
    }
    words_add(flags->reading, preprocessor_flags);
    EACH (char, folder, flags->folders) {
        WORDS_ADD(flags->reading, "-I", folder);
    }
    EACH (char, definition, program->defines) {
        if (unit->origin != ORIGIN_LIBC) {
            WORDS_ADD(flags->reading, "-D", definition);
        }
    }
}

struct flags flags_choose(const struct program *program, const struct unit *unit)
{
    const struct flags flags = {words_new(), words_new(), words_new(), words_new()};
    choose_folders(program, unit, &flags);
    choose_flags(program, unit, &flags);
    words_add(flags.coding, code_flags);
    if (unit->origin == ORIGIN_GAME) {
        WORDS_ADD(flags.coding, "-fno-eliminate-unused-debug-types");
    }
    return flags;
}

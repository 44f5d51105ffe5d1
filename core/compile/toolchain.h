/* What the compiler must know of the tools with which a console's games are really built. A machine
 * defines `const struct toolchain NAME_toolchain` in hw/NAME/toolchain, unless all zeroes will do.
 * Several threads may use it at once. */
#pragma once

#include <glib.h>

#include "hw/machine.h"

struct source;

struct toolchain {
    const char *const *flags; /* For every run of clang, after the target's. NULL-terminated. */
    /* For a dialect of C: edits the preprocessed source so that it means the same to clang, under
     * these `flags`. Mistakes that clang will report are left for it. Without this, C is GCC's. */
    bool (*rewrite)(struct source *source, const char *const *flags, GError **error);
    /* For assembly files that are not in GNU syntax: gives one in that, for g_free. */
    char *(*translate_assembly)(const char *name, const char *text, GError **error);
    /* Takes one statement of inline assembly, in lower case with single spaces. False refuses it.
     */
    bool (*assemble)(const char *statement, struct machine_instruction *instruction);
    /* Runs before the game is compiled, and may add assets and sources. */
    void (*prepare)(struct cartridge_builder *build);

    /* A folder of the game's that holds this header is a copy of the console's usual SDK, and ours
     * takes the place of each header that both have. */
    const char *sdk_marker;
    bool own_libc; /* The SDK does without hw/libc. */
};

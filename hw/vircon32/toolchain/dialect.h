/* The C of the Vircon32 compiler. docs/vircon32.md lists its rules.
 *
 * Every scalar becomes four bytes. `bool` becomes `long`, which nothing else is, so that the tree
 * shows where a value has to be made 0 or 1. */
#pragma once

#include "core/compile/dialect/tree.h"

/* Its passes. */
bool vircon32_rewrite_syntax(struct source *source, GError **error);
bool vircon32_rewrite_meaning(struct source *source, const char *const *flags, GError **error);

/* Takes an `asm` block. `result` is the type that its function returns, if the block ends that. */
void vircon32_rewrite_assembly(struct source *source, struct token *keyword, const char *result);

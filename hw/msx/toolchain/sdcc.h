/* The C of SDCC 4.2 for the Z80. docs/sdcc.md lists its rules. */
#pragma once

#include "core/compile/dialect/tree.h"

/* Its passes. */
bool sdcc_rewrite_keywords(struct source *source, GError **error);
bool sdcc_repair(const struct tree *tree, const struct clang_error *error);
void sdcc_rewrite_va_arg(struct source *source, struct token *keyword);
bool sdcc_pack_arguments(const struct tree *tree, const struct node *call); /* False: no need. */
void sdcc_lay_out_bit_fields(const struct tree *tree, const struct node *record);

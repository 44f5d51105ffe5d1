/* SDCC pushes a variable argument that is cast to a byte as one byte, where C would widen it. */
#include "hw/msx/toolchain/sdcc.h"

enum {
    MAX_PACKED_BYTES = 256
};

static bool is_byte_cast(const struct node *argument)
{
    const struct node *bare = node_bare(argument);
    return bare->kind == CXCursor_CStyleCastExpr && clang_Type_getSizeOf(node_type(bare)) == 1;
}

/* The arguments are laid end to end, from the last, and then passed as words. What follows the last
 * byte is junk on the console, so it is not 0 here. */
bool sdcc_pack_arguments(const struct tree *tree, const struct node *call)
{
    const CXType callee = clang_getCanonicalType(clang_getPointeeType(node_type(call->child)));
    if (callee.kind != CXType_FunctionProto || !clang_isFunctionTypeVariadic(callee)) {
        return false;
    }
    const struct node *fixed = call->child;
    for (int i = clang_getNumArgTypes(callee); i > 0 && fixed->sibling != NULL; i--) {
        fixed = fixed->sibling;
    }
    long long size = 0;
    bool has_byte = false;
    for (const struct node *argument = fixed->sibling; argument; argument = argument->sibling) {
        has_byte = has_byte || is_byte_cast(argument);
        size += is_byte_cast(argument) ? 1 : clang_Type_getSizeOf(node_type(argument));
    }
    if (!has_byte || size < 1 || size > MAX_PACKED_BYTES) {
        return false;
    }
    struct source *source = tree->source;
    const unsigned name = source->names++;
    const long long words = (size + 1) / 2;
    tree_wrap(tree, call, "({", "; })");
    source_before(source, call->first,
                  "unsigned __goldcart_%u[%lld]; __goldcart_%u[%lld] = 0xA5A5;", name, words, name,
                  words - 1);
    for (long long word = 0; word < words; word++) {
        source_before(source, call->last, ", __goldcart_%u[%lld]", name, word);
    }
    for (const struct node *argument = node_last_child(call); argument != fixed;
         argument = argument->previous_sibling) {
        const CXType type = node_type(is_byte_cast(argument) ? node_bare(argument) : argument);
        size -= clang_Type_getSizeOf(type);
        token_erase(argument->first->previous, argument->first->previous);
        source_before(source, call->first, "*(%s *)((char *)__goldcart_%u + %lld) = (",
                      type.kind == CXType_Pointer ? "const void *"
                                                  : tree_string(tree, clang_getTypeSpelling(type)),
                      name, size);
        token_move_before(argument->first, argument->last, call->first);
        source_before(source, call->first, ");");
    }
    return true;
}

/* `va_arg(list, type)` becomes `*(type *)` of the list, which then moves by the type's own size. */
void sdcc_rewrite_va_arg(struct source *source, struct token *keyword)
{
    struct token *comma = token_find(keyword->next->next, TOKENS(","));
    struct token *close = token_partner(keyword->next);
    if (!token_is(keyword->next, "(") || !token_is(comma, ",") || !token_is(close, ")")) {
        return;
    }
    const unsigned name = source->names++;
    source_replace(source, keyword, "({ char **__goldcart_%u = (char **)&", name);
    source_replace(source, comma, "); __typeof__(");
    source_after(source, close,
                 "*__goldcart_next = (void *)*__goldcart_%u; *__goldcart_%u = (char *)"
                 "(__goldcart_next + 1); *__goldcart_next; })",
                 name, name);
}

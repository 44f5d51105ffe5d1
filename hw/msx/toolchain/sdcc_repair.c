/* What SDCC accepts and clang refuses. Each is fixed where clang complains of it, so a file that
 * has none is parsed only once. */
#include "hw/msx/toolchain/sdcc.h"

static bool wrap_operand(const struct tree *tree, const struct clang_error *error,
                         const char *before, const char *after)
{
    const struct node operand = {.kind = CXCursor_UnexposedExpr,
                                 .first = source_token_at(tree->source, error->operand_first),
                                 .last = source_token_at(tree->source, error->operand_last)};
    tree_wrap(tree, &operand, before, after);
    return true;
}

/* ---- Names that an initialiser uses before their declaration ---- */

static const struct node *declaration_around(const struct tree *tree, const struct token *token)
{
    const struct node *root = g_ptr_array_index(tree->nodes, 0);
    const struct node *found = root;
    for (const struct node *node = root->child; node != NULL; node = node->sibling) {
        found = node->first->offset <= token->offset ? node : found;
    }
    return found;
}

static const struct node *find_global(const struct tree *tree, const struct node *from,
                                      const char *name)
{
    for (const struct node *node = from; node != NULL; node = node->sibling) {
        const struct node *constant =
            node->kind == CXCursor_EnumDecl ? find_global(tree, node->child, name) : NULL;
        if (constant != NULL) {
            return constant;
        }
        if ((node->kind == CXCursor_VarDecl || node->kind == CXCursor_FunctionDecl ||
             node->kind == CXCursor_EnumConstantDecl) &&
            token_is(tree_token(tree, clang_getCursorLocation(node->cursor)), name)) {
            return node;
        }
    }
    return NULL;
}

static bool declare_early(const struct tree *tree, struct token *use)
{
    const struct node *user = declaration_around(tree, use);
    const struct node *later =
        user->kind == CXCursor_VarDecl ? find_global(tree, user->sibling, use->text) : NULL;
    if (later == NULL) {
        return false;
    }
    if (later->kind == CXCursor_EnumConstantDecl) {
        source_replace(tree->source, use, "(%lld)", clang_getEnumConstantDeclValue(later->cursor));
        return true;
    }
    struct token *end_of_last = user->first;
    while (end_of_last->kind != TOKEN_EDGE && !token_in(end_of_last, TOKENS(";", "}"))) {
        end_of_last = end_of_last->previous;
    }
    source_after(tree->source, end_of_last, "%s __typeof__(%s) %s;",
                 clang_Cursor_getStorageClass(later->cursor) == CX_SC_Static ? "static" : "extern",
                 tree_string(tree, clang_getTypeSpelling(node_type(later))), use->text);
    return true;
}

/* ---- Types ---- */

/* To SDCC, `char` and `unsigned char` are one type. */
static bool unsign_chars(struct source *source)
{
    const char *const *signs = TOKENS("signed", "unsigned");
    bool changed = false;
    for (struct token *token = source->start; token != source->end; token = token->next) {
        if (token_is(token, "char") && !token_in(token->previous, signs) &&
            !token_in(token->next, signs)) {
            source_replace(source, token, "unsigned char");
            changed = true;
        }
    }
    return changed;
}

/* An enum that is not defined where it is used is an int. */
static bool replace_enum(struct source *source, const char *tag)
{
    bool changed = false;
    for (struct token *token = source->start; token != source->end; token = token->next) {
        if (token_is(token, "enum") && token_is(token->next, tag)) {
            if (token_is(token->next->next, "{")) {
                break;
            }
            token_erase(token->next, token->next);
            source_replace(source, token, "int");
            changed = true;
        }
    }
    return changed;
}

/* An enum's tag is apart from those of structs and unions. */
static bool rename_enum(struct source *source, const struct token *keyword)
{
    g_autofree char *tag = g_strdup(keyword->next->text);
    bool changed = false;
    for (struct token *token = source->start; token != source->end; token = token->next) {
        if (token_is(token, "enum") && token_is(token->next, tag)) {
            source_replace(source, token->next, "%s__enum", tag);
            changed = true;
        }
    }
    return changed;
}

bool sdcc_repair(const struct tree *tree, const struct clang_error *error)
{
    switch (error->kind) {
    case CLANG_AGGREGATE_AS_SCALAR:
        return wrap_operand(tree, error, "&(", ")");
    case CLANG_VOID_RETURNED:
        /* SDCC lets this pass in an inline function that nothing calls. */
        return wrap_operand(tree, error, "(", ", 0)");
    case CLANG_UNDECLARED_NAME:
        return declare_early(tree, source_token_at(tree->source, error->offset));
    case CLANG_SHARED_TAG:
        return rename_enum(tree->source, source_token_at(tree->source, error->offset));
    case CLANG_INCOMPLETE_ENUM:
        return replace_enum(tree->source, error->name);
    default:
        return unsign_chars(tree->source);
    }
}

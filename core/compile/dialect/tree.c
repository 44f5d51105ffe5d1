#include "core/compile/dialect/tree.h"

#include <string.h>

enum {
    MAX_ROUNDS = 6,     /* One error can hide another. */
    MAX_REPAIRS = 4096, /* In a round. */
};

struct builder {
    struct tree *tree;
    struct node *latest;
};

static unsigned offset_of(CXSourceLocation location)
{
    unsigned offset = 0;
    clang_getFileLocation(location, NULL, NULL, NULL, &offset);
    return offset;
}

struct token *tree_token(const struct tree *tree, CXSourceLocation location)
{
    return source_token_at(tree->source, offset_of(location));
}

void tree_span(const struct tree *tree, CXSourceRange range, struct node *node)
{
    node->first = tree_token(tree, clang_getRangeStart(range));
    node->last = source_token_at(tree->source, offset_of(clang_getRangeEnd(range)) - 1);
}

const char *tree_string(const struct tree *tree, CXString string)
{
    const char *text = g_string_chunk_insert_const(tree->source->strings, clang_getCString(string));
    clang_disposeString(string);
    return text;
}

static bool children_run(const struct node *node)
{
    switch (node->kind) {
    case CXCursor_CompoundStmt:
        return node->runs || node->parent->kind == CXCursor_FunctionDecl;
    case CXCursor_VarDecl:
        return node->runs && clang_Cursor_hasVarDeclGlobalStorage(node->cursor) == 0;
    default:
        return node->runs && node->kind != CXCursor_UnaryExpr;
    }
}

/* What is in the type of a declaration comes up again for each name that it declares. */
static bool seen_before(const struct node *parent, const struct token *first)
{
    return clang_isDeclaration(parent->kind) && parent->previous_sibling != NULL &&
           first->offset <= parent->previous_sibling->last->offset;
}

/* One visit of the whole unit needs no recursion here, however deep the expressions. */
static enum CXChildVisitResult add_node(CXCursor cursor, CXCursor parent, CXClientData data)
{
    struct builder *builder = data;
    struct node node = {.cursor = cursor, .kind = cursor.kind, .parent = builder->latest};
    tree_span(builder->tree, clang_getCursorExtent(cursor), &node);
    while (node.parent->parent != NULL && !clang_equalCursors(node.parent->cursor, parent)) {
        node.previous_sibling = node.parent;
        node.parent = node.previous_sibling->parent;
    }
    if (seen_before(node.parent, node.first)) {
        return CXChildVisit_Continue;
    }
    node.runs = children_run(node.parent);
    builder->latest = g_memdup2(&node, sizeof node);
    *(node.previous_sibling != NULL ? &node.previous_sibling->sibling : &node.parent->child) =
        builder->latest;
    g_ptr_array_add(builder->tree->nodes, builder->latest);
    return CXChildVisit_Recurse;
}

static unsigned read_effects(const struct node *node)
{
    const CXType type = node_type(node);
    if (type.kind == CXType_ConstantArray || type.kind == CXType_IncompleteArray) {
        return 0;
    }
    return clang_isVolatileQualifiedType(type) ? NODE_READS | NODE_WRITES : NODE_READS;
}

static unsigned own_effects(const struct node *node)
{
    switch (node->kind) {
    case CXCursor_CallExpr:
    case CXCursor_StmtExpr:
        return NODE_CALLS;
    case CXCursor_CompoundAssignOperator:
        return NODE_WRITES;
    case CXCursor_BinaryOperator:
        return clang_getCursorBinaryOperatorKind(node->cursor) == CXBinaryOperator_Assign
                   ? NODE_WRITES
                   : 0;
    case CXCursor_UnaryOperator: {
        const enum CXUnaryOperatorKind kind = clang_getCursorUnaryOperatorKind(node->cursor);
        if (kind >= CXUnaryOperator_PostInc && kind <= CXUnaryOperator_PreDec) {
            return NODE_WRITES;
        }
        return kind == CXUnaryOperator_Deref ? read_effects(node) : 0;
    }
    case CXCursor_DeclRefExpr: {
        const enum CXCursorKind kind = clang_getCursorReferenced(node->cursor).kind;
        return kind == CXCursor_VarDecl || kind == CXCursor_ParmDecl ? read_effects(node) : 0;
    }
    case CXCursor_MemberRefExpr:
    case CXCursor_ArraySubscriptExpr:
        return read_effects(node);
    default:
        return 0;
    }
}

static void build_nodes(struct tree *tree)
{
    struct node *root = g_new0(struct node, 1);
    root->cursor = clang_getTranslationUnitCursor(tree->unit);
    root->kind = CXCursor_TranslationUnit;
    g_ptr_array_add(tree->nodes, root);
    struct builder builder = {tree, root};
    clang_visitChildren(root->cursor, add_node, &builder);
    for (unsigned i = tree->nodes->len - 1; i > 0; i--) {
        struct node *node = g_ptr_array_index(tree->nodes, i);
        node->effects = node->kind == CXCursor_UnaryExpr ? 0 : node->effects | own_effects(node);
        node->parent->effects |= node->effects;
    }
}

static bool parse(struct tree *tree, GStrv arguments, GError **error)
{
    g_autofree char *text = source_print(tree->source);
    struct CXUnsavedFile file = {"unit.c", text, strlen(text)};
    const enum CXErrorCode code = clang_parseTranslationUnit2(
        tree->index, file.Filename, (const char *const *)arguments, (int)g_strv_length(arguments),
        &file, 1, CXTranslationUnit_KeepGoing, &tree->unit);
    if (code == CXError_Success) {
        build_nodes(tree);
    }
    return code == CXError_Success ||
           error_at(error, (struct place){source_place(tree->source, tree->source->end).file, 0},
                    "libclang cannot parse this file (its error %d)", code);
}

/* libclang says only whether there are errors, and not of what kind. */
static bool repair(const struct tree *tree, GStrv arguments, const struct tree_pass *pass)
{
    if (pass->repair == NULL || clang_getNumDiagnostics(tree->unit) == 0) {
        return false;
    }
    g_autofree char *text = source_print(tree->source);
    g_autoptr(GArray) errors = g_array_new(false, false, sizeof(struct clang_error));
    const struct clang_job job = {
        .flags = (const char *const *)arguments, .path = "unit.c", .text = text};
    g_bytes_unref(clang_run(&job, errors, NULL));
    bool edited = false;
    for (unsigned i = 0; i < MIN(errors->len, MAX_REPAIRS); i++) {
        edited = pass->repair(tree, &g_array_index(errors, struct clang_error, i)) || edited;
    }
    return edited;
}

bool tree_visit(struct source *source, const char *const *flags, const struct tree_pass *pass,
                GError **error)
{
    g_autoptr(GPtrArray) nodes = g_ptr_array_new_with_free_func(g_free);
    struct tree tree = {.source = source, .context = pass->context, .nodes = nodes};
    /* Making an index sets up LLVM's targets, which is not safe on two threads. */
    G_LOCK_DEFINE_STATIC(setup);
    G_LOCK(setup);
    tree.index = clang_createIndex(0, 0);
    G_UNLOCK(setup);

    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_strv_builder_addv(builder, (const char **)flags);
    g_strv_builder_add_many(builder, "-w", "-ferror-limit=0", "-fno-spell-checking", "-xc", NULL);
    g_auto(GStrv) arguments = g_strv_builder_end(builder);
    bool parsed = parse(&tree, arguments, error);
    for (unsigned round = 1; parsed && round < MAX_ROUNDS && repair(&tree, arguments, pass);
         round++) {
        g_ptr_array_set_size(nodes, 0);
        g_clear_pointer(&tree.unit, clang_disposeTranslationUnit);
        parsed = parse(&tree, arguments, error);
    }
    for (unsigned i = 0; i < nodes->len; i++) {
        pass->visit(&tree, g_ptr_array_index(nodes, i));
    }
    clang_disposeTranslationUnit(tree.unit);
    clang_disposeIndex(tree.index);
    return parsed;
}

void tree_wrap(const struct tree *tree, const struct node *node, const char *before,
               const char *after)
{
    source_before(tree->source, node->first, "%s", before);
    source_after(tree->source, node->last, "%s", after);
}

const struct node *node_bare(const struct node *node)
{
    while (node->child != NULL && node->child->sibling == NULL &&
           (node->kind == CXCursor_ParenExpr ||
            (node->kind == CXCursor_UnexposedExpr && node->child->first == node->first &&
             node->child->last == node->last))) {
        node = node->child;
    }
    return node;
}

const struct node *node_last_child(const struct node *node)
{
    const struct node *child = node->child;
    while (child != NULL && child->sibling != NULL) {
        child = child->sibling;
    }
    return child;
}

CXType node_type(const struct node *node)
{
    return clang_getCanonicalType(clang_getCursorType(node->cursor));
}

bool node_integer(const struct node *node, long long *value)
{
    CXEvalResult result = node->effects == 0 ? clang_Cursor_Evaluate(node->cursor) : NULL;
    if (result == NULL) {
        return false;
    }
    const bool is_integer = clang_EvalResult_getKind(result) == CXEval_Int;
    *value = is_integer ? clang_EvalResult_getAsLongLong(result) : 0;
    clang_EvalResult_dispose(result);
    return is_integer;
}

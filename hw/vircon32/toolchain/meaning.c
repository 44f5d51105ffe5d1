/* Where an expression means something else to Vircon32's compiler than to clang. */
#include <math.h>

#include "core/compile/dialect/order.h"
#include "hw/vircon32/toolchain/dialect.h"

/* The left side of `a op= b`, to be written again once its own edits are made. */
struct copy {
    struct token *before;
    struct token *after;
};

struct pass {
    GArray *copies;
    GString *initialisers; /* The calls that set globals at the start. */
};

static bool is_pointer(const struct node *node)
{
    return node_type(node).kind == CXType_Pointer;
}

/* Text that an earlier pass wrote is already what it should be. */
static bool is_ours(const struct node *node)
{
    return node->first == node->last && node->first->kind == TOKEN_INSERTED;
}

/* ---- Truth ---- */

static bool is_condition(const struct node *node)
{
    const struct node *parent = node->parent;
    switch (parent->kind) {
    case CXCursor_IfStmt:
    case CXCursor_WhileStmt:
    case CXCursor_ConditionalOperator:
        return node->previous_sibling == NULL;
    case CXCursor_DoStmt:
        return node->sibling == NULL;
    case CXCursor_ForStmt:
        return token_is(node->first->previous, ";");
    case CXCursor_UnaryOperator:
        return clang_getCursorUnaryOperatorKind(parent->cursor) == CXUnaryOperator_LNot;
    case CXCursor_BinaryOperator:
        return clang_getCursorBinaryOperatorKind(parent->cursor) == CXBinaryOperator_LAnd ||
               clang_getCursorBinaryOperatorKind(parent->cursor) == CXBinaryOperator_LOr;
    default:
        return false;
    }
}

static bool becomes_bool(const struct node *node)
{
    switch (node->parent->kind) {
    case CXCursor_CStyleCastExpr:
        return node->sibling == NULL && node_type(node->parent).kind == CXType_Long;
    case CXCursor_BinaryOperator:
        return clang_getCursorBinaryOperatorKind(node->parent->cursor) == CXBinaryOperator_Assign &&
               node->previous_sibling != NULL && node_type(node).kind == CXType_Long;
    case CXCursor_VarDecl:
    case CXCursor_InitListExpr:
    case CXCursor_CallExpr:
    case CXCursor_ReturnStmt:
        return node->kind != CXCursor_InitListExpr && node_type(node).kind == CXType_Long;
    default:
        return false;
    }
}

/* A bool that is only copied keeps whatever word it holds. */
static bool is_bool(const struct node *bare)
{
    return node_type(bare).kind == CXType_Long && bare->kind != CXCursor_BinaryOperator &&
           (bare->kind != CXCursor_UnaryOperator || token_is(bare->first, "*"));
}

static void rewrite_truth(const struct tree *tree, const struct node *node)
{
    const bool to_bool = becomes_bool(node);
    if ((to_bool || is_condition(node)) && is_pointer(node_bare(node))) {
        tree_wrap(tree, node, "((", ") != (void *)-1)");
    } else if (to_bool && !is_bool(node_bare(node))) {
        tree_wrap(tree, node, "!!(", ")");
    }
}

/* ---- Values ---- */

static bool has_right_shift(const struct node *node)
{
    const struct token *token = node->first;
    while (token != node->last && token->kind != TOKEN_EDGE && !token_is(token, ">>")) {
        token = token->next;
    }
    return token != node->last;
}

/* The compiler folds a constant, and hands it to its assembler with six decimals. */
static void round_constant(const struct tree *tree, const struct node *node)
{
    const struct node *parent = node->parent;
    if ((parent->effects == 0 && clang_isExpression(parent->kind) &&
         parent->kind != CXCursor_InitListExpr) ||
        node->kind == CXCursor_InitListExpr || node_type(node).kind != CXType_Float ||
        has_right_shift(node)) {
        return;
    }
    CXEvalResult result = clang_Cursor_Evaluate(node->cursor);
    if (result == NULL) {
        return;
    }
    const double value = clang_EvalResult_getAsDouble(result);
    char text[64];
    g_ascii_formatd(text, sizeof text, "%.6f", value);
    if (clang_EvalResult_getKind(result) == CXEval_Float && isfinite(value) &&
        (float)g_ascii_strtod(text, NULL) != (float)value) {
        source_before(tree->source, node->first, "(%sf)", text);
        token_erase(node->first, node->last);
    }
    clang_EvalResult_dispose(result);
}

static void rewrite_cast(const struct tree *tree, const struct node *cast)
{
    const struct node *operand = node_last_child(cast);
    if (is_pointer(cast) && !is_pointer(operand)) {
        tree_wrap(tree, operand, "__builtin_rotateleft32(", ", 2)");
    } else if (node_type(cast).kind != CXType_Long && !is_pointer(cast) && is_pointer(operand)) {
        tree_wrap(tree, operand, "__builtin_rotateright32((unsigned)", ", 2)");
    }
}

/* ---- Operators ---- */

/* Writes `a op b` as `open a middle b close`. An assignment becomes `a = open a middle b close`,
 * which is also the order in which the console does it. */
static void respell(const struct tree *tree, const struct node *node, const char *open,
                    const char *middle, const char *close)
{
    struct token *sign = node->child->last->next;
    if (node->kind == CXCursor_CompoundAssignOperator) {
        const struct pass *pass = tree->context;
        const struct copy copy = {source_before(tree->source, node->first, " "), sign};
        g_array_append_val(pass->copies, copy);
        source_replace(tree->source, sign, "= %s", open);
        source_after(tree->source, sign, "%s", middle);
        source_after(tree->source, node->last, "%s", close);
    } else {
        source_replace(tree->source, sign, "%s", middle);
        tree_wrap(tree, node, open, close);
    }
}

/* `>>` is logical, and a negative count shifts the other way. */
static bool rewrite_shift(const struct tree *tree, const struct node *node, bool right)
{
    long long count = 0;
    if (!node_integer(node->child->sibling, &count) || count < 0 || count > 31) {
        respell(tree, node, "__vircon32_shift(", right ? ", -(" : ", (", "))");
    } else if (right) {
        respell(tree, node, "(int)((unsigned)(", ") >>", ")");
    } else {
        return false;
    }
    return true;
}

static void check_divisor(const struct tree *tree, const struct node *divisor)
{
    if (divisor->effects != 0) {
        const unsigned name = tree->source->names++;
        source_before(tree->source, divisor->first, "({ __auto_type __goldcart_%u =", name);
        source_after(tree->source, divisor->last,
                     "; if (__goldcart_%u == 0) __vircon32_divided_by_zero(); __goldcart_%u; })",
                     name, name);
    }
}

static void rewrite_operator(const struct tree *tree, const struct node *node)
{
    const struct node *right = node->child->sibling;
    const struct token *sign = node->child->last->next;
    const bool divides = token_in(sign, TOKENS("/", "/=", "%", "%="));
    if (token_in(sign, TOKENS("<<", "<<=", ">>", ">>=")) &&
        rewrite_shift(tree, node, sign->text[0] == '>')) {
        return;
    }
    if (node->kind == CXCursor_CompoundAssignOperator &&
        ((node->child->effects | right->effects) & NODE_CALLS) != 0) {
        g_autofree char *middle = g_strdup(sign->text);
        respell(tree, node, "", g_strdelimit(middle, "=", '('), ")");
    }
    if (divides) {
        check_divisor(tree, right);
    }
}

/* clang refuses `==` on structs, but keeps both sides in the tree. */
static void rewrite_struct_comparison(const struct tree *tree, const struct node *node)
{
    const struct token *sign = node->child->last->next;
    if (node_type(node->child).kind == CXType_Record && token_in(sign, TOKENS("==", "!="))) {
        g_autofree char *close = g_strdup_printf(
            "), %lld) %s 0)", clang_Type_getSizeOf(node_type(node->child)) / 4, sign->text);
        respell(tree, node, "(__vircon32_compare(&(", "), &(", close);
    }
}

static bool holds_call(const struct node *argument)
{
    return (argument->effects & NODE_CALLS) != 0;
}

/* ---- Globals ---- */

/* A global may start from any expression. Those that are not constant run before main. */
static void defer_initialiser(const struct tree *tree, const struct node *variable)
{
    const struct node *value = node_last_child(variable);
    if (value == NULL || value->effects == 0 || !token_is(value->first->previous, "=")) {
        return;
    }
    struct source *source = tree->source;
    const struct pass *pass = tree->context;
    const char *name = value->first->previous->previous->text;
    const unsigned function = source->names++;
    struct token *end =
        source_after(source, token_find(value->last->next, TOKENS(";")),
                     "; __builtin_memcpy(&%s, &__goldcart_value, sizeof %s); }", name, name);
    source_before(source, end, "static void __goldcart_%u(void) { __typeof__(%s) __goldcart_value",
                  function, name);
    token_move_before(value->first->previous, value->last, end);
    g_string_append_printf(pass->initialisers, "__goldcart_%u();", function);
}

/* ---- The pass ---- */

/* The console would return what its last instructions left in R0, and games get away with that. */
static void check_return(const struct tree *tree, const struct node *body)
{
    const CXType result = clang_getCanonicalType(clang_getCursorResultType(body->parent->cursor));
    if (result.kind != CXType_Void && token_is(body->last, "}")) {
        source_before(tree->source, body->last,
                      "__vircon32_missed_return(); return (__typeof__(%s)){0};",
                      tree_string(tree, clang_getTypeSpelling(result)));
    }
}

static void rewrite_node(const struct tree *tree, const struct node *node)
{
    if (node->kind == CXCursor_VarDecl && node->parent->kind == CXCursor_TranslationUnit) {
        defer_initialiser(tree, node);
    } else if (node->kind == CXCursor_CompoundStmt && node->parent->kind == CXCursor_FunctionDecl) {
        check_return(tree, node);
    }
    if (!clang_isExpression(node->kind) || node->first->text[0] == '\0') {
        return;
    }
    if (!is_ours(node) || node->effects == 0) {
        rewrite_truth(tree, node);
    }
    if (node->effects == 0) {
        round_constant(tree, node);
    }
    if (is_ours(node) || node->first->text[0] == '\0' || node->child == NULL) {
        return;
    }
    if (node->kind == CXCursor_CallExpr) {
        order_arguments(tree, node, holds_call);
    } else if (node->kind == CXCursor_CStyleCastExpr) {
        rewrite_cast(tree, node);
    } else if (node->kind == CXCursor_BinaryOperator ||
               node->kind == CXCursor_CompoundAssignOperator) {
        rewrite_operator(tree, node);
    } else if (node->kind == CXCursor_UnexposedExpr && node->child->sibling != NULL) {
        rewrite_struct_comparison(tree, node);
    }
}

bool vircon32_rewrite_meaning(struct source *source, const char *const *flags, GError **error)
{
    g_autoptr(GArray) copies = g_array_new(false, false, sizeof(struct copy));
    g_autoptr(GString) initialisers = g_string_new("");
    struct pass pass = {copies, initialisers};
    if (!tree_visit(source, flags, &(struct tree_pass){NULL, rewrite_node, &pass}, error)) {
        return false;
    }
    for (unsigned i = copies->len; i-- > 0;) {
        const struct copy *copy = &g_array_index(copies, struct copy, i);
        source_after(source, copy->after, "%s",
                     source_spell(source, copy->before, copy->after->previous));
    }
    if (initialisers->len > 0) {
        source_before(source, source->end, "void __vircon32_initialise(void) { %s }",
                      initialisers->str);
    }
    return true;
}

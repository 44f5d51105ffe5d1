#include "core/compile/dialect/order.h"

/* Moves `operand` into a temporary that is declared before `target`. The comma makes a plain value
 * of a bit-field or an array. */
static void hoist(const struct tree *tree, const struct node *operand, struct token *target)
{
    const unsigned name = tree->source->names++;
    source_before(tree->source, operand->first, "__goldcart_%u", name);
    source_before(tree->source, target, "__auto_type __goldcart_%u = ((void)0,", name);
    token_move_before(operand->first, operand->last, target);
    source_before(tree->source, target, ");");
}

void order_arguments(const struct tree *tree, const struct node *call,
                     bool (*goes_first)(const struct node *argument))
{
    unsigned varying = 0;
    unsigned effects = 0;
    for (const struct node *argument = call->child->sibling; argument;
         argument = argument->sibling) {
        varying += argument->effects != 0;
        effects |= argument->effects;
    }
    if (varying < 2 || effects == NODE_READS || g_str_has_prefix(call->first->text, "__builtin_")) {
        return;
    }
    tree_wrap(tree, call, "({", "; })");
    for (const struct node *argument = node_last_child(call); argument != call->child;
         argument = argument->previous_sibling) {
        if (argument->effects != 0 && goes_first(argument)) {
            hoist(tree, argument, call->first);
        }
    }
}

static bool is_bit_field(const struct node *node)
{
    return node->kind == CXCursor_MemberRefExpr &&
           clang_Cursor_isBitField(clang_getCursorReferenced(node->cursor));
}

/* Whether finding the object's address reads or changes anything. */
static bool address_varies(const struct node *object)
{
    while (object->kind == CXCursor_MemberRefExpr && token_is(object->last->previous, ".")) {
        object = node_bare(object->child);
    }
    unsigned effects = 0;
    for (const struct node *child = object->child; child != NULL; child = child->sibling) {
        effects |= child->effects;
    }
    return effects != 0;
}

static bool share_a_name(const struct node *left, const struct node *right)
{
    for (const struct token *name = left->first; name != left->last->next; name = name->next) {
        for (const struct token *other = right->first;
             name->kind == TOKEN_WORD && other != right->last->next && other->kind != TOKEN_EDGE;
             other = other->next) {
            if (token_is(other, name->text)) {
                return true;
            }
        }
        if (name->kind == TOKEN_EDGE) {
            break;
        }
    }
    return false;
}

static bool can_interfere(const struct node *left, const struct node *right)
{
    const unsigned effects = left->effects | right->effects;
    return right->effects != 0 &&
           ((effects & NODE_CALLS) != 0 || (effects != NODE_READS && share_a_name(left, right)));
}

void order_left_first(const struct tree *tree, const struct node *assignment)
{
    const struct node *left = node_bare(assignment->child);
    const struct node *right = assignment->child->sibling;
    if (!address_varies(left) || !can_interfere(left, right)) {
        return;
    }
    struct source *source = tree->source;
    const unsigned name = source->names++;
    /* A bit-field has no address, but its struct has. */
    const struct node *object = is_bit_field(left) ? left->child : left;
    const bool is_pointer = object != left && token_is(left->last->previous, "->");
    tree_wrap(tree, assignment, "({", "; })");
    struct token *use =
        source_before(source, object->first, "(%s__goldcart_%u)", is_pointer ? "" : "*", name);
    struct token *target = object->first == assignment->first ? use : assignment->first;
    source_before(source, target, "__auto_type __goldcart_%u = %s(", name, is_pointer ? "" : "&");
    token_move_before(object->first, object->last, target);
    source_before(source, target, ");");
}

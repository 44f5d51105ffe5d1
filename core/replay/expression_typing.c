/* C's conversions and operators, as nodes of a tree. */
#include "core/base/error.h"
#include "core/replay/expression_tree.h"

static const struct type address_type = {GUEST_UNSIGNED, 4};

static bool is_integer(const struct type *type)
{
    return type->kind == GUEST_SIGNED || type->kind == GUEST_UNSIGNED || type->kind == GUEST_BOOL;
}

static bool is_scalar(const struct type *type)
{
    return (is_integer(type) || type->kind == GUEST_FLOAT || type->kind == GUEST_POINTER) &&
           type->size >= 1 && type->size <= sizeof(union value);
}

static const struct type *int_type(struct expression *expression)
{
    return type_basic(expression, GUEST_SIGNED, type_int_size(expression));
}

static struct operand value_of(struct expression *expression, struct node node)
{
    return (struct operand){expression_node(expression, node), node.type};
}

static struct operand converted(struct expression *expression, struct operand operand,
                                const struct type *type)
{
    if (operand.type->kind == type->kind && operand.type->size == type->size) {
        return (struct operand){operand.node, type};
    }
    return value_of(expression, (struct node){OP_CONVERT, type, operand.node});
}

static struct operand promoted(struct expression *expression, struct operand operand)
{
    const uint32_t bits = operand.bit_size > 0 ? operand.bit_size : operand.type->size * 8;
    return is_integer(operand.type) && bits < type_int_size(expression) * 8
               ? converted(expression, operand, int_type(expression))
               : operand;
}

/* The usual arithmetic conversions. A pointer counts as unsigned. */
static void balance(struct expression *expression, struct operand *left, struct operand *right)
{
    *left = promoted(expression, *left);
    *right = promoted(expression, *right);
    const struct type *a = left->type;
    const struct type *b = right->type;
    bool take_left = a->size != b->size ? a->size > b->size : b->kind == GUEST_SIGNED;
    if ((a->kind == GUEST_FLOAT) != (b->kind == GUEST_FLOAT)) {
        take_left = a->kind == GUEST_FLOAT;
    }
    *left = converted(expression, *left, take_left ? a : b);
    *right = converted(expression, *right, take_left ? a : b);
}

struct operand operand_constant(struct expression *expression, const struct type *type,
                                union value value)
{
    return value_of(expression, (struct node){OP_CONSTANT, type, .constant = value});
}

struct operand operand_at(struct expression *expression, uint32_t address, const struct type *type)
{
    return (struct operand){
        operand_constant(expression, &address_type, (union value){address}).node, type, true};
}

static void point_at(struct expression *expression, struct operand *operand,
                     const struct type *target)
{
    *operand = value_of(expression,
                        (struct node){OP_CONVERT, type_pointer(expression, target), operand->node});
}

bool operand_load(struct expression *expression, struct operand *operand, GError **error)
{
    if (!operand->in_memory) {
        return true;
    }
    if (operand->type->kind == GUEST_ARRAY) {
        point_at(expression, operand, operand->type->target);
        return true;
    }
    if (!is_scalar(operand->type) || operand->bit_offset + operand->bit_size > 64) {
        return error_set(error, operand->type->kind == GUEST_RECORD
                                    ? "a struct has no value; name one of its fields"
                                    : "this type has no value; cast the pointer first");
    }
    operand->node = expression_node(expression, (struct node){OP_LOAD, operand->type, operand->node,
                                                              .bit_offset = operand->bit_offset,
                                                              .bit_size = operand->bit_size});
    operand->in_memory = false;
    return true;
}

bool operand_address(struct expression *expression, struct operand *operand, GError **error)
{
    if (!operand->in_memory || operand->bit_size > 0) {
        return error_set(error, "'&' needs a variable that is no bit-field");
    }
    point_at(expression, operand, operand->type);
    return true;
}

bool operand_member(struct expression *expression, struct operand *operand, const char *name,
                    GError **error)
{
    if (operand->type->kind != GUEST_RECORD) {
        return error_set(error, "'%s' is asked of something that is no struct%s", name,
                         operand->type->kind == GUEST_POINTER ? "; a pointer takes '->'" : "");
    }
    struct guest_member member;
    if (!type_find_member(expression->module, operand->type, name, &member, error)) {
        return false;
    }
    const struct node *offset = operand_at(expression, member.bit_offset / 8, NULL).node;
    *operand = (struct operand){
        .node = expression_node(expression,
                                (struct node){OP_ADD, &address_type, operand->node, offset}),
        .type = type_of_module(expression, member.type),
        .in_memory = true,
        .bit_offset = member.bit_offset % 8,
        .bit_size = (uint8_t)member.bit_size,
    };
    return true;
}

bool operand_element(struct expression *expression, struct operand *operand, struct operand index,
                     GError **error)
{
    const struct type *type = operand->type;
    if (type->kind != GUEST_ARRAY && type->kind != GUEST_POINTER) {
        return error_set(error, "'[]', '*' and '->' need an array or a pointer");
    }
    if (!is_integer(index.type)) {
        return error_set(error, "an index must be an integer");
    }
    const struct node node = {
        OP_ELEMENT,  &address_type, operand->node, index.node, .constant = {type->target->size},
        type->length};
    *operand = (struct operand){expression_node(expression, node), type->target, true};
    return true;
}

bool operand_convert(struct expression *expression, struct operand *operand,
                     const struct type *type, GError **error)
{
    if (!is_scalar(type)) {
        return error_set(error, "only numbers and pointers can be cast or set");
    }
    *operand = converted(expression, *operand, type);
    return true;
}

bool operand_unary(struct expression *expression, struct operand *operand, char sign,
                   GError **error)
{
    const struct operand zero =
        operand_constant(expression, int_type(expression), (union value){0});
    if (sign == '!') {
        return operand_binary(expression, operand, OP_EQUAL, zero, error);
    }
    if (operand->type->kind == GUEST_POINTER) {
        return error_set(error, "'%c' does not apply to a pointer", sign);
    }
    *operand = promoted(expression, *operand);
    if (sign == '-') {
        *operand = value_of(expression, (struct node){OP_NEGATE, operand->type, operand->node});
    }
    return sign != '~' ||
           operand_binary(expression, operand, OP_XOR,
                          operand_constant(expression, zero.type, (union value){UINT64_MAX}),
                          error);
}

static bool pointer_arithmetic(struct expression *expression, struct operand *left,
                               enum operation operation, struct operand right, GError **error)
{
    if (operation == OP_ADD && is_integer(left->type)) {
        const struct operand offset = *left;
        *left = right;
        right = offset;
    }
    const struct type *pointer = left->type;
    const bool difference = operation == OP_SUBTRACT && right.type->kind == GUEST_POINTER;
    if (pointer->kind != GUEST_POINTER || (operation != OP_ADD && operation != OP_SUBTRACT) ||
        !(difference || is_integer(right.type))) {
        return error_set(error, "this operator does not apply to a pointer; cast it first");
    }
    const struct type *whole = int_type(expression);
    const struct node *size =
        operand_constant(expression, whole, (union value){MAX(pointer->target->size, 1)}).node;
    if (difference) {
        const struct node *bytes =
            expression_node(expression, (struct node){OP_SUBTRACT, whole, left->node, right.node});
        *left = value_of(expression, (struct node){OP_DIVIDE, whole, bytes, size});
    } else {
        const struct node *bytes =
            expression_node(expression, (struct node){OP_MULTIPLY, whole, right.node, size});
        *left = value_of(expression, (struct node){operation, pointer, left->node, bytes});
    }
    return true;
}

bool operand_binary(struct expression *expression, struct operand *operand,
                    enum operation operation, struct operand right, GError **error)
{
    const bool gives_truth = operation >= OP_LESS;
    const bool is_shift = operation == OP_SHIFT_LEFT || operation == OP_SHIFT_RIGHT;
    const bool wants_integers =
        operation == OP_REMAINDER || (operation > OP_SUBTRACT && !gives_truth);
    if (!gives_truth &&
        (operand->type->kind == GUEST_POINTER || right.type->kind == GUEST_POINTER)) {
        return pointer_arithmetic(expression, operand, operation, right, error);
    }
    if (wants_integers && !(is_integer(operand->type) && is_integer(right.type))) {
        return error_set(error, "'%%', shifts and bit operators need integers");
    }
    if (is_shift) {
        *operand = promoted(expression, *operand);
    } else if (operation < OP_BOTH) {
        balance(expression, operand, &right);
    }
    const struct type *type = gives_truth ? int_type(expression) : operand->type;
    *operand = value_of(expression, (struct node){operation, type, operand->node, right.node});
    return true;
}

void operand_choose(struct expression *expression, struct operand *operand, struct operand yes,
                    struct operand no)
{
    balance(expression, &yes, &no);
    *operand =
        value_of(expression, (struct node){OP_CHOOSE, yes.type, operand->node, yes.node, no.node});
}

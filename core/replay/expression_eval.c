/* Evaluates a compiled expression. Guests and hosts are little-endian. */
#include <inttypes.h>
#include <math.h>
#include <string.h>

#include "core/base/error.h"
#include "core/replay/expression_tree.h"

struct evaluation {
    const struct console *console;
    const char *fault; /* The first reason why there is no value. */
};

static union value evaluate(const struct node *node, struct evaluation *run);

static union value fail(struct evaluation *run, const char *fault)
{
    run->fault = run->fault == NULL ? fault : run->fault;
    return (union value){0};
}

static uint64_t extend(uint64_t bits, unsigned width, bool is_signed)
{
    const unsigned spare = 64 - width;
    return is_signed ? (uint64_t)((int64_t)(bits << spare) >> spare) : bits << spare >> spare;
}

static union value integer(const struct type *type, uint64_t bits)
{
    return (union value){extend(bits, type->size * 8, type->kind == GUEST_SIGNED)};
}

static union value real(const struct type *type, double value)
{
    return (union value){.real = type->size == sizeof(float) ? (double)(float)value : value};
}

static bool is_true(const struct node *node, struct evaluation *run)
{
    const union value value = evaluate(node, run);
    return node->type->kind == GUEST_FLOAT ? value.real != 0 : value.bits != 0;
}

static size_t bytes_of(const struct node *load)
{
    return load->bit_size > 0 ? (load->bit_offset + load->bit_size + 7U) / 8 : load->type->size;
}

static union value load(const struct node *node, struct evaluation *run)
{
    const uint32_t address = (uint32_t)evaluate(node->a, run).bits;
    union value value = {0};
    if (!console_peek(run->console, address, &value, bytes_of(node))) {
        return fail(run, "it reads through a pointer to nothing");
    }
    if (node->bit_size > 0) {
        value.bits = extend(value.bits >> node->bit_offset, node->bit_size,
                            node->type->kind == GUEST_SIGNED);
    }
    if (node->type->kind != GUEST_FLOAT) {
        return integer(node->type, value.bits);
    }
    float single = 0;
    memcpy(&single, &value, sizeof single);
    return node->type->size == sizeof single ? (union value){.real = single} : value;
}

static union value element(const struct node *node, struct evaluation *run)
{
    const uint64_t base = evaluate(node->a, run).bits;
    const uint64_t index = evaluate(node->b, run).bits;
    if (node->length > 0 && index >= node->length) {
        return fail(run, "an index is out of bounds");
    }
    if (base == 0 && node->a->type->kind == GUEST_POINTER) {
        return fail(run, "it reads through a null pointer");
    }
    return integer(node->type, base + index * node->constant.bits);
}

static union value convert(const struct node *node, struct evaluation *run)
{
    if (node->type->kind == GUEST_BOOL) {
        return (union value){is_true(node->a, run)};
    }
    const enum guest_type_kind from = node->a->type->kind;
    const union value value = evaluate(node->a, run);
    if (node->type->kind == GUEST_FLOAT) {
        const double whole =
            from == GUEST_SIGNED ? (double)(int64_t)value.bits : (double)value.bits;
        return real(node->type, from == GUEST_FLOAT ? value.real : whole);
    }
    if (from != GUEST_FLOAT) {
        return integer(node->type, value.bits);
    }
    if (!(value.real >= -0x1p63 && value.real < 0x1p64)) {
        return fail(run, "a float does not fit an integer");
    }
    return integer(node->type,
                   value.real < 0 ? (uint64_t)(int64_t)value.real : (uint64_t)value.real);
}

static union value compare(enum operation operation, bool less, bool equal, bool greater)
{
    switch (operation) {
    case OP_LESS:
        return (union value){less};
    case OP_LESS_EQUAL:
        return (union value){less || equal};
    case OP_GREATER:
        return (union value){greater};
    case OP_GREATER_EQUAL:
        return (union value){greater || equal};
    case OP_EQUAL:
        return (union value){equal};
    default:
        return (union value){!equal};
    }
}

static union value real_binary(const struct node *node, double a, double b)
{
    switch (node->operation) {
    case OP_MULTIPLY:
        return real(node->type, a * b);
    case OP_DIVIDE:
        return real(node->type, a / b);
    case OP_ADD:
        return real(node->type, a + b);
    case OP_SUBTRACT:
        return real(node->type, a - b);
    default:
        return compare(node->operation, isless(a, b), a == b, isgreater(a, b));
    }
}

static union value divide(const struct node *node, uint64_t a, uint64_t b, struct evaluation *run)
{
    if (b == 0) {
        return fail(run, "it divides by zero");
    }
    uint64_t quotient = a / b;
    if (node->type->kind == GUEST_SIGNED) {
        quotient = b == UINT64_MAX ? -a : (uint64_t)((int64_t)a / (int64_t)b);
    }
    return integer(node->type, node->operation == OP_DIVIDE ? quotient : a - quotient * b);
}

static union value shift(const struct node *node, uint64_t a, uint64_t b, struct evaluation *run)
{
    if (b >= node->type->size * 8) {
        return fail(run, "a shift is negative, or as wide as its type");
    }
    if (node->operation == OP_SHIFT_LEFT) {
        return integer(node->type, a << b);
    }
    return (union value){node->type->kind == GUEST_SIGNED ? (uint64_t)((int64_t)a >> b) : a >> b};
}

static union value integer_binary(const struct node *node, uint64_t a, uint64_t b,
                                  struct evaluation *run)
{
    switch (node->operation) {
    case OP_MULTIPLY:
        return integer(node->type, a * b);
    case OP_DIVIDE:
    case OP_REMAINDER:
        return divide(node, a, b, run);
    case OP_ADD:
        return integer(node->type, a + b);
    case OP_SUBTRACT:
        return integer(node->type, a - b);
    case OP_SHIFT_LEFT:
    case OP_SHIFT_RIGHT:
        return shift(node, a, b, run);
    case OP_AND:
        return (union value){a & b};
    case OP_XOR:
        return (union value){a ^ b};
    case OP_OR:
        return (union value){a | b};
    default: {
        const bool less = node->a->type->kind == GUEST_SIGNED ? (int64_t)a < (int64_t)b : a < b;
        return compare(node->operation, less, a == b, !less && a != b);
    }
    }
}

static union value evaluate(const struct node *node, struct evaluation *run)
{
    switch (node->operation) {
    case OP_CONSTANT:
        return node->constant;
    case OP_FRAME:
        return (union value){console_frame(run->console)};
    case OP_LOAD:
        return load(node, run);
    case OP_ELEMENT:
        return element(node, run);
    case OP_CONVERT:
        return convert(node, run);
    case OP_CHOOSE:
        return evaluate(is_true(node->a, run) ? node->b : node->c, run);
    case OP_BOTH:
        return (union value){is_true(node->a, run) && is_true(node->b, run)};
    case OP_EITHER:
        return (union value){is_true(node->a, run) || is_true(node->b, run)};
    default:
        break;
    }
    const bool is_real = node->a->type->kind == GUEST_FLOAT;
    const union value a = evaluate(node->a, run);
    if (node->operation == OP_NEGATE) {
        return is_real ? real(node->type, -a.real) : integer(node->type, -a.bits);
    }
    const union value b = evaluate(node->b, run);
    return is_real ? real_binary(node, a.real, b.real) : integer_binary(node, a.bits, b.bits, run);
}

void *expression_keep(struct expression *expression, void *memory)
{
    g_ptr_array_add(expression->memory, memory);
    return memory;
}

static bool is_constant(const struct node *node)
{
    return node == NULL || node->operation == OP_CONSTANT;
}

const struct node *expression_node(struct expression *expression, struct node node)
{
    if (node.operation > OP_LOAD && is_constant(node.a) && is_constant(node.b) &&
        is_constant(node.c)) {
        struct evaluation run = {0};
        const union value value = evaluate(&node, &run);
        if (run.fault == NULL) {
            node = (struct node){OP_CONSTANT, node.type, .constant = value};
        }
    }
    return expression_keep(expression, g_memdup2(&node, sizeof node));
}

bool expression_holds(const struct expression *expression, const struct console *console)
{
    struct evaluation run = {console};
    return is_true(expression->root, &run) && run.fault == NULL;
}

bool expression_integer(const struct expression *expression, const struct console *console,
                        int64_t *value)
{
    static const struct type widest = {GUEST_SIGNED, sizeof *value};
    struct evaluation run = {console};
    *value = (int64_t)convert(&(struct node){OP_CONVERT, &widest, expression->root}, &run).bits;
    return run.fault == NULL;
}

bool expression_assign(const struct expression *expression, struct console *console, GError **error)
{
    const struct node *target = expression->target;
    struct evaluation run = {console};
    const uint32_t address = (uint32_t)evaluate(target->a, &run).bits;
    union value value = evaluate(expression->root, &run);
    if (run.fault != NULL) {
        return error_set(error, "%s", run.fault);
    }
    if (target->type->kind == GUEST_FLOAT && target->type->size == sizeof(float)) {
        const float single = (float)value.real;
        memcpy(&value, &single, sizeof single);
    } else if (target->bit_size > 0) {
        const uint64_t mask = extend(UINT64_MAX, target->bit_size, false) << target->bit_offset;
        uint64_t old = 0;
        console_peek(console, address, &old, bytes_of(target));
        value.bits = (old & ~mask) | (value.bits << target->bit_offset & mask);
    }
    return console_poke(console, address, &value, bytes_of(target)) ||
           error_set(error, "address 0x%" PRIX32 " is not RAM", address);
}

static void append_value(GString *text, const struct module *module, const struct type *type,
                         union value value)
{
    if (type->kind == GUEST_FLOAT) {
        g_string_append_printf(text, "%.*g", type->size == sizeof(float) ? 9 : 17, value.real);
    } else if (type->kind == GUEST_POINTER) {
        g_string_append_printf(text, "0x%" PRIX64, value.bits);
    } else {
        g_string_append_printf(text, type->kind == GUEST_SIGNED ? "%" PRId64 : "%" PRIu64,
                               value.bits);
        for (uint32_t i = 0; type->source != NULL && i < type->source->count; i++) {
            const struct guest_constant *constant = &module->constants[type->source->first + i];
            if ((uint64_t)constant->value == value.bits) {
                g_string_append_printf(text, " (%s)", module->text + constant->name);
                break;
            }
        }
    }
}

char *expression_show(const struct expression *expression, const struct console *console)
{
    GString *text = g_string_new(NULL);
    struct evaluation run = {console};
    const union value value = evaluate(expression->root, &run);
    if (run.fault == NULL) {
        append_value(text, expression->module, expression->root->type, value);
    } else {
        g_string_printf(text, "nothing: %s", run.fault);
    }
    return g_string_free(text, false);
}

char *expression_describe(const struct expression *expression, const struct console *console)
{
    GString *text = g_string_new(NULL);
    for (unsigned i = 0; i < expression->shown->len; i++) {
        const struct shown *shown = &g_array_index(expression->shown, struct shown, i);
        struct evaluation run = {console};
        const union value value = evaluate(shown->node, &run);
        if (run.fault == NULL) {
            g_string_append_printf(text, "    %s = ", shown->text);
            append_value(text, expression->module, shown->node->type, value);
            g_string_append_c(text, '\n');
        }
    }
    struct evaluation run = {console};
    evaluate(expression->root, &run);
    if (run.fault != NULL) {
        g_string_append_printf(text, "    it has no value: %s\n", run.fault);
    }
    return g_string_free(text, false);
}

/* What the parts of the expression compiler share. */
#pragma once

#include "core/replay/expression.h"

struct type {
    enum guest_type_kind kind;
    uint32_t size;
    const struct type *target;
    uint32_t length;                 /* Of an array; 0 if unknown. */
    const struct guest_type *source; /* For members and enum constants; may be NULL. */
};

/* An integer is kept extended to 64 bits as its type says. */
union value {
    uint64_t bits;
    double real;
};

enum operation {
    OP_CONSTANT,
    OP_FRAME,
    OP_LOAD,
    OP_ELEMENT, /* The address a + b * constant, where b is checked against `length`. */
    OP_CONVERT,
    OP_CHOOSE,
    OP_NEGATE,
    OP_MULTIPLY,
    OP_DIVIDE,
    OP_REMAINDER,
    OP_ADD,
    OP_SUBTRACT,
    OP_SHIFT_LEFT,
    OP_SHIFT_RIGHT,
    OP_AND,
    OP_XOR,
    OP_OR,
    OP_LESS,
    OP_LESS_EQUAL,
    OP_GREATER,
    OP_GREATER_EQUAL,
    OP_EQUAL,
    OP_NOT_EQUAL,
    OP_BOTH,
    OP_EITHER,
};

struct node {
    enum operation operation;
    const struct type *type;
    const struct node *a;
    const struct node *b;
    const struct node *c;
    union value constant;
    uint32_t length;
    uint8_t bit_offset; /* Of a load from a bit-field. */
    uint8_t bit_size;
};

/* A part whose value a failure shows. */
struct shown {
    const char *text;
    const struct node *node;
};

struct expression {
    const struct module *module;
    const char *text;
    const struct node *root;
    const struct node *target; /* Of an assignment: the load that it undoes. */
    GArray *shown;
    GPtrArray *memory;
};

/* ---- expression_eval.c ---- */

/* Gives memory from g_malloc to the expression. */
void *expression_keep(struct expression *expression, void *memory);
/* A copy of `node`, or its value if that is constant. */
const struct node *expression_node(struct expression *expression, struct node node);

/* ---- expression_names.c: what the game's source declares ---- */

const struct type *type_basic(struct expression *expression, enum guest_type_kind kind,
                              uint32_t size);
const struct type *type_pointer(struct expression *expression, const struct type *target);
const struct type *type_of_module(struct expression *expression, uint32_t index);
/* A typedef, or a tag with its keyword; NULL if there is none. */
const struct type *type_named(struct expression *expression, const char *name);
uint32_t type_int_size(const struct expression *expression);

/* Its `bit_offset` counts from the start of `record`, through anonymous members. */
bool type_find_member(const struct module *module, const struct type *record, const char *name,
                      struct guest_member *found, GError **error);

/* One of the two is set. */
struct symbol {
    const struct guest_variable *variable;
    const struct guest_constant *constant;
};

/* `file` and `function` may be NULL. Only an ambiguous name sets `error`. */
bool symbol_find(const struct module *module, const char *file, const char *function,
                 const char *name, struct symbol *symbol, GError **error);
bool symbol_unknown(const struct module *module, const char *name, GError **error);

/* ---- expression_typing.c: C's rules for operators ---- */

struct operand {
    const struct node *node; /* Its value, or its address if `in_memory`. */
    const struct type *type;
    bool in_memory;
    uint8_t bit_offset;
    uint8_t bit_size;
};

struct operand operand_constant(struct expression *expression, const struct type *type,
                                union value value);
struct operand operand_at(struct expression *expression, uint32_t address, const struct type *type);

/* These change `operand` in place. All but the first three want values, not objects in memory. */
bool operand_load(struct expression *expression, struct operand *operand, GError **error);
bool operand_address(struct expression *expression, struct operand *operand, GError **error);
bool operand_member(struct expression *expression, struct operand *operand, const char *name,
                    GError **error);
/* `operand` is a pointer's value, or an array in memory. */
bool operand_element(struct expression *expression, struct operand *operand, struct operand index,
                     GError **error);
bool operand_convert(struct expression *expression, struct operand *operand,
                     const struct type *type, GError **error);
bool operand_unary(struct expression *expression, struct operand *operand, char sign,
                   GError **error);
bool operand_binary(struct expression *expression, struct operand *operand,
                    enum operation operation, struct operand right, GError **error);
void operand_choose(struct expression *expression, struct operand *operand, struct operand yes,
                    struct operand no);

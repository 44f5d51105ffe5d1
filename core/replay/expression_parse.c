/* Reads an expression by recursive descent, straight from its text. */
#include <string.h>

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/replay/expression_tokens.h"

/* Longer signs come before those that they start with. */
static const struct binary {
    const char *sign;
    enum operation operation;
    int precedence;
} binaries[] = {
    {"||", OP_EITHER, 1},     {"&&", OP_BOTH, 2},        {"==", OP_EQUAL, 6},
    {"!=", OP_NOT_EQUAL, 6},  {"<=", OP_LESS_EQUAL, 7},  {">=", OP_GREATER_EQUAL, 7},
    {"<<", OP_SHIFT_LEFT, 8}, {">>", OP_SHIFT_RIGHT, 8}, {"|", OP_OR, 3},
    {"^", OP_XOR, 4},         {"&", OP_AND, 5},          {"<", OP_LESS, 7},
    {">", OP_GREATER, 7},     {"+", OP_ADD, 9},          {"-", OP_SUBTRACT, 9},
    {"*", OP_MULTIPLY, 10},   {"/", OP_DIVIDE, 10},      {"%", OP_REMAINDER, 10},
};

static bool parse_value(struct parser *parser, struct operand *out);
static bool parse_conditional(struct parser *parser, struct operand *out);
static bool parse_unary(struct parser *parser, struct operand *out);

/* ---- Values ---- */

/* Notes the text from `start` to here as a part to show. */
static void show(struct parser *parser, const char *start, const struct node *node)
{
    GArray *list = parser->expression->shown;
    const struct shown shown = {token_keep_text(parser, start, parser->at), node};
    for (unsigned i = 0; i < list->len; i++) {
        if (strcmp(g_array_index(list, struct shown, i).text, shown.text) == 0) {
            return;
        }
    }
    if (parser->unevaluated == 0) {
        g_array_append_val(list, shown);
    }
}

/* Turns what was read from `start` to here into a value. */
static bool load(struct parser *parser, const char *start, struct operand *operand)
{
    const bool is_variable = operand->in_memory && operand->type->kind != GUEST_ARRAY;
    if (!operand_load(parser->expression, operand, parser->error)) {
        return false;
    }
    if (is_variable) {
        show(parser, start, operand->node);
    }
    return true;
}

/* ---- Names ---- */

static bool built_in(struct parser *parser, const char *name, const char *start,
                     struct operand *out)
{
    if (strcmp(name, "frame") == 0) {
        const struct type *type = type_basic(parser->expression, GUEST_SIGNED, 8);
        *out = (struct operand){expression_node(parser->expression, (struct node){OP_FRAME, type}),
                                type};
        show(parser, start, out->node);
        return true;
    }
    const bool is_true = g_ascii_strcasecmp(name, "true") == 0;
    *out = token_whole_number(parser, is_true);
    return is_true || g_ascii_strcasecmp(name, "false") == 0 || strcmp(name, "NULL") == 0;
}

static bool parse_symbol(struct parser *parser, const char *file, struct operand *out)
{
    const struct module *module = parser->expression->module;
    const char *start = parser->at;
    const char *function = NULL;
    const char *name = token_take_name(parser);
    if (name != NULL && token_take(parser, "::")) {
        function = name;
        name = token_take_name(parser);
    }
    if (name == NULL) {
        return token_unexpected(parser, "a value");
    }
    if (*parser->at == '(') {
        return error_set(parser->error, "an expression cannot call '%s'", name);
    }
    struct symbol symbol;
    if (!symbol_find(module, file, function, name, &symbol, parser->error)) {
        return false;
    }
    if (symbol.variable != NULL) {
        *out = operand_at(parser->expression, symbol.variable->address,
                          type_of_module(parser->expression, symbol.variable->type));
    } else if (symbol.constant != NULL) {
        *out = token_whole_number(parser, symbol.constant->value);
    } else if (file != NULL || function != NULL || !built_in(parser, name, start, out)) {
        return symbol_unknown(module, name, parser->error);
    }
    return true;
}

/* A character, or the file in 'file.c'::name. */
static bool parse_quoted(struct parser *parser, struct operand *out)
{
    const char *end = parser->at + 1;
    for (; *end != '\''; end += end[0] == '\\' && end[1] != '\0' ? 2 : 1) {
        if (*end == '\0') {
            return error_set(parser->error, "a quote is not closed");
        }
    }
    g_autofree char *text = g_strndup(parser->at + 1, (size_t)(end - parser->at - 1));
    parser->at = text_skip_spaces(end + 1);
    return token_take(parser, "::") ? parse_symbol(parser, text, out)
                                    : token_character(parser, text, out);
}

/* ---- Types ---- */

/* NULL if none of C's own type words is next. */
static const struct type *parse_basic_type(struct parser *parser)
{
    enum {
        VOID,
        BOOL,
        CHAR,
        SHORT,
        INT,
        LONG,
        FLOAT,
        DOUBLE,
        SIGNED,
        UNSIGNED,
        COUNT
    };
    static const char *const words[COUNT] = {"void", "_Bool", "char",   "short",  "int",
                                             "long", "float", "double", "signed", "unsigned"};
    const char *start = parser->at;
    unsigned seen[COUNT] = {0};
    for (unsigned i = 0; i < COUNT;) {
        const bool taken =
            token_take_word(parser, words[i]) || (i == BOOL && token_take_word(parser, "bool"));
        seen[i] += taken;
        i = taken ? 0 : i + 1;
    }
    struct expression *expression = parser->expression;
    if (parser->at == start) {
        return NULL;
    }
    if (seen[VOID] || seen[BOOL]) {
        return type_basic(expression, seen[VOID] ? GUEST_VOID : GUEST_BOOL, seen[VOID] ? 0 : 1);
    }
    if (seen[FLOAT] || seen[DOUBLE]) {
        return type_basic(expression, GUEST_FLOAT, seen[FLOAT] ? 4 : token_double_size(parser));
    }
    if (seen[CHAR]) {
        return type_basic(expression, seen[SIGNED] ? GUEST_SIGNED : GUEST_UNSIGNED, 1);
    }
    const uint32_t size = seen[LONG] ? MIN(seen[LONG], 2) * 4 : type_int_size(expression);
    return type_basic(expression, seen[UNSIGNED] ? GUEST_UNSIGNED : GUEST_SIGNED,
                      seen[SHORT] ? 2 : size);
}

static const struct type *parse_named_type(struct parser *parser)
{
    const char *name = token_take_name(parser);
    if (name == NULL) {
        return NULL;
    }
    const char *tag = token_take_name(parser);
    g_autofree char *whole = g_strjoin(" ", name, tag, NULL);
    struct symbol symbol = {0};
    if (tag == NULL && (!symbol_find(parser->expression->module, NULL, NULL, name, &symbol, NULL) ||
                        symbol.variable != NULL || strcmp(name, "frame") == 0)) {
        return NULL;
    }
    return type_named(parser->expression, whole);
}

static void skip_qualifiers(struct parser *parser)
{
    while (token_take_word(parser, "const") || token_take_word(parser, "volatile")) {
    }
}

/* Takes "(TYPE)" if that is next. */
static const struct type *take_type(struct parser *parser)
{
    const char *start = parser->at;
    if (!token_take(parser, "(")) {
        return NULL;
    }
    skip_qualifiers(parser);
    const struct type *type = parse_basic_type(parser);
    type = type != NULL ? type : parse_named_type(parser);
    for (skip_qualifiers(parser); type != NULL && token_take(parser, "*");
         skip_qualifiers(parser)) {
        type = type_pointer(parser->expression, type);
    }
    if (type == NULL || !token_take(parser, ")")) {
        parser->at = start;
        return NULL;
    }
    return type;
}

/* ---- Operators ---- */

static bool parse_primary(struct parser *parser, struct operand *out)
{
    if (token_take(parser, "(")) {
        return parse_conditional(parser, out) && token_need(parser, ")");
    }
    if (g_ascii_isdigit(parser->at[parser->at[0] == '.'])) {
        return token_take_number(parser, out);
    }
    return *parser->at == '\'' ? parse_quoted(parser, out) : parse_symbol(parser, NULL, out);
}

/* An array stays in memory, so that its length is checked. */
static bool load_pointer(struct parser *parser, const char *start, struct operand *operand)
{
    return operand->type->kind == GUEST_ARRAY || load(parser, start, operand);
}

static bool follow(struct parser *parser, struct operand *operand)
{
    return operand_element(parser->expression, operand, token_whole_number(parser, 0),
                           parser->error);
}

static bool parse_member(struct parser *parser, struct operand *operand)
{
    const char *name = token_take_name(parser);
    return name != NULL ? operand_member(parser->expression, operand, name, parser->error)
                        : token_unexpected(parser, "a field");
}

static bool parse_postfix(struct parser *parser, struct operand *out)
{
    const char *start = parser->at;
    bool ok = parse_primary(parser, out);
    while (ok) {
        struct operand index;
        if (token_take(parser, ".")) {
            ok = parse_member(parser, out);
        } else if (g_str_has_prefix(parser->at, "->")) {
            ok = out->type->kind == GUEST_RECORD
                     ? error_set(parser->error, "a struct takes '.', not '->'")
                     : load_pointer(parser, start, out) && token_take(parser, "->") &&
                           follow(parser, out) && parse_member(parser, out);
        } else if (*parser->at == '[') {
            ok = load_pointer(parser, start, out) && token_take(parser, "[") &&
                 parse_value(parser, &index) && token_need(parser, "]") &&
                 operand_element(parser->expression, out, index, parser->error);
        } else {
            break;
        }
    }
    return ok;
}

static bool parse_unary_value(struct parser *parser, struct operand *out)
{
    const char *start = parser->at;
    return parse_unary(parser, out) && load(parser, start, out);
}

static bool parse_sizeof(struct parser *parser, struct operand *out)
{
    out->type = take_type(parser);
    parser->unevaluated++;
    const bool ok = out->type != NULL || parse_unary(parser, out);
    parser->unevaluated--;
    if (ok) {
        *out =
            token_fitted(parser, out->type->size, type_int_size(parser->expression), false, true);
    }
    return ok;
}

static bool parse_prefixed(struct parser *parser, struct operand *out)
{
    struct expression *expression = parser->expression;
    const char sign[] = {*parser->at, '\0'};
    if (token_has_side_effect(parser->at)) {
        return token_unexpected(parser, "a value");
    }
    if (sign[0] != '\0' && strchr("+-~!", sign[0]) != NULL) {
        return token_take(parser, sign) && parse_unary_value(parser, out) &&
               operand_unary(expression, out, sign[0], parser->error);
    }
    if (token_take(parser, "*")) {
        return parse_unary_value(parser, out) && follow(parser, out);
    }
    if (token_take(parser, "&")) {
        return parse_unary(parser, out) && operand_address(expression, out, parser->error);
    }
    if (token_take_word(parser, "sizeof")) {
        return parse_sizeof(parser, out);
    }
    const struct type *type = take_type(parser);
    if (type != NULL) {
        return parse_unary_value(parser, out) &&
               operand_convert(expression, out, type, parser->error);
    }
    return parse_postfix(parser, out);
}

static bool parse_nested(struct parser *parser, bool (*parse)(struct parser *, struct operand *),
                         struct operand *out)
{
    if (parser->depth > EXPRESSION_MAX_DEPTH) {
        return error_set(parser->error, "the expression nests deeper than the limit of %d",
                         EXPRESSION_MAX_DEPTH);
    }
    parser->depth++;
    const bool ok = parse(parser, out);
    parser->depth--;
    return ok;
}

static bool parse_unary(struct parser *parser, struct operand *out)
{
    return parse_nested(parser, parse_prefixed, out);
}

static const struct binary *next_binary(const struct parser *parser)
{
    for (size_t i = 0; i < G_N_ELEMENTS(binaries) && !token_has_side_effect(parser->at); i++) {
        if (g_str_has_prefix(parser->at, binaries[i].sign)) {
            return &binaries[i];
        }
    }
    return NULL;
}

static bool parse_binary(struct parser *parser, int precedence, struct operand *out)
{
    const char *start = parser->at;
    bool ok = parse_unary(parser, out);
    const struct binary *binary = NULL;
    while (ok && (binary = next_binary(parser)) != NULL && binary->precedence >= precedence) {
        struct operand right;
        ok = load(parser, start, out) && token_take(parser, binary->sign);
        const char *right_start = parser->at;
        ok = ok && parse_binary(parser, binary->precedence + 1, &right) &&
             load(parser, right_start, &right) &&
             operand_binary(parser->expression, out, binary->operation, right, parser->error);
    }
    return ok;
}

static bool parse_conditional(struct parser *parser, struct operand *out)
{
    const char *start = parser->at;
    if (!parse_binary(parser, 1, out)) {
        return false;
    }
    if (*parser->at != '?') {
        return true;
    }
    struct operand yes;
    struct operand no;
    if (!load(parser, start, out) || !token_take(parser, "?") ||
        !parse_nested(parser, parse_value, &yes) || !token_need(parser, ":") ||
        !parse_nested(parser, parse_value, &no)) {
        return false;
    }
    operand_choose(parser->expression, out, yes, no);
    return true;
}

static bool parse_value(struct parser *parser, struct operand *out)
{
    const char *start = parser->at;
    return parse_conditional(parser, out) && load(parser, start, out);
}

static bool parse_assignment(struct parser *parser, struct operand *out)
{
    struct operand target;
    if (!parse_unary(parser, &target)) {
        return false;
    }
    if (!target.in_memory || target.type->kind == GUEST_ARRAY) {
        return error_set(parser->error, "only a variable, a field or an element can be set");
    }
    if (!operand_load(parser->expression, &target, parser->error) || !token_need(parser, "=")) {
        return false;
    }
    parser->expression->target = target.node;
    return parse_value(parser, out) &&
           operand_convert(parser->expression, out, target.type, parser->error);
}

static struct expression *compile(const char *text, const struct module *module,
                                  bool (*parse)(struct parser *, struct operand *), GError **error)
{
    if (strlen(text) > TEXT_MAX_LINE) {
        error_set(error, "the expression is longer than the limit of %d bytes", TEXT_MAX_LINE);
        return NULL;
    }
    struct expression *expression = g_new0(struct expression, 1);
    expression->module = module;
    expression->shown = g_array_new(false, false, sizeof(struct shown));
    expression->memory = g_ptr_array_new_with_free_func(g_free);
    expression->text = expression_keep(expression, g_strstrip(g_strdup(text)));
    struct parser parser = {expression, expression->text, .error = error};
    struct operand result;
    if (!parse(&parser, &result) ||
        (*parser.at != '\0' && !token_unexpected(&parser, "an operator"))) {
        expression_free(expression);
        return NULL;
    }
    expression->root = result.node;
    return expression;
}

struct expression *expression_compile(const char *text, const struct module *module, GError **error)
{
    return compile(text, module, parse_value, error);
}

struct expression *expression_compile_assignment(const char *text, const struct module *module,
                                                 GError **error)
{
    return compile(text, module, parse_assignment, error);
}

void expression_free(struct expression *expression)
{
    if (expression != NULL) {
        g_array_unref(expression->shown);
        g_ptr_array_unref(expression->memory);
        g_free(expression);
    }
}

const char *expression_text(const struct expression *expression)
{
    return expression->text;
}

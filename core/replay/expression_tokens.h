/* The state of an expression's parser, and the signs, names and constants that it reads. */
#pragma once

#include "core/replay/expression_tree.h"

struct parser {
    struct expression *expression;
    const char *at; /* The next token; spaces are skipped after each. */
    unsigned depth;
    unsigned unevaluated; /* Inside sizeof. */
    GError **error;
};

bool token_take(struct parser *parser, const char *sign);
bool token_has_side_effect(const char *text);
bool token_unexpected(const struct parser *parser, const char *wanted);
bool token_need(struct parser *parser, const char *sign);
const char *token_keep_text(struct parser *parser, const char *start, const char *end);
/* NULL if no name is next. */
const char *token_take_name(struct parser *parser);
bool token_take_word(struct parser *parser, const char *word);
/* The first type from `size` bytes up that holds the value. */
struct operand token_fitted(struct parser *parser, uint64_t value, uint32_t size,
                            bool may_be_signed, bool may_be_unsigned);
struct operand token_whole_number(struct parser *parser, int64_t value);
uint32_t token_double_size(const struct parser *parser);
bool token_take_number(struct parser *parser, struct operand *out);
bool token_character(struct parser *parser, const char *text, struct operand *out);

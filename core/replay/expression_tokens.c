#include "core/replay/expression_tokens.h"

#include <errno.h>
#include <string.h>

#include "core/base/error.h"
#include "core/base/text.h"

/* ---- Tokens ---- */

bool token_take(struct parser *parser, const char *sign)
{
    if (!g_str_has_prefix(parser->at, sign)) {
        return false;
    }
    parser->at = text_skip_spaces(parser->at + strlen(sign));
    return true;
}

bool token_has_side_effect(const char *text)
{
    return g_str_has_prefix(text, "++") || g_str_has_prefix(text, "--") ||
           (text[0] == '=' && text[1] != '=');
}

bool token_unexpected(const struct parser *parser, const char *wanted)
{
    if (*parser->at == '\0') {
        return error_set(parser->error, "the expression ends where %s should follow", wanted);
    }
    if (token_has_side_effect(parser->at)) {
        return error_set(parser->error,
                         "an expression can have no side effects; compare with '==', or use `set`");
    }
    return error_set(parser->error, "expected %s at '%.40s'", wanted, parser->at);
}

bool token_need(struct parser *parser, const char *sign)
{
    const char quoted[] = {'\'', sign[0], '\'', '\0'};
    return token_take(parser, sign) || token_unexpected(parser, quoted);
}

const char *token_keep_text(struct parser *parser, const char *start, const char *end)
{
    return expression_keep(parser->expression, g_strchomp(g_strndup(start, (size_t)(end - start))));
}

const char *token_take_name(struct parser *parser)
{
    const char *start = parser->at;
    const char *end = start;
    while (g_ascii_isalnum(*end) || *end == '_' || *end == '$' || (uint8_t)*end >= 0x80) {
        end++;
    }
    if (end == start || g_ascii_isdigit(*start)) {
        return NULL;
    }
    parser->at = text_skip_spaces(end);
    return token_keep_text(parser, start, end);
}

bool token_take_word(struct parser *parser, const char *word)
{
    const size_t length = strlen(word);
    return g_str_has_prefix(parser->at, word) && !g_ascii_isalnum(parser->at[length]) &&
           parser->at[length] != '_' && token_take(parser, word);
}

/* ---- Constants ---- */

struct operand token_fitted(struct parser *parser, uint64_t value, uint32_t size,
                            bool may_be_signed, bool may_be_unsigned)
{
    for (;; size *= 2) {
        const bool is_signed = may_be_signed && value >> (size * 8 - 1) == 0;
        if (is_signed || size == 8 || (may_be_unsigned && value >> size * 8 == 0)) {
            const struct type *type =
                type_basic(parser->expression, is_signed ? GUEST_SIGNED : GUEST_UNSIGNED, size);
            return operand_constant(parser->expression, type, (union value){value});
        }
    }
}

struct operand token_whole_number(struct parser *parser, int64_t value)
{
    const uint64_t size_of = (uint64_t)(value < 0 ? ~value : value);
    const struct type *type =
        token_fitted(parser, size_of, type_int_size(parser->expression), true, false).type;
    return operand_constant(parser->expression, type, (union value){(uint64_t)value});
}

uint32_t token_double_size(const struct parser *parser)
{
    return parser->expression->module->machine->target.double_size;
}

static bool end_number(struct parser *parser, const char *end)
{
    if (g_ascii_isalnum(*end) || *end == '_' || *end == '.') {
        return token_unexpected(parser, "a number");
    }
    parser->at = text_skip_spaces(end);
    return true;
}

static bool parse_real(struct parser *parser, struct operand *out)
{
    char *end = NULL;
    const double value = g_ascii_strtod(parser->at, &end);
    const bool single = g_ascii_tolower(*end) == 'f';
    const uint32_t size = single ? 4 : token_double_size(parser);
    *out = operand_constant(parser->expression, type_basic(parser->expression, GUEST_FLOAT, size),
                            (union value){.real = size == 4 ? (double)(float)value : value});
    return end_number(parser, end + single);
}

bool token_take_number(struct parser *parser, struct operand *out)
{
    const bool binary =
        g_ascii_strncasecmp(parser->at, "0b", 2) == 0 && g_ascii_isdigit(parser->at[2]);
    const char after_digits = g_ascii_tolower(parser->at[strspn(parser->at, G_CSET_DIGITS)]);
    if (after_digits == '.' || after_digits == 'e') {
        return parse_real(parser, out);
    }
    char *end = NULL;
    errno = 0;
    const uint64_t value = g_ascii_strtoull(parser->at + (binary ? 2 : 0), &end, binary ? 2 : 0);
    if (errno != 0) {
        return error_set(parser->error, "a number is past the limit of 64 bits");
    }
    bool is_unsigned = false;
    unsigned longs = 0;
    for (; *end != '\0' && strchr("uUlL", *end) != NULL; end++) {
        is_unsigned |= g_ascii_tolower(*end) == 'u';
        longs += g_ascii_tolower(*end) == 'l';
    }
    const uint32_t size = longs == 0 ? type_int_size(parser->expression) : MIN(longs, 2) * 4;
    *out = token_fitted(parser, value, size, !is_unsigned, is_unsigned || parser->at[0] == '0');
    return end_number(parser, end);
}

bool token_character(struct parser *parser, const char *text, struct operand *out)
{
    const bool hex = g_str_has_prefix(text, "\\x");
    g_autofree char *plain = g_strcompress(text);
    uint64_t value = (uint8_t)plain[0];
    if (text[0] == '\0' || (hex ? !g_ascii_string_to_unsigned(text + 2, 16, 0, 255, &value, NULL)
                                : strlen(plain) > 1)) {
        return error_set(parser->error, "'%s' is not one character", text);
    }
    *out = token_whole_number(parser, (int64_t)value);
    return true;
}

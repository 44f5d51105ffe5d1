/* What clang cannot parse of Vircon32's C, or would read otherwise: types, tags and literals. */
#include <stdlib.h>
#include <string.h>

#include "hw/vircon32/toolchain/dialect.h"
#include "hw/vircon32/toolchain/tile_map.h"

struct pass {
    struct source *source;
    GHashTable *types;
    int depth;                 /* Of braces. */
    struct token *declaration; /* The token before the one at file scope that we are in. */
    GError **error;
};

/* ---- Literals ---- */

/* Takes one character. `\x` has two digits, and an unknown escape, even `\0`, is its letter. */
static unsigned char next_character(const char **text)
{
    const char *at = (*text)++;
    if (at[0] != '\\') {
        return (unsigned char)at[0];
    }
    if (at[1] == 'x' && g_ascii_isxdigit(at[2]) && g_ascii_isxdigit(at[3])) {
        *text = at + 4;
        return (unsigned char)(g_ascii_xdigit_value(at[2]) * 16 + g_ascii_xdigit_value(at[3]));
    }
    *text = at + 2;
    return at[1] == 'n' ? '\n' : at[1] == 'r' ? '\r' : at[1] == 't' ? '\t' : (unsigned char)at[1];
}

static GString *decode(const struct token *literal)
{
    GString *bytes = g_string_new("");
    for (const char *text = literal->text + 1; text[1] != '\0';) {
        g_string_append_c(bytes, (char)next_character(&text));
    }
    return bytes;
}

static char *escape(const char *bytes, size_t size)
{
    GString *text = g_string_sized_new(size);
    for (size_t i = 0; i < size; i++) {
        const unsigned char c = (unsigned char)bytes[i];
        if (g_ascii_isprint(c) && strchr("\"\\?", c) == NULL) {
            g_string_append_c(text, (char)c);
        } else {
            const char octal[] = {'\\', (char)('0' + c / 64), (char)('0' + c / 8 % 8),
                                  (char)('0' + c % 8)};
            g_string_append_len(text, octal, sizeof octal);
        }
    }
    return g_string_free(text, false);
}

static bool rewrite_quoted(struct pass *pass, struct token *token)
{
    g_autoptr(GString) bytes = decode(token);
    if (token->kind == TOKEN_STRING) {
        g_autofree char *text = escape(bytes->str, bytes->len);
        source_replace(pass->source, token, "L\"%s\"", text);
    } else if (bytes->len == 1) {
        source_replace(pass->source, token, "%d", (unsigned char)bytes->str[0]);
    } else {
        return error_at(pass->error, source_place(pass->source, token),
                        "a character constant holds one byte; is this file not in Windows-1252?");
    }
    return true;
}

/* There are only int and float. A leading 0 is not octal, and `1.` is an int. */
static void rewrite_number(struct source *source, struct token *token)
{
    const char *text = token->text;
    const char *rest = text + strspn(text, "0123456789");
    if (g_str_has_prefix(text, "0x")) {
        if (strtoull(text, NULL, 16) > INT32_MAX) {
            source_replace(source, token, "((int)%s)", text);
        }
    } else if (rest[0] == '.' && rest[1] != '\0') {
        if (g_ascii_isdigit(text[strlen(text) - 1])) {
            source_replace(source, token, "%sf", text);
        }
    } else if (rest[0] == '.' || (rest[0] == '\0' && text[0] == '0' && text[1] != '\0')) {
        source_replace(source, token, "%llu", strtoull(text, NULL, 10));
    }
}

/* ---- Types ---- */

static bool is_tag_keyword(const struct token *token)
{
    return token_in(token, TOKENS("struct", "union", "enum"));
}

/* A tag is the name of a type. */
static void declare_tag(struct pass *pass, struct token *keyword)
{
    struct token *name = keyword->next;
    if (name->kind != TOKEN_WORD || !token_in(name->next, TOKENS("{", ";")) ||
        token_is(keyword->previous, "typedef")) {
        return;
    }
    const char *base = token_is(keyword, "enum") ? ": int" : "";
    g_hash_table_add(pass->types, (char *)name->text);
    source_before(pass->source, keyword, "%s %s %s; typedef %s %s %s;", keyword->text, name->text,
                  base, keyword->text, name->text, name->text);
    source_after(pass->source, name, "%s", base);
}

/* A length may be worked out with floats, which clang folds only in this form. Gives the `]`. */
static struct token *fold_length(struct source *source, struct token *open)
{
    struct token *close = token_partner(open);
    if (token_is(close, "]") && close != open->next && close != open->next->next) {
        source_after(source, open, "__builtin_constant_p(0) ? (int)(");
        source_before(source, close, ") : 0");
    }
    return close;
}

/* All of a type stands before the name: `int[4]* a, b` declares two pointers to arrays. */
static void rewrite_type(struct pass *pass, struct token *base)
{
    struct token *first = base;
    for (struct token *last = base; token_in(last->next, TOKENS("*", "[", "("));) {
        do {
            last = token_is(last->next, "[") ? fold_length(pass->source, last->next)
                                             : token_partner(last->next);
        } while (token_is(last, "]") && token_is(last->next, "["));
        if (last->kind == TOKEN_EDGE) {
            return;
        }
        first = source_before(pass->source, first, "__typeof__(");
        last = source_after(pass->source, last, ")");
    }
}

/* The array that holds the file takes the variable's symbol, as C cannot cast bytes to a struct. */
static bool rewrite_embedded(struct pass *pass, struct token *keyword)
{
    struct source *source = pass->source;
    struct token *equals = token_find(keyword, TOKENS("=", ";"));
    if (!token_is(equals, "=") || equals->next->kind != TOKEN_STRING) {
        return error_at(pass->error, source_place(source, keyword),
                        "expected: embedded TYPE NAME = \"FILE\";");
    }
    g_autoptr(GString) path = decode(equals->next);
    g_autoptr(GBytes) file =
        vircon32_tile_map(source->files, g_strdelimit(path->str, "\\", '/'), pass->error);
    if (*pass->error != NULL) {
        return false;
    }
    file = file != NULL ? file : source->files->read(source->files->user, path->str);
    if (file == NULL) {
        return error_at(pass->error, source_place(source, keyword),
                        "cannot read the embedded file %s; if your build makes it, set `build` in "
                        "the manifest",
                        path->str);
    }
    const char *name = equals->previous->text;
    const size_t size = g_bytes_get_size(file);
    g_autofree char *text = escape(g_bytes_get_data(file, NULL), size);
    token_erase(equals, equals->next);
    source_replace(source, keyword, "extern");
    source_replace(
        source, equals,
        "; _Static_assert(sizeof %s == %zu, \"the embedded file has another size\");"
        "const char __goldcart_%u[%zu] __asm__(\"%s\") __attribute__((aligned(4))) = \"%s\"",
        name, size, source->names++, size, name, text);
    return true;
}

/* ---- Words ---- */

static const char *result_type(const struct pass *pass, struct token *block)
{
    struct token *first = pass->declaration->next;
    if (pass->depth != 1 || !token_is(token_partner(block)->next, "}")) {
        return NULL;
    }
    const struct token *name = token_find(first, TOKENS("{"))->previous;
    name = token_partner((struct token *)name)->previous->previous;
    return token_is(name, "void") ? NULL : source_spell(pass->source, first, name);
}

static const char *synonym(const struct token *word)
{
    static const char *const synonyms[][2] = {
        {"true", "1"},   {"false", "0"},      {"NULL", "(-1)"}, {"char", "int"}, {"short", "int"},
        {"long", "int"}, {"double", "float"}, {"const", ""}, /* Such variables are in RAM, and may
                                                                be set at the start like others. */
    };
    for (size_t i = 0; i < G_N_ELEMENTS(synonyms); i++) {
        if (token_is(word, synonyms[i][0])) {
            return synonyms[i][1];
        }
    }
    return NULL;
}

static bool rewrite_word(struct pass *pass, struct token *word)
{
    struct source *source = pass->source;
    const char *other = synonym(word);
    if (other != NULL) {
        source_replace(source, word, "%s", other);
    }
    if (g_hash_table_contains(pass->types, word->text)) {
        if (!is_tag_keyword(word->previous) && !token_in(word->previous, TOKENS(".", "->"))) {
            rewrite_type(pass, word);
        }
    } else if (is_tag_keyword(word)) {
        declare_tag(pass, word);
    } else if (token_is(word, "typedef")) {
        g_hash_table_add(pass->types, (char *)token_find(word, TOKENS(";"))->previous->text);
    } else if (token_is(word, "sizeof") && token_is(word->next, "(")) {
        source_after(source,
                     token_partner(word->next)->kind == TOKEN_EDGE ? word
                                                                   : token_partner(word->next),
                     "/ 4)");
        source_before(source, word, "((int)");
    } else if (token_is(word, "asm") && token_is(word->next, "{")) {
        vircon32_rewrite_assembly(source, word, result_type(pass, word->next));
    } else if (token_is(word, "embedded")) {
        return rewrite_embedded(pass, word);
    } else if (token_in(word, TOKENS("auto", "inline", "register", "restrict", "signed", "static",
                                     "unsigned", "volatile")) &&
               word->next->kind != TOKEN_WORD) {
        source_replace(source, word, "%s_", word->text); /* An ordinary name here. */
    }
    return true;
}

bool vircon32_rewrite_syntax(struct source *source, GError **error)
{
    g_autoptr(GHashTable) types = g_hash_table_new(g_str_hash, g_str_equal);
    for (const char *const *name = TOKENS("void", "bool", "int", "float"); *name != NULL; name++) {
        g_hash_table_add(types, (char *)*name);
    }
    struct pass pass = {source, types, 0, source->start->next, error};
    bool ok = true;
    for (struct token *token = source->start; ok && token != source->end; token = token->next) {
        if (token->kind == TOKEN_WORD) {
            ok = rewrite_word(&pass, token);
        } else if (token->kind == TOKEN_NUMBER) {
            rewrite_number(source, token);
        } else if (token->kind == TOKEN_STRING || token->kind == TOKEN_CHARACTER) {
            ok = rewrite_quoted(&pass, token);
        } else {
            pass.depth += token_is(token, "{") - token_is(token, "}");
            if (pass.depth == 0 && token_in(token, TOKENS(";", "}"))) {
                pass.declaration = token;
            }
        }
    }
    return ok;
}

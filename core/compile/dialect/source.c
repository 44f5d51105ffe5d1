#include "core/compile/dialect/source.h"

#include <stdlib.h>
#include <string.h>

#include "hw/number.h"

enum {
    BLOCK_TOKENS = 4096,
    MAX_BLANK_LINES = 8
};

static struct token *new_token(struct source *source, struct token model)
{
    if (source->blocks->len == 0 || source->block_used == BLOCK_TOKENS) {
        g_ptr_array_add(source->blocks, g_new(struct token, BLOCK_TOKENS));
        source->block_used = 0;
    }
    struct token *block = g_ptr_array_index(source->blocks, source->blocks->len - 1);
    block[source->block_used] = model;
    return &block[source->block_used++];
}

static void link_before(struct token *first, struct token *last, struct token *target)
{
    first->previous = target->previous;
    first->previous->next = first;
    last->next = target;
    target->previous = last;
}

/* ---- Reading ---- */

static bool is_word_character(char c)
{
    return g_ascii_isalnum(c) || c == '_' || c == '$' || (unsigned char)c >= 0x80;
}

/* Assembly has lone quotes, as in `ex af,af'`. They are punctuation. */
static size_t quoted_length(const char *text)
{
    size_t length = 1;
    while (text[length] != text[0]) {
        length += text[length] == '\\';
        if (text[length] == '\n' || text[length] == '\0') {
            return 0;
        }
        length++;
    }
    return length + 1;
}

static size_t number_length(const char *text)
{
    size_t length = 1;
    while (is_word_character(text[length]) || text[length] == '.' ||
           ((text[length] == '+' || text[length] == '-') && strchr("eEpP", text[length - 1]))) {
        length++;
    }
    return length;
}

static size_t punctuation_length(const char *text)
{
    if (g_str_has_prefix(text, "...") || g_str_has_prefix(text, "<<=") ||
        g_str_has_prefix(text, ">>=")) {
        return 3;
    }
    const bool doubled = text[1] == text[0] && strchr("+-<>&|", text[0]) != NULL;
    const bool assigns = text[1] == '=' && strchr("+-*/%<>&|^=!", text[0]) != NULL;
    return doubled || assigns || (text[0] == '-' && text[1] == '>') ? 2 : 1;
}

static size_t scan(const char *text, enum token_kind *kind)
{
    size_t length = 0;
    if (g_ascii_isdigit(text[0]) || (text[0] == '.' && g_ascii_isdigit(text[1]))) {
        *kind = TOKEN_NUMBER;
        return number_length(text);
    }
    if (is_word_character(text[0])) {
        *kind = TOKEN_WORD;
        while (is_word_character(text[length])) {
            length++;
        }
        return length;
    }
    if (text[0] == '"' || text[0] == '\'') {
        *kind = text[0] == '"' ? TOKEN_STRING : TOKEN_CHARACTER;
        length = quoted_length(text);
    }
    if (length == 0) {
        *kind = TOKEN_PUNCTUATION;
        length = punctuation_length(text);
    }
    return length;
}

/* Reads the lines from a `#` up to the next token into `next`, and gives the rest. */
static const char *read_directives(struct source *source, const char *text, struct token *next)
{
    const char *start = text;
    while (*text == '#' || *text == '\n') {
        const char *name = NULL;
        const uint64_t line = g_str_has_prefix(text, "# ") ? number_read(text + 2, &name) : 0;
        if (name != NULL && g_str_has_prefix(name, " \"") && quoted_length(name + 1) != 0) {
            next->line = (unsigned)line;
            next->file = g_string_chunk_insert_len(source->strings, name + 1,
                                                   (gssize)quoted_length(name + 1));
        } else {
            next->line++;
        }
        text += strcspn(text, "\n");
        text += *text == '\n';
        if (text[strspn(text, " \t\n")] == '#') {
            text += strspn(text, " \t");
        }
    }
    next->directives = g_string_chunk_insert_len(source->strings, start, text - start);
    return text;
}

static void read_tokens(struct source *source, const char *text)
{
    struct token next = *source->start;
    bool line_start = true;
    while (*text != '\0') {
        if (*text == '#' && line_start) {
            text = read_directives(source, text, &next);
        } else if (*text == '\n') {
            next.line++;
            next.gap = 0;
            line_start = true;
            text++;
        } else if (g_ascii_isspace(*text)) {
            next.gap++;
            text++;
        } else {
            const size_t length = scan(text, &next.kind);
            next.text = g_string_chunk_insert_len(source->strings, text, (gssize)length);
            struct token *token = new_token(source, next);
            link_before(token, token, source->end);
            text += length;
            next.gap = 0;
            next.directives = NULL;
            line_start = false;
        }
    }
    source->end->directives = next.directives;
    source->end->file = next.file;
    source->end->line = next.line;
}

static struct source *read_source(const char *text)
{
    struct source *source = g_new0(struct source, 1);
    source->strings = g_string_chunk_new(1 << 16);
    source->blocks = g_ptr_array_new_with_free_func(g_free);
    source->printed = g_ptr_array_new();
    const struct token edge = {.kind = TOKEN_EDGE, .text = "", .file = "\"<source>\"", .line = 1};
    source->start = new_token(source, edge);
    source->end = new_token(source, edge);
    source->start->previous = source->end->previous = source->start;
    source->start->next = source->end->next = source->end;
    read_tokens(source, text);
    /* clang names the unit after a marker on the first line, so that stays in front of all. */
    struct token *first = source->start->next;
    source->start->directives = g_steal_pointer(&first->directives);
    source->start->file = first->file;
    source->start->line = first->line;
    return source;
}

char *source_rewrite(const struct toolchain *toolchain, const char *text, const char *const *flags,
                     const struct dialect_files *files, GError **error)
{
    struct source *source = read_source(text);
    source->files = files;
    char *result = toolchain->rewrite(source, flags, error) ? source_print(source) : NULL;
    g_string_chunk_free(source->strings);
    g_ptr_array_unref(source->blocks);
    g_ptr_array_unref(source->printed);
    g_free(source);
    return result;
}

/* ---- Printing ---- */

struct printer {
    GString *text;
    const char *file;
    unsigned line;
};

static void mark_line(struct printer *printer, const struct token *token)
{
    if (printer->text->len > 0 && printer->text->str[printer->text->len - 1] != '\n') {
        g_string_append_c(printer->text, '\n');
    }
    if (token->directives != NULL) {
        g_string_append(printer->text, token->directives);
    }
    g_string_append_printf(printer->text, "# %u %s\n", token->line, token->file);
    printer->file = token->file;
    printer->line = token->line;
}

static void print_token(struct printer *printer, struct token *token)
{
    if (token->directives != NULL || token->file != printer->file ||
        token->line - printer->line > MAX_BLANK_LINES) {
        mark_line(printer, token);
    }
    for (; printer->line < token->line; printer->line++) {
        g_string_append_c(printer->text, '\n');
    }
    const bool edited = token->kind == TOKEN_INSERTED || token->previous->kind == TOKEN_INSERTED;
    for (unsigned i = 0; i < MAX(token->gap, (unsigned)edited); i++) {
        g_string_append_c(printer->text, ' ');
    }
    token->offset = (unsigned)printer->text->len;
    g_string_append(printer->text, token->text);
}

char *source_print(struct source *source)
{
    struct printer printer = {.text = g_string_new("")};
    g_ptr_array_set_size(source->printed, 0);
    print_token(&printer, source->start);
    for (struct token *token = source->start; token != source->end;) {
        token = token->next;
        print_token(&printer, token);
        if (token->text[0] != '\0') {
            g_ptr_array_add(source->printed, token);
        }
    }
    g_string_append_c(printer.text, '\n');
    return g_string_free(printer.text, false);
}

struct token *source_token_at(const struct source *source, unsigned offset)
{
    struct token *found = source->start;
    for (unsigned low = 0, high = source->printed->len; low < high;) {
        const unsigned middle = low + (high - low) / 2;
        struct token *token = g_ptr_array_index(source->printed, middle);
        if (token->offset <= offset) {
            found = token;
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return found;
}

const char *source_spell(struct source *source, const struct token *first, const struct token *last)
{
    g_autoptr(GString) text = g_string_new(first->text);
    for (const struct token *token = first; token != last && token != source->end;) {
        token = token->next;
        if (token->gap > 0 || token->line != token->previous->line ||
            token->kind == TOKEN_INSERTED || token->previous->kind == TOKEN_INSERTED) {
            g_string_append_c(text, ' ');
        }
        g_string_append(text, token->text);
    }
    return g_string_chunk_insert(source->strings, text->str);
}

struct place source_place(struct source *source, const struct token *token)
{
    g_autofree char *escaped = g_strndup(token->file + 1, strlen(token->file) - 2);
    g_autofree char *name = g_strcompress(escaped);
    return (struct place){g_string_chunk_insert_const(source->strings, name), token->line};
}

/* ---- Editing ---- */

G_GNUC_PRINTF(3, 0)
static void set_text(struct source *source, struct token *token, const char *format, va_list values)
{
    g_autofree char *text = g_strdup_vprintf(format, values);
    token->kind = TOKEN_INSERTED;
    token->text = g_string_chunk_insert(source->strings, text);
}

struct token *source_before(struct source *source, struct token *token, const char *format, ...)
{
    struct token *added = new_token(source, *token);
    token->directives = NULL;
    token->gap = 0;
    va_list values;
    va_start(values, format);
    set_text(source, added, format, values);
    va_end(values);
    link_before(added, added, token);
    return added;
}

struct token *source_after(struct source *source, struct token *token, const char *format, ...)
{
    struct token *added =
        new_token(source, (struct token){.file = token->file, .line = token->line});
    va_list values;
    va_start(values, format);
    set_text(source, added, format, values);
    va_end(values);
    link_before(added, added, token->next);
    return added;
}

void source_replace(struct source *source, struct token *token, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    set_text(source, token, format, values);
    va_end(values);
}

void token_erase(struct token *first, const struct token *last)
{
    for (struct token *token = first; token->kind != TOKEN_EDGE; token = token->next) {
        token->kind = TOKEN_INSERTED;
        token->text = "";
        if (token == last) {
            break;
        }
    }
}

void token_move_before(struct token *first, struct token *last, struct token *target)
{
    first->previous->next = last->next;
    last->next->previous = first->previous;
    link_before(first, last, target);
}

/* ---- Looking ---- */

bool token_is(const struct token *token, const char *text)
{
    return token->text[0] == text[0] && strcmp(token->text, text) == 0;
}

bool token_in(const struct token *token, const char *const *texts)
{
    while (*texts != NULL && !token_is(token, *texts)) {
        texts++;
    }
    return *texts != NULL;
}

static int nesting(const struct token *token)
{
    if (token->kind != TOKEN_PUNCTUATION) {
        return 0;
    }
    return (strchr("([{", token->text[0]) != NULL) - (strchr(")]}", token->text[0]) != NULL);
}

struct token *token_partner(struct token *token)
{
    const bool forward = nesting(token) > 0;
    for (int depth = nesting(token); depth != 0 && token->kind != TOKEN_EDGE;) {
        token = forward ? token->next : token->previous;
        depth += nesting(token);
    }
    return token;
}

struct token *token_find(struct token *token, const char *const *texts)
{
    while (token->kind != TOKEN_EDGE && nesting(token) >= 0 && !token_in(token, texts)) {
        token = token_partner(token)->next;
    }
    return token;
}

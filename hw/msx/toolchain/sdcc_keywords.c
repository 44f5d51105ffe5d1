/* SDCC's keywords, which clang cannot parse, as GNU C. */
#include <string.h>

#include "hw/msx/toolchain/sdcc.h"

/* ---- Assembly ---- */

/* Adds the lines of `text` to the inside of a string literal, without comments and empty lines. */
static void add_statements(GString *literal, const char *text)
{
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    for (char **line = lines; *line != NULL; line++) {
        (*line)[strcspn(*line, ";")] = '\0';
        g_autofree char *escaped = g_strescape(g_strstrip(g_strdelimit(*line, "\t", ' ')), NULL);
        if (escaped[0] != '\0') {
            g_string_append_printf(literal, "%s%s", literal->len > 0 ? "\\n" : "", escaped);
        }
    }
}

/* Nothing can call assembly outside a function but by a name that C does not define, and that is a
 * link error. */
static void put_assembly(struct source *source, struct token *first, const struct token *last,
                         const char *literal, bool in_function)
{
    token_erase(first, last);
    if (in_function) {
        source_replace(source, first, "__asm__(\"%s\")", literal);
    }
}

static bool rewrite_assembly_block(struct source *source, struct token *keyword, bool in_function,
                                   GError **error)
{
    g_autoptr(GString) literal = g_string_new("");
    struct token *line = keyword->next;
    struct token *token = line;
    for (; !token_is(token, "__endasm"); token = token->next) {
        if (token == source->end) {
            return error_at(error, source_place(source, keyword), "this __asm has no __endasm");
        }
        if (token->next->line != token->line || token_is(token->next, "__endasm")) {
            add_statements(literal, source_spell(source, line, token));
            line = token->next;
        }
    }
    put_assembly(source, keyword, token, literal->str, in_function);
    return true;
}

static void rewrite_assembly_string(struct source *source, struct token *keyword, bool in_function)
{
    g_autoptr(GString) escaped = g_string_new("");
    struct token *token = keyword->next->next;
    for (; token->kind == TOKEN_STRING; token = token->next) {
        g_string_append_len(escaped, token->text + 1, (gssize)strlen(token->text) - 2);
    }
    if (token_is(keyword->next, "(") && token_is(token, ")")) {
        g_autoptr(GString) literal = g_string_new("");
        g_autofree char *text = g_strcompress(escaped->str);
        add_statements(literal, text);
        put_assembly(source, keyword, token, literal->str, in_function);
    }
}

/* ---- Addresses ---- */

/* `__at` and `__interrupt` take a constant that need not be in parentheses. */
static struct token *constant_end(struct token *token)
{
    const char *const *operators = TOKENS("+", "-", "/", "<<", ">>", "|", "&", "^", "~");
    for (;; token = token->next) {
        while (token_in(token, operators)) {
            token = token->next;
        }
        token = token_partner(token);
        if (!token_in(token->next, operators)) {
            return token;
        }
    }
}

/* A word of the declaration that `token` is in, or NULL. */
static struct token *find_specifier(struct token *token, const char *word)
{
    while (token->kind != TOKEN_EDGE && !token_in(token->previous, TOKENS(";", "{", "}"))) {
        token = token->previous;
    }
    token =
        token_find(token->kind == TOKEN_EDGE ? token->next : token, TOKENS(word, ";", "{", "="));
    return token_is(token, word) ? token : NULL;
}

static bool rewrite_at(struct source *source, struct token *keyword, bool is_port, bool in_function,
                       GError **error)
{
    struct token *last = constant_end(keyword->next);
    if (last->kind == TOKEN_EDGE || token_is(last, ";")) {
        return error_at(error, source_place(source, keyword), "__at needs an address");
    }
    /* clang keeps annotations only on definitions. Those of several units are merged. */
    struct token *external = find_specifier(keyword, "extern");
    if (external != NULL) {
        token_erase(external, external);
    }
    const bool make_static = in_function && find_specifier(keyword, "static") == NULL;
    source_replace(source, keyword, "%s__attribute__((annotate(\"at\", %s(unsigned long)(",
                   make_static ? "static " : "", is_port ? "0x10000 + (unsigned char)" : "");
    source_after(source, last, "))))");
    return true;
}

/* ---- Critical sections ---- */

static const char critical_support[] =
    "unsigned char __msx_interrupts_enabled(void);"
    "__attribute__((nodebug)) static void __goldcart_critical_end(const unsigned char *enabled)"
    "{ if (*enabled) __asm__(\"ei\"); }";

static struct token *statement_end(struct token *token)
{
    unsigned open_ifs = 0;
    for (;;) {
        if (token_in(token, TOKENS("if", "for", "while", "switch"))) {
            open_ifs += token_is(token, "if");
            token = token_partner(token->next)->next;
            continue;
        }
        token = token_is(token, "{") ? token_partner(token) : token_find(token, TOKENS(";"));
        if (open_ifs == 0 || !token_is(token->next, "else")) {
            return token;
        }
        open_ifs--;
        token = token->next->next;
    }
}

static void rewrite_critical(struct source *source, struct token *keyword, bool in_function)
{
    token_erase(keyword, keyword);
    struct token *first = keyword->next;
    if (!in_function) {
        first = token_find(first, TOKENS("{", ";"));
        if (!token_is(first, "{")) {
            return;
        }
    }
    if (!token_is(source->start->next, critical_support)) {
        source_after(source, source->start, "%s", critical_support);
    }
    source_after(source, statement_end(first)->kind == TOKEN_EDGE ? first : statement_end(first),
                 "}");
    source_before(
        source, first,
        "{ __attribute__((cleanup(__goldcart_critical_end))) unsigned char __goldcart_%u ="
        " __msx_interrupts_enabled(); __asm__(\"di\");",
        source->names++);
}

/* ---- Banked functions ---- */

/* MSXgl links the file NAME_sN_bM.c into segment N, which is mapped while such a function runs. */
static void rewrite_banked(struct source *source, struct token *keyword)
{
    g_autoptr(GRegex) pattern =
        g_regex_new("^# \\d+ \".*_s0*(\\d{1,4})_b\\d+\\.c\"", G_REGEX_RAW, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    const char *marker = source->start->directives;
    struct token *body = token_find(keyword, TOKENS("{", ";", "="));
    token_erase(keyword, keyword);
    if (token_is(body, "{") && marker != NULL && g_regex_match(pattern, marker, 0, &match)) {
        g_autofree char *segment = g_match_info_fetch(match, 1);
        source_after(source, body,
                     "unsigned __msx_enter_segment(unsigned);"
                     "void __msx_leave_segment(const unsigned *);"
                     "__attribute__((cleanup(__msx_leave_segment))) unsigned __goldcart_segment ="
                     " __msx_enter_segment(%s);",
                     segment);
    }
}

/* ---- The pass ---- */

/* How a function is called changes nothing that C can see. */
static void erase_convention(struct token *token)
{
    if (token_in(token,
                 TOKENS("__naked", "__nonbanked", "__reentrant", "__smallc", "__z88dk_fastcall",
                        "__z88dk_callee", "__raisonance", "__iar", "__cosmic"))) {
        token_erase(token, token);
    } else if (token_in(token, TOKENS("__sdcccall", "__preserves_regs", "__interrupt",
                                      "__z88dk_params_offset", "__z88dk_shortcall"))) {
        const bool has_operand = token_is(token->next, "(") || token->next->kind == TOKEN_NUMBER;
        token_erase(token, has_operand ? token_partner(token->next) : token);
    }
}

bool sdcc_rewrite_keywords(struct source *source, GError **error)
{
    int depth = 0;
    bool after_sfr = false;
    bool ok = true;
    for (struct token *token = source->start; ok && token != source->end; token = token->next) {
        if (token->kind == TOKEN_PUNCTUATION) {
            depth += token_is(token, "{") - token_is(token, "}");
        }
        after_sfr = after_sfr && !token_is(token, ";");
        if (token->kind != TOKEN_WORD || token->text[0] != '_') {
            continue;
        }
        if (token_is(token, "__asm") && !token_is(token->next, "(")) {
            ok = rewrite_assembly_block(source, token, depth > 0, error);
        } else if (token_in(token, TOKENS("__asm", "__asm__"))) {
            rewrite_assembly_string(source, token, depth > 0);
        } else if (token_is(token, "__at")) {
            const bool is_port = after_sfr || find_specifier(token, "__sfr") != NULL;
            ok = rewrite_at(source, token, is_port, depth > 0, error);
        } else if (token_is(token, "__sfr")) {
            source_replace(source, token, "volatile unsigned char");
            after_sfr = true;
        } else if (token_is(token, "__critical")) {
            rewrite_critical(source, token, depth > 0);
        } else if (token_is(token, "__banked")) {
            rewrite_banked(source, token);
        } else if (token_is(token, "__builtin_va_arg")) {
            sdcc_rewrite_va_arg(source, token);
        } else {
            erase_convention(token);
        }
    }
    return ok;
}

#include "core/replay/replay_words.h"

#include <string.h>

#include "core/base/file.h"
#include "core/base/text.h"
#include "core/project/names.h"

void words_advance(struct parser *parser, size_t length)
{
    parser->rest += text_skip_spaces(parser->rest + length) - parser->rest;
}

const char *words_take_until(struct parser *parser, const char *stops)
{
    const size_t length = strcspn(parser->rest, stops);
    const char *word =
        g_string_chunk_insert_len(parser->replay->strings, parser->rest, (gssize)length);
    words_advance(parser, length);
    return word;
}

const char *words_take(struct parser *parser)
{
    return words_take_until(parser, " \t");
}

bool words_is_keyword(const char *text, const char *keyword)
{
    const size_t length = strlen(keyword);
    return g_ascii_strncasecmp(text, keyword, length) == 0 &&
           (text[length] == '\0' || strchr(" \t(\"", text[length]) != NULL);
}

bool words_take_keyword(struct parser *parser, const char *keyword)
{
    const bool found = words_is_keyword(parser->rest, keyword);
    words_advance(parser, found ? strlen(keyword) : 0);
    return found;
}

bool words_take_number(struct parser *parser, const char *what, uint64_t least, uint64_t most,
                       uint32_t *number)
{
    uint64_t value = 0;
    if (*parser->rest == '\0') {
        return error_set(parser->error, "%s is missing", what);
    }
    const bool ok = text_to_number(words_take(parser), what, least, most, &value, parser->error);
    *number = (uint32_t)value;
    return ok;
}

const char *words_take_rest(struct parser *parser, const char *what)
{
    const size_t length = strlen(parser->rest);
    const bool quoted = parser->rest[0] == '"';
    if (quoted && (length < 2 || parser->rest[length - 1] != '"')) {
        error_set(parser->error, "%s needs its closing quote at the end of the line", what);
        return NULL;
    }
    if (length == (quoted ? 2 : 0)) {
        error_set(parser->error, "%s is missing", what);
        return NULL;
    }
    const char *text = g_string_chunk_insert_len(parser->replay->strings, parser->rest + quoted,
                                                 (gssize)(length - (quoted ? 2 : 0)));
    parser->rest += length;
    return text;
}

const char *words_take_path(struct parser *parser)
{
    const char *name = words_take_rest(parser, "the file's name");
    if (name == NULL) {
        return NULL;
    }
    g_autofree char *folder = g_path_get_dirname(parser->place.file);
    g_autofree char *path = g_strdelimit(g_strdup(name), "\\", '/');
    g_autofree char *whole = file_join(folder, path);
    return g_string_chunk_insert_const(parser->replay->strings, whole);
}

bool words_take_buttons(struct parser *parser, struct machine_input *input)
{
    for (;; words_advance(parser, 1)) {
        const char *name = words_take_until(parser, " \t+");
        if (name[0] == '\0') {
            return error_set(parser->error, "a button is missing");
        }
        const struct machine_button *button =
            names_find_button(parser->machine, name, parser->error);
        if (button == NULL) {
            return false;
        }
        input->buttons[button->bit / 64] |= UINT64_C(1) << button->bit % 64;
        if (*parser->rest != '+') {
            return true;
        }
    }
}

bool words_take_expression(struct parser *parser, struct statement *statement)
{
    const char *text = words_take_until(parser, "");
    if (text[0] == '\0') {
        return error_set(parser->error, "the expression is missing");
    }
    if (parser->module == NULL) {
        return true;
    }
    statement->expression = statement->kind == STATEMENT_SET
                                ? expression_compile_assignment(text, parser->module, parser->error)
                                : expression_compile(text, parser->module, parser->error);
    return statement->expression != NULL;
}

bool words_claim(struct parser *parser, const char *key, const char *what)
{
    char *folded = text_fold(key);
    const char *first = g_hash_table_lookup(parser->names, folded);
    if (first != NULL) {
        g_free(folded);
        return error_set(parser->error, "duplicate %s, first given at %s", what, first);
    }
    return g_hash_table_insert(parser->names, folded,
                               g_strdup_printf("%s:%u", parser->place.file, parser->place.line));
}

bool words_take_golden(struct parser *parser, struct statement *statement, const char *suffix)
{
    const bool quoted = *parser->rest == '"';
    const char *name = words_take_rest(parser, "the golden's name");
    if (name == NULL) {
        return false;
    }
    if (name[0] == '.' || strpbrk(name, "/\\") != NULL) {
        return error_set(parser->error,
                         "the golden name '%s' could leave its folder; it can hold no slash, and "
                         "cannot start with a dot",
                         name);
    }
    if (strpbrk(name, quoted ? ":*?\"<>|\t" : ":*?\"<>|\t ") != NULL ||
        strlen(name) > REPLAY_MAX_NAME) {
        return error_set(
            parser->error,
            "a golden name has a limit of %d bytes, none of : * ? \" < > |, and spaces "
            "only inside quotes",
            REPLAY_MAX_NAME);
    }
    if (parser->blocks[parser->depth].passes > 1) {
        return error_set(parser->error, "every pass of the `repeat` would share the golden '%s'",
                         name);
    }
    g_autofree char *file = g_strconcat(name, suffix, NULL);
    statement->text = g_string_chunk_insert(parser->replay->strings, file);
    g_autofree char *what = g_strdup_printf("golden name '%s'", name);
    return words_claim(parser, file, what);
}

#include "core/base/text.h"

#include <string.h>

#include "core/base/error.h"
#include "core/base/file.h"
#include "hw/number.h"

enum {
    MAX_NEAR_NAME = 64
};

#define NO_BREAK_SPACE "\xC2\xA0"

static bool copy_lines(const char *in, const char *end, char *out, struct place place,
                       GError **error)
{
    const char *line = out;
    for (place.line = 1; in < end; in++) {
        if (*in == '\0') {
            return error_at(error, place, "holds a NUL byte; save the file as UTF-8 text");
        }
        if (out - line > TEXT_MAX_LINE) {
            return error_at(error, place, "the line is longer than the limit of %d bytes",
                            TEXT_MAX_LINE);
        }
        if (*in == '\r' || *in == '\n') {
            in += in[0] == '\r' && in[1] == '\n';
            *out++ = '\n';
            line = out;
            place.line++;
        } else if (in[0] == NO_BREAK_SPACE[0] && in[1] == NO_BREAK_SPACE[1]) {
            *out++ = ' ';
            in++;
        } else {
            *out++ = *in;
        }
    }
    if (out > line) {
        *out++ = '\n';
    }
    *out = '\0';
    return true;
}

char *text_clean(const char *data, size_t size, const char *name, GError **error)
{
    if (size == 0) {
        return g_strdup("");
    }
    const char *start = text_skip_bom(data);
    g_autofree char *text = g_malloc(size + 2);
    return copy_lines(start, data + size, text, (struct place){name}, error)
               ? g_steal_pointer(&text)
               : NULL;
}

char *text_read(const char *path, GError **error)
{
    g_autoptr(GBytes) bytes = file_read(path, TEXT_MAX_BYTES, error);
    return bytes != NULL
               ? text_clean(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), path, error)
               : NULL;
}

char *text_next_line(char **cursor)
{
    char *line = *cursor;
    char *end = strchr(line, '\n');
    if (end == NULL) {
        return NULL;
    }
    *end = '\0';
    *cursor = end + 1;
    return line;
}

/* The quote that closes the one at `open`, or NULL. */
static char *closing_quote(char *open)
{
    for (char *at = open + 1; *at != '\0'; at++) {
        if (*at == *open) {
            return at;
        }
        at += at[0] == '\\' && at[1] != '\0';
    }
    return NULL;
}

void text_cut_comment(char *line, const char *marks, bool after_space)
{
    for (char *at = line; *at != '\0'; at++) {
        const bool apostrophe = *at == '\'' && at > line && g_ascii_isalnum(at[-1]);
        char *close = (*at == '"' || *at == '\'') && !apostrophe ? closing_quote(at) : NULL;
        if (close != NULL) {
            at = close;
        } else if (strchr(marks, *at) != NULL &&
                   (!after_space || at == line || g_ascii_isspace(at[-1]))) {
            *at = '\0';
            break;
        }
    }
    g_strchomp(line);
}

void text_blank_comments(char *text, bool blanks_strings)
{
    for (char *at = text; *at != '\0';) {
        const bool is_comment = at[0] == '/' && (at[1] == '/' || at[1] == '*');
        const bool is_string = strchr("\"'`", *at) != NULL;
        size_t length = 1;
        if (is_comment) {
            const char *end = at[1] == '/' ? strchr(at, '\n') : strstr(at + 2, "*/");
            length = end != NULL ? (size_t)(end - at) + (at[1] == '*' ? 2 : 0) : strlen(at);
        } else if (is_string) {
            while (at[length] != '\0' && at[length] != '\n' && at[length] != *at) {
                length += at[length] == '\\' && at[length + 1] != '\0' ? 2 : 1;
            }
            length += at[length] == *at;
        }
        for (const char *end = at + length; at < end; at++) {
            *at = (is_comment || (is_string && blanks_strings)) && *at != '\n' ? ' ' : *at;
        }
    }
}

const char *text_skip_spaces(const char *text)
{
    while (g_ascii_isspace(*text)) {
        text++;
    }
    return text;
}

/* Gives the end of the word, or NULL if a quote stays open. */
static const char *take_word(const char *start, bool keep_inner_quotes, GString *word)
{
    const char *at = start;
    for (; *at != '\0' && !g_ascii_isspace(*at); at++) {
        if (*at != '"' && (*at != '\'' || (at > start && at[-1] != '='))) {
            g_string_append_c(word, *at);
            continue;
        }
        const char *close = strchr(at + 1, *at);
        if (close == NULL) {
            return NULL;
        }
        const int dropped = keep_inner_quotes && at > start ? 0 : 1;
        g_string_append_len(word, at + dropped, close - at + 1 - 2 * dropped);
        at = close;
    }
    return at;
}

GStrv text_split_words(const char *text, bool keep_inner_quotes, GError **error)
{
    g_autoptr(GStrvBuilder) words = g_strv_builder_new();
    for (text = text_skip_spaces(text); *text != '\0'; text = text_skip_spaces(text)) {
        g_autoptr(GString) word = g_string_new(NULL);
        text = take_word(text, keep_inner_quotes, word);
        if (text == NULL) {
            error_set(error, "a quote is not closed");
            return NULL;
        }
        g_strv_builder_add(words, word->str);
    }
    return g_strv_builder_end(words);
}

bool text_to_number(const char *text, const char *what, uint64_t least, uint64_t most,
                    uint64_t *number, GError **error)
{
    const char *end = NULL;
    const uint64_t value = number_read(text, &end);
    if (errno != 0 || *end != '\0' || value < least || value > most) {
        return error_set(error,
                         "%s must be a whole number from %" G_GUINT64_FORMAT
                         " to the limit of %" G_GUINT64_FORMAT ", not '%.40s'",
                         what, least, most, text);
    }
    *number = value;
    return true;
}

char *text_printable(const char *text, gssize length, const char *kept)
{
    g_autofree char *valid = g_utf8_make_valid(text, length);
    GString *plain = g_string_sized_new(strlen(valid));
    for (const char *at = valid; *at != '\0'; at = g_utf8_next_char(at)) {
        const gunichar letter = g_utf8_get_char(at);
        const bool hidden = g_unichar_iscntrl(letter) || letter == 0xFFFE || letter == 0xFFFF;
        if (letter != '\r' || at[1] != '\n') {
            g_string_append_unichar(plain, hidden && strchr(kept, *at) == NULL ? '?' : letter);
        }
    }
    return g_string_free(plain, false);
}

char *text_fold(const char *text)
{
    if (g_str_is_ascii(text)) {
        return g_ascii_strdown(text, -1);
    }
    g_autofree char *unicode = g_utf8_validate(text, -1, NULL)
                                   ? g_strdup(text)
                                   : g_convert(text, -1, "UTF-8", "WINDOWS-1252", NULL, NULL, NULL);
    g_autofree char *folded = unicode != NULL ? g_utf8_casefold(unicode, -1) : NULL;
    return folded != NULL ? g_utf8_normalize(folded, -1, G_NORMALIZE_NFC) : g_strdup(text);
}

char *text_shell_word(const char *path)
{
    g_autofree char *word = g_strconcat(path[0] == '-' ? "./" : "", path, NULL);
    const bool is_plain =
        word[strspn(word, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "_-+./")] == '\0';
    return is_plain ? g_steal_pointer(&word) : g_shell_quote(word);
}

/* Edits between two names, where a swap of neighbours is one and letter case is none. */
static unsigned edit_distance(const char *a, size_t a_length, const char *b, size_t b_length)
{
    unsigned cost[MAX_NEAR_NAME + 1][MAX_NEAR_NAME + 1];
    for (size_t i = 0; i <= a_length; i++) {
        for (size_t j = 0; j <= b_length; j++) {
            if (i == 0 || j == 0) {
                cost[i][j] = (unsigned)(i + j);
                continue;
            }
            const unsigned change = g_ascii_tolower(a[i - 1]) != g_ascii_tolower(b[j - 1]);
            cost[i][j] = MIN(MIN(cost[i - 1][j], cost[i][j - 1]) + 1, cost[i - 1][j - 1] + change);
            if (i > 1 && j > 1 && g_ascii_tolower(a[i - 1]) == g_ascii_tolower(b[j - 2]) &&
                g_ascii_tolower(a[i - 2]) == g_ascii_tolower(b[j - 1])) {
                cost[i][j] = MIN(cost[i][j], cost[i - 2][j - 2] + 1);
            }
        }
    }
    return cost[a_length][b_length];
}

void near_match_offer(struct near_match *match, const char *name)
{
    const size_t length = strlen(name);
    const size_t wrong_length = strlen(match->wrong);
    if (length == 0 || length > MAX_NEAR_NAME) {
        return;
    }
    g_strlcat(match->known, match->count++ > 0 ? ", " : "", sizeof match->known);
    g_strlcat(match->known, name, sizeof match->known);
    if (wrong_length > MAX_NEAR_NAME) {
        return;
    }
    const unsigned distance = edit_distance(match->wrong, wrong_length, name, length);
    if (distance <= (MAX(length, wrong_length) + 1) / 3 &&
        (match->best == NULL || distance < match->distance)) {
        match->best = name;
        match->distance = distance;
    }
}

bool near_match_error(const struct near_match *match, const char *what, GError **error)
{
    if (match->best != NULL) {
        return error_set(error, "unknown %s '%.80s'; did you mean '%s'?", what, match->wrong,
                         match->best);
    }
    if (match->count > 0 && strlen(match->known) < sizeof match->known - 1) {
        return error_set(error, "unknown %s '%.80s'; the choices are %s", what, match->wrong,
                         match->known);
    }
    return error_set(error, "unknown %s '%.80s'", what, match->wrong);
}

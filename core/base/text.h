/* Text as people type it: lines, words, numbers, and names that are nearly right. */
#pragma once

#include <glib.h>
#include <stdint.h>

enum {
    TEXT_MAX_LINE = 8192,
    TEXT_MAX_BYTES = 64 << 20,
};

/* The file without a BOM, with every line ending in "\n" alone, for g_free. */
char *text_read(const char *path, GError **error);
/* The same for bytes that a NUL follows. `name` is for messages. */
char *text_clean(const char *data, size_t size, const char *name, GError **error);

/* `text` after its byte order mark, if it has one. */
static inline const char *text_skip_bom(const char *text)
{
    return text + (g_str_has_prefix(text, "\xEF\xBB\xBF") ? 3 : 0);
}

/* Cuts the next line off such a text, in place. NULL at its end. */
char *text_next_line(char **cursor);

/* Ends `line` at the first of `marks` outside quotes, and at trailing spaces. With `after_space`,
 * a mark inside a word is kept. */
void text_cut_comment(char *line, const char *marks, bool after_space);

/* Replaces the comments of C or JavaScript with spaces, in place, and on request its strings and
 * character constants too. Line breaks stay. */
void text_blank_comments(char *text, bool blanks_strings);

const char *text_skip_spaces(const char *text);

/* Splits at spaces outside quotes. Quotes are dropped, but for those inside a word if
 * `keep_inner_quotes`. */
GStrv text_split_words(const char *text, bool keep_inner_quotes, GError **error);

/* A whole number in decimal or with 0x. `what` names it in the message. */
bool text_to_number(const char *text, const char *what, uint64_t least, uint64_t most,
                    uint64_t *number, GError **error);

/* Valid UTF-8 for g_free, in which each control character that is not in `kept` is a '?'. */
char *text_printable(const char *text, gssize length, const char *kept);

/* For g_free: the same for all texts that differ only in letter case, in Unicode form, or by being
 * in Windows-1252. */
char *text_fold(const char *text);

/* A path as one word of a shell's command, for g_free. */
char *text_shell_word(const char *path);

/* "s" unless there is one. */
static inline const char *text_plural(uint64_t count)
{
    return count == 1 ? "" : "s";
}

/* Finds the known name that is closest to a wrong one. Start it as {wrong}. */
struct near_match {
    const char *wrong;
    const char *best;
    unsigned distance;
    unsigned count;
    char known[160]; /* The names, while they are few. */
};

void near_match_offer(struct near_match *match, const char *name);

/* "unknown WHAT 'wrong'", with the closest name or else the few that there are. Gives false. */
bool near_match_error(const struct near_match *match, const char *what, GError **error);

/* Preprocessed C as a list of tokens that can be edited. Each token remembers its file and line,
 * and is printed there however far it has been moved. */
#pragma once

#include "core/base/error.h"
#include "core/compile/toolchain.h"

enum token_kind {
    TOKEN_EDGE, /* One stands before the first token, and one after the last. */
    TOKEN_WORD,
    TOKEN_NUMBER,
    TOKEN_STRING,
    TOKEN_CHARACTER,
    TOKEN_PUNCTUATION,
    TOKEN_INSERTED, /* Any amount of C, written by a pass. */
};

struct token {
    struct token *previous; /* An edge links to itself. */
    struct token *next;
    enum token_kind kind;
    const char *text;
    const char *directives; /* The line markers and pragmas before it, or NULL. */
    const char *file;       /* As a line marker spells it, in quotes. */
    unsigned line;
    unsigned gap;    /* Spaces before it. */
    unsigned offset; /* In what source_print() gave last. */
};

/* Reads a file that the source embeds, or gives NULL. */
struct dialect_files {
    GBytes *(*read)(const void *user, const char *path);
    const void *user;
};

struct source {
    struct token *start;
    struct token *end;
    GStringChunk *strings;
    GPtrArray *blocks;
    unsigned block_used;
    GPtrArray *printed; /* The tokens that source_print() printed last, in order. */
    const struct dialect_files *files;
    unsigned names; /* Temporaries handed out. */
};

/* Runs the toolchain's `rewrite` on the output of `clang -E`, and gives the result for g_free. */
char *source_rewrite(const struct toolchain *toolchain, const char *text, const char *const *flags,
                     const struct dialect_files *files, GError **error);
char *source_print(struct source *source);

/* The token that was printed at `offset`, or the last one before it. */
struct token *source_token_at(const struct source *source, unsigned offset);

/* Each gives the new token, which takes the line of its neighbour. */
struct token *source_before(struct source *source, struct token *token, const char *format, ...)
    G_GNUC_PRINTF(3, 4);
struct token *source_after(struct source *source, struct token *token, const char *format, ...)
    G_GNUC_PRINTF(3, 4);
void source_replace(struct source *source, struct token *token, const char *format, ...)
    G_GNUC_PRINTF(3, 4);

/* The text from `first` to `last`, on one line. It lasts as long as the source. */
const char *source_spell(struct source *source, const struct token *first,
                         const struct token *last);
struct place source_place(struct source *source, const struct token *token);

/* Erased tokens stay in the list, without text. */
void token_erase(struct token *first, const struct token *last);
void token_move_before(struct token *first, struct token *last, struct token *target);

bool token_is(const struct token *token, const char *text);
bool token_in(const struct token *token, const char *const *texts); /* NULL-terminated. */

/* The bracket that pairs with this one, looking in the right direction; an edge if there is none.
 * Any other token is its own partner. */
struct token *token_partner(struct token *token);
/* The first of `texts` from `token` on that is in no deeper brackets. Failing that, the bracket
 * that closes the present ones, or the edge. */
struct token *token_find(struct token *token, const char *const *texts);

#define TOKENS(...) ((const char *const[]){__VA_ARGS__, NULL})

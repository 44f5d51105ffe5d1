/* The state of a replay's parser, and the kinds of word that it takes off a line. */
#pragma once

#include "core/replay/replay.h"

struct parsed_block {
    uint32_t start;
    uint64_t passes; /* With those of the blocks around it multiplied in. */
    uint64_t frames; /* The replay's, where it starts. */
};

struct parser {
    struct replay *replay;
    const struct machine *machine;
    const struct module *module;
    GError **error;
    bool located; /* The error already has its place. */

    struct place place;
    char *rest; /* Of the line. */
    struct parsed_block blocks[REPLAY_MAX_NESTING + 1];
    unsigned depth;
    unsigned file_depth; /* Blocks that were open where this file began. */
    GPtrArray *open_files;
    GHashTable *names; /* What may be given only once, and where it was. */
    uint64_t frames;
    uint64_t lines;
};

void words_advance(struct parser *parser, size_t length);
const char *words_take_until(struct parser *parser, const char *stops);
const char *words_take(struct parser *parser);
bool words_is_keyword(const char *text, const char *keyword);
bool words_take_keyword(struct parser *parser, const char *keyword);
bool words_take_number(struct parser *parser, const char *what, uint64_t least, uint64_t most,
                       uint32_t *number);
/* The rest of the line, without the quotes that may be around it. */
const char *words_take_rest(struct parser *parser, const char *what);
const char *words_take_path(struct parser *parser);
bool words_take_buttons(struct parser *parser, struct machine_input *input);
bool words_take_expression(struct parser *parser, struct statement *statement);
/* Refuses a second `key`, in any letter case. */
bool words_claim(struct parser *parser, const char *key, const char *what);
bool words_take_golden(struct parser *parser, struct statement *statement, const char *suffix);

/* A replay as a flat list of statements, with its includes in place. docs/replays.md describes
 * the language. */
#pragma once

#include "core/base/error.h"
#include "core/replay/expression.h"

#define REPLAY_SUFFIX ".replay"

enum {
    REPLAY_MAX_COUNT = 100000000, /* Any one number of frames or passes. */
    REPLAY_MAX_WORK = 1000000000, /* Frames and statements, with repeats multiplied out. */
    REPLAY_MAX_STATEMENTS = 1000000,
    REPLAY_MAX_NESTING = 32, /* Of blocks, and of includes. */
    REPLAY_MAX_NAME = 100,
    REPLAY_DEFAULT_WITHIN = 3600,
    REPLAY_PRESS_FRAMES = 2,
};

/* Each is a row of `statement_types`. A line is of the first whose words it starts with. */
enum statement_kind {
    STATEMENT_WAIT, /* With an expression, this and the next are an `until`. */
    STATEMENT_HOLD,
    STATEMENT_PRESS,
    STATEMENT_DOWN,
    STATEMENT_UP,
    STATEMENT_POINT,
    STATEMENT_EXPECT_FRAME,
    STATEMENT_EXPECT_LOG,
    STATEMENT_EXPECT_FINDING,
    STATEMENT_EXPECT_NO_FINDING,
    STATEMENT_EXPECT,
    STATEMENT_ALWAYS,
    STATEMENT_FILM,
    STATEMENT_SOUND,
    STATEMENT_REPEAT,
    STATEMENT_END,
    STATEMENT_SET,
    STATEMENT_RESET,
    STATEMENT_KINDS,
};

struct statement {
    enum statement_kind kind;
    struct place place;
    uint32_t frames;  /* That it takes, at most. */
    uint32_t passes;  /* Of a `repeat`. */
    uint32_t partner; /* The index of a block's other end. */
    struct machine_input input;
    struct expression *expression;
    const char *text; /* A golden's file name, a rule's name, or text of the log. */
    bool before_look; /* An `expect frame` can follow before time passes again. */
    bool before_end;  /* So can the end of the replay. */
};

struct parser;
struct player;

extern const struct statement_type {
    const char *words[4];
    bool (*parse)(struct parser *parser, struct statement *statement); /* The rest of the line. */
    void (*play)(struct player *player, const struct statement *statement);
    bool has_golden;
    bool looks; /* At the last frame, which must therefore be drawn. */
} statement_types[STATEMENT_KINDS];

static inline bool statement_has_golden(const struct statement *statement)
{
    return statement_types[statement->kind].has_golden;
}

struct replay {
    const char *path;
    GArray *statements;
    uint32_t seed;
    bool random_ram;
    uint32_t ram_seed;
    uint64_t work;      /* Frames and statements, with each `until` counted as one. */
    GPtrArray *options; /* "KEY=VALUE" */
    GBytes *save;
    struct place save_place;
    const char *todo;
    struct place todo_place;
    GPtrArray *files; /* Those that it was read from... */
    uint64_t digest;  /* ...and a hash of what they held. */
    GStringChunk *strings;
};

/* Without a `module`, expressions are not read and the replay cannot be played. */
struct replay *replay_load(const char *path, const struct machine *machine,
                           const struct module *module, GError **error);
/* The same for text whose every line ends in "\n", as if it were in the file `path`. */
struct replay *replay_parse(const char *text, const char *path, const struct machine *machine,
                            const struct module *module, GError **error);
void replay_free(struct replay *replay);

static inline const struct statement *replay_statement(const struct replay *replay, size_t index)
{
    return &g_array_index(replay->statements, struct statement, index);
}

typedef struct replay replay_auto;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(replay_auto, replay_free)

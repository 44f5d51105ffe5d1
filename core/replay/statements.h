/* What the statements see of the player. It is shared by the files of core/replay alone. */
#pragma once

#include "core/replay/log_watch.h"
#include "core/replay/player.h"
#include "core/replay/replay_words.h"

/* A `film`, `sound` or `repeat` that has begun. */
struct open_block {
    const struct statement *start;
    uint32_t passes_left;
    uint64_t first_frame;
    struct film_check *film;
    struct sound_check *sound;
};

struct sighting {
    struct finding finding;
    bool expected;
};

struct player {
    struct player_setup setup;
    bool owns_result;
    struct console *console;
    uint32_t next; /* The index of the statement that is played next. */
    bool ended;

    struct open_block blocks[REPLAY_MAX_NESTING];
    unsigned depth;
    unsigned films;
    unsigned sounds;
    GArray *always;      /* Pointers to statements. */
    unsigned old_always; /* How many of them have seen the end of a frame. */
    GHashTable *retired; /* Statements that have failed or are in force, and so say no more. */
    const struct expression *until;
    bool until_holds;
    GArray *sightings;
    struct log_watch log;

    bool drawing;
    uint64_t picture_frame; /* The frame that `picture` shows. */
    struct image picture;
    struct image *kept; /* A copy, where the console may have changed since the frame. */
    bool hashed;
    uint64_t hash;
};

void player_pass_time(struct player *player, uint64_t frames, bool last_is_seen);

/* Notes "`KEYWORD EXPRESSION` VERDICT", with the values that the expression is made of. */
void statements_fail_expression(struct player *player, const struct statement *statement,
                                const char *keyword, const char *verdict);
/* Ends the innermost block. One that is not whole was cut off, and is not judged. */
void statements_close_block(struct player *player, bool is_whole);

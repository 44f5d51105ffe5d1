/* Plays a list of actions in one maze of the running game, and checks every frame against the
 * reference. It keeps its own count of where the cat is. */
#pragma once

#include "core/backend/console.h"
#include "tests/maze/reference.h"

/* The first four are the headings: a move, or a bump into a hedge. */
enum action {
    ACTION_REST = HEADINGS,
    ACTION_MAP,
    ACTION_SENSE,
    ACTION_CHEAT,
    ACTIONS
};

struct tally {
    uint64_t moves;
    uint64_t frames;
    uint64_t moves_from[HEADINGS][4][4]; /* By the game's X and Y base. */
};

struct walk {
    const struct module *module; /* The caller sets these four, and zeroes the rest. */
    const char *const *options;
    struct reference *reference;
    struct tally *tally;

    struct console *console;
    struct console_snapshot *start;
    size_t start_length; /* Of the replay. */
    uint32_t base_addresses[2];
    struct garden garden;

    GString *replay;     /* Of all frames so far. */
    struct scene scene;  /* After a failure, the one that was expected. */
    const char *finding; /* The name of a rule that the game broke. It outlasts a rewind. */
    bool failed;
};

/* Powers on, and skips the logo, the title and the hints. */
bool walk_open(struct walk *walk, uint32_t seed, GError **error);
void walk_close(struct walk *walk);

void walk_rewind(struct walk *walk);

/* False once a frame has been wrong or the cat has arrived; then it does nothing more. */
bool walk_act(struct walk *walk, enum action action);

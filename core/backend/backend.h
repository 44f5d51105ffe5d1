/* A back end is a way to run a game's code. core/run is the one that runs compiled C natively.
 *
 * Replays, expressions, the fuzzer and `play` see only console.h. That is written once, in terms of
 * the machine and of the six functions here. */
#pragma once

#include "core/backend/console.h"
#include "core/backend/reach.h"

/* What a back end keeps up to date for the questions of console.h. */
struct console_status {
    uint64_t steps;
    uint64_t frame_work; /* The steps of the last frame that took no time. */
    uint64_t peak_frame_work;
    uint64_t awake_frame;  /* The last frame in which the game waited or polled. */
    uint64_t awake_step;   /* The step at which that frame ended. */
    uint64_t rest_frame;   /* The last frame in which it went round a loop with no way out. */
    uint64_t finish_frame; /* The first whole frame after `main` returned, or 0. */
    bool crashed;
};

/* It is the first member of the back end's own struct, and its host is its own first. */
struct console {
    struct machine_host host;
    struct console_status status;
    const struct machine *machine;
    struct console_setup setup;
    struct reach reach;
    GHashTable *reported; /* Hashes of the findings that are not to be reported again. */
    bool wants_drawing;
    bool view_used; /* A frame has been run with drawing or listening since the last restore. */
};

/* Some bytes that a snapshot keeps. */
struct console_part {
    void *start;
    size_t size;
};

struct backend {
    size_t console_size;
    /* Clears guest memory, and sets `host.core`. The machine is powered on next. */
    void (*open)(struct console *console);
    /* Makes the game start from its beginning in the next frame, after power-on or a reset. */
    void (*restart)(struct console *console);
    void (*run)(struct console *console, uint64_t frames, console_frame_hook *hook, void *user);
    /* Lists at most 8 parts that hold its own state now, and gives their count. */
    size_t (*list_state)(const struct console *console, struct console_part *parts);
    void (*close)(struct console *console);
    void (*unload)(struct module *module);
};

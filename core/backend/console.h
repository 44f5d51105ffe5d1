/* A game running on a machine, on any back end. This is all that replays, expressions, the fuzzer
 * and `play` see of it. It stands still between two frames, unless console_run() is at work. Guest
 * memory belongs to the module, so a module serves one console at a time. */
#pragma once

#include "core/backend/finding.h"
#include "core/backend/module.h"
#include "core/golden/image.h"

enum {
    CONSOLE_HANG_FRAMES = 1800
};

struct console;
struct console_snapshot;

/* Why time passed. docs/time.md has the rules. */
enum console_time_cause {
    CONSOLE_SLEEP,
    CONSOLE_SPIN,
    CONSOLE_DELAY,
    CONSOLE_HARDWARE_WAIT,
    CONSOLE_POLLING,
    CONSOLE_OVERWORK,
    CONSOLE_TIME_CAUSES,
};

/* The ticks that have passed at one site of the module. */
struct console_time_spent {
    uint64_t ticks[CONSOLE_TIME_CAUSES];
};

/* All zeroes but `module` is the default. */
struct console_setup {
    const struct module *module;
    const char *const *options; /* "KEY=VALUE" for the machine, in order; NULL-terminated. */
    uint32_t seed;
    bool random_ram;
    uint32_t ram_seed;
    uint32_t shake;      /* If not 0, seeds the random points at which interrupts arrive. */
    const uint8_t *save; /* The start of the cartridge's save memory. */
    size_t save_size;
    bool no_skip; /* Run every idle pass: the plain twin of skipping them. */
    struct console_time_spent *time_spent; /* If not NULL, one for each site; it is added to. */

    void *user;
    void (*on_log)(void *user, const char *text, size_t length);
    void (*on_finding)(void *user, const struct finding *finding);      /* Once a rule and place. */
    void (*on_sound)(void *user, const int16_t *samples, size_t pairs); /* NULL: no synthesis. */
};

/* Called at the end of each frame, on the game's stack. It may do all that is allowed between two
 * frames but run, reset, save, restore or free the console. False stops the run. */
typedef bool console_frame_hook(struct console *console, void *user);

/* Powers on. No code of the game has run yet, but its variables hold their first values. */
struct console *console_new(const struct console_setup *setup, GError **error);
void console_free(struct console *console);

/* Runs `frames` frames, or fewer if `hook`, which may be NULL, says so. After a fatal finding the
 * game stands still and frames go on. */
void console_run(struct console *console, uint64_t frames, console_frame_hook *hook, void *user);
void console_reset(struct console *console);

uint64_t console_frame(const struct console *console); /* Frames finished. */
double console_seconds(const struct console *console); /* The console's, since power-on. */
uint64_t console_steps(const struct console *console);
bool console_crashed(const struct console *console);
/* Whether a whole frame has gone by since `main` returned. */
bool console_finished(const struct console *console);

/* For how long the game has neither slept nor looked at an input or a clock. */
struct console_hang {
    uint64_t frames; /* At CONSOLE_HANG_FRAMES that is a finding. */
    uint64_t steps;
    bool is_at_rest; /* It has lately gone round a loop with no way out. Only a build for coverage
                        tells. */
};

struct console_hang console_hang(const struct console *console);

/* Lets findings that were reported be reported again. */
void console_forget_findings(struct console *console);
/* Zeroes the module's coverage counters. */
void console_clear_counters(struct console *console);

/* What the next frames see. */
struct machine_input *console_input(struct console *console);

/* Whether the next frames may be looked at; off at first. A frame that is run with it and not
 * looked at costs little if the game sleeps, and up to a whole drawing if it does not. */
void console_set_drawing(struct console *console, bool drawing);
/* The last finished frame, which was run with drawing on. It lasts until the console moves.
 * `unchanged`, which may be NULL, says that it is known to equal the last one given. */
struct image console_picture(struct console *console, bool *unchanged);
/* The machine's `describe_sound` for the last finished frame; "" if it has none. */
void console_describe_sound(struct console *console, char text[MACHINE_MAX_SOUND_TEXT]);
/* The core's figures, then the machine's. Gives their count. */
size_t console_stats(const struct console *console,
                     struct machine_stat stats[MACHINE_MAX_STATS + 1]);
/* NULL if the cartridge has none. */
uint8_t *console_save_memory(struct console *console, size_t *size);
/* Only for a machine that has a `dump`. */
void console_dump(const struct console *console, struct machine_dump *dump);

/* Guest memory, with no side effect. False if some of it cannot be read, or is not RAM. */
bool console_peek(const struct console *console, uint32_t address, void *bytes, size_t size);
bool console_poke(struct console *console, uint32_t address, const void *bytes, size_t size);

/* A snapshot, for g_free, fits the console that made it, in this process or a fork of it. A restore
 * takes back the input too. Findings that were reported are not reported again. */
struct console_snapshot *console_save(const struct console *console);
/* The same in memory of the caller's, which stays as it is if `room` is too little. */
bool console_save_into(const struct console *console, void *memory, size_t room);
size_t console_snapshot_size(const struct console_snapshot *snapshot);
void console_restore(struct console *console, const struct console_snapshot *snapshot);

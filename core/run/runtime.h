/* The inside of a console, shared by the files of core/run alone. */
#ifndef GOLDCART_CORE_RUN_RUNTIME_H
#define GOLDCART_CORE_RUN_RUNTIME_H

#include "core/run/console.h"
#include "core/run/reach.h"

#include <ucontext.h>

enum {
    CLOCK_PLACES = 16
};

/* docs/time.md gives the rule that this keeps. */
struct clock {
    uint64_t next_event;
    uint64_t next_draw;
    uint64_t owed; /* Ticks that are to pass at the next step. */
    bool may_interrupt;

    uint64_t steps;
    uint64_t work;                 /* Unpaid steps since the last wait. */
    uint64_t unpaid;               /* Those of them since the last poll. */
    uint64_t polls;                /* Since the last wait. */
    uint64_t places[CLOCK_PLACES]; /* Where the latest of those were made. */
    unsigned place_count;

    uint64_t busy_steps;   /* The steps outside idle passes, as the latest of those began. */
    uint64_t idle_polls;   /* The count of polls when the latest of them ended... */
    uint64_t idle_next;    /* ...and the step at which another like it would end. */
    uint64_t idle_ticks;   /* The length of the latest run of idle passes... */
    uint64_t idle_end;     /* ...and the step at which it ended. */
    uint64_t idle_horizon; /* Its latest pass's, flicker aside. */
    uint32_t idle_site;
    unsigned idle_phases; /* Those of a flicker in which its passes have changed nothing. */

    uint64_t frame_start;
    uint64_t frame_work; /* Steps in this frame that took no time. */
    uint64_t last_frame_work;
    uint64_t peak_frame_work;
    unsigned heavy_frames;
    uint64_t awake_frame; /* The last frame in which the game waited or polled. */
    uint64_t awake_step;  /* The step at which that frame ended. */
    uint64_t rest_frame;  /* The last frame in which it went round a loop with no way out. */
    uint64_t spin_end; /* The step of the latest idle pass outside a delay, plus those of handlers
                          since. */

    unsigned handler_depth;
    uint64_t handler_calls; /* Of the game's own code. */
    uint64_t hold_step;     /* For shake.c: the game stands still there until the frame is over. */
    uint32_t held_site;
};

/* All that a snapshot keeps, beside memory, the machine's state and the game's stack. */
struct progress {
    struct machine_host host; /* First, so that a host is its console. */
    struct clock clock;
    uint64_t context; /* Where the game is: see abi.h. */
    uint32_t site;
    uint64_t random;
    uint64_t finish_frame; /* 0 while `main` runs. */
    bool crashed;
    ucontext_t game;
    char *stack_used; /* The lowest byte in use on the game's stack. */
};

struct console {
    struct progress at;
    struct console_setup setup;
    const struct module *module;
    const struct machine *machine;
    struct abi_state *state;
    struct reach reach;
    GHashTable *reported;
    uint64_t shake;               /* Its random state. */
    struct entropy_tape *entropy; /* NULL unless shake.c is recording or repeating frames. */

    char *stack_end; /* The highest address of the game's stack, plus one. */
    ucontext_t caller;
    uint64_t frames_left;
    console_frame_hook *hook;
    void *hook_user;
    bool wants_drawing;
    bool between_frames;
    bool view_used; /* A frame has been run with drawing or listening since the last restore. */
};

static inline struct console *console_of(struct machine_host *host)
{
    return (struct console *)host;
}

static inline uint32_t console_depth(const struct console *console)
{
    return (uint32_t)(console->at.context >> 32);
}

/* console.c */
void console_run_frames(struct console *console, uint64_t frames, console_frame_hook *hook,
                        void *user);
void console_end_frame(struct console *console);
_Noreturn void console_exit(struct console *console);
_Noreturn void console_crash(struct console *console);

/* clock.c */
void clock_start(struct console *console);
void clock_count(struct console *console, uint64_t steps);
int64_t clock_grant_fuel(struct console *console);
void clock_catch_up(struct console *console);
void clock_wait(struct console *console);
void clock_wait_until(struct console *console, uint64_t tick);
uint64_t clock_busy_steps(struct machine_host *host);
uint64_t clock_call_path(struct machine_host *host);
void clock_begin_access(struct console *console);
void clock_end_access(struct console *console);
uint64_t clock_idle(struct console *console, uint32_t counters, unsigned pass, uint64_t steps);

/* access.c */
uint64_t access_load(struct console *console, uint32_t address, uint32_t size);
void access_store(struct console *console, uint32_t address, uint32_t size, uint64_t value);
void access_copy(struct console *console, uint32_t target, uint32_t source, uint32_t size);
void access_fill(struct console *console, uint32_t target, uint8_t byte, uint32_t size);

/* hooks.c */
void hooks_attach(struct console *console);
uint64_t hooks_call(struct machine_host *host, uint32_t address, const uint32_t *words,
                    uint32_t count);

/* shake.c */
extern const struct machine_rule shake_rule_race;
uint32_t shake_entropy(struct machine_host *host, uint32_t value);
void shake_run(struct console *console, uint64_t frames, console_frame_hook *hook, void *user);

/* finding.c */
extern const struct machine_rule finding_rule_array_bounds;
extern const struct machine_rule finding_rule_bad_call;
extern const struct machine_rule finding_rule_division;
extern const struct machine_rule finding_rule_endless_recursion;
extern const struct machine_rule finding_rule_hang;
extern const struct machine_rule finding_rule_heavy_frame;
extern const struct machine_rule finding_rule_nan;
extern const struct machine_rule finding_rule_stack;
extern const struct machine_rule finding_rule_unreachable;
extern const struct machine_rule finding_rule_unset;
void finding_report(struct machine_host *host, const struct machine_rule *rule, const char *format,
                    ...) MACHINE_PRINTF(3, 4);
uint32_t finding_here(struct machine_host *host);
void finding_report_at(struct machine_host *host, uint32_t site, const struct machine_rule *rule,
                       const char *format, ...) MACHINE_PRINTF(4, 5);

#endif

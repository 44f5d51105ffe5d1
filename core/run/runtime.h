/* The runtime that compiled games call, shared by the files of core/run alone.
 *
 * The game runs on a stack of its own, and counts its steps: function calls and passes of loops. It
 * is granted `fuel`, a number of steps in which nothing can happen, and calls the runtime when that
 * is spent or when it touches the hardware. Time is kept by four parts:
 *
 *   wait_policy.c   decides what costs time. Goldens depend on it, and docs/time.md states it.
 *   scheduler.c     lets that time pass, through the machine's events and interrupts.
 *   fast_forward.c  takes many passes of a waiting loop at once. It changes no result.
 *   watchdog.c      reports hangs and heavy frames. It changes nothing at all.
 */
#pragma once

#include "core/backend/backend.h"
#include "core/base/os.h"
#include "core/run/native.h"

struct scheduler {
    uint64_t next_event;
    uint64_t next_draw;
    uint64_t owed; /* Ticks that have been charged, and that pass at the next step. */
    uint64_t frame_start;
    bool may_interrupt; /* The machine has not been asked since something changed. */
    unsigned handler_depth;
    uint64_t handler_calls; /* How often an interrupt has run code of the game's. */
    uint64_t hold_step;     /* For --shake: the game stands still there until the frame is over. */
    uint32_t held_site;     /* Where that turned out to be. */
};

enum {
    WAIT_POLICY_PLACES = 16
};

struct wait_policy {
    uint64_t work;                       /* The steps since the last wait that took no time. */
    uint64_t work_since_poll;            /* Those of them that followed the latest poll. */
    uint64_t polls;                      /* Since the last wait. */
    uint64_t places[WAIT_POLICY_PLACES]; /* Where the latest of those were made. */
    unsigned place_count;

    uint64_t idle_end;   /* The step at which the latest idle pass ended. */
    uint64_t idle_next;  /* The step at which another like it would end. */
    uint64_t idle_ticks; /* How long the unbroken run of idle passes up to there has lasted. */
    uint64_t busy_steps; /* The steps outside idle passes, up to the start of that pass. */
};

struct fast_forward {
    /* What the reads since the last idle pass have said: see `struct machine_reading`. */
    uint64_t steady_until;
    uint64_t toggle_until;
    unsigned toggle_states; /* Bit 0 is set if the toggle was seen off, and bit 1 if on. */

    /* The last idle pass. */
    uint32_t site;
    uint64_t polls;        /* The module's count of them when it ended. */
    uint64_t horizon;      /* Its `steady_until`, or the next event if that came first. */
    unsigned inert_states; /* The toggle's states in which such passes have changed nothing. */
};

struct watchdog {
    uint64_t frame_work;   /* The steps in this frame that took no time. */
    unsigned heavy_frames; /* In a row. */
    uint64_t spin_end; /* The step at which a spin last went round, plus handlers' steps since. */
};

/* What a snapshot keeps of the runtime, beside the game's stack. */
struct progress {
    struct scheduler scheduler;
    struct wait_policy policy;
    struct fast_forward forward;
    struct watchdog watchdog;
    uint64_t context; /* The game's call depth and stack pointer: see abi.h. */
    uint32_t site;    /* The line at which it called the runtime. */
    uint64_t random;
    struct os_fiber game;
    char *stack_used; /* The lowest byte in use on the game's stack; NULL before it starts. */
};

struct runtime {
    struct console console;
    struct progress at;
    const struct native_module *native;
    struct abi_state *state;
    uint64_t shake;               /* Its random state. */
    struct entropy_tape *entropy; /* NULL unless shake.c is recording or repeating frames. */

    char *stack;
    struct os_fiber caller;
    uint64_t frames_left;
    console_frame_hook *hook;
    void *hook_user;
    bool between_frames;
};

static inline struct runtime *runtime_of(const struct machine_host *host)
{
    return (struct runtime *)host;
}

static inline uint32_t runtime_depth(const struct runtime *runtime)
{
    return (uint32_t)(runtime->at.context >> 32);
}

/* runtime.c and native.c */
extern const struct backend runtime_backend;
void runtime_run_frames(struct runtime *runtime, uint64_t frames, console_frame_hook *hook,
                        void *user);
void runtime_end_frame(struct runtime *runtime);
[[noreturn]] void runtime_exit(struct runtime *runtime);
[[noreturn]] void runtime_crash(struct runtime *runtime);
void native_unload(struct module *module);

/* scheduler.c */
void scheduler_start(struct runtime *runtime);
void scheduler_charge(struct runtime *runtime, enum console_time_cause cause, uint64_t ticks);
void scheduler_advance_partly(struct runtime *runtime);
void scheduler_catch_up(struct runtime *runtime);
void scheduler_reschedule(struct runtime *runtime);
int64_t scheduler_grant_fuel(struct runtime *runtime);
void scheduler_sleep(struct machine_host *host);
void scheduler_wait_until(struct machine_host *host, uint64_t tick);

/* wait_policy.c */
uint64_t wait_policy_allowance(const struct runtime *runtime);
void wait_policy_note_wait(struct runtime *runtime);
void wait_policy_count(struct runtime *runtime, uint64_t steps);
void wait_policy_note_access(struct runtime *runtime, struct machine_reading reading);
uint64_t wait_policy_note_idle_pass(struct runtime *runtime, uint32_t inductions, unsigned pass,
                                    uint64_t steps);
uint64_t wait_policy_busy_steps(struct machine_host *host);

/* fast_forward.c */
void fast_forward_note_poll(struct runtime *runtime, struct machine_reading reading);
uint64_t fast_forward_horizon(struct runtime *runtime, bool is_inert, bool follows_last);
uint64_t fast_forward_passes(struct runtime *runtime, uint32_t inductions, uint64_t wanted);

/* watchdog.c */
void watchdog_note_spin(struct runtime *runtime, uint64_t steps);
void watchdog_end_frame(struct runtime *runtime);

/* access.c */
uint64_t access_load(struct runtime *runtime, uint32_t address, uint32_t size, uint32_t compared);
void access_store(struct runtime *runtime, uint32_t address, uint32_t size, uint64_t value);
void access_copy(struct runtime *runtime, uint32_t target, uint32_t source, uint32_t size);
void access_fill(struct runtime *runtime, uint32_t target, uint8_t byte, uint32_t size);

/* hooks.c */
void hooks_attach(struct runtime *runtime);
uint64_t hooks_call(struct machine_host *host, uint32_t address, const uint32_t *words,
                    uint32_t count);

/* shake.c */
uint32_t shake_entropy(struct machine_host *host, uint32_t value);
void shake_run(struct runtime *runtime, uint64_t frames, console_frame_hook *hook, void *user);

/* trace.c */
uint32_t trace_here(struct machine_host *host);
uint64_t trace_call_path(struct machine_host *host);
[[gnu::format(printf, 3, 4)]] void
trace_report(struct machine_host *host, const struct machine_rule *rule, const char *format, ...);
[[gnu::format(printf, 4, 5)]] void trace_report_at(struct machine_host *host, uint32_t site,
                                                   const struct machine_rule *rule,
                                                   const char *format, ...);

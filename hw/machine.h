/* How a console runs. target.h says how C is compiled for it, and cartridge.h where things lie.
 *
 * A machine is a constant `struct machine`. The core keeps the clock, and calls its hooks with a
 * `struct machine_host`. Hooks marked optional may be NULL.
 *
 * Time is counted in the machine's own ticks, and only the core moves it. A machine is lazy: it
 * names its next event, and answers register reads from `host->now`. Whether a frame is drawn or
 * heard must change nothing that the game can read. docs/machines.md is the guide.
 */
#pragma once

#include "hw/cartridge.h"
#include "hw/target.h"

#define MACHINE_NEVER UINT64_MAX
#define MACHINE_PRINTF(text, first) __attribute__((format(printf, text, first)))

/* ---- Findings ---- */

enum machine_severity {
    MACHINE_WARNING,    /* The game may have meant it. */
    MACHINE_UNMODELLED, /* The game is right, and goldcart lacks what it used. */
    MACHINE_ERROR,      /* The game did wrong; it goes on as the hardware would. */
    MACHINE_FATAL,      /* The console would crash. The game stops, and the report never returns. */
};

struct machine_rule {
    const char *name;
    enum machine_severity severity;
    const char *advice; /* What the console would do, and how to fix it. */
};

/* Rules that every machine shares. */
extern const struct machine_rule machine_rule_null_access;
extern const struct machine_rule machine_rule_unmapped_access;
extern const struct machine_rule machine_rule_rom_write;
extern const struct machine_rule machine_rule_assert;
extern const struct machine_rule machine_rule_not_modelled;

/* ---- What the core gives a running machine ---- */

#define MACHINE_MAX_BUTTONS 128

struct machine_input {
    uint64_t buttons[MACHINE_MAX_BUTTONS / 64];
    int32_t x; /* The pointer, in pixels of the picture. */
    int32_t y;
};

struct machine_host;

struct machine_core {
    /* Runs the guest function at `address` and gives its result. Arguments are 32-bit words. A bad
     * address is a fatal finding. */
    uint64_t (*call)(struct machine_host *host, uint32_t address, const uint32_t *words,
                     uint32_t count);
    /* Sleeps through the next event and the interrupts that it raises. A halt calls it in a loop
     * until its own condition holds. */
    void (*wait)(struct machine_host *host);
    /* Waits until a later tick, and takes the interrupts on the way. */
    void (*wait_until)(struct machine_host *host, uint64_t tick);
    /* The steps that the game has taken outside idle passes. It goes back when a pass turns out to
     * have been idle, and stands still during the next. */
    uint64_t (*steps)(struct machine_host *host);
    /* Counts a host short cut as the guest steps that it stands for. */
    void (*count_steps)(struct machine_host *host, uint32_t steps);
    /* A finding at the line of the game that is running; once for each rule and place. */
    void (*report)(struct machine_host *host, const struct machine_rule *rule, const char *format,
                   ...) MACHINE_PRINTF(3, 4);
    /* For a mistake that shows only later: `here` names the game's running line, as a number that
     * state may keep, and `report_at` reports there. */
    uint32_t (*here)(struct machine_host *host);
    void (*report_at)(struct machine_host *host, uint32_t line, const struct machine_rule *rule,
                      const char *format, ...) MACHINE_PRINTF(4, 5);
    /* A hash of the running line and of the calls that led there. */
    uint64_t (*call_path)(struct machine_host *host);
    void (*log)(struct machine_host *host, const char *text, size_t length);
    /* Gives back `value`, which stands for noise of the hardware's. While --shake repeats some
     * frames, it gives what it gave the first time, so that noise is not taken for a race. */
    uint32_t (*entropy)(struct machine_host *host, uint32_t value);
    /* Gives zeroed memory its power-on contents, which the replay chooses. */
    void (*fill_ram)(struct machine_host *host, void *memory, size_t size);
    /* Takes interleaved left and right samples, while `listening`. */
    void (*emit_sound)(struct machine_host *host, const int16_t *samples, size_t pairs);
};

struct machine_host {
    const struct machine_core *core;
    const void *config; /* `config_size` bytes, as `configure` left them. */
    void *state;        /* `state_size` bytes: all that a snapshot keeps. No host pointers. */
    void *view;         /* `view_size` bytes for drawing and sound; zeroed after a restore. */
    uint8_t *memory;    /* The guest's address space. Only the machine's ranges may be touched. */
    const uint8_t *rom; /* The cartridge image; the machine copies what is mapped to `memory`. */
    uint32_t rom_size;

    uint64_t now;
    uint64_t frame; /* Frames finished. */
    uint32_t seed;
    struct machine_input input; /* Changes only between frames. */
    bool drawing;               /* Something may look at this frame. */
    bool listening;             /* Sound is wanted, for the whole run. */

    /* Written by the machine. */
    uint64_t frame_end; /* When the frame being shown is complete: the start of vertical blank. */
    bool watches_reads; /* Reads of ROM are to be shown to `watch_read`. They are slow meanwhile. */
    bool reschedule;    /* Set it when an access moves the next event or may let an interrupt in. */
};

static inline bool machine_button_down(const struct machine_input *input, unsigned bit)
{
    return (input->buttons[bit / 64] >> (bit % 64) & 1) != 0;
}

/* ---- Reads and writes ---- */

/* The kind of an access tells the core whether a loop that makes it can be a wait. */
enum machine_access : uint8_t {
    MACHINE_WORK,   /* Doing it again could have a further effect, as a write to VRAM has. */
    MACHINE_STEADY, /* Doing it again changes nothing, as with selecting a keyboard row. */
    MACHINE_POLL,   /* It is steady, and it looks at an input or a clock. */
};

struct machine_reading {
    uint32_t value;
    enum machine_access kind;
    /* A status register may have one bit, such as that of horizontal blank, that goes on and off
     * all the time. A spin that goes round in the same way with it on and off can still be skipped.
     */
    bool toggle_is_on;
    uint16_t toggle_ticks; /* Until that bit changes, or 0 if there is none. */
    /* A poll's value holds until this tick or the next event, whichever is first, that bit aside.
     * For a button it is MACHINE_NEVER. */
    uint64_t until;
};

static inline struct machine_reading machine_work(uint32_t value)
{
    return (struct machine_reading){value, MACHINE_WORK, .until = MACHINE_NEVER};
}

static inline struct machine_reading machine_steady(uint32_t value)
{
    return (struct machine_reading){value, MACHINE_STEADY, .until = MACHINE_NEVER};
}

static inline struct machine_reading machine_poll(uint32_t value, uint64_t until)
{
    return (struct machine_reading){value, MACHINE_POLL, .until = until};
}

/* One read that is made of two, with the bits of `high` shifted left. */
static inline struct machine_reading machine_join(struct machine_reading low,
                                                  struct machine_reading high, unsigned shift)
{
    struct machine_reading both = low.toggle_ticks != 0 ? low : high;
    both.value = low.value | high.value << shift;
    both.kind = low.kind > high.kind ? low.kind : high.kind;
    both.until = low.until < high.until ? low.until : high.until;
    return both;
}

enum machine_range_flags {
    MACHINE_READ = 1,
    MACHINE_WRITE_BYTE = 2,
    MACHINE_WRITE_WIDE = 4,
    MACHINE_WRITE = MACHINE_WRITE_BYTE | MACHINE_WRITE_WIDE,
    MACHINE_SAVED = 8, /* It can change, so snapshots keep it. */
    MACHINE_RAM = MACHINE_READ | MACHINE_WRITE | MACHINE_SAVED,
};

/* Part of `host->memory` that the game reaches directly, for the accesses in `flags`. All other
 * accesses go to `read` and `write`. It starts at a multiple of 1/256 of the address space. */
struct machine_range {
    uint32_t start;
    uint32_t size;
    unsigned flags;
};

struct machine_picture {
    uint32_t width;
    uint32_t height;
    const uint32_t *pixels; /* 0x00RRGGBB, rows without gaps. */
    bool unchanged;         /* Known to equal what `picture` gave last time. */
};

/* A host function that guest code calls by declaring one of this name. Arguments arrive as 32-bit
 * words with no padding: narrower ones extended, floats as their bits, 64 bits as two words.
 *
 * A guest function may do nothing with the struct that it returns but hand its address to a
 * service. Where the game drops that result, the service is given 0 and need not work it out. */
struct machine_service {
    const char *name;
    uint64_t (*call)(struct machine_host *host, const uint32_t *words);
    /* In place of `call`, for one that can be steady or a poll, and so be a part of a spin. */
    struct machine_reading (*read)(struct machine_host *host, const uint32_t *words);
    /* It is work that needs no clock, so it is called faster: it ignores `now`, moves no event,
     * and of the core uses only `report`. Words that its caller left out are undefined. */
    bool timeless;
};

/* One statement of inline assembly, as a call of a service with one argument.
 *
 * A machine with the services `__asm_set(slot, value)` and `__asm_get(slot)` is given operands too.
 * One that is tied to the register rN has slot N. Any other, the Kth, has slot 16 + K and stays in
 * the text as "$K", unless it is a constant, which becomes "#VALUE". A block with no operands finds
 * its function's arguments in slots 0 to 3, and leaves the function's result in slot 0. */
struct machine_instruction {
    const char *service; /* NULL for an instruction that does nothing. */
    uint32_t argument;
};

/* ---- The machine ---- */

struct machine_button {
    const char *name; /* "A", "P2.A". Several names may share a bit. */
    unsigned bit;
};

struct machine_option {
    const char *name;
    bool per_replay; /* The build does not depend on it, so a replay's `option` may set it. */
};

struct machine_stat {
    const char *name;
    uint64_t current;
    uint64_t peak;
};

struct machine_dump;

#define MACHINE_MAX_STATS 16
#define MACHINE_MAX_SOUND_TEXT 1024

/* Tables end with a zeroed entry, and may be NULL when empty. */
struct machine {
    const char *name; /* Also its folder: sdk/include and every .c under sdk/src are the SDK. */

    struct target target;
    cartridge_place *place;

    uint8_t address_bits; /* 16, 24 or 32. */
    const struct machine_range *ranges;
    const struct machine_service *services;
    const struct machine_rule *const *rules; /* Its own, beside the shared ones. */
    const struct machine_button *buttons;
    bool has_pointer;
    /* Optional, for emulators' movies, and NULL-terminated: a pad's buttons in the order of a movie
     * that does not name its columns, and in turn the labels and names of buttons that one which
     * does calls otherwise. */
    const char *const *movie_columns;
    const char *const *movie_labels;

    const struct machine_option *options; /* The keys of its section in the manifest. */
    size_t config_size;                   /* All zeroes is the default. */
    /* Optional. Takes one of `options`. Gives NULL, or what the value should be instead. */
    const char *(*configure)(void *config, const char *key, const char *value);

    uint32_t step_ticks; /* What a step costs, when it costs. */
    uint32_t line_ticks; /* The shortest delay that counts as a wait. */
    uint32_t ticks_per_second;
    uint32_t sample_rate; /* 0 for a machine without sound. */
    size_t state_size;
    size_t view_size;

    /* Starts from zeroed state and memory at tick 0, and sets `frame_end`. The core then loads the
     * game's variables and calls the SDK's `__goldcart_start`, which by default calls `main`. */
    void (*power)(struct machine_host *host);
    /* The reset button, between two frames. The clock runs on, and frames keep their phase. */
    void (*reset)(struct machine_host *host);
    /* `size` is 1, 2 or 4. If the game only compares this read with a constant below 256, as in
     * `while (VCOUNT != 160)`, `compared` is that constant plus 1, and a poll may say that it holds
     * for as long as the comparison does. Otherwise `compared` is 0. */
    struct machine_reading (*read)(struct machine_host *host, uint32_t address, unsigned size,
                                   uint32_t compared);
    enum machine_access (*write)(struct machine_host *host, uint32_t address, unsigned size,
                                 uint32_t value);
    /* Optional. Sees the game's reads while the host's `watches_reads` is set. */
    void (*watch_read)(struct machine_host *host, uint32_t address, uint32_t size);
    /* Optional. A byte outside the ranges, with no side effect, for a replay's expressions. */
    bool (*peek)(const struct machine_host *host, uint32_t address, uint8_t *value);
    /* Optional. A call through a pointer that is no function of the game's, such as a BIOS entry.
     * False makes it a finding. */
    bool (*call)(struct machine_host *host, uint32_t address, const uint32_t *words, uint32_t count,
                 struct machine_reading *result);

    /* Does what is due at `now`, and gives the tick of the next event: later than `now`, and no
     * later than `frame_end`, which it moves on once reached. The core calls it at every event
     * exactly, after `power` and `reset`, and on `reschedule`. At `frame_end` the replay looks at
     * the frame and changes the input first. */
    uint64_t (*advance)(struct machine_host *host);
    /* Optional. Takes one interrupt that is pending and enabled, through `core->call`, and says
     * whether it did. It masks others meanwhile as the hardware does. */
    bool (*interrupt)(struct machine_host *host);

    /* Optional. Draws into `view` the lines that the beam has reached by `now`, and gives the tick
     * of the next one. While `drawing`, the core calls it whenever time has passed, before
     * `advance` and before the game goes on; at `frame_end`, only if it then calls `picture`. It
     * changes no state. */
    uint64_t (*draw)(struct machine_host *host);
    /* The frame that has just ended, which was run with `drawing`. */
    struct machine_picture (*picture)(struct machine_host *host);
    /* Optional. What the sound chips were told in the frame that has just ended, for `sound`
     * goldens: lines of `NAME VALUE...`, of which a golden keeps those that change. */
    void (*describe_sound)(struct machine_host *host, char text[MACHINE_MAX_SOUND_TEXT]);
    /* Optional. Emits the samples that are due by `now`. Called at `frame_end` while `listening`.
     */
    void (*flush_sound)(struct machine_host *host);
    /* Optional. The cartridge's save memory, blank after `power`. */
    uint8_t *(*save_memory)(struct machine_host *host, size_t *size);
    /* Optional. What the console's usual emulator writes before that memory in its save files. */
    const char *save_header;
    /* Optional. Shows video memory for `run --dump`, as hw/dump.h describes. */
    void (*dump)(const struct machine_host *host, struct machine_dump *dump);
    /* Optional. Figures for `--stats`; gives their count. */
    size_t (*stats)(const struct machine_host *host, struct machine_stat stats[MACHINE_MAX_STATS]);
};

/* Every machine, and then a zeroed entry. hw/list.c says when the last two are NULL. */
extern const struct machine_entry {
    const struct machine *machine;
    const struct toolchain *toolchain;
    const struct project_kind *project;
} machine_list[];

const struct machine_entry *machine_entry_of(const struct machine *machine);

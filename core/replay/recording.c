#include "core/replay/recording.h"

#include <inttypes.h>
#include <string.h>

#include "core/project/names.h"
#include "core/replay/replay.h"

enum {
    MAX_REPEATED_LINES = 16
};

/* Frames with one input, or a statement. */
struct stretch {
    struct machine_input input;
    uint64_t frames;
    char *statement;
};

struct recording {
    const struct machine *machine;
    struct machine_input start;
    GArray *stretches;
    uint64_t frames;
};

static void clear_stretch(void *stretch)
{
    g_free(((struct stretch *)stretch)->statement);
}

struct recording *recording_new(const struct machine *machine, const struct machine_input *start)
{
    struct recording *recording = g_new(struct recording, 1);
    static const struct machine_input released;
    *recording = (struct recording){machine, start != NULL ? *start : released,
                                    g_array_new(false, false, sizeof(struct stretch))};
    g_array_set_clear_func(recording->stretches, clear_stretch);
    return recording;
}

void recording_free(struct recording *recording)
{
    if (recording != NULL) {
        g_array_unref(recording->stretches);
        g_free(recording);
    }
}

static struct stretch *last_stretch(const struct recording *recording)
{
    GArray *all = recording->stretches;
    return all->len > 0 ? &g_array_index(all, struct stretch, all->len - 1) : NULL;
}

void recording_add(struct recording *recording, const struct machine_input *input, uint64_t frames)
{
    struct stretch added = {*input, frames};
    if (!recording->machine->has_pointer) {
        added.input.x = added.input.y = 0;
    }
    struct stretch *last = last_stretch(recording);
    recording->frames += frames;
    if (last != NULL && last->statement == NULL &&
        memcmp(&last->input, &added.input, sizeof *input) == 0) {
        last->frames += frames;
    } else if (frames > 0) {
        g_array_append_val(recording->stretches, added);
    }
}

void recording_add_statement(struct recording *recording, const char *statement)
{
    const struct stretch added = {.statement = g_strdup(statement)};
    g_array_append_val(recording->stretches, added);
}

uint64_t recording_frames(const struct recording *recording)
{
    return recording->frames;
}

void recording_cut(struct recording *recording, uint64_t frames)
{
    for (struct stretch *last = NULL;
         (last = last_stretch(recording)) != NULL &&
         (recording->frames > frames || (recording->frames == frames && last->frames == 0));) {
        const uint64_t dropped = MIN(last->frames, recording->frames - frames);
        recording->frames -= dropped;
        last->frames -= dropped;
        if (last->frames == 0) {
            g_array_set_size(recording->stretches, recording->stretches->len - 1);
        }
    }
}

void recording_play(const struct recording *recording, struct console *console, uint64_t from,
                    uint64_t to)
{
    const GArray *all = recording->stretches;
    unsigned index = all->len;
    uint64_t start = recording->frames;
    while (index > 0 && start >= from) {
        start -= g_array_index(all, struct stretch, --index).frames;
    }
    for (; index < all->len && start < to; index++) {
        const struct stretch *stretch = &g_array_index(all, struct stretch, index);
        const uint64_t end = start + stretch->frames;
        if (start >= from && g_strcmp0(stretch->statement, "reset") == 0) {
            console_reset(console);
        } else if (stretch->frames > 0 && end > from) {
            *console_input(console) = stretch->input;
            console_run(console, MIN(end, to) - MAX(start, from), NULL, NULL);
        }
        start = end;
    }
}

/* ---- Writing ---- */

static char *button_names(const struct machine *machine, const struct machine_input *input)
{
    GString *names = g_string_new(NULL);
    names_append_buttons(names, machine, input);
    return g_string_free(names, false);
}

static bool same_point(const struct machine_input *left, const struct machine_input *right)
{
    return left->x == right->x && left->y == right->y;
}

static bool is_release(const struct stretch *next, const struct stretch *pressed)
{
    const struct machine_input released = {.x = pressed->input.x, .y = pressed->input.y};
    return next->frames >= REPLAY_PRESS_FRAMES &&
           memcmp(&next->input, &released, sizeof released) == 0;
}

static void add_time(GPtrArray *lines, const char *buttons, uint64_t frames)
{
    for (uint64_t part = 0; frames > 0; frames -= part) {
        part = MIN(frames, REPLAY_MAX_COUNT);
        g_ptr_array_add(lines, buttons[0] == '\0'
                                   ? g_strdup_printf("wait %" PRIu64, part)
                                   : g_strdup_printf("hold %s %" PRIu64, buttons, part));
    }
}

static GPtrArray *plain_lines(const struct recording *recording)
{
    GPtrArray *lines = g_ptr_array_new_with_free_func(g_free);
    g_autofree char *held = button_names(recording->machine, &recording->start);
    if (held[0] != '\0' && recording->frames > 0) {
        g_ptr_array_add(lines, g_strconcat("up ", held, NULL));
    }
    const struct machine_input *pointer = &recording->start;
    uint64_t spent = 0; /* By the `press` before. */
    for (unsigned i = 0; i < recording->stretches->len; i++) {
        const struct stretch *stretch = &g_array_index(recording->stretches, struct stretch, i);
        if (stretch->statement != NULL) {
            g_ptr_array_add(lines, g_strdup(stretch->statement));
            continue;
        }
        if (!same_point(pointer, &stretch->input)) {
            pointer = &stretch->input;
            g_ptr_array_add(lines,
                            g_strdup_printf("point %" PRId32 " %" PRId32, pointer->x, pointer->y));
        }
        g_autofree char *buttons = button_names(recording->machine, &stretch->input);
        const bool is_press = buttons[0] != '\0' && stretch->frames == REPLAY_PRESS_FRAMES &&
                              i + 1 < recording->stretches->len && is_release(stretch + 1, stretch);
        if (is_press) {
            g_ptr_array_add(lines, g_strconcat("press ", buttons, NULL));
        } else {
            add_time(lines, buttons, stretch->frames - spent);
        }
        spent = is_press ? REPLAY_PRESS_FRAMES : 0;
    }
    return lines;
}

struct loop {
    unsigned length;
    unsigned passes;
};

/* The `repeat` that saves most lines from `start` on; one line, once, if none saves any. */
static struct loop best_loop(const GPtrArray *lines, unsigned start)
{
    struct loop best = {1, 1};
    unsigned most_saved = 2; /* What `repeat` and `end` cost. */
    for (unsigned length = 1; length <= MAX_REPEATED_LINES; length++) {
        unsigned same = 0;
        while (start + length + same < lines->len &&
               strcmp(lines->pdata[start + same], lines->pdata[start + length + same]) == 0) {
            same++;
        }
        if (same / length * length > most_saved) {
            most_saved = same / length * length;
            best = (struct loop){length, same / length + 1};
        }
    }
    return best;
}

void recording_write(const struct recording *recording, GString *text)
{
    g_autoptr(GPtrArray) lines = plain_lines(recording);
    for (unsigned start = 0; start < lines->len;) {
        const struct loop loop = best_loop(lines, start);
        if (loop.passes > 1) {
            g_string_append_printf(text, "repeat %u\n", loop.passes);
        }
        for (unsigned i = start; i < start + loop.length; i++) {
            g_string_append_printf(text, "%s%s\n", loop.passes > 1 ? "  " : "",
                                   (char *)lines->pdata[i]);
        }
        g_string_append(text, loop.passes > 1 ? "end\n" : "");
        start += loop.length * loop.passes;
    }
}

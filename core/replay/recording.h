/* Inputs, frame by frame, written as a short replay that a person can read. */
#pragma once

#include "core/backend/console.h"

struct recording;

/* `start` is the input as it stands where the text will begin; NULL at power-on. */
struct recording *recording_new(const struct machine *machine, const struct machine_input *start);
void recording_free(struct recording *recording);

void recording_add(struct recording *recording, const struct machine_input *input, uint64_t frames);
/* A statement in which no time passes, such as "reset" or "expect frame boss". */
void recording_add_statement(struct recording *recording, const char *statement);

uint64_t recording_frames(const struct recording *recording);
/* Keeps the first `frames` frames, and the statements among them. */
void recording_cut(struct recording *recording, uint64_t frames);

/* Runs the console through the frames after `from`, up to `to`. Of the statements it heeds "reset".
 */
void recording_play(const struct recording *recording, struct console *console, uint64_t from,
                    uint64_t to);

/* Appends whole lines: `wait`, `hold`, `press`, `point`, and `repeat` where lines recur. */
void recording_write(const struct recording *recording, GString *text);

typedef struct recording recording_auto;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(recording_auto, recording_free)

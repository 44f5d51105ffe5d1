/* A game that someone is playing. Every input is recorded, so any moment can be reached again:
 * after a rewind, or in a new build. It knows nothing of windows. */
#pragma once

#include "core/backend/console.h"
#include "core/compile/build.h"

struct session;

struct session_setup {
    const char *game;
    const char *replay; /* Played first; may be NULL. */
    const char *record; /* May be NULL, or the same file as `replay`, which then grows. */
    enum build_optimisation optimisation;
    bool no_build; /* The manifest's `build` is not run. */
    void *user;
    void (*on_sound)(void *user, const int16_t *samples, size_t pairs);
};

struct session *session_new(const struct session_setup *setup, GError **error);
void session_free(struct session *session);

const struct machine *session_machine(const struct session *session);
uint64_t session_frame(const struct session *session);
/* The last frame; NULL before the first. */
const struct image *session_picture(const struct session *session);

/* Runs frames, of which only the last is drawn and heard. Gives the console's seconds for that one.
 */
double session_advance(struct session *session, const struct machine_input *input, unsigned frames);
void session_rewind(struct session *session, unsigned frames);
void session_reset(struct session *session);
/* Adds a check of the frame that is showing. */
void session_mark(struct session *session);

bool session_has_changed(const struct session *session);
/* Builds anew and plays the inputs so far. After an error the old build goes on. */
bool session_rebuild(struct session *session, GError **error);

/* Writes the recording. With `goldens`, which ends the session, each marked frame is saved too. */
bool session_save(struct session *session, bool goldens, GError **error);

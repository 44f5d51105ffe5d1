/* Plays a replay on a console of its own, and writes what goes wrong into a result. */
#pragma once

#include "core/golden/golden.h"
#include "core/project/manifest.h"
#include "core/replay/replay.h"
#include "core/result/result.h"

struct player;

/* All that it points at must outlive the player. The first three are needed. */
struct player_setup {
    const struct manifest *manifest;
    const struct module *module;
    const struct replay *replay;
    struct result *result;                /* NULL: the player keeps one of its own. */
    const struct golden_folders *goldens; /* NULL: frames, films and sounds are not checked. */

    uint64_t stop_frame; /* If not 0, the replay is cut off where it would go past this frame. */
    uint64_t draw_from;  /* If not 0, this frame and all later ones can be looked at. */
    bool draw_last;      /* So can the last, unless a failure or `on_frame` ends the replay. */
    bool goes_on;        /* The caller runs more frames, and checks each `always` in them. */
    uint32_t ram_seed;   /* If not 0, power-on RAM is random even where the replay zeroes it. */
    uint32_t shake;      /* These three are as in console_setup. */
    bool no_skip;
    struct console_time_spent *time_spent;

    /* Optional. They are also called while the caller runs the console itself. */
    void *user;
    void (*on_log)(void *user, const char *text, size_t length);
    void (*on_finding)(void *user, const struct finding *finding);
    void (*on_sound)(void *user, const int16_t *samples, size_t pairs);
    /* Optional. At the end of each frame that the player runs; false ends the replay. */
    bool (*on_frame)(void *user, struct player *player);
};

/* Powers on as the replay says. */
struct player *player_new(const struct player_setup *setup, GError **error);
void player_free(struct player *player);

/* Runs the statements. False if the replay ended early. */
bool player_play(struct player *player);
/* Runs on with the input as it stands and every `always` in force. False if it ended early. */
bool player_wait(struct player *player, uint64_t frames);
/* Runs the statements, and then on until `stop_frame`. */
void player_play_on(struct player *player);
/* Adds the findings to the result, and settles a `todo`. Once, after the last frame. */
void player_conclude(struct player *player);

/* All of the above in turn. Gives the setup's result, or else a new one for result_free(). */
struct result *player_test(const struct player_setup *setup);

const struct result *player_result(const struct player *player);
struct console *player_console(const struct player *player);
/* The first `always` in force that does not hold now, or NULL. */
const struct statement *player_broken_always(const struct player *player);

/* The last finished frame and its hash; NULL if it was not drawn. */
const struct image *player_picture(struct player *player);
uint64_t player_picture_hash(struct player *player);

typedef struct player player_auto;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(player_auto, player_free)

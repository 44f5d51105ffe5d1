/* What came of one replay, as data. describe.h puts it into words. */
#pragma once

#include "core/backend/finding.h"

enum note_kind {
    NOTE_WARNING,
    NOTE_ADDED, /* These two were new or changed, and have been made the golden. */
    NOTE_REPLACED,
    NOTE_FAILURE, /* This and those below fail a replay. */
    NOTE_NEW,     /* These three have a result that can become the golden. */
    NOTE_CHANGED,
    NOTE_DAMAGED,
};

/* In a result, its strings are that result's, and none is NULL. */
struct note {
    enum note_kind kind;
    struct place place; /* A line of the replay, or of the game for a finding. It may be none. */
    uint64_t frame;
    bool is_timed;       /* It happened in that frame, and is not of the replay as a whole. */
    const char *message; /* What happened, without the above. */
    const char *details; /* Whole lines: values, calls, advice. */
    const char *excerpt; /* For a report: numbered lines around the place. */

    const char *rule; /* A finding's. */
    enum machine_severity severity;

    const char *golden;   /* The golden's file name. */
    uint64_t first_frame; /* Those that the golden covers. */
    uint64_t last_frame;
    uint64_t golden_digest; /* These three are as in `struct golden_outcome`. */
    uint64_t actual_digest;
    bool has_views;
    bool is_doubted; /* An update left the golden alone: see result_vouches_for(). */
};

enum result_status {
    RESULT_PASSED,
    RESULT_TODO, /* It failed, as it said it would. */
    RESULT_UPDATED,
    RESULT_FAILED,
    RESULT_ERROR, /* Bad input, or a build error. */
    RESULT_STATUS_COUNT,
};

/* Its strings are "" until they are set through result_keep(). */
struct result {
    enum result_status status;
    const char *game; /* Paths as seen from the working folder. */
    const char *replay;
    const char *name;    /* The replay below its folder, without the suffix. */
    const char *goldens; /* The folder of the replay's goldens. */
    const char *folder;  /* Holds what differs from them. */
    const char *todo;
    const char *log;        /* The end of the game's log, if it failed. */
    uint64_t replay_digest; /* Of the replay as it was run. */
    uint64_t frames;
    double seconds;
    GArray *notes;
    GStringChunk *strings;
};

/* Any of these may be NULL. */
struct result *result_new(const char *game, const char *replay, const char *name);
void result_free(struct result *result);
/* A copy that lasts as long as the result; "" for NULL. */
const char *result_keep(struct result *result, const char *text);

/* Adds a copy of `note` with this message. One that fails makes a result that has passed fail. */
void result_add(struct result *result, struct note note, const char *format, ...)
    G_GNUC_PRINTF(3, 4);
/* `folder` is the game's. */
void result_add_finding(struct result *result, const struct finding *finding, const char *folder);
void result_set_error(struct result *result, const GError *error);

static inline struct note *result_note(const struct result *result, size_t index)
{
    return &g_array_index(result->notes, struct note, index);
}

static inline bool note_fails(const struct note *note)
{
    return note->kind >= NOTE_FAILURE;
}

static inline bool note_has_result(const struct note *note)
{
    return note->kind >= NOTE_NEW;
}

static inline bool result_is_bad(const struct result *result)
{
    return result->status >= RESULT_FAILED;
}

/* Whether the result of a note may become the golden. An `expect`, `always` or `until` that failed
 * shows that the game went astray, and what it drew then must replace nothing. Only a golden that
 * is new, and was drawn before that, is still taken. */
bool result_vouches_for(const struct result *result, size_t index);

/* Whether it failed, and has a new or changed result; and whether it vouches for one. */
bool result_differs(const struct result *result);
bool result_can_be_accepted(const struct result *result);

/* For pipes. Any bytes unpack to something. */
GBytes *result_pack(const struct result *result);
struct result *result_unpack(GBytes *bytes);

/* The same for a file of results with a label. A file that is missing or wrong gives NULL. */
GPtrArray *results_new(void);
bool results_save(const char *path, const GPtrArray *results, const char *label, GError **error);
GPtrArray *results_load(const char *path, char **label, GError **error);

/* How many have each status. */
struct tally {
    unsigned of[RESULT_STATUS_COUNT];
    uint64_t frames;
    double seconds;
};

struct tally results_tally(const GPtrArray *results);

typedef struct result result_auto;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(result_auto, result_free)

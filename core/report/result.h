/* What came of one replay. */
#ifndef GOLDCART_CORE_REPORT_RESULT_H
#define GOLDCART_CORE_REPORT_RESULT_H

#include "core/base/error.h"

#include <stdint.h>

enum note_kind {
    NOTE_WARNING, /* The only kind that does not fail a replay. */
    NOTE_FAILURE,
    NOTE_NEW, /* These three have a result that can become the golden. */
    NOTE_CHANGED,
    NOTE_DAMAGED,
};

/* Strings are never NULL. */
struct note {
    enum note_kind kind;
    char *text; /* Whole lines, from the place on. */
    char *file; /* A line of the replay, or of the game for a finding. */
    unsigned line;
    uint64_t frame;
    char *rule;           /* A finding's, or "". */
    char *excerpt;        /* For a report: numbered lines around `line`. */
    bool has_views;       /* As in golden_outcome. */
    char *golden;         /* The golden's file name, or "". */
    uint64_t first_frame; /* Those that the golden covers. */
    uint64_t last_frame;
    uint64_t golden_digest;
    uint64_t actual_digest;
};

enum result_status {
    RESULT_PASSED,
    RESULT_TODO, /* It failed, as it said it would. */
    RESULT_UPDATED,
    RESULT_FAILED,
    RESULT_ERROR, /* Bad input, or a build error. */
    RESULT_STATUS_COUNT,
};

struct result {
    enum result_status status;
    char *game; /* Paths as seen from the working folder. */
    char *replay;
    char *name;   /* The replay below its folder, without the suffix. */
    char *folder; /* Holds what differs from the goldens; "" until the replay runs. */
    char *todo;
    char *log;              /* The end of the game's log, if it failed. */
    uint64_t replay_digest; /* Of the replay as it was run. */
    uint64_t frames;
    double seconds;
    GArray *notes;
};

struct result *result_new(const char *game, const char *replay, const char *name);
void result_free(struct result *result);

/* The note lasts until the next is added. All but a warning fail a result that has passed. */
struct note *result_add(struct result *result, enum note_kind kind, struct place place,
                        uint64_t frame, const char *format, ...) G_GNUC_PRINTF(5, 6);
void result_set_error(struct result *result, const GError *error);

static inline struct note *result_note(const struct result *result, size_t index)
{
    return &g_array_index(result->notes, struct note, index);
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

/* All the notes and the log, as printable lines for g_free. */
char *result_describe(const struct result *result);

/* "pass", "FAIL" and so on. */
const char *result_status_name(enum result_status status);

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
/* "2 failed, 10 passed", for g_free. */
char *tally_describe(const struct tally *tally);

typedef struct result result_auto;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(result_auto, result_free)

#endif

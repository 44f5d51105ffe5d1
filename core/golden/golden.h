/* Compares pictures and sound with their goldens. Nothing here writes a golden: what differs goes
 * to a folder of results, from which it can be accepted. */
#pragma once

#include "core/golden/image.h"
#include "core/golden/index.h"

#define GOLDEN_PICTURE_SUFFIX ".png"
#define GOLDEN_SOUND_SUFFIX ".sound"

/* Folders inside that of the results. They hold the first frame that differs, by itself. */
#define GOLDEN_EXPECTED "expected"
#define GOLDEN_ACTUAL "actual"
#define GOLDEN_DIFFERENCE "difference"

enum {
    GOLDEN_MAX_FRAMES = 1000000
};

/* One replay's folders. */
struct golden_folders {
    const char *goldens;
    const char *results;
    struct golden_index *index;
};

enum golden_state {
    GOLDEN_SAME,
    GOLDEN_NEW,
    GOLDEN_CHANGED,
    GOLDEN_DAMAGED,
    GOLDEN_TROUBLE, /* Past a limit, or the result could not be saved. */
};

/* Unless it is the same or trouble, the result is in the folder of results under the same name. */
struct golden_outcome {
    enum golden_state state;
    char *text;             /* What differs, for g_free. */
    uint64_t frame;         /* The first that differs, counted from 0 inside the check. */
    bool has_views;         /* That frame is in the three folders. */
    uint64_t golden_digest; /* Of the two files; 0 for none. */
    uint64_t actual_digest;
};

uint64_t golden_digest(GBytes *file);
/* For g_free: says that there is no golden at `path`, and names one that is nearly there. */
char *golden_describe_missing(const char *path);
/* Saves `file` as the result `name`, and notes its digest or the trouble. */
void golden_save_result(const struct golden_folders *folders, const char *name, GBytes *file,
                        struct golden_outcome *outcome);

/* A film, or a frame as a film of one. `end` frees it, and with no `outcome` does nothing else. */
struct film_check;
struct film_check *film_check_begin(const struct golden_folders *folders, const char *name);
void film_check_add(struct film_check *check, const struct image *image, uint64_t hash);
void film_check_end(struct film_check *check, struct golden_outcome *outcome);

/* The same for a machine's descriptions of its sound. */
struct sound_check;
struct sound_check *sound_check_begin(const struct golden_folders *folders, const char *name);
void sound_check_add(struct sound_check *check, const char *description);
void sound_check_end(struct sound_check *check, struct golden_outcome *outcome);

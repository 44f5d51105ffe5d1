/* Notices when a game's files change, by looking at them again. */
#pragma once

#include <glib.h>
#include <stdint.h>

enum {
    WATCH_MICROSECONDS = 100000 /* Between two looks. */
};

struct watch {
    const char *folder;      /* Its manifest, and the files that it names, are always watched. */
    const GPtrArray *inputs; /* Other files that were read. */
    bool replays;            /* The replays and goldens are watched too. */
    bool builds;            /* So is all in the folder if the manifest has a `build`, which may read
                               anything... */
    const char *outputs[3]; /* ...but for what goldcart writes: files, folders or NULL. */
};

/* The g_get_real_time() at which a pass began, and at which it had loaded the manifest. */
struct watch_pass {
    int64_t began;
    int64_t loaded;
};

/* A number that changes with the files that are watched. After a `pass`, which is otherwise NULL, a
 * file that was saved during it makes the number differ from the next, as the file may have been
 * read before. What the manifest's `build` wrote does not. */
uint64_t watch_stamp(const struct watch *watch, const struct watch_pass *pass);

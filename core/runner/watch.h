/* Notices when a game's files change, by looking at them again. */
#pragma once

#include <glib.h>
#include <stdint.h>

enum {
    WATCH_MICROSECONDS = 100000 /* Between two looks. */
};

/* A number that changes with the manifest in `folder`, the files that it names, and `inputs`; and
 * with `replays`, with the replays and goldens too. Unless `since` is 0, a file that was saved
 * after that g_get_real_time() makes it differ from the next, as it may have been read before. */
uint64_t watch_stamp(const char *folder, const GPtrArray *inputs, bool replays, int64_t since);

/* The folder of a report: a page, and for each shard a folder with its results and their files.
 * Shards may write into one folder at once, or into their own to be merged later. */
#pragma once

#include "core/result/result.h"

#define REPORT_PAGE "index.html"

enum {
    REPORT_MAX_SHARDS = 10000
};

struct shard {
    unsigned number; /* From 1. */
    unsigned count;
};

/* Refuses a folder whose page is not a report of ours. */
bool report_check_folder(const char *folder, GError **error);

/* Replaces this shard's part, drops those of any other split, and writes the page. Gives the
 * results again, with their `folder` inside the report. `suite` is from games_describe(): only
 * shards that agree in it are of one run. */
GPtrArray *report_save(const char *folder, struct shard shard, const char *suite,
                       const GPtrArray *results, GError **error);

/* Adds the parts in `others` to those in `folder`, and writes the page. Gives all results, with an
 * error among them for each shard that is missing or of another run. */
GPtrArray *report_merge(const char *folder, char **others, GError **error);

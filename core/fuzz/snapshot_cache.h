/* Snapshots of nodes, in memory that all workers share. One that is missing is played again from
 * its nearest ancestor, so what the cache holds changes only how long that takes. */
#pragma once

#include "core/fuzz/archive.h"

struct snapshot_cache {
    uint8_t *slots;
    size_t slot_size;
    size_t slot_count;
};

void snapshot_cache_init(struct snapshot_cache *cache, const struct harness *harness);
void snapshot_cache_clear(const struct snapshot_cache *cache);

/* Brings the harness to a node, at the cost of one restore. */
void snapshot_cache_go_to(const struct snapshot_cache *cache, struct harness *harness,
                          const struct archive *archive, uint32_t node);

/* What the files in one replay's folder of goldens decode to, kept in the cache: for a file's
 * digest, the hash of each frame. A file that is known need not be decoded. */
#pragma once

#include <glib.h>
#include <stdint.h>

struct golden_index;

/* `cache` is a folder, or NULL to keep nothing. Nothing is read before it is needed. */
struct golden_index *golden_index_open(const char *cache, const char *goldens);
/* If anything was added, keeps that and what was found. */
void golden_index_close(struct golden_index *index);

/* A new reference, or NULL. */
GBytes *golden_index_find(struct golden_index *index, uint64_t digest);
void golden_index_add(struct golden_index *index, uint64_t digest, GBytes *hashes);

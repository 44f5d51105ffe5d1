/* The file is 64-bit words: for each golden its digest, a count and that many hashes; and last a
 * checksum, so that a damaged file is a miss. */
#include "core/golden/index.h"

#include <inttypes.h>
#include <string.h>
#include <unistd.h>
#include <xxhash.h>

#include "core/base/file.h"

enum {
    MAX_BYTES = 256 << 20,
    WORD = sizeof(uint64_t),
};

struct entry {
    uint64_t digest; /* First, so that an entry is its own key. */
    GBytes *hashes;
    bool is_used;
};

struct golden_index {
    const char *cache;
    const char *goldens;
    char *path;
    GHashTable *entries;
    bool has_grown;
};

static void free_entry(void *entry)
{
    g_bytes_unref(((struct entry *)entry)->hashes);
    g_free(entry);
}

static void put(struct golden_index *index, struct entry entry)
{
    g_hash_table_add(index->entries, g_memdup2(&entry, sizeof entry));
}

static void load(struct golden_index *index)
{
    g_autofree char *whole = g_canonicalize_filename(index->goldens, NULL);
    index->path =
        g_strdup_printf("%s/%016" PRIx64 ".index", index->cache, XXH3_64bits(whole, strlen(whole)));
    g_autoptr(GBytes) file = file_read(index->path, MAX_BYTES, NULL);
    const size_t count = file != NULL ? g_bytes_get_size(file) / WORD : 0;
    const uint64_t *words = count > 0 ? g_bytes_get_data(file, NULL) : NULL;
    if (count == 0 || XXH3_64bits(words, (count - 1) * WORD) != words[count - 1]) {
        return;
    }
    for (size_t at = 0; at + 2 < count && words[at + 1] < count - at - 2; at += 2 + words[at + 1]) {
        put(index, (struct entry){words[at], g_bytes_new_from_bytes(file, (at + 2) * WORD,
                                                                    words[at + 1] * WORD)});
    }
}

static void append_entry(void *key, void *, void *file)
{
    const struct entry *entry = key;
    const uint64_t heading[] = {entry->digest, g_bytes_get_size(entry->hashes) / WORD};
    if (entry->is_used) {
        g_string_append_len(file, (const char *)heading, sizeof heading);
        g_string_append_len(file, g_bytes_get_data(entry->hashes, NULL),
                            (gssize)(heading[1] * WORD));
    }
}

struct golden_index *golden_index_open(const char *cache, const char *goldens)
{
    struct golden_index *index = g_new(struct golden_index, 1);
    *index = (struct golden_index){
        cache, goldens, NULL, g_hash_table_new_full(g_int64_hash, g_int64_equal, free_entry, NULL)};
    return index;
}

void golden_index_close(struct golden_index *index)
{
    if (index->has_grown && index->path != NULL) {
        g_autoptr(GString) file = g_string_new(NULL);
        g_hash_table_foreach(index->entries, append_entry, file);
        const uint64_t checksum = XXH3_64bits(file->str, file->len);
        g_string_append_len(file, (const char *)&checksum, WORD);
        unlink(index->path); /* Replacing a file would wait for the disk. */
        file_write(index->path, file->str, file->len, NULL);
    }
    g_hash_table_unref(index->entries);
    g_free(index->path);
    g_free(index);
}

GBytes *golden_index_find(struct golden_index *index, uint64_t digest)
{
    if (index->path == NULL && index->cache != NULL) {
        load(index);
    }
    struct entry *entry = g_hash_table_lookup(index->entries, &digest);
    if (entry == NULL) {
        return NULL;
    }
    entry->is_used = true;
    return g_bytes_ref(entry->hashes);
}

void golden_index_add(struct golden_index *index, uint64_t digest, GBytes *hashes)
{
    put(index, (struct entry){digest, g_bytes_ref(hashes), true});
    index->has_grown = true;
}

#include "core/fuzz/snapshot_cache.h"

#include <stdatomic.h>

#include "core/base/os.h"
#include "core/base/workers.h"

enum {
    CACHE_BYTES = 512 << 20,
    SPARE_BYTES = 16 << 10, /* For a deeper stack than the first snapshot's. */
    KEEP_FRAMES = 256,      /* On a long way to a node, keep one this often. */
};

struct slot {
    atomic_flag is_busy;
    uint64_t key;
    _Alignas(64) uint8_t snapshot[];
};

void snapshot_cache_init(struct snapshot_cache *cache, const struct harness *harness)
{
    cache->slot_size = (console_snapshot_size(harness->start) + SPARE_BYTES) / 4096 * 4096;
    cache->slot_count = MAX(CACHE_BYTES / cache->slot_size, 1);
    cache->slots = os_pages_new(cache->slot_size * cache->slot_count, true);
}

void snapshot_cache_clear(const struct snapshot_cache *cache)
{
    os_pages_free(cache->slots, cache->slot_size * cache->slot_count);
}

/* NULL while another worker has it. */
static struct slot *take_slot(const struct snapshot_cache *cache, uint64_t key)
{
    struct slot *slot = (struct slot *)(cache->slots + key % cache->slot_count * cache->slot_size);
    return atomic_flag_test_and_set(&slot->is_busy) ? NULL : slot;
}

static bool restore(const struct snapshot_cache *cache, struct harness *harness, uint64_t key)
{
    struct slot *slot = take_slot(cache, key);
    const bool is_there = slot != NULL && slot->key == key;
    if (is_there) {
        harness_restore(harness, (const struct console_snapshot *)slot->snapshot);
    }
    if (slot != NULL) {
        atomic_flag_clear(&slot->is_busy);
    }
    return is_there;
}

static void keep(const struct snapshot_cache *cache, const struct harness *harness, uint64_t key)
{
    struct slot *slot = take_slot(cache, key);
    if (slot != NULL) {
        if (console_save_into(harness->console, slot->snapshot, cache->slot_size - sizeof *slot)) {
            slot->key = key;
        }
        atomic_flag_clear(&slot->is_busy);
    }
}

void snapshot_cache_go_to(const struct snapshot_cache *cache, struct harness *harness,
                          const struct archive *archive, uint32_t node)
{
    const uint64_t cost = harness->cost;
    const uint64_t frames = harness->frames;
    g_autoptr(GPtrArray) path = g_ptr_array_new();
    for (; node != 0 && !restore(cache, harness, archive_node(archive, node)->key);
         node = archive_node(archive, node)->parent) {
        g_ptr_array_add(path, archive_node(archive, node));
    }
    if (node == 0) {
        harness_restore(harness, harness->start);
    }
    uint64_t kept = harness->frames;
    for (unsigned left = path->len; left-- > 0;) {
        const struct node *step = path->pdata[left];
        for (uint32_t move = 0; move < step->move_count; move++) {
            harness_play(harness, moves_at(archive->moves, step->first_move + move));
        }
        if (left == 0 || harness->frames - kept >= KEEP_FRAMES) {
            keep(cache, harness, step->key);
            kept = harness->frames;
        }
    }
    harness->cost = cost + harness_restore_cost(harness);
    harness->frames = frames;
}

#include "core/fuzz/archive.h"

#include "core/base/random.h"

enum {
    FEW_VALUES = 16,
    MAX_VALUES = 512,           /* A watch with more is taken for a clock or a random number... */
    MAX_NAMED_VALUES = 1 << 16, /* ...unless the user named it. */
    MAX_PLACES = 8192,          /* In one territory. */
    RIVALS = 4,
    FIRST_TRIES = 8,
};

static GArray *new_list(void)
{
    return g_array_new(false, true, sizeof(uint32_t));
}

static GArray *territory_at(const struct archive *archive, uint32_t index)
{
    return archive->territories->pdata[index];
}

static uint32_t found_territory(struct archive *archive)
{
    g_ptr_array_add(archive->territories, new_list());
    g_array_set_size(archive->territory_tries, archive->territories->len);
    return archive->territories->len - 1;
}

struct archive *archive_new(const GArray *watches)
{
    struct archive *archive = g_new0(struct archive, 1);
    const uint32_t start = 0;
    archive->watches = watches;
    archive->nodes = g_array_new(false, true, sizeof(struct node));
    archive->moves = moves_new();
    archive->seen = g_hash_table_new(NULL, NULL);
    archive->live = new_list();
    archive->named = new_list();
    archive->territory_tries = new_list();
    archive->territories = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    for (unsigned watch = 0; watch < watches->len; watch++) {
        archive->holders[watch] = new_list();
    }
    g_array_set_size(archive->nodes, 1);
    g_array_append_vals(territory_at(archive, found_territory(archive)), &start, 1);
    return archive;
}

void archive_free(struct archive *archive)
{
    for (unsigned watch = 0; watch < archive->watches->len; watch++) {
        g_array_unref(archive->holders[watch]);
    }
    g_array_unref(archive->nodes);
    g_array_unref(archive->moves);
    g_hash_table_unref(archive->seen);
    g_array_unref(archive->live);
    g_array_unref(archive->named);
    g_array_unref(archive->territory_tries);
    g_ptr_array_unref(archive->territories);
    g_free(archive);
}

static bool is_named(const struct archive *archive, uint32_t watch)
{
    return g_array_index(archive->watches, struct watch, watch).is_named;
}

static void *key_of(uint32_t territory, struct feature feature)
{
    const uint64_t channel = feature.channel + (feature.channel == CHANNEL_PLACE ? territory : 0);
    return GSIZE_TO_POINTER(random_mix(channel << 32 | feature.value));
}

static bool is_new_in(const struct archive *archive, uint32_t territory, struct feature feature)
{
    if (feature.channel == CHANNEL_PLACE && territory_at(archive, territory)->len >= MAX_PLACES) {
        return false;
    }
    if (feature.channel < FEEDBACK_MAX_WATCHES &&
        archive->variety[feature.channel] >=
            (is_named(archive, feature.channel) ? MAX_NAMED_VALUES : MAX_VALUES)) {
        return false;
    }
    return !g_hash_table_contains(archive->seen, key_of(territory, feature));
}

bool archive_is_new(const struct archive *archive, uint32_t parent, struct feature feature)
{
    return is_new_in(archive, archive_node(archive, parent)->territory, feature);
}

static uint64_t extend_key(uint64_t key, const struct move *move)
{
    const uint64_t words[] = {move->input.buttons[0], move->input.buttons[1],
                              (uint32_t)move->input.x, (uint32_t)move->input.y, move->frames};
    for (size_t i = 0; i < G_N_ELEMENTS(words); i++) {
        key = random_mix(key + 1 + words[i]);
    }
    return key;
}

/* Says whether it is a discovery. */
static bool add_value(struct archive *archive, uint32_t watch, uint32_t node, bool is_over)
{
    GArray *holders = archive->holders[watch];
    g_array_append_vals(holders, &node, !is_over);
    if (!is_over && holders->len == 2) {
        g_array_append_val(archive->live, watch);
        g_array_append_vals(archive->named, &watch, is_named(archive, watch));
    }
    return ++archive->variety[watch] <= FEW_VALUES;
}

uint32_t archive_add(struct archive *archive, uint32_t parent, const struct move *moves,
                     uint32_t move_count, const struct feature *features, uint32_t feature_count,
                     bool is_over)
{
    const uint32_t index = archive->nodes->len;
    struct node node = {archive_node(archive, parent)->key, parent,
                        archive_node(archive, parent)->territory, archive->moves->len, move_count};
    for (uint32_t move = 0; move < move_count; move++) {
        node.key = extend_key(node.key, &moves[move]);
    }
    g_array_append_vals(archive->moves, moves, move_count);
    bool discovers = false;
    const struct feature *place = NULL;
    for (const struct feature *feature = features; feature < features + feature_count; feature++) {
        if (feature->channel == CHANNEL_PLACE) {
            place = feature;
        } else if (is_new_in(archive, 0, *feature)) {
            g_hash_table_add(archive->seen, key_of(0, *feature));
            const bool is_code = feature->channel == CHANNEL_CODE;
            discovers |= is_code || add_value(archive, feature->channel, index, is_over);
            node.has_code |= is_code;
            archive->code_count += is_code;
        }
    }
    if (discovers && !is_over) {
        node.territory = found_territory(archive);
    }
    if (!is_over && place != NULL && is_new_in(archive, node.territory, *place)) {
        g_hash_table_add(archive->seen, key_of(node.territory, *place));
        g_array_append_val(territory_at(archive, node.territory), index);
    }
    g_array_append_val(archive->nodes, node);
    return index;
}

/* An index below `count`. The last is as likely as the two before it, or the four before those. */
static uint32_t choose_late(uint32_t count, uint64_t *random)
{
    const uint32_t span = 1U << random_below(random, g_bit_storage(count));
    const uint32_t back = span - 1 + random_below(random, span);
    return back < count ? count - 1 - back : random_below(random, count);
}

static uint32_t choose_from(const GArray *list, uint64_t *random)
{
    return g_array_index(list, uint32_t, choose_late(list->len, random));
}

static uint32_t choose_holder(const struct archive *archive, const GArray *watches,
                              uint64_t *random)
{
    const uint32_t watch = g_array_index(watches, uint32_t, random_below(random, watches->len));
    return choose_from(archive->holders[watch], random);
}

/* A territory's size times its yield, so that one is explored to its end before all the others. */
static uint64_t promise(const struct archive *archive, uint32_t territory)
{
    const uint64_t size = territory_at(archive, territory)->len + FIRST_TRIES;
    return (size * size << 8) /
           (g_array_index(archive->territory_tries, uint32_t, territory) + FIRST_TRIES);
}

static const GArray *choose_territory(const struct archive *archive, unsigned rivals,
                                      uint64_t *random)
{
    uint32_t best = choose_late(archive->territories->len, random);
    for (unsigned rival = 1; rival < rivals; rival++) {
        const uint32_t other = choose_late(archive->territories->len, random);
        best = promise(archive, other) > promise(archive, best) ? other : best;
    }
    return territory_at(archive, best);
}

/* The least tried of a few rivals of one kind. */
uint32_t archive_choose(const struct archive *archive, uint64_t *random)
{
    enum {
        BY_NAMED,
        BY_SENSE = 2,
        BY_DISCOVERY,
        BY_PLACE,
        KINDS = 8
    };
    const uint32_t kind = random_below(random, KINDS);
    const GArray *territory = choose_territory(archive, kind > BY_PLACE ? 4 * RIVALS : 1, random);
    uint32_t best = UINT32_MAX;
    for (unsigned rival = 0; rival < RIVALS; rival++) {
        uint32_t node = 0;
        if (kind < BY_SENSE && archive->named->len != 0) {
            node = choose_holder(archive, archive->named, random);
        } else if (kind <= BY_SENSE && archive->live->len != 0) {
            node = choose_holder(archive, archive->live, random);
        } else if (kind == BY_DISCOVERY) {
            node = g_array_index(choose_territory(archive, 1, random), uint32_t, 0);
        } else {
            node = choose_from(territory, random);
        }
        if (best == UINT32_MAX ||
            archive_node(archive, node)->tries < archive_node(archive, best)->tries) {
            best = node;
        }
    }
    return best;
}

void archive_count_try(struct archive *archive, uint32_t node)
{
    archive_node(archive, node)->tries++;
    g_array_index(archive->territory_tries, uint32_t, archive_node(archive, node)->territory)++;
}

GArray *archive_path(const struct archive *archive, uint32_t node)
{
    unsigned length = 0;
    for (uint32_t at = node; at != 0; at = archive_node(archive, at)->parent) {
        length += archive_node(archive, at)->move_count;
    }
    GArray *path = g_array_set_size(moves_new(), length);
    for (uint32_t at = node; at != 0; at = archive_node(archive, at)->parent) {
        const struct node *step = archive_node(archive, at);
        for (uint32_t move = step->move_count; move-- > 0;) {
            *moves_at(path, --length) = *moves_at(archive->moves, step->first_move + move);
        }
    }
    return path;
}

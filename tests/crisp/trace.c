#include "tests/crisp/trace.h"

#include <errno.h>
#include <string.h>
#include <zlib.h>

#include "tests/crisp/reference.h"

enum {
    HEADER_SIZE = 48,
    KIND_MASK = 7,
    FIRST_OF_CALL = 0x40,
    FLOATS = 0x80,
};

enum kind {
    END,
    FRAME,
    QUERY,
    QUERY_ADD,
    QUERY_STAGE,
    COMMIT,
};

static const char cut_short[] = "it is cut short or damaged";

static struct trace trace_new(uint32_t limit)
{
    return (struct trace){
        .limit = limit,
        .frames = g_array_new(false, true, sizeof(uint32_t)),
        .shapes = g_array_new(false, false, sizeof(struct trace_shape)),
        .boxes = g_array_new(false, false, sizeof(struct hitbox)),
        .digests = g_array_new(false, false, sizeof(uint32_t)),
    };
}

void trace_free(struct trace *trace)
{
    g_array_unref(trace->frames);
    g_array_unref(trace->shapes);
    g_array_unref(trace->boxes);
    g_array_unref(trace->digests);
}

static uint32_t little_endian(const uint8_t *bytes, unsigned size)
{
    uint32_t value = 0;
    while (size-- > 0) {
        value = value << 8 | bytes[size];
    }
    return value;
}

/* Appends the box and its digest, and gives the tag, or -1. */
static int read_query(struct trace *trace, gzFile file, bool floats)
{
    const unsigned field = floats ? 4 : 2;
    const unsigned size = 1 + 4 * field + 4;
    uint8_t bytes[21];
    if (gzread(file, bytes, size) != (int)size) {
        return -1;
    }
    float values[4];
    for (unsigned i = 0; i < 4; i++) {
        const uint32_t bits = little_endian(bytes + 1 + i * field, field);
        values[i] = (int16_t)bits;
        if (floats) {
            memcpy(&values[i], &bits, sizeof bits);
        }
    }
    const uint32_t digest = little_endian(bytes + size - 4, 4);
    g_array_append_vals(trace->boxes, values, 1);
    g_array_append_val(trace->digests, digest);
    return bytes[0];
}

/* `open` is the shape that the next query may lengthen. */
static const char *add_query(struct trace *trace, int op, unsigned tag, struct trace_shape **open)
{
    const enum kind kind = op & KIND_MASK;
    if (trace->frames->len == 0) {
        return "a query comes before the first frame";
    }
    if (kind != QUERY && tag >= HITBOX_TAG_COUNT) {
        return "it registers an unknown tag";
    }
    struct trace_shape *shape = *open;
    if (shape != NULL && shape->tag != HITBOX_TAG_NONE) {
        const bool staged = shape->count < HITBOX_CHAIN_LIMIT;
        if (kind != (staged ? QUERY_STAGE : QUERY) || (staged && tag != shape->tag) ||
            shape->count == UINT16_MAX) {
            return "it stages boxes as the engine never does";
        }
        shape->count++;
    } else if (shape != NULL && kind == QUERY && !(op & FIRST_OF_CALL) &&
               shape->count < UINT16_MAX) {
        shape->count++;
    } else {
        const struct trace_shape fresh = {1, kind == QUERY ? HITBOX_TAG_NONE : (uint8_t)tag};
        g_array_append_val(trace->shapes, fresh);
        g_array_index(trace->frames, uint32_t, trace->frames->len - 1)++;
        shape = &g_array_index(trace->shapes, struct trace_shape, trace->shapes->len - 1);
        *open = kind == QUERY_ADD ? NULL : shape;
    }
    return NULL;
}

static const char *read_records(struct trace *trace, gzFile file)
{
    struct trace_shape *open = NULL;
    for (int op; (op = gzgetc(file)) >= 0;) {
        const int kind = op & KIND_MASK;
        if (kind == END) {
            return NULL;
        }
        if (kind > COMMIT) {
            return "it has a record of an unknown kind";
        }
        if (kind == FRAME) {
            g_array_set_size(trace->frames, trace->frames->len + 1);
        }
        if (kind == FRAME || kind == COMMIT) {
            open = NULL;
            continue;
        }
        const int tag = read_query(trace, file, op & FLOATS);
        const char *problem = tag < 0 ? cut_short : add_query(trace, op, tag, &open);
        if (problem != NULL) {
            return problem;
        }
    }
    return cut_short;
}

static const char *read_trace(struct trace *trace, gzFile file)
{
    uint8_t header[HEADER_SIZE];
    if (gzread(file, header, HEADER_SIZE) != HEADER_SIZE || memcmp(header, "CGHT\1", 5) != 0) {
        return "it is not a hitbox trace of version 1";
    }
    trace->limit = little_endian(header + 12, 2);
    if (trace->limit > HITBOX_CAPACITY) {
        return "its frames hold more than 2048 boxes";
    }
    return read_records(trace, file);
}

const char *trace_load(struct trace *trace, const char *path)
{
    *trace = trace_new(0);
    gzFile file = gzopen(path, "rb");
    if (file == NULL) {
        return g_strerror(errno);
    }
    const char *problem = read_trace(trace, file);
    gzclose(file);
    return problem;
}

static uint32_t trace_digest(const struct hitbox_tags *tags)
{
    uint32_t digest = 2166136261;
    for (unsigned word = 0; word < G_N_ELEMENTS(tags->words); word++) {
        for (uint64_t bits = tags->words[word]; bits != 0; bits &= bits - 1) {
            digest = (digest ^ (word * 64 + __builtin_ctzll(bits))) * 16777619;
        }
    }
    return digest;
}

static uint64_t shape_mismatches(const struct trace_player *player, struct trace_shape shape,
                                 const struct hitbox *boxes, const uint32_t *digests)
{
    uint64_t mismatches = 0;
    uint32_t expected = digests[0];
    if (shape.count > 1) {
        struct hitbox_tags all = {0};
        for (unsigned i = 0; i < shape.count; i++) {
            struct hitbox_tags one = {0};
            player->draw(player->state, &boxes[i], 1, HITBOX_TAG_NONE, &one);
            mismatches += trace_digest(&one) != digests[i];
            for (unsigned word = 0; word < G_N_ELEMENTS(all.words); word++) {
                all.words[word] |= one.words[word];
            }
        }
        expected = trace_digest(&all);
    }
    struct hitbox_tags answer = {0};
    player->draw(player->state, boxes, shape.count, shape.tag, &answer);
    return mismatches + (trace_digest(&answer) != expected);
}

uint64_t trace_mismatches(const struct trace *trace, const struct trace_player *player)
{
    const struct trace_shape *shape = (const struct trace_shape *)trace->shapes->data;
    uint64_t mismatches = 0;
    size_t query = 0;
    for (unsigned frame = 0; frame < trace->frames->len; frame++) {
        player->reset(player->state, trace->limit);
        for (uint32_t left = g_array_index(trace->frames, uint32_t, frame); left > 0; left--) {
            mismatches +=
                shape_mismatches(player, *shape, &g_array_index(trace->boxes, struct hitbox, query),
                                 &g_array_index(trace->digests, uint32_t, query));
            query += shape++->count;
        }
    }
    return mismatches;
}

/* Each function takes its own struct where a player passes `void *`. */
#define PLAYER(type, reset, draw)                                                                  \
    (struct trace_player)                                                                          \
    {                                                                                              \
        g_aligned_alloc0(1, sizeof(type), 64), (void (*)(void *, uint32_t))(reset),                \
            (void (*)(void *, const struct hitbox *, uint32_t, unsigned, struct hitbox_tags *))(   \
                draw)                                                                              \
    }

struct trace_player trace_player_linear(void)
{
    return PLAYER(struct linear_scan, linear_reset, linear_draw);
}

struct trace_player trace_player_fixed(void)
{
    return PLAYER(struct fixed_grid, fixed_reset, fixed_draw);
}

struct trace_player trace_player_grid(const struct hitbox_kernel *kernel)
{
    return PLAYER(struct hitbox_grid, hitbox_reset, kernel->draw);
}

void trace_player_free(struct trace_player *player)
{
    g_aligned_free(player->state);
}

#include "hw/msx/vdp/sprites.h"

#include <string.h>

#include "hw/msx/vdp/tables.h"

/* These give small structs, which are slow to hand back through memory. */
#define INLINE static inline __attribute__((always_inline))

enum {
    EARLY_CLOCK_DOTS = 32,
    COLLISION_X_OFFSET = 12,
    COLLISION_Y_OFFSET = 7,
    NO_COLLISION = 256,
};

struct attributes {
    uint8_t y;
    uint8_t x;
    uint8_t pattern;
    uint8_t colour;
};

struct layer {
    const struct v9958 *vdp;
    const struct attributes *sprites;
    const uint8_t *patterns;
    struct v9958_table table;
    bool second_mode;
    bool large;
    unsigned zoom; /* 0 or 1. */
    unsigned size; /* In dots on the screen. */
    unsigned limit;
};

/* Lines fall into bands, in each of which the same sprites are present. */
struct bands {
    unsigned count; /* Sprites before the end marker. */
    uint32_t present;
    uint64_t edges[4];
    uint32_t toggles[256]; /* Valid at the edges only. */
};

INLINE struct layer open_layer(const struct v9958 *vdp)
{
    const uint8_t *registers = vdp->registers;
    struct layer layer = {
        .vdp = vdp,
        .patterns = v9958_sprite_patterns(vdp),
        .table = v9958_sprite_table(vdp),
        .second_mode = v9958_second_sprite_mode(vdp),
        .large = registers[V9958_MODE1] & V9958_R1_SI,
        .zoom = registers[V9958_MODE1] & V9958_R1_MAG,
    };
    layer.sprites = (const void *)(vdp->vram + v9958_attributes(vdp));
    layer.size = (layer.large ? 16U : 8U) << layer.zoom;
    layer.limit = v9958_sprite_limit(vdp);
    return layer;
}

static uint8_t top_line(const struct layer *layer, unsigned sprite)
{
    return (uint8_t)(layer->sprites[sprite].y + 1 - layer->vdp->registers[V9958_SCROLL_Y]);
}

static unsigned lowest(uint32_t sprites)
{
    return (unsigned)__builtin_ctz(sprites);
}

/* The sprites that are left over once a line has taken all that it can. */
static uint32_t excess(const struct layer *layer, uint32_t sprites)
{
    for (unsigned taken = 0; taken < layer->limit && sprites != 0; taken++) {
        sprites &= sprites - 1;
    }
    return sprites;
}

static void add_edge(struct bands *bands, uint8_t line, uint32_t sprites)
{
    const uint64_t bit = (uint64_t)1 << (line % 64);
    const uint32_t others = bands->edges[line / 64] & bit ? bands->toggles[line] : 0;
    bands->toggles[line] = others ^ sprites;
    bands->edges[line / 64] |= bit;
}

/* Leaves `present` as it is at line `first`, with edges for the later lines before `end`. */
static void find_bands(const struct layer *layer, unsigned first, unsigned end, struct bands *bands)
{
    const uint8_t end_marker = v9958_end_marker(layer->vdp);
    memset(bands->edges, 0, sizeof bands->edges);
    uint32_t present = 0;
    unsigned sprite = 0;
    for (; sprite < V9958_SPRITE_COUNT && layer->sprites[sprite].y != end_marker; sprite++) {
        const uint8_t top = top_line(layer, sprite);
        const uint8_t bottom = (uint8_t)(top + layer->size);
        present |= (uint32_t)((uint8_t)(first - top) < layer->size) << sprite;
        if (top > first && top < end) {
            add_edge(bands, top, 1U << sprite);
        }
        if (bottom > first && bottom < end) {
            add_edge(bands, bottom, 1U << sprite);
        }
    }
    bands->present = present;
    bands->count = sprite;
}

/* Moves `present` on to the next band, and gives its first line; `end` if there is none. */
static unsigned next_band(struct bands *bands, unsigned end)
{
    for (unsigned word = 0; word < 4; word++) {
        if (bands->edges[word] != 0) {
            const unsigned line = word * 64 + (unsigned)__builtin_ctzll(bands->edges[word]);
            bands->edges[word] &= bands->edges[word] - 1;
            bands->present ^= bands->toggles[line];
            return line;
        }
    }
    return end;
}

static const uint8_t *pattern_of(const struct layer *layer, unsigned sprite)
{
    return layer->patterns + (layer->sprites[sprite].pattern & (layer->large ? 0xFC : 0xFF)) * 8;
}

static uint32_t double_dots(uint32_t dots)
{
    dots = (dots | dots << 8) & 0x00FF00FF;
    dots = (dots | dots << 4) & 0x0F0F0F0F;
    dots = (dots | dots << 2) & 0x33333333;
    dots = (dots | dots << 1) & 0x55555555;
    return dots * 3;
}

INLINE struct v9958_sprite_row fetch_row(const struct layer *layer, unsigned sprite, unsigned line)
{
    const unsigned row = (unsigned)(uint8_t)(line - top_line(layer, sprite)) >> layer->zoom;
    const uint8_t *pattern = pattern_of(layer, sprite) + row;
    uint32_t dots = (uint32_t)pattern[0] << 8 | (layer->large ? pattern[16] : 0);
    dots = layer->zoom ? double_dots(dots) : dots << 16;
    const uint8_t colour =
        layer->second_mode
            ? layer->vdp->vram[v9958_entry(layer->table, sprite * 16 + row)]
            : layer->sprites[sprite].colour & (V9958_SPRITE_EC | V9958_SPRITE_COLOUR);
    int x = layer->sprites[sprite].x - (colour & V9958_SPRITE_EC ? EARLY_CLOCK_DOTS : 0);
    if (x < 0) {
        dots = (uint32_t)((uint64_t)dots << -x);
        x = 0;
    } else if (x > 256 - 32) {
        dots &= UINT32_MAX << (x - (256 - 32));
    }
    return (struct v9958_sprite_row){dots, (uint16_t)x, colour & ~V9958_SPRITE_EC & 0xFF};
}

static bool is_visible(const struct layer *layer, struct v9958_sprite_row row)
{
    return row.dots != 0 && ((row.colour & V9958_SPRITE_COLOUR) ||
                             (layer->vdp->registers[V9958_MODE2] & V9958_R8_TP));
}

static bool is_blank(const struct layer *layer, unsigned sprite)
{
    uint64_t dots = 0;
    for (unsigned at = 0; at < (layer->large ? 32U : 8U); at += sizeof dots) {
        uint64_t word;
        memcpy(&word, pattern_of(layer, sprite) + at, sizeof word);
        dots |= word;
    }
    return dots == 0;
}

/* Whether two sprites can share a column. In the second mode each line has its own early clock. */
static bool are_near(const struct layer *layer, unsigned one, unsigned other)
{
    const struct attributes *left = &layer->sprites[one];
    const struct attributes *right = &layer->sprites[other];
    const bool same_clock =
        !layer->second_mode && !((left->colour ^ right->colour) & V9958_SPRITE_EC);
    const unsigned reach = layer->size + (same_clock ? 0 : EARLY_CLOCK_DOTS);
    return left->x - right->x + reach - 1 < 2 * reach - 1;
}

static uint32_t may_collide(const struct layer *layer, uint32_t sprites)
{
    uint32_t near = 0;
    for (; sprites != 0; sprites &= sprites - 1) {
        const unsigned one = lowest(sprites);
        for (uint32_t rest = sprites & (sprites - 1); rest != 0; rest &= rest - 1) {
            if (are_near(layer, one, lowest(rest)) && !is_blank(layer, one)) {
                near |= 1U << one | 1U << lowest(rest);
            }
        }
    }
    return near;
}

static unsigned first_shared_dot(struct v9958_sprite_row one, struct v9958_sprite_row other)
{
    const struct v9958_sprite_row left = one.x <= other.x ? one : other;
    const struct v9958_sprite_row right = one.x <= other.x ? other : one;
    const unsigned gap = (unsigned)right.x - left.x;
    const uint32_t shared = gap < 32 ? left.dots << gap & right.dots : 0;
    return shared != 0 ? right.x + (unsigned)__builtin_clz(shared) : NO_COLLISION;
}

static unsigned find_collision(const struct layer *layer, uint32_t sprites, unsigned line)
{
    struct v9958_sprite_row solid[V9958_SPRITES_PER_LINE];
    unsigned count = 0;
    unsigned leftmost = NO_COLLISION;
    for (; sprites != 0; sprites &= sprites - 1) {
        const struct v9958_sprite_row row = fetch_row(layer, lowest(sprites), line);
        if (!is_visible(layer, row) || (row.colour & (V9958_SPRITE_IC | V9958_SPRITE_CC))) {
            continue;
        }
        for (unsigned i = 0; i < count; i++) {
            const unsigned x = first_shared_dot(solid[i], row);
            leftmost = x < leftmost ? x : leftmost;
        }
        solid[count++] = row;
    }
    return leftmost;
}

/* Gives the first line of a band that has a collision, or `end`. */
static unsigned first_collision(const struct layer *layer, uint32_t sprites, unsigned first,
                                unsigned end, unsigned *x)
{
    const uint32_t near = may_collide(layer, sprites);
    for (unsigned line = first; near != 0 && line < end; line++) {
        *x = find_collision(layer, near, line);
        if (*x != NO_COLLISION) {
            return line;
        }
    }
    return end;
}

static void note_dropped(struct v9958 *vdp, const struct layer *layer, uint32_t sprites,
                         unsigned first, unsigned end)
{
    for (; sprites != 0; sprites &= sprites - 1) {
        const unsigned sprite = lowest(sprites);
        const unsigned last = is_blank(layer, sprite) ? first : end;
        for (unsigned line = first; line < last && line < vdp->lines; line++) {
            if (is_visible(layer, fetch_row(layer, sprite, line))) {
                vdp->dropped = (struct v9958_dropped_sprite){true, (uint8_t)sprite, (uint8_t)line};
                return;
            }
        }
    }
}

static void set_sprite_number(struct v9958 *vdp, unsigned number)
{
    vdp->status0 = (uint8_t)((vdp->status0 & ~V9958_S0_NUMBER) | number);
}

static void check_band(struct v9958 *vdp, const struct layer *layer, uint32_t present,
                       unsigned first, unsigned end)
{
    const uint32_t dropped = excess(layer, present);
    if (dropped != 0 && !(vdp->status0 & (V9958_S0_F | V9958_S0_5S))) {
        set_sprite_number(vdp, V9958_S0_5S | lowest(dropped));
    }
    if (dropped != 0 && !vdp->dropped.seen) {
        note_dropped(vdp, layer, dropped, first, end);
    }
    unsigned x = 0;
    const unsigned line =
        vdp->status0 & V9958_S0_C ? end : first_collision(layer, present ^ dropped, first, end, &x);
    if (line != end) {
        vdp->status0 |= V9958_S0_C;
        vdp->collision_x = (uint16_t)(x + COLLISION_X_OFFSET);
        vdp->collision_y = (uint16_t)(line + COLLISION_Y_OFFSET);
    }
}

/* What S#0 holds while no line is crowded. */
static unsigned last_sprite(const struct bands *bands)
{
    return bands->count < V9958_SPRITE_COUNT ? bands->count : V9958_SPRITE_COUNT - 1;
}

void v9958_check_sprites(struct v9958 *vdp, unsigned first, unsigned end)
{
    if (!v9958_shows_sprites(vdp)) {
        return;
    }
    const struct layer layer = open_layer(vdp);
    struct bands bands;
    find_bands(&layer, first, end, &bands);
    for (unsigned line = first; line < end;) {
        const uint32_t present = bands.present;
        const unsigned band_end = next_band(&bands, end);
        if ((present & (present - 1)) != 0) {
            check_band(vdp, &layer, present, line, band_end);
        }
        line = band_end;
    }
    if (!(vdp->status0 & V9958_S0_5S)) {
        set_sprite_number(vdp, last_sprite(&bands));
    }
}

unsigned v9958_next_sprite_event(const struct v9958 *vdp, unsigned first, unsigned end)
{
    if (!v9958_shows_sprites(vdp) || first >= end) {
        return end;
    }
    const struct layer layer = open_layer(vdp);
    struct bands bands;
    find_bands(&layer, first, end, &bands);
    if (vdp->status0 != last_sprite(&bands)) {
        return first;
    }
    unsigned line = first;
    while (line < end && excess(&layer, bands.present) == 0) {
        const uint32_t present = bands.present;
        const unsigned band_end = next_band(&bands, end);
        unsigned x;
        line = first_collision(&layer, present, line, band_end, &x);
        if (line != band_end) {
            break;
        }
    }
    return line;
}

void v9958_find_sprites(const struct v9958 *vdp, unsigned first, unsigned end,
                        uint32_t shown[V9958_MAX_LINES])
{
    if (!v9958_shows_sprites(vdp)) {
        memset(shown + first, 0, (end - first) * sizeof *shown);
        return;
    }
    const struct layer layer = open_layer(vdp);
    struct bands bands;
    find_bands(&layer, first, end, &bands);
    for (unsigned line = first; line < end;) {
        const uint32_t sprites = bands.present ^ excess(&layer, bands.present);
        for (const unsigned band_end = next_band(&bands, end); line < band_end; line++) {
            shown[line] = sprites;
        }
    }
}

unsigned v9958_fetch_sprites(const struct v9958 *vdp, uint32_t sprites, unsigned line,
                             struct v9958_sprite_row rows[V9958_SPRITES_PER_LINE])
{
    const struct layer layer = open_layer(vdp);
    unsigned count = 0;
    for (; sprites != 0; sprites &= sprites - 1) {
        rows[count++] = fetch_row(&layer, lowest(sprites), line);
    }
    return count;
}

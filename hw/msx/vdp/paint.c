/* Turns a fetched line into pixels. */
#include <string.h>

#include "hw/msx/vdp/line.h"

typedef uint32_t eight __attribute__((vector_size(32)));

#define PASS static inline __attribute__((always_inline))

/* Each lane looks up a table of sixteen colours, by its low four bits. */
#if __has_builtin(__builtin_shuffle)
#define LOOK_UP(low, high, lanes) __builtin_shuffle(low, high, lanes)
#else
#define LANE(low, high, index) ((const eight[]){low, high}[(index) >> 3 & 1][(index) & 7])
#define LOOK_UP(low, high, lanes)                                                                  \
    ((eight){LANE(low, high, (lanes)[0]), LANE(low, high, (lanes)[1]),                             \
             LANE(low, high, (lanes)[2]), LANE(low, high, (lanes)[3]),                             \
             LANE(low, high, (lanes)[4]), LANE(low, high, (lanes)[5]),                             \
             LANE(low, high, (lanes)[6]), LANE(low, high, (lanes)[7])})
#endif

struct brush {
    const struct v9958_line *line;
    const struct v9958_inks *inks;
    unsigned scale;       /* Pixels to a dot: 1 or 2. */
    uint32_t border[2];   /* For even and odd pixels, which differ in GRAPHIC5. */
    uint32_t colours[16]; /* The palette, with colour 0 as it is shown. */
};

/* The chip has five bits a channel; a palette's three repeat to fill them. */
static uint32_t mix_grb(const struct v9958_inks *inks, unsigned grb)
{
    static const uint8_t widened[8] = {0, 4, 9, 13, 18, 22, 27, 31};
    return inks->levels[widened[grb >> 4 & 7]] << 16 | inks->levels[widened[grb >> 8]] << 8 |
           inks->levels[widened[grb & 7]];
}

void v9958_mix_inks(struct v9958_inks *inks, const uint16_t palette[16])
{
    if (!inks->ready) {
        static const uint8_t blues[4] = {0, 2, 4, 7};
        for (uint32_t level = 0; level < 32; level++) {
            inks->levels[level] = level * 255 / 31;
        }
        for (unsigned level = 0; level < 8; level++) {
            inks->greens[level] = mix_grb(inks, level << 8);
            inks->reds[level] = mix_grb(inks, level << 4);
            inks->blues[level] = mix_grb(inks, blues[level % 4]);
        }
        for (unsigned byte = 0; byte < 256; byte++) {
            inks->direct[byte] =
                inks->greens[byte >> 5] | inks->reds[byte >> 2 & 7] | inks->blues[byte & 3];
        }
        inks->ready = true;
    }
    if (memcmp(inks->palette, palette, sizeof inks->palette) != 0) {
        memcpy(inks->palette, palette, sizeof inks->palette);
        for (unsigned i = 0; i < 16; i++) {
            inks->indexed[i] = mix_grb(inks, palette[i]);
        }
    }
}

static bool is_direct(const struct v9958_line *line)
{
    return line->mode == V9958_GRAPHIC7 && !line->yjk;
}

PASS void load_brush(struct brush *brush, const struct v9958_line *line,
                     const struct v9958_inks *inks)
{
    brush->line = line;
    brush->inks = inks;
    brush->scale = v9958_line_is_wide(line) ? 2 : 1;
    if (line->mode == V9958_GRAPHIC5) {
        brush->border[0] = inks->indexed[line->backdrop >> 2 & 3];
        brush->border[1] = inks->indexed[line->backdrop & 3];
    } else {
        brush->border[0] =
            is_direct(line) ? inks->direct[line->backdrop] : inks->indexed[line->backdrop & 15];
        brush->border[1] = brush->border[0];
    }
    memcpy(brush->colours, inks->indexed, sizeof brush->colours);
    if (!line->opaque_zero) {
        brush->colours[0] = brush->border[0];
    }
}

PASS void paint_border(const struct brush *brush, uint32_t *pixels, unsigned dots)
{
    for (unsigned x = 0; x < dots * brush->scale; x++) {
        pixels[x] = brush->border[x & 1];
    }
}

/* Each cell paints eight pixels; in text, the next covers the last two. */
PASS void paint_cells(const struct brush *brush, uint32_t *pixels, unsigned cells, unsigned pitch)
{
    const eight bits = {0x80, 0x40, 0x20, 0x10, 0x08, 0x04, 0x02, 0x01};
    const uint16_t *next = brush->line->cells;
    for (unsigned i = 0; i < cells; i++, pixels += pitch) {
        const uint32_t cell = next[i];
        const uint32_t back = brush->colours[cell >> 8 & 15];
        const uint32_t front = brush->colours[cell >> 12];
        const eight dots = ((eight)((bits & cell) == 0) & (back ^ front)) ^ front;
        memcpy(pixels, &dots, sizeof dots);
    }
}

/* Four or sixteen colours. With four, odd pixels use the next four entries of the table. */
PASS void paint_packed(const struct brush *brush, uint32_t *pixels, unsigned depth)
{
    const eight shifts =
        depth == 4 ? (eight){4, 0, 12, 8, 20, 16, 28, 24} : (eight){6, 4, 2, 0, 14, 12, 10, 8};
    const eight odd = {0, 4, 0, 4, 0, 4, 0, 4};
    eight low;
    eight high;
    memcpy(&low, brush->colours, sizeof low);
    memcpy(&high, brush->colours + 8, sizeof high);
    if (depth == 2) {
        const uint32_t zero = brush->line->opaque_zero ? low[0] : brush->border[1];
        low = (eight){low[0], low[1], low[2], low[3], zero, low[1], low[2], low[3]};
    }
    const uint32_t *end = pixels + 256 * brush->scale;
    for (const uint8_t *at = brush->line->bitmap; pixels < end; at += depth, pixels += 8) {
        uint32_t word = 0;
        memcpy(&word, at, depth);
        const eight lanes = word >> shifts;
        const eight dots =
            depth == 4 ? LOOK_UP(low, high, lanes) : LOOK_UP(low, low, (lanes & 3) + odd);
        memcpy(pixels, &dots, sizeof dots);
    }
}

/* A byte is GGGRRRBB, and each part has a table of its own. */
PASS void paint_direct(const struct brush *brush, uint32_t *pixels)
{
    eight green;
    eight red;
    eight blue;
    memcpy(&green, brush->inks->greens, sizeof green);
    memcpy(&red, brush->inks->reds, sizeof red);
    memcpy(&blue, brush->inks->blues, sizeof blue);
    const uint8_t *bitmap = brush->line->bitmap;
    for (unsigned x = 0; x < 256; x += 8) {
        const uint8_t *at = bitmap + x;
        const eight lanes = {at[0], at[1], at[2], at[3], at[4], at[5], at[6], at[7]};
        const eight dots = LOOK_UP(green, green, lanes >> 5) | LOOK_UP(red, red, lanes >> 2) |
                           LOOK_UP(blue, blue, lanes);
        memcpy(pixels + x, &dots, sizeof dots);
    }
}

static uint32_t clamped_level(const struct brush *brush, int level)
{
    const int capped = level > 31 ? 31 : level;
    return brush->inks->levels[capped < 0 ? 0 : capped];
}

/* Six signed bits, from the low three of two bytes. */
static int chroma(const uint8_t *pair)
{
    return (((pair[1] & 7) << 3 | (pair[0] & 7)) ^ 32) - 32;
}

static void paint_yjk(const struct brush *brush, uint32_t *pixels)
{
    const struct v9958_line *line = brush->line;
    const uint8_t palette_bit = line->yjk & V9958_R25_YAE ? 0x08 : 0;
    for (unsigned group = 0; group < 256; group += 4) {
        const int k = chroma(line->bitmap + group);
        const int j = chroma(line->bitmap + group + 2);
        for (unsigned x = group; x < group + 4; x++) {
            const int y = line->bitmap[x] >> 3;
            pixels[x] = line->bitmap[x] & palette_bit
                            ? brush->colours[y >> 1]
                            : clamped_level(brush, y + j) << 16 | clamped_level(brush, y + k) << 8 |
                                  clamped_level(brush, (5 * y - 2 * j - k + 2) / 4);
        }
    }
}

PASS void paint_background(const struct brush *brush, uint32_t *pixels)
{
    const struct v9958_line *line = brush->line;
    if (line->yjk) {
        paint_yjk(brush, pixels);
    } else if (line->mode == V9958_GRAPHIC7) {
        paint_direct(brush, pixels);
    } else if (line->mode == V9958_GRAPHIC5) {
        paint_packed(brush, pixels, 2);
    } else if (line->mode >= V9958_GRAPHIC4) {
        paint_packed(brush, pixels, 4);
    } else if (line->mode >= V9958_GRAPHIC1) {
        paint_cells(brush, pixels, 32, 8);
    } else {
        paint_cells(brush, pixels + V9958_TEXT_LEFT * brush->scale, 40 * brush->scale, 6);
    }
}

/* For a dot's left or right half, which differ only in GRAPHIC5. */
PASS uint32_t sprite_ink(const struct brush *brush, unsigned colour, bool right)
{
    static const uint16_t fixed_palette[16] = {
        0x000, 0x002, 0x030, 0x032, 0x300, 0x302, 0x330, 0x332,
        0x472, 0x007, 0x070, 0x077, 0x700, 0x707, 0x770, 0x777,
    };
    if (is_direct(brush->line)) {
        return mix_grb(brush->inks, fixed_palette[colour]);
    }
    const unsigned half = right ? colour & 3 : colour >> 2;
    return brush->inks->indexed[brush->line->mode == V9958_GRAPHIC5 ? half : colour];
}

PASS void paint_dots(const struct brush *brush, uint32_t *pixels, unsigned x, uint32_t dots,
                     unsigned colour)
{
    const uint32_t left = sprite_ink(brush, colour, false);
    const uint32_t right = brush->scale == 2 ? sprite_ink(brush, colour, true) : left;
    const eight ink = {left, right, left, right, left, right, left, right};
    const eight lanes = {0, 1, 2, 3, 4, 5, 6, 7};
    const eight bits = 0x80000000U >> (lanes >> (brush->scale - 1));
    const unsigned step = brush->scale == 2 ? 4 : 8;
    for (pixels += x * brush->scale; dots != 0; dots <<= step, pixels += 8) {
        eight old;
        memcpy(&old, pixels, sizeof old);
        const eight painted = ink ^ ((old ^ ink) & (eight)((bits & dots) == 0));
        memcpy(pixels, &painted, sizeof painted);
    }
}

/* A sprite takes on the colours of those with CC that come straight after it, where they meet. */
static unsigned mixed_colour(const struct v9958_line *line, unsigned sprite, unsigned x)
{
    unsigned colour = line->sprites[sprite].colour;
    for (unsigned next = sprite + 1;
         next < line->sprite_count && (line->sprites[next].colour & V9958_SPRITE_CC); next++) {
        const unsigned offset = x - line->sprites[next].x;
        if (offset < 32 && (line->sprites[next].dots << offset >> 31)) {
            colour |= line->sprites[next].colour;
        }
    }
    return colour & V9958_SPRITE_COLOUR;
}

PASS void paint_sprites(const struct brush *brush, uint32_t *pixels)
{
    const struct v9958_line *line = brush->line;
    /* Sprites with CC are not shown until one without it has been. */
    unsigned front = 0;
    while (front < line->sprite_count && (line->sprites[front].colour & V9958_SPRITE_CC)) {
        front++;
    }
    for (unsigned sprite = line->sprite_count; sprite-- > front;) {
        const struct v9958_sprite_row row = line->sprites[sprite];
        if (!(row.colour & V9958_SPRITE_COLOUR) && !line->opaque_zero) {
            continue;
        }
        const bool mixes =
            sprite + 1 < line->sprite_count && (line->sprites[sprite + 1].colour & V9958_SPRITE_CC);
        if (!mixes) {
            paint_dots(brush, pixels, row.x, row.dots, row.colour & V9958_SPRITE_COLOUR);
            continue;
        }
        for (uint32_t dots = row.dots; dots != 0; dots &= dots - 1) {
            const unsigned x = row.x + 31 - (unsigned)__builtin_ctz(dots);
            paint_dots(brush, pixels, row.x, dots & -dots, mixed_colour(line, sprite, x));
        }
    }
}

V9958_VECTORISED static void paint(const struct v9958_line *line, const struct v9958_inks *inks,
                                   uint32_t *pixels)
{
    struct brush brush;
    load_brush(&brush, line, inks);
    if (!line->visible) {
        paint_border(&brush, pixels, 256);
        return;
    }
    uint32_t borrowed[V9958_PAINT_SLACK];
    memcpy(borrowed, pixels + 256 * brush.scale, sizeof borrowed);
    paint_background(&brush, pixels + line->shift * brush.scale);
    memcpy(pixels + 256 * brush.scale, borrowed, sizeof borrowed);
    paint_sprites(&brush, pixels);
    paint_border(&brush, pixels, line->masked);
    if (line->mode < V9958_GRAPHIC1) {
        const unsigned right = V9958_TEXT_LEFT + V9958_TEXT_DOTS;
        paint_border(&brush, pixels + right * brush.scale, 256 - right);
    }
}

void v9958_paint_line(const struct v9958_line *line, struct v9958_inks *inks, uint32_t *pixels)
{
    v9958_mix_inks(inks, line->palette);
    paint(line, inks, pixels);
}

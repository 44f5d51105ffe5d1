#include "tests/snes/plain.h"

enum {
    OBJ = 4,
    BACKDROP = 5,
};

struct dot {
    bool opaque;
    int priority;
    int colour;
    bool takes_math;
};

static int bit(int value, int number)
{
    return value >> number & 1;
}

static int tile_pixel(const struct scene *scene, int address, int depth, int x, int y)
{
    int value = 0;
    for (int plane = 0; plane < depth; plane++) {
        const int word = scene->vram[(address + plane / 2 * 8 + y) & 0x7FFF];
        value |= bit(word, plane % 2 * 8 + 7 - x) << plane;
    }
    return value;
}

static int direct_colour(int value, int palette)
{
    const int red = (value & 7) * 4 + bit(palette, 0) * 2;
    const int green = (value >> 3 & 7) * 4 + bit(palette, 1) * 2;
    const int blue = (value >> 6) * 8 + bit(palette, 2) * 4;
    return red + green * 32 + blue * 1024;
}

static struct dot background_dot(const struct scene *scene, int layer, int x, int row)
{
    const int mode = scene->reg[0x05] & 7;
    const int depth = mode == 0 || layer == 2 ? 2 : mode == 3 && layer == 0 ? 8 : 4;
    const int block = bit(scene->reg[0x06], layer) ? (scene->reg[0x06] >> 4) + 1 : 1;
    const int size = bit(scene->reg[0x05], 4 + layer) ? 16 : 8;
    const int map = scene->reg[0x07 + layer];
    const int across = bit(map, 0) + 1;
    const int down = bit(map, 1) + 1;
    const int px = (x / block * block + scene->scroll[layer * 2]) % (across * 32 * size);
    const int py = (row / block * block + 1 + scene->scroll[layer * 2 + 1]) % (down * 32 * size);
    const int screen = py / size / 32 * across + px / size / 32;
    const int entry =
        scene->vram[(((map >> 2) + screen) * 1024 + py / size % 32 * 32 + px / size % 32) & 0x7FFF];
    const int tx = bit(entry, 14) ? size - 1 - px % size : px % size;
    const int ty = bit(entry, 15) ? size - 1 - py % size : py % size;
    const int tile = ((entry & 0x3FF) + tx / 8 + ty / 8 * 16) & 0x3FF;
    const int base = (scene->reg[0x0B + layer / 2] >> layer % 2 * 4 & 15) * 0x1000;
    const int value = tile_pixel(scene, base + tile * depth * 4, depth, tx % 8, ty % 8);
    const int palette = entry >> 10 & 7;
    const int index =
        depth == 8 ? value : (mode == 0 ? layer * 32 : 0) + (palette << depth) + value;
    const bool direct = depth == 8 && bit(scene->reg[0x30], 0);
    return (struct dot){value != 0, bit(entry, 13),
                        direct ? direct_colour(value, palette) : scene->cgram[index], true};
}

struct object {
    int x, y, width, height, tile, flags;
};

static struct object object_at(const struct scene *scene, int number)
{
    static const int sizes[8][4] = {
        {8, 8, 16, 16},   {8, 8, 32, 32},   {8, 8, 64, 64},   {16, 16, 32, 32},
        {16, 16, 64, 64}, {32, 32, 64, 64}, {16, 32, 32, 64}, {16, 32, 32, 32},
    };
    const uint8_t *low = &scene->oam[number * 4];
    const int high = scene->oam[512 + number / 4];
    const int *size = &sizes[scene->reg[0x01] >> 5][bit(high, number % 4 * 2 + 1) * 2];
    return (struct object){
        low[0] - bit(high, number % 4 * 2) * 256, low[1], size[0], size[1], low[2], low[3]};
}

static struct dot object_dot(const struct scene *scene, struct object object, int x, int row)
{
    int y = (row - object.y) & 255;
    if (bit(object.flags, 7)) {
        y = y / object.width * object.width + object.width - 1 - y % object.width;
    }
    x = bit(object.flags, 6) ? object.width - 1 - x : x;
    const int tile = (object.tile / 16 + y / 8) % 16 * 16 + (object.tile + x / 8) % 16;
    const int gap = bit(object.flags, 0) ? ((scene->reg[0x01] >> 3 & 3) + 1) * 0x1000 : 0;
    const int value =
        tile_pixel(scene, (scene->reg[0x01] & 7) * 0x2000 + gap + tile * 16, 4, x % 8, y % 8);
    const int palette = object.flags >> 1 & 7;
    return (struct dot){value != 0, object.flags >> 4 & 3, scene->cgram[128 + palette * 16 + value],
                        palette >= 4};
}

static uint8_t draw_objects(const struct scene *scene, int row, struct dot dots[256])
{
    struct object kept[128];
    int count = 0;
    for (int i = 0; i < 128; i++) {
        const int first = bit(scene->reg[0x03], 7) ? scene->reg[0x02] >> 1 : 0;
        const struct object object = object_at(scene, (first + i) % 128);
        if (((row - object.y) & 255) < object.height &&
            (object.x > -object.width || object.x == -256)) {
            kept[count++] = object;
        }
    }
    int slivers = 0;
    for (int i = MIN(count, 32) - 1; i >= 0; i--) {
        for (int x = 0; x < kept[i].width; x++) {
            const int at = kept[i].x + x;
            slivers += x % 8 == 0 && (kept[i].x == -256 || (at > -8 && at < 256));
            const struct dot dot = object_dot(scene, kept[i], x, row);
            if (slivers <= 34 && at >= 0 && at < 256 && dot.opaque) {
                dots[at] = dot;
            }
        }
    }
    return (count > 32 ? 0x40 : 0) | (slivers > 34 ? 0x80 : 0);
}

static bool in_window(const struct scene *scene, int layer, int x)
{
    const int select = scene->reg[0x23 + layer / 2] >> layer % 2 * 4;
    const bool one = (x >= scene->reg[0x26] && x <= scene->reg[0x27]) != bit(select, 0);
    const bool two = (x >= scene->reg[0x28] && x <= scene->reg[0x29]) != bit(select, 2);
    if (!bit(select, 1) || !bit(select, 3)) {
        return (bit(select, 1) && one) || (bit(select, 3) && two);
    }
    const bool results[4] = {one || two, one && two, one != two, one == two};
    return results[(scene->reg[0x2A] | scene->reg[0x2B] << 8) >> layer * 2 & 3];
}

/* Pairs of layer and priority, from front to back. Layer 4 is the sprites. */
static const char *layer_order(const struct scene *scene)
{
    switch (scene->reg[0x05] & 7) {
    case 0:
        return "43 01 11 42 00 10 41 21 31 40 20 30 ";
    case 1:
        return bit(scene->reg[0x05], 3) ? "21 43 01 11 42 00 10 41 40 20 "
                                        : "43 01 11 42 00 10 41 21 40 20 ";
    default:
        return "43 01 42 11 41 00 40 10 ";
    }
}

/* `screen` is 0 for the main one and 1 for the sub screen. */
static int front_layer(const struct scene *scene, const struct dot dots[6], int screen, int x)
{
    for (const char *order = layer_order(scene); *order != '\0'; order += 3) {
        const int layer = order[0] - '0';
        if (dots[layer].opaque && dots[layer].priority == order[1] - '0' &&
            bit(scene->reg[0x2C + screen], layer) &&
            !(bit(scene->reg[0x2E + screen], layer) && in_window(scene, layer, x))) {
            return layer;
        }
    }
    return BACKDROP;
}

/* Never, outside the colour window, inside it, or always. */
static bool region_holds(const struct scene *scene, int region, int x)
{
    const bool inside = in_window(scene, BACKDROP, x);
    return region == 3 || (region == 1 && !inside) || (region == 2 && inside);
}

static uint32_t mix(const struct scene *scene, const struct dot dots[6], int x)
{
    const int cgwsel = scene->reg[0x30];
    const int cgadsub = scene->reg[0x31];
    const int top = front_layer(scene, dots, 0, x);
    const int below = front_layer(scene, dots, 1, x);
    const bool black = region_holds(scene, cgwsel >> 6, x);
    const bool math =
        bit(cgadsub, top) && dots[top].takes_math && !region_holds(scene, cgwsel >> 4 & 3, x);
    const int other =
        bit(cgwsel, 1) && below != BACKDROP ? dots[below].colour : scene->fixed_colour;
    const bool half = bit(cgadsub, 6) && !black && !(bit(cgwsel, 1) && below == BACKDROP);
    const int brightness = scene->reg[0x00] & 15;
    uint32_t rgb = 0;
    for (int shift = 0; shift < 15; shift += 5) {
        int level = black ? 0 : dots[top].colour >> shift & 31;
        if (math) {
            level += (other >> shift & 31) * (bit(cgadsub, 7) ? -1 : 1);
            level = CLAMP(half ? level / 2 : level, 0, 31);
        }
        const int full = level * 8 + level / 4;
        rgb = rgb << 8 | (brightness == 0 ? full * 257 >> 14 : full * 257 * (brightness + 1) >> 12);
    }
    return rgb;
}

uint8_t plain_draw_row(const struct scene *scene, int row, uint32_t pixels[256])
{
    const bool blank = bit(scene->reg[0x00], 7);
    struct dot objects[256] = {0};
    const uint8_t flags = draw_objects(scene, row, objects);
    for (int x = 0; x < 256; x++) {
        struct dot dots[6] = {[OBJ] = objects[x], [BACKDROP] = {true, 0, scene->cgram[0], true}};
        for (int layer = 0; layer < 4; layer++) {
            dots[layer] = background_dot(scene, layer, x, row);
        }
        pixels[x] = blank ? 0 : mix(scene, dots, x);
    }
    return blank ? 0 : flags;
}

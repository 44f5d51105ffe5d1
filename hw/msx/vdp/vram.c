#include "hw/msx/vdp/vram.h"

#include <string.h>

#include "hw/msx/vdp/tables.h"

enum {
    HALF = V9958_VRAM_SIZE / 2,
    GRAIN = 1 << V9958_GRAIN_SHIFT,
    HALF_GRAINS = HALF / GRAIN,
};

static bool has_bit(const uint8_t *bits, uint32_t index)
{
    return (bits[index / 8] >> (index % 8) & 1) != 0;
}

static void put_bit(uint8_t *bits, uint32_t index, bool value)
{
    bits[index / 8] |= (uint8_t)(value << (index % 8));
}

/* Two grains, one from each half, mix into two neighbours. Either counts for both. */
static void reorder_written(struct v9958 *vdp, bool interleaved)
{
    uint8_t old[sizeof vdp->written];
    memcpy(old, vdp->written, sizeof old);
    memset(vdp->written, 0, sizeof old);
    for (uint32_t grain = 0; grain < HALF_GRAINS; grain++) {
        const uint32_t places[2][2] = {{grain, grain + HALF_GRAINS}, {grain * 2, grain * 2 + 1}};
        const uint32_t *from = places[!interleaved];
        const bool written = has_bit(old, from[0]) || has_bit(old, from[1]);
        put_bit(vdp->written, places[interleaved][0], written);
        put_bit(vdp->written, places[interleaved][1], written);
    }
}

static void weave(uint8_t *restrict woven, const uint8_t *restrict even,
                  const uint8_t *restrict odd)
{
    for (size_t i = 0; i < GRAIN; i++) {
        woven[2 * i] = even[i];
        woven[2 * i + 1] = odd[i];
    }
}

static void unweave(const uint8_t *restrict woven, uint8_t *restrict even, uint8_t *restrict odd)
{
    for (size_t i = 0; i < GRAIN; i++) {
        even[i] = woven[2 * i];
        odd[i] = woven[2 * i + 1];
    }
}

void v9958_set_interleaved(struct v9958 *vdp, bool interleaved)
{
    if (interleaved == vdp->interleaved) {
        return;
    }
    uint8_t half[HALF];
    uint8_t woven[2 * GRAIN];
    if (interleaved) {
        memcpy(half, vdp->vram, HALF);
        for (size_t at = 0; at < HALF; at += GRAIN) {
            weave(woven, half + at, vdp->vram + HALF + at);
            memcpy(vdp->vram + 2 * at, woven, sizeof woven);
        }
    } else {
        for (size_t at = 0; at < HALF; at += GRAIN) {
            memcpy(woven, vdp->vram + 2 * at, sizeof woven);
            unweave(woven, vdp->vram + at, half + at);
        }
        memcpy(vdp->vram + HALF, half, HALF);
    }
    reorder_written(vdp, interleaved);
    vdp->interleaved = interleaved;
}

static bool is_unwritten(const struct v9958 *vdp, uint32_t candidate, uint32_t *address)
{
    *address = candidate;
    return !has_bit(vdp->written, candidate >> V9958_GRAIN_SHIFT);
}

static const char *find_in_bitmap(const struct v9958 *vdp, uint32_t *address)
{
    const unsigned grains = v9958_row_bytes(vdp) / GRAIN;
    const unsigned first = vdp->registers[V9958_SCROLL_COLUMNS] * grains / 32;
    /* The grains of two pages side by side, of which one screen's width is shown. */
    uint32_t shown = ((1U << grains) - 1) << first;
    shown |= shown >> (2 * grains);
    for (unsigned page = 0; page < 2; page++) {
        const uint32_t wanted = shown >> (page * grains) & ((1U << grains) - 1);
        for (unsigned line = 0; wanted != 0 && line < vdp->lines; line++) {
            const uint8_t y = (uint8_t)(line + vdp->registers[V9958_SCROLL_Y]);
            const uint32_t row = v9958_bitmap_row(vdp, y, page);
            const uint32_t missing = wanted & ~(vdp->written[row >> 8] >> (row / GRAIN % 8));
            if (missing != 0) {
                *address = row + (uint32_t)__builtin_ctz(missing) * GRAIN;
                return "bitmap";
            }
        }
    }
    return NULL;
}

static const char *find_in_tile_row(const struct v9958 *vdp, unsigned row, uint32_t *address)
{
    const struct v9958_table names = v9958_names(vdp);
    const struct v9958_table patterns = v9958_patterns(vdp);
    const struct v9958_table colours = v9958_colours(vdp);
    const unsigned scroll = vdp->registers[V9958_SCROLL_COLUMNS];
    for (unsigned column = scroll; column < scroll + 32; column++) {
        const uint32_t index = (column & 32) << 10 | row * 32 | (column & 31);
        if (is_unwritten(vdp, v9958_entry(names, index), address)) {
            return "name table";
        }
        const uint32_t tile = (row / 8 * 256 + vdp->vram[*address]) * 8;
        if (is_unwritten(vdp, v9958_entry(patterns, tile), address)) {
            return "pattern table";
        }
        const uint32_t colour = v9958_has_thirds(vdp) ? tile : tile / 64 % 32;
        if (vdp->mode != V9958_MULTICOLOUR &&
            is_unwritten(vdp, v9958_entry(colours, colour), address)) {
            return "colour table";
        }
    }
    return NULL;
}

const char *v9958_find_unwritten(const struct v9958 *vdp, uint32_t *address)
{
    if (vdp->mode < V9958_GRAPHIC1 || !(vdp->registers[V9958_MODE1] & V9958_R1_BL)) {
        return NULL;
    }
    const uint32_t attributes = v9958_attributes(vdp);
    if (!(vdp->registers[V9958_MODE2] & V9958_R8_SPD) && is_unwritten(vdp, attributes, address)) {
        return "sprite attribute table";
    }
    if (vdp->mode >= V9958_GRAPHIC4) {
        return find_in_bitmap(vdp, address);
    }
    const unsigned top = vdp->registers[V9958_SCROLL_Y];
    const char *table = NULL;
    for (unsigned row = top / 8; table == NULL && row * 8 < top + vdp->lines; row++) {
        table = find_in_tile_row(vdp, row % 32, address);
    }
    return table;
}

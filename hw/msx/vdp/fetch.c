/* Gathers a line from the registers and VRAM. */
#include <string.h>

#include "hw/msx/vdp/line.h"

#define EVERY_BYTE UINT64_C(0x0101010101010101)

static void fetch_bitmap(const struct v9958 *vdp, uint8_t y, struct v9958_line *line)
{
    const unsigned columns = vdp->registers[V9958_SCROLL_COLUMNS];
    const unsigned size = v9958_row_bytes(vdp);
    const unsigned skipped = columns % 32 * size / 32;
    const bool second = columns >= 32;
    memcpy(line->bitmap, vdp->vram + v9958_bitmap_row(vdp, y, second) + skipped, size - skipped);
    memcpy(line->bitmap + size - skipped, vdp->vram + v9958_bitmap_row(vdp, y, !second), skipped);
}

static void fetch_names(const struct v9958_fetch *fetch, uint8_t y, uint8_t names[32])
{
    const unsigned columns = fetch->vdp->registers[V9958_SCROLL_COLUMNS];
    const uint32_t index = (columns & 32) << 10 | y / 8U * 32;
    uint8_t both[64];
    memcpy(both, fetch->vdp->vram + v9958_entry(fetch->names, index), 32);
    memcpy(both + 32, fetch->vdp->vram + v9958_entry(fetch->names, index ^ 0x8000), 32);
    memcpy(names, both + columns % 32, 32);
}

/* The eight lines of a row of tiles are fetched together, each pattern's as one word. */
static void fetch_tile_row(struct v9958_fetch *fetch, uint8_t y)
{
    const struct v9958 *vdp = fetch->vdp;
    const bool thirds = v9958_has_thirds(vdp);
    uint8_t names[32];
    fetch_names(fetch, y, names);
    for (unsigned cell = 0; cell < 32; cell++) {
        const uint32_t index = y / 64U * 0x800 + names[cell] * 8U;
        const uint8_t *pattern = vdp->vram + v9958_entry(fetch->patterns, index);
        uint64_t *patterns = &fetch->row_patterns[cell];
        uint64_t *colours = &fetch->row_colours[cell];
        memcpy(patterns, pattern, sizeof *patterns);
        if (thirds) {
            memcpy(colours, vdp->vram + v9958_entry(fetch->colours, index), sizeof *colours);
        } else if (vdp->mode == V9958_GRAPHIC1) {
            *colours = vdp->vram[v9958_entry(fetch->colours, names[cell] / 8U)] * EVERY_BYTE;
        } else {
            const uint8_t *pair = pattern + y / 8 % 4 * 2;
            *colours = ((uint64_t)pair[1] << 32 | pair[0]) * (uint32_t)EVERY_BYTE;
            *patterns = 0xF0 * EVERY_BYTE;
        }
    }
    fetch->row = y / 8U;
}

V9958_VECTORISED static void fetch_tiles(struct v9958_fetch *fetch, uint8_t y)
{
    if (fetch->row != y / 8U) {
        fetch_tile_row(fetch, y);
    }
    const unsigned shift = y % 8U * 8;
    for (unsigned cell = 0; cell < 32; cell++) {
        fetch->line.cells[cell] = (uint16_t)((fetch->row_colours[cell] >> shift) << 8 |
                                             (fetch->row_patterns[cell] >> shift & 0xFF));
    }
}

/* Text whose own colour is 0 takes that of its background, unless it is plain text and TP is set.
 * A background of 0 is never transparent. */
static uint8_t text_colours(const struct v9958 *vdp, bool blinking)
{
    const uint8_t colours = vdp->registers[blinking ? V9958_BLINK_COLOURS : V9958_BACKDROP];
    const bool clear = blinking || !(vdp->registers[V9958_MODE2] & V9958_R8_TP);
    return colours < 0x10 && clear ? (uint8_t)(colours * 0x11) : colours;
}

/* R#23 rolls each row of text within itself. */
static void fetch_text(struct v9958_fetch *fetch, unsigned number, uint8_t y)
{
    const struct v9958 *vdp = fetch->vdp;
    const bool wide = vdp->mode == V9958_TEXT2;
    const unsigned cells = wide ? 80 : 40;
    for (unsigned cell = 0; cell < cells; cell++) {
        const uint32_t index = number / 8 * cells + cell;
        const uint8_t name = vdp->vram[v9958_entry(fetch->names, wide ? index : index + 0xC00)];
        const bool blinking =
            wide && vdp->blink &&
            (vdp->vram[v9958_entry(fetch->colours, index / 8)] << index % 8 & 0x80);
        const uint8_t colours = text_colours(vdp, blinking);
        fetch->line.cells[cell] =
            (uint16_t)(colours << 8 | vdp->vram[v9958_entry(fetch->patterns, name * 8 + y % 8)]);
    }
}

static size_t background_size(const struct v9958 *vdp)
{
    if (vdp->mode >= V9958_GRAPHIC4) {
        return v9958_row_bytes(vdp);
    }
    const unsigned text_cells = vdp->mode == V9958_TEXT2 ? 80 : 40;
    return (vdp->mode >= V9958_GRAPHIC1 ? 32 : text_cells) * sizeof(uint16_t);
}

void v9958_start_fetch(struct v9958_fetch *fetch, const struct v9958 *vdp)
{
    const uint8_t *registers = vdp->registers;
    struct v9958_line *line = &fetch->line;
    fetch->vdp = vdp;
    fetch->size = offsetof(struct v9958_line, bitmap);
    memset(line, 0, fetch->size);
    line->mode = (uint8_t)vdp->mode;
    line->backdrop = registers[V9958_BACKDROP];
    if (vdp->mode >= V9958_GRAPHIC6 && (registers[V9958_MODE4] & V9958_R25_YJK)) {
        line->yjk = registers[V9958_MODE4] & (V9958_R25_YJK | V9958_R25_YAE);
    }
    memcpy(line->palette, vdp->palette, sizeof line->palette);
    if (!(registers[V9958_MODE1] & V9958_R1_BL) || vdp->mode == V9958_UNDEFINED) {
        return;
    }
    line->visible = true;
    line->opaque_zero = (registers[V9958_MODE2] & V9958_R8_TP) || vdp->mode < V9958_GRAPHIC1;
    line->shift = registers[V9958_SCROLL_DOTS];
    /* As in openMSX, the gap that a shift leaves hides sprites too. */
    line->masked = (uint8_t)((registers[V9958_MODE4] & V9958_R25_MSK ? 8 : line->shift) +
                             (vdp->mode < V9958_GRAPHIC1 ? V9958_TEXT_LEFT : 0));
    fetch->names = v9958_names(vdp);
    fetch->patterns = v9958_patterns(vdp);
    fetch->colours = v9958_colours(vdp);
    fetch->row = UINT8_MAX;
    fetch->size += background_size(vdp);
}

void v9958_fetch_line(struct v9958_fetch *fetch, unsigned number, uint32_t sprites)
{
    const struct v9958 *vdp = fetch->vdp;
    struct v9958_line *line = &fetch->line;
    if (!line->visible) {
        return;
    }
    if (sprites != 0 || line->sprite_count != 0) {
        memset(line->sprites, 0, sizeof line->sprites);
        line->sprite_count = (uint8_t)v9958_fetch_sprites(vdp, sprites, number, line->sprites);
    }
    const uint8_t y = (uint8_t)(number + vdp->registers[V9958_SCROLL_Y]);
    if (vdp->mode >= V9958_GRAPHIC4) {
        fetch_bitmap(vdp, y, line);
    } else if (vdp->mode >= V9958_GRAPHIC1) {
        fetch_tiles(fetch, y);
    } else {
        fetch_text(fetch, number, y);
    }
}

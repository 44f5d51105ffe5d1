/* Where the V9958 finds each thing that it shows.
 *
 * The chip ANDs a base register into the address, and does not add it: a zero among the low bits
 * of a base makes parts of that table repeat.
 */
#pragma once

#include "hw/msx/vdp/v9958.h"

struct v9958_table {
    uint32_t base;
    uint32_t mask;
};

static inline uint32_t v9958_entry(struct v9958_table table, uint32_t index)
{
    return table.base | (index & table.mask);
}

/* `base` counts in units of 1 << shift, and an index has `bits` bits. */
static inline struct v9958_table v9958_table(uint32_t base, unsigned shift, unsigned bits)
{
    const uint32_t all = (((base + 1) << shift) - 1) & V9958_VRAM_MASK;
    const uint32_t index = (1U << bits) - 1;
    return (struct v9958_table){all & ~index, all & index};
}

static inline bool v9958_has_thirds(const struct v9958 *vdp)
{
    return vdp->mode == V9958_GRAPHIC2 || vdp->mode == V9958_GRAPHIC3;
}

/* With SP2, bit 15 of an index chooses between two pages. */
static inline struct v9958_table v9958_names(const struct v9958 *vdp)
{
    const bool text = vdp->mode < V9958_GRAPHIC1;
    struct v9958_table table = v9958_table(vdp->registers[V9958_NAME_BASE], 10, text ? 12 : 10);
    if (!text && (vdp->registers[V9958_MODE4] & V9958_R25_SP2)) {
        table.mask |= table.base & 0x8000;
        table.base &= ~0x8000U;
    }
    return table;
}

static inline struct v9958_table v9958_patterns(const struct v9958 *vdp)
{
    return v9958_table(vdp->registers[V9958_PATTERN_BASE], 11, v9958_has_thirds(vdp) ? 13 : 11);
}

static inline struct v9958_table v9958_colours(const struct v9958 *vdp)
{
    const uint32_t base =
        vdp->registers[V9958_COLOUR_BASE_HIGH] << 8 | vdp->registers[V9958_COLOUR_BASE];
    const unsigned plain_bits = vdp->mode == V9958_TEXT2 ? 9 : 6;
    return v9958_table(base, 6, v9958_has_thirds(vdp) ? 13 : plain_bits);
}

static inline bool v9958_second_sprite_mode(const struct v9958 *vdp)
{
    return vdp->mode >= V9958_GRAPHIC3;
}

static inline unsigned v9958_sprite_limit(const struct v9958 *vdp)
{
    return v9958_second_sprite_mode(vdp) ? 8 : 4;
}

/* The Y that ends the attribute table. */
static inline uint8_t v9958_end_marker(const struct v9958 *vdp)
{
    return v9958_second_sprite_mode(vdp) ? 216 : 208;
}

static inline const uint8_t *v9958_sprite_patterns(const struct v9958 *vdp)
{
    return vdp->vram + (vdp->registers[V9958_SPRITE_PATTERN_BASE] << 11);
}

static inline struct v9958_table v9958_sprite_table(const struct v9958 *vdp)
{
    const uint32_t base =
        vdp->registers[V9958_SPRITE_BASE_HIGH] << 8 | vdp->registers[V9958_SPRITE_BASE];
    return v9958_table(base, 7, v9958_second_sprite_mode(vdp) ? 10 : 7);
}

/* In the second sprite mode, 512 bytes of colours come first. */
static inline uint32_t v9958_attributes(const struct v9958 *vdp)
{
    return v9958_entry(v9958_sprite_table(vdp), 512);
}

static inline unsigned v9958_row_bytes(const struct v9958 *vdp)
{
    return vdp->interleaved ? 256 : 128;
}

/* The bitmap row that is shown at `y`, in the first or second 256 dots of a sideways scroll. */
static inline uint32_t v9958_bitmap_row(const struct v9958 *vdp, uint8_t y, bool second)
{
    const bool even_field = (vdp->registers[V9958_MODE3] & V9958_R9_EO) && !vdp->odd_field;
    const bool left_page = (vdp->registers[V9958_MODE4] & V9958_R25_SP2) && !second;
    const uint32_t pages = even_field || left_page || vdp->blink ? 0x200 : 0x300;
    const uint32_t row = (vdp->registers[V9958_NAME_BASE] << 3 | 7) & (pages | y);
    return row * v9958_row_bytes(vdp) & V9958_VRAM_MASK;
}

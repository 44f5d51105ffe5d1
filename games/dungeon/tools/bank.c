#include "games/dungeon/tools/bank.h"

#include <string.h>

#include "core/base/error.h"

enum {
    FLIP_X = 0x4000,
    FLIP_Y = 0x8000,
    SQUARES_PER_ROW = BANK_ROW_TILES / 2
};

uint16_t bank_colour(uint32_t pixel)
{
    if (pixel >> 24 > 127) {
        return BANK_CLEAR;
    }
    return (uint16_t)((pixel >> 19 & 31) | (pixel >> 11 & 31) << 5 | (pixel >> 3 & 31) << 10);
}

struct square bank_cut(const struct image *image, int x, int y, unsigned size)
{
    struct square square = {size};
    for (unsigned row = 0; row < 16; row++) {
        for (unsigned column = 0; column < 16; column++) {
            square.colours[row][column] = row < size && column < size
                                              ? bank_colour(image_pixel(image, x + column, y + row))
                                              : BANK_CLEAR;
        }
    }
    return square;
}

/* ---- Palettes ---- */

/* 0 if it is clear or is not there. */
static uint8_t colour_number(const uint16_t *palette, unsigned count, uint16_t colour)
{
    while (count > 0 && palette[count] != colour) {
        count--;
    }
    return (uint8_t)count;
}

/* Gives the palette's new count, or more than `room` if they do not fit. */
static unsigned extend(uint16_t *palette, unsigned used, unsigned room, const uint16_t *colours,
                       size_t count)
{
    for (size_t i = 0; i < count; i++) {
        if (colours[i] != BANK_CLEAR && colour_number(palette, used, colours[i]) == 0) {
            if (++used > room) {
                break;
            }
            palette[used] = colours[i];
        }
    }
    return used;
}

/* Takes the palette that gains the fewest colours. */
bool bank_add_colours(struct bank *bank, const uint16_t *colours, size_t count, unsigned *palette,
                      GError **error)
{
    const unsigned room = (1U << bank->layout.depth) - 1;
    uint16_t trial[16];
    unsigned least = UINT_MAX;
    if (extend(trial, 0, room, colours, count) > room) {
        return error_set(error, "it has more than %u colours", room);
    }
    for (unsigned i = 0; i < bank->layout.palettes; i++) {
        memcpy(trial, bank->colours[i], sizeof trial);
        const unsigned used = extend(trial, bank->colour_count[i], room, colours, count);
        if (used <= room && used - bank->colour_count[i] < least) {
            least = used - bank->colour_count[i];
            *palette = i;
        }
    }
    if (least == UINT_MAX) {
        return error_set(error, "out of %s palettes: its colours fit none of the %u",
                         bank->layout.name, bank->layout.palettes);
    }
    bank->colour_count[*palette] =
        extend(bank->colours[*palette], bank->colour_count[*palette], room, colours, count);
    return true;
}

/* ---- Tiles ---- */

static unsigned large_tile(unsigned place)
{
    return place / SQUARES_PER_ROW * BANK_ROW_TILES * 2 + place % SQUARES_PER_ROW * 2;
}

static uint8_t *pixel_at(struct bank *bank, unsigned tile, unsigned x, unsigned y)
{
    return &bank->pixels[tile + x / 8 + y / 8 * BANK_ROW_TILES][y % 8][x % 8];
}

static uint8_t number_at(const struct bank *bank, const struct square *square, unsigned palette,
                         unsigned x, unsigned y)
{
    return colour_number(bank->colours[palette], bank->colour_count[palette],
                         square->colours[y][x]);
}

static bool holds(struct bank *bank, unsigned tile, unsigned flips, const struct square *square,
                  unsigned palette)
{
    const unsigned flip_x = flips & FLIP_X ? square->size - 1 : 0;
    const unsigned flip_y = flips & FLIP_Y ? square->size - 1 : 0;
    for (unsigned y = 0; y < square->size; y++) {
        for (unsigned x = 0; x < square->size; x++) {
            if (*pixel_at(bank, tile, x ^ flip_x, y ^ flip_y) !=
                number_at(bank, square, palette, x, y)) {
                return false;
            }
        }
    }
    return true;
}

static uint16_t word_for(const struct bank *bank, unsigned tile, unsigned palette)
{
    return (uint16_t)(tile | (bank->layout.first_palette + palette)
                                 << (bank->layout.for_sprites ? 9 : 10));
}

static uint16_t store(struct bank *bank, const struct square *square, unsigned palette,
                      unsigned tile)
{
    for (unsigned y = 0; y < square->size; y++) {
        for (unsigned x = 0; x < square->size; x++) {
            *pixel_at(bank, tile, x, y) = number_at(bank, square, palette, x, y);
        }
    }
    return word_for(bank, tile, palette);
}

uint16_t bank_put(struct bank *bank, const struct square *square, unsigned palette, unsigned place)
{
    return store(bank, square, palette, large_tile(place));
}

bool bank_add(struct bank *bank, const struct square *square, unsigned palette, uint16_t *word,
              GError **error)
{
    for (unsigned tile = 0; tile < bank->layout.tiles; tile++) {
        for (unsigned flips = 0; bank->sizes[tile] == square->size && flips <= UINT16_MAX;
             flips += FLIP_X) {
            if (holds(bank, tile, flips, square, palette)) {
                *word = (uint16_t)(word_for(bank, tile, palette) | flips);
                return true;
            }
        }
    }
    const bool small = square->size == 8;
    const unsigned quarter = small ? bank->small_count++ % 4 : 0;
    const unsigned place =
        quarter == 0 ? bank->layout.reserved + bank->large_count++ : bank->small_home;
    if (place >= bank->layout.tiles / 4) {
        return error_set(error, "out of %s tiles: there is room for %u", bank->layout.name,
                         bank->layout.tiles);
    }
    bank->small_home = small ? place : bank->small_home;
    const unsigned tile = large_tile(place) + quarter % 2 + quarter / 2 * BANK_ROW_TILES;
    bank->sizes[tile] = (uint8_t)square->size;
    *word = store(bank, square, palette, tile);
    return true;
}

unsigned bank_tiles_used(const struct bank *bank)
{
    return large_tile(bank->layout.reserved + bank->large_count - 1) + BANK_ROW_TILES + 2;
}

/* Planes come in pairs, which take turns row by row. */
void bank_encode(const struct bank *bank, unsigned first, unsigned count, GByteArray *out)
{
    for (unsigned tile = first; tile < first + count; tile++) {
        for (unsigned i = 0; i < bank->layout.depth * 8; i++) {
            const unsigned plane = i / 16 * 2 + i % 2;
            uint8_t byte = 0;
            for (unsigned x = 0; x < 8; x++) {
                byte = (uint8_t)(byte << 1 | (bank->pixels[tile][i / 2 % 8][x] >> plane & 1));
            }
            g_byte_array_append(out, &byte, 1);
        }
    }
}

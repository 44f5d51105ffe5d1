#include "tests/msx/vdp/dice.h"

#include "tests/msx/vdp/ports.h"

static GRand *source;

void dice_seed(uint32_t seed)
{
    g_clear_pointer(&source, g_rand_free);
    source = g_rand_new_with_seed(seed);
}

unsigned dice(unsigned sides)
{
    return g_rand_int(source) % sides;
}

void dice_bytes(uint8_t *bytes, size_t size)
{
    uint32_t word = 0;
    for (size_t i = 0; i < size; i++, word >>= 10) {
        word = i % 3 == 0 ? g_rand_int(source) : word;
        bytes[i] = word & 0x300 ? (uint8_t)word : 0;
    }
}

static unsigned coordinate(void)
{
    return dice(3) == 0 ? dice(5) * 256 + dice(17) - 8 : dice(dice(2) ? 256 : 1024);
}

void dice_command(uint8_t registers[DICE_COMMAND_SIZE])
{
    const unsigned code = dice(40) == 0 ? dice(4) : 4 + dice(12);
    const unsigned sx = coordinate();
    const unsigned sy = coordinate();
    const bool overlap = dice(3) == 0;
    const bool tall = dice(12) == 0 && code != 14;
    const unsigned width = tall ? 4 + dice(6) : dice(dice(3) == 0 ? 600 : 40);
    const unsigned height = tall ? dice(2) * dice(1024) : 1 + dice(code == 7 ? width + 2 : 9);
    const unsigned dx = overlap ? sx + dice(41) - 20 : coordinate();
    const unsigned dy =
        overlap ? sy + dice(2) * (dice(5) - 2) + (dice(8) == 0) * 512 : coordinate();
    const unsigned words[] = {sx, sy, dx, dy, width, height};
    for (unsigned i = 0; i < 12; i++) {
        registers[i] = (uint8_t)(words[i / 2] >> (i % 2 * 8));
    }
    registers[12] = (uint8_t)(dice(256) & (dice(4) == 0 ? 0xF0 : 0xFF));
    registers[13] = (uint8_t)dice(dice(16) == 0 ? 64 : 16);
    registers[14] = (uint8_t)(code * 16 + (dice(3) == 0 ? 0 : dice(16)));
}

static uint8_t now_and_then(unsigned one_in, unsigned bits)
{
    return (uint8_t)(dice(one_in) == 0 ? dice(256) & bits : 0);
}

void dice_display(unsigned screen_number, uint8_t registers[DICE_DISPLAY_SIZE])
{
    const bool thirds = screen_number == 2 || screen_number == 4;
    const bool bitmap = screen_number >= 5 && screen_number <= 8;
    const bool repeats = dice(4) == 0;
    memset(registers, 0, DICE_DISPLAY_SIZE);
    registers[0] = ports_modes[screen_number][0];
    registers[1] = (uint8_t)(ports_modes[screen_number][1] | (dice(16) ? 0x40 : 0) | dice(4));
    registers[2] = (uint8_t)(dice(128) | (bitmap && !repeats ? 0x1F : 0));
    registers[3] = (uint8_t)(dice(256) | (thirds && !repeats ? 0x7F : 0));
    registers[4] = (uint8_t)(dice(64) | (thirds && !repeats ? 3 : 0));
    registers[5] = (uint8_t)(dice(256) | (repeats ? 0 : 7));
    registers[6] = (uint8_t)dice(64);
    registers[7] = (uint8_t)dice(256);
    registers[8] = 0x08 | now_and_then(2, 0x20) | now_and_then(4, 0x02);
    registers[9] = now_and_then(1, 0x80);
    registers[10] = (uint8_t)dice(8);
    registers[11] = (uint8_t)dice(4);
    registers[12] = (uint8_t)dice(dice(2) ? 256 : 16);
    registers[13] = now_and_then(3, 0x10);
    registers[23] = now_and_then(2, 0xFF);
    registers[25] =
        now_and_then(2, 0x03) | (bitmap && screen_number >= 7 ? now_and_then(1, 0x18) : 0);
    registers[26] = now_and_then(2, 0x3F);
    registers[27] = now_and_then(2, 0x07);
}

uint32_t dice_sprites(const uint8_t *registers, uint8_t table[DICE_SPRITES_SIZE])
{
    const bool second_mode = registers[0] & 0x0C;
    const unsigned spread_x = dice(2) ? 256 : 64;
    const unsigned spread_y = dice(2) ? 256 : 48;
    const unsigned x = dice(256);
    const unsigned y = dice(256);
    for (unsigned at = 0; at < DICE_SPRITES_SIZE; at += 4) {
        table[at] = (uint8_t)(y + dice(spread_y));
        table[at + 1] = (uint8_t)(x + dice(spread_x));
        table[at + 2] = (uint8_t)dice(256);
        table[at + 3] = (uint8_t)dice(dice(4) ? 16 : 256);
    }
    if (dice(2)) {
        table[dice(dice(2) ? 32 : 6) * 4] = second_mode ? 216 : 208;
    }
    return ((registers[11] & 3U) * 256 + registers[5]) * 128 & (second_mode ? ~0x180U : ~0U);
}

#include "tests/snes/scene.h"

#include <stdlib.h>
#include <string.h>

static uint16_t next(uint32_t *state)
{
    *state ^= *state << 13;
    *state ^= *state >> 17;
    *state ^= *state << 5;
    return (uint16_t)(*state >> 16);
}

static void fill_tiles(struct scene *scene, uint32_t start, uint32_t count, uint32_t seed)
{
    uint16_t masks[8];
    for (uint32_t i = 0; i < count; i++) {
        for (unsigned k = 0; i % 32 == 0 && k < 8; k++) {
            masks[k] = (uint16_t)((next(&seed) & 0xFF) * 0x101);
        }
        scene->vram[(start + i) % 0x8000] = next(&seed) & masks[i % 8];
    }
}

static void fill_colours(struct scene *scene, uint32_t seed)
{
    for (unsigned i = 0; i < 256; i++) {
        scene->cgram[i] = next(&seed) & 0x7FFF;
    }
}

static void set_register(struct scene *scene, uint32_t address, uint32_t value)
{
    g_assert(address >= 0x2100 && address < 0x2132);
    if (address >= 0x210D && address <= 0x2114) {
        uint16_t *scroll = &scene->scroll[address - 0x210D];
        *scroll = (uint16_t)(*scroll >> 8 | value << 8);
    } else {
        scene->reg[address - 0x2100] = (uint8_t)value;
    }
}

static void read_line(struct scene *scene, char *line, size_t *oam_size)
{
    char *rest = strchr(line, ' ');
    if (g_str_has_prefix(line, "oam ")) {
        for (rest++; g_ascii_isxdigit(*rest) && *oam_size < sizeof scene->oam; rest += 2) {
            scene->oam[(*oam_size)++] =
                (uint8_t)(g_ascii_xdigit_value(rest[0]) * 16 + g_ascii_xdigit_value(rest[1]));
        }
        return;
    }
    uint32_t words[3];
    for (unsigned i = 0; i < 3; i++) {
        words[i] = (uint32_t)strtoul(rest, &rest, 16);
    }
    if (g_str_has_prefix(line, "tiles ")) {
        fill_tiles(scene, words[0], words[1], words[2]);
    } else if (g_str_has_prefix(line, "map ")) {
        for (uint32_t i = 0; i < words[1]; i++) {
            scene->vram[(words[0] + i) % 0x8000] = next(&words[2]);
        }
    } else if (g_str_has_prefix(line, "cgram ")) {
        fill_colours(scene, words[0]);
    } else {
        g_assert(g_str_has_prefix(line, "reg "));
        set_register(scene, words[0], words[1]);
    }
}

struct scene *scene_read(const char *path)
{
    g_autofree char *text = NULL;
    if (!g_file_get_contents(path, &text, NULL, NULL)) {
        g_error("cannot read %s", path);
    }
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    struct scene *scene = g_new0(struct scene, 1);
    size_t oam_size = 0;
    for (char **line = lines; *line != NULL; line++) {
        if (**line != '#' && **line != '\0') {
            read_line(scene, *line, &oam_size);
        }
    }
    return scene;
}

static bool one_in(GRand *random, int odds)
{
    return g_rand_int_range(random, 0, odds) == 0;
}

void scene_shuffle_registers(struct scene *scene, GRand *random)
{
    static const uint8_t modes[] = {0, 1, 1, 3};
    for (unsigned i = 0; i < sizeof scene->reg; i++) {
        scene->reg[i] = (uint8_t)g_rand_int(random);
    }
    for (unsigned i = 0; i < 8; i++) {
        scene->scroll[i] = g_rand_int(random) & 0x3FF;
    }
    scene->fixed_colour = g_rand_int(random) & 0x7FFF;
    scene->reg[0x00] = one_in(random, 4) ? scene->reg[0x00] & 0x0F : 0x0F;
    scene->reg[0x05] = (scene->reg[0x05] & 0xF8) | modes[scene->reg[0x05] % 4];
    scene->reg[0x06] = one_in(random, 3) ? scene->reg[0x06] : 0;
    scene->reg[0x2C] |= (uint8_t)g_rand_int(random);
    if (one_in(random, 3)) {
        scene->reg[0x30] &= 0x03;
        scene->reg[0x31] = one_in(random, 2) ? 0 : scene->reg[0x31];
    }
    scene->reg[0x33] = 0;
}

/* Some scenes are sparse, and some crowd the rows past both limits. */
void scene_shuffle_sprites(struct scene *scene, GRand *random)
{
    const int count = g_rand_int_range(random, 0, 129);
    const int top = g_rand_int_range(random, 0, 256);
    const int spread = one_in(random, 3) ? 24 : 256;
    const bool near = one_in(random, 2);
    for (unsigned i = 0; i < sizeof scene->oam; i++) {
        scene->oam[i] = (uint8_t)g_rand_int(random) & (i >= 512 && near ? 0xAA : 0xFF);
    }
    for (int i = 0; i < 128; i++) {
        const bool shown = g_rand_int_range(random, 0, 128) < count;
        scene->oam[i * 4] = one_in(random, 16) ? 0 : scene->oam[i * 4];
        scene->oam[i * 4 + 1] = (uint8_t)(shown ? top + g_rand_int_range(random, 0, spread) : 224);
    }
}

struct scene *scene_random(GRand *random)
{
    struct scene *scene = g_new0(struct scene, 1);
    fill_tiles(scene, 0, 0x8000, g_rand_int(random) | 1);
    fill_colours(scene, g_rand_int(random) | 1);
    scene_shuffle_sprites(scene, random);
    scene_shuffle_registers(scene, random);
    return scene;
}

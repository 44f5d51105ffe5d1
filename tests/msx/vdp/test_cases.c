/* The cases recorded from openMSX. GOLDCART_VDP_CASES names another folder of them. */
#include <stdlib.h>
#include <zlib.h>

#include "tests/msx/vdp/ports.h"

static uint8_t memory[V9958_VRAM_SIZE];

static uint32_t hex(const char *text)
{
    return (uint32_t)g_ascii_strtoull(text, NULL, 16);
}

static GByteArray *hex_bytes(const char *text)
{
    GByteArray *bytes = g_byte_array_new();
    for (; g_ascii_isxdigit(text[0]); text += 2) {
        const uint8_t byte =
            (uint8_t)(g_ascii_xdigit_value(text[0]) << 4 | g_ascii_xdigit_value(text[1]));
        g_byte_array_append(bytes, &byte, 1);
    }
    return bytes;
}

static void fill_vram(uint32_t seed, uint32_t mask)
{
    for (uint32_t address = 0; address < V9958_VRAM_SIZE; address++) {
        uint32_t hash = (address + seed) * 0x9E3779B1;
        hash = (hash ^ hash >> 15) * 0x85EBCA6B;
        hash ^= hash >> 13;
        memory[address] = (uint8_t)(hash & 0x300 ? hash >> 24 & mask : 0);
    }
    ports_write(0, memory, sizeof memory);
}

/* `run` takes the fields before "=>", and gives those that should follow it. */
static unsigned run_cases(const char *name, char *(*run)(char **fields))
{
    const char *folder = g_getenv("GOLDCART_VDP_CASES");
    g_autofree char *text = NULL;
    ck_assert(g_file_get_contents(
        test_format("%s/%s", folder ? folder : test_source_path("tests/cases/vdp"), name), &text,
        NULL, NULL));
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    unsigned count = 0;
    for (char **line = lines; *line != NULL; line++) {
        if (**line == '#' || **line == '\0') {
            continue;
        }
        g_auto(GStrv) fields = g_strsplit(*line, " ", -1);
        g_autofree char *actual = run(fields);
        const char *expected = strstr(*line, "=> ") + 3;
        ck_assert_msg(strcmp(actual, expected) == 0, "%.120s\nwanted %.400s\ngot    %.400s", *line,
                      expected, actual);
        count++;
    }
    return count;
}

static void feed_command(const char *text)
{
    g_autoptr(GByteArray) data = hex_bytes(text);
    for (unsigned i = 0; i < data->len; i++) {
        if ((ports_status(2) & 0x81) != 0x81) {
            ck_abort_msg("the transfer ended after %u of %u bytes", i, data->len);
        }
        ports_set(44, data->data[i]);
    }
}

static char *run_command(char **fields)
{
    ports_start(hex(fields[3]));
    ports_set(25, (uint8_t)hex(fields[4]));
    fill_vram(hex(fields[5]), hex(fields[6]));
    g_autoptr(GByteArray) registers = hex_bytes(fields[7]);
    ports_set(17, 32);
    v9958_write_block(&vdp, V9958_PORT_INDIRECT, registers->data, registers->len);
    feed_command(fields[8]);
    g_autoptr(GString) taken = g_string_new("");
    while (g_str_equal(fields[1], "LMCM") && (ports_status(2) & 0x81)) {
        g_string_append_printf(taken, "%02x", ports_status(7));
    }

    const struct v9958_command end = vdp.command;
    const bool search = g_str_equal(fields[1], "SRCH");
    const uint8_t status = ports_status(2) & (search ? 0x91 : 0x81);
    const uint8_t colour = ports_status(7);
    const char *found = "-";
    if (status & V9958_S2_BD) {
        found = test_format("%03x", ports_status(8) | (ports_status(9) & 1U) << 8);
    }
    ports_read(0, memory, sizeof memory);
    GString *result = g_string_new("");
    g_string_printf(result, "%08lx ", crc32(0, memory, sizeof memory));
    const uint16_t pairs[] = {end.sx, end.sy, end.dx, end.dy, end.nx, end.ny};
    for (size_t i = 0; i < G_N_ELEMENTS(pairs); i++) {
        g_string_append_printf(result, "%02x%02x", pairs[i] & 0xFF, pairs[i] >> 8);
    }
    g_string_append_printf(result, "%02x%02x%02x %02x %02x %s %s", end.colour, end.argument,
                           end.code, status, colour, found, taken->len ? taken->str : "-");
    return g_string_free(result, false);
}

static uLong picture_crc(struct machine_picture picture)
{
    g_autofree uint8_t *bytes = g_malloc(picture.width * picture.height * 3);
    for (uint32_t i = 0; i < picture.width * picture.height * 3; i++) {
        bytes[i] = (uint8_t)(picture.pixels[i / 3] >> (16 - i % 3 * 8));
    }
    return crc32(0, bytes, picture.width * picture.height * 3);
}

static char *run_display(char **fields)
{
    ports_start(1);
    g_autoptr(GByteArray) registers = hex_bytes(fields[2]);
    for (unsigned i = 0; i < registers->len; i++) {
        ports_set(i, registers->data[i]);
    }
    g_autoptr(GByteArray) palette = hex_bytes(fields[3]);
    ports_set_palette(palette->data);
    fill_vram(hex(fields[4]), 0xFF);
    if (strchr(fields[5], ':') != NULL) {
        g_autoptr(GByteArray) poke = hex_bytes(strchr(fields[5], ':') + 1);
        ports_write(hex(fields[5]), poke->data, poke->len);
    }
    const struct machine_picture picture = ports_finish_frame();
    const uLong crc = picture_crc(picture);
    const bool sprites = !(registers->data[8] & V9958_R8_SPD);
    const char *status = sprites ? test_format("%02x", ports_status(0) & 0x7F) : "-";
    ports_set(1, registers->data[1] & (uint8_t)~V9958_R1_BL);
    return g_strdup_printf("%u %u %08lx %06x %s", picture.width, picture.height, crc,
                           ports_finish_frame().pixels[0], status);
}

START_TEST(commands_match_openmsx)
{
    ck_assert_uint_ge(run_cases("vdp_commands.txt", run_command), 500);
}

START_TEST(pictures_match_openmsx)
{
    ck_assert_uint_ge(run_cases("vdp_display.txt", run_display), 36);
}

Suite *test_suite(void)
{
    Suite *suite = suite_create("vdp cases");
    TCase *cases = test_case(suite, "cases");
    tcase_add_test(cases, commands_match_openmsx);
    tcase_add_test(cases, pictures_match_openmsx);
    return suite;
}

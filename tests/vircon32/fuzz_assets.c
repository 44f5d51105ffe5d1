/* libFuzzer: the input is the file of a cartridge that starts with its first byte. */
#include <glib.h>
#include <stdlib.h>
#include <string.h>

#include "hw/vircon32/cartridge.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static struct {
    const char *path;
    const uint8_t *data;
    size_t size;
    const char *definition;
} input;

static const uint8_t *read_file(struct cartridge_builder *, const char *path, size_t *size)
{
    if (strcmp(path, input.path) == 0) {
        *size = input.size;
        return input.data;
    }
    *size = strlen(input.definition);
    return strcmp(path, "rom.xml") == 0 ? (const uint8_t *)input.definition : NULL;
}

static const char *const *find_files(struct cartridge_builder *, const char *glob, bool)
{
    static const char *found[2];
    found[0] = strcmp(glob, input.path) == 0 ? input.path : NULL;
    return found;
}

/* The copy has ASan check that every byte is there. */
static void add_rom(struct cartridge_builder *, uint32_t, const void *data, size_t size)
{
    g_free(g_memdup2(data, size));
}

G_GNUC_PRINTF(2, 3)
static void fail(struct cartridge_builder *, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    g_free(g_strdup_vprintf(format, values));
    va_end(values);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const char texture[] = "<rom-definition><texture path='a.vtex'/></rom-definition>";
    static const char sound[] = "<rom-definition><sound path='a.vsnd'/></rom-definition>";
    static const char *const roles[][3] = {
        {"<", "rom.xml", ""},     {"\x89", "a.png", texture}, {"R", "a.wav", sound},
        {"V", "a.vtex", texture}, {"V", "a.vsnd", sound},     {"#", "Make.sh", texture},
    };
    struct cartridge_builder build = {
        .read_file = read_file,
        .find_files = find_files,
        .config = &(struct vircon32_config){"rom.xml", "b c"},
        .add_rom = add_rom,
        .fail = fail,
    };
    g_autofree uint8_t *terminated = g_malloc0(size + 1);
    input.data = memcpy(terminated, data, size);
    input.size = size;
    for (size_t i = 0; i < G_N_ELEMENTS(roles); i++) {
        input.path = roles[i][1];
        input.definition = roles[i][2];
        if (terminated[0] == (uint8_t)roles[i][0][0]) {
            vircon32_build_cartridge(&build);
        }
    }
    return 0;
}

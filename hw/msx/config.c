#include "hw/msx/config.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "hw/number.h"

enum {
    KIB = 1024,
    MAX_ROM_KIB = 4096,
};

const struct machine_option msx_options[] = {
    {"mapper"}, {"rom-size"}, {"rom-start"}, {"main-segments"}, {"ram-start"}, {"isr"},
    {"raw"},    {"hz", true}, {0},
};

/* Gives the index of `value` among NULL-terminated `names`, or -1. */
static int find_name(const char *const *names, const char *value, size_t length)
{
    for (int i = 0; names[i] != NULL; i++) {
        if (strlen(names[i]) == length && strncasecmp(names[i], value, length) == 0) {
            return i;
        }
    }
    return -1;
}

/* Decimal, or hexadecimal after 0x. Gives what follows it, or NULL. */
static const char *read_number(const char *text, uint32_t *number)
{
    const uint64_t value = number_read(text, &text);
    *number = (uint32_t)value;
    return value <= INT32_MAX ? text : NULL;
}

bool msx_next_raw_file(const char **list, struct msx_raw_file *file)
{
    static const char *const units[] = {"segment", "page", "offset", NULL};
    *list += strspn(*list, " \t\n");
    bool quoted = **list == '"';
    const char *at = *list + quoted;
    const size_t unit_length = strcspn(at, ":");
    const int unit = find_name(units, at, unit_length);
    if (unit < 0 || at[unit_length] != ':') {
        return false;
    }
    at = read_number(at + unit_length + 1, &file->position);
    if (at == NULL || *at != '=') {
        return false;
    }
    at++;
    if (!quoted && *at == '"') {
        quoted = true;
        at++;
    }
    const size_t length = strcspn(at, quoted ? "\"" : " \t\n");
    if (length == 0 || length >= sizeof file->path || (quoted && at[length] != '"')) {
        return false;
    }
    file->unit = (enum msx_raw_unit)unit;
    snprintf(file->path, sizeof file->path, "%.*s", (int)length, at);
    *list = at + length + quoted;
    return true;
}

static const char *add_raw_files(struct msx_config *config, const char *value)
{
    struct msx_raw_file file;
    const char *rest = value;
    while (msx_next_raw_file(&rest, &file)) {
    }
    if (*rest != '\0') {
        return "a list of segment:N=FILE, page:N=FILE or offset:N=FILE";
    }
    const size_t used = strlen(config->raw);
    if (used + strlen(value) + 2 > sizeof config->raw) {
        return "a list of under 8,000 characters";
    }
    snprintf(config->raw + used, sizeof config->raw - used, " %s", value);
    return NULL;
}

static const char *configure_number(struct msx_config *config, const char *key, uint32_t number)
{
    if (strcmp(key, "rom-size") == 0) {
        const bool regular = number >= 8 && number <= MAX_ROM_KIB && !(number & (number - 1));
        config->rom_size = number * KIB;
        return regular || number == 48 ? NULL : "48, or a power of two from 8 to 4096, in KiB";
    }
    if (strcmp(key, "rom-start") == 0) {
        config->rom_in_page_2 = number == 0x8000;
        return number == 0x4000 || number == 0x8000 ? NULL : "0x4000 or 0x8000";
    }
    if (strcmp(key, "main-segments") == 0) {
        config->main_segments = number;
        return number >= 1 && number <= 4 ? NULL : "from 1 to 4";
    }
    if (strcmp(key, "ram-start") == 0) {
        config->ram_start = number;
        return number >= 0x8000 && number <= 0xF000 ? NULL : "an address from 0x8000 to 0xF000";
    }
    config->fifty_hertz = number == 50;
    return number == 50 || number == 60 ? NULL : "50 or 60";
}

const char *msx_configure(void *config, const char *key, const char *value)
{
    static const char *const mappers[] = {"plain",  "konami",  "konami-scc",
                                          "ascii8", "ascii16", NULL};
    static const char *const handlers[] = {"bios", "all", "vblank", "vhblank", NULL};
    struct msx_config *settings = config;
    if (strcmp(key, "mapper") == 0) {
        const int index = find_name(mappers, value, strlen(value));
        settings->mapper = index < 0 ? MAPPER_PLAIN : (enum mapper_kind)index;
        return index < 0 ? "plain, konami, konami-scc, ascii8 or ascii16" : NULL;
    }
    if (strcmp(key, "isr") == 0) {
        const int index = find_name(handlers, value, strlen(value));
        settings->isr = index < 0 ? MSX_ISR_BIOS : (enum msx_isr)index;
        return index < 0 ? "bios, all, vblank or vhblank" : NULL;
    }
    if (strcmp(key, "raw") == 0) {
        return add_raw_files(settings, value);
    }
    return configure_number(settings, key, number_up_to(value, INT32_MAX));
}

uint32_t msx_plain_rom_size(const struct msx_config *config)
{
    if (config->rom_size != 0) {
        return config->rom_size;
    }
    return config->rom_in_page_2 ? 16 * KIB : 32 * KIB;
}

uint32_t msx_plain_rom_start(const struct msx_config *config)
{
    if (msx_plain_rom_size(config) > 32 * KIB) {
        return 0;
    }
    return config->rom_in_page_2 ? 0x8000 : 0x4000;
}

bool msx_rom_has_vectors(const struct msx_config *config)
{
    return config->mapper == MAPPER_PLAIN && msx_plain_rom_start(config) == 0 &&
           config->isr != MSX_ISR_BIOS;
}

uint32_t msx_mapped_rom_size(const struct msx_config *config, uint32_t used)
{
    uint32_t size = 128 * KIB;
    while (size < used && size < 256 * mapper_segment_size(config->mapper)) {
        size *= 2;
    }
    return config->rom_size != 0 ? config->rom_size : size;
}

uint32_t msx_ram_start(const struct msx_config *config)
{
    return config->ram_start != 0 ? config->ram_start : 0xC000;
}

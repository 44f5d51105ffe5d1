#include "hw/msx/layout.h"

#include <ctype.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "hw/msx/config.h"
#include "hw/number.h"

enum {
    KIB = 1024,
    HEADER_SIZE = 16,
    MAIN_SIZE = 32 * KIB,
    VECTORS_SIZE = 0x100, /* What a game's own interrupt handler takes of page 0. */
    MAX_SEGMENTS = 256,
    MAX_RAW_FILES = MSX_RAW_TEXT_SIZE / (sizeof "page:1=a" - 1),
};

/* ---- File names ---- */

/* If `name` up to `*end` ends in `tag` and a number, takes both off and gives the number. */
static long take_suffix(const char *name, const char **end, const char *tag)
{
    const char *digits = *end;
    while (digits > name && isdigit((unsigned char)digits[-1])) {
        digits--;
    }
    if (digits == *end || digits - name < 2 || strncmp(digits - 2, tag, 2) != 0) {
        return -1;
    }
    *end = digits - 2;
    return (long)(number_read(digits, NULL) & LONG_MAX);
}

/* NAME_s18_b2.c */
static bool is_segment_file(const char *name, long *segment, long *bank)
{
    const char *end = strrchr(name, '.');
    *bank = end != NULL ? take_suffix(name, &end, "_b") : -1;
    *segment = *bank >= 0 ? take_suffix(name, &end, "_s") : -1;
    return *segment >= 0;
}

/* NAME_p0.c. Gives -1 for other files, and for pages of the main ROM or outside the cartridge. */
static long page_of_file(const struct msx_config *config, const char *name)
{
    const char *end = strrchr(name, '.');
    const long page = end != NULL ? take_suffix(name, &end, "_p") : -1;
    const long pages =
        config->mapper == MAPPER_PLAIN ? msx_plain_rom_size(config) / MSX_PAGE_SIZE : 0;
    return (page == 0 && pages >= 3) || (page == 3 && pages == 4) ? page : -1;
}

/* ---- Before compiling ---- */

struct raw_extent {
    const char *entry; /* In the list of raw files. */
    uint32_t start;
    uint32_t end;
};

struct survey {
    struct cartridge_builder *build;
    const struct msx_config *config;
    uint32_t limit; /* The largest that the ROM may be. */
    uint32_t used;
    uint32_t first_segment;
    uint32_t filled[MAX_SEGMENTS]; /* Bytes of raw files in each segment or page. */
    struct raw_extent placed[MAX_RAW_FILES];
    unsigned placed_count;
};

static const char *check_shape(const struct msx_config *config)
{
    const bool plain = config->mapper == MAPPER_PLAIN;
    const uint32_t segment_size = mapper_segment_size(config->mapper);
    if (plain && config->rom_size > 64 * KIB) {
        return "a rom-size over 64 needs a mapper";
    }
    if (!plain && config->rom_size != 0 && config->rom_size < 64 * KIB) {
        return "with a mapper, rom-size is at least 64";
    }
    if (config->rom_size > MAX_SEGMENTS * segment_size) {
        return "a rom-size over 2048 needs mapper = ascii16";
    }
    if (config->main_segments * segment_size > MAIN_SIZE) {
        return "with mapper = ascii16, main-segments is 1 or 2";
    }
    if (config->rom_in_page_2 && (!plain || msx_plain_rom_size(config) > MSX_PAGE_SIZE)) {
        return "rom-start = 0x8000 is for a plain ROM of 8 or 16 KiB";
    }
    const bool page_2_free =
        plain && msx_plain_rom_start(config) + msx_plain_rom_size(config) <= 0x8000;
    if (msx_ram_start(config) < 0xC000 && !page_2_free) {
        return "a ram-start below 0xC000 needs a plain ROM of 8 or 16 KiB at 0x4000";
    }
    return NULL;
}

static bool claim(struct survey *survey, const char *name, uint64_t offset, uint64_t size)
{
    if (offset + size > survey->limit) {
        survey->build->fail(survey->build, "%s ends %llu bytes into a ROM of %u KiB; see rom-size",
                            name, (unsigned long long)offset + size, survey->limit / KIB);
        return false;
    }
    survey->used = offset + size > survey->used ? (uint32_t)(offset + size) : survey->used;
    return true;
}

static bool survey_source(struct survey *survey, const char *name)
{
    const struct msx_config *config = survey->config;
    struct cartridge_builder *build = survey->build;
    const uint32_t size = mapper_segment_size(config->mapper);
    long segment;
    long bank;
    if (!is_segment_file(name, &segment, &bank)) {
        return true;
    }
    if (config->mapper == MAPPER_PLAIN) {
        build->fail(build, "%s is named for a ROM segment, so [msx] needs a mapper", name);
    } else if (bank >= MAIN_SIZE / size) {
        build->fail(build, "%s is named for bank %ld, but this mapper's last is %u", name, bank,
                    MAIN_SIZE / size - 1);
    } else if (segment >= MAX_SEGMENTS) {
        build->fail(build, "%s is named for a segment past the mapper's last, 255", name);
    } else if (segment == 0 || segment < config->main_segments) {
        build->fail(build, "%s is named for a segment of the main ROM; see main-segments", name);
    } else {
        if (segment < survey->first_segment) {
            survey->first_segment = (uint32_t)segment;
        }
        return claim(survey, name, (uint64_t)segment * size, size);
    }
    return false;
}

static uint32_t page_start(const struct msx_config *config, uint32_t page)
{
    return page * MSX_PAGE_SIZE + (page == 0 && config->isr != MSX_ISR_BIOS ? VECTORS_SIZE : 0);
}

static bool claim_alone(struct survey *survey, const char *path, struct raw_extent extent)
{
    for (unsigned i = 0; i < survey->placed_count; i++) {
        struct raw_extent other = survey->placed[i];
        const uint32_t start = extent.start > other.start ? extent.start : other.start;
        struct msx_raw_file earlier;
        if (start < extent.end && start < other.end && msx_next_raw_file(&other.entry, &earlier)) {
            survey->build->fail(survey->build, "raw files %s and %s overlap at ROM offset 0x%X",
                                earlier.path, path, start);
            return false;
        }
    }
    survey->placed[survey->placed_count++] = extent;
    return true;
}

/* Files that name one segment or page follow each other in it. */
static bool add_raw_file(struct survey *survey, const char *entry, const struct msx_raw_file *file)
{
    const struct msx_config *config = survey->config;
    struct cartridge_builder *build = survey->build;
    const bool plain = config->mapper == MAPPER_PLAIN;
    int64_t offset = file->position;
    if (file->unit == MSX_RAW_SEGMENT) {
        offset = plain ? -1 : offset * mapper_segment_size(config->mapper);
    } else if (file->unit == MSX_RAW_PAGE) {
        offset = offset > 3 ? -1
                            : (int64_t)page_start(config, file->position) -
                                  (plain ? msx_plain_rom_start(config) : MAPPER_START);
    }
    if (offset < 0) {
        build->fail(build, "raw file %s: this ROM has no %s %u; see mapper and rom-size",
                    file->path, file->unit == MSX_RAW_PAGE ? "page" : "segment", file->position);
        return false;
    }
    size_t size;
    const uint8_t *data = build->read_file(build, file->path, &size);
    if (data == NULL) {
        build->fail(build, "raw file %s cannot be read", file->path);
        return false;
    }
    if (file->unit != MSX_RAW_OFFSET && offset < survey->limit) {
        uint32_t *filled = &survey->filled[offset / mapper_segment_size(config->mapper)];
        offset += *filled;
        *filled += (uint32_t)size;
    }
    const struct raw_extent extent = {entry, (uint32_t)offset, (uint32_t)(offset + size)};
    if (!claim(survey, file->path, (uint64_t)offset, size) ||
        !claim_alone(survey, file->path, extent)) {
        return false;
    }
    build->add_rom(build, (uint32_t)offset, data, size);
    return true;
}

/* What MSXgl's build tool passes to the compiler. */
static void define_target(struct cartridge_builder *build, uint32_t rom_size)
{
    static const char *const mappers[] = {"", "KONAMI", "KONAMI_SCC", "ASCII8", "ASCII16"};
    const struct msx_config *config = build->config;
    char text[64];
    if (config->mapper == MAPPER_PLAIN) {
        snprintf(text, sizeof text, "TARGET=TARGET_ROM_%uK%s", rom_size / KIB,
                 msx_rom_has_vectors(config) ? "_ISR"
                 : config->rom_in_page_2     ? "_P2"
                                             : "");
    } else {
        snprintf(text, sizeof text, "TARGET=TARGET_ROM_%s", mappers[config->mapper]);
    }
    build->define(build, text);
    snprintf(text, sizeof text, "ROM_SIZE=%u", rom_size / KIB);
    build->define(build, text);
    snprintf(text, sizeof text, "__MSX_ISR=%d", (int)config->isr);
    build->define(build, text);
}

void msx_prepare(struct cartridge_builder *build)
{
    struct msx_config *config = build->config;
    const char *problem = check_shape(config);
    if (problem != NULL) {
        build->fail(build, "[msx]: %s", problem);
        return;
    }
    const bool plain = config->mapper == MAPPER_PLAIN;
    build->may_watch_reads = !plain;
    struct survey survey = {
        .build = build,
        .config = config,
        .limit = plain ? msx_plain_rom_size(config) : msx_mapped_rom_size(config, UINT32_MAX),
        .first_segment = MAIN_SIZE / mapper_segment_size(config->mapper),
    };
    for (const char *const *source = build->sources; *source != NULL; source++) {
        if (!survey_source(&survey, *source)) {
            return;
        }
    }
    struct msx_raw_file file;
    for (const char *list = config->raw, *entry = list; msx_next_raw_file(&list, &file);
         entry = list) {
        if (!add_raw_file(&survey, entry, &file)) {
            return;
        }
    }
    if (config->main_segments == 0) {
        config->main_segments = survey.first_segment;
    }
    define_target(build, plain ? survey.limit : msx_mapped_rom_size(config, survey.used));
}

/* ---- Placing ---- */

static struct cartridge_area main_rom(const struct msx_config *config)
{
    uint32_t address = MAPPER_START;
    uint32_t offset = 0;
    uint32_t size = config->main_segments * mapper_segment_size(config->mapper);
    if (config->mapper == MAPPER_PLAIN) {
        address = config->rom_in_page_2 ? 0x8000 : 0x4000;
        offset = address - msx_plain_rom_start(config);
        size = msx_plain_rom_size(config);
    }
    size = size == 0 || size > MAIN_SIZE ? MAIN_SIZE : size;
    return (struct cartridge_area){"the main ROM", address + HEADER_SIZE, size - HEADER_SIZE,
                                   offset + HEADER_SIZE};
}

static struct cartridge_area constants_of(const struct msx_config *config, const char *unit)
{
    struct cartridge_area area = main_rom(config);
    const long page = page_of_file(config, unit);
    long segment;
    long bank;
    if (is_segment_file(unit, &segment, &bank)) {
        snprintf(area.name, sizeof area.name, "segment %u", (unsigned)segment);
        area.address = mapper_bank_address(config->mapper, (unsigned)bank);
        area.size = mapper_segment_size(config->mapper);
        area.rom_offset = (uint32_t)segment * area.size;
    } else if (page >= 0) {
        snprintf(area.name, sizeof area.name, "page %u", (unsigned)page);
        area.address = page_start(config, (uint32_t)page);
        area.size = MSX_PAGE_SIZE - area.address % MSX_PAGE_SIZE;
        area.rom_offset = area.address;
    }
    return area;
}

/* With a mapper, __at(0x0F8000) is 0x8000 in segment 15. */
static struct cartridge_area segment_at(const struct msx_config *config, uint32_t address)
{
    const uint32_t size = mapper_segment_size(config->mapper);
    const uint32_t offset = (address >> 16) * size;
    const bool present = offset < msx_mapped_rom_size(config, UINT32_MAX);
    return (struct cartridge_area){"a segment", address - address % size, present ? size : 0,
                                   offset};
}

bool msx_place(const void *config, const struct cartridge_object *object, unsigned choice,
               struct cartridge_area *area)
{
    const struct msx_config *settings = config;
    if (object->kind == CARTRIDGE_CODE) {
        /* Banked functions too, so that no two share an address. */
        *area = main_rom(config);
    } else if (object->kind == CARTRIDGE_CONSTANT && object->address > UINT16_MAX &&
               settings->mapper != MAPPER_PLAIN) {
        *area = segment_at(config, object->address);
    } else if (object->kind == CARTRIDGE_CONSTANT) {
        *area = constants_of(config, object->unit);
    } else {
        const uint32_t start = msx_ram_start(config);
        *area = (struct cartridge_area){"RAM", start, MSX_WORK_AREA - start, CARTRIDGE_NOT_IN_ROM};
    }
    return choice == 0;
}

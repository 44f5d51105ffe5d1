#include "tests/msx/reference/rom.h"

#include <glob.h>
#include <stdint.h>
#include <string.h>
#include <sys/stat.h>

#include "core/base/error.h"
#include "core/base/file.h"
#include "tests/msx/reference/tool.h"

#define SDK SOURCE_ROOT "/hw/msx/sdk"

enum {
    KIB = 1024,
    ROM_START = 0x4000,
    MAIN_SIZE = 32 * KIB,
    MAX_HEX_SIZE = 64 << 20,
};

struct build {
    const struct rom_recipe *recipe;
    char *out;
    unsigned size;
    unsigned segment_size;
    char **compiler; /* The words that start each compilation. */
    GStrvBuilder *linker;
    GStrvBuilder *archiver;
};

static bool run(const struct build *build, GStrvBuilder *command, GError **error)
{
    g_auto(GStrv) words = g_strv_builder_end(command);
    g_autofree char *out = tool_run(build->recipe->folder, words, error);
    return out != NULL;
}

G_GNUC_PRINTF(2, 3) static void add_word(GStrvBuilder *command, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *word = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_strv_builder_add(command, word);
}

static char **compiler_words(const struct build *build)
{
    const struct rom_recipe *recipe = build->recipe;
    g_autofree char *target = g_ascii_strup(recipe->mapper != NULL ? recipe->mapper : "32K", -1);
    g_autoptr(GStrvBuilder) command = g_strv_builder_new();
    g_strv_builder_add_many(command, "sdcc", "-mz80", "-c", "-I.", "-I" SDK "/include", NULL);
    add_word(command, "-DTARGET=TARGET_ROM_%s", g_strdelimit(target, "-", '_'));
    add_word(command, "-DROM_SIZE=%u", build->size / KIB);
    if (recipe->flags != NULL) {
        g_auto(GStrv) flags = g_strsplit(recipe->flags, " ", -1);
        g_strv_builder_addv(command, (const char **)flags);
    }
    return g_strv_builder_end(command);
}

/* In nanoseconds; 0 if there is no such file. */
static int64_t modified(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 ? status.st_mtim.tv_sec * 1000000000LL + status.st_mtim.tv_nsec
                                    : 0;
}

/* Adds the object to the command `user`. The linker gives a segment's number above its address. */
static bool compile(struct build *build, const char *source, GStrvBuilder *user, GError **error)
{
    g_autofree char *object = g_strdup_printf("%s/%x.rel", build->out, g_str_hash(source));
    g_autoptr(GStrvBuilder) command = g_strv_builder_new();
    g_strv_builder_addv(command, (const char **)build->compiler);
    g_strv_builder_add_many(command, source, "-o", object, NULL);
    g_auto(GStrv) parts = g_regex_split_simple("_s(\\d+)_b(\\d)\\.c$", source, 0, 0);
    if (g_strv_length(parts) > 1) {
        const unsigned segment = (unsigned)g_ascii_strtoull(parts[1], NULL, 10);
        const unsigned address = ROM_START + (parts[2][0] - '0') * build->segment_size;
        add_word(command, "--codeseg");
        add_word(command, "SEG%u", segment);
        add_word(build->linker, "-Wl-b_SEG%u=0x%X", segment, segment << 16 | address);
    }
    g_strv_builder_add(user, object);
    return modified(object) > modified(source) || run(build, command, error);
}

static bool compile_game(struct build *build, GError **error)
{
    g_auto(GStrv) patterns = g_strsplit(build->recipe->sources, " ", -1);
    bool compiled = true;
    for (char **pattern = patterns; *pattern != NULL && compiled; pattern++) {
        g_autofree char *relative = file_join(build->recipe->folder, *pattern);
        g_autofree char *absolute = g_canonicalize_filename(relative, NULL);
        glob_t found;
        compiled = glob(absolute, 0, NULL, &found) == 0 || error_set(error, "no %s", absolute);
        for (size_t i = 0; compiled && i < found.gl_pathc; i++) {
            compiled = compile(build, found.gl_pathv[i], build->linker, error);
        }
        globfree(&found);
    }
    return compiled;
}

/* As a library, so that only the modules that the game uses take room. */
static bool compile_sdk(struct build *build, GError **error)
{
    g_autofree char *library = file_join(build->out, "sdk.lib");
    g_strv_builder_add(build->linker, library);
    if (g_file_test(library, G_FILE_TEST_EXISTS)) {
        return true;
    }
    g_autoptr(GPtrArray) sources = g_ptr_array_new_with_free_func(g_free);
    file_find(SDK "/src", ".c", sources, NULL);
    g_ptr_array_add(sources, g_strdup(SDK "/z80/services.c"));
    g_strv_builder_add_many(build->archiver, "sdar", "-rc", library, NULL);
    for (unsigned i = 0; i < sources->len; i++) {
        if (!compile(build, sources->pdata[i], build->archiver, error)) {
            return false;
        }
    }
    return run(build, build->archiver, error);
}

static bool compile_start(struct build *build, GError **error)
{
    g_autofree char *object = file_join(build->out, "crt0.rel");
    g_autoptr(GStrvBuilder) command = g_strv_builder_new();
    g_strv_builder_add_many(command, "sdasz80", "-o", object, SDK "/z80/crt0.s", NULL);
    g_strv_builder_add(build->linker, object);
    return run(build, command, error) &&
           compile(build, SDK "/z80/startup.c", build->linker, error) &&
           compile(build, SDK "/z80/banked.c", build->linker, error);
}

static unsigned hex_byte(const char *record, unsigned index)
{
    const char *digits = record + 1 + 2 * index;
    return (unsigned)(g_ascii_xdigit_value(digits[0]) * 16 + g_ascii_xdigit_value(digits[1]));
}

/* Intel HEX: a length, an address, a type and data. Type 4 gives the top of later addresses. */
static bool place_records(const struct build *build, char **records, uint8_t *rom, GError **error)
{
    g_autofree bool *taken = g_new0(bool, build->size);
    unsigned segment = 0;
    for (; *records != NULL && **records == ':'; records++) {
        const char *record = *records;
        if (hex_byte(record, 3) == 4) {
            segment = hex_byte(record, 4) << 8 | hex_byte(record, 5);
            continue;
        }
        for (unsigned i = 0; i < hex_byte(record, 0); i++) {
            const unsigned address = (hex_byte(record, 1) << 8 | hex_byte(record, 2)) + i;
            const unsigned place = address - ROM_START;
            const unsigned offset =
                segment == 0 ? place : segment * build->segment_size + place % build->segment_size;
            if (place >= MAIN_SIZE || offset >= build->size || taken[offset]) {
                return error_set(error, "no room in the ROM for 0x%04X of segment %u", address,
                                 offset / build->segment_size);
            }
            taken[offset] = true;
            rom[offset] = (uint8_t)hex_byte(record, 4 + i);
        }
    }
    return true;
}

static bool link_rom(struct build *build, GError **error)
{
    g_autofree char *hex_path = file_join(build->out, "game.ihx");
    g_autofree char *rom_path = file_join(build->out, "game.rom");
    g_strv_builder_add_many(build->linker, "-o", hex_path, NULL);
    g_autoptr(GBytes) hex =
        run(build, build->linker, error) ? file_read(hex_path, MAX_HEX_SIZE, error) : NULL;
    if (hex == NULL) {
        return false;
    }
    g_auto(GStrv) records = g_strsplit(g_bytes_get_data(hex, NULL), "\n", -1);
    g_autofree uint8_t *rom = memset(g_malloc(build->size), 0xFF, build->size);
    return place_records(build, records, rom, error) &&
           file_write(rom_path, rom, build->size, error);
}

bool rom_build(const struct rom_recipe *recipe, const char *out, GError **error)
{
    g_autofree char *folder = g_canonicalize_filename(out, NULL);
    g_autoptr(GStrvBuilder) linker = g_strv_builder_new();
    g_autoptr(GStrvBuilder) archiver = g_strv_builder_new();
    const unsigned mapped_kib = recipe->size_kib != 0 ? recipe->size_kib : 128;
    struct build build = {
        .recipe = recipe,
        .out = folder,
        .size = recipe->mapper != NULL ? mapped_kib * KIB : MAIN_SIZE,
        .segment_size = g_strcmp0(recipe->mapper, "ascii16") == 0 ? 16 * KIB : 8 * KIB,
        .linker = linker,
        .archiver = archiver,
    };
    g_auto(GStrv) compiler = compiler_words(&build);
    build.compiler = compiler;
    g_mkdir_with_parents(folder, 0777);
    g_strv_builder_add_many(linker, "sdcc", "-mz80", "--no-std-crt0", "--code-loc", "0x4000",
                            "--data-loc", "0xC000", NULL);
    return compile_start(&build, error) && compile_game(&build, error) &&
           compile_sdk(&build, error) && link_rom(&build, error);
}

/* What a build starts from: the manifest's sources and binary files, and the machine's additions.
 */
#include "core/base/file.h"
#include "core/compile/link/link.h"
#include "core/compile/source/source.h"

enum {
    MAX_ASSET_DEPTH = 8
};

struct project {
    struct cartridge_builder build; /* First, so that it is its project. */
    struct program *program;
    GPtrArray *units;
};

static struct project *project_of(struct cartridge_builder *build)
{
    return (struct project *)build;
}

struct unit *project_new_unit(const char *name, enum origin origin)
{
    struct unit *unit = g_new0(struct unit, 1);
    unit->name = g_strdup(name);
    unit->origin = origin;
    unit->is_assembly = file_has_suffix(name, ".s") || file_has_suffix(name, ".asm");
    unit->symbols = g_ptr_array_new();
    return unit;
}

static const uint8_t *read_file(struct cartridge_builder *build, const char *path, size_t *size)
{
    GBytes *bytes = inputs_read(project_of(build)->program->inputs, path)->bytes;
    return bytes != NULL ? g_bytes_get_data(bytes, size) : NULL;
}

static const char *const *find_files(struct cartridge_builder *build, const char *glob, bool below)
{
    const struct program *program = project_of(build)->program;
    return inputs_search(program->inputs, ".", glob, below ? MAX_ASSET_DEPTH : 0,
                         program->job.golden);
}

static void add_rom(struct cartridge_builder *build, uint32_t offset, const void *data, size_t size)
{
    layout_reserve_rom(project_of(build)->program, offset, data, size);
}

static void add_source(struct cartridge_builder *build, const char *name, const char *text)
{
    struct unit *unit = project_new_unit(name, ORIGIN_GAME);
    unit->text = g_strdup(text);
    g_ptr_array_add(project_of(build)->units, unit);
}

static void define(struct cartridge_builder *build, const char *definition)
{
    g_ptr_array_add(project_of(build)->program->defines, g_strdup(definition));
}

G_GNUC_PRINTF(2, 3) static void fail(struct cartridge_builder *build, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_string_append_printf(project_of(build)->program->errors, "%s\n", text);
}

/* With the names that devkitPro's bin2s gives. */
static void add_binary(struct project *project, const char *binding)
{
    g_auto(GStrv) parts = g_strsplit(binding, "=", 2);
    const char *name = parts[0];
    if (inputs_read(project->program->inputs, parts[1])->bytes == NULL) {
        program_error(project->program, (struct place){parts[1]},
                      "cannot read this file, which `binary` binds to %s", name);
        return;
    }
    g_autofree char *path = g_strescape(parts[1], NULL);
    g_autofree char *unit = g_strconcat(parts[1], ".s", NULL);
    g_autoptr(GString) text = g_string_new(".section .rodata\n.balign 4\n.global @\n"
                                           ".weak @_end, @_size\n@:\n");
    g_string_replace(text, "@", name, 0);
    g_string_append_printf(text,
                           ".incbin \"%s\"\n%s_end:\n.balign 4\n%s_size:\n.long %s_end - %s\n",
                           path, name, name, name, name);
    add_source(&project->build, unit, text->str);
}

GPtrArray *project_units(struct program *program)
{
    struct project project = {
        .build =
            {
                .config = program->config,
                .sources = program->job.sources,
                .read_file = read_file,
                .find_files = find_files,
                .add_rom = add_rom,
                .add_source = add_source,
                .define = define,
                .fail = fail,
            },
        .program = program,
        .units = g_ptr_array_new(),
    };
    for (const char *const *source = program->job.sources; *source != NULL; source++) {
        g_ptr_array_add(project.units, project_new_unit(*source, ORIGIN_GAME));
    }
    for (const char *const *binding = program->job.binaries; *binding != NULL; binding++) {
        add_binary(&project, *binding);
    }
    if (program->toolchain->prepare != NULL) {
        program->toolchain->prepare(&project.build);
        program->may_watch_reads = project.build.may_watch_reads;
    }
    for (const char *const *definition = program->job.defines; *definition != NULL; definition++) {
        define(&project.build, *definition);
    }
    return project.units;
}

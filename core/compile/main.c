/* goldcart-compile: builds one game into the cache. Only goldcart starts it. It writes the paths
 * that the build depends on to standard output, and its errors to standard error. */
#include <errno.h>
#include <stdio.h>
#include <unistd.h>

#include "core/backend/options.h"
#include "core/base/file.h"
#include "core/compile/cache.h"
#include "core/compile/job.h"
#include "core/compile/link/link.h"
#include "core/compile/lower/lower.h"

/* A build must not depend on the date, nor on variables that clang reads. */
static void clean_environment(void)
{
    static const char *const names[] = {"CPATH", "C_INCLUDE_PATH", "CCC_OVERRIDE_OPTIONS",
                                        "COMPILER_PATH"};
    g_setenv("SOURCE_DATE_EPOCH", "0", true);
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        g_unsetenv(names[i]);
    }
}

static void init_program(struct program *program)
{
    static const struct toolchain plain_gcc;
    const struct toolchain *toolchain = machine_entry_of(program->job.machine)->toolchain;
    program->machine = program->job.machine;
    program->target = &program->machine->target;
    program->toolchain = toolchain != NULL ? toolchain : &plain_gcc;
    program->inputs = inputs_new(program->job.folder);
    program->errors = g_string_new(NULL);
    program->defines = g_ptr_array_new();
    program->units = g_ptr_array_new();
    program->context = LLVMContextCreate();
    program->block_lines = g_hash_table_new(NULL, NULL);
    program->by_name = g_hash_table_new(g_str_hash, g_str_equal);
    program->by_value = g_hash_table_new(NULL, NULL);
    program->routines = g_ptr_array_new();
    program->pointed_at = g_ptr_array_new();
    program->rom_blocks = g_array_new(false, false, sizeof(struct rom_block));
    program->texts = g_hash_table_new(g_str_hash, g_str_equal);
    program->types = g_hash_table_new(NULL, NULL);
    program->sites = g_hash_table_new(g_bytes_hash, g_bytes_equal);
    for (unsigned table = 0; table < ABI_TABLE_COUNT; table++) {
        program->tables[table] = g_byte_array_new();
    }
    program_add_text(program, "");
    program_add_entry(program, ABI_SITES, &(struct guest_site){.of_sdk = true},
                      sizeof(struct guest_site));
    reach_init(&program->reach, program->machine);
    LLVMContextSetDiscardValueNames(program->context, true);
}

/* The environment may name the first two from the working folder. */
static bool open_folders(struct program *program, GError **error)
{
    program->cache = cache_root(error);
    g_autofree char *scratch =
        program->cache != NULL ? g_dir_make_tmp("goldcart-XXXXXX", error) : NULL;
    if (scratch == NULL) {
        return false;
    }
    program->scratch = g_canonicalize_filename(scratch, NULL);
    return chdir(program->job.folder) == 0 ||
           error_at(error, (struct place){program->job.folder}, "%s", g_strerror(errno));
}

static bool went_well(const struct program *program, GError **error)
{
    return program->errors->len == 0 || error_set(error, "%s", program->errors->str);
}

/* The same for every build of the same sources, however it is optimised and wherever it is made. */
static void add_source_hash(struct program *program)
{
    struct build_job plain = program->job;
    plain.optimisation = BUILD_USUAL;
    plain.coverage = plain.debug = false;
    g_autofree char *recipe = job_recipe(&plain);
    g_autofree char *hash = inputs_hash(program->inputs, recipe, true);
    program->index.source_hash = program_add_text(program, hash);
}

static bool build(struct program *program, GError **error)
{
    program->config = options_apply(program->machine, program->job.options, error);
    if (program->config == NULL) {
        return false;
    }
    link_program(program);
    if (!went_well(program, error)) {
        return false;
    }
    layout_program(program);
    if (!went_well(program, error)) {
        return false;
    }
    describe_program(program);
    add_source_hash(program);
    LLVMModuleRef module = lower_program(program);
    g_autoptr(GBytes) library =
        went_well(program, error) ? native_build(program, module, error) : NULL;
    cache_trim(program->cache);
    g_autofree char *recipe = job_recipe(&program->job);
    const struct cache_key key = {program->cache, recipe, program->job.sources};
    return library != NULL && cache_store(&key, program->inputs, library, error);
}

int main(int, char **arguments)
{
    static struct program program;
    if (!job_from_arguments(arguments + 1, &program.job)) {
        fputs("This is a part of goldcart, which starts it when a game must be built.\n", stderr);
        return 2;
    }
    g_autoptr(GError) error = NULL;
    clean_environment();
    init_program(&program);
    const bool built = open_folders(&program, &error) && build(&program, &error);
    if (program.scratch != NULL) {
        file_remove_tree(program.scratch);
    }
    g_autofree char *inputs = inputs_to_text(program.inputs);
    fputs(inputs, stdout);
    fputs(built ? "" : error->message, stderr);
    return built ? 0 : 2;
}

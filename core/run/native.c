/* Loads a compiled game, and finds its tables. */
#include "core/run/native.h"

#include <dlfcn.h>

#include "core/base/error.h"
#include "core/run/runtime.h"

/* `count`, which may be NULL, receives how many entries of `entry_size` bytes the table has. */
static const void *find_table(const struct abi_index *index, enum abi_table table,
                              size_t entry_size, size_t *count)
{
    if (count != NULL) {
        *count = index->tables[table].size / entry_size;
    }
    return (const char *)index + index->tables[table].offset;
}

#define FIND(table, entries, count) ((entries) = find_table(index, table, sizeof *(entries), count))

struct module *native_open(const char *path, const struct machine *machine, GError **error)
{
    void *library = dlopen(path, RTLD_NOW | RTLD_LOCAL);
    if (library == NULL) {
        error_set(error, "cannot load the compiled game: %s", dlerror());
        return NULL;
    }
    struct native_module *native = g_new0(struct native_module, 1);
    struct module *module = &native->module;
    const struct abi_index *index = native->index = dlsym(library, ABI_INDEX_SYMBOL);
    native->library = library;
    native->state = dlsym(library, ABI_STATE_SYMBOL);
    native->call = (abi_hook *)dlsym(library, ABI_CALL_SYMBOL);
    FIND(ABI_LOADS, native->loads, &native->load_count);
    FIND(ABI_DATA, native->data, NULL);
    FIND(ABI_ROM, module->rom, &module->rom_size);
    FIND(ABI_TEXT, module->text, NULL);
    FIND(ABI_TYPES, module->types, NULL);
    FIND(ABI_MEMBERS, module->members, NULL);
    FIND(ABI_TYPE_NAMES, module->type_names, &module->type_name_count);
    FIND(ABI_CONSTANTS, module->constants, &module->constant_count);
    FIND(ABI_VARIABLES, module->variables, &module->variable_count);
    FIND(ABI_SITES, module->sites, &module->site_count);
    FIND(ABI_PROBES, module->probes, &module->probe_count);
    module->backend = &runtime_backend;
    module->machine = machine;
    module->source_hash = module->text + index->source_hash;
    module->memory = dlsym(library, ABI_MEMORY_SYMBOL);
    module->counters = native->state->coverage;
    module->counter_count = index->counter_count;
    return module;
}

void native_unload(struct module *module)
{
    dlclose(native_of(module)->library);
    g_free(module);
}

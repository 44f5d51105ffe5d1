#include "core/run/module.h"

#include "core/base/error.h"

#include <dlfcn.h>

const void *module_table(const struct module *module, enum abi_table table, size_t entry_size,
                         size_t *count)
{
    if (count != NULL) {
        *count = module->index->tables[table].size / entry_size;
    }
    return (const char *)module->index + module->index->tables[table].offset;
}

struct module *module_open(const char *path, const struct machine *machine, GError **error)
{
    void *library = dlopen(path, RTLD_NOW | RTLD_LOCAL);
    if (library == NULL) {
        error_set(error, "cannot load the compiled game: %s", dlerror());
        return NULL;
    }
    struct module *module = g_new0(struct module, 1);
    module->machine = machine;
    module->library = library;
    module->memory = dlsym(library, ABI_MEMORY_SYMBOL);
    module->state = dlsym(library, ABI_STATE_SYMBOL);
    module->call = (abi_hook *)dlsym(library, ABI_CALL_SYMBOL);
    module->index = dlsym(library, ABI_INDEX_SYMBOL);
    module->text = module_table(module, ABI_TEXT, 1, NULL);
    module->types = module_table(module, ABI_TYPES, 1, NULL);
    module->members = module_table(module, ABI_MEMBERS, 1, NULL);
    module->sites = module_table(module, ABI_SITES, sizeof *module->sites, &module->site_count);
    module->type_names = module_table(module, ABI_TYPE_NAMES, sizeof(struct abi_type_name),
                                      &module->type_name_count);
    module->constants =
        module_table(module, ABI_CONSTANTS, sizeof(struct abi_constant), &module->constant_count);
    module->variables =
        module_table(module, ABI_VARIABLES, sizeof(struct abi_variable), &module->variable_count);
    return module;
}

void module_close(struct module *module)
{
    if (module != NULL) {
        dlclose(module->library);
        g_free(module);
    }
}

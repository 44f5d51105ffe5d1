/* A compiled game, loaded into this process, and what its source says of names and types. */
#ifndef GOLDCART_CORE_RUN_MODULE_H
#define GOLDCART_CORE_RUN_MODULE_H

#include "core/run/abi.h"
#include "hw/machine.h"

#include <glib.h>

struct module {
    const struct machine *machine;
    void *library;
    uint8_t *memory;
    struct abi_state *state;
    abi_hook *call;
    const struct abi_index *index;

    const char *text; /* `text + variable->name` is that name. */
    const struct abi_type *types;
    const struct abi_member *members;
    const struct abi_type_name *type_names;
    size_t type_name_count;
    const struct abi_constant *constants;
    size_t constant_count;
    const struct abi_variable *variables;
    size_t variable_count;
    const struct abi_site *sites;
    size_t site_count;
};

struct module *module_open(const char *path, const struct machine *machine, GError **error);
void module_close(struct module *module);

/* The same for all builds of the same sources, assets and settings; "" for no module. */
static inline const char *module_source_hash(const struct module *module)
{
    return module != NULL ? module->text + module->index->source_hash : "";
}

/* Any of the module's tables, and how many entries of `entry_size` bytes it has. */
const void *module_table(const struct module *module, enum abi_table table, size_t entry_size,
                         size_t *count);

#endif

/* A game that is ready to run, and what its source says of names, types and lines. */
#pragma once

#include <glib.h>

#include "core/backend/guest.h"
#include "hw/machine.h"

/* A back end makes it, as the first member of a struct of its own. Any table may be empty. */
struct module {
    const struct backend *backend;
    const struct machine *machine;
    const char *source_hash; /* The same for all builds of the same sources, assets and settings. */
    uint8_t *memory;         /* The guest's address space. */
    const uint8_t *rom;
    size_t rom_size;

    const char *text; /* `text + variable->name` is that name. */
    const struct guest_type *types;
    const struct guest_member *members;
    const struct guest_type_name *type_names;
    size_t type_name_count;
    const struct guest_constant *constants;
    size_t constant_count;
    const struct guest_variable *variables;
    size_t variable_count;
    const struct guest_site *sites;
    size_t site_count;

    /* For coverage. console_new() zeroes the counters, and no snapshot holds them. */
    const struct guest_probe *probes;
    size_t probe_count;
    uint64_t *counters;
    size_t counter_count;
};

void module_close(struct module *module);

static inline const char *module_source_hash(const struct module *module)
{
    return module != NULL ? module->source_hash : "";
}

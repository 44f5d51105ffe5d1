/* The back end for a game that core/compile has turned into a native library. */
#pragma once

#include "core/backend/module.h"
#include "core/run/abi.h"

struct native_module {
    struct module module;
    void *library;
    struct abi_state *state;
    abi_hook *call;
    const struct abi_index *index;
    const struct abi_load *loads;
    size_t load_count;
    const uint8_t *data; /* What the loads copy from. */
};

struct module *native_open(const char *path, const struct machine *machine, GError **error);

static inline const struct native_module *native_of(const struct module *module)
{
    return (const struct native_module *)module;
}

/* For `run --gdb`. Inside gdb the first gives true. Outside, this process becomes gdb, running the
 * same command again, or else it fails. The second hands control to gdb's user. */
bool native_attach_debugger(GError **error);
void native_stop_in_debugger(const struct module *module);

#include "core/backend/options.h"

#include "core/base/error.h"

void *options_apply(const struct machine *machine, const char *const *options, GError **error)
{
    g_autofree void *config = g_malloc0(machine->config_size + 1);
    for (; options != NULL && *options != NULL; options++) {
        g_auto(GStrv) parts = g_strsplit(*options, "=", 2);
        const char *wanted = machine->configure != NULL && parts[0] != NULL && parts[1] != NULL
                                 ? machine->configure(config, parts[0], parts[1])
                                 : "one of the machine's options";
        if (wanted != NULL) {
            error_set(error, "%s: expected %s", *options, wanted);
            return NULL;
        }
    }
    return g_steal_pointer(&config);
}

#include <dlfcn.h>
#include <errno.h>
#include <stdio.h>
#include <unistd.h>

#include "core/base/error.h"
#include "core/base/os.h"
#include "core/run/native.h"

#define INSIDE "GOLDCART_IN_GDB"

static const char *const commands[] = {
    "set breakpoint pending on",
    "set print frame-info short-location",
    "tbreak " ABI_STOP_SYMBOL,
    "set breakpoint pending auto",
    "run",
    "set print frame-info auto",
    "set $guest = (char *)&" ABI_MEMORY_SYMBOL,
};

bool native_attach_debugger(GError **error)
{
    if (g_getenv(INSIDE) != NULL) {
        return true;
    }
    g_autofree char *self = os_program_path();
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_strv_builder_add_many(builder, "gdb", "-q", NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(commands); i++) {
        g_strv_builder_add_many(builder, "-ex", commands[i], NULL);
    }
    g_strv_builder_add_many(builder, "--args", self, NULL);
    if (!os_add_arguments(builder, error)) {
        return false;
    }
    g_auto(GStrv) command = g_strv_builder_end(builder);
    g_setenv(INSIDE, "1", true);
    execvp(command[0], command);
    return error_set(error, "--gdb: cannot start gdb: %s", g_strerror(errno));
}

void native_stop_in_debugger(const struct module *module)
{
    fflush(stdout);
    ((void (*)())dlsym(native_of(module)->library, ABI_STOP_SYMBOL))();
}

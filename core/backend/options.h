/* A machine's options, from text to its own configuration. */
#pragma once

#include <glib.h>

#include "hw/machine.h"

/* Applies "KEY=VALUE" texts, which may be NULL, in order. Gives `config_size` bytes for g_free. */
void *options_apply(const struct machine *machine, const char *const *options, GError **error);

/* A machine's options, from text to its own configuration. */
#ifndef GOLDCART_CORE_RUN_OPTIONS_H
#define GOLDCART_CORE_RUN_OPTIONS_H

#include "hw/machine.h"

#include <glib.h>

/* Applies "KEY=VALUE" texts, which may be NULL, in order. Gives `config_size` bytes for g_free. */
void *options_apply(const struct machine *machine, const char *const *options, GError **error);

#endif

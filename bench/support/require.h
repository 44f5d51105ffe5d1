/* Ends a benchmark whose preparation has failed. */
#pragma once

#include <glib.h>
#include <stdlib.h>

/* It takes the error's address, so that the call which sets it can be the first argument. */
static inline void require(bool done, GError *const *error)
{
    if (!done) {
        g_printerr("%s\n", (*error)->message);
        exit(EXIT_FAILURE);
    }
}

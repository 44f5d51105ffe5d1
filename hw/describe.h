/* Builds the text that a machine's `describe_sound` gives. */
#pragma once

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "hw/machine.h"

/* Adds to `text`, which has room for MACHINE_MAX_SOUND_TEXT bytes. */
MACHINE_PRINTF(2, 3) static inline void describe_append(char *text, const char *format, ...)
{
    const size_t length = strlen(text);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text + length, MACHINE_MAX_SOUND_TEXT - length, format, arguments);
    va_end(arguments);
}

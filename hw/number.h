/* The one reader of whole numbers as people type them: decimal, or hexadecimal after 0x. */
#pragma once

#include <ctype.h>
#include <errno.h>
#include <stdint.h>
#include <stdlib.h>
#include <strings.h>

/* Gives the number at the start of `text`, or UINT64_MAX with `errno` set if there is none or it is
 * too large. `end` may be NULL, and otherwise receives what follows. */
static inline uint64_t number_read(const char *text, const char **end)
{
    char *rest = (char *)text;
    errno = isdigit((unsigned char)*text) ? 0 : EINVAL;
    const uint64_t value =
        errno == 0 ? strtoull(text, &rest, strncasecmp(text, "0x", 2) == 0 ? 16 : 10) : UINT64_MAX;
    if (end != NULL) {
        *end = rest;
    }
    return value;
}

/* The number that `text` holds and nothing else, if it is at most `most`; otherwise 0. */
static inline uint32_t number_up_to(const char *text, uint32_t most)
{
    const uint64_t value = number_read(text, &text);
    return *text == '\0' && value <= most ? (uint32_t)value : 0;
}

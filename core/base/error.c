#include "core/base/error.h"

#include <stdio.h>

#include "core/base/text.h"

G_GNUC_PRINTF(2, 0) static void set_formatted(GError **error, const char *format, va_list arguments)
{
    const GQuark domain = g_quark_from_static_string("goldcart");
    g_propagate_error(error, g_error_new_valist(domain, 0, format, arguments));
}

bool error_set(GError **error, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    set_formatted(error, format, arguments);
    va_end(arguments);
    return false;
}

bool error_at(GError **error, struct place place, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    set_formatted(error, format, arguments);
    va_end(arguments);
    return error_locate(error, place);
}

void error_print(const GError *error)
{
    g_autofree char *text = text_printable(error->message, -1, "\n\t");
    fflush(stdout);
    fprintf(stderr, "%s\n", text);
}

bool error_locate(GError **error, struct place place)
{
    if (place.line == 0) {
        g_prefix_error(error, "%s: ", place.file);
    } else {
        g_prefix_error(error, "%s:%u: ", place.file, place.line);
    }
    return false;
}

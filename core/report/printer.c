#include "core/report/printer.h"

#include <inttypes.h>
#include <string.h>
#include <unistd.h>

#include "core/base/os.h"
#include "core/base/text.h"
#include "core/report/formats.h"
#include "core/result/describe.h"

#define CLEAR_LINE "\r\033[K"

enum {
    PROGRESS_MICROSECONDS = 50000
};

struct printer {
    bool tap;
    bool quiet;
    bool colours;
    unsigned columns; /* 0 without a terminal. */
    bool progress_is_shown;
    int64_t progress_time;
    size_t printed;
    GHashTable *warnings; /* Those that have been shown for an earlier replay. */
};

struct printer *printer_new(bool tap, bool quiet)
{
    struct printer *printer = g_new(struct printer, 1);
    *printer = (struct printer){
        .tap = tap,
        .quiet = quiet,
        .colours = os_terminal_columns(STDOUT_FILENO) != 0 && g_getenv("NO_COLOR") == NULL,
        .columns = os_terminal_columns(STDERR_FILENO),
        .warnings = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
    };
    return printer;
}

static void hide_progress(struct printer *printer)
{
    if (printer->progress_is_shown) {
        fputs(CLEAR_LINE, stderr);
    }
    printer->progress_is_shown = false;
}

void printer_free(struct printer *printer)
{
    hide_progress(printer);
    g_hash_table_unref(printer->warnings);
    g_free(printer);
}

void printer_progress(struct printer *printer, bool urgent, const char *format, ...)
{
    const int64_t now = g_get_monotonic_time();
    if (printer->columns == 0 || (!urgent && printer->progress_is_shown &&
                                  now - printer->progress_time < PROGRESS_MICROSECONDS)) {
        return;
    }
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_autofree char *line =
        text_printable(text, (gssize)MIN(strlen(text), (size_t)printer->columns - 1), "");
    fflush(stdout);
    fprintf(stderr, CLEAR_LINE "%s", line);
    printer->progress_is_shown = true;
    printer->progress_time = now;
}

void printer_plan(struct printer *printer, size_t count)
{
    if (printer->tap) {
        hide_progress(printer);
        tap_write_plan(stdout, count);
    }
}

/* A replay that passes shows only the warnings that are news. */
static char *new_warnings(struct printer *printer, const struct result *result)
{
    g_autoptr(GString) text = g_string_new(NULL);
    for (unsigned i = 0; i < result->notes->len; i++) {
        const struct note *note = result_note(result, i);
        if (!note_fails(note) &&
            (note->rule[0] == '\0' ||
             g_hash_table_add(printer->warnings, g_strdup_printf("%s:%u:%s", note->place.file,
                                                                 note->place.line, note->rule)))) {
            describe_note(text, result, note, true);
        }
    }
    return text_printable(text->str, -1, "\n\t");
}

static void print_heading(const struct printer *printer, const struct result *result)
{
    static const char *const colours[RESULT_STATUS_COUNT] = {"\033[32m", "\033[33m", "\033[36m",
                                                             "\033[1;31m", "\033[1;31m"};
    g_autofree char *name = text_printable(result->replay, -1, "");
    g_autofree char *todo = text_printable(result->todo, -1, "");
    printf("%s%-7s%s %s", printer->colours ? colours[result->status] : "",
           describe_status(result->status), printer->colours ? "\033[0m" : "", name);
    if (result->status == RESULT_TODO) {
        printf(" (%s)", todo);
    } else if (result->status != RESULT_ERROR) {
        printf(" (%" PRIu64 " frame%s)", result->frames, text_plural(result->frames));
    }
    putchar('\n');
}

void printer_result(struct printer *printer, const struct result *result)
{
    g_autofree char *details =
        result_is_bad(result) ? describe_result(result) : new_warnings(printer, result);
    const bool is_shown = !printer->quiet || result->status >= RESULT_UPDATED || details[0] != '\0';
    if (printer->tap) {
        hide_progress(printer);
        tap_write_result(stdout, ++printer->printed, result);
    } else if (is_shown) {
        hide_progress(printer);
        print_heading(printer, result);
        fputs(result->status != RESULT_ERROR ? details : "", stdout);
    }
    if (result->status == RESULT_ERROR) {
        fflush(stdout);
        fputs(details, stderr);
    }
}

void printer_say(struct printer *printer, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    hide_progress(printer);
    g_autofree char *lines = text_printable(text, -1, "\n\t");
    if (printer->tap) {
        tap_write_comment(stdout, lines);
    } else {
        fputs(lines, stdout);
    }
    fflush(stdout);
}

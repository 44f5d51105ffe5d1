#include "core/result/describe.h"

#include <inttypes.h>

#include "core/base/paths.h"
#include "core/base/text.h"
#include "core/golden/golden.h"

void describe_headline(GString *text, const struct note *note)
{
    static const char *const severities[] = {"warning", "not modelled", "error", "error"};
    const bool is_finding = note->rule[0] != '\0';
    if (note->place.line != 0) {
        paths_append_place(text, note->place);
        g_string_append(text, ": ");
    }
    if (is_finding) {
        g_string_append_printf(text, "%s: ", severities[MIN(note->severity, MACHINE_FATAL)]);
    }
    if (note->is_timed) {
        g_string_append_printf(text, "frame %" PRIu64 ": ", note->frame);
    }
    g_string_append_printf(text, is_finding ? "%s [%s]\n" : "%s\n", note->message, note->rule);
}

static void append_path(GString *text, const char *label, const char *folder, const char *view,
                        const struct note *note)
{
    g_autofree char *path = g_build_filename(folder, view, note->golden, NULL);
    g_string_append_printf(text, "    %s %s\n", label, path);
}

void describe_note(GString *text, const struct result *result, const struct note *note,
                   bool names_results)
{
    if (note->kind == NOTE_ADDED || note->kind == NOTE_REPLACED) {
        append_path(text, note->kind == NOTE_ADDED ? "added" : "changed", result->goldens, "",
                    note);
        return;
    }
    describe_headline(text, note);
    g_string_append(text, note->details);
    if (note->golden[0] != '\0') {
        append_path(text, "golden:    ", result->goldens, "", note);
    }
    if (names_results && note->actual_digest != 0) {
        append_path(text, "actual:    ", result->folder, "", note);
    }
    if (names_results && note->has_views) {
        append_path(text, "difference:", result->folder, GOLDEN_DIFFERENCE, note);
    }
    g_string_append(text,
                    note->is_doubted ? "    the golden is left alone, " DESCRIBE_DOUBT "\n" : "");
}

char *describe_result(const struct result *result)
{
    g_autoptr(GString) text = g_string_new(NULL);
    for (unsigned i = 0; i < result->notes->len; i++) {
        describe_note(text, result, result_note(result, i), true);
    }
    g_auto(GStrv) lines = g_strsplit(result->log, "\n", 0);
    for (size_t i = 0; lines[i] != NULL && (lines[i][0] != '\0' || lines[i + 1] != NULL); i++) {
        g_string_append_printf(text, "%s    | %s\n", i == 0 ? "The log ends with:\n" : "",
                               lines[i]);
    }
    return text_printable(text->str, -1, "\n\t");
}

const char *describe_status(enum result_status status)
{
    static const char *const names[RESULT_STATUS_COUNT] = {"pass", "todo", "updated", "FAIL",
                                                           "ERROR"};
    return names[status];
}

char *describe_tally(const struct tally *tally)
{
    static const char *const words[RESULT_STATUS_COUNT] = {"passed", "to do", "updated", "failed",
                                                           "could not run"};
    GString *text = g_string_new(NULL);
    for (unsigned status = RESULT_STATUS_COUNT; status-- > 0;) {
        if (tally->of[status] > 0 || (status == RESULT_PASSED && text->len == 0)) {
            g_string_append_printf(text, "%s%u %s", text->len > 0 ? ", " : "", tally->of[status],
                                   words[status]);
        }
    }
    return g_string_free(text, false);
}

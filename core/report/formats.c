#include "core/report/formats.h"

#include <string.h>

#include "core/base/file.h"
#include "core/base/text.h"
#include "core/golden/golden.h"
#include "core/result/describe.h"

void tap_write_plan(FILE *stream, size_t count)
{
    fprintf(stream, "TAP version 13\n1..%zu\n", count);
}

void tap_write_comment(FILE *stream, const char *lines)
{
    g_autofree char *text = text_printable(lines, -1, "\n\t");
    for (const char *line = text; *line != '\0';) {
        const size_t length = strcspn(line, "\n");
        fprintf(stream, "# %.*s\n", (int)length, line);
        line += length + (line[length] == '\n');
    }
}

void tap_write_result(FILE *stream, size_t number, const struct result *result)
{
    /* Meson knows no escape for '#', after which a name could read as SKIP or TODO. */
    g_autofree char *plain = text_printable(result->replay, -1, "");
    g_autoptr(GString) name = g_string_new(plain);
    g_string_replace(name, "#", "%23", 0);
    const bool is_todo = result->status == RESULT_TODO;
    g_autofree char *reason = text_printable(is_todo ? result->todo : "", -1, "");
    fprintf(stream, "%sok %zu - %s%s%s\n", result_is_bad(result) || is_todo ? "not " : "", number,
            name->str, is_todo ? " # TODO " : "", reason);
    g_autofree char *details = describe_result(result);
    tap_write_comment(stream, details);
}

void markup_append(GString *markup, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *escaped = g_markup_vprintf_escaped(format, arguments);
    va_end(arguments);
    g_string_append(markup, escaped);
}

static void append_attachment(GString *xml, const struct result *result)
{
    for (unsigned i = 0; i < result->notes->len; i++) {
        const struct note *note = result_note(result, i);
        if (note_has_result(note) && file_has_suffix(note->golden, GOLDEN_PICTURE_SUFFIX)) {
            g_autofree char *path = g_build_filename(
                result->folder, note->has_views ? GOLDEN_DIFFERENCE : "", note->golden, NULL);
            g_autofree char *shown = text_printable(path, -1, "");
            markup_append(xml, "      <system-out>[[ATTACHMENT|%s]]</system-out>\n", shown);
            return;
        }
    }
}

static void append_case(GString *xml, const struct result *result, bool attach)
{
    g_autofree char *game = text_printable(result->game, -1, "");
    g_autofree char *name = text_printable(result->name, -1, "");
    g_autofree char *file = text_printable(result->replay, -1, "");
    g_autofree char *todo = text_printable(result->todo, -1, "");
    g_autofree char *details = describe_result(result);
    g_autofree char *first_line = g_strndup(details, strcspn(details, "\n"));
    markup_append(xml, "    <testcase classname=\"%s\" name=\"%s\" file=\"%s\" time=\"%.6f\">\n",
                  game, name, file, result->seconds);
    if (result_is_bad(result)) {
        const char *tag = result->status == RESULT_ERROR ? "error" : "failure";
        markup_append(xml, "      <%s message=\"%s\">%s</%s>\n", tag, first_line, details, tag);
        if (attach) {
            append_attachment(xml, result);
        }
    } else if (result->status == RESULT_TODO) {
        markup_append(xml, "      <skipped message=\"todo: %s\"/>\n", todo);
    } else if (details[0] != '\0') {
        markup_append(xml, "      <system-out>%s</system-out>\n", details);
    }
    g_string_append(xml, "    </testcase>\n");
}

static void open_group(GString *xml, const char *tag, const char *name, const GPtrArray *results)
{
    const struct tally tally = results_tally(results);
    g_autofree char *plain = text_printable(name, -1, "");
    markup_append(xml,
                  "%s name=\"%s\" tests=\"%u\" failures=\"%u\" errors=\"%u\" skipped=\"%u\" "
                  "time=\"%.6f\">\n",
                  tag, plain, results->len, tally.of[RESULT_FAILED], tally.of[RESULT_ERROR],
                  tally.of[RESULT_TODO], tally.seconds);
}

static const char *game_of(const GPtrArray *results, unsigned index)
{
    return ((const struct result *)results->pdata[index])->game;
}

bool junit_save(const char *path, const GPtrArray *results, bool attach, GError **error)
{
    g_autoptr(GString) xml = g_string_new("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<");
    open_group(xml, "testsuites", "goldcart", results);
    for (unsigned next = 0; next < results->len;) {
        const char *game = game_of(results, next);
        g_autoptr(GPtrArray) group = g_ptr_array_new();
        while (next < results->len && strcmp(game_of(results, next), game) == 0) {
            g_ptr_array_add(group, results->pdata[next++]);
        }
        g_string_append(xml, "  <");
        open_group(xml, "testsuite", game, group);
        for (unsigned i = 0; i < group->len; i++) {
            append_case(xml, group->pdata[i], attach);
        }
        g_string_append(xml, "  </testsuite>\n");
    }
    g_string_append(xml, "</testsuites>\n");
    return file_write(path, xml->str, xml->len, error);
}

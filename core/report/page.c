#include "core/report/page.h"

#include <inttypes.h>
#include <string.h>

#include "core/base/file.h"
#include "core/base/text.h"
#include "core/report/evidence.h"
#include "core/report/formats.h"
#include "core/result/describe.h"

enum {
    MAX_OPEN_RESULTS = 20
};

static const unsigned char page_style[] = {
#embed "page.css" suffix(, 0)
};
static const unsigned char page_script[] = {
#embed "page.js" suffix(, 0)
};

struct page {
    GString *html;
    const char *folder;
    unsigned opened;
};

static void append_text(const struct page *page, const char *text)
{
    g_autofree char *plain = text_printable(text, -1, "\n\t");
    markup_append(page->html, "%s", plain);
}

static void append_element(const struct page *page, const char *tag, const char *class,
                           const char *text)
{
    g_string_append_printf(page->html, "<%s class=\"%s\">", tag, class);
    append_text(page, text);
    g_string_append_printf(page->html, "</%s>\n", tag);
}

/* The address of a result's file from the page, for g_free; NULL if there is no such file. */
static char *address_of(const struct page *page, const struct result *result, const char *view,
                        const char *name)
{
    g_autofree char *path = g_build_filename(result->folder, view, name, NULL);
    const char *inside = path + MIN(strlen(path), strlen(page->folder));
    inside += strspn(inside, "/");
    return g_file_test(path, G_FILE_TEST_IS_REGULAR) ? g_uri_escape_string(inside, "/", false)
                                                     : NULL;
}

static void append_figure(const struct page *page, const struct result *result, const char *view,
                          const char *name, const char *class, const char *caption)
{
    g_autofree char *address = address_of(page, result, view, name);
    if (address != NULL) {
        markup_append(page->html,
                      "<figure class=\"%s\"><img loading=\"lazy\" src=\"%s\" alt=\"%s\">"
                      "<figcaption><a href=\"%s\">%s</a></figcaption></figure>\n",
                      class, address, caption, address, caption);
    }
}

static void append_pictures(const struct page *page, const struct result *result,
                            const struct note *note)
{
    if (note->has_views) {
        g_string_append(page->html, "<div class=\"row views\">\n");
        append_figure(page, result, GOLDEN_EXPECTED, note->golden, "expected", "expected");
        append_figure(page, result, GOLDEN_ACTUAL, note->golden, "actual", "actual");
        append_figure(page, result, GOLDEN_DIFFERENCE, note->golden, "difference", "difference");
        g_string_append(page->html, "</div>\n");
    }
    if (!note->has_views || note->last_frame > note->first_frame) {
        g_string_append(page->html, "<div class=\"row\">\n");
        append_figure(page, result, EVIDENCE_GOLDEN, note->golden, "whole", "the golden");
        append_figure(page, result, "", note->golden, "whole", "the result");
        g_string_append(page->html, "</div>\n");
    }
}

static void append_link(const struct page *page, const struct result *result, const char *view,
                        const char *name, const char *label)
{
    g_autofree char *address = address_of(page, result, view, name);
    if (address != NULL) {
        markup_append(page->html, "<a class=\"file\" href=\"%s\">%s</a>\n", address, label);
    }
}

static void append_note(const struct page *page, const struct result *result, unsigned index)
{
    const struct note *note = result_note(result, index);
    g_string_append_printf(page->html, "<section class=\"%s\">\n",
                           note_fails(note) ? "fault" : "remark");
    /* The paths of its files are of the computer that ran it, and the page shows them itself. */
    g_autoptr(GString) text = g_string_new(NULL);
    describe_note(text, result, note, false);
    append_element(page, "pre", "message", text->str);
    g_auto(GStrv) lines = g_strsplit(note->excerpt, "\n", 0);
    for (size_t i = 0; lines[i] != NULL && lines[i][0] != '\0'; i++) {
        append_element(page, "pre", lines[i][0] == '>' ? "source here" : "source", lines[i] + 1);
    }
    if (file_has_suffix(note->golden, GOLDEN_PICTURE_SUFFIX)) {
        append_pictures(page, result, note);
    } else if (note->golden[0] != '\0') {
        append_link(page, result, EVIDENCE_GOLDEN, note->golden, "the golden");
        append_link(page, result, "", note->golden, "the result");
    }
    g_autofree char *clip = g_strdup_printf("%u.wav", index);
    g_autofree char *sound = address_of(page, result, EVIDENCE_SOUND, clip);
    if (sound != NULL) {
        markup_append(page->html, "<p><audio controls preload=\"none\" src=\"%s\"></audio></p>\n",
                      sound);
    }
    g_string_append(page->html, "</section>\n");
}

static void append_strip(const struct page *page, const struct result *result)
{
    const uint64_t bad = evidence_first_bad_frame(result);
    if (bad == 0) {
        return;
    }
    g_string_append(page->html, "<h3>Around the first bad frame</h3>\n<div class=\"row strip\">\n");
    for (uint64_t frame = bad - MIN(bad, EVIDENCE_STRIP_REACH); frame <= bad + EVIDENCE_STRIP_REACH;
         frame++) {
        g_autofree char *name = g_strdup_printf("%" PRIu64 ".png", frame);
        g_autofree char *caption = g_strdup_printf("frame %" PRIu64, frame);
        append_figure(page, result, EVIDENCE_STRIP, name, frame == bad ? "bad" : "", caption);
    }
    g_string_append(page->html, "</div>\n");
}

static void append_commands(const struct page *page, const struct result *result)
{
    g_autofree char *game = text_shell_word(result->game);
    g_autofree char *replay = text_shell_word(result->replay);
    g_autofree char *accept = g_strdup_printf("goldcart accept --game %s %s", game, replay);
    g_autofree char *update = g_strdup_printf("goldcart test --update --game %s %s", game, replay);
    g_string_append(page->html, "<h3>If the change is right</h3>\n<p>Where the test ran: ");
    append_element(page, "code", "command", accept);
    g_string_append(page->html, "<p>Anywhere else: ");
    append_element(page, "code", "command", update);
}

static void append_result(struct page *page, const struct result *result)
{
    const bool has_body = result->notes->len > 0;
    const bool is_open = result->status >= RESULT_UPDATED && page->opened++ < MAX_OPEN_RESULTS;
    const char *status = describe_status(result->status);
    markup_append(page->html,
                  has_body ? "<details class=\"result %s\"%s><summary>"
                           : "<div class=\"result %s\"%s>",
                  status, is_open ? " open" : "");
    append_element(page, "b", "status", status);
    append_element(page, "span", "name", result->replay);
    g_autofree char *facts = g_strdup_printf(
        "%s%s%s%" PRIu64 " frames, %.0f ms", result->todo, result->todo[0] != '\0' ? "; " : "",
        result->status == RESULT_PASSED && has_body ? "warnings; " : "", result->frames,
        result->seconds * 1000);
    append_element(page, "span", "facts", result->status != RESULT_ERROR ? facts : "");
    if (!has_body) {
        g_string_append(page->html, "</div>\n");
        return;
    }
    g_string_append(page->html, "</summary>\n");
    for (unsigned i = 0; i < result->notes->len; i++) {
        append_note(page, result, i);
    }
    append_strip(page, result);
    if (result->log[0] != '\0') {
        g_string_append(page->html, "<h3>The end of the log</h3>\n");
        append_element(page, "pre", "source", result->log);
    }
    if (result_can_be_accepted(result)) {
        append_commands(page, result);
    }
    g_string_append(page->html, "</details>\n");
}

GString *page_write(const char *folder, const GPtrArray *results)
{
    struct page page = {g_string_new(PAGE_START), folder};
    const struct tally tally = results_tally(results);
    g_autofree char *counts = describe_tally(&tally);
    g_string_append_printf(
        page.html,
        "<html lang=\"en\">\n<meta charset=\"utf-8\">\n"
        "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
        "<title>goldcart: %s</title>\n<style>\n%s</style>\n"
        "<header><h1>%s</h1><span class=\"facts\">%" PRIu64 " frames</span>\n"
        "<input id=\"filter\" type=\"search\" placeholder=\"Filter by name\" aria-label=\"Filter "
        "by name\">"
        "</header>\n<main>\n",
        counts, page_style, counts, tally.frames);
    for (unsigned status = RESULT_STATUS_COUNT; status-- > 0;) {
        for (unsigned i = 0; i < results->len; i++) {
            if (((const struct result *)results->pdata[i])->status == status) {
                append_result(&page, results->pdata[i]);
            }
        }
    }
    g_string_append_printf(page.html, "</main>\n<script>\n%s</script>\n</html>\n", page_script);
    return page.html;
}

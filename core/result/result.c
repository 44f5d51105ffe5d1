#include "core/result/result.h"

#include "core/base/paths.h"

struct result *result_new(const char *game, const char *replay, const char *name)
{
    struct result *result = g_new0(struct result, 1);
    result->notes = g_array_new(false, false, sizeof(struct note));
    result->strings = g_string_chunk_new(256);
    result->game = result_keep(result, game);
    result->replay = result_keep(result, replay);
    result->name = result_keep(result, name);
    result->goldens = result->folder = result->todo = result->log = "";
    return result;
}

void result_free(struct result *result)
{
    if (result != NULL) {
        g_array_unref(result->notes);
        g_string_chunk_free(result->strings);
        g_free(result);
    }
}

const char *result_keep(struct result *result, const char *text)
{
    return text != NULL ? g_string_chunk_insert(result->strings, text) : "";
}

void result_add(struct result *result, struct note note, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *message = g_strchomp(g_strdup_vprintf(format, arguments));
    va_end(arguments);
    note.message = message;
    const char **texts[] = {&note.place.file, &note.message, &note.details,
                            &note.excerpt,    &note.rule,    &note.golden};
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++) {
        *texts[i] = result_keep(result, *texts[i]);
    }
    g_array_append_val(result->notes, note);
    if (note_fails(&note) && result->status == RESULT_PASSED) {
        result->status = RESULT_FAILED;
    }
}

void result_add_finding(struct result *result, const struct finding *finding, const char *folder)
{
    g_autoptr(GString) details = g_string_new(NULL);
    for (const struct finding_call *call = finding->calls;
         call < finding->calls + finding->call_count; call++) {
        if (call->line != 0 && !g_str_has_prefix(call->function, "__goldcart")) {
            g_string_append_printf(details, "    in %s (", call->function);
            paths_append_place(details, finding_place(call, folder));
            g_string_append(details, ")\n");
        }
    }
    if (finding->calls_left_out != 0) {
        g_string_append_printf(details, "    and %u more calls\n", finding->calls_left_out);
    }
    g_string_append_printf(details, "  %s\n", finding->rule->advice);
    const struct note note = {
        .kind = finding->rule->severity >= MACHINE_ERROR ? NOTE_FAILURE : NOTE_WARNING,
        .place = finding_place(&finding->place, folder),
        .frame = finding->frame,
        .is_timed = true,
        .details = details->str,
        .rule = finding->rule->name,
        .severity = finding->rule->severity,
    };
    result_add(result, note, "%s", finding->text);
}

void result_set_error(struct result *result, const GError *error)
{
    result_add(result, (struct note){NOTE_FAILURE}, "%s", error->message);
    result->status = RESULT_ERROR;
}

bool result_vouches_for(const struct result *result, size_t index)
{
    const size_t end = result_note(result, index)->kind == NOTE_NEW ? index : result->notes->len;
    for (size_t i = 0; i < end; i++) {
        const struct note *note = result_note(result, i);
        if (note->kind == NOTE_FAILURE && note->rule[0] == '\0' && note->golden[0] == '\0') {
            return false;
        }
    }
    return true;
}

bool result_can_be_accepted(const struct result *result)
{
    for (unsigned i = 0; result->status == RESULT_FAILED && i < result->notes->len; i++) {
        if (note_has_result(result_note(result, i)) && result_vouches_for(result, i)) {
            return true;
        }
    }
    return false;
}

bool result_differs(const struct result *result)
{
    for (unsigned i = 0; result->status == RESULT_FAILED && i < result->notes->len; i++) {
        if (note_has_result(result_note(result, i))) {
            return true;
        }
    }
    return false;
}

static void free_item(void *result)
{
    result_free(result);
}

GPtrArray *results_new(void)
{
    return g_ptr_array_new_with_free_func(free_item);
}

struct tally results_tally(const GPtrArray *results)
{
    struct tally tally = {0};
    for (unsigned i = 0; i < results->len; i++) {
        const struct result *result = results->pdata[i];
        tally.of[result->status]++;
        tally.frames += result->frames;
        tally.seconds += result->seconds;
    }
    return tally;
}

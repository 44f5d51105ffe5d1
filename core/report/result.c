#include "core/report/result.h"

#include <string.h>

#include "core/base/file.h"
#include "core/base/text.h"

#define HEADING "goldcart results 2"
#define NOTE_TYPE "(uayayutayaybaytttt)"
#define NOTE_FORMAT "(u^ay^ayut^ay^ayb^aytttt)"
#define RESULT_TYPE "(uayayayayayayttda" NOTE_TYPE ")"
#define RESULT_FORMAT "(u^ay^ay^ay^ay^ay^ayttda" NOTE_TYPE ")"
#define FILE_TYPE "(saya" RESULT_TYPE ")"
#define FILE_FORMAT "(s^aya" RESULT_TYPE ")"

enum {
    MAX_FILE_BYTES = 1 << 30
};

static void clear_note(void *data)
{
    struct note *note = data;
    g_free(note->text);
    g_free(note->file);
    g_free(note->rule);
    g_free(note->excerpt);
    g_free(note->golden);
}

static struct result *allocate(void)
{
    struct result *result = g_new0(struct result, 1);
    result->notes = g_array_new(false, false, sizeof(struct note));
    g_array_set_clear_func(result->notes, clear_note);
    return result;
}

struct result *result_new(const char *game, const char *replay, const char *name)
{
    struct result *result = allocate();
    result->game = g_strdup(game);
    result->replay = g_strdup(replay);
    result->name = g_strdup(name);
    result->folder = g_strdup("");
    result->todo = g_strdup("");
    result->log = g_strdup("");
    return result;
}

void result_free(struct result *result)
{
    if (result == NULL) {
        return;
    }
    g_free(result->game);
    g_free(result->replay);
    g_free(result->name);
    g_free(result->folder);
    g_free(result->todo);
    g_free(result->log);
    g_array_unref(result->notes);
    g_free(result);
}

struct note *result_add(struct result *result, enum note_kind kind, struct place place,
                        uint64_t frame, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strchomp(g_strdup_vprintf(format, arguments));
    va_end(arguments);
    const struct note note = {
        .kind = kind,
        .text = g_strconcat(text, "\n", NULL),
        .file = g_strdup(place.file != NULL ? place.file : ""),
        .line = place.line,
        .frame = frame,
        .rule = g_strdup(""),
        .excerpt = g_strdup(""),
        .golden = g_strdup(""),
    };
    g_array_append_val(result->notes, note);
    if (kind != NOTE_WARNING && result->status == RESULT_PASSED) {
        result->status = RESULT_FAILED;
    }
    return result_note(result, result->notes->len - 1);
}

void result_set_error(struct result *result, const GError *error)
{
    result_add(result, NOTE_FAILURE, (struct place){0}, 0, "%s", error->message);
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

char *result_describe(const struct result *result)
{
    GString *text = g_string_new(NULL);
    for (unsigned i = 0; i < result->notes->len; i++) {
        g_string_append(text, result_note(result, i)->text);
    }
    g_auto(GStrv) lines = g_strsplit(result->log, "\n", 0);
    for (size_t i = 0; lines[i] != NULL && (lines[i][0] != '\0' || lines[i + 1] != NULL); i++) {
        g_string_append_printf(text, "%s    | %s\n", i == 0 ? "The log ends with:\n" : "",
                               lines[i]);
    }
    g_autofree char *raw = g_string_free(text, false);
    return text_printable(raw, -1, "\n\t");
}

const char *result_status_name(enum result_status status)
{
    static const char *const names[RESULT_STATUS_COUNT] = {"pass", "todo", "updated", "FAIL",
                                                           "ERROR"};
    return names[status];
}

static GVariant *to_variant(const struct result *result)
{
    GVariantBuilder notes;
    g_variant_builder_init(&notes, G_VARIANT_TYPE("a" NOTE_TYPE));
    for (unsigned i = 0; i < result->notes->len; i++) {
        const struct note *note = result_note(result, i);
        g_variant_builder_add(&notes, NOTE_FORMAT, note->kind, note->text, note->file, note->line,
                              note->frame, note->rule, note->excerpt, note->has_views, note->golden,
                              note->first_frame, note->last_frame, note->golden_digest,
                              note->actual_digest);
    }
    return g_variant_new(RESULT_FORMAT, result->status, result->game, result->replay, result->name,
                         result->folder, result->todo, result->log, result->replay_digest,
                         result->frames, result->seconds, &notes);
}

static struct result *from_variant(GVariant *packed)
{
    struct result *result = allocate();
    g_autoptr(GVariantIter) notes = NULL;
    g_variant_get(packed, RESULT_FORMAT, &result->status, &result->game, &result->replay,
                  &result->name, &result->folder, &result->todo, &result->log,
                  &result->replay_digest, &result->frames, &result->seconds, &notes);
    result->status = MIN(result->status, RESULT_ERROR);
    struct note note;
    gboolean has_views = false;
    while (g_variant_iter_next(notes, NOTE_FORMAT, &note.kind, &note.text, &note.file, &note.line,
                               &note.frame, &note.rule, &note.excerpt, &has_views, &note.golden,
                               &note.first_frame, &note.last_frame, &note.golden_digest,
                               &note.actual_digest)) {
        note.has_views = has_views;
        g_array_append_val(result->notes, note);
    }
    return result;
}

GBytes *result_pack(const struct result *result)
{
    g_autoptr(GVariant) packed = g_variant_ref_sink(to_variant(result));
    return g_variant_get_data_as_bytes(packed);
}

struct result *result_unpack(GBytes *bytes)
{
    g_autoptr(GVariant) packed =
        g_variant_ref_sink(g_variant_new_from_bytes(G_VARIANT_TYPE(RESULT_TYPE), bytes, false));
    return from_variant(packed);
}

static void free_item(void *result)
{
    result_free(result);
}

GPtrArray *results_new(void)
{
    return g_ptr_array_new_with_free_func(free_item);
}

bool results_save(const char *path, const GPtrArray *results, const char *label, GError **error)
{
    GVariantBuilder list;
    g_variant_builder_init(&list, G_VARIANT_TYPE("a" RESULT_TYPE));
    for (unsigned i = 0; i < results->len; i++) {
        g_autoptr(GVariant) item = g_variant_ref_sink(to_variant(results->pdata[i]));
        g_variant_get_data(item); /* As bytes, it takes a tenth of the room. */
        g_variant_builder_add_value(&list, item);
    }
    g_autoptr(GVariant) file =
        g_variant_ref_sink(g_variant_new(FILE_FORMAT, HEADING, label, &list));
    return file_write(path, g_variant_get_data(file), g_variant_get_size(file), error);
}

GPtrArray *results_load(const char *path, char **label, GError **error)
{
    g_autoptr(GBytes) bytes = file_read(path, MAX_FILE_BYTES, error);
    if (bytes == NULL) {
        return NULL;
    }
    g_autoptr(GVariant) file =
        g_variant_ref_sink(g_variant_new_from_bytes(G_VARIANT_TYPE(FILE_TYPE), bytes, false));
    g_autofree char *heading = NULL;
    g_autofree char *found_label = NULL;
    g_autoptr(GVariantIter) list = NULL;
    g_variant_get(file, FILE_FORMAT, &heading, &found_label, &list);
    if (strcmp(heading, HEADING) != 0 || !g_variant_is_normal_form(file)) {
        error_at(error, (struct place){path}, "is damaged, or is from another version of goldcart");
        return NULL;
    }
    GPtrArray *results = results_new();
    for (GVariant *item = NULL; (item = g_variant_iter_next_value(list)) != NULL;
         g_variant_unref(item)) {
        g_ptr_array_add(results, from_variant(item));
    }
    if (label != NULL) {
        *label = g_steal_pointer(&found_label);
    }
    return results;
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

char *tally_describe(const struct tally *tally)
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

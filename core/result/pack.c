/* Results as bytes, for the pipe from a worker, the cache and a report's folder. */
#include "core/base/file.h"
#include "core/result/result.h"

#define HEADING "goldcart results 3"
#define NOTE_TYPE "(uayutbayayayayuayttttbb)"
#define NOTE_FORMAT "(u^&ayutb^&ay^&ay^&ay^&ayu^&ayttttbb)"
#define RESULT_TYPE "(uayayayayayayayttda" NOTE_TYPE ")"
#define RESULT_FORMAT "(u^&ay^&ay^&ay^&ay^&ay^&ay^&ayttda" NOTE_TYPE ")"
#define FILE_TYPE "(saya" RESULT_TYPE ")"
#define FILE_FORMAT "(s^aya" RESULT_TYPE ")"

enum {
    MAX_FILE_BYTES = 1 << 30
};

static GVariant *to_variant(const struct result *result)
{
    GVariantBuilder notes;
    g_variant_builder_init(&notes, G_VARIANT_TYPE("a" NOTE_TYPE));
    for (unsigned i = 0; i < result->notes->len; i++) {
        const struct note *note = result_note(result, i);
        g_variant_builder_add(&notes, NOTE_FORMAT, note->kind, note->place.file, note->place.line,
                              note->frame, note->is_timed, note->message, note->details,
                              note->excerpt, note->rule, note->severity, note->golden,
                              note->first_frame, note->last_frame, note->golden_digest,
                              note->actual_digest, note->has_views, note->is_doubted);
    }
    return g_variant_new(RESULT_FORMAT, result->status, result->game, result->replay, result->name,
                         result->goldens, result->folder, result->todo, result->log,
                         result->replay_digest, result->frames, result->seconds, &notes);
}

static struct result *from_variant(GVariant *packed)
{
    struct result *result = result_new(NULL, NULL, NULL);
    const char **texts[] = {&result->game,   &result->replay, &result->name, &result->goldens,
                            &result->folder, &result->todo,   &result->log};
    g_autoptr(GVariantIter) notes = NULL;
    g_variant_get(packed, RESULT_FORMAT, &result->status, texts[0], texts[1], texts[2], texts[3],
                  texts[4], texts[5], texts[6], &result->replay_digest, &result->frames,
                  &result->seconds, &notes);
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++) {
        *texts[i] = result_keep(result, *texts[i]);
    }
    result->status = MIN(result->status, RESULT_ERROR);
    struct note note;
    gboolean flags[3];
    while (g_variant_iter_next(notes, NOTE_FORMAT, &note.kind, &note.place.file, &note.place.line,
                               &note.frame, &flags[0], &note.message, &note.details, &note.excerpt,
                               &note.rule, &note.severity, &note.golden, &note.first_frame,
                               &note.last_frame, &note.golden_digest, &note.actual_digest,
                               &flags[1], &flags[2])) {
        note.is_timed = flags[0];
        note.has_views = flags[1];
        note.is_doubted = flags[2];
        result_add(result, note, "%s", note.message);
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

#include "core/fuzz/export.h"

#include <string.h>

#include "core/base/text.h"
#include "core/replay/recording.h"

static void write_power_on(GString *text, const struct replay *replay, const char *save)
{
    if (replay->seed != 0) {
        g_string_append_printf(text, "seed %u\n", replay->seed);
    }
    if (replay->random_ram) {
        g_string_append_printf(text, "ram random %u\n", replay->ram_seed);
    }
    for (unsigned i = 0; i < replay->options->len; i++) {
        g_string_append_printf(text, "option %s\n", (const char *)replay->options->pdata[i]);
    }
    if (replay->save != NULL) {
        g_string_append_printf(text, "sram \"%s\"\n", save);
    }
}

static bool is_of_golden(const struct replay *replay, const struct statement *statement)
{
    return statement_has_golden(statement->kind == STATEMENT_END
                                    ? replay_statement(replay, statement->partner)
                                    : statement);
}

/* Each statement as it was typed, with includes in place. */
static bool write_statements(GString *text, const struct replay *replay, GError **error)
{
    g_autoptr(GHashTable) files =
        g_hash_table_new_full(g_str_hash, g_str_equal, NULL, (GDestroyNotify)g_strfreev);
    for (unsigned i = 0; i < replay->statements->len; i++) {
        const struct statement *statement = replay_statement(replay, i);
        const char *file = statement->place.file;
        if (!g_hash_table_contains(files, file)) {
            g_autofree char *source = text_read(file, error);
            if (source == NULL) {
                return false;
            }
            g_hash_table_insert(files, (void *)file, g_strsplit(source, "\n", -1));
        }
        char **lines = g_hash_table_lookup(files, file);
        if (statement->place.line > g_strv_length(lines)) {
            return error_at(error, statement->place, "the file has changed meanwhile");
        }
        if (!is_of_golden(replay, statement)) {
            g_string_append_printf(text, "%s\n", lines[statement->place.line - 1]);
        }
    }
    return true;
}

bool export_moves(GString *text, const struct harness *harness, const GArray *moves,
                  const char *save, GError **error)
{
    write_power_on(text, harness->setup.replay, save);
    if (!write_statements(text, harness->setup.replay, error)) {
        return false;
    }
    g_autoptr(recording_auto) recording =
        recording_new(harness->setup.manifest->machine, &harness->first_input);
    for (unsigned i = 0; i < moves->len; i++) {
        recording_add(recording, &moves_at(moves, i)->input, moves_at(moves, i)->frames);
    }
    recording_write(recording, text);
    return true;
}

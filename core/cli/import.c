/* `goldcart import`. It is a program of its own, so that no other command loads libzip. */
#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <zip.h>

#include "core/base/error.h"
#include "core/base/file.h"
#include "core/base/text.h"
#include "core/cli/cli.h"
#include "core/replay/movie.h"
#include "core/replay/replay.h"
#include "core/runner/output.h"

#define BIZHAWK_LOG "Input Log.txt"
#define MESEN_LOG "Input.txt"

G_DEFINE_AUTOPTR_CLEANUP_FUNC(zip_t, zip_discard)

static int64_t find(zip_t *zip, const char *name)
{
    return zip_name_locate(zip, name, ZIP_FL_NOCASE | ZIP_FL_NODIR);
}

static char *read_member(zip_t *zip, const char *name, GError **error)
{
    zip_file_t *member =
        find(zip, name) >= 0 ? zip_fopen_index(zip, (uint64_t)find(zip, name), 0) : NULL;
    if (member == NULL) {
        error_set(error, "cannot read its %s: %s", name, zip_strerror(zip));
        return NULL;
    }
    g_autoptr(GString) data = g_string_new(NULL);
    char part[1 << 16];
    int64_t size = 0;
    while (data->len <= TEXT_MAX_BYTES && (size = zip_fread(member, part, sizeof part)) > 0) {
        g_string_append_len(data, part, size);
    }
    if (size < 0) {
        error_set(error, "its %s is damaged: %s", name, zip_file_strerror(member));
    } else if (size > 0) {
        error_set(error, "its %s is larger than the limit of %d MiB", name, TEXT_MAX_BYTES >> 20);
    }
    zip_fclose(member);
    return size == 0 ? text_clean(data->str, data->len, name, error) : NULL;
}

static bool read_movie(const char *path, struct movie *movie, GError **error)
{
    int code = 0;
    g_autoptr(zip_t) zip = zip_open(path, ZIP_RDONLY, &code);
    if (zip == NULL) {
        return error_set(error,
                         code == ZIP_ER_NOENT
                             ? "there is no such file"
                             : "is not a whole zip file, as a BizHawk .bk2 or a Mesen .mmo is");
    }
    if (find(zip, BIZHAWK_LOG) >= 0) {
        movie->name = BIZHAWK_LOG;
        g_autofree char *header = read_member(zip, "Header.txt", error);
        g_autofree char *log = header != NULL ? read_member(zip, BIZHAWK_LOG, error) : NULL;
        return log != NULL && movie_read_bizhawk(movie, header, log, error);
    }
    if (find(zip, MESEN_LOG) < 0) {
        return error_set(error, "holds neither BizHawk's " BIZHAWK_LOG " nor Mesen's " MESEN_LOG);
    }
    const bool has_state = find(zip, "SaveState.mss") >= 0;
    g_autofree char *settings = read_member(zip, "GameSettings.txt", NULL);
    if (has_state && (settings == NULL || !movie_mesen_starts_at_random(settings))) {
        return error_set(error, MOVIE_FROM_STATE);
    }
    movie->name = MESEN_LOG;
    g_autofree char *log = read_member(zip, MESEN_LOG, error);
    if (log == NULL || !movie_read_mesen(movie, log, error)) {
        return false;
    }
    if (has_state) {
        g_ptr_array_add(movie->remarks, g_strdup(MOVIE_FROM_RANDOM_RAM));
    }
    if (find(zip, "Battery.srm") >= 0 || find(zip, "Battery.sav") >= 0) {
        g_ptr_array_add(movie->remarks, g_strdup(MOVIE_FROM_SAVE));
    }
    return true;
}

static bool write_replay(const struct movie *movie, const char *path, const char *out,
                         GError **error)
{
    g_autofree char *name = g_path_get_basename(path);
    g_autofree char *shown = text_printable(name, -1, "");
    g_autoptr(GString) text = g_string_new(NULL);
    g_string_printf(
        text,
        "# Imported from %s, for the %s: %" PRIu64 " frames, with an offset of %" PRId64 ".\n"
        "# A movie counts boot and lag frames that goldcart lacks, so it may fall out of step.\n",
        shown, movie->machine->name, recording_frames(movie->recording), movie->offset);
    for (unsigned i = 0; i < movie->remarks->len; i++) {
        g_autofree char *remark = text_printable(movie->remarks->pdata[i], -1, "");
        g_string_append_printf(text, "# %s\n", remark);
        fprintf(stderr, "%s: warning: %s\n", path, remark);
    }
    recording_write(movie->recording, text);
    if (out != NULL) {
        return file_write(out, text->str, text->len, error);
    }
    fputs(text->str, stdout);
    return true;
}

static enum cli_status command_import(const struct cli_command *command, char **words)
{
    const char *out = NULL;
    const char *offset = "0";
    struct output_guard guard = {};
    const struct cli_option options[] = {
        {"out", 'o', "FILE", "Write the replay here, and not to standard output", .text = &out},
        {"offset", 0, "N", "Wait N frames first; if N is negative, drop that many",
         .text = &offset},
        CLI_FORCE_OPTION(&guard.force),
        {0},
    };
    char **paths = cli_parse(command, options, words);
    g_autoptr(GError) error = NULL;
    uint64_t frames = 0;
    if (g_strv_length(paths) != 1) {
        return cli_misuse(command, "it takes one movie");
    }
    if (!text_to_number(offset + (offset[0] == '-'), "the size of --offset", 0, REPLAY_MAX_COUNT,
                        &frames, &error)) {
        return cli_misuse(command, "%s", error->message);
    }
    struct movie movie = {.offset = offset[0] == '-' ? -(int64_t)frames : (int64_t)frames};
    const bool ok =
        output_check(&guard, out, OUTPUT_REPLAY, &error) &&
        (read_movie(paths[0], &movie, &error) || error_locate(&error, (struct place){paths[0]})) &&
        write_replay(&movie, paths[0], out, &error);
    movie_clear(&movie);
    return ok ? CLI_WELL : cli_fail(error);
}

int main(int, char **words)
{
    return cli_main(&(struct cli_command){CLI_IMPORT, command_import}, words);
}

#include "core/runner/output.h"

#include <string.h>
#include <sys/stat.h>

#include "core/base/file.h"
#include "core/golden/golden.h"
#include "core/project/discovery.h"
#include "core/replay/replay.h"

static bool is_source_name(const char *path)
{
    static const char *const suffixes[] = {".c", ".h", ".s", ".asm", REPLAY_SUFFIX, MANIFEST_NAME};
    bool is = false;
    for (size_t i = 0; i < G_N_ELEMENTS(suffixes); i++) {
        is |= file_has_suffix(path, suffixes[i]);
    }
    return is;
}

static bool is_of_kind(const char *path, enum output_kind kind)
{
    enum {
        HEAD_BYTES = 256
    };
    g_autoptr(GMappedFile) file = g_mapped_file_new(path, false, NULL);
    if (file == NULL) {
        return false;
    }
    const char *data = g_mapped_file_get_contents(file);
    const size_t size = g_mapped_file_get_length(file);
    g_autofree char *head = g_strndup(data, MIN(size, HEAD_BYTES));
    g_autofree char *folder = g_path_get_dirname(path);
    const bool is_png = g_str_has_prefix(head, "\x89PNG");
    const bool is_wav = g_str_has_prefix(head, "RIFF");
    switch (kind) {
    case OUTPUT_JUNIT:
        return strstr(head, "<testsuite") != NULL;
    case OUTPUT_LCOV:
        return g_str_has_prefix(head, "TN:") || g_str_has_prefix(head, "SF:");
    case OUTPUT_PNG:
        return is_png;
    case OUTPUT_WAV:
        return is_wav;
    case OUTPUT_SAVE: /* Save memory has no mark, but it is not text, and comes in whole KiB. */
        return !is_png && !is_wav && size % 1024 == 0 && !g_utf8_validate_len(data, size, NULL);
    case OUTPUT_DUMP:
        return file_is_in(folder, "vram.bin") && file_is_in(folder, "registers.txt");
    default:
        return false;
    }
}

/* A golden folder that holds the game itself holds other pictures too. */
static bool is_golden_of(const struct manifest *manifest, const char *path)
{
    g_autofree char *below = file_below(manifest->golden, path);
    if (below == NULL || strchr(below, '/') == NULL) {
        return false;
    }
    g_autofree char *game_inside = file_below(manifest->golden, manifest->folder);
    g_autofree char *name = g_path_get_dirname(below);
    g_autofree char *replay = g_strconcat(name, REPLAY_SUFFIX, NULL);
    return game_inside == NULL || file_is_in(manifest->replays, replay);
}

static bool is_read_by_a_replay(const struct manifest *manifest, const char *path)
{
    g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
    file_find(manifest->replays, REPLAY_SUFFIX, paths, NULL);
    for (unsigned i = 0; i < paths->len; i++) {
        g_autoptr(replay_auto) replay = replay_load(paths->pdata[i], manifest->machine, NULL, NULL);
        if (replay != NULL && file_is_among(path, replay->files)) {
            return true;
        }
    }
    return false;
}

/* What a file is to one game, or NULL. */
static const char *role_in(const struct manifest *manifest, const char *path, enum output_kind kind)
{
    if (manifest != NULL && manifest->machine != NULL && kind == OUTPUT_SAVE) {
        return is_read_by_a_replay(manifest, path) ? "is a save that a replay starts from" : NULL;
    }
    return manifest != NULL && is_golden_of(manifest, path) ? "is a golden" : NULL;
}

/* Why a file that exists must stay, or NULL. */
static const char *reason_to_keep(const struct output_guard *guard, const char *path, off_t size,
                                  enum output_kind kind)
{
    if (guard->inputs != NULL && file_is_among(path, guard->inputs)) {
        return "is an input of this command";
    }
    if (size == 0) {
        return kind != OUTPUT_REPLAY && is_source_name(path) ? "is a source file" : NULL;
    }
    if (!is_of_kind(path, kind)) {
        return kind == OUTPUT_REPLAY ? "is there already"
                                     : "is there already, and is not an output of this kind";
    }
    if (kind == OUTPUT_JUNIT || kind == OUTPUT_LCOV) {
        return NULL;
    }
    const char *role = role_in(guard->manifest, path, kind);
    g_autoptr(GPtrArray) near = discovery_near(path);
    for (unsigned i = 0; role == NULL && i < near->len; i++) {
        g_autoptr(manifest_auto) manifest = manifest_peek(near->pdata[i]);
        role = role_in(manifest, path, kind);
    }
    return role;
}

bool output_check(const struct output_guard *guard, const char *path, enum output_kind kind,
                  GError **error)
{
    struct stat status;
    if (path == NULL || guard->force || stat(path, &status) != 0 || !S_ISREG(status.st_mode)) {
        return true;
    }
    const char *reason = reason_to_keep(guard, path, status.st_size, kind);
    return reason == NULL ||
           error_at(error, (struct place){path}, "%s; --force replaces it", reason);
}

#include "core/compile/source/headers.h"

#include <errno.h>
#include <string.h>

#include "core/base/file.h"
#include "core/base/paths.h"

enum {
    MARKER_LEVELS = 3 /* How deep a header may lie in a copy of an SDK. */
};

static bool is_in_any(const struct headers *headers, const char *name)
{
    EACH (char, folder, headers->folders) {
        g_autofree char *path = g_build_filename(folder, name, NULL);
        if (inputs_read(headers->inputs, path)->bytes != NULL) {
            return true;
        }
    }
    return false;
}

/* clang asks for "FOLDER/NAME", one folder after another. Says whether a later folder will have
 * NAME exactly as it is spelt. */
static bool is_exact_elsewhere(const struct headers *headers, const char *path)
{
    const GPtrArray *const lists[] = {headers->folders, headers->includers};
    for (size_t i = 0; i < G_N_ELEMENTS(lists); i++) {
        EACH (char, folder, lists[i]) {
            if (g_str_has_prefix(path, folder) && path[strlen(folder)] == '/' &&
                is_in_any(headers, path + strlen(folder) + 1)) {
                return true;
            }
        }
    }
    return false;
}

/* Our header in place of `path`, if that lies in a copy of the console's usual SDK; else NULL. */
static const char *own_header_for(const struct headers *headers, const char *path)
{
    const struct machine *machine = headers->program->machine;
    const char *sdk_marker = headers->program->toolchain->sdk_marker;
    if (sdk_marker == NULL || paths_is_own(path) || !file_has_suffix(path, ".h")) {
        return NULL;
    }
    const char *game = headers->program->job.folder;
    g_autofree char *whole = g_canonicalize_filename(path, game);
    g_autofree char *folder = g_strdup(whole);
    for (unsigned level = 0; level < MARKER_LEVELS && strrchr(folder, '/') > folder; level++) {
        *strrchr(folder, '/') = '\0';
        const char *rest = whole + strlen(folder);
        g_autofree char *relative = file_relative(game, folder);
        g_autofree char *marker = g_build_filename(relative, sdk_marker, NULL);
        if (inputs_read(headers->inputs, marker)->error != ENOENT) {
            g_autofree char *ours =
                g_strconcat(PATHS_SDKS "/", machine->name, "/sdk/include", rest, NULL);
            return inputs_read(headers->inputs, ours)->bytes != NULL ? g_intern_string(ours) : NULL;
        }
    }
    return NULL;
}

static int find(void *user, const char *path, struct clang_file *file)
{
    const struct headers *headers = user;
    const char *name = inputs_resolve(headers->inputs, path);
    if (name == NULL) {
        return ENOENT;
    }
    const struct input_file *found = inputs_read(headers->inputs, name);
    if (found->bytes != NULL) {
        if (strcmp(name, path) != 0 && is_exact_elsewhere(headers, path)) {
            return ENOENT;
        }
        const char *ours = own_header_for(headers, name);
        name = ours != NULL ? ours : name;
        found = inputs_read(headers->inputs, name);
        g_ptr_array_add(headers->includers, g_path_get_dirname(name));
    }
    *file = (struct clang_file){found->bytes != NULL ? name : path, found->bytes, found->device,
                                found->inode};
    return found->error != EISDIR ? found->error : 0;
}

static void assembler_opened(void *user, const char *path, const char *bytes, size_t size)
{
    inputs_note_read(((const struct headers *)user)->inputs, path, bytes, size);
}

struct clang_files headers_for_clang(struct headers *headers)
{
    return (struct clang_files){headers, find, assembler_opened};
}

#include "core/base/paths.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "core/base/error.h"
#include "core/base/file.h"
#include "core/base/folders.h"
#include "core/base/os.h"

#define COMPILER "goldcart-compile"

/* The folder of the compiler: that of this program's installation, or its own, or, for the test
 * programs, the top of the build that they are in. */
static char *program_folder(void)
{
    g_autofree char *self = os_program_path();
    char *folder = g_path_get_dirname(self);
    g_autofree char *installed = g_canonicalize_filename(GOLDCART_BIN_TO_PROGRAMS, folder);
    while (!file_is_in(folder, COMPILER)) {
        g_autofree char *below = folder;
        if (strcmp(below, "/") == 0 || file_is_in(installed, COMPILER)) {
            return g_steal_pointer(&installed);
        }
        folder = g_path_get_dirname(below);
    }
    return folder;
}

static void *find_folders(void *)
{
    static char *folders[2];
    folders[0] = program_folder();
    folders[1] = g_canonicalize_filename(
        file_is_in(folders[0], "meson-info") ? GOLDCART_BUILD_TO_SDKS : GOLDCART_PROGRAMS_TO_SDKS,
        folders[0]);
    return (void *)folders;
}

char *paths_expand(const char *text)
{
    static GOnce once = G_ONCE_INIT;
    const char *const *folders = (const char *const *)g_once(&once, find_folders, NULL);
    GString *expanded = g_string_new(text);
    g_string_replace(expanded, PATHS_PROGRAMS, folders[0], 0);
    g_string_replace(expanded, PATHS_SDKS, folders[1], 0);
    g_string_replace(expanded, PATHS_CLANG, GOLDCART_CLANG_HEADERS, 0);
    return g_string_free(expanded, false);
}

bool paths_is_own(const char *path)
{
    return g_str_has_prefix(path, "/<");
}

void paths_append_place(GString *text, struct place place)
{
    const bool is_own = paths_is_own(place.file);
    g_string_append_printf(text, "%s%s:%u", is_own ? "SDK " : "",
                           is_own ? strrchr(place.file, '/') + 1 : place.file, place.line);
}

/* The tag keeps backups, and a build's search for a game's files, out of the folder. */
static bool make_folder(const char *path)
{
    return g_mkdir_with_parents(path, 0700) == 0 && access(path, W_OK) == 0 &&
           file_tag_as_cache(path, NULL);
}

/* For a user with no home, as in many containers. Modules are code, so it must be theirs alone. */
static char *private_temporary_folder(void)
{
    g_autofree char *path = g_strdup_printf("%s/goldcart-%u", g_get_tmp_dir(), geteuid());
    struct stat status;
    if (!make_folder(path) || lstat(path, &status) != 0 || !S_ISDIR(status.st_mode) ||
        status.st_uid != geteuid() || (status.st_mode & 0077) != 0) {
        return NULL;
    }
    return g_steal_pointer(&path);
}

char *paths_cache_folder(const char *name, GError **error)
{
    const char *chosen = g_getenv("GOLDCART_CACHE");
    const bool is_chosen = chosen != NULL && *chosen != '\0';
    g_autofree char *usual = g_build_filename(g_get_user_cache_dir(), "goldcart", NULL);
    g_autofree char *root = g_canonicalize_filename(is_chosen ? chosen : usual, NULL);
    g_autofree char *path = g_build_filename(root, name, NULL);
    if (make_folder(path)) {
        return g_steal_pointer(&path);
    }
    const char *cause = g_strerror(errno);
    g_autofree char *temporary = is_chosen ? NULL : private_temporary_folder();
    g_autofree char *other = temporary ? g_build_filename(temporary, name, NULL) : NULL;
    if (other != NULL && make_folder(other)) {
        return g_steal_pointer(&other);
    }
    error_at(error, (struct place){path},
             "cannot keep the cache here: %s. Set GOLDCART_CACHE to a folder that you can write",
             cause);
    return NULL;
}

#include "core/base/file.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "core/base/error.h"

enum {
    MAX_FOLDER_DEPTH = 32
};

bool file_error(GError **error, const char *path, const char *action)
{
    return error_at(error, (struct place){path}, "cannot %s: %s", action, g_strerror(errno));
}

GBytes *file_read(const char *path, size_t limit, GError **error)
{
    struct stat status;
    char *data = NULL;
    size_t size = 0;
    if (stat(path, &status) != 0) {
        file_error(error, path, "read it");
    } else if (!S_ISREG(status.st_mode)) {
        error_at(error, (struct place){path}, "is not a regular file");
    } else if ((size_t)status.st_size > limit) {
        error_at(error, (struct place){path}, "is larger than the limit of %zu KiB", limit / 1024);
    } else if (g_file_get_contents(path, &data, &size, error)) {
        return g_bytes_new_take(data, size);
    }
    return NULL;
}

static bool write_stream(const char *path, const void *data, size_t size, GError **error)
{
    FILE *stream = fopen(path, "wb");
    if (stream == NULL) {
        return file_error(error, path, "write it");
    }
    const bool written = fwrite(data, 1, size, stream) == size;
    return (fclose(stream) == 0 && written) || file_error(error, path, "write it");
}

bool file_write(const char *path, const void *data, size_t size, GError **error)
{
    struct stat status;
    if (stat(path, &status) == 0 && !S_ISREG(status.st_mode)) {
        return write_stream(path, data, size, error);
    }
    g_autofree char *target = file_identity(path);
    g_autofree char *folder = g_path_get_dirname(target);
    if (g_mkdir_with_parents(folder, 0777) != 0) {
        return file_error(error, folder, "make the folder");
    }
    return g_file_set_contents(target, size > 0 ? data : "", (gssize)size, error);
}

bool file_copy(const char *from, const char *to, GError **error)
{
    g_autoptr(GBytes) bytes = file_read(from, SIZE_MAX, error);
    return bytes != NULL &&
           file_write(to, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), error);
}

int file_lock_folder(const char *folder, GError **error)
{
    const int descriptor =
        g_mkdir_with_parents(folder, 0777) == 0 ? open(folder, O_RDONLY | O_CLOEXEC) : -1;
    if (descriptor >= 0 && flock(descriptor, LOCK_EX) == 0) {
        return descriptor;
    }
    file_error(error, folder, "use the folder");
    if (descriptor >= 0) {
        close(descriptor);
    }
    return -1;
}

static int remove_entry(const char *path, const struct stat *, int, struct FTW *)
{
    (void)remove(path);
    return 0;
}

void file_remove_tree(const char *path)
{
    nftw(path, remove_entry, MAX_FOLDER_DEPTH, FTW_DEPTH | FTW_PHYS);
}

static int compare_names(const void *left, const void *right)
{
    return strcmp(*(char *const *)left, *(char *const *)right);
}

/* Without `with_files`, it leaves out what the system says at once is a plain file. */
static GPtrArray *list(const char *folder, bool with_files)
{
    GPtrArray *names = g_ptr_array_new_with_free_func(g_free);
    DIR *stream = opendir(folder);
    for (const struct dirent *entry = NULL; stream != NULL && (entry = readdir(stream)) != NULL;) {
        if ((with_files || entry->d_type != DT_REG) && strcmp(entry->d_name, ".") != 0 &&
            strcmp(entry->d_name, "..") != 0) {
            g_ptr_array_add(names, g_strdup(entry->d_name));
        }
    }
    g_clear_pointer(&stream, closedir);
    g_ptr_array_sort(names, compare_names);
    return names;
}

GPtrArray *file_list(const char *folder)
{
    return list(folder, true);
}

struct walker {
    const struct file_walk *rules;
    GPtrArray *paths;
    GHashTable *visited; /* Folders, so that a link to a parent is not followed for ever. */
    GError *error;       /* The first. */
};

/* False, with `errno` set, if there is something at `path` that cannot be looked into. */
static bool can_see(const char *path, struct stat *status)
{
    if (stat(path, status) == 0) {
        return !S_ISDIR(status->st_mode) || access(path, R_OK | X_OK) == 0;
    }
    const bool is_missing = errno == ENOENT && !g_file_test(path, G_FILE_TEST_IS_SYMLINK);
    *status = (struct stat){0};
    return is_missing;
}

static void walk_path(struct walker *walker, const char *path, const char *name, unsigned level)
{
    const struct file_walk *rules = walker->rules;
    struct stat status;
    if (!can_see(path, &status)) {
        const bool matters = errno == EACCES || !rules->only_folders || strchr(name, '.') == NULL;
        file_error(matters && walker->error == NULL ? &walker->error : NULL, path,
                   errno == EACCES ? "read it" : "follow this link");
    } else if (!S_ISDIR(status.st_mode)) {
        if (level > 0 && !rules->only_folders &&
            (rules->suffix == NULL || file_has_suffix(name, rules->suffix))) {
            g_ptr_array_add(walker->paths, g_strdup(path));
        }
    } else if (level <= rules->depth &&
               (level == 0 || rules->skips == NULL || !rules->skips(path, level, rules->user)) &&
               g_hash_table_add(walker->visited,
                                g_strdup_printf("%ju %ju", (uintmax_t)status.st_dev,
                                                (uintmax_t)status.st_ino))) {
        g_autoptr(GPtrArray) names = list(path, !rules->only_folders);
        for (unsigned i = 0; i < names->len; i++) {
            g_autofree char *below = file_join(path, names->pdata[i]);
            if (*(const char *)names->pdata[i] != '.') {
                walk_path(walker, below, names->pdata[i], level + 1);
            }
        }
    }
}

bool file_walk(const char *folder, const struct file_walk *walk, GPtrArray *paths, GError **error)
{
    g_autoptr(GHashTable) visited = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    struct walker walker = {.rules = walk, .paths = paths, .visited = visited};
    walk_path(&walker, folder, "", 0);
    if (walker.error != NULL) {
        g_propagate_error(error, walker.error);
    }
    return walker.error == NULL;
}

bool file_find(const char *folder, const char *suffix, GPtrArray *paths, GError **error)
{
    return file_walk(folder, &(struct file_walk){.depth = G_MAXUINT, .suffix = suffix}, paths,
                     error);
}

bool file_tag_as_cache(const char *folder, GError **error)
{
    static const char signature[] = "Signature: 8a477f597d28d172789f06886806bc55\n";
    g_autofree char *path = file_join(folder, FILE_CACHE_TAG);
    return g_file_test(path, G_FILE_TEST_EXISTS) ||
           file_write(path, signature, strlen(signature), error);
}

bool file_is_in(const char *folder, const char *name)
{
    g_autofree char *path = file_join(folder, name);
    return g_file_test(path, G_FILE_TEST_EXISTS);
}

bool file_has_suffix(const char *path, const char *suffix)
{
    const size_t length = strlen(path);
    const size_t suffix_length = strlen(suffix);
    return length >= suffix_length &&
           g_ascii_strcasecmp(path + length - suffix_length, suffix) == 0;
}

bool file_ends_with_path(const char *path, const char *tail)
{
    return g_str_has_suffix(path, tail) &&
           (strlen(path) == strlen(tail) || path[strlen(path) - strlen(tail) - 1] == '/');
}

char *file_below(const char *folder, const char *path)
{
    g_autofree char *top = file_identity(folder);
    g_autofree char *whole = file_identity(path);
    const size_t length = strcmp(top, "/") == 0 ? 0 : strlen(top);
    if (strncmp(whole, top, length) != 0 || (whole[length] != '/' && whole[length] != '\0')) {
        return NULL;
    }
    return g_strdup(whole + length + (whole[length] == '/'));
}

char *file_join(const char *folder, const char *path)
{
    if (g_path_is_absolute(path) || strcmp(folder, ".") == 0) {
        return g_strdup(path);
    }
    return strcmp(path, ".") == 0 ? g_strdup(folder) : g_build_filename(folder, path, NULL);
}

char *file_identity(const char *path)
{
    char *resolved = realpath(path, NULL);
    if (resolved != NULL) {
        return resolved;
    }
    g_autofree char *folder = g_path_get_dirname(path);
    if (strcmp(folder, path) == 0) {
        return g_strdup(path);
    }
    g_autofree char *name = g_path_get_basename(path);
    g_autofree char *parent = file_identity(folder);
    return g_canonicalize_filename(name, parent);
}

bool file_is_same(const char *left, const char *right)
{
    g_autofree char *left_identity = file_identity(left);
    g_autofree char *right_identity = file_identity(right);
    return strcmp(left_identity, right_identity) == 0;
}

bool file_is_among(const char *path, const GPtrArray *paths)
{
    struct stat wanted;
    struct stat other;
    const bool exists = stat(path, &wanted) == 0;
    for (unsigned i = 0; exists && i < paths->len; i++) {
        if (stat(paths->pdata[i], &other) == 0 && other.st_dev == wanted.st_dev &&
            other.st_ino == wanted.st_ino) {
            return true;
        }
    }
    return false;
}

char *file_display_name(const char *path)
{
    g_autofree char *below = file_below(".", path);
    g_autofree char *whole = file_identity(path);
    if (below != NULL) {
        return g_strdup(below[0] == '\0' ? "." : below);
    }
    return g_strdup(strlen(path) < strlen(whole) ? path : whole);
}

char *file_relative(const char *folder, const char *path)
{
    g_autoptr(GString) relative = g_string_new(NULL);
    g_autofree char *from = file_identity(folder);
    g_autofree char *below = NULL;
    while ((below = file_below(from, path)) == NULL) {
        g_autofree char *child = from;
        from = g_path_get_dirname(child);
        g_string_append(relative, "../");
    }
    return g_strconcat(relative->str, below, NULL);
}

char *file_stem(const char *path)
{
    char *name = g_path_get_basename(path);
    char *dot = strrchr(name, '.');
    if (dot != NULL && dot > name) {
        *dot = '\0';
    }
    return name;
}

/* Whole files in and out. */
#pragma once

#include <glib.h>

/* Reads a regular file of at most `limit` bytes. A NUL follows the data, outside its size. */
GBytes *file_read(const char *path, size_t limit, GError **error);

/* Replaces a file in one step, through a unique temporary name, and makes its folders. A symbolic
 * link is written through, and so is a device or a pipe. */
bool file_write(const char *path, const void *data, size_t size, GError **error);

bool file_copy(const char *from, const char *to, GError **error);

/* "PATH: cannot ACTION: ..." from `errno`. Gives false. */
bool file_error(GError **error, const char *path, const char *action);

/* Makes a folder, waits for its lock, and holds that until the descriptor is closed. Gives -1 for
 * an error. */
int file_lock_folder(const char *folder, GError **error);

/* Removes a folder and all in it, without following links. A missing one is no error. */
void file_remove_tree(const char *path);

/* The names in a folder, sorted by byte. Empty if it cannot be read. */
GPtrArray *file_list(const char *folder);

struct file_walk {
    unsigned depth;     /* How many levels of folders it enters below the first. */
    const char *suffix; /* If not NULL, only names that end in this, in any letter case. */
    /* Optional. It is asked of each folder below the first, which is at level 0. */
    bool (*skips)(const char *folder, unsigned level, void *user);
    void *user;
    bool only_folders; /* No file is listed, and a link that is named like a file may lead nowhere.
                        */
};

/* Adds the files in and below `folder` as sorted paths that start with `folder`, and passes over
 * hidden names. A folder that cannot be read, or a link that leads nowhere, may hide files: it is
 * an error, although the walk goes on. A `folder` that does not exist is empty. */
bool file_walk(const char *folder, const struct file_walk *walk, GPtrArray *paths, GError **error);
/* The same at any depth, for a suffix. */
bool file_find(const char *folder, const char *suffix, GPtrArray *paths, GError **error);

/* Marks a folder as one that holds nothing of the user's, by the Cache Directory Tagging standard.
 */
#define FILE_CACHE_TAG "CACHEDIR.TAG"
bool file_tag_as_cache(const char *folder, GError **error);

/* Whether `name`, as seen from `folder`, is a file or a folder. */
bool file_is_in(const char *folder, const char *name);

bool file_has_suffix(const char *path, const char *suffix);

/* Whether `tail` is the whole of `path`, or its last few names. */
bool file_ends_with_path(const char *path, const char *tail);

/* What is left of `path` below `folder`, for g_free: "" if they are one, NULL if it lies outside.
 */
char *file_below(const char *folder, const char *path);

/* `path` as seen from `folder`, unless it is absolute, with no needless "./". */
char *file_join(const char *folder, const char *path);

/* An absolute path with links resolved as far as it exists: one name for one file. */
char *file_identity(const char *path);
bool file_is_same(const char *left, const char *right);

/* Whether one of `paths` leads to the file that is at `path`, through any kind of link. */
bool file_is_among(const char *path, const GPtrArray *paths);

/* The shorter way to name `path` from the working folder, for messages. */
char *file_display_name(const char *path);

/* The way from `folder` to `path`, for g_free. */
char *file_relative(const char *folder, const char *path);

/* The file's name without its folder and its last suffix, for g_free. */
char *file_stem(const char *path);

/* The inputs of a build: every question that it asked of the file system. A build reads no file in
 * any other way, so while each question keeps its answer, a new build would give the same product.
 *
 * Each question is put to the file system once. A file that is saved during a build is therefore
 * compiled and hashed as the same bytes. Paths are relative to the game's folder. */
#pragma once

#include <glib.h>
#include <stdint.h>

enum {
    INPUTS_MAX_FILE_BYTES = 256 << 20
};

struct inputs;

struct inputs *inputs_new(const char *folder);
/* An empty set that shares the answers of `parent`, which must outlive it. Each set may be used by
 * a thread of its own. */
struct inputs *inputs_new_part(const struct inputs *parent);
void inputs_free(struct inputs *inputs);
/* Adds the questions of `part`. */
void inputs_merge(struct inputs *inputs, const struct inputs *part);

/* ---- Questions. An answer lasts as long as the first set. ---- */

struct input_file {
    int error;     /* As errno; EISDIR for a folder. */
    GBytes *bytes; /* NULL if there is an error. A NUL follows the data. */
    uint64_t device;
    uint64_t inode;
};

const struct input_file *inputs_read(struct inputs *inputs, const char *path);

/* The path that Windows would open, where letter case does not matter and a backslash parts
 * folders: `path` itself if that exists, and NULL if nothing matches. */
const char *inputs_resolve(struct inputs *inputs, const char *path);

/* The files in `folder`, and up to `depth` folders below, whose names match a glob in any letter
 * case. It passes over the folder `skipped`, hidden names and caches. NULL-terminated. */
const char *const *inputs_search(struct inputs *inputs, const char *folder, const char *glob,
                                 unsigned depth, const char *skipped);

/* Notes a file that a library has read by itself; `bytes` is NULL if it found none. */
void inputs_note_read(struct inputs *inputs, const char *path, const void *bytes, size_t size);
/* False if a library has read other bytes than the answer holds. */
bool inputs_are_consistent(const struct inputs *inputs);

/* ---- The set as a whole ---- */

char *inputs_to_text(const struct inputs *inputs);
void inputs_add_text(struct inputs *inputs, const char *text);

/* A hash of `recipe` and of the questions with their answers, for g_free. With `game_only`,
 * goldcart's own files are left out. */
char *inputs_hash(const struct inputs *inputs, const char *recipe, bool game_only);

/* A quicker hash, which takes a file's size and times for its content. False if a file changed so
 * lately that a second change might leave those as they are. */
bool inputs_stamp(const struct inputs *inputs, uint64_t *stamp);

/* Adds, for g_free and as seen from the working folder, each file that was read or looked for. */
void inputs_list_paths(const struct inputs *inputs, GPtrArray *paths);

typedef struct inputs inputs_auto;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(inputs_auto, inputs_free)

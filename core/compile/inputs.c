#include "core/compile/inputs.h"

#include <errno.h>
#include <fnmatch.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>
#include <xxhash.h>

#include "core/base/file.h"
#include "core/base/os.h"
#include "core/base/paths.h"
#include "hw/number.h"

enum {
    SETTLED_SECONDS = 2, /* The coarsest file times are FAT's. */
};

/* A question is one of these letters and a path. Some go on with more lines. */
enum question_kind {
    READ = 'r',
    RESOLVE = 'w',
    SEARCH = 's', /* Then the depth, the skipped folder and the glob. */
    WALK = 'a',   /* A search without its glob, which all searches of one folder share. */
    LIST = 'l',
};

struct answer {
    XXH128_hash_t hash;
    struct input_file file;
    GPtrArray *paths; /* NULL-terminated. */
};

struct answers {
    char *folder;
    GHashTable *by_question;
    GRecMutex lock;
    time_t start; /* No answer is older. */
    bool is_consistent;
};

struct inputs {
    struct answers *answers;
    GHashTable *questions;
    bool is_part;
};

static void free_answer(void *data)
{
    struct answer *answer = data;
    g_bytes_unref(answer->file.bytes);
    g_ptr_array_unref(answer->paths);
    g_free(answer);
}

struct inputs *inputs_new_part(const struct inputs *parent)
{
    const struct inputs inputs = {
        .answers = parent->answers,
        .questions = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
        .is_part = true,
    };
    return g_memdup2(&inputs, sizeof inputs);
}

struct inputs *inputs_new(const char *folder)
{
    struct answers *answers = g_new0(struct answers, 1);
    answers->folder = file_identity(folder);
    answers->by_question = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, free_answer);
    answers->start = time(NULL);
    answers->is_consistent = true;
    g_rec_mutex_init(&answers->lock);
    struct inputs *inputs = inputs_new_part(&(struct inputs){.answers = answers});
    inputs->is_part = false;
    return inputs;
}

void inputs_free(struct inputs *inputs)
{
    if (!inputs->is_part) {
        g_hash_table_unref(inputs->answers->by_question);
        g_rec_mutex_clear(&inputs->answers->lock);
        g_free(inputs->answers->folder);
        g_free(inputs->answers);
    }
    g_hash_table_unref(inputs->questions);
    g_free(inputs);
}

static GList *sorted_questions(const struct inputs *inputs)
{
    return g_list_sort(g_hash_table_get_keys(inputs->questions), (GCompareFunc)strcmp);
}

void inputs_merge(struct inputs *inputs, const struct inputs *part)
{
    g_autoptr(GList) questions = g_hash_table_get_keys(part->questions);
    for (const GList *question = questions; question != NULL; question = question->next) {
        g_hash_table_add(inputs->questions, g_strdup(question->data));
    }
}

/* ---- Finding the answers ---- */

static const struct answer *ask(struct answers *answers, enum question_kind kind, const char *text);

static char *locate(const struct answers *answers, const char *path)
{
    g_autofree char *real = paths_expand(path);
    return file_join(answers->folder, real);
}

static void read_file(const struct answers *answers, const char *path, struct answer *answer)
{
    g_autofree char *real = locate(answers, path);
    struct input_file *file = &answer->file;
    struct stat status = {0};
    if (stat(real, &status) != 0) {
        file->error = errno == EACCES ? EACCES : ENOENT;
    } else if (S_ISDIR(status.st_mode)) {
        file->error = EISDIR;
    } else {
        const int cause = status.st_size > INPUTS_MAX_FILE_BYTES ? EFBIG : EACCES;
        file->bytes = file_read(real, INPUTS_MAX_FILE_BYTES, NULL);
        file->error = file->bytes == NULL ? cause : 0;
    }
    file->device = status.st_dev;
    file->inode = status.st_ino;
    answer->hash = file->bytes != NULL ? XXH3_128bits(g_bytes_get_data(file->bytes, NULL),
                                                      g_bytes_get_size(file->bytes))
                                       : (XXH128_hash_t){.low64 = (uint64_t)file->error};
}

static bool exists(const struct answers *answers, const char *path)
{
    g_autofree char *real = locate(answers, path);
    return access(real, F_OK) == 0;
}

static char *resolve(struct answers *answers, const char *path)
{
    if (exists(answers, path)) {
        return g_strdup(path);
    }
    g_autofree char *slashed = g_strdelimit(g_strdup(path), "\\", '/');
    g_autofree char *typed_folder = g_path_get_dirname(slashed);
    g_autofree char *name = g_path_get_basename(slashed);
    const char *folder = strcmp(typed_folder, path) != 0
                             ? ask(answers, RESOLVE, typed_folder)->paths->pdata[0]
                             : NULL;
    g_autofree char *exact = folder != NULL ? g_build_filename(folder, name, NULL) : NULL;
    if (folder == NULL || exists(answers, exact)) {
        return g_steal_pointer(&exact);
    }
    for (void **entry = ask(answers, LIST, folder)->paths->pdata; *entry != NULL; entry++) {
        if (g_ascii_strcasecmp(*entry, name) == 0) {
            return g_build_filename(folder, *entry, NULL);
        }
    }
    return NULL;
}

static bool is_skipped(const char *folder, unsigned, void *skipped)
{
    return file_is_in(folder, FILE_CACHE_TAG) || file_is_same(folder, skipped);
}

static void walk(const struct answers *answers, const char *text, GPtrArray *paths)
{
    g_auto(GStrv) lines = g_strsplit(text, "\n", 3);
    g_autofree char *top = locate(answers, lines[0]);
    g_autofree char *skipped = locate(answers, lines[2]);
    g_autoptr(GPtrArray) found = g_ptr_array_new_with_free_func(g_free);
    const struct file_walk rules = {
        .depth = (unsigned)number_read(lines[1], NULL), .skips = is_skipped, .user = skipped};
    file_walk(top, &rules, found, NULL);
    for (unsigned i = 0; i < found->len; i++) {
        g_ptr_array_add(paths, file_join(lines[0], (char *)found->pdata[i] + strlen(top) + 1));
    }
}

static void search(struct answers *answers, const char *text, GPtrArray *paths)
{
    const char *glob = strrchr(text, '\n') + 1;
    g_autofree char *place = g_strndup(text, (size_t)(glob - 1 - text));
    for (void **path = ask(answers, WALK, place)->paths->pdata; *path != NULL; path++) {
        const char *slash = strrchr(*path, '/');
        if (fnmatch(glob, slash != NULL ? slash + 1 : *path, FNM_CASEFOLD) == 0) {
            g_ptr_array_add(paths, g_strdup(*path));
        }
    }
}

static struct answer *find_answer(struct answers *answers, enum question_kind kind,
                                  const char *text)
{
    struct answer *answer = g_new0(struct answer, 1);
    answer->paths = g_ptr_array_new_null_terminated(1, g_free, true);
    g_autofree char *real = kind == LIST ? locate(answers, text) : NULL;
    char *resolved = kind == RESOLVE ? resolve(answers, text) : NULL;
    if (kind == READ) {
        read_file(answers, text, answer);
    } else if (kind == LIST) {
        g_ptr_array_extend_and_steal(answer->paths, file_list(real));
    } else if (kind == WALK) {
        walk(answers, text, answer->paths);
    } else if (kind == SEARCH) {
        search(answers, text, answer->paths);
    } else if (resolved != NULL) {
        g_ptr_array_add(answer->paths, resolved);
    }
    for (void **path = answer->paths->pdata; *path != NULL; path++) {
        answer->hash = XXH3_128bits_withSeed(*path, strlen(*path), answer->hash.low64);
    }
    return answer;
}

static const struct answer *ask(struct answers *answers, enum question_kind kind, const char *text)
{
    g_autofree char *question = g_strdup_printf("%c%s", kind, text);
    g_rec_mutex_lock(&answers->lock);
    struct answer *answer = g_hash_table_lookup(answers->by_question, question);
    if (answer == NULL) {
        answer = find_answer(answers, kind, text);
        g_hash_table_insert(answers->by_question, g_steal_pointer(&question), answer);
    }
    g_rec_mutex_unlock(&answers->lock);
    return answer;
}

/* ---- Questions ---- */

static const struct answer *record(struct inputs *inputs, enum question_kind kind, const char *text)
{
    g_hash_table_add(inputs->questions, g_strdup_printf("%c%s", kind, text));
    return ask(inputs->answers, kind, text);
}

const struct input_file *inputs_read(struct inputs *inputs, const char *path)
{
    return &record(inputs, READ, path)->file;
}

const char *inputs_resolve(struct inputs *inputs, const char *path)
{
    return record(inputs, RESOLVE, path)->paths->pdata[0];
}

const char *const *inputs_search(struct inputs *inputs, const char *folder, const char *glob,
                                 unsigned depth, const char *skipped)
{
    g_autofree char *text = g_strdup_printf("%s\n%u\n%s\n%s", folder, depth, skipped, glob);
    return (const char *const *)record(inputs, SEARCH, text)->paths->pdata;
}

void inputs_note_read(struct inputs *inputs, const char *path, const void *bytes, size_t size)
{
    GBytes *known = inputs_read(inputs, path)->bytes;
    g_autoptr(GBytes) seen = bytes != NULL ? g_bytes_new_static(bytes, size) : NULL;
    if (seen != NULL && (known == NULL || !g_bytes_equal(known, seen))) {
        __atomic_store_n(&inputs->answers->is_consistent, false, __ATOMIC_RELAXED);
    }
}

bool inputs_are_consistent(const struct inputs *inputs)
{
    return __atomic_load_n(&inputs->answers->is_consistent, __ATOMIC_RELAXED);
}

/* ---- The set as a whole ---- */

char *inputs_to_text(const struct inputs *inputs)
{
    g_autoptr(GList) questions = sorted_questions(inputs);
    GString *text = g_string_new(NULL);
    for (const GList *question = questions; question != NULL; question = question->next) {
        g_autofree char *line = g_strescape(question->data, NULL);
        g_string_append(text, line);
        g_string_append_c(text, '\n');
    }
    return g_string_free(text, false);
}

void inputs_add_text(struct inputs *inputs, const char *text)
{
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    for (char **line = lines; *line != NULL; line++) {
        if (**line != '\0') {
            g_hash_table_add(inputs->questions, g_strcompress(*line));
        }
    }
}

char *inputs_hash(const struct inputs *inputs, const char *recipe, bool game_only)
{
    g_autoptr(GString) key = g_string_new_len(recipe, (gssize)strlen(recipe) + 1);
    g_autoptr(GList) questions = sorted_questions(inputs);
    for (const GList *item = questions; item != NULL; item = item->next) {
        const char *question = item->data;
        if (!game_only || !paths_is_own(question + 1)) {
            const struct answer *answer = ask(inputs->answers, question[0], question + 1);
            g_string_append_len(key, question, (gssize)strlen(question) + 1);
            g_string_append_len(key, (const char *)&answer->hash, sizeof answer->hash);
        }
    }
    const XXH128_hash_t hash = XXH3_128bits(key->str, key->len);
    return g_strdup_printf("%016" G_GINT64_MODIFIER "x%016" G_GINT64_MODIFIER "x", hash.high64,
                           hash.low64);
}

bool inputs_stamp(const struct inputs *inputs, uint64_t *stamp)
{
    const time_t start = inputs->answers->start;
    bool is_settled = true;
    g_autoptr(GList) questions = g_hash_table_get_keys(inputs->questions);
    *stamp = 0;
    for (const GList *item = questions; item != NULL; item = item->next) {
        const char *question = item->data;
        const uint64_t seed = XXH3_64bits(question, strlen(question));
        if (question[0] != READ) {
            const struct answer *answer = ask(inputs->answers, question[0], question + 1);
            *stamp += XXH3_64bits_withSeed(&answer->hash, sizeof answer->hash, seed);
            continue;
        }
        g_autofree char *real = locate(inputs->answers, question + 1);
        struct stat status = {0};
        if (stat(real, &status) != 0 || S_ISDIR(status.st_mode)) {
            status = (struct stat){.st_mode = status.st_mode};
        }
        const int64_t facts[] = {(int64_t)status.st_ino, status.st_mode, status.st_size,
                                 status.st_mtime, os_change_time(&status)};
        *stamp += XXH3_64bits_withSeed(facts, sizeof facts, seed);
        is_settled &= start - MAX(status.st_ctime, status.st_mtime) > SETTLED_SECONDS;
    }
    return is_settled;
}

void inputs_list_paths(const struct inputs *inputs, GPtrArray *paths)
{
    g_autoptr(GList) questions = g_hash_table_get_keys(inputs->questions);
    for (const GList *item = questions; item != NULL; item = item->next) {
        const char *question = item->data;
        if (question[0] != SEARCH) {
            g_ptr_array_add(paths, locate(inputs->answers, question + 1));
        }
    }
}

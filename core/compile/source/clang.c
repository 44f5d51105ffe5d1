/* Gives units their products, side by side: from the cache, or else from clang. */
#include <pthread.h>
#include <string.h>

#include "core/base/text.h"
#include "core/compile/cache.h"
#include "core/compile/dialect/source.h"
#include "core/compile/job.h"
#include "core/compile/source/flags.h"
#include "core/compile/source/headers.h"
#include "core/compile/source/source.h"

enum {
    STACK_BYTES = 256 << 20 /* clang recurses once for each level of nesting in the source. */
};

/* The work on one unit. */
struct task {
    const struct program *program;
    struct unit *unit;
    struct flags flags;
    struct clang_files files;
    GArray *errors; /* Of the latest run. */
};

/* Runs clang on `text` under the unit's name, or with no text on the unit's file. */
static GBytes *run(const struct task *task, enum clang_output output, const char *language,
                   const char *text, GError **error)
{
    g_autoptr(GPtrArray) flags = words_new();
    words_add(flags, words_of(task->flags.language));
    words_add(flags, strcmp(language, "cpp-output") != 0 ? words_of(task->flags.reading) : NULL);
    words_add(flags, output == CLANG_BITCODE ? words_of(task->flags.coding) : NULL);
    WORDS_ADD(flags, "-x", language);
    const struct clang_job job = {
        .output = output,
        .flags = words_of(flags),
        .path = task->unit->name,
        .text = text,
        .files = &task->files,
        .gcc_order = task->program->toolchain->rewrite == NULL,
    };
    return clang_run(&job, g_array_set_size(task->errors, 0), error);
}

static GBytes *read_embedded(const void *task, const char *path)
{
    GBytes *bytes = inputs_read(((const struct task *)task)->unit->inputs, path)->bytes;
    return bytes != NULL ? g_bytes_ref(bytes) : NULL;
}

static GBytes *compile_dialect(const struct task *task, GError **error)
{
    g_autoptr(GBytes) preprocessed = run(task, CLANG_PREPROCESSED, "c", task->unit->text, error);
    if (preprocessed == NULL) {
        return NULL;
    }
    g_autofree char *text = source_rewrite(
        task->program->toolchain, g_bytes_get_data(preprocessed, NULL),
        words_of(task->flags.language), &(struct dialect_files){read_embedded, task}, error);
    return text != NULL ? run(task, CLANG_BITCODE, "cpp-output", text, error) : NULL;
}

/* Puts `void` before each name of the unit's own file that was declared with another type before.
 * That mends a definition that has no type, and nothing else. */
static bool add_voids(GString *source, const GArray *errors)
{
    const size_t length = source->len;
    for (unsigned i = errors->len; i > 0; i--) {
        const struct clang_error *error = &g_array_index(errors, struct clang_error, i - 1);
        if (error->kind == CLANG_CONFLICTING_TYPES && error->offset < length &&
            g_str_has_prefix(source->str + error->offset, error->name)) {
            g_string_insert(source, (gssize)error->offset, "void ");
        }
    }
    return source->len != length;
}

/* gcc lets a function be called before it is declared, and then be defined as void. It also lets
 * one be declared as void, and then be defined with no type. */
static GBytes *compile_gnu(const struct task *task, GError **error)
{
    g_autoptr(GError) first = NULL;
    GBytes *product = run(task, CLANG_BITCODE, "c", task->unit->text, &first);
    g_autoptr(GString) text = g_string_new(NULL);
    for (unsigned i = 0; i < task->errors->len; i++) {
        const struct clang_error *late = &g_array_index(task->errors, struct clang_error, i);
        if (late->kind == CLANG_DECLARED_LATE) {
            g_string_append_printf(text, "void %s(); ", late->name);
        }
    }
    const bool is_mendable = task->errors->len != 0 && task->unit->text == NULL;
    g_autoptr(GString) source = g_string_new(
        is_mendable
            ? g_bytes_get_data(inputs_read(task->unit->inputs, task->unit->name)->bytes, NULL)
            : "");
    const bool has_voids = add_voids(source, task->errors);
    if (is_mendable && (text->len != 0 || has_voids)) {
        g_string_append_printf(text, "\n#line 1\n%s", text_skip_bom(source->str));
        g_autoptr(GError) second = NULL;
        product = run(task, CLANG_BITCODE, "c", text->str, &second);
        if (!has_voids &&
            (task->errors->len == 0 ||
             g_array_index(task->errors, struct clang_error, 0).kind != CLANG_CONFLICTING_TYPES)) {
            g_clear_error(&first);
            first = g_steal_pointer(&second);
        }
    }
    if (product == NULL) {
        g_propagate_error(error, g_steal_pointer(&first));
    }
    return product;
}

/* devkitPro's rules preprocess .s files as well as .S files. */
static GBytes *assemble(const struct task *task, GError **error)
{
    const struct unit *unit = task->unit;
    const struct toolchain *toolchain = task->program->toolchain;
    GBytes *foreign = toolchain->translate_assembly != NULL && unit->text == NULL
                          ? inputs_read(unit->inputs, unit->name)->bytes
                          : NULL;
    g_autofree char *text =
        foreign != NULL
            ? toolchain->translate_assembly(unit->name, g_bytes_get_data(foreign, NULL), error)
            : g_strdup(unit->text);
    GBytes *object =
        *error == NULL ? run(task, CLANG_OBJECT, "assembler-with-cpp", text, error) : NULL;
    g_prefix_error(error,
                   "%s: error: only assembly that holds data can be built. Name the functions of "
                   "any other under `stub`, and leave it out of `sources`\n",
                   unit->name);
    return object;
}

static GBytes *compile(const struct task *task, GError **error)
{
    if (task->unit->is_assembly) {
        return assemble(task, error);
    }
    return task->program->toolchain->rewrite == NULL ? compile_gnu(task, error)
                                                     : compile_dialect(task, error);
}

/* Games whose flags agree share the SDK's units. */
static char *recipe_of(const struct task *task)
{
    g_autoptr(GPtrArray) words = words_new();
    WORDS_ADD(words, task->unit->name, task->unit->text != NULL ? task->unit->text : "");
    words_add(words, words_of(task->flags.language));
    words_add(words, words_of(task->flags.reading));
    return job_join_words(words_of(words));
}

static void find_or_compile(const struct program *program, struct unit *unit)
{
    unit->inputs = inputs_new_part(program->inputs);
    g_autoptr(GArray) errors = g_array_new(false, false, sizeof(struct clang_error));
    g_autoptr(GPtrArray) includers = g_ptr_array_new_with_free_func(g_free);
    const struct flags flags = flags_choose(program, unit);
    struct headers headers = {program, unit->inputs, flags.folders, includers};
    const struct task task = {program, unit, flags, headers_for_clang(&headers), errors};
    g_autofree char *recipe = recipe_of(&task);
    const struct cache_key key = {program->cache, recipe, (const char *const[]){unit->name, NULL}};
    g_autoptr(GError) error = NULL;
    unit->product = cache_find(&key, unit->inputs);
    const bool is_new = unit->product == NULL;
    unit->product = is_new ? compile(&task, &error) : unit->product;
    if (is_new && unit->product != NULL) {
        cache_store(&key, unit->inputs, unit->product, &error);
    }
    unit->messages = error != NULL ? g_strdup(error->message) : NULL;
}

struct queue {
    const struct program *program;
    const GPtrArray *units;
    int taken;
};

static void *work(void *user)
{
    struct queue *queue = user;
    for (unsigned i = 0; (i = (unsigned)g_atomic_int_add(&queue->taken, 1)) < queue->units->len;) {
        find_or_compile(queue->program, queue->units->pdata[i]);
    }
    return NULL;
}

/* Leaves out each error that an earlier unit has met in the same header, with the lines that say
 * how it was included and those that follow it. */
static void add_new_errors(GString *errors, const char *messages, GHashTable *said)
{
    g_auto(GStrv) lines = g_strsplit(messages, "\n", -1);
    g_autoptr(GString) includers = g_string_new(NULL);
    bool is_new = true;
    for (char **line = lines; *line != NULL; line++) {
        if (g_str_has_prefix(*line, "In file included from ")) {
            g_string_append_printf(includers, "%s\n", *line);
            continue;
        }
        if (**line != ' ' && strstr(*line, "error: ") != NULL) {
            is_new = g_hash_table_add(said, g_strdup(*line));
        }
        if (is_new) {
            g_string_append_printf(errors, "%s%s\n", includers->str, *line);
        }
        g_string_truncate(includers, 0);
    }
}

void clang_compile(struct program *program, GPtrArray *units)
{
    struct queue queue = {program, units};
    const unsigned count = MIN(units->len, g_get_num_processors());
    g_autofree pthread_t *threads = g_new(pthread_t, count);
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    unsigned started = 0;
    while (started < count && pthread_create(&threads[started], &attributes, work, &queue) == 0) {
        started++;
    }
    for (unsigned i = 0; i < started; i++) {
        pthread_join(threads[i], NULL);
    }
    work(&queue); /* In case no thread could be started. */
    g_autoptr(GHashTable) said = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    EACH (struct unit, unit, units) {
        inputs_merge(program->inputs, unit->inputs);
        if (unit->messages != NULL) {
            add_new_errors(program->errors, unit->messages, said);
        }
    }
}

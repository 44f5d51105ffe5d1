#include "core/replay/replay.h"

#include <string.h>
#include <xxhash.h>

#include "core/base/file.h"
#include "core/base/text.h"
#include "core/project/names.h"
#include "core/replay/statements.h"

enum {
    MAX_SAVE_BYTES = 16 << 20,
};

static bool parse_file(struct parser *parser, const char *path, char *text);

static void add_to_digest(struct replay *replay, const void *data, size_t size)
{
    replay->digest = XXH3_64bits_withSeed(data, size, replay->digest);
}

/* ---- Lines that leave no statement ---- */

static bool parse_include(struct parser *parser)
{
    const char *path = words_take_path(parser);
    if (path == NULL) {
        return false;
    }
    g_ptr_array_add(parser->replay->files, g_strdup(path));
    g_autofree char *text = text_read(path, parser->error);
    return text != NULL && parse_file(parser, path, text);
}

static bool at_power_on(struct parser *parser, const char *keyword)
{
    if (parser->frames > 0) {
        return error_set(parser->error, "`%s` must come before the first frame", keyword);
    }
    g_autofree char *what = g_strdup_printf("`%s`", keyword);
    return words_claim(parser, keyword, what);
}

static bool parse_seed(struct parser *parser)
{
    return at_power_on(parser, "seed") &&
           words_take_number(parser, "the seed", 0, UINT32_MAX, &parser->replay->seed);
}

static bool parse_ram(struct parser *parser)
{
    parser->replay->random_ram = true;
    return (words_take_keyword(parser, "random") ||
            error_set(parser->error, "expected `ram random N`")) &&
           at_power_on(parser, "ram random") &&
           words_take_number(parser, "the seed", 0, UINT32_MAX, &parser->replay->ram_seed);
}

static bool parse_sram(struct parser *parser)
{
    if (parser->machine->save_memory == NULL) {
        return error_set(parser->error, "the %s has no save memory", parser->machine->name);
    }
    const char *path = at_power_on(parser, "sram") ? words_take_path(parser) : NULL;
    if (path == NULL) {
        return false;
    }
    g_ptr_array_add(parser->replay->files, g_strdup(path));
    parser->replay->save_place = parser->place;
    GBytes *save = parser->replay->save = file_read(path, MAX_SAVE_BYTES, parser->error);
    if (save != NULL) {
        add_to_digest(parser->replay, g_bytes_get_data(save, NULL), g_bytes_get_size(save));
    }
    return save != NULL;
}

static bool parse_option(struct parser *parser)
{
    const char *key = words_take_until(parser, " \t=");
    if (*parser->rest != '=') {
        return error_set(parser->error, "expected `option KEY = VALUE`");
    }
    words_advance(parser, 1);
    const char *value = words_take_rest(parser, "the value");
    const struct machine_option *option =
        value != NULL ? names_find_option(parser->machine, key, value, parser->error) : NULL;
    if (option == NULL) {
        return false;
    }
    if (!option->per_replay) {
        return error_set(parser->error, "%s changes the build, so only the manifest can set it",
                         option->name);
    }
    g_ptr_array_add(parser->replay->options, g_strconcat(option->name, "=", value, NULL));
    g_autofree char *keyword = g_strconcat("option ", option->name, NULL);
    return at_power_on(parser, keyword);
}

static bool parse_todo(struct parser *parser)
{
    parser->replay->todo = words_take_rest(parser, "the reason");
    parser->replay->todo_place = parser->place;
    return parser->replay->todo != NULL && words_claim(parser, "todo", "`todo`");
}

/* ---- Lines and files ---- */

static const struct setting {
    const char *keyword;
    bool (*parse)(struct parser *parser);
} settings[] = {
    {"include", parse_include}, {"seed", parse_seed},     {"ram", parse_ram},
    {"sram", parse_sram},       {"option", parse_option}, {"todo", parse_todo},
};

static bool add_statement(struct parser *parser, enum statement_kind kind)
{
    GArray *statements = parser->replay->statements;
    g_array_set_size(statements, statements->len + 1);
    struct statement *statement = &g_array_index(statements, struct statement, statements->len - 1);
    *statement = (struct statement){kind, parser->place};
    const uint64_t passes = parser->blocks[parser->depth].passes;
    if (statement_types[kind].parse != NULL && !statement_types[kind].parse(parser, statement)) {
        return false;
    }
    const uint64_t frames = statement->frames;
    parser->frames += passes * frames;
    parser->replay->work += passes * MAX(1, statement->expression != NULL ? 1 : frames);
    return parser->replay->work <= REPLAY_MAX_WORK ||
           error_set(parser->error, "the replay runs past the limit of %d frames and statements",
                     REPLAY_MAX_WORK);
}

static bool ends_line(const struct parser *parser, const char *keyword)
{
    return *parser->rest == '\0' ||
           error_set(parser->error, "unexpected '%.40s' at the end of `%s`", parser->rest, keyword);
}

/* Takes a keyword and its subject, if the line starts with them. It tells `expect frame title` from
 * `expect frame > 3`, in which `frame` is a variable. */
static bool take_type(struct parser *parser, const struct statement_type *type)
{
    char *const start = parser->rest;
    bool is_it = true;
    for (const char *const *word = type->words; is_it && *word != NULL; word++) {
        is_it = words_take_keyword(parser, *word);
    }
    const char *after = parser->rest;
    const bool is_path = *after == '/' && strpbrk(after, " \t=<>") == NULL;
    is_it &= type->words[1] == NULL || *after == '\0' || is_path ||
             strchr("=!<>+-*/%&|^?[", *after) == NULL;
    parser->rest = is_it ? parser->rest : start;
    return is_it;
}

static bool parse_line(struct parser *parser)
{
    if (++parser->lines > REPLAY_MAX_STATEMENTS) {
        return error_set(parser->error, "the replay is past the limit of %d statements",
                         REPLAY_MAX_STATEMENTS);
    }
    for (unsigned kind = 0; kind < STATEMENT_KINDS; kind++) {
        if (take_type(parser, &statement_types[kind])) {
            return add_statement(parser, kind) && ends_line(parser, statement_types[kind].words[0]);
        }
    }
    for (size_t i = 0; i < G_N_ELEMENTS(settings); i++) {
        if (words_take_keyword(parser, settings[i].keyword)) {
            return settings[i].parse(parser) && ends_line(parser, settings[i].keyword);
        }
    }
    struct near_match match = {words_take(parser)};
    for (const struct statement_type *type = statement_types;
         type < statement_types + STATEMENT_KINDS; type++) {
        near_match_offer(&match, type->words[1] == NULL ? type->words[0] : "");
    }
    for (size_t i = 0; i < G_N_ELEMENTS(settings); i++) {
        near_match_offer(&match, settings[i].keyword);
    }
    return near_match_error(&match, "statement", parser->error);
}

static bool locate(struct parser *parser, struct place place)
{
    if (!parser->located) {
        error_locate(parser->error, place);
    }
    parser->located = true;
    return false;
}

static bool parse_lines(struct parser *parser, const char *path, char *text)
{
    char *line = NULL;
    for (struct place place = {path, 1}; (line = text_next_line(&text)) != NULL; place.line++) {
        text_cut_comment(line, "#", false);
        parser->place = place;
        parser->rest = line;
        words_advance(parser, 0);
        if (*parser->rest != '\0' && !parse_line(parser)) {
            return locate(parser, place);
        }
    }
    if (parser->depth > parser->file_depth) {
        error_set(parser->error, "this block has no `end`");
        return locate(parser,
                      replay_statement(parser->replay, parser->blocks[parser->depth].start)->place);
    }
    return true;
}

static bool parse_file(struct parser *parser, const char *path, char *text)
{
    g_autofree char *identity = file_identity(path);
    if (g_ptr_array_find_with_equal_func(parser->open_files, identity, g_str_equal, NULL)) {
        return error_set(parser->error, "include cycle: %s includes itself", path);
    }
    if (parser->open_files->len > REPLAY_MAX_NESTING) {
        return error_set(parser->error, "includes nest deeper than the limit of %d",
                         REPLAY_MAX_NESTING);
    }
    add_to_digest(parser->replay, text, strlen(text));
    char *const rest = parser->rest;
    const unsigned file_depth = parser->file_depth;
    parser->file_depth = parser->depth;
    g_ptr_array_add(parser->open_files, identity);
    const bool ok = parse_lines(parser, path, text);
    g_ptr_array_remove(parser->open_files, identity);
    parser->file_depth = file_depth;
    parser->rest = rest;
    return ok;
}

/* A golden is never inside a block that repeats, so one pass from the end finds every look. */
static void mark_looks(GArray *statements)
{
    bool before_look = false;
    bool before_end = true;
    for (unsigned i = statements->len; i-- > 0;) {
        struct statement *statement = &g_array_index(statements, struct statement, i);
        statement->before_look = before_look;
        statement->before_end = before_end;
        if (statement_types[statement->kind].looks) {
            before_look = true;
        } else if (statement->kind == STATEMENT_REPEAT && statement->passes == 0) {
            const struct statement *end = statement + (statement->partner - i);
            before_look = end->before_look;
            before_end = end->before_end;
        } else if (statement->frames > 0) {
            before_look = false;
            before_end = false;
        }
    }
}

static void clear_statement(void *data)
{
    expression_free(((struct statement *)data)->expression);
}

struct replay *replay_parse(const char *text, const char *path, const struct machine *machine,
                            const struct module *module, GError **error)
{
    g_autoptr(replay_auto) replay = g_new0(struct replay, 1);
    replay->strings = g_string_chunk_new(1024);
    replay->path = g_string_chunk_insert(replay->strings, path);
    replay->statements = g_array_new(false, false, sizeof(struct statement));
    g_array_set_clear_func(replay->statements, clear_statement);
    replay->options = g_ptr_array_new_with_free_func(g_free);
    replay->files = g_ptr_array_new_with_free_func(g_free);
    g_ptr_array_add(replay->files, g_strdup(path));

    g_autofree char *lines = g_strdup(text);
    g_autoptr(GPtrArray) open_files = g_ptr_array_new();
    g_autoptr(GHashTable) names = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    struct parser parser = {.replay = replay,
                            .machine = machine,
                            .module = module,
                            .error = error,
                            .blocks = {{.passes = 1}},
                            .open_files = open_files,
                            .names = names};
    if (!parse_file(&parser, replay->path, lines)) {
        return NULL;
    }
    mark_looks(replay->statements);
    return g_steal_pointer(&replay);
}

struct replay *replay_load(const char *path, const struct machine *machine,
                           const struct module *module, GError **error)
{
    g_autofree char *text = text_read(path, error);
    return text != NULL ? replay_parse(text, path, machine, module, error) : NULL;
}

void replay_free(struct replay *replay)
{
    if (replay == NULL) {
        return;
    }
    g_array_unref(replay->statements);
    g_ptr_array_unref(replay->options);
    g_ptr_array_unref(replay->files);
    g_clear_pointer(&replay->save, g_bytes_unref);
    g_string_chunk_free(replay->strings);
    g_free(replay);
}

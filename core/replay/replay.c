#include "core/replay/replay.h"

#include <string.h>
#include <xxhash.h>

#include "core/base/file.h"
#include "core/base/text.h"
#include "core/golden/golden.h"
#include "core/replay/names.h"
#include "core/replay/replay_words.h"

enum {
    MAX_SAVE_BYTES = 16 << 20,
    MAX_COORDINATE = 32767,
};

static bool parse_file(struct parser *parser, const char *path, char *text);

static void add_to_digest(struct replay *replay, const void *data, size_t size)
{
    replay->digest = XXH3_64bits_withSeed(data, size, replay->digest);
}

/* ---- Statements ---- */

/* The last `within` that is a word of its own and ends an expression. */
static char *find_within(char *text)
{
    char *found = NULL;
    for (char *at = text; (at = strcasestr(at, "within")) != NULL; at++) {
        const char *after = text_skip_spaces(at + strlen("within"));
        if (at > text && (g_ascii_isspace(at[-1]) || at[-1] == ')') &&
            words_is_keyword(at, "within") &&
            (*after == '\0' || g_ascii_isalnum(*after) || *after == '-')) {
            found = at;
        }
    }
    return found;
}

static bool parse_wait(struct parser *parser, struct statement *statement)
{
    if (!words_take_keyword(parser, "until")) {
        return words_take_number(parser, "the number of frames (or `until`)", 0, REPLAY_MAX_COUNT,
                                 &statement->count);
    }
    char *within = find_within(parser->rest);
    statement->count = REPLAY_DEFAULT_WITHIN;
    if (within == NULL) {
        return words_take_expression(parser, statement);
    }
    *within = '\0';
    const bool ok = words_take_expression(parser, statement);
    words_advance(parser, strlen("within"));
    return ok && words_take_number(parser, "the number of frames", 1, REPLAY_MAX_COUNT,
                                   &statement->count);
}

static bool parse_buttons(struct parser *parser, struct statement *statement)
{
    statement->count = statement->kind == STATEMENT_PRESS ? 2 * REPLAY_PRESS_FRAMES : 0;
    return words_take_buttons(parser, &statement->input);
}

static bool parse_hold(struct parser *parser, struct statement *statement)
{
    return words_take_buttons(parser, &statement->input) && parse_wait(parser, statement);
}

static bool take_coordinate(struct parser *parser, int32_t *coordinate)
{
    const bool negative = *parser->rest == '-';
    uint32_t size = 0;
    parser->rest += negative;
    const bool ok = words_take_number(parser, "a coordinate", 0, MAX_COORDINATE, &size);
    *coordinate = negative ? -(int32_t)size : (int32_t)size;
    return ok;
}

static bool parse_point(struct parser *parser, struct statement *statement)
{
    if (!parser->machine->has_pointer) {
        return error_set(parser->error, "the %s has no pointer", parser->machine->name);
    }
    return take_coordinate(parser, &statement->input.x) &&
           take_coordinate(parser, &statement->input.y);
}

/* Tells `expect frame title` from `expect frame > 3`. */
static bool take_subject(struct parser *parser, const char *subject)
{
    if (!words_is_keyword(parser->rest, subject)) {
        return false;
    }
    const char *after = text_skip_spaces(parser->rest + strlen(subject));
    const bool is_path = *after == '/' && strpbrk(after, " \t=<>") == NULL;
    return (*after == '\0' || is_path || strchr("=!<>+-*/%&|^?[", *after) == NULL) &&
           words_take_keyword(parser, subject);
}

static bool parse_log(struct parser *parser, struct statement *statement)
{
    const bool quoted = *parser->rest == '"';
    const char *text = quoted ? words_take_rest(parser, "the text") : NULL;
    if (text == NULL) {
        return !quoted &&
               error_set(parser->error, "`expect log` takes its text in straight quotes");
    }
    g_autoptr(GString) plain = g_string_new(NULL);
    for (const char *at = text; *at != '\0'; at++) {
        static const char escapes[] = "nt\"\\";
        const char *escape = at[0] == '\\' && at[1] != '\0' ? strchr(escapes, at[1]) : NULL;
        g_string_append_c(plain, escape != NULL ? "\n\t\"\\"[escape - escapes] : *at);
        at += escape != NULL;
    }
    statement->text = g_string_chunk_insert(parser->replay->strings, plain->str);
    return true;
}

static bool parse_expect(struct parser *parser, struct statement *statement)
{
    if (take_subject(parser, "frame")) {
        statement->kind = STATEMENT_EXPECT_FRAME;
        return words_take_golden(parser, statement, GOLDEN_PICTURE_SUFFIX) &&
               (parser->frames > 0 ||
                error_set(parser->error, "no frame has finished yet; `wait 1` first"));
    }
    if (take_subject(parser, "log")) {
        statement->kind = STATEMENT_EXPECT_LOG;
        return parse_log(parser, statement);
    }
    const bool denies =
        words_is_keyword(parser->rest, "no") &&
        words_is_keyword(text_skip_spaces(parser->rest + strlen("no")), "finding") &&
        words_take_keyword(parser, "no");
    if (take_subject(parser, "finding")) {
        const struct machine_rule *rule =
            names_find_rule(parser->machine, words_take(parser), parser->error);
        statement->kind = denies ? STATEMENT_EXPECT_NO_FINDING : STATEMENT_EXPECT_FINDING;
        statement->text = rule != NULL ? rule->name : NULL;
        return rule != NULL;
    }
    return words_take_expression(parser, statement);
}

static bool open_block(struct parser *parser, uint32_t passes)
{
    if (parser->depth == REPLAY_MAX_NESTING) {
        return error_set(parser->error, "blocks nest deeper than the limit of %d",
                         REPLAY_MAX_NESTING);
    }
    const uint64_t outer = parser->blocks[parser->depth++].passes;
    parser->blocks[parser->depth] =
        (struct block){parser->replay->statements->len - 1,
                       MIN(outer * passes, REPLAY_MAX_WORK + 1), parser->frames};
    return true;
}

static bool parse_repeat(struct parser *parser, struct statement *statement)
{
    return words_take_number(parser, "the number of passes", 0, REPLAY_MAX_COUNT,
                             &statement->count) &&
           open_block(parser, statement->count);
}

static bool parse_film(struct parser *parser, struct statement *statement)
{
    return words_take_golden(parser, statement, GOLDEN_PICTURE_SUFFIX) && open_block(parser, 1);
}

static bool parse_sound(struct parser *parser, struct statement *statement)
{
    if (parser->machine->describe_sound == NULL) {
        return error_set(parser->error, "the %s has no sound to check", parser->machine->name);
    }
    return words_take_golden(parser, statement, GOLDEN_SOUND_SUFFIX) && open_block(parser, 1);
}

static bool parse_end(struct parser *parser, struct statement *statement)
{
    if (parser->depth == parser->file_depth) {
        return error_set(parser->error, "`end` has no `repeat`, `film` or `sound` to close");
    }
    const struct block *block = &parser->blocks[parser->depth--];
    GArray *statements = parser->replay->statements;
    struct statement *start = &g_array_index(statements, struct statement, block->start);
    start->partner = statements->len - 1;
    statement->partner = block->start;
    return start->kind == STATEMENT_REPEAT || block->passes == 0 ||
           parser->frames > block->frames ||
           error_set(parser->error, "no frame passes in the block from line %u", start->place.line);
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

static const struct keyword {
    const char *name;
    bool (*parse_setting)(struct parser *parser);
    enum statement_kind kind;
    bool (*parse)(struct parser *parser, struct statement *statement);
} keywords[] = {
    {"wait", NULL, STATEMENT_WAIT, parse_wait},
    {"hold", NULL, STATEMENT_WAIT, parse_hold},
    {"press", NULL, STATEMENT_PRESS, parse_buttons},
    {"down", NULL, STATEMENT_DOWN, parse_buttons},
    {"up", NULL, STATEMENT_UP, parse_buttons},
    {"point", NULL, STATEMENT_POINT, parse_point},
    {"expect", NULL, STATEMENT_EXPECT, parse_expect},
    {"always", NULL, STATEMENT_ALWAYS, words_take_expression},
    {"film", NULL, STATEMENT_FILM, parse_film},
    {"sound", NULL, STATEMENT_SOUND, parse_sound},
    {"repeat", NULL, STATEMENT_REPEAT, parse_repeat},
    {"end", NULL, STATEMENT_END, parse_end},
    {"set", NULL, STATEMENT_SET, words_take_expression},
    {"reset", NULL, STATEMENT_RESET},
    {"include", parse_include},
    {"seed", parse_seed},
    {"ram", parse_ram},
    {"sram", parse_sram},
    {"option", parse_option},
    {"todo", parse_todo},
};

static bool add_statement(struct parser *parser, const struct keyword *keyword)
{
    GArray *statements = parser->replay->statements;
    g_array_set_size(statements, statements->len + 1);
    struct statement *statement = &g_array_index(statements, struct statement, statements->len - 1);
    *statement = (struct statement){keyword->kind, parser->place};
    const uint64_t passes = parser->blocks[parser->depth].passes;
    if (keyword->parse != NULL && !keyword->parse(parser, statement)) {
        return false;
    }
    const uint64_t frames = statement->kind == STATEMENT_REPEAT ? 0 : statement->count;
    parser->frames += passes * frames;
    parser->replay->work += passes * MAX(1, statement->expression != NULL ? 1 : frames);
    return parser->replay->work <= REPLAY_MAX_WORK ||
           error_set(parser->error, "the replay runs past the limit of %d frames and statements",
                     REPLAY_MAX_WORK);
}

static bool parse_line(struct parser *parser)
{
    if (++parser->lines > REPLAY_MAX_STATEMENTS) {
        return error_set(parser->error, "the replay is past the limit of %d statements",
                         REPLAY_MAX_STATEMENTS);
    }
    for (size_t i = 0; i < G_N_ELEMENTS(keywords); i++) {
        const struct keyword *keyword = &keywords[i];
        if (words_take_keyword(parser, keyword->name)) {
            return (keyword->parse_setting != NULL ? keyword->parse_setting(parser)
                                                   : add_statement(parser, keyword)) &&
                   (*parser->rest == '\0' ||
                    error_set(parser->error, "unexpected '%.40s' at the end of `%s`", parser->rest,
                              keyword->name));
        }
    }
    struct near_match match = {words_take(parser)};
    for (size_t i = 0; i < G_N_ELEMENTS(keywords); i++) {
        near_match_offer(&match, keywords[i].name);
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
        if (statement->kind == STATEMENT_EXPECT_FRAME) {
            before_look = true;
        } else if (statement->kind == STATEMENT_REPEAT && statement->count == 0) {
            const struct statement *end = statement + (statement->partner - i);
            before_look = end->before_look;
            before_end = end->before_end;
        } else if (statement->kind != STATEMENT_REPEAT && statement->count > 0) {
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
    struct parser parser = {
        replay,        machine, module, error, .blocks = {{.passes = 1}}, .open_files = open_files,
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

/* Each statement of the replay language: how it is read, and how it is played. */
#include "core/replay/statements.h"

#include <inttypes.h>

#include "core/base/text.h"
#include "core/project/names.h"

enum {
    MAX_COORDINATE = 32767
};

/* ---- Notes ---- */

/* A failure of a statement, in the frame that has just ended. */
static struct note failure(const struct player *player, const struct statement *statement)
{
    return (struct note){NOTE_FAILURE, statement->place, console_frame(player->console),
                         .is_timed = true};
}

void statements_fail_expression(struct player *player, const struct statement *statement,
                                const char *keyword, const char *verdict)
{
    g_autofree char *values = expression_describe(statement->expression, player->console);
    struct note note = failure(player, statement);
    note.details = values;
    result_add(player->setup.result, note, "`%s %s` %s", keyword,
               expression_text(statement->expression), verdict);
}

/* A statement in a `repeat` fails only once. This is true the first time. */
static bool retire(struct player *player, const struct statement *statement)
{
    return g_hash_table_add(player->retired, (void *)statement);
}

/* Adds nothing if the golden is the same. Frees the outcome's text. */
static void note_golden(const struct player *player, const struct statement *statement,
                        uint64_t first_frame, struct golden_outcome *outcome)
{
    static const enum note_kind kinds[] = {[GOLDEN_NEW] = NOTE_NEW,
                                           [GOLDEN_CHANGED] = NOTE_CHANGED,
                                           [GOLDEN_DAMAGED] = NOTE_DAMAGED,
                                           [GOLDEN_TROUBLE] = NOTE_FAILURE};
    g_autofree char *why = outcome->text;
    if (outcome->state == GOLDEN_SAME) {
        return;
    }
    const struct statement_type *type = &statement_types[statement->kind];
    const char *name = statement->text;
    g_autofree char *words = g_strjoinv(" ", (char **)type->words);
    g_autofree char *when =
        g_strdup_printf(" first differs at its frame %" PRIu64, outcome->frame + 1);
    const struct note note = {
        .kind = kinds[outcome->state],
        .place = statement->place,
        .frame = first_frame + outcome->frame,
        .is_timed = true,
        .golden = name,
        .first_frame = first_frame,
        .last_frame = console_frame(player->console),
        .golden_digest = outcome->golden_digest,
        .actual_digest = outcome->actual_digest,
        .has_views = outcome->has_views,
    };
    result_add(player->setup.result, note, "`%s %.*s`%s: %s", words,
               (int)(strrchr(name, '.') - name), name,
               !type->looks && outcome->state == GOLDEN_CHANGED ? when : "", why);
}

/* ---- Input and time ---- */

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
                                 &statement->frames);
    }
    char *within = find_within(parser->rest);
    statement->frames = REPLAY_DEFAULT_WITHIN;
    if (within == NULL) {
        return words_take_expression(parser, statement);
    }
    *within = '\0';
    const bool ok = words_take_expression(parser, statement);
    words_advance(parser, strlen("within"));
    return ok && words_take_number(parser, "the number of frames", 1, REPLAY_MAX_COUNT,
                                   &statement->frames);
}

static bool parse_buttons(struct parser *parser, struct statement *statement)
{
    statement->frames = statement->kind == STATEMENT_PRESS ? 2 * REPLAY_PRESS_FRAMES : 0;
    return words_take_buttons(parser, &statement->input);
}

static bool parse_hold(struct parser *parser, struct statement *statement)
{
    return words_take_buttons(parser, &statement->input) && parse_wait(parser, statement);
}

/* Whether the last frame of this statement must be drawn. */
static bool is_seen(const struct player *player, const struct statement *statement)
{
    for (unsigned i = 0; i < player->depth; i++) {
        if (player->blocks[i].passes_left > 1) {
            return false;
        }
    }
    return (statement->before_look && player->setup.goldens != NULL) ||
           (statement->before_end && player->setup.draw_last);
}

static void set_buttons(struct player *player, const struct statement *statement, bool down)
{
    uint64_t *buttons = console_input(player->console)->buttons;
    for (size_t i = 0; i < G_N_ELEMENTS(statement->input.buttons); i++) {
        const uint64_t named = statement->input.buttons[i];
        buttons[i] = down ? buttons[i] | named : buttons[i] & ~named;
    }
}

static void play_wait(struct player *player, const struct statement *statement)
{
    const struct machine_input before = *console_input(player->console);
    set_buttons(player, statement, true);
    player->until = statement->expression;
    player_pass_time(player, statement->frames, is_seen(player, statement));
    if (player->until != NULL && !player->until_holds && !player->ended) {
        g_autofree char *verdict =
            g_strdup_printf("did not come true within %" PRIu32 " frames", statement->frames);
        statements_fail_expression(player, statement, "until", verdict);
        player->ended = true;
    }
    player->until = NULL;
    *console_input(player->console) = before;
}

static void play_press(struct player *player, const struct statement *statement)
{
    set_buttons(player, statement, true);
    player_pass_time(player, REPLAY_PRESS_FRAMES, false);
    set_buttons(player, statement, false);
    player_pass_time(player, REPLAY_PRESS_FRAMES, is_seen(player, statement));
}

static void play_down_or_up(struct player *player, const struct statement *statement)
{
    set_buttons(player, statement, statement->kind == STATEMENT_DOWN);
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

static void play_point(struct player *player, const struct statement *statement)
{
    console_input(player->console)->x = statement->input.x;
    console_input(player->console)->y = statement->input.y;
}

/* ---- Checks ---- */

static void expect(struct player *player, const struct statement *statement)
{
    if (!expression_holds(statement->expression, player->console) && retire(player, statement)) {
        statements_fail_expression(player, statement, "expect", "does not hold");
    }
}

static void play_always(struct player *player, const struct statement *statement)
{
    g_array_append_vals(player->always, (const void *)&statement, retire(player, statement));
}

static bool parse_frame(struct parser *parser, struct statement *statement)
{
    return words_take_golden(parser, statement, GOLDEN_PICTURE_SUFFIX) &&
           (parser->frames > 0 ||
            error_set(parser->error, "no frame has finished yet; `wait 1` first"));
}

static void expect_frame(struct player *player, const struct statement *statement)
{
    if (player->setup.goldens != NULL) {
        struct golden_outcome outcome;
        struct film_check *check = film_check_begin(player->setup.goldens, statement->text);
        const uint64_t hash = player_picture_hash(player);
        film_check_add(check, &player->picture, hash);
        film_check_end(check, &outcome);
        note_golden(player, statement, console_frame(player->console), &outcome);
    }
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

static void expect_log(struct player *player, const struct statement *statement)
{
    if (!log_watch_has_seen(&player->log, statement->text) && retire(player, statement)) {
        g_autofree char *text = g_strescape(statement->text, NULL);
        result_add(player->setup.result, failure(player, statement),
                   "the game has not printed \"%s\"", text);
    }
}

static bool parse_finding(struct parser *parser, struct statement *statement)
{
    const struct machine_rule *rule =
        names_find_rule(parser->machine, words_take(parser), parser->error);
    statement->text = rule != NULL ? rule->name : NULL;
    return rule != NULL;
}

static void expect_finding(struct player *player, const struct statement *statement)
{
    const bool is_wanted = statement->kind == STATEMENT_EXPECT_FINDING;
    bool found = false;
    for (unsigned i = 0; i < player->sightings->len; i++) {
        struct sighting *sighting = &g_array_index(player->sightings, struct sighting, i);
        if (strcmp(sighting->finding.rule->name, statement->text) == 0) {
            sighting->expected |= is_wanted;
            found = true;
        }
    }
    if (found != is_wanted && retire(player, statement)) {
        result_add(player->setup.result, failure(player, statement),
                   "%s %s finding has been reported", found ? "a" : "no", statement->text);
    }
}

/* ---- Changes to the game ---- */

/* A machine may draw late, so take the frame before a poke or a reset can change it. */
static void keep_picture(struct player *player)
{
    const struct image *picture = player_picture(player);
    if (picture != NULL && (player->kept == NULL || picture->pixels != player->kept->pixels)) {
        g_free(player->kept);
        player->kept = image_copy(picture);
        player->picture = *player->kept;
    }
}

static void play_set(struct player *player, const struct statement *statement)
{
    g_autoptr(GError) error = NULL;
    keep_picture(player);
    if (!expression_assign(statement->expression, player->console, &error)) {
        result_add(player->setup.result, failure(player, statement), "`set %s` failed: %s",
                   expression_text(statement->expression), error->message);
        player->ended = true;
    }
}

static void play_reset(struct player *player, const struct statement *)
{
    keep_picture(player);
    console_reset(player->console);
}

/* ---- Blocks ---- */

static bool begin_block(struct parser *parser, uint32_t passes)
{
    if (parser->depth == REPLAY_MAX_NESTING) {
        return error_set(parser->error, "blocks nest deeper than the limit of %d",
                         REPLAY_MAX_NESTING);
    }
    const uint64_t outer = parser->blocks[parser->depth++].passes;
    parser->blocks[parser->depth] =
        (struct parsed_block){parser->replay->statements->len - 1,
                              MIN(outer * passes, REPLAY_MAX_WORK + 1), parser->frames};
    return true;
}

static bool parse_repeat(struct parser *parser, struct statement *statement)
{
    return words_take_number(parser, "the number of passes", 0, REPLAY_MAX_COUNT,
                             &statement->passes) &&
           begin_block(parser, statement->passes);
}

static bool parse_film(struct parser *parser, struct statement *statement)
{
    return words_take_golden(parser, statement, GOLDEN_PICTURE_SUFFIX) && begin_block(parser, 1);
}

static bool parse_sound(struct parser *parser, struct statement *statement)
{
    if (parser->machine->describe_sound == NULL) {
        return error_set(parser->error, "the %s has no sound to check", parser->machine->name);
    }
    return words_take_golden(parser, statement, GOLDEN_SOUND_SUFFIX) && begin_block(parser, 1);
}

static bool parse_end(struct parser *parser, struct statement *statement)
{
    if (parser->depth == parser->file_depth) {
        return error_set(parser->error, "`end` has no `repeat`, `film` or `sound` to close");
    }
    const struct parsed_block *block = &parser->blocks[parser->depth--];
    GArray *statements = parser->replay->statements;
    struct statement *start = &g_array_index(statements, struct statement, block->start);
    start->partner = statements->len - 1;
    statement->partner = block->start;
    return start->kind == STATEMENT_REPEAT || block->passes == 0 ||
           parser->frames > block->frames ||
           error_set(parser->error, "no frame passes in the block from line %u", start->place.line);
}

static struct open_block *open_block(struct player *player, const struct statement *statement)
{
    struct open_block *block = &player->blocks[player->depth++];
    *block = (struct open_block){statement, statement->passes, console_frame(player->console) + 1};
    return block;
}

static void play_film(struct player *player, const struct statement *statement)
{
    const struct golden_folders *goldens = player->setup.goldens;
    open_block(player, statement)->film =
        goldens != NULL ? film_check_begin(goldens, statement->text) : NULL;
    player->films += goldens != NULL;
}

static void play_sound(struct player *player, const struct statement *statement)
{
    const struct golden_folders *goldens = player->setup.goldens;
    open_block(player, statement)->sound =
        goldens != NULL ? sound_check_begin(goldens, statement->text) : NULL;
    player->sounds += goldens != NULL;
}

static void play_repeat(struct player *player, const struct statement *statement)
{
    if (statement->passes == 0) {
        player->next = statement->partner + 1;
    } else {
        open_block(player, statement);
    }
}

void statements_close_block(struct player *player, bool is_whole)
{
    const struct open_block *block = &player->blocks[--player->depth];
    struct golden_outcome outcome = {GOLDEN_SAME};
    if (block->film != NULL) {
        film_check_end(block->film, is_whole ? &outcome : NULL);
        player->films--;
    } else if (block->sound != NULL) {
        sound_check_end(block->sound, is_whole ? &outcome : NULL);
        player->sounds--;
    }
    note_golden(player, block->start, block->first_frame, &outcome);
}

static void play_end(struct player *player, const struct statement *statement)
{
    if (player->blocks[player->depth - 1].passes_left-- > 1) {
        player->next = statement->partner + 1;
    } else {
        statements_close_block(player, true);
    }
}

const struct statement_type statement_types[STATEMENT_KINDS] = {
    [STATEMENT_WAIT] = {{"wait"}, parse_wait, play_wait},
    [STATEMENT_HOLD] = {{"hold"}, parse_hold, play_wait},
    [STATEMENT_PRESS] = {{"press"}, parse_buttons, play_press},
    [STATEMENT_DOWN] = {{"down"}, parse_buttons, play_down_or_up},
    [STATEMENT_UP] = {{"up"}, parse_buttons, play_down_or_up},
    [STATEMENT_POINT] = {{"point"}, parse_point, play_point},
    [STATEMENT_EXPECT_FRAME] =
        {{"expect", "frame"}, parse_frame, expect_frame, .has_golden = true, .looks = true},
    [STATEMENT_EXPECT_LOG] = {{"expect", "log"}, parse_log, expect_log},
    [STATEMENT_EXPECT_FINDING] = {{"expect", "finding"}, parse_finding, expect_finding},
    [STATEMENT_EXPECT_NO_FINDING] = {{"expect", "no", "finding"}, parse_finding, expect_finding},
    [STATEMENT_EXPECT] = {{"expect"}, words_take_expression, expect},
    [STATEMENT_ALWAYS] = {{"always"}, words_take_expression, play_always},
    [STATEMENT_FILM] = {{"film"}, parse_film, play_film, .has_golden = true},
    [STATEMENT_SOUND] = {{"sound"}, parse_sound, play_sound, .has_golden = true},
    [STATEMENT_REPEAT] = {{"repeat"}, parse_repeat, play_repeat},
    [STATEMENT_END] = {{"end"}, parse_end, play_end},
    [STATEMENT_SET] = {{"set"}, words_take_expression, play_set},
    [STATEMENT_RESET] = {{"reset"}, NULL, play_reset},
};

#include "core/replay/player.h"

#include <inttypes.h>
#include <string.h>

#include "core/base/file.h"
#include "core/replay/golden_note.h"
#include "core/replay/log_watch.h"

/* A `film`, `sound` or `repeat` that has begun. */
struct block {
    const struct statement *start;
    uint32_t passes_left;
    uint64_t first_frame;
    struct film_check *film;
    struct sound_check *sound;
};

struct report {
    struct finding finding;
    bool expected;
};

struct player {
    struct player_setup setup;
    struct console *console;
    bool ended;

    struct block blocks[REPLAY_MAX_NESTING];
    unsigned depth;
    unsigned films;
    unsigned sounds;
    GArray *always;      /* Pointers to statements. */
    unsigned old_always; /* How many of them have seen the end of a frame. */
    GHashTable *retired; /* Statements that have failed or are in force, and so say no more. */
    const struct expression *until;
    bool until_holds;
    GArray *reports;
    struct log_watch log;

    bool drawing;
    uint64_t picture_frame; /* The frame that `picture` shows. */
    struct image picture;
    struct image *kept; /* A copy, where the console may have changed since the frame. */
    bool hashed;
    uint64_t hash;
};

/* ---- Notes ---- */

static void fail(struct player *player, const struct statement *statement, const char *details,
                 const char *format, ...) G_GNUC_PRINTF(4, 5);

static void fail(struct player *player, const struct statement *statement, const char *details,
                 const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *what = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    const uint64_t frame = console_frame(player->console);
    result_add(player->setup.result, NOTE_FAILURE, statement->place, frame,
               "%s:%u: frame %" PRIu64 ": %s\n%s", statement->place.file, statement->place.line,
               frame, what, details);
}

/* True the first time. */
static bool retire(struct player *player, const struct statement *statement)
{
    return g_hash_table_add(player->retired, (void *)statement);
}

static void fail_expression(struct player *player, const struct statement *statement,
                            const char *keyword, const char *verdict)
{
    g_autofree char *values = expression_describe(statement->expression, player->console);
    fail(player, statement, values, "`%s %s` %s", keyword, expression_text(statement->expression),
         verdict);
}

/* ---- What the console tells ---- */

static void on_log(void *user, const char *text, size_t length)
{
    struct player *player = user;
    log_watch_add(&player->log, text, length);
    if (player->setup.on_log != NULL) {
        player->setup.on_log(player->setup.user, text, length);
    }
}

static void on_sound(void *user, const int16_t *samples, size_t pairs)
{
    const struct player *player = user;
    player->setup.on_sound(player->setup.user, samples, pairs);
}

static bool is_foreseen(const struct player *player, const struct finding *finding)
{
    const struct replay *replay = player->setup.replay;
    for (unsigned i = 0; i < replay->statements->len; i++) {
        const struct statement *statement = replay_statement(replay, i);
        if (statement->kind == STATEMENT_EXPECT_FINDING &&
            strcmp(statement->text, finding->rule->name) == 0) {
            return true;
        }
    }
    return manifest_allows(player->setup.manifest, finding);
}

static void on_finding(void *user, const struct finding *finding)
{
    struct player *player = user;
    const struct report report = {*finding};
    g_array_append_val(player->reports, report);
    player->ended |= finding->rule->severity == MACHINE_FATAL && !is_foreseen(player, finding);
    if (player->setup.on_finding != NULL) {
        player->setup.on_finding(player->setup.user, finding);
    }
}

const struct image *player_picture(struct player *player)
{
    if (!player->drawing) {
        return NULL;
    }
    if (player->picture_frame != console_frame(player->console)) {
        bool unchanged = false;
        player->picture = console_picture(player->console, &unchanged);
        player->picture_frame = console_frame(player->console);
        player->hashed &= unchanged;
    }
    return &player->picture;
}

uint64_t player_picture_hash(struct player *player)
{
    const struct image *picture = player_picture(player);
    if (!player->hashed) {
        player->hash = image_hash(picture);
        player->hashed = true;
    }
    return player->hash;
}

/* ---- Time ---- */

static const struct statement *always_at(const struct player *player, unsigned index)
{
    return g_array_index(player->always, const struct statement *, index);
}

const struct statement *player_broken_always(const struct player *player)
{
    for (unsigned i = 0; i < player->always->len; i++) {
        if (!expression_holds(always_at(player, i)->expression, player->console)) {
            return always_at(player, i);
        }
    }
    return NULL;
}

static void check_always(struct player *player, unsigned first)
{
    for (unsigned i = first; i < player->always->len;) {
        if (expression_holds(always_at(player, i)->expression, player->console)) {
            i++;
        } else {
            fail_expression(player, always_at(player, i), "always", "does not hold");
            g_array_remove_index(player->always, i);
        }
    }
    player->old_always = player->always->len;
}

static void record(struct player *player)
{
    char sound[MACHINE_MAX_SOUND_TEXT];
    if (player->sounds > 0) {
        console_describe_sound(player->console, sound);
    }
    for (const struct block *block = player->blocks; block < player->blocks + player->depth;
         block++) {
        if (block->film != NULL) {
            const uint64_t hash = player_picture_hash(player);
            film_check_add(block->film, &player->picture, hash);
        } else if (block->sound != NULL) {
            sound_check_add(block->sound, sound);
        }
    }
}

static bool on_frame(struct console *console, void *user)
{
    struct player *player = user;
    if (player->films + player->sounds > 0) {
        record(player);
    }
    check_always(player, 0);
    if (player->setup.on_frame != NULL && !player->setup.on_frame(player->setup.user, player)) {
        player->ended = true;
    }
    player->until_holds = player->until != NULL && expression_holds(player->until, console);
    return !player->ended && !player->until_holds;
}

static void run(struct player *player, uint64_t frames, bool drawing)
{
    if (frames > 0 && !player->ended && !player->until_holds) {
        player->drawing = drawing;
        console_set_drawing(player->console, drawing);
        console_run(player->console, frames, on_frame, player);
    }
}

/* Runs up to `frames` frames, and draws only those that may be looked at. */
static void pass_time(struct player *player, uint64_t frames, bool last_is_seen)
{
    const struct player_setup *setup = &player->setup;
    const uint64_t now = console_frame(player->console);
    const uint64_t allowed = setup->stop_frame > 0 ? MIN(frames, setup->stop_frame - now) : frames;
    uint64_t blind = allowed;
    if (player->films > 0 || (last_is_seen && player->until != NULL)) {
        blind = 0;
    } else if (allowed > 0 &&
               (last_is_seen || (setup->draw_last && now + allowed == setup->stop_frame))) {
        blind = allowed - 1;
    }
    if (setup->draw_from > 0) {
        blind = MIN(blind, setup->draw_from > now ? setup->draw_from - now - 1 : 0);
    }
    player->until_holds = false;
    run(player, blind, false);
    run(player, allowed - blind, true);
    player->ended |= allowed < frames && !player->until_holds;
}

bool player_wait(struct player *player, uint64_t frames)
{
    pass_time(player, frames, player->setup.draw_last);
    return !player->ended;
}

/* ---- Statements ---- */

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
    pass_time(player, statement->count, is_seen(player, statement));
    if (player->until != NULL && !player->until_holds && !player->ended) {
        g_autofree char *verdict =
            g_strdup_printf("did not come true within %" PRIu32 " frames", statement->count);
        fail_expression(player, statement, "until", verdict);
        player->ended = true;
    }
    player->until = NULL;
    *console_input(player->console) = before;
}

static void play_press(struct player *player, const struct statement *statement)
{
    set_buttons(player, statement, true);
    pass_time(player, REPLAY_PRESS_FRAMES, false);
    set_buttons(player, statement, false);
    pass_time(player, REPLAY_PRESS_FRAMES, is_seen(player, statement));
}

static void expect_frame(struct player *player, const struct statement *statement)
{
    if (player->setup.goldens != NULL) {
        struct golden_outcome outcome;
        struct film_check *check = film_check_begin(player->setup.goldens, statement->text);
        const uint64_t hash = player_picture_hash(player);
        film_check_add(check, &player->picture, hash);
        film_check_end(check, &outcome);
        const uint64_t frame = console_frame(player->console);
        golden_note_add(player->setup.result, player->setup.goldens, statement, frame, frame,
                        &outcome);
    }
}

static void expect_log(struct player *player, const struct statement *statement)
{
    if (!log_watch_has_seen(&player->log, statement->text) && retire(player, statement)) {
        g_autofree char *text = g_strescape(statement->text, NULL);
        fail(player, statement, "", "the game has not printed \"%s\"", text);
    }
}

static void expect_finding(struct player *player, const struct statement *statement)
{
    const bool is_wanted = statement->kind == STATEMENT_EXPECT_FINDING;
    bool found = false;
    for (unsigned i = 0; i < player->reports->len; i++) {
        struct report *report = &g_array_index(player->reports, struct report, i);
        if (strcmp(report->finding.rule->name, statement->text) == 0) {
            report->expected |= is_wanted;
            found = true;
        }
    }
    if (found != is_wanted && retire(player, statement)) {
        fail(player, statement, "", "%s %s finding has been reported", found ? "a" : "no",
             statement->text);
    }
}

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
        fail(player, statement, "", "`set %s` failed: %s", expression_text(statement->expression),
             error->message);
        player->ended = true;
    }
}

static void open_block(struct player *player, const struct statement *statement)
{
    const struct golden_folders *goldens = player->setup.goldens;
    struct block *block = &player->blocks[player->depth++];
    *block = (struct block){statement, statement->count, console_frame(player->console) + 1};
    if (goldens != NULL && statement->kind == STATEMENT_FILM) {
        block->film = film_check_begin(goldens, statement->text);
        player->films++;
    } else if (goldens != NULL && statement->kind == STATEMENT_SOUND) {
        block->sound = sound_check_begin(goldens, statement->text);
        player->sounds++;
    }
}

/* A block that was cut off is not judged. */
static void close_block(struct player *player, bool is_whole)
{
    const struct block *block = &player->blocks[--player->depth];
    struct golden_outcome outcome = {GOLDEN_SAME};
    if (block->film != NULL) {
        film_check_end(block->film, is_whole ? &outcome : NULL);
        player->films--;
    } else if (block->sound != NULL) {
        sound_check_end(block->sound, is_whole ? &outcome : NULL);
        player->sounds--;
    }
    golden_note_add(player->setup.result, player->setup.goldens, block->start, block->first_frame,
                    console_frame(player->console), &outcome);
}

/* Gives the index of the statement that the next one follows. */
static size_t play_statement(struct player *player, size_t index)
{
    const struct statement *statement = replay_statement(player->setup.replay, index);
    switch (statement->kind) {
    case STATEMENT_WAIT:
        play_wait(player, statement);
        break;
    case STATEMENT_PRESS:
        play_press(player, statement);
        break;
    case STATEMENT_DOWN:
    case STATEMENT_UP:
        set_buttons(player, statement, statement->kind == STATEMENT_DOWN);
        break;
    case STATEMENT_POINT:
        console_input(player->console)->x = statement->input.x;
        console_input(player->console)->y = statement->input.y;
        break;
    case STATEMENT_EXPECT:
        if (!expression_holds(statement->expression, player->console) &&
            retire(player, statement)) {
            fail_expression(player, statement, "expect", "does not hold");
        }
        break;
    case STATEMENT_EXPECT_FRAME:
        expect_frame(player, statement);
        break;
    case STATEMENT_EXPECT_LOG:
        expect_log(player, statement);
        break;
    case STATEMENT_EXPECT_FINDING:
    case STATEMENT_EXPECT_NO_FINDING:
        expect_finding(player, statement);
        break;
    case STATEMENT_ALWAYS:
        if (retire(player, statement)) {
            g_array_append_vals(player->always, (const void *)&statement, 1);
        }
        break;
    case STATEMENT_FILM:
    case STATEMENT_SOUND:
    case STATEMENT_REPEAT:
        if (statement->kind == STATEMENT_REPEAT && statement->count == 0) {
            return statement->partner;
        }
        open_block(player, statement);
        break;
    case STATEMENT_END:
        if (player->blocks[player->depth - 1].passes_left-- > 1) {
            return statement->partner;
        }
        close_block(player, true);
        break;
    case STATEMENT_SET:
        play_set(player, statement);
        break;
    case STATEMENT_RESET:
        keep_picture(player);
        console_reset(player->console);
        break;
    }
    return index;
}

bool player_play(struct player *player)
{
    for (size_t i = 0; i < player->setup.replay->statements->len && !player->ended; i++) {
        i = play_statement(player, i);
    }
    while (player->depth > 0) {
        close_block(player, false);
    }
    return !player->ended;
}

void player_play_on(struct player *player)
{
    if (player_play(player) && player->setup.stop_frame > console_frame(player->console)) {
        player_wait(player, player->setup.stop_frame - console_frame(player->console));
    }
}

/* ---- The player ---- */

static void note_finding(struct player *player, const struct finding *finding)
{
    const char *folder = player->setup.manifest->folder;
    g_autofree char *text = finding_describe(finding, folder);
    g_autofree char *file =
        finding->place.file != NULL ? file_join(folder, finding->place.file) : NULL;
    struct note *note =
        result_add(player->setup.result,
                   finding->rule->severity >= MACHINE_ERROR ? NOTE_FAILURE : NOTE_WARNING,
                   (struct place){file, finding->place.line}, finding->frame, "%s", text);
    g_free(note->rule);
    note->rule = g_strdup(finding->rule->name);
}

void player_conclude(struct player *player)
{
    const struct replay *replay = player->setup.replay;
    struct result *result = player->setup.result;
    /* An `always` that no frame follows is checked where it stands. */
    if (!player->ended && !player->setup.goes_on) {
        check_always(player, player->old_always);
    }
    for (unsigned i = 0; i < player->reports->len; i++) {
        const struct report *report = &g_array_index(player->reports, struct report, i);
        if (!report->expected && !manifest_allows(player->setup.manifest, &report->finding)) {
            note_finding(player, &report->finding);
        }
    }
    result->frames = console_frame(player->console);
    if (result_is_bad(result)) {
        g_free(result->log);
        result->log = log_watch_tail(&player->log);
    }
    if (replay->todo == NULL) {
        return;
    }
    g_free(result->todo);
    result->todo = g_strdup(replay->todo);
    if (result_is_bad(result)) {
        result->status = RESULT_TODO;
    } else if (player->setup.goldens != NULL) {
        result_add(result, NOTE_FAILURE, replay->todo_place, result->frames,
                   "%s:%u: the replay passes, so remove `todo \"%s\"`", replay->todo_place.file,
                   replay->todo_place.line, replay->todo);
    }
}

static struct console *power_on(struct player *player, GError **error)
{
    const struct player_setup *setup = &player->setup;
    const struct replay *replay = setup->replay;
    g_autoptr(GPtrArray) options = g_ptr_array_new_null_terminated(1, NULL, true);
    g_ptr_array_extend(options, setup->manifest->options, NULL, NULL);
    g_ptr_array_extend(options, replay->options, NULL, NULL);
    struct console_setup console_setup = {
        .module = setup->module,
        .options = (const char *const *)options->pdata,
        .seed = replay->seed,
        .random_ram = replay->random_ram || setup->ram_seed != 0,
        .ram_seed = replay->random_ram ? replay->ram_seed : setup->ram_seed,
        .shake = setup->shake,
        .no_skip = setup->no_skip,
        .time_spent = setup->time_spent,
        .user = player,
        .on_log = on_log,
        .on_finding = on_finding,
        .on_sound = setup->on_sound != NULL ? on_sound : NULL,
    };
    if (replay->save != NULL) {
        console_setup.save = g_bytes_get_data(replay->save, &console_setup.save_size);
    }
    struct console *console = console_new(&console_setup, error);
    if (console == NULL) {
        error_locate(error,
                     replay->save != NULL ? replay->save_place : (struct place){replay->path});
    }
    return console;
}

struct player *player_new(const struct player_setup *setup, GError **error)
{
    g_autoptr(player_auto) player = g_new0(struct player, 1);
    player->setup = *setup;
    player->always = g_array_new(false, false, sizeof(const struct statement *));
    player->retired = g_hash_table_new(NULL, NULL);
    player->reports = g_array_new(false, false, sizeof(struct report));
    log_watch_init(&player->log, setup->replay);
    player->console = power_on(player, error);
    return player->console != NULL ? g_steal_pointer(&player) : NULL;
}

void player_free(struct player *player)
{
    if (player == NULL) {
        return;
    }
    g_clear_pointer(&player->console, console_free);
    g_array_unref(player->always);
    g_hash_table_unref(player->retired);
    g_array_unref(player->reports);
    log_watch_clear(&player->log);
    g_free(player->kept);
    g_free(player);
}

struct console *player_console(const struct player *player)
{
    return player->console;
}

#include "core/replay/player.h"

#include <string.h>

#include "core/replay/statements.h"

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
    const struct sighting sighting = {*finding};
    g_array_append_val(player->sightings, sighting);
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
            statements_fail_expression(player, always_at(player, i), "always", "does not hold");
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
    for (const struct open_block *block = player->blocks; block < player->blocks + player->depth;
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
void player_pass_time(struct player *player, uint64_t frames, bool last_is_seen)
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
    player_pass_time(player, frames, player->setup.draw_last);
    return !player->ended;
}

bool player_play(struct player *player)
{
    const struct replay *replay = player->setup.replay;
    while (player->next < replay->statements->len && !player->ended) {
        const struct statement *statement = replay_statement(replay, player->next++);
        statement_types[statement->kind].play(player, statement);
    }
    while (player->depth > 0) {
        statements_close_block(player, false);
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

void player_conclude(struct player *player)
{
    const struct replay *replay = player->setup.replay;
    struct result *result = player->setup.result;
    /* An `always` that no frame follows is checked where it stands. */
    if (!player->ended && !player->setup.goes_on) {
        check_always(player, player->old_always);
    }
    for (unsigned i = 0; i < player->sightings->len; i++) {
        const struct sighting *sighting = &g_array_index(player->sightings, struct sighting, i);
        if (!sighting->expected && !manifest_allows(player->setup.manifest, &sighting->finding)) {
            result_add_finding(result, &sighting->finding, player->setup.manifest->folder);
        }
    }
    result->frames = console_frame(player->console);
    if (result_is_bad(result)) {
        g_autofree char *tail = log_watch_tail(&player->log);
        result->log = result_keep(result, tail);
    }
    if (replay->todo == NULL) {
        return;
    }
    result->todo = result_keep(result, replay->todo);
    if (result_is_bad(result)) {
        result->status = RESULT_TODO;
    } else if (player->setup.goldens != NULL) {
        result_add(result, (struct note){NOTE_FAILURE, replay->todo_place, result->frames},
                   "the replay passes, so remove `todo \"%s\"`", replay->todo);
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
    player->owns_result = setup->result == NULL;
    player->setup.result = player->owns_result ? result_new(NULL, NULL, NULL) : setup->result;
    player->always = g_array_new(false, false, sizeof(const struct statement *));
    player->retired = g_hash_table_new(NULL, NULL);
    player->sightings = g_array_new(false, false, sizeof(struct sighting));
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
    g_array_unref(player->sightings);
    log_watch_clear(&player->log);
    result_free(player->owns_result ? player->setup.result : NULL);
    g_free(player->kept);
    g_free(player);
}

struct console *player_console(const struct player *player)
{
    return player->console;
}

const struct result *player_result(const struct player *player)
{
    return player->setup.result;
}

struct result *player_test(const struct player_setup *setup)
{
    g_autoptr(GError) error = NULL;
    struct player_setup own = *setup;
    own.result = own.result != NULL ? own.result : result_new(NULL, NULL, NULL);
    g_autoptr(player_auto) player = player_new(&own, &error);
    if (player == NULL) {
        result_set_error(own.result, error);
    } else {
        player_play(player);
        player_conclude(player);
    }
    return own.result;
}

#include "core/play/sitting.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "core/base/file.h"
#include "core/base/text.h"
#include "core/cli/cli.h"
#include "core/cli/watch.h"
#include "core/golden/png.h"
#include "core/replay/player.h"
#include "core/replay/recording.h"

enum {
    SNAPSHOT_FRAMES = 60,
    SNAPSHOTS = 10,
};

/* One build of the game, at work. Positions count frames from the end of the opening replay. */
struct take {
    struct manifest *manifest;
    struct module *module;
    struct replay *opening;
    struct result *result;
    struct player *player;
    struct console *console;
    uint64_t position;
    struct console_snapshot *start;
    struct console_snapshot *snapshots[SNAPSHOTS];
    uint64_t snapshot_positions[SNAPSHOTS];
};

struct sitting {
    struct sitting_setup setup;
    struct take take;
    char *opening_text; /* What the recording starts with. */
    struct recording *recording;
    uint64_t first_frame;
    GArray *marks; /* Positions. */
    struct image *picture;
    GPtrArray *inputs;
    uint64_t stamp;
    bool is_live; /* Frames that are played again are silent. */
    bool is_heard;
};

static void on_log(void *user, const char *text, size_t length)
{
    if (((const struct sitting *)user)->is_live) {
        fwrite(text, 1, length, stdout);
        fflush(stdout);
    }
}

static void on_finding(void *user, const struct finding *finding)
{
    const struct manifest *manifest = ((const struct sitting *)user)->take.manifest;
    g_autofree char *text = finding_describe(finding, manifest->folder);
    fputs(manifest_allows(manifest, finding) ? "" : text, stderr);
}

static void on_sound(void *user, const int16_t *samples, size_t pairs)
{
    const struct sitting *sitting = user;
    if (sitting->is_heard) {
        sitting->setup.on_sound(sitting->setup.user, samples, pairs);
    }
}

/* ---- Time ---- */

static void run_to(struct sitting *sitting, uint64_t target)
{
    struct take *take = &sitting->take;
    while (take->position < target) {
        const uint64_t next = MIN(target, (take->position / SNAPSHOT_FRAMES + 1) * SNAPSHOT_FRAMES);
        recording_play(sitting->recording, take->console, take->position, next);
        take->position = next;
        if (next % SNAPSHOT_FRAMES == 0 && target - next < SNAPSHOTS * SNAPSHOT_FRAMES) {
            const size_t slot = next / SNAPSHOT_FRAMES % SNAPSHOTS;
            g_free(take->snapshots[slot]);
            take->snapshots[slot] = console_save(take->console);
            take->snapshot_positions[slot] = next;
        }
    }
}

static void go_back_before(struct take *take, uint64_t target)
{
    const struct console_snapshot *latest = take->start;
    take->position = 0;
    for (size_t slot = 0; slot < SNAPSHOTS; slot++) {
        if (take->snapshot_positions[slot] >= target) {
            take->snapshot_positions[slot] = 0;
        } else if (take->snapshot_positions[slot] > take->position) {
            take->position = take->snapshot_positions[slot];
            latest = take->snapshots[slot];
        }
    }
    console_restore(take->console, latest);
}

static void keep_picture(struct sitting *sitting, const struct image *picture)
{
    g_free(sitting->picture);
    sitting->picture = picture != NULL ? image_copy(picture) : NULL;
}

/* Shows the frame at `target`, which is 1 or more, and gives its seconds. */
static double show(struct sitting *sitting, uint64_t target)
{
    struct take *take = &sitting->take;
    if (target <= take->position) {
        go_back_before(take, target);
    }
    console_set_drawing(take->console, false);
    run_to(sitting, target - 1);
    const uint64_t before = console_host(take->console)->now;
    console_set_drawing(take->console, true);
    sitting->is_heard = sitting->is_live;
    run_to(sitting, target);
    sitting->is_heard = false;
    const struct image picture = console_picture(take->console, NULL);
    keep_picture(sitting, &picture);
    return (double)(console_host(take->console)->now - before) /
           take->module->machine->ticks_per_second;
}

double sitting_advance(struct sitting *sitting, const struct machine_input *input, unsigned frames)
{
    recording_add(sitting->recording, input, frames);
    sitting->is_live = true;
    const double seconds = show(sitting, recording_frames(sitting->recording));
    sitting->is_live = false;
    return seconds;
}

void sitting_rewind(struct sitting *sitting, unsigned frames)
{
    if (sitting->take.position <= 1) {
        return;
    }
    const uint64_t target = sitting->take.position - MIN(frames, sitting->take.position - 1);
    GArray *marks = sitting->marks;
    while (marks->len > 0 && g_array_index(marks, uint64_t, marks->len - 1) >= target) {
        g_array_set_size(marks, marks->len - 1);
    }
    recording_cut(sitting->recording, target);
    show(sitting, target);
}

void sitting_reset(struct sitting *sitting)
{
    recording_add_statement(sitting->recording, "reset");
}

static char *mark_name(const struct sitting *sitting, uint64_t position)
{
    return g_strdup_printf("frame-%" PRIu64, sitting->first_frame + position);
}

void sitting_mark(struct sitting *sitting)
{
    const uint64_t position = sitting->take.position;
    GArray *marks = sitting->marks;
    if (position > 0 &&
        (marks->len == 0 || g_array_index(marks, uint64_t, marks->len - 1) < position)) {
        g_autofree char *name = mark_name(sitting, position);
        g_autofree char *statement = g_strconcat("expect frame ", name, NULL);
        recording_add_statement(sitting->recording, statement);
        g_array_append_val(marks, position);
        fprintf(stderr, "%s%s\n", statement,
                sitting->setup.record != NULL ? "" : " (not kept: there is no --record)");
    }
}

/* ---- Builds ---- */

static void clear_take(struct take *take)
{
    for (size_t slot = 0; slot < SNAPSHOTS; slot++) {
        g_free(take->snapshots[slot]);
    }
    g_free(take->start);
    player_free(take->player);
    result_free(take->result);
    replay_free(take->opening);
    module_close(take->module);
    manifest_free(take->manifest);
    *take = (struct take){0};
}

static const char *record_path(const struct sitting *sitting)
{
    return sitting->setup.record != NULL ? sitting->setup.record : "play" REPLAY_SUFFIX;
}

static bool build_take(struct sitting *sitting, struct take *take, GError **error)
{
    const int64_t start = g_get_real_time();
    take->manifest = manifest_load(sitting->setup.game, error);
    if (take->manifest != NULL) {
        const struct build_job job = cli_job(take->manifest, sitting->setup.level);
        g_ptr_array_set_size(sitting->inputs, 0);
        take->module = build_module(&job, sitting->inputs, error);
    }
    sitting->stamp = watch_stamp(sitting->setup.game, sitting->inputs, false, start);
    if (take->module != NULL && sitting->recording != NULL &&
        take->module->machine != sitting_machine(sitting)) {
        return error_set(error, "the machine has changed; start `goldcart play` again");
    }
    take->opening = take->module != NULL ? replay_parse(sitting->opening_text, record_path(sitting),
                                                        take->module->machine, take->module, error)
                                         : NULL;
    return take->opening != NULL;
}

static bool start_take(struct sitting *sitting, GError **error)
{
    struct take *take = &sitting->take;
    take->result = result_new("", "", "");
    take->player = player_new(
        &(struct player_setup){
            take->manifest, take->module, take->opening, take->result, .draw_last = true,
            .user = sitting, .on_log = on_log, .on_finding = on_finding,
            .on_sound = take->module->machine->sample_rate != 0 ? on_sound : NULL},
        error);
    if (take->player == NULL) {
        return false;
    }
    player_play(take->player);
    g_autofree char *notes = result_describe(take->result);
    fputs(notes, stderr);
    take->console = player_console(take->player);
    keep_picture(sitting, player_picture(take->player));
    take->start = console_save(take->console);
    return true;
}

bool sitting_has_changed(const struct sitting *sitting)
{
    return watch_stamp(sitting->setup.game, sitting->inputs, false, 0) != sitting->stamp;
}

bool sitting_rebuild(struct sitting *sitting, GError **error)
{
    struct take take = {0};
    if (!build_take(sitting, &take, error)) {
        clear_take(&take);
        return false;
    }
    struct take old = sitting->take;
    sitting->take = take;
    const bool started = start_take(sitting, error);
    if (!started) {
        take = sitting->take;
        sitting->take = old;
    }
    clear_take(started ? &old : &take);
    if (sitting->recording != NULL && recording_frames(sitting->recording) > 0) {
        show(sitting, recording_frames(sitting->recording));
    }
    return started;
}

/* ---- The sitting ---- */

static char *read_opening(const struct sitting *sitting, GError **error)
{
    const char *replay = sitting->setup.replay;
    g_autofree char *text =
        replay != NULL ? text_read(replay, error) : g_strdup("# Recorded with `goldcart play`.\n");
    if (replay == NULL || text == NULL || file_is_same(replay, record_path(sitting))) {
        return g_steal_pointer(&text);
    }
    g_autofree char *folder = g_path_get_dirname(record_path(sitting));
    g_autofree char *way = file_relative(folder, replay);
    return g_strdup_printf("include \"%s\"\n", way);
}

struct sitting *sitting_new(const struct sitting_setup *setup, GError **error)
{
    struct sitting *sitting = g_new0(struct sitting, 1);
    sitting->setup = *setup;
    sitting->marks = g_array_new(false, false, sizeof(uint64_t));
    sitting->inputs = g_ptr_array_new_with_free_func(g_free);
    g_autofree char *folder = g_path_get_dirname(record_path(sitting));
    sitting->opening_text =
        g_mkdir_with_parents(folder, 0777) == 0 || file_error(error, folder, "make the folder")
            ? read_opening(sitting, error)
            : NULL;
    if (sitting->opening_text == NULL || !sitting_rebuild(sitting, error)) {
        sitting_free(sitting);
        return NULL;
    }
    sitting->recording =
        recording_new(sitting_machine(sitting), console_input(sitting->take.console));
    sitting->first_frame = console_frame(sitting->take.console);
    return sitting;
}

void sitting_free(struct sitting *sitting)
{
    clear_take(&sitting->take);
    recording_free(sitting->recording);
    g_array_unref(sitting->marks);
    g_ptr_array_unref(sitting->inputs);
    g_free(sitting->opening_text);
    g_free(sitting->picture);
    g_free(sitting);
}

const struct machine *sitting_machine(const struct sitting *sitting)
{
    return sitting->take.module->machine;
}

uint64_t sitting_frame(const struct sitting *sitting)
{
    return console_frame(sitting->take.console);
}

const struct image *sitting_picture(const struct sitting *sitting)
{
    return sitting->picture;
}

/* Whoever marks a frame has looked at it, so it is the golden. */
static bool save_goldens(struct sitting *sitting, GError **error)
{
    const struct manifest *manifest = sitting->take.manifest;
    g_autofree char *replay = manifest_replay_name(manifest, sitting->setup.record);
    for (unsigned i = 0; i < sitting->marks->len; i++) {
        const uint64_t position = g_array_index(sitting->marks, uint64_t, i);
        g_autofree char *name = mark_name(sitting, position);
        g_autofree char *path =
            g_strconcat(manifest->golden, "/", replay, "/", name, GOLDEN_PICTURE_SUFFIX, NULL);
        show(sitting, position);
        if (!png_file_save(path, sitting->picture, error)) {
            return false;
        }
    }
    return true;
}

/* The recording includes the opening replay, and so makes its checks too, under its own name. */
static bool copy_opening_goldens(const struct sitting *sitting, GError **error)
{
    const struct manifest *manifest = sitting->take.manifest;
    const struct replay *opening = sitting->take.opening;
    g_autofree char *old_name = manifest_replay_name(manifest, sitting->setup.replay);
    g_autofree char *new_name = manifest_replay_name(manifest, sitting->setup.record);
    for (unsigned i = 0; strcmp(old_name, new_name) != 0 && i < opening->statements->len; i++) {
        const struct statement *statement = replay_statement(opening, i);
        if (!statement_has_golden(statement)) {
            continue;
        }
        g_autofree char *from = g_build_filename(manifest->golden, old_name, statement->text, NULL);
        g_autofree char *to = g_build_filename(manifest->golden, new_name, statement->text, NULL);
        if (g_file_test(from, G_FILE_TEST_EXISTS) && !file_copy(from, to, error)) {
            return false;
        }
    }
    return true;
}

bool sitting_save(struct sitting *sitting, bool goldens, GError **error)
{
    if (sitting->setup.record == NULL) {
        return true;
    }
    g_autoptr(GString) text = g_string_new(sitting->opening_text);
    recording_write(sitting->recording, text);
    return file_write(sitting->setup.record, text->str, text->len, error) &&
           (sitting->setup.replay == NULL || copy_opening_goldens(sitting, error)) &&
           (!goldens || save_goldens(sitting, error));
}

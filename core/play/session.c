#include "core/play/session.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "core/base/file.h"
#include "core/base/text.h"
#include "core/golden/png.h"
#include "core/replay/player.h"
#include "core/replay/recording.h"
#include "core/result/describe.h"
#include "core/runner/watch.h"

enum {
    SNAPSHOT_FRAMES = 60,
    SNAPSHOTS = 10,
};

/* One build of the game, at work. Positions count frames from the end of the opening replay. */
struct instance {
    struct manifest *manifest;
    struct module *module;
    struct replay *opening;
    struct player *player;
    struct console *console;
    uint64_t position;
    struct console_snapshot *start;
    struct console_snapshot *snapshots[SNAPSHOTS];
    uint64_t snapshot_positions[SNAPSHOTS];
};

struct session {
    struct session_setup setup;
    struct instance instance;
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
    if (((const struct session *)user)->is_live) {
        fwrite(text, 1, length, stdout);
        fflush(stdout);
    }
}

static void on_finding(void *user, const struct finding *finding)
{
    const struct manifest *manifest = ((const struct session *)user)->instance.manifest;
    g_autoptr(result_auto) result = result_new(NULL, NULL, NULL);
    result_add_finding(result, finding, manifest->folder);
    g_autofree char *text = describe_result(result);
    fputs(manifest_allows(manifest, finding) ? "" : text, stderr);
}

static void on_sound(void *user, const int16_t *samples, size_t pairs)
{
    const struct session *session = user;
    if (session->is_heard) {
        session->setup.on_sound(session->setup.user, samples, pairs);
    }
}

/* ---- Time ---- */

static void run_to(struct session *session, uint64_t target)
{
    struct instance *instance = &session->instance;
    while (instance->position < target) {
        const uint64_t next =
            MIN(target, (instance->position / SNAPSHOT_FRAMES + 1) * SNAPSHOT_FRAMES);
        recording_play(session->recording, instance->console, instance->position, next);
        instance->position = next;
        if (next % SNAPSHOT_FRAMES == 0 && target - next < SNAPSHOTS * SNAPSHOT_FRAMES) {
            const size_t slot = next / SNAPSHOT_FRAMES % SNAPSHOTS;
            g_free(instance->snapshots[slot]);
            instance->snapshots[slot] = console_save(instance->console);
            instance->snapshot_positions[slot] = next;
        }
    }
}

static void go_back_before(struct instance *instance, uint64_t target)
{
    const struct console_snapshot *latest = instance->start;
    instance->position = 0;
    for (size_t slot = 0; slot < SNAPSHOTS; slot++) {
        if (instance->snapshot_positions[slot] >= target) {
            instance->snapshot_positions[slot] = 0;
        } else if (instance->snapshot_positions[slot] > instance->position) {
            instance->position = instance->snapshot_positions[slot];
            latest = instance->snapshots[slot];
        }
    }
    console_restore(instance->console, latest);
}

static void keep_picture(struct session *session, const struct image *picture)
{
    g_free(session->picture);
    session->picture = picture != NULL ? image_copy(picture) : NULL;
}

/* Shows the frame at `target`, which is 1 or more, and gives its seconds. */
static double show(struct session *session, uint64_t target)
{
    struct instance *instance = &session->instance;
    if (target <= instance->position) {
        go_back_before(instance, target);
    }
    console_set_drawing(instance->console, false);
    run_to(session, target - 1);
    const double before = console_seconds(instance->console);
    console_set_drawing(instance->console, true);
    session->is_heard = session->is_live;
    run_to(session, target);
    session->is_heard = false;
    const struct image picture = console_picture(instance->console, NULL);
    keep_picture(session, &picture);
    return console_seconds(instance->console) - before;
}

double session_advance(struct session *session, const struct machine_input *input, unsigned frames)
{
    recording_add(session->recording, input, frames);
    session->is_live = true;
    const double seconds = show(session, recording_frames(session->recording));
    session->is_live = false;
    return seconds;
}

void session_rewind(struct session *session, unsigned frames)
{
    if (session->instance.position <= 1) {
        return;
    }
    const uint64_t target =
        session->instance.position - MIN(frames, session->instance.position - 1);
    GArray *marks = session->marks;
    while (marks->len > 0 && g_array_index(marks, uint64_t, marks->len - 1) >= target) {
        g_array_set_size(marks, marks->len - 1);
    }
    recording_cut(session->recording, target);
    show(session, target);
}

void session_reset(struct session *session)
{
    recording_add_statement(session->recording, "reset");
}

static char *mark_name(const struct session *session, uint64_t position)
{
    return g_strdup_printf("frame-%" PRIu64, session->first_frame + position);
}

void session_mark(struct session *session)
{
    const uint64_t position = session->instance.position;
    GArray *marks = session->marks;
    if (position > 0 &&
        (marks->len == 0 || g_array_index(marks, uint64_t, marks->len - 1) < position)) {
        g_autofree char *name = mark_name(session, position);
        g_autofree char *statement = g_strconcat("expect frame ", name, NULL);
        recording_add_statement(session->recording, statement);
        g_array_append_val(marks, position);
        fprintf(stderr, "%s%s\n", statement,
                session->setup.record != NULL ? "" : " (not kept: there is no --record)");
    }
}

/* ---- Builds ---- */

static void clear_instance(struct instance *instance)
{
    for (size_t slot = 0; slot < SNAPSHOTS; slot++) {
        g_free(instance->snapshots[slot]);
    }
    g_free(instance->start);
    player_free(instance->player);
    replay_free(instance->opening);
    module_close(instance->module);
    manifest_free(instance->manifest);
    *instance = (struct instance){0};
}

static const char *record_path(const struct session *session)
{
    return session->setup.record != NULL ? session->setup.record : "play" REPLAY_SUFFIX;
}

static uint64_t stamp_of(const struct session *session, const struct watch_pass *pass)
{
    const struct watch watch = {session->setup.game, session->inputs,
                                .builds = !session->setup.no_build,
                                .outputs = {session->setup.record}};
    return watch_stamp(&watch, pass);
}

static bool build_instance(struct session *session, struct instance *instance, GError **error)
{
    struct watch_pass pass = {g_get_real_time()};
    instance->manifest = manifest_load(session->setup.game, !session->setup.no_build, error);
    pass.loaded = g_get_real_time();
    if (instance->manifest != NULL) {
        struct build_job job = manifest_job(instance->manifest);
        job.optimisation = session->setup.optimisation;
        g_ptr_array_set_size(session->inputs, 0);
        instance->module = build_module(&job, session->inputs, error);
    }
    session->stamp = stamp_of(session, &pass);
    if (instance->module != NULL && session->recording != NULL &&
        instance->module->machine != session_machine(session)) {
        return error_set(error, "the machine has changed; start `goldcart play` again");
    }
    instance->opening = instance->module != NULL
                            ? replay_parse(session->opening_text, record_path(session),
                                           instance->module->machine, instance->module, error)
                            : NULL;
    return instance->opening != NULL;
}

static bool start_instance(struct session *session, GError **error)
{
    struct instance *instance = &session->instance;
    instance->player = player_new(
        &(struct player_setup){
            instance->manifest, instance->module, instance->opening, .draw_last = true,
            .user = session, .on_log = on_log, .on_finding = on_finding,
            .on_sound = instance->module->machine->sample_rate != 0 ? on_sound : NULL},
        error);
    if (instance->player == NULL) {
        return false;
    }
    player_play(instance->player);
    g_autofree char *notes = describe_result(player_result(instance->player));
    fputs(notes, stderr);
    instance->console = player_console(instance->player);
    keep_picture(session, player_picture(instance->player));
    instance->start = console_save(instance->console);
    return true;
}

bool session_has_changed(const struct session *session)
{
    return stamp_of(session, NULL) != session->stamp;
}

bool session_rebuild(struct session *session, GError **error)
{
    struct instance instance = {0};
    if (!build_instance(session, &instance, error)) {
        clear_instance(&instance);
        return false;
    }
    struct instance old = session->instance;
    session->instance = instance;
    const bool started = start_instance(session, error);
    if (!started) {
        instance = session->instance;
        session->instance = old;
    }
    clear_instance(started ? &old : &instance);
    if (session->recording != NULL && recording_frames(session->recording) > 0) {
        show(session, recording_frames(session->recording));
    }
    return started;
}

/* ---- The session ---- */

static char *read_opening(const struct session *session, GError **error)
{
    const char *replay = session->setup.replay;
    g_autofree char *text =
        replay != NULL ? text_read(replay, error) : g_strdup("# Recorded with `goldcart play`.\n");
    if (replay == NULL || text == NULL || file_is_same(replay, record_path(session))) {
        return g_steal_pointer(&text);
    }
    g_autofree char *folder = g_path_get_dirname(record_path(session));
    g_autofree char *relative = file_relative(folder, replay);
    return g_strdup_printf("include \"%s\"\n", relative);
}

struct session *session_new(const struct session_setup *setup, GError **error)
{
    struct session *session = g_new0(struct session, 1);
    session->setup = *setup;
    session->marks = g_array_new(false, false, sizeof(uint64_t));
    session->inputs = g_ptr_array_new_with_free_func(g_free);
    g_autofree char *folder = g_path_get_dirname(record_path(session));
    session->opening_text =
        g_mkdir_with_parents(folder, 0777) == 0 || file_error(error, folder, "make the folder")
            ? read_opening(session, error)
            : NULL;
    if (session->opening_text == NULL || !session_rebuild(session, error)) {
        session_free(session);
        return NULL;
    }
    session->recording =
        recording_new(session_machine(session), console_input(session->instance.console));
    session->first_frame = console_frame(session->instance.console);
    return session;
}

void session_free(struct session *session)
{
    clear_instance(&session->instance);
    recording_free(session->recording);
    g_array_unref(session->marks);
    g_ptr_array_unref(session->inputs);
    g_free(session->opening_text);
    g_free(session->picture);
    g_free(session);
}

const struct machine *session_machine(const struct session *session)
{
    return session->instance.module->machine;
}

uint64_t session_frame(const struct session *session)
{
    return console_frame(session->instance.console);
}

const struct image *session_picture(const struct session *session)
{
    return session->picture;
}

/* Whoever marks a frame has looked at it, so it is the golden. */
static bool save_goldens(struct session *session, GError **error)
{
    const struct manifest *manifest = session->instance.manifest;
    g_autofree char *replay = manifest_replay_name(manifest, session->setup.record);
    for (unsigned i = 0; i < session->marks->len; i++) {
        const uint64_t position = g_array_index(session->marks, uint64_t, i);
        g_autofree char *name = mark_name(session, position);
        g_autofree char *path =
            g_strconcat(manifest->golden, "/", replay, "/", name, GOLDEN_PICTURE_SUFFIX, NULL);
        show(session, position);
        if (!png_file_save(path, session->picture, error)) {
            return false;
        }
    }
    return true;
}

/* The recording includes the opening replay, and so makes its checks too, under its own name. */
static bool copy_opening_goldens(const struct session *session, GError **error)
{
    const struct manifest *manifest = session->instance.manifest;
    const struct replay *opening = session->instance.opening;
    g_autofree char *old_name = manifest_replay_name(manifest, session->setup.replay);
    g_autofree char *new_name = manifest_replay_name(manifest, session->setup.record);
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

bool session_save(struct session *session, bool goldens, GError **error)
{
    if (session->setup.record == NULL) {
        return true;
    }
    g_autoptr(GString) text = g_string_new(session->opening_text);
    recording_write(session->recording, text);
    return file_write(session->setup.record, text->str, text->len, error) &&
           (session->setup.replay == NULL || copy_opening_goldens(session, error)) &&
           (!goldens || save_goldens(session, error));
}

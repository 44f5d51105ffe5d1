/* `goldcart fuzz`: searches, and writes what it found as replays. */
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "core/base/file.h"
#include "core/base/text.h"
#include "core/base/workers.h"
#include "core/cli/cli.h"
#include "core/fuzz/export.h"
#include "core/fuzz/search.h"
#include "core/fuzz/shrink.h"
#include "core/project/names.h"
#include "core/report/printer.h"
#include "core/result/describe.h"
#include "core/runner/output.h"

#define SAVE_SUFFIX ".sav"

enum {
    USUAL_SECONDS = 60,
    MAX_SECONDS = 1000000
};

struct request {
    const char *goal;
    const char *from;
    const char *out;
    const char *cover;
    GPtrArray *guides;
    GPtrArray *avoided;
    bool no_build;
    uint64_t seconds;
    uint64_t runs;
    uint64_t seed;
    uint64_t processes;
    uint64_t level;
    struct output_guard guard;
};

struct fuzz {
    const struct request *request;
    struct player_setup setup;
    struct expression *goal;
    GPtrArray *guides;
    struct printer *printer;
    struct search *search;
    GPtrArray *paths; /* The replays to write... */
    GPtrArray *texts; /* ...and what each says. */
};

/* ---- Before ---- */

static bool compile_expressions(struct fuzz *fuzz, GError **error)
{
    const struct request *request = fuzz->request;
    fuzz->goal =
        request->goal != NULL ? expression_compile(request->goal, fuzz->setup.module, error) : NULL;
    if (request->goal != NULL && fuzz->goal == NULL) {
        return error_locate(error, (struct place){"--goal"});
    }
    for (unsigned i = 0; i < request->guides->len; i++) {
        struct expression *guide =
            expression_compile(request->guides->pdata[i], fuzz->setup.module, error);
        if (guide == NULL) {
            return error_locate(error, (struct place){"--guide"});
        }
        g_ptr_array_add(fuzz->guides, guide);
    }
    return true;
}

/* The find leaves out that replay's golden checks, so it must not take its place. */
static bool check_out(const struct fuzz *fuzz, GError **error)
{
    const struct request *request = fuzz->request;
    if (request->out == NULL) {
        return true;
    }
    if (file_is_among(request->out, fuzz->setup.replay->files)) {
        return error_set(error, "--out: %s is read for --from; name another file", request->out);
    }
    g_autofree char *save = g_strconcat(request->out, SAVE_SUFFIX, NULL);
    return output_check(&request->guard, request->out, OUTPUT_REPLAY, error) &&
           (fuzz->setup.replay->save == NULL ||
            output_check(&request->guard, save, OUTPUT_REPLAY, error));
}

static bool allow_buttons(const struct fuzz *fuzz, struct machine_input *allowed, GError **error)
{
    memset(allowed->buttons, 0xFF, sizeof allowed->buttons);
    for (unsigned i = 0; i < fuzz->request->avoided->len; i++) {
        g_auto(GStrv) names = g_strsplit(fuzz->request->avoided->pdata[i], "+", -1);
        for (char **name = names; *name != NULL; name++) {
            const struct machine_button *button =
                names_find_button(fuzz->setup.manifest->machine, *name, error);
            if (button == NULL) {
                return error_locate(error, (struct place){"--avoid"});
            }
            allowed->buttons[button->bit / 64] &= ~((uint64_t)1 << button->bit % 64);
        }
    }
    return true;
}

/* A pointer's field is the picture, whose size shows only once there is one. */
static void measure_field(struct harness *harness, struct controls *controls)
{
    console_set_drawing(harness->console, true);
    console_run(harness->console, 1, NULL, NULL);
    const struct image picture = console_picture(harness->console, NULL);
    controls->width = picture.width;
    controls->height = picture.height;
    console_set_drawing(harness->console, false);
    console_forget_findings(harness->console);
}

/* ---- The search ---- */

static char *describe_progress(const struct search *search, double seconds)
{
    return g_strdup_printf(
        "%.1f s, %" PRIu64 " runs, %" PRIu64 " frames, %u of %u blocks and branches", seconds,
        search->runs, search->frames, search->archive->code_count, search->code->len);
}

static bool search_until_done(const struct fuzz *fuzz, GError **error)
{
    const struct request *request = fuzz->request;
    struct search *search = fuzz->search;
    const uint64_t runs = request->runs != 0 ? request->runs : UINT64_MAX;
    const uint64_t usual = request->runs != 0 ? UINT64_MAX : USUAL_SECONDS;
    const double seconds = (double)(request->seconds != 0 ? request->seconds : usual);
    g_autoptr(GTimer) timer = g_timer_new();
    g_autofree char *progress = NULL;
    do {
        if (!search_round(search, (unsigned)request->processes, runs - search->runs, error)) {
            return false;
        }
        g_free(progress);
        progress = describe_progress(search, g_timer_elapsed(timer, NULL));
        printer_progress(fuzz->printer, false, "%s", progress);
    } while (!verdict_is_find(search->verdict) && search->runs < runs &&
             g_timer_elapsed(timer, NULL) < seconds);
    printer_say(fuzz->printer, "%s\n", progress);
    for (unsigned axis = 0; axis < POSITION_AXES; axis++) {
        const struct candidate *best = search->position.candidates[axis];
        if (best->merit > 0 && !verdict_is_find(search->verdict)) {
            printer_say(fuzz->printer, "%s was taken for the player's %s\n",
                        g_array_index(search->watches, struct watch, best->watch).name,
                        axis == 0 ? "x" : "y");
        }
    }
    return true;
}

/* ---- Afterwards ---- */

static bool is_taken(const struct fuzz *fuzz, const char *path)
{
    g_autofree char *save = g_strconcat(path, SAVE_SUFFIX, NULL);
    return g_file_test(path, G_FILE_TEST_EXISTS) || g_file_test(save, G_FILE_TEST_EXISTS) ||
           g_ptr_array_find_with_equal_func(fuzz->paths, path, g_str_equal, NULL);
}

static char *free_name(const struct fuzz *fuzz, const char *folder, const char *stem)
{
    for (unsigned number = 1;; number++) {
        g_autofree char *name = g_strdup_printf("%s-%u" REPLAY_SUFFIX, stem, number);
        g_autofree char *path = file_join(folder, name);
        if (!is_taken(fuzz, path)) {
            return g_steal_pointer(&path);
        }
    }
}

/* Takes `path`. A save file is copied beside the replay. */
static bool add_replay(const struct fuzz *fuzz, char *path, const GArray *moves, const char *end,
                       GError **error)
{
    GString *text = g_string_new(NULL);
    GBytes *save = fuzz->setup.replay->save;
    g_autofree char *save_path = g_strconcat(path, SAVE_SUFFIX, NULL);
    g_autofree char *save_name = g_path_get_basename(save_path);
    g_string_printf(text, "# Found by goldcart fuzz --seed %" PRIu64 "\n", fuzz->request->seed);
    const bool written = export_moves(text, fuzz->search->harness, moves, save_name, error) &&
                         (save == NULL || file_write(save_path, g_bytes_get_data(save, NULL),
                                                     g_bytes_get_size(save), error));
    g_ptr_array_add(fuzz->paths, path);
    g_ptr_array_add(fuzz->texts, g_string_free(g_string_append(text, end), false));
    return written;
}

static bool add_find(const struct fuzz *fuzz, GError **error)
{
    static const char *const stems[] = {[VERDICT_GOAL] = "fuzz-goal",
                                        [VERDICT_ERROR] = "fuzz-error",
                                        [VERDICT_ALWAYS] = "fuzz-always",
                                        [VERDICT_HANG] = "fuzz-hang"};
    const struct search *search = fuzz->search;
    const enum verdict_kind kind = search->verdict.kind;
    g_autoptr(GArray) moves = archive_path(search->archive, search->found);
    printer_progress(fuzz->printer, true, "shrinking %u moves", moves->len);
    shrink_moves(search->harness, moves, search->verdict);
    g_autofree char *goal =
        g_strdelimit(g_strdup(fuzz->request->goal ? fuzz->request->goal : ""), "\r\n", ' ');
    g_autofree char *end = kind == VERDICT_GOAL
                               ? g_strdup_printf("expect %s\n", goal)
                               : g_strdup(kind == VERDICT_HANG ? "expect no finding hang\n" : "");
    char *path = fuzz->request->out != NULL
                     ? g_strdup(fuzz->request->out)
                     : free_name(fuzz, fuzz->setup.manifest->replays, stems[kind]);
    return add_replay(fuzz, path, moves, end, error);
}

static bool add_cover(const struct fuzz *fuzz, GError **error)
{
    const struct search *search = fuzz->search;
    g_autoptr(GPtrArray) cover = shrink_cover(search->harness, search->archive, search->code);
    for (unsigned i = 0; i < cover->len; i++) {
        if (!add_replay(fuzz, free_name(fuzz, fuzz->request->cover, "cover"), cover->pdata[i], "",
                        error)) {
            return false;
        }
    }
    printer_say(fuzz->printer, "%u replay%s in %s reach all that code\n", cover->len,
                text_plural(cover->len), fuzz->request->cover);
    return true;
}

static bool write_replays(const struct fuzz *fuzz, GError **error)
{
    for (unsigned i = 0; i < fuzz->paths->len; i++) {
        const char *text = fuzz->texts->pdata[i];
        if (!file_write(fuzz->paths->pdata[i], text, strlen(text), error)) {
            return false;
        }
    }
    return true;
}

/* Plays the find from power-on, as `goldcart test` will, and shows what that says. */
static bool show_find(const struct fuzz *fuzz, GError **error)
{
    const char *path = fuzz->paths->pdata[0];
    struct player_setup setup = fuzz->setup;
    g_autoptr(replay_auto) replay =
        replay_parse(fuzz->texts->pdata[0], path, setup.manifest->machine, setup.module, error);
    if (replay == NULL) {
        return false;
    }
    setup.replay = replay;
    g_autoptr(result_auto) result = player_test(&setup);
    g_autofree char *notes = describe_result(result);
    printer_say(fuzz->printer, "%s%s in %" PRIu64 " frames: %s\n", notes,
                fuzz->goal != NULL ? "reached the goal" : "broke the game", result->frames, path);
    return true;
}

static enum cli_status search_game(struct fuzz *fuzz, GError **error)
{
    const struct request *request = fuzz->request;
    struct machine_input allowed;
    struct harness *harness = check_out(fuzz, error) && compile_expressions(fuzz, error) &&
                                      allow_buttons(fuzz, &allowed, error)
                                  ? harness_new(&fuzz->setup, fuzz->goal, error)
                                  : NULL;
    if (harness == NULL) {
        return CLI_BAD_INPUT;
    }
    if (result_is_bad(player_result(harness->player))) {
        g_autofree char *notes = describe_result(player_result(harness->player));
        printer_say(fuzz->printer, "%s%s fails by itself\n", notes, request->from);
        harness_free(harness);
        return CLI_WRONG;
    }
    struct controls controls;
    controls_init(&controls, fuzz->setup.manifest->machine, &allowed);
    if (fuzz->setup.manifest->machine->has_pointer) {
        measure_field(harness, &controls);
    }
    fuzz->search = search_new(
        harness,
        feedback_find_watches(fuzz->setup.module, fuzz->guides, request->goal ? request->goal : ""),
        &controls, request->seed);
    bool went_well = search_until_done(fuzz, error);
    const bool found = verdict_is_find(fuzz->search->verdict);
    went_well = went_well && (!found || add_find(fuzz, error)) &&
                (request->cover == NULL || add_cover(fuzz, error)) && write_replays(fuzz, error);
    search_free(fuzz->search);
    harness_free(harness);
    if (!went_well || (found && !show_find(fuzz, error))) {
        return CLI_BAD_INPUT;
    }
    if (!found) {
        printer_say(fuzz->printer,
                    fuzz->goal != NULL ? "did not reach the goal\n" : "found nothing wrong\n");
    }
    return found == (fuzz->goal != NULL) ? CLI_WELL : CLI_WRONG;
}

static enum cli_status fuzz_module(const struct request *request, const struct manifest *manifest,
                                   const struct module *module, GError **error)
{
    g_autoptr(replay_auto) replay =
        request->from != NULL ? replay_load(request->from, manifest->machine, module, error)
                              : replay_parse("", "", manifest->machine, module, error);
    g_autoptr(printer_auto) printer = printer_new(false, false);
    g_autoptr(GPtrArray) guides = g_ptr_array_new_with_free_func((GDestroyNotify)expression_free);
    g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GPtrArray) texts = g_ptr_array_new_with_free_func(g_free);
    struct fuzz fuzz = {.request = request,
                        .setup = {manifest, module, replay},
                        .guides = guides,
                        .printer = printer,
                        .paths = paths,
                        .texts = texts};
    const enum cli_status status = replay != NULL ? search_game(&fuzz, error) : CLI_BAD_INPUT;
    g_clear_pointer(&fuzz.goal, expression_free);
    return status;
}

static enum cli_status fuzz_game(const struct request *request, const char *folder, GError **error)
{
    g_autoptr(manifest_auto) manifest = manifest_load(folder, !request->no_build, error);
    if (manifest == NULL) {
        return CLI_BAD_INPUT;
    }
    struct build_job job = cli_job(manifest, request->level);
    job.coverage = true;
    struct module *module = build_module(&job, NULL, error);
    const enum cli_status status =
        module != NULL ? fuzz_module(request, manifest, module, error) : CLI_BAD_INPUT;
    module_close(module);
    return status;
}

enum cli_status command_fuzz(const struct cli_command *command, char **words)
{
    g_autoptr(GPtrArray) guides = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GPtrArray) avoided = g_ptr_array_new_with_free_func(g_free);
    struct request request = {.guides = guides,
                              .avoided = avoided,
                              .processes = MIN(g_get_num_processors(), WORKERS_MAX),
                              .level = CLI_OPT_NOT_GIVEN};
    const struct cli_option options[] = {
        {"goal", 0, "EXPR", "Look for inputs that make this true, not for errors",
         .text = &request.goal},
        {"seconds", 0, "N", "Search for this long (60, unless --runs is given)",
         .number = &request.seconds, .least = 1, .most = MAX_SECONDS},
        {"runs", 0, "N", "Try this many runs; the result then depends only on the seed",
         .number = &request.runs, .least = 1, .most = INT64_MAX},
        {"seed", 0, "N", "Seed the search (0)", .number = &request.seed, .most = UINT64_MAX},
        {"from", 0, "REPLAY", "Start at its end, with its `always` statements in force",
         .text = &request.from},
        {"out", 0, "FILE", "Write the find here (a new file among the game's replays)",
         .text = &request.out},
        {"cover", 0, "DIR", "Write replays that together reach all the code reached",
         .text = &request.cover},
        {"guide", 0, "EXPR", "Seek new values of this above all", .list = guides},
        {"avoid", 0, "BUTTONS", "Never press these", .list = avoided},
        {"jobs", 'j', "N", "Use this many processes (one for each core)",
         .number = &request.processes, .least = 1, .most = WORKERS_MAX},
        CLI_FORCE_OPTION(&request.guard.force),
        CLI_NO_BUILD_OPTION(&request.no_build),
        CLI_OPT_OPTION(&request.level),
        {0},
    };
    char **operands = cli_parse(command, options, words);
    if (operands[0] != NULL && operands[1] != NULL) {
        return cli_misuse(command, "it takes one game's folder; a replay goes after --from");
    }
    g_autoptr(GError) error = NULL;
    const enum cli_status status =
        fuzz_game(&request, operands[0] != NULL ? operands[0] : ".", &error);
    return error != NULL ? cli_fail(error) : status;
}

/* `goldcart run`: one game, once, in this process. */
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "core/base/file.h"
#include "core/base/text.h"
#include "core/cli/cli.h"
#include "core/golden/apng.h"
#include "core/golden/png.h"
#include "core/golden/wav.h"
#include "core/project/names.h"
#include "core/replay/player.h"
#include "core/report/dump.h"
#include "core/report/lcov.h"
#include "core/report/time_spent.h"
#include "core/result/describe.h"
#include "core/run/native.h"
#include "core/runner/output.h"

enum {
    USUAL_FRAMES = 600
};

struct request {
    const char *machine;
    GPtrArray *includes;
    GPtrArray *defines;
    GPtrArray *options;
    GPtrArray *prints;
    const char *replay;
    const char *png;
    const char *apng;
    const char *wav;
    const char *sram;
    const char *dump;
    const char *coverage;
    uint64_t frames;
    uint64_t level;
    uint64_t shake;
    uint64_t gdb_frame;
    bool hashes;
    bool stats;
    bool explain_time;
    bool no_skip;
    bool no_build;
    bool force;
};

struct run {
    const struct request *request;
    struct output_guard guard;
    struct player_setup setup;
    struct apng_writer *film;
    struct wav *wav;
    GString *open_line; /* Of the log, kept back so that no hash lands inside it. */
};

/* ---- The game ---- */

static struct manifest *manifest_from_words(const char *machine_name, char **files, GError **error)
{
    const struct machine *machine = names_find_machine(machine_name, error);
    g_autoptr(manifest_auto) manifest = machine != NULL ? manifest_new(machine, ".") : NULL;
    for (; manifest != NULL && *files != NULL; files++) {
        if (!g_file_test(*files, G_FILE_TEST_IS_REGULAR)) {
            error_at(error, (struct place){*files}, "there is no such file");
            return NULL;
        }
        g_ptr_array_add(manifest->sources, g_strdup(*files));
    }
    return g_steal_pointer(&manifest);
}

static bool add_options(struct manifest *manifest, const struct request *request, GError **error)
{
    for (unsigned i = 0; i < request->includes->len; i++) {
        const char *folder = request->includes->pdata[i];
        g_ptr_array_add(manifest->includes, file_relative(manifest->folder, folder));
    }
    for (unsigned i = 0; i < request->defines->len; i++) {
        g_ptr_array_add(manifest->defines, g_strdup(request->defines->pdata[i]));
    }
    for (unsigned i = 0; i < request->options->len; i++) {
        g_auto(GStrv) parts = g_strsplit(request->options->pdata[i], "=", 2);
        const char *value = parts[1] != NULL ? g_strstrip(parts[1]) : "";
        const struct machine_option *option =
            names_find_option(manifest->machine, g_strstrip(parts[0]), value, error);
        if (option == NULL) {
            return error_locate(error, (struct place){"--option"});
        }
        g_ptr_array_add(manifest->options, g_strconcat(option->name, "=", value, NULL));
    }
    return true;
}

static void free_expression(void *expression)
{
    expression_free(expression);
}

static GPtrArray *compile_prints(const struct request *request, const struct module *module,
                                 GError **error)
{
    g_autoptr(GPtrArray) prints = g_ptr_array_new_with_free_func(free_expression);
    for (unsigned i = 0; i < request->prints->len; i++) {
        struct expression *expression =
            expression_compile(request->prints->pdata[i], module, error);
        if (expression == NULL) {
            error_locate(error, (struct place){"--print"});
            return NULL;
        }
        g_ptr_array_add(prints, expression);
    }
    return g_steal_pointer(&prints);
}

/* ---- While it runs ---- */

static void on_log(void *user, const char *text, size_t length)
{
    GString *open_line = ((struct run *)user)->open_line;
    const char *newline = memrchr(text, '\n', length);
    const size_t whole = newline != NULL ? (size_t)(newline + 1 - text) : 0;
    if (newline != NULL || open_line->len > TEXT_MAX_LINE) {
        fwrite(open_line->str, 1, open_line->len, stdout);
        fwrite(text, 1, whole, stdout);
        g_string_truncate(open_line, 0);
    }
    g_string_append_len(open_line, text + whole, (gssize)(length - whole));
}

static void on_sound(void *user, const int16_t *samples, size_t pairs)
{
    wav_add(((struct run *)user)->wav, samples, pairs);
}

static bool on_frame(void *user, struct player *player)
{
    const struct run *run = user;
    const struct console *console = player_console(player);
    if (run->request->hashes) {
        printf("%" PRIu64 " %016" PRIx64 "\n", console_frame(console), player_picture_hash(player));
    }
    if (run->film != NULL) {
        apng_writer_add(run->film, player_picture(player));
    }
    if (console_frame(console) + 1 == run->request->gdb_frame) {
        native_stop_in_debugger(run->setup.module);
    }
    return run->request->replay != NULL || !console_finished(console);
}

/* ---- Afterwards ---- */

static void print_figures(const struct request *request, const GPtrArray *prints,
                          struct console *console)
{
    for (unsigned i = 0; i < prints->len; i++) {
        g_autofree char *value = expression_show(prints->pdata[i], console);
        printf("%s = %s\n", expression_text(prints->pdata[i]), value);
    }
    if (request->stats) {
        struct machine_stat stats[MACHINE_MAX_STATS + 1];
        const size_t count = console_stats(console, stats);
        printf("frames: %" PRIu64 "\nsteps: %" PRIu64 "\n", console_frame(console),
               console_steps(console));
        for (size_t i = 0; i < count; i++) {
            printf("%s: %" PRIu64 " (peak %" PRIu64 ")\n", stats[i].name, stats[i].current,
                   stats[i].peak);
        }
    }
}

static bool save_film(struct run *run, struct console *console, GError **error)
{
    const uint64_t frames = console_frame(console);
    const unsigned rate = (unsigned)((double)frames / console_seconds(console) + 0.5);
    g_autoptr(GByteArray) file =
        apng_writer_finish(g_steal_pointer(&run->film), frames > 10 ? rate : APNG_GOLDEN_RATE);
    return file_write(run->request->apng, file->data, file->len, error);
}

static bool save_sram(const struct run *run, struct console *console, GError **error)
{
    size_t size = 0;
    const uint8_t *save = console_save_memory(console, &size);
    return save != NULL ? file_write(run->request->sram, save, size, error)
                        : error_set(error, "--save-sram: this game has no save memory");
}

static bool save_coverage(const struct run *run, GError **error)
{
    const struct module *module = run->setup.module;
    g_autoptr(GString) text = g_string_new(NULL);
    coverage_write_lcov(module, module->counters, run->setup.manifest->folder, text);
    return file_write(run->request->coverage, text->str, text->len, error);
}

/* No file is written unless all may be. */
static bool save_dump(const struct run *run, struct console *console, GError **error)
{
    g_autoptr(GHashTable) files = dump_files(console);
    g_autoptr(GList) names = g_list_sort(g_hash_table_get_keys(files), (GCompareFunc)strcmp);
    bool ok = true;
    for (const GList *name = names; ok && name != NULL; name = name->next) {
        g_autofree char *path = file_join(run->request->dump, name->data);
        ok = output_check(&run->guard, path, OUTPUT_DUMP, error);
    }
    for (const GList *name = names; ok && name != NULL; name = name->next) {
        g_autofree char *path = file_join(run->request->dump, name->data);
        GBytes *bytes = g_hash_table_lookup(files, name->data);
        ok = file_write(path, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), error);
    }
    return ok;
}

static bool check_outputs(const struct run *run, GError **error)
{
    const struct request *request = run->request;
    return output_check(&run->guard, request->png, OUTPUT_PNG, error) &&
           output_check(&run->guard, request->apng, OUTPUT_PNG, error) &&
           output_check(&run->guard, request->wav, OUTPUT_WAV, error) &&
           output_check(&run->guard, request->sram, OUTPUT_SAVE, error) &&
           output_check(&run->guard, request->coverage, OUTPUT_LCOV, error);
}

static bool save_files(struct run *run, struct player *player, GError **error)
{
    const struct request *request = run->request;
    struct console *console = player_console(player);
    if (console_frame(console) == 0 && (request->png != NULL || request->apng != NULL)) {
        return error_set(error, "no frame has run, so there is no picture");
    }
    return (run->wav == NULL || wav_close(g_steal_pointer(&run->wav), error)) &&
           (request->apng == NULL || save_film(run, console, error)) &&
           (request->sram == NULL || save_sram(run, console, error)) &&
           (request->dump == NULL || save_dump(run, console, error)) &&
           (request->coverage == NULL || save_coverage(run, error));
}

/* A run that ended before it was expected to has not drawn its last frame, so it runs again. */
static bool save_picture(const struct run *run, struct player **player, GError **error)
{
    if (player_picture(*player) == NULL) {
        const uint64_t last = console_frame(player_console(*player));
        const struct player_setup *first = &run->setup;
        player_free(*player);
        *player = player_new(&(struct player_setup){first->manifest, first->module, first->replay,
                                                    .stop_frame = last, .draw_from = last,
                                                    .shake = first->shake},
                             error);
        if (*player == NULL) {
            return false;
        }
        player_play_on(*player);
    }
    return png_file_save(run->request->png, player_picture(*player), error);
}

static bool run_replay(struct run *run, const GPtrArray *prints, GError **error)
{
    const struct request *request = run->request;
    g_autoptr(player_auto) player = player_new(&run->setup, error);
    if (player == NULL) {
        return false;
    }
    if (request->gdb_frame == 1) {
        native_stop_in_debugger(run->setup.module);
    }
    player_play_on(player);
    player_conclude(player);
    fwrite(run->open_line->str, 1, run->open_line->len, stdout);
    if (run->open_line->len > 0 && (prints->len > 0 || request->stats || request->explain_time)) {
        putchar('\n');
    }
    print_figures(request, prints, player_console(player));
    if (request->explain_time) {
        g_autofree char *table =
            time_spent_describe(run->setup.module, player_console(player), run->setup.time_spent,
                                run->setup.manifest->folder);
        fputs(table, stdout);
    }
    fflush(stdout);
    run->setup.result->log = "";
    g_autofree char *notes = describe_result(run->setup.result);
    fputs(notes, stderr);
    return save_files(run, player, error) &&
           (request->png == NULL || save_picture(run, &player, error));
}

static bool open_wav(struct run *run, const struct machine *machine, GError **error)
{
    if (machine->sample_rate == 0) {
        return error_set(error, "--wav: the %s's sound is not modelled", machine->name);
    }
    run->wav = wav_open(run->request->wav, machine->sample_rate, error);
    return run->wav != NULL;
}

static enum cli_status run_module(const struct request *request, const struct manifest *manifest,
                                  const struct module *module, GPtrArray *inputs, GError **error)
{
    const struct machine *machine = manifest->machine;
    g_autoptr(replay_auto) replay =
        request->replay != NULL ? replay_load(request->replay, machine, module, error)
                                : replay_parse("", manifest->folder, machine, module, error);
    g_autoptr(GPtrArray) prints = replay != NULL ? compile_prints(request, module, error) : NULL;
    if (prints == NULL) {
        return CLI_BAD_INPUT;
    }
    for (unsigned i = 0; i < replay->files->len; i++) {
        g_ptr_array_add(inputs, g_strdup(replay->files->pdata[i]));
    }
    struct run run = {request, {request->force, manifest, inputs}};
    if (!check_outputs(&run, error) || (request->wav != NULL && !open_wav(&run, machine, error))) {
        return CLI_BAD_INPUT;
    }
    g_autoptr(result_auto) result = result_new(manifest->folder, replay->path, "");
    g_autoptr(GString) open_line = g_string_new(NULL);
    const bool sees_all = request->hashes || request->apng != NULL;
    g_autofree struct console_time_spent *time_spent =
        request->explain_time ? g_new0(struct console_time_spent, module->site_count) : NULL;
    run.open_line = open_line;
    run.film = request->apng != NULL ? apng_writer_new() : NULL;
    run.setup = (struct player_setup){
        manifest,
        module,
        replay,
        result,
        .stop_frame =
            request->frames == 0 && request->replay == NULL ? USUAL_FRAMES : request->frames,
        .draw_from = sees_all,
        .draw_last = request->png != NULL,
        .shake = (uint32_t)request->shake,
        .no_skip = request->no_skip,
        .time_spent = time_spent,
        .user = &run,
        .on_log = on_log,
        .on_sound = run.wav != NULL ? on_sound : NULL,
        .on_frame =
            sees_all || request->replay == NULL || request->gdb_frame != 0 ? on_frame : NULL,
    };
    const bool ran = run_replay(&run, prints, error);
    apng_writer_free(run.film);
    if (run.wav != NULL) {
        wav_close(run.wav, NULL);
    }
    if (!ran) {
        return CLI_BAD_INPUT;
    }
    return result_is_bad(result) ? CLI_WRONG : CLI_WELL;
}

static enum cli_status run_game(const struct request *request, char **operands, GError **error)
{
    g_autoptr(manifest_auto) manifest =
        request->machine != NULL
            ? manifest_from_words(request->machine, operands, error)
            : manifest_load(operands[0] != NULL ? operands[0] : ".", !request->no_build, error);
    if (manifest == NULL || !add_options(manifest, request, error)) {
        return CLI_BAD_INPUT;
    }
    if (request->dump != NULL && manifest->machine->dump == NULL) {
        error_set(error, "--dump: the %s has no video memory that a game fills",
                  manifest->machine->name);
        return CLI_BAD_INPUT;
    }
    struct build_job job = cli_job(manifest, request->level);
    job.coverage = request->coverage != NULL;
    job.debug = request->gdb_frame != 0;
    g_autoptr(GPtrArray) inputs = g_ptr_array_new_with_free_func(g_free);
    struct module *module = build_module(&job, inputs, error);
    if (module != NULL && job.debug && !native_attach_debugger(error)) {
        module_close(g_steal_pointer(&module));
    }
    const enum cli_status status =
        module != NULL ? run_module(request, manifest, module, inputs, error) : CLI_BAD_INPUT;
    module_close(module);
    return status;
}

enum cli_status command_run(const struct cli_command *command, char **words)
{
    g_autoptr(GPtrArray) includes = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GPtrArray) defines = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GPtrArray) settings = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GPtrArray) prints = g_ptr_array_new_with_free_func(g_free);
    struct request request = {NULL,     includes, defines,
                              settings, prints,   .level = CLI_OPT_NOT_GIVEN};
    const struct cli_option options[] = {
        {"replay", 0, "FILE", "Play this replay; its goldens are not compared",
         .text = &request.replay},
        {"frames", 0, "N", "Run this many frames (600, or the replay's)", .number = &request.frames,
         .least = 1, .most = REPLAY_MAX_WORK},
        {"png", 0, "FILE", "Save the last frame", .text = &request.png},
        {"apng", 0, "FILE", "Save every frame as an animated PNG", .text = &request.apng},
        {"wav", 0, "FILE", "Save the sound", .text = &request.wav},
        {"dump", 0, "DIR", "Save video memory, palettes and sprites at the end",
         .text = &request.dump},
        {"save-sram", 0, "FILE", "Save the cartridge's save memory", .text = &request.sram},
        {"coverage", 0, "FILE", "Save the game's coverage as an lcov tracefile",
         .text = &request.coverage},
        {"hashes", 0, NULL, "Print FRAME HASH for each frame", .flag = &request.hashes},
        {"stats", 0, NULL, "Print the machine's figures at the end", .flag = &request.stats},
        {"explain-time", 0, NULL, "List the lines at which time passed, and why",
         .flag = &request.explain_time},
        {"print", 0, "EXPR", "Print an expression's value at the end", .list = prints},
        {"shake", 0, "SEED", "Let interrupts arrive at random points", .number = &request.shake,
         .least = 1, .most = UINT32_MAX},
        {"gdb", 0, "FRAME", "Run under gdb, and stop before this frame",
         .number = &request.gdb_frame, .least = 1, .most = REPLAY_MAX_WORK},
        {"machine", 0, "NAME", "Build the files for this machine, with no manifest",
         .text = &request.machine},
        {"include", 'I', "DIR", "Look for headers here too", .list = includes},
        {"define", 'D', "NAME[=VALUE]", "Define a macro", .list = defines},
        {"option", 0, "KEY=VALUE", "Set a key of the machine's section", .list = settings},
        CLI_NO_SKIP_OPTION(&request.no_skip),
        CLI_FORCE_OPTION(&request.force),
        CLI_NO_BUILD_OPTION(&request.no_build),
        CLI_OPT_OPTION(&request.level),
        {0},
    };
    char **operands = cli_parse(command, options, words);
    if (request.machine != NULL && operands[0] == NULL) {
        return cli_misuse(command, "--machine needs source files");
    }
    if (request.machine == NULL && operands[0] != NULL) {
        if (file_has_suffix(operands[0], ".c")) {
            return cli_misuse(command, "source files need --machine NAME");
        }
        if (operands[1] != NULL || file_has_suffix(operands[0], REPLAY_SUFFIX)) {
            return cli_misuse(command, "it takes one game's folder; a replay goes after --replay");
        }
    }
    g_autoptr(GError) error = NULL;
    const enum cli_status status = run_game(&request, operands, &error);
    return error != NULL ? cli_fail(error) : status;
}

#include "core/report/evidence.h"

#include <inttypes.h>
#include <string.h>

#include "core/base/file.h"
#include "core/base/text.h"
#include "core/golden/png.h"
#include "core/golden/wav.h"

enum {
    EXCERPT_REACH = 3,
    MAX_EXCERPT_WIDTH = 200,
    MAX_EXCERPTS = 50,
    MAX_CLIPS = 8,
    CLIP_REACH = 600,   /* Frames around a sound's first difference. */
    CLIP_LEAD_IN = 180, /* Frames before any other failure. */
};

struct clip {
    uint64_t first_frame;
    uint64_t last_frame;
    char *path;
    struct wav *wav; /* Opened at the first sample that is not silence. */
};

struct rerun {
    const struct result *result;
    uint32_t rate;
    uint64_t frame; /* The one that is running. */
    uint64_t bad_frame;
    struct clip clips[MAX_CLIPS];
    unsigned clip_count;
};

static void add_excerpt(struct result *result, struct note *note)
{
    const struct place place = note->place;
    g_autofree char *text = place.line > 0 ? text_read(place.file, NULL) : NULL;
    g_autoptr(GString) excerpt = g_string_new(NULL);
    char *cursor = text;
    const char *line = NULL;
    for (unsigned number = 1; text != NULL && number <= place.line + EXCERPT_REACH &&
                              (line = text_next_line(&cursor)) != NULL;
         number++) {
        if (number + EXCERPT_REACH >= place.line) {
            g_string_append_printf(excerpt, "%c%5u  %.*s\n", number == place.line ? '>' : ' ',
                                   number, MAX_EXCERPT_WIDTH, line);
        }
    }
    note->excerpt = result_keep(result, excerpt->str);
}

uint64_t evidence_first_bad_frame(const struct result *result)
{
    uint64_t first = 0;
    for (unsigned i = 0; i < result->notes->len; i++) {
        const struct note *note = result_note(result, i);
        if (note_fails(note) && note->frame > 0 && (first == 0 || note->frame < first)) {
            first = note->frame;
        }
    }
    return first;
}

static uint64_t before(uint64_t frame, uint64_t reach)
{
    return frame > reach ? frame - reach : 1;
}

static void plan_clips(struct rerun *rerun)
{
    const struct result *result = rerun->result;
    bool has_lead_in = false;
    for (unsigned i = 0; i < result->notes->len && rerun->clip_count < MAX_CLIPS; i++) {
        const struct note *note = result_note(result, i);
        struct clip clip = {before(note->frame, CLIP_LEAD_IN), note->frame};
        if (note_has_result(note) && file_has_suffix(note->golden, GOLDEN_SOUND_SUFFIX)) {
            clip = (struct clip){MAX(note->first_frame, before(note->frame, CLIP_REACH)),
                                 MIN(note->last_frame, note->frame + CLIP_REACH)};
        } else if (has_lead_in || !note_fails(note) || note->frame != rerun->bad_frame) {
            continue;
        }
        has_lead_in |= note->frame == rerun->bad_frame;
        clip.path = g_strdup_printf("%s/" EVIDENCE_SOUND "/%u.wav", result->folder, i);
        rerun->clips[rerun->clip_count++] = clip;
    }
}

static bool is_silence(const int16_t *samples, size_t pairs)
{
    return pairs == 0 || memcmp(samples, samples + 1, (2 * pairs - 1) * sizeof *samples) == 0;
}

static void on_sound(void *user, const int16_t *samples, size_t pairs)
{
    struct rerun *rerun = user;
    for (struct clip *clip = rerun->clips; clip < rerun->clips + rerun->clip_count; clip++) {
        if (rerun->frame < clip->first_frame || rerun->frame > clip->last_frame) {
            continue;
        }
        if (clip->wav == NULL && !is_silence(samples, pairs)) {
            clip->wav = wav_open(clip->path, rerun->rate, NULL);
        }
        if (clip->wav != NULL) {
            wav_add(clip->wav, samples, pairs);
        }
    }
}

static bool on_frame(void *user, struct player *player)
{
    struct rerun *rerun = user;
    const uint64_t frame = rerun->frame++;
    if (frame >= before(rerun->bad_frame, EVIDENCE_STRIP_REACH) &&
        frame <= rerun->bad_frame + EVIDENCE_STRIP_REACH) {
        g_autofree char *path =
            g_strdup_printf("%s/" EVIDENCE_STRIP "/%" PRIu64 ".png", rerun->result->folder, frame);
        png_file_save(path, player_picture(player), NULL);
    }
    return true;
}

static void run_again(const struct player_setup *finished, uint64_t bad_frame)
{
    struct rerun rerun = {finished->result, finished->module->machine->sample_rate, 1, bad_frame};
    struct player_setup setup = *finished;
    setup.result = NULL;
    setup.goldens = NULL;
    setup.draw_from = before(bad_frame, EVIDENCE_STRIP_REACH);
    setup.stop_frame = bad_frame + EVIDENCE_STRIP_REACH;
    setup.user = &rerun;
    setup.on_frame = on_frame;
    if (rerun.rate != 0) {
        plan_clips(&rerun);
        setup.on_sound = on_sound;
    }
    for (unsigned i = 0; i < rerun.clip_count; i++) {
        setup.stop_frame = MAX(setup.stop_frame, rerun.clips[i].last_frame);
    }
    g_autoptr(player_auto) player = player_new(&setup, NULL);
    if (player != NULL) {
        player_play_on(player);
    }
    for (unsigned i = 0; i < rerun.clip_count; i++) {
        if (rerun.clips[i].wav != NULL) {
            wav_close(rerun.clips[i].wav, NULL);
        }
        g_free(rerun.clips[i].path);
    }
}

void evidence_gather(const struct player_setup *finished)
{
    struct result *result = finished->result;
    for (unsigned i = 0; i < result->notes->len; i++) {
        struct note *note = result_note(result, i);
        if (i < MAX_EXCERPTS) {
            add_excerpt(result, note);
        }
        if (note->kind == NOTE_CHANGED) {
            g_autofree char *golden = file_join(finished->goldens->goldens, note->golden);
            g_autofree char *copy =
                g_build_filename(result->folder, EVIDENCE_GOLDEN, note->golden, NULL);
            file_copy(golden, copy, NULL);
        }
    }
    const uint64_t bad_frame = evidence_first_bad_frame(result);
    if (bad_frame > 0) {
        run_again(finished, bad_frame);
    }
}

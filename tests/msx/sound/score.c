#include "tests/msx/sound/score.h"

#include <complex.h>
#include <math.h>
#include <string.h>
#include <zlib.h>

#include "core/base/error.h"
#include "core/base/file.h"
#include "hw/msx/sound/opll.h"
#include "hw/msx/sound/psg.h"

enum {
    MAX_SCRIPT_BYTES = 64 << 20,
    MAX_SAMPLES = 1 << 26,
    OPLL_FRAME = 2048,
    PSG_FRAME = 8192,
    BEST_SCORE = 99,
};

/* A recursive FFT of every `stride`th input. `turns` holds the roots of unity of the whole. */
static void transform(const double *input, size_t stride, double complex *output, size_t size,
                      const double complex *turns)
{
    if (size == 1) {
        *output = *input;
        return;
    }
    const size_t half = size / 2;
    transform(input, 2 * stride, output, half, turns);
    transform(input + stride, 2 * stride, output + half, half, turns);
    for (size_t i = 0; i < half; i++) {
        const double complex odd = turns[i * stride] * output[half + i];
        output[half + i] = output[i] - odd;
        output[i] += odd;
    }
}

static void spectrum(const int16_t *samples, size_t size, const double complex *turns,
                     double complex *bins)
{
    g_autofree double *windowed = g_new(double, size);
    for (size_t i = 0; i < size; i++) {
        windowed[i] = samples[i] * (0.5 - 0.5 * creal(turns[i]));
    }
    transform(windowed, 1, bins, size, turns);
}

double score_samples(const int16_t *reference, const int16_t *candidate, size_t count, size_t frame)
{
    g_autofree double complex *turns = g_new(double complex, frame);
    g_autofree double complex *wanted = g_new(double complex, frame);
    g_autofree double complex *heard = g_new(double complex, frame);
    for (size_t i = 0; i < frame; i++) {
        turns[i] = cexp(-2 * G_PI * I * (double)i / (double)frame);
    }
    double signal = 0;
    double noise = 0;
    for (size_t start = 0; start + frame <= count; start += frame / 2) {
        spectrum(reference + start, frame, turns, wanted);
        spectrum(candidate + start, frame, turns, heard);
        for (size_t bin = 2; bin <= frame / 2; bin++) {
            signal += pow(cabs(wanted[bin]), 2);
            noise += pow(cabs(wanted[bin]) - cabs(heard[bin]), 2);
        }
    }
    return noise == 0 ? (double)BEST_SCORE : fmin(BEST_SCORE, 10 * log10(signal / noise));
}

struct player {
    enum {
        NO_CHIP,
        CHIP_OPLL,
        CHIP_PSG
    } chip;
    struct opll opll;
    struct psg psg;
    int16_t *samples;
    size_t count;
    size_t made;
};

static void play_until(struct player *player, size_t sample)
{
    int16_t *next = player->samples + player->made;
    if (player->chip == CHIP_OPLL) {
        opll_render(&player->opll, next, sample - player->made);
    } else {
        psg_render(&player->psg, next, sample - player->made);
    }
    player->made = sample;
}

static bool play_write(struct player *player, char **words, GError **error)
{
    guint64 sample;
    guint64 index;
    guint64 value;
    if (!g_ascii_string_to_unsigned(words[0], 10, player->made, G_MAXUINT64, &sample, error) ||
        !g_ascii_string_to_unsigned(words[1], 16, 0, 255, &index, error) ||
        !g_ascii_string_to_unsigned(words[2], 16, 0, 255, &value, error)) {
        return false;
    }
    play_until(player, MIN(sample, player->count));
    opll_write(&player->opll, (unsigned)index, (uint8_t)value);
    psg_write(&player->psg, (unsigned)index, (uint8_t)value);
    return true;
}

static bool play_line(struct player *player, char *line, GError **error)
{
    line[strcspn(line, "#")] = '\0';
    g_auto(GStrv) words = g_regex_split_simple("\\s+", g_strstrip(line), 0, 0);
    const unsigned count = g_strv_length(words);
    if (count == 2 && g_str_equal(words[0], "chip")) {
        player->chip = g_str_equal(words[1], "opll")  ? CHIP_OPLL
                       : g_str_equal(words[1], "psg") ? CHIP_PSG
                                                      : NO_CHIP;
        return player->chip != NO_CHIP || error_set(error, "the chip must be opll or psg");
    }
    if (count == 2 && g_str_equal(words[0], "samples") && player->samples == NULL) {
        guint64 samples;
        if (!g_ascii_string_to_unsigned(words[1], 10, 1, MAX_SAMPLES, &samples, error)) {
            return false;
        }
        player->count = samples;
        player->samples = g_new(int16_t, samples);
        return true;
    }
    if (count == 3 && player->chip != NO_CHIP && player->samples != NULL) {
        return play_write(player, words, error);
    }
    return count == 0 || error_set(error, "expected `chip`, `samples`, then SAMPLE REG VALUE");
}

static bool play_script(struct player *player, const char *path, GError **error)
{
    g_autoptr(GBytes) text = file_read(path, MAX_SCRIPT_BYTES, error);
    if (text == NULL) {
        return false;
    }
    g_auto(GStrv) lines = g_strsplit(g_bytes_get_data(text, NULL), "\n", -1);
    opll_reset(&player->opll);
    psg_reset(&player->psg);
    for (unsigned i = 0; lines[i] != NULL; i++) {
        if (!play_line(player, lines[i], error)) {
            return error_locate(error, (struct place){path, i + 1});
        }
    }
    if (player->chip == NO_CHIP || player->samples == NULL) {
        return error_at(error, (struct place){path, 0}, "`chip` or `samples` is missing");
    }
    play_until(player, player->count);
    return true;
}

static bool read_recording(const char *path, int16_t *samples, size_t count, GError **error)
{
    struct {
        char tag[4];
        uint32_t size;
    } chunk = {.size = 4};
    gzFile file = gzopen(path, "rb");
    if (file == NULL) {
        return error_at(error, (struct place){path, 0}, "cannot be opened");
    }
    gzseek(file, sizeof chunk, SEEK_CUR);
    bool found = false;
    while (!found && gzseek(file, GUINT32_FROM_LE(chunk.size), SEEK_CUR) >= 0 &&
           gzfread(&chunk, sizeof chunk, 1, file) == 1) {
        found = memcmp(chunk.tag, "data", sizeof chunk.tag) == 0;
    }
    found = found && gzfread(samples, sizeof *samples, count, file) == count;
    gzclose(file);
    return found || error_at(error, (struct place){path, 0}, "is no WAV of %zu samples", count);
}

bool score_case(const char *folder, const char *name, double *decibels, GError **error)
{
    g_autofree char *script = g_strdup_printf("%s/%s.regs", folder, name);
    g_autofree char *recording = g_strdup_printf("%s/%s.wav.gz", folder, name);
    struct player player = {0};
    const bool played = play_script(&player, script, error);
    g_autofree int16_t *ours = player.samples;
    g_autofree int16_t *theirs = g_new(int16_t, player.count);
    if (!played || !read_recording(recording, theirs, player.count, error)) {
        return false;
    }
    const size_t frame = player.chip == CHIP_OPLL ? OPLL_FRAME : PSG_FRAME;
    if (player.count < frame) {
        return error_at(error, (struct place){script, 0}, "a score needs %zu samples", frame);
    }
    *decibels = score_samples(theirs, ours, player.count, frame);
    return true;
}

GPtrArray *score_list(const char *folder)
{
    g_autoptr(GPtrArray) files = file_list(folder);
    GPtrArray *names = g_ptr_array_new_with_free_func(g_free);
    for (unsigned i = 0; i < files->len; i++) {
        const char *file = files->pdata[i];
        if (g_str_has_suffix(file, ".regs")) {
            g_ptr_array_add(names, g_strndup(file, strlen(file) - strlen(".regs")));
        }
    }
    return names;
}

/* A song's text to lVGM for the OPLL in rhythm mode: six voices and the drums. */
#include <math.h>

#include "games/maze/tools/convert.h"
#include "hw/msx/sound/opll.h"

enum {
    DRUMS = OPLL_FIRST_DRUM, /* As a voice. */
    GAP_FRAMES = 2,          /* Before a note's end, its key comes up. */
    MAX_FRAMES = 60 * 60 * 10,
    LVGM_LOOPS_WITH_DEVICES = 0x06,
    LVGM_DEVICE_OPLL = 0x02,
    LVGM_WAIT = 0xE0,
    LVGM_LONGEST_WAIT = 16,
    LVGM_SELECT_OPLL = 0xF1,
    LVGM_LOOP = 0xFE,
    LVGM_END = 0xFF,
};

struct write {
    unsigned frame;
    uint8_t index;
    uint8_t value;
};

struct voice {
    char name[32];
    unsigned steps;  /* So far. */
    unsigned length; /* Of its last note, and so of the next. */
};

struct song {
    unsigned step_frames;
    unsigned bar_steps;
    struct voice voices[DRUMS + 1];
    unsigned melodies;
    GArray *writes;
};

static void add_write(struct song *song, unsigned frame, unsigned index, unsigned value)
{
    const struct write write = {frame, (uint8_t)index, (uint8_t)value};
    g_array_append_val(song->writes, write);
}

/* Yamaha's recommended tuning of the drums. */
static void set_up_drums(struct song *song, unsigned level)
{
    static const uint16_t pitches[] = {0x520, 0x550, 0x1C0};
    for (unsigned i = 0; i < G_N_ELEMENTS(pitches); i++) {
        add_write(song, 0, OPLL_FREQUENCY + DRUMS + i, pitches[i] & 0xFF);
        add_write(song, 0, OPLL_CONTROL + DRUMS + i, pitches[i] >> 8);
        add_write(song, 0, OPLL_VOICE + DRUMS + i, i == 0 ? level / 2 : level * 0x11);
    }
}

static bool declare_voice(struct song *song, char **words, GError **error)
{
    static const char *const instruments[] = {
        "drums",      "violin",     "guitar",        "piano",          "flute", "clarinet",
        "oboe",       "trumpet",    "organ",         "horn",           "synth", "harpsichord",
        "vibraphone", "synth-bass", "acoustic-bass", "electric-guitar"};
    unsigned level;
    unsigned instrument = 0;
    if (g_strv_length(words) != 4 || strlen(words[1]) >= sizeof song->voices[0].name) {
        return error_set(error, "expected `voice NAME INSTRUMENT LEVEL`, with a short name");
    }
    while (!g_str_equal(words[2], instruments[instrument])) {
        if (++instrument == G_N_ELEMENTS(instruments)) {
            return error_set(error, "there is no instrument \"%s\"", words[2]);
        }
    }
    if (!convert_number(words[3], 0, 15, &level, error)) {
        return false;
    }
    if (instrument == 0 ? song->voices[DRUMS].length != 0 : song->melodies == DRUMS) {
        return error_set(error, "a song has six voices and one of drums at most");
    }
    const unsigned channel = instrument == 0 ? DRUMS : song->melodies++;
    g_strlcpy(song->voices[channel].name, words[1], sizeof song->voices[channel].name);
    song->voices[channel].length = 1;
    if (channel == DRUMS) {
        set_up_drums(song, level);
    } else {
        add_write(song, 0, OPLL_VOICE + channel, instrument << 4 | level);
    }
    return true;
}

static bool play_drums(struct song *song, const char *name, unsigned start, unsigned end,
                       GError **error)
{
    static const char letters[] = "hctsb";
    unsigned keys = 0;
    if (*name == '\0' || name[strspn(name, letters)] != '\0') {
        return error_set(error, "drums are letters of \"%s\", not \"%s\"", letters, name);
    }
    for (; *name != '\0'; name++) {
        keys |= 1U << (strchr(letters, *name) - letters);
    }
    add_write(song, start, OPLL_RHYTHM, OPLL_RHYTHM_ON | keys);
    add_write(song, end, OPLL_RHYTHM, OPLL_RHYTHM_ON);
    return true;
}

static bool play_note(struct song *song, unsigned channel, const char *name, unsigned start,
                      unsigned end, GError **error)
{
    static const int semitones_from_a[] = {0, 2, -9, -7, -5, -4, -2};
    if (!g_regex_match_simple("^[a-g][#b]?[1-7]$", name, G_REGEX_RAW, 0)) {
        return error_set(error, "expected a note such as c4, f#5 or bb2, not \"%s\"", name);
    }
    const int semitones = semitones_from_a[name[0] - 'a'] + (name[1] == '#') - (name[1] == 'b') +
                          12 * (name[strlen(name) - 1] - '4');
    double number = 440 * exp2(semitones / 12.0 + 19) * (double)OPLL_SAMPLE_CYCLES / 3579545;
    unsigned block = 0;
    for (; lround(number) >= 512; block++) {
        number /= 2;
    }
    const unsigned pitch = block << 9 | (unsigned)lround(number);
    add_write(song, start, OPLL_FREQUENCY + channel, pitch & 0xFF);
    add_write(song, start, OPLL_CONTROL + channel, pitch >> 8 | OPLL_CONTROL_KEY);
    add_write(song, end, OPLL_CONTROL + channel, pitch >> 8);
    return true;
}

static bool play_word(struct song *song, unsigned channel, const char *word, GError **error)
{
    struct voice *voice = &song->voices[channel];
    if (g_str_equal(word, "|")) {
        return voice->steps % song->bar_steps == 0 ||
               error_set(error, "a bar line comes %u steps into a bar of %u",
                         voice->steps % song->bar_steps, song->bar_steps);
    }
    g_auto(GStrv) parts = g_strsplit(word, ":", 2);
    if (parts[1] != NULL && !convert_number(parts[1], 1, 255, &voice->length, error)) {
        return false;
    }
    const unsigned start = voice->steps * song->step_frames;
    const unsigned end = start + voice->length * song->step_frames - GAP_FRAMES;
    voice->steps += voice->length;
    if (end > MAX_FRAMES) {
        return error_set(error, "a song lasts ten minutes at most");
    }
    if (g_str_equal(parts[0], "r")) {
        return true;
    }
    return channel == DRUMS ? play_drums(song, parts[0], start, end, error)
                            : play_note(song, channel, parts[0], start, end, error);
}

static bool take_line(void *context, char **words, GError **error)
{
    struct song *song = context;
    if (g_str_equal(words[0], "step") && song->step_frames == 0) {
        return convert_number(words[1], GAP_FRAMES + 1, 255, &song->step_frames, error);
    }
    if (g_str_equal(words[0], "bar") && song->bar_steps == 0) {
        return convert_number(words[1], 1, 255, &song->bar_steps, error);
    }
    if (song->step_frames == 0 || song->bar_steps == 0) {
        return error_set(error, "a song starts with one `step FRAMES` and one `bar STEPS`");
    }
    if (g_str_equal(words[0], "voice")) {
        return declare_voice(song, words, error);
    }
    unsigned channel = 0;
    while (!g_str_equal(words[0], song->voices[channel].name)) {
        if (++channel > DRUMS) {
            return error_set(error, "there is no voice \"%s\"", words[0]);
        }
    }
    for (words++; *words != NULL; words++) {
        if (!play_word(song, channel, *words, error)) {
            return false;
        }
    }
    return true;
}

static int compare_frames(const void *left, const void *right)
{
    return (int)((const struct write *)left)->frame - (int)((const struct write *)right)->frame;
}

static void put_wait(GByteArray *out, unsigned frames)
{
    while (frames > 0) {
        const unsigned part = MIN(frames, LVGM_LONGEST_WAIT);
        convert_put(out, LVGM_WAIT + part - 1);
        frames -= part;
    }
}

static void encode(const GArray *writes, unsigned frames, GByteArray *out)
{
    /* The chip is selected twice, because MSXgl 1.5.2 skips the byte after the loop mark. */
    static const uint8_t start[] = {'l',
                                    'V',
                                    'G',
                                    'M',
                                    LVGM_LOOPS_WITH_DEVICES,
                                    LVGM_DEVICE_OPLL,
                                    LVGM_SELECT_OPLL,
                                    LVGM_LOOP,
                                    LVGM_SELECT_OPLL};
    int registers[OPLL_REGISTERS];
    unsigned frame = 0;
    memset(registers, -1, sizeof registers);
    g_byte_array_append(out, start, sizeof start);
    for (unsigned i = 0; i < writes->len; i++) {
        const struct write write = g_array_index(writes, struct write, i);
        if (registers[write.index] != write.value) {
            put_wait(out, write.frame - frame);
            convert_put(out, write.index);
            convert_put(out, write.value);
            registers[write.index] = write.value;
            frame = write.frame;
        }
    }
    put_wait(out, frames - frame);
    convert_put(out, LVGM_END);
}

bool convert_song(const char *path, GByteArray *out, GError **error)
{
    const struct place file = {path, 0};
    g_autoptr(GArray) writes = g_array_new(false, false, sizeof(struct write));
    struct song song = {.writes = writes};
    add_write(&song, 0, OPLL_RHYTHM, OPLL_RHYTHM_ON);
    if (!convert_each_line(path, take_line, &song, error)) {
        return false;
    }
    const struct voice *first = &song.voices[song.melodies > 0 ? 0 : DRUMS];
    if (first->steps == 0) {
        return error_at(error, file, "its first voice has no notes");
    }
    for (const struct voice *voice = first; voice <= &song.voices[DRUMS]; voice++) {
        if (voice->length != 0 && voice->steps != first->steps) {
            return error_at(error, file, "%s lasts %u steps, but %s %u", voice->name, voice->steps,
                            first->name, first->steps);
        }
    }
    g_array_sort(writes, compare_frames); /* Stable. */
    encode(writes, first->steps * song.step_frames, out);
    return true;
}

/* The short cuts of the PSG and the OPLL, and the ports, text and mix around them. */
#include "hw/msx/sound/sound.h"
#include "tests/support/support.h"

enum {
    MAX_RUN = 700,
    SECOND = MSX_SOUND_SAMPLE_RATE
};

/* The PSG a sample at a time, from its data sheet. It gives each channel's DAC step. */
struct plain_psg {
    unsigned registers[16];
    unsigned counts[5];
    unsigned tones[3];
    unsigned noise;
    unsigned envelope_steps;
};

static bool plain_count(unsigned *count, unsigned period)
{
    *count = *count + 1 >= period ? 0 : *count + 1;
    return *count == 0;
}

static unsigned plain_envelope(const struct plain_psg *psg)
{
    static const char shapes[16][4] = {"d__", "d__", "d__", "d__", "u__", "u__", "u__", "u__",
                                       "ddd", "d__", "dud", "d^^", "uuu", "u^^", "udu", "u__"};
    const unsigned ramp = psg->envelope_steps / 32;
    const unsigned step = psg->envelope_steps % 32;
    const char kind = shapes[psg->registers[13] % 16][ramp == 0 ? 0 : 2 - ramp % 2];
    return kind == 'u' ? step : kind == 'd' ? 31 - step : kind == '^' ? 31 : 0;
}

static int plain_sample(struct plain_psg *psg, const int16_t *dac)
{
    const unsigned *r = psg->registers;
    int sum = 0;
    if (plain_count(&psg->counts[3], 2 * MAX(r[6] % 32, 1))) {
        psg->noise = psg->noise >> 1 | ((psg->noise ^ psg->noise >> 3) & 1) << 16;
    }
    psg->envelope_steps += plain_count(&psg->counts[4], r[11] + 256 * r[12]);
    for (unsigned i = 0; i < 3; i++) {
        psg->tones[i] ^= plain_count(&psg->counts[i], r[2 * i] + r[2 * i + 1] % 16 * 256);
        if ((psg->tones[i] | r[7] >> i) & (psg->noise | r[7] >> (3 + i)) & 1) {
            sum += dac[r[8 + i] & 16 ? plain_envelope(psg) : r[8 + i] % 16 * 2 + 1];
        }
    }
    return sum;
}

/* The recordings check these levels. */
static void read_dac(int16_t dac[32])
{
    struct psg psg;
    psg_reset(&psg);
    psg_write(&psg, PSG_MIXER, 0x3F);
    psg_write(&psg, PSG_VOLUME, PSG_VOLUME_ENVELOPE);
    psg_write(&psg, PSG_ENVELOPE_SHAPE, 13);
    dac[0] = 0;
    psg_render(&psg, dac + 1, 31);
}

START_TEST(psg_equals_its_plain_twin)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(test_seed());
    struct plain_psg plain = {.noise = 1};
    struct psg psg;
    int16_t dac[32];
    read_dac(dac);
    psg_reset(&psg);
    for (uint64_t turn = test_effort(10000); turn > 0; turn--) {
        const unsigned index = g_rand_int(random) % 14;
        const uint8_t value = (uint8_t)g_rand_int(random) >> (g_rand_int(random) % 3 * 4);
        const unsigned count = g_rand_int(random) % MAX_RUN;
        int16_t samples[MAX_RUN];
        plain.registers[index] = value;
        if (index == 13) {
            plain.counts[4] = plain.envelope_steps = 0;
        }
        psg_write(&psg, index, value);
        psg_render(&psg, samples, count);
        for (unsigned i = 0; i < count; i++) {
            if (samples[i] != plain_sample(&plain, dac)) {
                ck_abort_msg("sample %u after R#%u = %u", i, index, value);
            }
        }
    }
}
END_TEST

/* Stale settings make the twin decode its registers and step every envelope at every sample. */
START_TEST(opll_skips_only_what_cannot_matter)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(test_seed());
    struct opll fast;
    struct opll plain;
    unsigned heard = 0;
    opll_reset(&fast);
    opll_reset(&plain);
    for (uint64_t turn = test_effort(1500); turn > 0; turn--) {
        const unsigned index = g_rand_int(random) % OPLL_REGISTERS;
        const uint8_t value = (uint8_t)g_rand_int(random);
        const unsigned count = g_rand_int(random) % MAX_RUN;
        int16_t samples[MAX_RUN];
        opll_write(&fast, index, value);
        opll_write(&plain, index, value);
        opll_render(&fast, samples, count);
        for (unsigned i = 0; i < count; i++) {
            int16_t sample;
            plain.stale = true;
            opll_render(&plain, &sample, 1);
            heard += abs(sample) > 100;
            if (samples[i] != sample) {
                ck_abort_msg("sample %u after R#%u = %u", i, index, value);
            }
        }
    }
    ck_assert_uint_gt(heard, 100000);
}
END_TEST

static struct msx_sound sound;
static struct machine_host host;
static int16_t tape[2 * SECOND];
static size_t taped;
static const struct machine_rule *reported;

static void record(struct machine_host *, const int16_t *samples, size_t pairs)
{
    ck_assert_uint_le(taped + pairs, G_N_ELEMENTS(tape));
    for (size_t i = 0; i < pairs; i++) {
        tape[taped++] = samples[2 * i];
    }
}

static void report(struct machine_host *, const struct machine_rule *rule, const char *, ...)
{
    reported = rule;
}

static void power_on(void)
{
    static const struct machine_core core = {.emit_sound = record, .report = report};
    host = (struct machine_host){.core = &core, .listening = true};
    sound = (struct msx_sound){0};
    taped = 0;
    msx_sound_reset(&sound);
}

static void set(uint8_t select_port, uint8_t index, uint8_t value)
{
    msx_sound_write(&sound, &host, host.now, select_port, index);
    msx_sound_write(&sound, &host, host.now, select_port + 1, value);
}

static void set_fm(uint8_t index, uint8_t value)
{
    set(MSX_SOUND_PORT_OPLL_SELECT, index, value);
}

static void set_psg(uint8_t index, uint8_t value)
{
    set(MSX_SOUND_PORT_PSG_SELECT, index, value);
}

/* Gives the loudest of the samples. */
static int listen(unsigned samples)
{
    const size_t first = taped;
    int peak = 0;
    host.now += (uint64_t)samples * OPLL_SAMPLE_CYCLES;
    msx_sound_flush(&sound, &host, host.now);
    for (size_t i = first; i < taped; i++) {
        peak = MAX(peak, abs(tape[i]));
    }
    return peak;
}

static const char *description(void)
{
    static char text[MACHINE_MAX_SOUND_TEXT];
    msx_sound_describe(&sound, text);
    msx_sound_start_frame(&sound);
    return text;
}

START_TEST(a_tone_keeps_its_pitch_and_has_no_offset)
{
    set_psg(PSG_TONE, 254);
    set_psg(PSG_VOLUME, 15);
    listen(SECOND);
    listen(SECOND);
    ck_assert_uint_eq(taped, 2 * SECOND);
    int rises = 0;
    int sum = 0;
    for (size_t i = SECOND; i < taped; i++) {
        rises += tape[i - 1] < 0 && tape[i] >= 0;
        sum += tape[i];
    }
    ck_assert_int_le(abs(rises - 440), 1);
    ck_assert_int_le(abs(sum / SECOND), 5);
}
END_TEST

START_TEST(flushing_often_changes_no_sample)
{
    static int16_t whole[3000];
    for (unsigned piece = G_N_ELEMENTS(whole); piece >= 3; piece /= 10) {
        power_on();
        set_psg(PSG_TONE, 7);
        set_psg(PSG_VOLUME, 15);
        set_fm(OPLL_VOICE, 0x30);
        set_fm(OPLL_CONTROL, 0x19);
        while (taped < G_N_ELEMENTS(whole)) {
            listen(piece);
        }
        if (piece == G_N_ELEMENTS(whole)) {
            memcpy(whole, tape, sizeof whole);
        }
        ck_assert(memcmp(whole, tape, sizeof whole) == 0);
    }
}
END_TEST

START_TEST(a_key_lifted_and_pressed_at_one_tick_plays_again)
{
    set_fm(OPLL_VOICE, 0x20);
    set_fm(OPLL_CONTROL, 0x19);
    const int first = listen(1000);
    listen(SECOND);
    ck_assert_int_lt(listen(1000), first / 3);
    assert_contains(description(), "fm.1 struck voice 2 level 0 block 4 fnum 256\n");
    set_fm(OPLL_CONTROL, 0x19);
    assert_contains(description(), "fm.1 held ");

    set_fm(OPLL_CONTROL, 0x09);
    set_fm(OPLL_CONTROL, 0x19);
    assert_contains(description(), "fm.1 struck ");
    ck_assert_int_gt(listen(2000), first * 9 / 10);
}
END_TEST

START_TEST(the_text_is_the_same_unheard)
{
    host.listening = false;
    set_psg(PSG_TONE + 3, 0xF1);
    set_psg(PSG_VOLUME + 1, PSG_VOLUME_ENVELOPE);
    set_psg(PSG_ENVELOPE_SHAPE, 9);
    set_fm(OPLL_RHYTHM, OPLL_RHYTHM_ON | 0x11);
    ck_assert_int_eq(listen(1000), 0);
    ck_assert_uint_eq(taped, 0);
    const char *text = description();
    assert_contains(text, "psg.a off\npsg.b envelope tone 256\npsg.c off\n"
                          "psg.envelope shape 9 period 0 restarted\n");
    assert_contains(text, "fm.drums on hi-hat struck bass struck\n");
    assert_lacks(description(), "restarted");
}
END_TEST

START_TEST(the_longest_text_fits_and_the_test_register_is_reported)
{
    for (unsigned i = 0; i < OPLL_REGISTERS; i++) {
        ck_assert(reported == (i > OPLL_TEST ? &machine_rule_not_modelled : NULL));
        set_fm((uint8_t)i, 0xFF);
        set_psg((uint8_t)i, i % PSG_REGISTERS == PSG_MIXER ? 0x80 : 0xEF);
    }
    ck_assert(g_str_has_suffix(description(), " bass struck\n"));
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("sound chips");
    TCase *tests = test_case(suite, "chips");
    tcase_add_checked_fixture(tests, power_on, NULL);
    tcase_add_test(tests, psg_equals_its_plain_twin);
    tcase_add_test(tests, opll_skips_only_what_cannot_matter);
    tcase_add_test(tests, a_tone_keeps_its_pitch_and_has_no_offset);
    tcase_add_test(tests, flushing_often_changes_no_sample);
    tcase_add_test(tests, a_key_lifted_and_pressed_at_one_tick_plays_again);
    tcase_add_test(tests, the_text_is_the_same_unheard);
    tcase_add_test(tests, the_longest_text_fits_and_the_test_register_is_reported);
    return suite;
}

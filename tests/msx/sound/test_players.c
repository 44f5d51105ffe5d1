/* The SDK's sound modules, compiled and run on the machine. */
#include "core/backend/backend.h"
#include "core/compile/build.h"
#include "hw/msx/msx.h"
#include "tests/support/guest.h"
#include "tests/support/support.h"

enum {
    FRAMES = 200,
    PSG_SOUND_REGISTERS = 14,
    NOTE = 7,
};

struct registers {
    uint8_t psg[PSG_SOUND_REGISTERS];
    uint8_t opll[OPLL_REGISTERS];
};

/* Random commands of every form, and what the format says that the chips then hold. */
struct song {
    GRand *random;
    GByteArray *bytes;
    uint8_t common;
    unsigned notes;
    struct registers now;
    struct registers frames[FRAMES];
};

static unsigned roll(struct song *song, unsigned count)
{
    return (unsigned)g_rand_int_range(song->random, 0, (int)count);
}

static uint8_t put(struct song *song, unsigned value)
{
    const uint8_t byte = (uint8_t)value;
    g_byte_array_append(song->bytes, &byte, 1);
    return byte;
}

static void put_psg_command(struct song *song)
{
    static const uint8_t short_forms[][3] = {
        /* The command, its register, and how many values it has. */
        {0x10, 1, 16}, {0x20, 3, 16}, {0x30, 5, 16},  {0x40, 6, 32},
        {0x60, 8, 32}, {0x80, 9, 32}, {0xA0, 10, 32}, {0xC0, 13, 16},
    };
    const uint8_t *form = short_forms[roll(song, G_N_ELEMENTS(short_forms))];
    const unsigned index = roll(song, PSG_SOUND_REGISTERS);
    switch (roll(song, 3)) {
    case 0:
        put(song, index);
        song->now.psg[index] = put(song, roll(song, index == PSG_ENVELOPE_SHAPE ? 16 : 256));
        break;
    case 1:
        put(song, 0xD0 + index);
        song->now.psg[index] = song->common;
        break;
    default:
        song->now.psg[form[1]] = put(song, form[0] + roll(song, form[2])) - form[0];
        break;
    }
}

static void put_opll_run(struct song *song, unsigned first, unsigned count, bool fill)
{
    /* Without the bits that the chip does not keep. */
    const unsigned kept = (first & 0xF0) == OPLL_CONTROL ? 0x3F : first < OPLL_RHYTHM ? 0xDF : 0xFF;
    for (unsigned i = 0; i < count; i++) {
        song->now.opll[first + i] =
            fill && i > 0 ? song->now.opll[first] : put(song, roll(song, 256) & kept);
    }
}

static void put_opll_command(struct song *song)
{
    static const uint8_t blocks[][2] = {{0x00, 8}, {0x10, 9}, {0x20, 9}, {0x30, 9},
                                        {0x16, 3}, {0x26, 3}, {0x36, 3}};
    const unsigned block = roll(song, G_N_ELEMENTS(blocks));
    const unsigned first = blocks[block][0];
    const unsigned size = blocks[block][1];
    const unsigned count = 3 + roll(song, size - 2);
    const bool fill = roll(song, 2);
    switch (roll(song, 4)) {
    case 0:
        put_opll_run(song, put(song, first + roll(song, size)), 1, false);
        break;
    case 1:
        song->now.opll[put(song, 0x80 + first + roll(song, size)) - 0x80] = 0;
        break;
    case 2:
        put(song, (fill ? 0x50 : 0x40) + block);
        put_opll_run(song, first, size, fill);
        break;
    default:
        put(song, (fill ? 0x60 : 0x70) + count - 3);
        put_opll_run(song, put(song, first + size - count), count, fill);
        break;
    }
}

static void compose(struct song *song)
{
    g_byte_array_append(song->bytes, (const uint8_t *)"lVGM\x04\x03", 6);
    song->common = put(song, roll(song, 16));
    bool opll = false;
    for (unsigned frame = 0; frame < FRAMES;) {
        for (unsigned commands = roll(song, 8); commands > 0; commands--) {
            if (roll(song, 3) == 0) {
                opll = put(song, 0xF0 + roll(song, 2)) == 0xF1;
            }
            (opll ? put_opll_command : put_psg_command)(song);
        }
        if (roll(song, 10) == 0) {
            put(song, 0xFD);
            put(song, NOTE);
            song->notes++;
        }
        const unsigned wait = 1 + roll(song, roll(song, 8) == 0 ? 16 : 2);
        put(song, 0xE0 + wait - 1);
        for (unsigned i = 0; i < wait && frame < FRAMES; i++) {
            song->frames[frame++] = song->now;
        }
    }
    put(song, 0xFF);
}

static struct module *build_player(void)
{
    g_autoptr(GError) error = NULL;
    const struct build_job job = {&msx_machine, test_source_path("tests/msx/sound/programs"),
                                  "golden", (const char *const[]){"song.c", NULL}};
    struct module *module = build_module(&job, NULL, &error);
    ck_assert_msg(module != NULL, "%s", error->message);
    return module;
}

static struct console *play(const struct module *module, const void *bytes, size_t size,
                            bool looping)
{
    struct console *console = console_new(&(struct console_setup){module}, NULL);
    ck_assert(console_poke(console, guest_address(module, "song"), bytes, size));
    ck_assert(console_poke(console, guest_address(module, "looping"), &looping, 1));
    return console;
}

static const struct msx_sound *next_frame(struct console *console)
{
    console_run(console, 1, NULL, NULL);
    return &msx_of(&console->host)->sound;
}

START_TEST(random_songs_reach_the_chips)
{
    static const uint8_t psg_bits[PSG_SOUND_REGISTERS] = {255, 15, 255, 15, 255, 15,  31,
                                                          63,  31, 31,  31, 255, 255, 15};
    struct module *module = build_player();
    g_autoptr(GRand) random = g_rand_new_with_seed(test_seed());
    for (uint64_t round = test_effort(20); round > 0; round--) {
        g_autoptr(GByteArray) bytes = g_byte_array_new();
        struct song song = {random, bytes};
        compose(&song);
        struct console *console = play(module, bytes->data, bytes->len, false);
        for (unsigned frame = 0; frame < FRAMES; frame++) {
            const struct msx_sound *sound = next_frame(console);
            for (unsigned i = 0; i < PSG_SOUND_REGISTERS; i++) {
                if ((sound->psg.registers[i] ^ song.frames[frame].psg[i]) & psg_bits[i]) {
                    ck_abort_msg("PSG R#%u differs in frame %u", i, frame);
                }
            }
            ck_assert_mem_eq(sound->opll.registers, song.frames[frame].opll, OPLL_REGISTERS);
        }
        ck_assert_uint_eq(guest_byte(console, guest_address(module, "notes") + NOTE), song.notes);
        console_free(console);
    }
    module_close(module);
}
END_TEST

/* Volume 5, the loop mark, volume 6 for two frames, and volume 7, with the OPLL selected last. */
START_TEST(a_song_loops_from_its_mark_or_falls_silent)
{
    static const uint8_t bytes[] = {'l',  'V',  'G',  'M',  0x06, 0x03, 0x00, 0x65,
                                    0xE0, 0xFE, 0x66, 0xE1, 0x67, 0xF1, 0xE0, 0xFF};
    struct module *module = build_player();
    for (unsigned looping = 0; looping < 2; looping++) {
        struct console *console = play(module, bytes, sizeof bytes, looping);
        char volumes[9] = "";
        for (unsigned frame = 0; frame < 8; frame++) {
            volumes[frame] = (char)('0' + next_frame(console)->psg.registers[PSG_VOLUME]);
        }
        ck_assert_str_eq(volumes, looping ? "56676676" : "56670000");
        ck_assert_uint_eq(guest_byte(console, guest_address(module, "playing")) != 0, looping);
        ck_assert_uint_eq(guest_byte(console, guest_address(module, "notes") + 0xFF), 2 * looping);
        console_free(console);
    }
    module_close(module);
}
END_TEST

START_TEST(calls_set_the_registers)
{
    const struct outcome run =
        goldcart("run --machine msx -D PSG_USE_NOTES=1 -D PSG_ACCESS=%s '%s' "
                 "-D AYFX_BUFFER=AYFX_BUFFER_DEFAULT",
                 _i == 0 ? "PSG_INDIRECT" : "PSG_DIRECT",
                 test_source_path("tests/msx/sound/programs/calls.c"));
    assert_status(run, 0);
    ck_assert_str_eq(run.out, "checked\n");
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("sound players");
    TCase *tests = test_case(suite, "players");
    tcase_add_test(tests, random_songs_reach_the_chips);
    tcase_add_test(tests, a_song_loops_from_its_mark_or_falls_silent);
    tcase_add_loop_test(tests, calls_set_the_registers, 0, 2);
    return suite;
}

/* Random commands and random pictures, here and in openMSX. Each step is done on our chip and
 * written into a script, which has to give the same answers. */
#include <zlib.h>

#include "core/golden/png.h"
#include "hw/msx/vdp/command.h"
#include "tests/msx/reference/openmsx.h"
#include "tests/msx/vdp/dice.h"
#include "tests/msx/vdp/ports.h"

static GString *steps;
static GPtrArray *answers;
static GPtrArray *labels;

static void expect(const char *label, const char *answer)
{
    g_ptr_array_add(labels, (char *)label);
    g_ptr_array_add(answers, (char *)answer);
}

static void set(unsigned index, uint8_t value)
{
    ports_set(index, value);
    g_string_append_printf(steps, "register %u %u\n", index, value);
}

static void write_file(const char *name, const uint8_t *bytes, size_t size)
{
    ck_assert(g_file_set_contents_full(scratch_path(name), (const char *)bytes, (gssize)size,
                                       G_FILE_SET_CONTENTS_NONE, 0600, NULL));
}

static void load_vram(uint32_t address, const uint8_t *bytes, size_t size)
{
    const char *name = test_format("%zu.bin", steps->len);
    write_file(name, bytes, size);
    ports_write(address, bytes, size);
    g_string_append_printf(steps, "load_vram %u %s\n", address, name);
}

static void scramble_vram(void)
{
    static uint8_t bytes[V9958_VRAM_SIZE];
    dice_bytes(bytes, sizeof bytes);
    load_vram(0, bytes, sizeof bytes);
}

static void start(void)
{
    steps = g_string_new("");
    g_string_printf(steps, "source {%s}\n", test_source_path("tests/msx/vdp/drive.tcl"));
    answers = g_ptr_array_new();
    labels = g_ptr_array_new();
    dice_seed(test_seed());
    ports_start(1);
    set(8, 0x0A);
    set(1, 0);
    scramble_vram();
}

static void compare_answers(bool blind)
{
    /* The header, then: di; ld hl,C000; 1: ld a,(hl); or a; jr z,1; in a,(99); ld (C001),a;
     * ld (hl),0; jr 1 */
    static const uint8_t rom[0x4000] = {
        'A',  'B',  0x10, 0x40, [16] = 0xF3, 0x21, 0x00, 0xC0, 0x7E, 0xB7, 0x28,
        0xFC, 0xDB, 0x99, 0x32, 0x01,        0xC0, 0x36, 0x00, 0x18, 0xF3,
    };
    write_file("game.rom", rom, sizeof rom);
    scratch_write("steps.tcl", steps->str);
    const struct openmsx_run run = {scratch_path(""), NULL, scratch_path("steps.tcl"),
                                    .blind = blind};
    g_autoptr(GError) error = NULL;
    g_autofree char *log = openmsx_play(&run, &error);
    ck_assert_msg(log != NULL, "%.3000s", error->message);
    g_auto(GStrv) lines = g_strsplit(log, "\n", -1);
    for (unsigned i = 0; i < answers->len; i++) {
        ck_assert_msg(g_strcmp0(lines[i], answers->pdata[i]) == 0,
                      "%s\nopenMSX: %.200s\nours:    %.200s", (char *)labels->pdata[i], lines[i],
                      (char *)answers->pdata[i]);
    }
}

/* ---- Commands ---- */

static void transfer(const char *label, bool to_cpu)
{
    const size_t count = v9958_command_hunger(&vdp) + to_cpu;
    g_autofree uint8_t *bytes = g_malloc(count + 1);
    dice_bytes(bytes, count);
    for (size_t i = 0; i < count; i++) {
        if (to_cpu) {
            bytes[i] = ports_status(7);
        } else {
            ports_set(44, bytes[i]);
        }
    }
    if (to_cpu) {
        g_string_append_printf(steps, "take_dots %zu\n", count);
        expect(label, ports_hex(bytes, count));
    }
    g_string_append_printf(steps, "finish_command {%s}\n", ports_hex(bytes, to_cpu ? 0 : count));
}

static void expect_command(const char *label)
{
    const struct v9958_command *end = &vdp.command;
    g_string_append(steps, "answer_command\n");
    expect(label, test_format("%u %u %u %u %u %u %u %08lx", end->sx, end->sy, end->dx, end->dy,
                              end->nx, end->ny, end->colour, crc32(0, vdp.vram, V9958_VRAM_SIZE)));
}

static void add_command(unsigned screen_number)
{
    uint8_t registers[DICE_COMMAND_SIZE];
    dice_command(registers);
    const unsigned code = registers[14] >> 4;
    /* openMSX 18 lets a line run past the top. */
    if (code == 7 && (registers[13] & V9958_R45_DIY)) {
        registers[6] = 0xFF;
        registers[7] = 3;
    }
    /* It also lets the ones that it reads from absent memory spill into the next dot. */
    if (code == 9) {
        registers[13] &= (uint8_t)~V9958_R45_MXS;
    }
    const char *label =
        test_format("SCREEN %u, R#32 on %s", screen_number, ports_hex(registers, sizeof registers));
    for (unsigned i = 0; i < DICE_COMMAND_SIZE; i++) {
        set(32 + i, registers[i]);
    }
    transfer(label, code == 10);
    expect_command(label);
    if (code == 6) {
        const bool found = ports_status(2) & V9958_S2_BD;
        const unsigned x = ports_status(8) | (ports_status(9) & 1U) << 8;
        g_string_append(steps, "answer_search\n");
        expect(label, found ? test_format("%03x", x) : "none");
    }
}

START_TEST(random_commands_agree)
{
    start();
    set(25, V9958_R25_CMD);
    for (uint64_t round = 0; round < test_effort(60); round++) {
        const unsigned number = dice(6) == 0 ? dice(5) : 5 + dice(4);
        set(0, ports_modes[number][0]);
        set(1, ports_modes[number][1]);
        g_string_append(steps, "sleep 0.001\n");
        if (round % 4 == 3) {
            scramble_vram();
        }
        for (unsigned i = 0; i < 25; i++) {
            add_command(number);
        }
    }
    compare_answers(true);
}

/* ---- Pictures ---- */

struct picture {
    struct image *image;
    unsigned left; /* In openMSX's screenshot, which is 640 by 480. */
};

static struct picture add_picture(unsigned number, const char *name)
{
    uint8_t registers[DICE_DISPLAY_SIZE];
    dice_display(number, registers);
    for (unsigned i = 0; i < DICE_DISPLAY_SIZE; i++) {
        set(i, registers[i]);
    }
    uint8_t bytes[DICE_SPRITES_SIZE];
    dice_bytes(bytes, 32);
    ports_set_palette(bytes);
    g_string_append_printf(steps, "out 0x9A %s\nsleep 0.001\n", ports_hex(bytes, 32));
    const uint32_t address = dice_sprites(registers, bytes);
    load_vram(address, bytes, sizeof bytes);

    ports_finish_frame();
    ports_status(0);
    ports_status(5);
    const struct machine_picture picture = ports_finish_frame();
    /* With no sprites, the number in S#0 is left over from some earlier line. */
    const uint8_t mask = v9958_shows_sprites(&vdp) ? 0xFF : 0xE0;
    const uint8_t status[] = {ports_status(0) & mask, ports_status(3), ports_status(5)};
    g_string_append_printf(steps, "answer_frame %s %u\n", name, mask);
    expect(test_format("%s, R#0 on %s", name, ports_hex(registers, sizeof registers)),
           test_format("%02x %02x %02x", status[0], status[1], status[2]));
    /* Text starts nine dots late, and YJK four. */
    const unsigned late =
        (picture.width % 256 != 0 ? 9 : 0) + (registers[25] & V9958_R25_YJK ? 4 : 0);
    return (struct picture){
        image_copy(&(struct image){picture.width, picture.height, picture.pixels}), 64 + 2 * late};
}

static void compare_picture(struct picture picture, const char *name, const char *label)
{
    g_autofree struct image *ours = picture.image;
    g_autofree struct image *shot = png_file_load(scratch_path(name), NULL);
    ck_assert_ptr_nonnull(shot);
    const unsigned stride = ours->width > 256 ? 1 : 2;
    for (unsigned y = 0; y < ours->height; y++) {
        for (unsigned x = 0; x < ours->width; x++) {
            const uint32_t theirs =
                image_pixel(shot, picture.left + x * stride, 240 - ours->height + 2 * y);
            if (theirs != image_pixel(ours, x, y)) {
                ck_abort_msg("%s: pixel %u,%u is %06x in openMSX and %06x here", label, x, y,
                             theirs, image_pixel(ours, x, y));
            }
        }
    }
}

START_TEST(random_pictures_agree)
{
    const unsigned count = (unsigned)test_effort(300);
    g_autofree struct picture *pictures = g_new(struct picture, count);
    start();
    for (unsigned i = 0; i < count; i++) {
        pictures[i] = add_picture(i % 10, test_format("%u.png", i));
    }
    compare_answers(false);
    for (unsigned i = 0; i < count; i++) {
        compare_picture(pictures[i], test_format("%u.png", i), labels->pdata[i]);
    }
}

/* ---- The beam ---- */

static const char *beam_flags(uint64_t now)
{
    v9958_advance(&vdp, now);
    return test_format("%u %u", v9958_peek_status(&vdp, 1) & V9958_S1_FH,
                       v9958_peek_status(&vdp, 2) & (V9958_S2_VR | V9958_S2_HR));
}

/* Most often near the line interrupt and the top of the picture. openMSX's script wakes up to an
 * instruction late, so none is that close to a change. */
static void add_looks(const char *label)
{
    enum {
        EARLY = 2,
        LATE = 18
    };
    const uint64_t start = vdp.now;
    const uint64_t places[] = {vdp.line_match, v9958_line_start(&vdp, 0)};
    for (uint64_t now = start + 100; now + LATE < vdp.frame_end;) {
        const char *flags = beam_flags(now - EARLY);
        if (g_str_equal(flags, beam_flags(now + LATE))) {
            g_string_append_printf(steps, "answer_beam %u\n", (unsigned)(now - start));
            expect(test_format("%s, at clock %u", label, (unsigned)(now - start)), flags);
        }
        const bool near = now + 1000 - places[0] < 1200 || now + 1000 - places[1] < 1200;
        now += EARLY + LATE + dice(near ? 40 : 700);
    }
}

START_TEST(the_beam_agrees)
{
    start();
    for (uint64_t round = 0; round < test_effort(60); round++) {
        const uint8_t registers[] = {(uint8_t)(dice(256) & 0x82), (uint8_t)dice(256),
                                     (uint8_t)(dice(2) * dice(256))};
        set(9, registers[0]);
        set(19, registers[1]);
        set(23, registers[2]);
        ports_finish_frame();
        g_string_append(steps, "sleep 0.05\nreach_vertical_blank\n");
        set(0, 0);
        set(0, V9958_R0_IE1);
        add_looks(test_format("R#9, 19 and 23 %s", ports_hex(registers, sizeof registers)));
    }
    compare_answers(true);
}

Suite *test_suite(void)
{
    Suite *suite = suite_create("vdp against openMSX");
    tcase_add_test(test_case(suite, "commands"), random_commands_agree);
    tcase_add_test(test_case(suite, "pictures"), random_pictures_agree);
    tcase_add_test(test_case(suite, "beam"), the_beam_agrees);
    return suite;
}

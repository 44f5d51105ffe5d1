/* The renderer, its caches and the sprites' status against the plain chip, while registers, VRAM
 * and the palette change at any point of the frame. */
#include "tests/msx/vdp/dice.h"
#include "tests/msx/vdp/plain.h"
#include "tests/msx/vdp/ports.h"

enum {
    FRAMES = 3000,
    LINE_TICKS = 228,
};

static struct plain twin;

static struct frame {
    uint64_t end;
    unsigned height;
    unsigned lines_done;
    unsigned calm; /* Frames to come in which nothing is written. */
    bool drawn;
    bool any_wide;
    bool all_text;
    uint32_t pixels[212][512];
} frame;

static GArray *last_picture;

static void set(unsigned index, uint8_t value)
{
    ports_set(index, value);
    twin.r[index] = value;
    twin.blink_age = index == 13 ? 0 : twin.blink_age;
}

static void write_vram(uint32_t address, const uint8_t *data, size_t size)
{
    size = MIN(size, 0x4000 - address % 0x4000);
    ports_write(address, data, size);
    for (uint32_t i = 0; i < size; i++) {
        *plain_byte(&twin, address + i) = data[i];
    }
}

/* A line is fetched as it starts. The chip also looks at the sprites of the one below the last. */
static void run_to(uint64_t now)
{
    for (; frame.lines_done <= frame.height &&
           frame.end - (frame.height - frame.lines_done) * LINE_TICKS <= now;
         frame.lines_done++) {
        plain_check_sprites(&twin, frame.lines_done);
        if (frame.drawn && frame.lines_done < frame.height) {
            const unsigned number = plain_screen(&twin);
            frame.any_wide |= plain_paint(&twin, frame.lines_done, frame.pixels[frame.lines_done]);
            frame.all_text &= number == 0 || number == PLAIN_EIGHTY_COLUMNS;
        }
    }
    if (frame.drawn) {
        v9958_screen_draw(&screen, &vdp, now);
    }
    v9958_advance(&vdp, now);
}

static void place_sprites(void)
{
    uint8_t table[DICE_SPRITES_SIZE];
    const uint32_t address = dice_sprites(twin.r, table);
    write_vram(address, table, sizeof table);
}

static void change_scene(void)
{
    uint8_t registers[DICE_DISPLAY_SIZE];
    dice_display(dice(10), registers);
    registers[9] |= (uint8_t)(dice(3) == 0 ? dice(4) * 2 : 0);
    registers[13] |= (uint8_t)dice(2);
    for (unsigned i = 0; i < DICE_DISPLAY_SIZE; i++) {
        set(i, registers[i]);
    }
    place_sprites();
}

static void change_something(void)
{
    static const uint8_t indices[] = {0, 1, 1, 2, 3, 4, 5, 6, 7, 8, 10, 11, 12, 13, 23, 25, 26, 27};
    uint8_t bytes[2048];
    const unsigned kind = dice(8);
    if (kind < 4) {
        const unsigned index = indices[dice(sizeof indices)];
        dice_display(dice(4) == 0 ? dice(10) : plain_screen(&twin) % 10, bytes);
        set(index, bytes[index]);
    } else if (kind == 4) {
        const unsigned entry = dice(16);
        dice_bytes(twin.palette[entry], 2);
        ports_set(16, (uint8_t)entry);
        v9958_write_block(&vdp, V9958_PORT_PALETTE, twin.palette[entry], 2);
    } else if (kind == 5) {
        place_sprites();
    } else if (kind == 6) {
        /* Sprites with empty patterns take a short cut, so these are empty or nearly so. */
        memset(bytes, 0, sizeof bytes);
        for (unsigned i = 0; i < 100; i++) {
            bytes[dice(sizeof bytes)] = 0xFF;
        }
        write_vram(twin.r[6] * 2048U, bytes, sizeof bytes);
    } else {
        const size_t size = 1 + dice(sizeof bytes);
        dice_bytes(bytes, size);
        write_vram(dice(V9958_VRAM_SIZE), bytes, size);
    }
}

static const char *compare_status(void)
{
    if (ports_status(0) != twin.s0) {
        return "S#0";
    }
    const unsigned x = ports_status(3) + 256 * (ports_status(4) & 1U);
    const unsigned high = ports_status(6) & 3U;
    const bool equal = x == twin.collision_x && ports_status(5) + 256 * high == twin.collision_y;
    twin.s0 &= 0x1F;
    twin.collision_x = 0;
    twin.collision_y = 0;
    return equal ? NULL : "the place of a collision";
}

static const char *compare_picture(void)
{
    const struct machine_picture picture = v9958_screen_picture(&screen);
    const unsigned stride = frame.any_wide ? 1 : 2;
    if (picture.height != frame.height || picture.width != (frame.all_text ? 480 : 512) / stride) {
        return "the size";
    }
    const unsigned count = picture.width * picture.height;
    for (unsigned y = 0; y < picture.height; y++) {
        const uint32_t *row = frame.pixels[y] + (frame.all_text ? 18 : 0);
        for (unsigned x = 0; x < picture.width; x++) {
            if (picture.pixels[y * picture.width + x] != row[x * stride]) {
                return test_format("pixel %u,%u", x, y);
            }
        }
    }
    const bool same =
        last_picture->len == count && memcmp(last_picture->data, picture.pixels, count * 4) == 0;
    g_array_append_vals(g_array_set_size(last_picture, 0), picture.pixels, count);
    return picture.unchanged && !same ? "a picture called unchanged" : NULL;
}

static const char *run_frame(bool first)
{
    const unsigned lines = twin.r[9] & 2 ? 313 : 262;
    uint64_t now = frame.end;
    frame.end += lines * LINE_TICKS;
    if (frame.calm != 0) {
        frame.calm--;
    } else if (first || dice(6) == 0) {
        change_scene();
        frame.calm = dice(6) == 0 ? 14 : 0;
    }
    if (dice(50) == 0) {
        memset(&screen, 0, sizeof screen);
    }
    frame.height = twin.r[9] & 0x80 ? 212 : 192;
    frame.lines_done = 0;
    frame.drawn = dice(2) == 0;
    frame.any_wide = false;
    frame.all_text = true;
    const char *fault = NULL;
    for (unsigned left = frame.calm ? 0 : dice(2) * dice(6); left > 0 && fault == NULL; left--) {
        now += dice((unsigned)(frame.end - now));
        run_to(now);
        fault = dice(3) == 0 ? compare_status() : NULL;
        change_something();
    }
    run_to(frame.end);
    twin.s0 |= 0x80;
    twin.odd_field = !twin.odd_field;
    twin.blink_age++;
    fault = fault == NULL && frame.drawn ? compare_picture() : fault;
    return fault == NULL && dice(8) != 0 ? compare_status() : fault;
}

/* Gives the first difference, or NULL. */
static const char *fuzz(enum plain_flaw flaw, uint64_t frames)
{
    dice_seed(test_seed());
    memset(&frame, 0, sizeof frame);
    ports_start(1);
    twin = (struct plain){.flaw = flaw};
    last_picture = g_array_new(false, false, sizeof(uint32_t));
    dice_bytes(twin.vram, sizeof twin.vram);
    ports_write(0, twin.vram, sizeof twin.vram);
    dice_bytes((uint8_t *)twin.palette, sizeof twin.palette);
    ports_set_palette((const uint8_t *)twin.palette);
    for (uint64_t done = 0; done < frames; done++) {
        const char *fault = run_frame(done == 0);
        if (fault != NULL) {
            return test_format("%s differs in frame %" G_GUINT64_FORMAT " of seed %u: R#0 on %s",
                               fault, done, test_seed(), ports_hex(twin.r, DICE_DISPLAY_SIZE));
        }
    }
    return NULL;
}

START_TEST(pictures_and_status_equal_the_plain_chip)
{
    const char *difference = fuzz(PLAIN_SOUND, test_effort(FRAMES));
    ck_assert_msg(difference == NULL, "%s", difference);
}

START_TEST(a_planted_bug_is_caught)
{
    ck_assert_ptr_nonnull(fuzz((enum plain_flaw)_i, FRAMES));
}

Suite *test_suite(void)
{
    Suite *suite = suite_create("vdp picture fuzz");
    TCase *cases = test_case(suite, "fuzz");
    tcase_add_test(cases, pictures_and_status_equal_the_plain_chip);
    tcase_add_loop_test(cases, a_planted_bug_is_caught, PLAIN_NINE_SPRITES,
                        PLAIN_MASK_OF_SEVEN + 1);
    return suite;
}

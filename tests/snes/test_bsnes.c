/* The same register accesses, made to our model and to bsnes-mercury's accuracy core. */
#include "tests/snes/board.h"
#include "tests/snes/bsnes.h"
#include "tests/snes/dungeon.h"
#include "tests/support/support.h"

static GRand *random_for(int round)
{
    return g_rand_new_with_seed(test_seed() * 100000 + round);
}

static unsigned below(GRand *random, int end)
{
    return g_rand_int_range(random, 0, end);
}

static void compare(struct cartridge *cartridge)
{
    struct board *board = board_new(cartridge);
    board_finish_frame(board);
    const struct image ours = board_finish_frame(board);
    bsnes_start("accuracy", cartridge);
    const struct image theirs = bsnes_next_frame();
    for (unsigned i = 0; i < board->reads->len; i++) {
        ck_assert_msg(board->reads->data[i] == bsnes_work_ram()[BSNES_READS + i],
                      "read %u gives %02X, not %02X", i, board->reads->data[i],
                      bsnes_work_ram()[BSNES_READS + i]);
    }
    const struct image_difference difference = image_compare(&theirs, &ours);
    ck_assert_msg(difference.count == 0, "%u pixels differ, from %u,%u to %u,%u", difference.count,
                  difference.left, difference.top, difference.right, difference.bottom);
    ck_assert_uint_eq(board_read(board, 0x213E) & 0xC0, bsnes_work_ram()[0] & 0xC0);
    bsnes_stop();
    board_free(board);
}

START_TEST(random_states_with_windows_math_and_mosaic)
{
    g_autoptr(GRand) random = random_for(_i);
    g_autofree struct scene *scene = scene_random(random);
    g_autofree struct cartridge *cartridge = cartridge_new(scene);
    cartridge_show(cartridge, scene);
    compare(cartridge);
}
END_TEST

static void add_transfer(struct cartridge *cartridge, GRand *random)
{
    static const uint8_t ports[] = {0x18, 0x18, 0x19, 0x04, 0x22};
    static const unsigned patterns[] = {0, 1, 1, 2, 3, 5, 6, 7};
    const unsigned port = ports[below(random, sizeof ports)];
    const unsigned pattern = port == 0x18 ? patterns[below(random, 8)] : below(random, 2) * 2;
    const unsigned channel = below(random, 8);
    cartridge_aim(cartridge, channel, pattern | below(random, 2) * below(random, 4) * 8, port,
                  CARTRIDGE_BANK_DATA + below(random, 0x10000), 1 + below(random, 700));
    cartridge_write(cartridge, 0x420B, 1U << channel);
    for (unsigned i = 0; i < 7; i++) {
        cartridge_add(cartridge, CARTRIDGE_READ, 0x4300 + channel * 16 + i, 0xFF);
    }
}

static void add_arithmetic(struct cartridge *cartridge, GRand *random)
{
    cartridge_write(cartridge, 0x4202, g_rand_int(random));
    cartridge_write_word(cartridge, 0x4204, g_rand_int(random));
    cartridge_write(cartridge, g_rand_boolean(random) ? 0x4203 : 0x4206,
                    below(random, 4) * below(random, 86));
    for (unsigned address = 0x4214; address <= 0x4217; address++) {
        cartridge_add(cartridge, CARTRIDGE_READ, address, 0xFF);
    }
}

START_TEST(random_port_traffic_and_dma)
{
    static const uint16_t writes[] = {0x2102, 0x2103, 0x2104, 0x2104, 0x2104, 0x210D, 0x210E,
                                      0x2115, 0x2116, 0x2117, 0x2118, 0x2119, 0x2119, 0x211B,
                                      0x211C, 0x211F, 0x2121, 0x2122, 0x2122, 0x2122};
    static const uint16_t reads[] = {0x2134, 0x2135, 0x2136, 0x2138, 0x2139, 0x213A, 0x213B};
    g_autoptr(GRand) random = random_for(_i);
    g_autofree struct scene *scene = scene_random(random);
    g_autofree struct cartridge *cartridge = cartridge_new(scene);
    for (size_t i = 0; i < G_N_ELEMENTS(writes); i++) {
        cartridge_write(cartridge, writes[i], 0);
        cartridge_write(cartridge, writes[i], 0);
    }
    for (unsigned step = 0; step < 1000; step++) {
        const unsigned kind = below(random, 100);
        const unsigned address = reads[below(random, G_N_ELEMENTS(reads))];
        if (kind < 2) {
            add_transfer(cartridge, random);
        } else if (kind < 4) {
            add_arithmetic(cartridge, random);
        } else if (kind < 40) {
            cartridge_add(cartridge, CARTRIDGE_READ, address, address == 0x213B ? 0x7F : 0xFF);
        } else {
            cartridge_write(cartridge, writes[below(random, G_N_ELEMENTS(writes))],
                            g_rand_int(random));
        }
    }
    cartridge_show(cartridge, scene);
    compare(cartridge);
}
END_TEST

static uint32_t add_table(struct cartridge *cartridge, GRand *random, unsigned length,
                          bool indirect)
{
    uint8_t table[4096] = {0};
    size_t size = 0;
    for (unsigned line = 0, end = 100 + below(random, 200); line < end;) {
        const unsigned lines = 1 + below(random, g_rand_boolean(random) ? 8 : 127);
        const bool repeat = g_rand_boolean(random);
        table[size++] = (uint8_t)(lines | (repeat ? 0x80 : 0));
        const size_t bytes = indirect ? 2 : length * (repeat ? lines : 1);
        for (size_t i = 0; i < bytes; i++) {
            table[size++] = (uint8_t)g_rand_int(random);
        }
        line += lines;
    }
    return cartridge_data(cartridge, table, size + 1);
}

START_TEST(random_hdma)
{
    /* Port, pattern and its length: scroll, windows, layers, colour math, fixed colour, palette. */
    static const uint8_t uses[8][3] = {{0x0D, 3, 4}, {0x0F, 2, 2}, {0x26, 4, 4}, {0x2C, 1, 2},
                                       {0x30, 5, 4}, {0x32, 0, 1}, {0x21, 7, 4}, {0x12, 6, 2}};
    g_autoptr(GRand) random = random_for(_i);
    g_autofree struct scene *scene = scene_random(random);
    g_autofree struct cartridge *cartridge = cartridge_new(scene);
    scene->reg[0x06] = 0;
    for (unsigned channel = 0; channel < 8; channel++) {
        const bool indirect = g_rand_boolean(random);
        cartridge_aim(cartridge, channel, uses[channel][1] | (indirect ? 0x40 : 0),
                      uses[channel][0], add_table(cartridge, random, uses[channel][2], indirect),
                      0);
        cartridge_write(cartridge, 0x4307 + channel * 16, CARTRIDGE_BANK_DATA >> 16);
    }
    cartridge_show(cartridge, scene);
    cartridge_add(cartridge, CARTRIDGE_WAIT_VBLANK, 0, 0);
    cartridge_write(cartridge, 0x420C, g_rand_int(random));
    compare(cartridge);
}
END_TEST

/* The first round is the title, and every fourth is in a transition, a panel or the like. */
START_TEST(states_from_the_dungeon)
{
    struct dungeon *dungeon =
        dungeon_new(test_source_path("games/dungeon"), test_seed() * 100000 + _i);
    console_set_drawing(dungeon->game->console, true);
    if (_i > 0) {
        dungeon_start_anywhere(dungeon);
    }
    for (unsigned frame = 0;
         _i > 0 && (frame < 200 || dungeon_is_playing(dungeon) == (_i % 4 == 0)); frame++) {
        dungeon_mash(dungeon);
        console_run(dungeon->game->console, 1, NULL, NULL);
    }
    console_run(dungeon->game->console, 1 + below(dungeon->random, 20), NULL, NULL);
    const struct image ours = console_picture(dungeon->game->console, NULL);
    g_autofree struct cartridge *cartridge = game_cartridge(dungeon->game);
    bsnes_start("accuracy", cartridge);
    const struct image theirs = bsnes_next_frame();
    ck_assert_uint_eq(image_compare(&theirs, &ours).count, 0);
    bsnes_stop();
    dungeon_free(dungeon);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("snes against bsnes");
    TCase *tests = test_case(suite, "bsnes");
    tcase_add_loop_test(tests, random_states_with_windows_math_and_mosaic, 0,
                        (int)test_effort(100));
    tcase_add_loop_test(tests, random_port_traffic_and_dma, 0, (int)test_effort(20));
    tcase_add_loop_test(tests, random_hdma, 0, (int)test_effort(30));
    tcase_add_loop_test(tests, states_from_the_dungeon, 0, (int)test_effort(60));
    return suite;
}

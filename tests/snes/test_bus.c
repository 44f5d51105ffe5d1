/* Memory, timing and registers, through the machine's hooks. */
#include "tests/snes/board.h"
#include "tests/support/support.h"

static struct board *board;

static void power_on(void)
{
    board = board_new(NULL);
}

static void power_off(void)
{
    board_free(board);
}

static unsigned read_word(uint32_t address)
{
    return snes_machine.read(&board->host, address, 2, 0).value;
}

static void send(unsigned control, unsigned port, uint32_t address, unsigned count)
{
    board_write_word(board, 0x4300, port << 8 | control);
    board_write_word(board, 0x4302, address);
    board_write(board, 0x4304, address >> 16);
    board_write_word(board, 0x4305, count);
    board_write(board, 0x420B, 1);
}

START_TEST(memory_shows_through_its_mirrors)
{
    board_write(board, 0x801234, 1);
    ck_assert_uint_eq(board->host.memory[0x7E1234], 1);
    board_write(board, 0x316001, 2);
    ck_assert_uint_eq(board->host.memory[0x702001], 2);
    board->host.memory[0xC18000] = 3;
    ck_assert_uint_eq(board_read(board, 0x018000), 3);
    ck_assert_uint_eq(board_read(board, 0x418000), 3);
    board_write_word(board, 0x2181, 0xFFFF);
    board_write(board, 0x2183, 1);
    board_write(board, 0x2180, 4);
    board_write(board, 0x2180, 5);
    ck_assert_uint_eq(board->host.memory[0x7FFFFF], 4);
    ck_assert_uint_eq(board->host.memory[0x7E0000], 5);
    ck_assert_str_eq(board->findings->str, "");
}
END_TEST

START_TEST(vram_steps_and_remaps)
{
    static const unsigned cases[][3] = {
        {0x80, 0x0123, 0x0124}, {0x81, 0x0123, 0x0143}, {0x82, 0x0123, 0x01A3},
        {0x84, 0x0119, 0x0121}, {0x88, 0x011C, 0x0124}, {0x8C, 0x011A, 0x0122},
    };
    board_write(board, 0x2115, cases[_i][0]);
    board_write_word(board, 0x2116, 0x0123);
    board_write_word(board, 0x2118, 0xAABB);
    board_write_word(board, 0x2118, 0xCCDD);
    ck_assert_uint_eq(board->snes->ppu.vram[cases[_i][1]], 0xAABB);
    ck_assert_uint_eq(board->snes->ppu.vram[cases[_i][2]], 0xCCDD);
    board_write_word(board, 0x2116, 0x0123);
    ck_assert_uint_eq(read_word(0x2139), 0xAABB);
    ck_assert_uint_eq(read_word(0x2139), 0xAABB); /* The prefetch lags by one. */
    ck_assert_uint_eq(read_word(0x2139), 0xCCDD);
}
END_TEST

START_TEST(oam_takes_words_low_and_bytes_high_and_reloads_its_address)
{
    const uint8_t *oam = board->snes->ppu.oam;
    board_write_word(board, 0x2102, 0x0110);
    board_write(board, 0x2104, 9);
    ck_assert_uint_eq(oam[512], 9);
    board_write_word(board, 0x2102, 2);
    board_write(board, 0x2104, 1);
    ck_assert_uint_eq(oam[4], 0);
    board_write(board, 0x2104, 2);
    ck_assert_uint_eq(oam[4], 1);
    board_finish_frame(board);
    ck_assert_uint_eq(board_read(board, 0x2138), 0); /* No reload in forced blank. */
    board_write(board, 0x2100, 0x0F);
    board_finish_frame(board);
    ck_assert_uint_eq(board_read(board, 0x2138), 1);
}
END_TEST

START_TEST(the_display_drops_writes)
{
    const struct snes_ppu *ppu = &board->snes->ppu;
    board_write(board, 0x2115, 0x80);
    board_write(board, 0x2100, 0x0F);
    for (unsigned i = 0; i < 3; i++) {
        board_run_to(board, (unsigned[]){100, 100, 230}[i], (unsigned[]){500, 1200, 500}[i]);
        board_write_word(board, 0x2102, i);
        board_write_word(board, 0x2118, 0x0101);
        for (unsigned half = 0; half < 2; half++) {
            board_write(board, 0x2104, 1);
            board_write(board, 0x2122, 1);
        }
        ck_assert_int_eq(ppu->vram[i] != 0, i == 2);
        ck_assert_int_eq(ppu->oam[i * 2] != 0, i == 2);
        ck_assert_int_eq(ppu->cgram[i] != 0, i >= 1);
    }
}
END_TEST

START_TEST(dma_loses_what_does_not_fit_in_vblank)
{
    memset(board->host.memory + 0x7E2000, 1, 8000);
    board_write(board, 0x2115, 0x80);
    board_write(board, 0x2100, 0x0F);
    board_finish_frame(board);
    send(1, 0x18, 0x7E2000, 6000);
    assert_lacks(board->findings->str, "dma-overrun");
    send(1, 0x18, 0x7E2000, 100);
    assert_contains(board->findings->str, "dma-overrun: DMA of 100 bytes starts with time for 60");
    ck_assert_uint_eq(board->snes->ppu.vram[3029], 0x0101);
    ck_assert_uint_eq(board->snes->ppu.vram[3030], 0);

    g_string_truncate(board->findings, 0);
    board_finish_frame(board);
    send(1, 0x18, 0x7E2000, 6060);
    board_write(board, 0x2100, 0x80);
    send(1, 0x18, 0x7E2000, 8000);
    ck_assert_str_eq(board->findings->str, "");
}
END_TEST

START_TEST(dma_reads_ports_into_memory)
{
    board->snes->ppu.cgram[0] = 0x1234;
    send(0x90, 0x3B, 0x7E2001, 2);
    ck_assert_uint_eq(read_word(0x7E2000), 0x3412);
    ck_assert_uint_eq(read_word(0x4302), 0x1FFF);
    ck_assert_uint_eq(read_word(0x4305), 0);
}
END_TEST

START_TEST(hdma_holds_and_repeats)
{
    static const uint8_t table[] = {10, 0x21, 0x82, 0x22, 0x23, 1, 0x3F, 0};
    memcpy(board->host.memory + 0x7E2000, table, sizeof table);
    board_write(board, 0x2131, 0x20);
    board_write(board, 0x2100, 0x0F);
    board_finish_frame(board);
    board_write_word(board, 0x4370, 0x3200);
    board_write_word(board, 0x4372, 0x2000);
    board_write(board, 0x4374, 0x7E);
    board_write(board, 0x420C, 0x80);
    for (unsigned frame = 0; frame < 2; frame++) {
        const struct image picture = board_finish_frame(board);
        for (unsigned row = 0; row < SNES_HEIGHT; row++) {
            const unsigned red = row < 10 ? 8 : row == 10 ? 16 : row == 11 ? 24 : 255;
            ck_assert_uint_eq(image_pixel(&picture, 7, row), red << 16);
        }
    }
}
END_TEST

START_TEST(status_follows_the_beam)
{
    board_write(board, 0x4200, 0x01);
    board_run_to(board, 100, 400);
    ck_assert_uint_eq(board_read(board, 0x4212), 0);
    board_read(board, 0x2137);
    ck_assert_uint_eq(read_word(0x213C), 100 << 8 | 100);
    ck_assert_uint_eq(board_read(board, 0x213F) & 0x40, 0x40);
    ck_assert_uint_eq(board_read(board, 0x213F) & 0x40, 0);
    board_run_to(board, 100, 1100);
    ck_assert_uint_eq(board_read(board, 0x4212), 0x40);
    ck_assert_uint_eq(board_read(board, 0x4210), 0x02);
    board_run_to(board, 226, 0);
    ck_assert_uint_eq(board_read(board, 0x4212), 0x81);
    ck_assert_uint_eq(board_read(board, 0x4210), 0x82);
    ck_assert_uint_eq(board_read(board, 0x4210), 0x02);
    board_run_to(board, 229, 0);
    ck_assert_uint_eq(board_read(board, 0x4212), 0x80);
}
END_TEST

START_TEST(sprite_flags_rise_on_their_row_with_nothing_drawn)
{
    board->host.drawing = false;
    for (unsigned i = 0; i < 128; i++) {
        board->snes->ppu.oam[i * 4 + 1] = i < 33 ? 100 : 224;
    }
    board_write(board, 0x2100, 0x0F);
    board_run_to(board, 100, 1200);
    ck_assert_uint_eq(board_read(board, 0x213E), 0x01);
    board_run_to(board, 101, 1200);
    ck_assert_uint_eq(board_read(board, 0x213E), 0x41);
    board_run_to(board, 1, 0);
    ck_assert_uint_eq(board_read(board, 0x213E), 0x01);
}
END_TEST

START_TEST(pads_read_both_ways)
{
    board->host.input.buttons[0] = 0x00809010;
    board_finish_frame(board);
    ck_assert_uint_eq(read_word(0x4218), 0);
    board_write(board, 0x4200, 0x01);
    board_finish_frame(board);
    ck_assert_uint_eq(read_word(0x4218), 0x9010);
    ck_assert_uint_eq(read_word(0x421A), 0x0080);
    board_write(board, 0x4016, 1);
    board_write(board, 0x4016, 0);
    unsigned bits = 0;
    for (unsigned i = 0; i < 20; i++) {
        bits = bits << 1 | (board_read(board, 0x4016) & 1);
    }
    ck_assert_uint_eq(bits, 0x9010F);
}
END_TEST

START_TEST(multiply_and_divide)
{
    board_write_word(board, 0x4202, 200 << 8 | 100);
    ck_assert_uint_eq(read_word(0x4216), 20000);
    board_write_word(board, 0x4204, 50001);
    board_write(board, 0x4206, 7);
    ck_assert_uint_eq(read_word(0x4214), 7143);
    ck_assert_uint_eq(read_word(0x4216), 0);
    board_write(board, 0x4206, 0);
    ck_assert_uint_eq(read_word(0x4214), 0xFFFF);
    ck_assert_uint_eq(read_word(0x4216), 50001);
    board_write(board, 0x211B, 0xE8);
    board_write(board, 0x211B, 0x03);
    board_write(board, 0x211C, 0xFE);
    ck_assert_uint_eq(read_word(0x2134) | board_read(board, 0x2136) << 16, 0x1000000 - 2000);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("snes bus");
    TCase *tests = test_case(suite, "bus");
    tcase_add_checked_fixture(tests, power_on, power_off);
    tcase_add_test(tests, memory_shows_through_its_mirrors);
    tcase_add_loop_test(tests, vram_steps_and_remaps, 0, 6);
    tcase_add_test(tests, oam_takes_words_low_and_bytes_high_and_reloads_its_address);
    tcase_add_test(tests, the_display_drops_writes);
    tcase_add_test(tests, dma_loses_what_does_not_fit_in_vblank);
    tcase_add_test(tests, dma_reads_ports_into_memory);
    tcase_add_test(tests, hdma_holds_and_repeats);
    tcase_add_test(tests, status_follows_the_beam);
    tcase_add_test(tests, sprite_flags_rise_on_their_row_with_nothing_drawn);
    tcase_add_test(tests, pads_read_both_ways);
    tcase_add_test(tests, multiply_and_divide);
    return suite;
}

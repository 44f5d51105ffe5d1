/* The V9958's ports, beam and record of writes, by the data book. */
#include "hw/msx/vdp/vram.h"
#include "tests/msx/vdp/dice.h"
#include "tests/msx/vdp/ports.h"

static void out(uint8_t value)
{
    v9958_write_port(&vdp, V9958_PORT_DATA, value);
}

static uint8_t peek(uint32_t address)
{
    uint8_t value;
    ports_read(address, &value, 1);
    return value;
}

START_TEST(the_address_carries_only_in_the_newer_modes)
{
    ports_start(_i);
    ports_seek(0x7FFF, true);
    out(1);
    out(2);
    ck_assert_uint_eq(peek(_i >= 4 ? 0x8000 : 0x4000), 2);
}

START_TEST(a_read_is_one_byte_ahead)
{
    ports_start(5);
    ports_write(0x100, (const uint8_t[]){1, 2, 3}, 3);
    ports_seek(0x100, false);
    out(9);
    ck_assert_uint_eq(v9958_read_port(&vdp, V9958_PORT_DATA), 9);
    ck_assert_uint_eq(v9958_read_port(&vdp, V9958_PORT_DATA), 3);
    ck_assert_uint_eq(peek(0x100), 1);
    ck_assert_uint_eq(peek(0x101), 9);
}

START_TEST(reading_status_forgets_half_a_write)
{
    ports_start(5);
    v9958_write_port(&vdp, V9958_PORT_CONTROL, 0x11);
    v9958_read_port(&vdp, V9958_PORT_CONTROL);
    ports_set(7, 0x22);
    ck_assert_uint_eq(vdp.registers[7], 0x22);
}

START_TEST(screen_8_interleaves_the_two_halves)
{
    ports_start(8);
    ports_write(0x200, (const uint8_t[]){1, 2, 3, 4}, 4);
    ports_set(0, ports_modes[5][0]);
    ck_assert_uint_eq(peek(0x00100), 1);
    ck_assert_uint_eq(peek(0x10100), 2);
    ck_assert_uint_eq(peek(0x00101), 3);
    ck_assert_uint_eq(peek(0x10101), 4);
}

START_TEST(the_indirect_port_counts_unless_told_not_to)
{
    ports_start(5);
    ports_set(17, 3);
    v9958_write_block(&vdp, V9958_PORT_INDIRECT, (const uint8_t[]){1, 2}, 2);
    ports_set(17, 0x80 | 6);
    v9958_write_block(&vdp, V9958_PORT_INDIRECT, (const uint8_t[]){3, 4}, 2);
    ck_assert_mem_eq(vdp.registers + 3, ((const uint8_t[]){1, 2, 0, 4, 0}), 5);
}

START_TEST(stop_ends_a_transfer)
{
    ports_start(8);
    ports_set(17, 36);
    v9958_write_block(&vdp, V9958_PORT_INDIRECT,
                      (const uint8_t[]){0, 0, 0, 0, 8, 0, 1, 0, 0x55, 0, 0xF0}, 11);
    ck_assert_uint_eq(ports_status(2) & V9958_S2_CE, 1);
    ports_set(46, 0);
    ports_set(44, 0x66);
    ck_assert_uint_eq(ports_status(2) & V9958_S2_CE, 0);
    ck_assert_uint_eq(peek(0), 0x55);
    ck_assert_uint_eq(peek(1), 0);
}

START_TEST(a_frame_has_262_or_313_lines)
{
    ports_start(5);
    ports_set(9, V9958_R9_NT);
    ck_assert_uint_eq(vdp.frame_end, 262 * 228);
    ports_finish_frame();
    ck_assert_uint_eq(vdp.frame_end, (262 + 313) * 228);
}

START_TEST(the_vertical_interrupt_lasts_until_status_is_read)
{
    ports_start(5);
    ports_finish_frame();
    ck_assert(!v9958_interrupting(&vdp));
    ports_set(1, V9958_R1_IE0);
    ck_assert(v9958_interrupting(&vdp));
    ck_assert_uint_eq(ports_status(1), 2 << 1);
    ck_assert(v9958_interrupting(&vdp));
    ck_assert_uint_eq(ports_status(0), V9958_S0_F);
    ck_assert(!v9958_interrupting(&vdp));
}

START_TEST(the_line_interrupt_follows_the_scroll)
{
    ports_start(5);
    ports_set(23, 200);
    ports_set(19, 4);
    ports_set(0, ports_modes[5][0] | V9958_R0_IE1);
    const uint64_t event = v9958_next_event(&vdp);
    ck_assert_uint_eq(v9958_lines_reached(&vdp, event), 61);
    ports_run_to(event - 1);
    ck_assert(!v9958_interrupting(&vdp));
    ports_run_to(event);
    ck_assert(v9958_interrupting(&vdp));
    ck_assert_uint_eq(ports_status(1) & V9958_S1_FH, 1);
    ck_assert(!v9958_interrupting(&vdp));
}

START_TEST(a_still_picture_blinks_between_two_pages)
{
    ports_start(8);
    ports_write(0x10000, (const uint8_t[]){0xFF}, 1);
    ports_set(1, V9958_R1_BL);
    ports_set(2, 0x3F);
    ports_set(8, V9958_R8_VR | V9958_R8_SPD);
    ports_set(13, 0x12);
    for (unsigned frame = 0; frame < 60; frame++) {
        ck_assert_uint_eq(ports_finish_frame().pixels[0], frame % 30 < 10 ? 0 : 0xFFFFFF);
    }
}

/* The core skips a spin for as long as the chip says, so it must never say too long. */
START_TEST(status_holds_as_long_as_promised)
{
    static uint8_t bytes[V9958_VRAM_SIZE];
    dice_seed(test_seed());
    ports_start(5);
    dice_bytes(bytes, sizeof bytes);
    ports_write(0, bytes, sizeof bytes);
    for (uint64_t round = 0; round < test_effort(3000); round++) {
        dice_display(dice(10), bytes);
        bytes[0] |= (uint8_t)(dice(2) * V9958_R0_IE1);
        bytes[19] = (uint8_t)dice(256);
        const unsigned changed = (const unsigned[]){0, 1, 5, 8, 9, 19, 23}[dice(7)];
        ports_set(changed, bytes[changed]);
        v9958_advance(&vdp, vdp.now + dice(20000));
        const unsigned index = dice(3);
        const bool but_for_hr = dice(2);
        const uint8_t mask = index == 2 && but_for_hr ? (uint8_t)~V9958_S2_HR : 0xFF;
        const uint64_t edge =
            index == 2 && !but_for_hr ? v9958_next_retrace_edge(&vdp) : UINT64_MAX;
        if (dice(2)) {
            ports_status(index);
        }
        const uint64_t until = MIN(edge, v9958_status_holds_until(&vdp, index));
        const uint8_t first = ports_status(index) & mask;
        ck_assert_uint_gt(until, vdp.now);
        bool held = true;
        while (vdp.now + 1 < until) {
            const uint64_t next = vdp.now + 1 + dice(index == 0 ? 400 : 40);
            v9958_advance(&vdp, MIN(next, until - 1));
            held = held && (ports_status(index) & mask) == first;
        }
        ck_assert_msg(held, "S#%u changed early in round %u", index, (unsigned)round);
    }
}

static const char *unwritten(void)
{
    uint32_t address;
    const char *table = v9958_find_unwritten(&vdp, &address);
    return table == NULL ? "none" : test_format("%s %X", table, address);
}

START_TEST(unwritten_tables_are_found_in_turn)
{
    static const uint8_t zeroes[0x300];
    ports_start(1);
    ports_set(2, 0x06);
    ports_set(3, 0x80);
    ports_set(5, 0x36);
    ck_assert_str_eq(unwritten(), "none");
    ports_set(1, V9958_R1_BL);
    ck_assert_str_eq(unwritten(), "sprite attribute table 1B00");
    ports_write(0x1B00, zeroes, 128);
    ck_assert_str_eq(unwritten(), "name table 1800");
    ports_write(0x1800, zeroes, 0x300);
    ports_set(9, 0);
    ck_assert_str_eq(unwritten(), "pattern table 0");
    ports_write(0, zeroes, 8);
    ck_assert_str_eq(unwritten(), "colour table 2000");
    ports_write(0x2000, zeroes, 32);
    ck_assert_str_eq(unwritten(), "none");
}

START_TEST(scrolling_can_bring_in_unwritten_rows)
{
    static const uint8_t zeroes[212 * 256];
    ports_start(8);
    ports_set(1, V9958_R1_BL);
    ports_set(2, 0x1F);
    ports_set(8, V9958_R8_VR | V9958_R8_SPD);
    ports_write(0, zeroes, sizeof zeroes);
    ck_assert_str_eq(unwritten(), "none");
    ports_set(23, 1);
    ck_assert_str_eq(unwritten(), "bitmap D400");
}

Suite *test_suite(void)
{
    Suite *suite = suite_create("vdp chip");
    TCase *cases = test_case(suite, "chip");
    tcase_add_loop_test(cases, the_address_carries_only_in_the_newer_modes, 0, 10);
    tcase_add_test(cases, a_read_is_one_byte_ahead);
    tcase_add_test(cases, reading_status_forgets_half_a_write);
    tcase_add_test(cases, screen_8_interleaves_the_two_halves);
    tcase_add_test(cases, the_indirect_port_counts_unless_told_not_to);
    tcase_add_test(cases, stop_ends_a_transfer);
    tcase_add_test(cases, a_frame_has_262_or_313_lines);
    tcase_add_test(cases, the_vertical_interrupt_lasts_until_status_is_read);
    tcase_add_test(cases, the_line_interrupt_follows_the_scroll);
    tcase_add_test(cases, a_still_picture_blinks_between_two_pages);
    tcase_add_test(cases, status_holds_as_long_as_promised);
    tcase_add_test(cases, unwritten_tables_are_found_in_turn);
    tcase_add_test(cases, scrolling_can_bring_in_unwritten_rows);
    return suite;
}

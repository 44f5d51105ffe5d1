/* The command engine's fast paths against the plain chip, a dot at a time. */
#include "hw/msx/vdp/command.h"
#include "tests/msx/vdp/dice.h"
#include "tests/msx/vdp/plain.h"
#include "tests/msx/vdp/ports.h"

enum {
    COMMANDS = 12000,
    COMMANDS_A_MODE = 40,
};

static struct plain twin;
static uint8_t cpu[512 * 1024];
static uint8_t expected[V9958_VRAM_SIZE];
static uint8_t before[V9958_VRAM_SIZE];

static void set(unsigned index, uint8_t value)
{
    ports_set(index, value);
    twin.r[index] = value;
}

static void change_mode(void)
{
    const unsigned number = dice(6) == 0 ? dice(10) : 5 + dice(4);
    set(0, ports_modes[number][0]);
    set(1, ports_modes[number][1]);
    set(25, dice(8) ? 0x40 : 0);
    const uint32_t start = dice(8) * 0x4000;
    dice_bytes(cpu, 0x4000);
    ports_write(start, cpu, 0x4000);
    for (uint32_t i = 0; i < 0x4000; i++) {
        *plain_byte(&twin, start + i) = cpu[i];
    }
}

/* In pieces of any size, and by both of the ways to R#44. */
static const char *feed(size_t count)
{
    if (v9958_command_hunger(&vdp) != count) {
        return "the size of the transfer";
    }
    ports_set(17, 0x80 | 44);
    for (size_t done = 0, piece = 0; done < count; done += piece) {
        if ((ports_status(2) & 0x81) != 0x81) {
            return "CE and TR within the transfer";
        }
        piece = 1 + dice(2) * dice((unsigned)(count - done));
        if (piece == 1) {
            ports_set(44, cpu[done]);
        } else {
            v9958_write_block(&vdp, V9958_PORT_INDIRECT, cpu + done, piece);
        }
    }
    return NULL;
}

static const char *drain(size_t count)
{
    for (size_t i = 0; i < count; i++) {
        if (!(ports_status(2) & 0x80) || ports_status(7) != cpu[i]) {
            return "a dot sent to the CPU";
        }
    }
    return ports_status(2) & 0x80 ? "TR after the last dot" : NULL;
}

static const char *compare_registers(void)
{
    const struct v9958_command *end = &vdp.command;
    const uint16_t pairs[] = {end->sx, end->sy, end->dx, end->dy, end->nx, end->ny};
    for (unsigned i = 0; i < G_N_ELEMENTS(pairs); i++) {
        const unsigned pair = twin.r[32 + 2 * i] + 256U * twin.r[33 + 2 * i];
        if (pairs[i] != pair % (i == 0 || i == 2 ? 512 : 1024)) {
            return "a register afterwards";
        }
    }
    if (end->colour != twin.r[44] || (ports_status(2) & 0x11) != (twin.border_found ? 0x10 : 0)) {
        return "S#2 or S#7";
    }
    const unsigned found = ports_status(8) + 256 * (ports_status(9) & 1U);
    return twin.border_found && found != twin.border_x % 512 ? "the place found" : NULL;
}

/* What changed must also be marked as written, and be drawn again. */
static const char *compare_vram(uint64_t edition)
{
    const bool interleaved = plain_byte(&twin, 1) != &twin.vram[1];
    for (uint32_t i = 0; interleaved && i < V9958_VRAM_SIZE / 2; i++) {
        expected[2 * i] = twin.vram[i];
        expected[2 * i + 1] = twin.vram[V9958_VRAM_SIZE / 2 + i];
    }
    if (memcmp(vdp.vram, interleaved ? expected : twin.vram, V9958_VRAM_SIZE) != 0) {
        return "VRAM";
    }
    for (uint32_t grain = 0; grain < V9958_VRAM_SIZE / 32; grain++) {
        const bool noted = (vdp.written[grain / 8] >> grain % 8 & 1) && vdp.edition != edition;
        if (!noted && memcmp(vdp.vram + grain * 32, before + grain * 32, 32) != 0) {
            return "the record of writes";
        }
    }
    return NULL;
}

/* Now and then a command takes over some of what the last one left in the registers. */
static const char *run_command(const uint8_t registers[DICE_COMMAND_SIZE])
{
    const unsigned code = registers[14] >> 4;
    const uint64_t edition = vdp.edition;
    memcpy(before, vdp.vram, sizeof before);
    memset(vdp.written, 0, sizeof vdp.written);
    for (unsigned i = dice(8) == 0 ? dice(5) * 2 : 0; i < DICE_COMMAND_SIZE; i++) {
        set(32 + i, registers[i]);
    }
    twin.border_found = false;
    const size_t count = plain_command(&twin, cpu);
    const char *fault = code == 10 && count != 0 ? drain(count) : feed(count);
    fault = fault != NULL ? fault : compare_registers();
    return fault != NULL ? fault : compare_vram(edition);
}

/* Gives the first difference, or NULL. */
static const char *fuzz(enum plain_flaw flaw, uint64_t commands)
{
    dice_seed(test_seed());
    ports_start(5);
    twin = (struct plain){.flaw = flaw};
    dice_bytes(cpu, sizeof cpu);
    for (uint64_t done = 0; done < commands; done++) {
        if (done % COMMANDS_A_MODE == 0) {
            change_mode();
        }
        uint8_t registers[DICE_COMMAND_SIZE];
        dice_command(registers);
        const char *fault = run_command(registers);
        if (fault != NULL) {
            return test_format("%s differs after command %" G_GUINT64_FORMAT
                               " of seed %u: SCREEN %u, R#32 on %s",
                               fault, done, test_seed(), plain_screen(&twin),
                               ports_hex(registers, sizeof registers));
        }
    }
    return NULL;
}

START_TEST(fast_paths_equal_the_plain_engine)
{
    const char *difference = fuzz(PLAIN_SOUND, test_effort(COMMANDS));
    ck_assert_msg(difference == NULL, "%s", difference);
}

START_TEST(a_planted_bug_is_caught)
{
    ck_assert_ptr_nonnull(fuzz((enum plain_flaw)_i, COMMANDS));
}

Suite *test_suite(void)
{
    Suite *suite = suite_create("vdp command fuzz");
    TCase *cases = test_case(suite, "fuzz");
    tcase_add_test(cases, fast_paths_equal_the_plain_engine);
    tcase_add_loop_test(cases, a_planted_bug_is_caught, PLAIN_COPY_IGNORES_SOURCE_EDGE,
                        PLAIN_TRANSFER_IGNORES_DIX + 1);
    return suite;
}

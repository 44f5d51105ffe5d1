#include "hw/gba/bios/bios.h"

#include "hw/gba/bios/maths.h"
#include "hw/gba/bios/unpack.h"
#include "hw/gba/bus.h"
#include "hw/gba/gba.h"
#include "hw/gba/io.h"
#include "hw/gba/rules.h"

enum call {
    REGISTER_RAM_RESET = 0x01,
    HALT = 0x02,
    STOP = 0x03,
    INTR_WAIT = 0x04,
    VBLANK_INTR_WAIT = 0x05,
    DIV = 0x06,
    DIV_ARM = 0x07,
    SQRT = 0x08,
    ARC_TAN = 0x09,
    ARC_TAN2 = 0x0A,
    CPU_SET = 0x0B,
    CPU_FAST_SET = 0x0C,
    GET_BIOS_CHECKSUM = 0x0D,
    BG_AFFINE_SET = 0x0E,
    OBJ_AFFINE_SET = 0x0F,
    BIT_UNPACK = 0x10,
    LZ77_TO_WRAM = 0x11,
    LZ77_TO_VRAM = 0x12,
    HUFFMAN = 0x13,
    RUNS_TO_WRAM = 0x14,
    RUNS_TO_VRAM = 0x15,
    DIFF8_TO_WRAM = 0x16,
    DIFF8_TO_VRAM = 0x17,
    DIFF16 = 0x18,
    SOUND_BIAS = 0x19,
    VBA_PRINT = 0xFF, /* Not the console's: VisualBoyAdvance's log. */
};

enum {
    SET_COUNT = 0x1FFFFF,
    SET_FILL = 1 << 24,
    SET_WORDS = 1 << 26,
    CYCLES_TO_UNPACK_A_BYTE = 10,
    MAX_MATRICES = 0x10000,
    MAX_PRINTED = 0x1000,
    PATIENT_FRAMES = 10,
};

bool gba_bios_interrupt(struct machine_host *host)
{
    struct gba *gba = gba_of(host);
    if (!gba_irq_ready(&gba->irq)) {
        return false;
    }
    const uint32_t handler = gba_load32(host->memory + GBA_IRQ_VECTOR);
    if (handler == 0) {
        host->core->report(host, &gba_rule_no_handler, "interrupt 0x%04X has no handler",
                           gba->irq.enabled & gba->irq.requested);
    }
    uint32_t registers[GBA_REGISTER_SLOTS];
    memcpy(registers, gba->registers, sizeof registers);
    gba->sleep.asleep = false;
    gba->irq.in_handler = true;
    gba->irq.acknowledged = false;
    gba->irq.taken++;
    const unsigned causes = gba->irq.enabled & gba->irq.requested;
    host->core->call(host, handler, NULL, 0);
    gba->irq.in_handler = false;
    if (!gba->irq.acknowledged && gba->irq.master && (causes & ~gba->irq.enabled) == 0) {
        host->core->report(host, &gba_rule_endless_interrupt,
                           "the handler never acknowledges interrupt 0x%04X", causes);
    }
    memcpy(gba->registers, registers, sizeof registers);
    return true;
}

static void sleep_a_while(struct machine_host *host)
{
    struct gba *gba = gba_of(host);
    gba->sleep.era += !gba->sleep.asleep;
    gba->sleep.asleep = true;
    gba->sleep.beginning =
        !host->drawing && !gba_irq_pending(&gba->irq) && gba_dma_can_skip_lines(host);
    host->reschedule |= gba->sleep.beginning;
    host->core->wait(host);
}

static void wake(struct machine_host *host)
{
    gba_of(host)->sleep.asleep = false;
}

void gba_bios_halt(struct machine_host *host)
{
    const struct gba_irq *irq = &gba_of(host)->irq;
    const uint32_t taken = irq->taken;
    while (irq->taken == taken && !gba_irq_pending(irq)) {
        sleep_a_while(host);
    }
    wake(host);
}

/* Clears those of `wanted` that the game's handler has reported, and says if there were any. */
static bool take_flags(struct machine_host *host, uint32_t wanted)
{
    uint8_t *flags = host->memory + GBA_BIOS_FLAGS;
    const uint16_t reported = gba_load16(flags);
    gba_store16(flags, (uint16_t)(reported & ~wanted));
    return (reported & wanted) != 0;
}

static void wait_for_interrupts(struct machine_host *host, bool only_new, uint32_t wanted)
{
    if (only_new) {
        take_flags(host, wanted);
    }
    gba_of(host)->irq.master = true;
    gba_bios_interrupt(host);
    const struct gba_irq *irq = &gba_of(host)->irq;
    const uint64_t start = host->frame;
    while (!take_flags(host, wanted)) {
        if (wanted == GBA_IRQ_VBLANK && (irq->enabled & wanted) != 0 && irq->taken != 0 &&
            host->frame == start + PATIENT_FRAMES) {
            host->core->report(host, &gba_rule_unreported_interrupt,
                               "this wait for vertical blank has lasted %d frames", PATIENT_FRAMES);
        }
        sleep_a_while(host);
    }
}

static void clear_registers(struct machine_host *host, uint32_t first, uint32_t end)
{
    for (uint32_t offset = first; offset < end; offset += 2) {
        gba_io_write(host, offset, 2, 0);
    }
}

static void reset_parts(struct machine_host *host, uint32_t parts)
{
    enum {
        SOUND = 1 << 6,
        OTHERS = 1 << 7
    };
    static const uint32_t memories[][2] = {
        {GBA_EWRAM, GBA_EWRAM_SIZE},     {GBA_IWRAM, GBA_IWRAM_SIZE - GBA_BIOS_RAM_SIZE},
        {GBA_PALETTE, GBA_PALETTE_SIZE}, {GBA_VRAM, GBA_VRAM_SIZE},
        {GBA_OAM, GBA_OAM_SIZE},
    };
    for (unsigned i = 0; i < sizeof memories / sizeof *memories; i++) {
        if (parts >> i & 1) {
            memset(host->memory + memories[i][0], 0, memories[i][1]);
        }
    }
    if (parts & SOUND) {
        clear_registers(host, GBA_IO_SOUND, GBA_IO_SOUND + GBA_SOUNDBIAS * 2);
    }
    if (parts & OTHERS) {
        clear_registers(host, GBA_IO_DMA, GBA_IO_TIMERS_END);
        gba_io_write(host, GBA_IO_IE, 4, (uint32_t)GBA_IRQ_ALL << 16);
        gba_io_write(host, GBA_IO_IME, 2, 0);
        gba_video_reset(&gba_of(host)->video);
    }
    gba_io_write(host, GBA_DISPCNT * 2, 2, GBA_DISPCNT_BLANK);
}

static void divide(struct machine_host *host, int32_t number, int32_t divisor)
{
    uint32_t *r = gba_of(host)->registers;
    if (divisor == 0) {
        host->core->report(host, &gba_rule_bios_argument, "the BIOS divides %d by zero", number);
    }
    const int64_t quotient = divisor != 0 ? (int64_t)number / divisor : number < 0 ? -1 : 1;
    r[0] = (uint32_t)quotient;
    r[1] = (uint32_t)(number - quotient * divisor);
    r[3] = (uint32_t)(quotient < 0 ? -quotient : quotient);
}

static void copy(struct machine_host *host, const uint32_t *r, unsigned unit, uint32_t block)
{
    struct gba_transfer transfer = {
        .source = r[0] & ~(unit - 1),
        .target = r[1] & ~(unit - 1),
        .source_stride = r[2] & SET_FILL ? 0 : (int32_t)unit,
        .target_stride = (int32_t)unit,
        .count = ((r[2] & SET_COUNT) + block - 1) / block * block,
        .unit = unit,
    };
    if (r[0] < GBA_EWRAM) {
        host->core->report(host, &gba_rule_bios_argument, "the BIOS copies nothing from 0x%08X",
                           r[0]);
        return;
    }
    gba_count_cycles(host, gba_bus_transfer_cycles(&transfer));
    gba_bus_transfer(host, &transfer);
}

static int16_t read_short(struct machine_host *host, uint32_t address)
{
    return (int16_t)gba_bus_read(host, address, 2);
}

/* `source` holds the two scales and the angle. */
static void write_matrix(struct machine_host *host, uint32_t source, uint32_t target,
                         uint32_t stride, int16_t matrix[4])
{
    gba_bios_matrix(read_short(host, source), read_short(host, source + 2),
                    (uint16_t)read_short(host, source + 4), matrix);
    for (uint32_t i = 0; i < 4; i++) {
        gba_bus_write(host, target + i * stride, 2, (uint16_t)matrix[i]);
    }
}

/* `source` starts with the centre of the turn in the layer, and its place on the screen. */
static void set_layer_matrix(struct machine_host *host, uint32_t source, uint32_t target)
{
    int16_t matrix[4];
    write_matrix(host, source + 12, target, 2, matrix);
    const int64_t x = read_short(host, source + 8);
    const int64_t y = read_short(host, source + 10);
    for (uint32_t axis = 0; axis < 2; axis++) {
        const int64_t moved = matrix[axis * 2] * x + matrix[axis * 2 + 1] * y;
        gba_bus_write(host, target + 8 + axis * 4, 4,
                      gba_bus_read(host, source + axis * 4, 4) - (uint32_t)moved);
    }
}

static void set_matrices(struct machine_host *host, const uint32_t *r, bool of_layers)
{
    int16_t matrix[4];
    for (uint32_t i = 0; i < r[2] && i < MAX_MATRICES; i++) {
        if (of_layers) {
            set_layer_matrix(host, r[0] + i * 20, r[1] + i * 16);
        } else {
            write_matrix(host, r[0] + i * 8, r[1] + i * 4 * r[3], r[3], matrix);
        }
    }
}

static uint32_t unpack(struct machine_host *host, const uint32_t *r, enum call call)
{
    struct gba_unpacking job = {r[0], r[1], 4};
    switch (call) {
    case BIT_UNPACK:
        return gba_unpack_bits(host, job, r[2]);
    case HUFFMAN:
        return gba_unpack_huffman(host, job);
    case LZ77_TO_WRAM:
    case LZ77_TO_VRAM:
        job.unit = call == LZ77_TO_WRAM ? 1 : 2;
        return gba_unpack_lz77(host, job);
    case RUNS_TO_WRAM:
    case RUNS_TO_VRAM:
        job.unit = call == RUNS_TO_WRAM ? 1 : 2;
        return gba_unpack_runs(host, job);
    default:
        job.unit = call == DIFF8_TO_WRAM ? 1 : 2;
        return gba_unpack_differences(host, job, call == DIFF16 ? 2 : 1);
    }
}

static void print(struct machine_host *host, uint32_t text)
{
    uint8_t letter = 0;
    for (uint32_t i = 0; i < MAX_PRINTED && gba_bus_peek(host, text + i, &letter) && letter != 0;
         i++) {
        host->core->log(host, (const char *)&letter, 1);
    }
}

void gba_bios_call(struct machine_host *host, unsigned number)
{
    uint32_t *r = gba_of(host)->registers;
    switch (number) {
    case REGISTER_RAM_RESET:
        reset_parts(host, r[0]);
        break;
    case STOP:
        host->core->report(host, &machine_rule_not_modelled,
                           "Stop acts as Halt: the display and the timers run on");
        /* fall through */
    case HALT:
        gba_bios_halt(host);
        break;
    case INTR_WAIT:
        wait_for_interrupts(host, r[0] != 0, r[1]);
        break;
    case VBLANK_INTR_WAIT:
        wait_for_interrupts(host, true, GBA_IRQ_VBLANK);
        break;
    case DIV:
    case DIV_ARM:
        divide(host, (int32_t)r[number == DIV_ARM], (int32_t)r[number == DIV]);
        break;
    case SQRT:
        r[0] = gba_bios_square_root(r[0]);
        break;
    case ARC_TAN:
        r[0] = (uint32_t)gba_bios_arctangent((int32_t)r[0]);
        break;
    case ARC_TAN2:
        r[0] = gba_bios_direction((int32_t)r[0], (int32_t)r[1]);
        break;
    case CPU_SET:
        copy(host, r, r[2] & SET_WORDS ? 4 : 2, 1);
        break;
    case CPU_FAST_SET:
        copy(host, r, 4, 8);
        break;
    case GET_BIOS_CHECKSUM:
        r[0] = 0xBAAE187F;
        break;
    case BG_AFFINE_SET:
    case OBJ_AFFINE_SET:
        set_matrices(host, r, number == BG_AFFINE_SET);
        break;
    case SOUND_BIAS:
        gba_io_write(host, GBA_IO_SOUND + GBA_SOUNDBIAS * 2, 2, r[0] != 0 ? GBA_USUAL_BIAS : 0);
        break;
    case VBA_PRINT:
        print(host, r[0]);
        break;
    default:
        if (number >= BIT_UNPACK && number <= DIFF16) {
            gba_count_cycles(host, unpack(host, r, number) * CYCLES_TO_UNPACK_A_BYTE);
        } else {
            host->core->report(host, &machine_rule_not_modelled, "BIOS call 0x%02X", number);
        }
    }
    wake(host);
}

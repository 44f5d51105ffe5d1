#include "tests/snes/board.h"

static MACHINE_PRINTF(3, 0) void note(struct machine_host *host, const struct machine_rule *rule,
                                      const char *format, va_list arguments)
{
    GString *findings = ((struct board *)host)->findings;
    if (findings->len < 10000) {
        g_string_append_printf(findings, "%s: ", rule->name);
        g_string_append_vprintf(findings, format, arguments);
        g_string_append_c(findings, '\n');
    }
}

static MACHINE_PRINTF(3, 4) void report(struct machine_host *host, const struct machine_rule *rule,
                                        const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    note(host, rule, format, arguments);
    va_end(arguments);
}

static MACHINE_PRINTF(4, 5) void report_at(struct machine_host *host, uint32_t,
                                           const struct machine_rule *rule, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    note(host, rule, format, arguments);
    va_end(arguments);
}

static uint32_t nowhere(struct machine_host *)
{
    return 0;
}

static void leave_zeroed(struct machine_host *, void *, size_t)
{
}

static void run_cartridge(struct board *board, const struct cartridge *cartridge)
{
    for (const struct cartridge_step *step = cartridge->rom.steps; step->action != CARTRIDGE_END;
         step++) {
        if (step->action == CARTRIDGE_WRITE) {
            board_write(board, step->address, step->value);
        } else if (step->action == CARTRIDGE_READ) {
            const uint8_t value = board_read(board, step->address) & step->value;
            g_byte_array_append(board->reads, &value, 1);
        } else {
            board_finish_frame(board);
        }
    }
}

static void count_nothing(struct machine_host *, uint32_t)
{
}

struct board *board_new(const struct cartridge *cartridge)
{
    static const struct machine_core core = {.count_steps = count_nothing,
                                             .report = report,
                                             .here = nowhere,
                                             .report_at = report_at,
                                             .fill_ram = leave_zeroed};
    struct board *board = g_new0(struct board, 1);
    board->snes = g_malloc0(snes_machine.state_size);
    board->findings = g_string_new("");
    board->reads = g_byte_array_new();
    board->host = (struct machine_host){
        .core = &core,
        .state = board->snes,
        .view = g_malloc0(snes_machine.view_size),
        .memory = g_malloc0((size_t)1 << snes_machine.address_bits),
        .rom = (const uint8_t *)cartridge,
        .rom_size = cartridge != NULL ? sizeof cartridge->rom : 0,
        .drawing = true,
    };
    snes_machine.power(&board->host);
    board->next_event = snes_machine.advance(&board->host);
    if (cartridge != NULL) {
        run_cartridge(board, cartridge);
    }
    return board;
}

void board_free(struct board *board)
{
    g_free(board->snes);
    g_free(board->host.view);
    g_free(board->host.memory);
    g_string_free(board->findings, true);
    g_byte_array_unref(board->reads);
    g_free(board);
}

uint8_t board_read(struct board *board, uint32_t address)
{
    return (uint8_t)snes_machine.read(&board->host, address, 1, 0).value;
}

static void write_bytes(struct board *board, uint32_t address, unsigned size, unsigned value)
{
    snes_machine.write(&board->host, address, size, value);
    if (board->host.reschedule) {
        board->host.reschedule = false;
        board->next_event = snes_machine.advance(&board->host);
    }
}

void board_write(struct board *board, uint32_t address, unsigned value)
{
    write_bytes(board, address, 1, value);
}

void board_write_word(struct board *board, uint32_t address, unsigned value)
{
    write_bytes(board, address, 2, value);
}

static void write_to(void *board, unsigned address, unsigned value)
{
    board_write(board, address, value);
}

void board_set_registers(struct board *board, const struct scene *scene)
{
    cartridge_each_register(scene, write_to, board);
}

void board_run_to(struct board *board, unsigned line, unsigned tick)
{
    struct machine_host *host = &board->host;
    uint64_t end = host->now - snes_frame_tick(host->now) + line * SNES_LINE_TICKS + tick;
    end += end <= host->now ? SNES_FRAME_TICKS : 0;
    while (host->now < end) {
        host->now = MIN(end, board->next_event);
        if (host->drawing) {
            snes_machine.draw(host);
        }
        if (host->now == board->next_event) {
            board->next_event = snes_machine.advance(host);
            g_assert(board->next_event > host->now && board->next_event <= host->frame_end);
        }
    }
}

struct image board_finish_frame(struct board *board)
{
    board_run_to(board, SNES_VBLANK_LINE, 0);
    const struct machine_picture picture = snes_machine.picture(&board->host);
    return (struct image){picture.width, picture.height, picture.pixels};
}

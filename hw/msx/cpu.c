#include "hw/msx/cpu.h"

#include <string.h>

#include "hw/msx/bios/bios.h"
#include "hw/msx/ports.h"
#include "hw/msx/slots.h"
#include "hw/msx/vdp/command.h"

enum {
    MAX_HANDLER_DEPTH = 8,
    /* From an interrupt until a handler in C has saved the registers and asked the VDP for its
     * cause. Both are guesses, in whole lines. */
    OWN_HANDLER_LATENCY = V9958_LINE_TICKS,
    BIOS_HANDLER_LATENCY = 2 * V9958_LINE_TICKS,
    BLOCK_BYTE_TICKS = 23, /* OTIR and INIR, with the MSX's wait states. */
};

/* ---- Interrupts ---- */

void msx_enable_interrupts(struct machine_host *host)
{
    struct msx *msx = msx_of(host);
    msx->interrupts_enabled = true;
    msx->checks.exposed = UINT8_MAX;
    host->reschedule |= v9958_interrupting(&msx->vdp) != 0;
}

static void run_handler(struct machine_host *host)
{
    const struct msx *msx = msx_of(host);
    if (msx->own_handler != 0) {
        host->core->call(host, msx->own_handler, NULL, 0);
        return;
    }
    if (msx_slot_at(msx, 0) != MSX_SLOT_BIOS) {
        host->core->report(host, &msx_rule_no_handler,
                           "an interrupt comes while the BIOS is switched out of page 0");
    }
    bios_interrupt(host);
}

/* On the console the game would never run again. Here it goes on until the next event. */
static void give_up_interrupt(struct machine_host *host, const char *cause)
{
    struct msx *msx = msx_of(host);
    msx->masked_until = v9958_next_event(&msx->vdp);
    host->core->report(host, &msx_rule_endless_interrupt, "the handler %s the %s interrupt", cause,
                       msx->vdp.line_flag ? "line" : "vertical blank");
}

/* A handler takes no time here, so the one for vertical blank could move R#19 away from line 212
 * before the beam is there. No Z80 is as quick as that, and the line interrupt comes first. */
static void await_near_line(struct machine_host *host)
{
    const struct msx *msx = msx_of(host);
    const uint64_t latency = msx->own_handler != 0 ? OWN_HANDLER_LATENCY : BIOS_HANDLER_LATENCY;
    if (!msx_vdp(host)->line_flag && msx->vdp.line_match <= host->now + latency) {
        host->core->wait_until(host, msx->vdp.line_match);
    }
}

bool msx_interrupt(struct machine_host *host)
{
    struct msx *msx = msx_of(host);
    if (!msx->interrupts_enabled || !v9958_interrupting(&msx->vdp) ||
        host->now < msx->masked_until) {
        return false;
    }
    if (msx->handler_depth == MAX_HANDLER_DEPTH) {
        give_up_interrupt(host, "turns interrupts on, again and again, before it has cleared");
        return false;
    }
    msx->interrupts_enabled = false;
    await_near_line(host);
    const struct mapper banks = msx->mapper;
    const uint64_t entered = host->now;
    const unsigned pending = v9958_interrupting(&msx->vdp);
    msx_check_handler_entry(host);
    msx->handler_depth++;
    run_handler(host);
    msx->handler_depth--;
    msx->interrupts_taken++;
    msx->interrupts_enabled = true;
    msx->checks.exposed = UINT8_MAX;
    msx_check_handler_exit(host, &banks);
    if (v9958_interrupting(&msx->vdp) == pending && host->now == entered) {
        give_up_interrupt(host, "returns without clearing");
    }
    return true;
}

void msx_halt(struct machine_host *host)
{
    const struct msx *msx = msx_of(host);
    const uint32_t taken = msx->interrupts_taken;
    if (!msx->interrupts_enabled || !v9958_can_interrupt(&msx->vdp)) {
        host->core->report(host, &msx_rule_endless_halt, "halt with %s",
                           msx->interrupts_enabled ? "both of the VDP's interrupts off"
                                                   : "interrupts disabled");
    }
    msx_interrupt(host);
    while (msx->interrupts_taken == taken) {
        host->core->wait(host);
    }
}

/* ---- Services ---- */

void msx_count_bytes(struct machine_host *host, uint32_t count)
{
    host->core->count_steps(host, count * BLOCK_BYTE_TICKS / MSX_STEP_TICKS);
}

static uint64_t serve_halt(struct machine_host *host, const uint32_t *)
{
    msx_halt(host);
    return 0;
}

static struct machine_reading serve_di(struct machine_host *host, const uint32_t *)
{
    msx_of(host)->interrupts_enabled = false;
    return machine_steady(0);
}

static struct machine_reading serve_ei(struct machine_host *host, const uint32_t *)
{
    msx_enable_interrupts(host);
    return machine_steady(0);
}

static struct machine_reading serve_interrupts_enabled(struct machine_host *host, const uint32_t *)
{
    return machine_steady(msx_of(host)->interrupts_enabled);
}

static struct machine_reading serve_entropy(struct machine_host *host, const uint32_t *words)
{
    return machine_steady(host->core->entropy(host, words[0]));
}

static uint64_t serve_set_isr(struct machine_host *host, const uint32_t *words)
{
    msx_of(host)->own_handler = (uint16_t)words[0];
    return 0;
}

/* The four bytes that set a VRAM address, in one crossing from the game. */
static uint64_t serve_vdp_send_four(struct machine_host *host, const uint32_t *words)
{
    for (unsigned byte = 0; byte < 4; byte++) {
        msx_out(host, MSX_PORT_VDP_CONTROL, (uint8_t)words[byte]);
    }
    return 0;
}

static uint64_t serve_out_block(struct machine_host *host, const uint32_t *words)
{
    msx_out_block(host, (uint8_t)words[0], (uint16_t)words[1], (uint16_t)words[2]);
    msx_count_bytes(host, (uint16_t)words[2]);
    return 0;
}

static uint64_t serve_out_fill(struct machine_host *host, const uint32_t *words)
{
    msx_out_fill(host, (uint8_t)words[0], (uint8_t)words[1], (uint16_t)words[2]);
    msx_count_bytes(host, (uint16_t)words[2]);
    return 0;
}

static uint64_t serve_in_block(struct machine_host *host, const uint32_t *words)
{
    msx_in_block(host, (uint8_t)words[0], (uint16_t)words[1], (uint16_t)words[2]);
    msx_count_bytes(host, (uint16_t)words[2]);
    return 0;
}

static struct machine_reading serve_command_busy(struct machine_host *host, const uint32_t *)
{
    return machine_steady(msx_of(host)->vdp.command.status & V9958_S2_CE);
}

static uint64_t serve_command_feed(struct machine_host *host, const uint32_t *words)
{
    struct v9958 *vdp = msx_vdp(host);
    const uint32_t count = (uint32_t)v9958_command_hunger(vdp);
    v9958_write_register(vdp, V9958_INDIRECT_INDEX, V9958_R17_AII | V9958_COMMAND_COLOUR);
    msx_out_block(host, MSX_PORT_VDP_INDIRECT, (uint16_t)words[0], count);
    msx_count_bytes(host, count);
    return 0;
}

static uint64_t serve_command_drain(struct machine_host *host, const uint32_t *words)
{
    struct v9958 *vdp = msx_vdp(host);
    uint32_t count = 0;
    for (; vdp->command.status & V9958_S2_TR; count++) {
        msx_store(host, (uint16_t)(words[0] + count), vdp->command.colour);
        v9958_command_take(vdp);
    }
    msx_count_bytes(host, count);
    return 0;
}

static struct machine_reading serve_bios(struct machine_host *host, const uint32_t *words)
{
    const struct bios_registers registers = {(uint8_t)words[1], (uint16_t)words[2],
                                             (uint16_t)words[3], (uint16_t)words[4]};
    return bios_call(host, (uint16_t)words[0], registers);
}

const struct machine_service msx_services[] = {
    {"__msx_halt", serve_halt},
    {"__msx_di", .read = serve_di},
    {"__msx_ei", .read = serve_ei},
    {"__msx_interrupts_enabled", .read = serve_interrupts_enabled},
    {"__msx_entropy", .read = serve_entropy},
    {"__msx_set_isr", serve_set_isr},
    {"__msx_vdp_send_four", serve_vdp_send_four},
    {"__msx_out_block", serve_out_block},
    {"__msx_out_fill", serve_out_fill},
    {"__msx_in_block", serve_in_block},
    {"__msx_command_busy", .read = serve_command_busy},
    {"__msx_command_feed", serve_command_feed},
    {"__msx_command_drain", serve_command_drain},
    {"__msx_bios", .read = serve_bios},
    {0},
};

bool msx_assemble(const char *statement, struct machine_instruction *instruction)
{
    static const char *const known[][2] = {
        {"halt", "__msx_halt"}, {"di", "__msx_di"}, {"ei", "__msx_ei"},
        {"nop", NULL},          {"im 1", NULL},
    };
    for (size_t i = 0; i < sizeof known / sizeof *known; i++) {
        if (strcmp(statement, known[i][0]) == 0) {
            *instruction = (struct machine_instruction){known[i][1], 0};
            return true;
        }
    }
    return false;
}

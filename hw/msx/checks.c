#include "hw/msx/checks.h"

#include <string.h>

#include "hw/msx/bios/work_area.h"
#include "hw/msx/msx.h"
#include "hw/msx/slots.h"
#include "hw/msx/vdp/tables.h"
#include "hw/msx/vdp/vram.h"

enum {
    SEARCH_PERIOD_FRAMES = 64,
    /* Those that decide which VRAM is shown: modes, table bases and scrolling. */
    LAYOUT_REGISTERS = ((1 << V9958_BLINK_COLOURS) - 1 - (1 << V9958_BACKDROP)) |
                       1 << V9958_SCROLL_Y | 1 << V9958_MODE4 | 1 << V9958_SCROLL_COLUMNS,
};

static const struct machine_rule rule_race = {
    "interrupt-race",
    MACHINE_ERROR,
    "Now and then an interrupt falls between the steps, and the data goes to the wrong place. Put "
    "DisableInterrupt() before the first step and EnableInterrupt() after the last.",
};

static const struct machine_rule rule_handler_bank = {
    "handler-bank",
    MACHINE_ERROR,
    "The code that was interrupted goes on with the wrong segment mapped. Save the segment as the "
    "handler starts, and put it back before it returns.",
};

static const struct machine_rule rule_psg_direction = {
    "psg-direction",
    MACHINE_ERROR,
    "The joysticks stop working, and some machines can be damaged. In every write to PSG register "
    "7, keep bit 7 set and bit 6 clear.",
};

static const struct machine_rule rule_vdp_bits = {
    "vdp-bits",
    MACHINE_ERROR,
    "Emulators forgive this, but a real machine shows a blank or scrambled picture. Leave this bit "
    "as the BIOS set it.",
};

static const struct machine_rule rule_sprite_limit = {
    "sprite-limit",
    MACHINE_WARNING,
    "The VDP leaves out the sprites with the highest numbers. Spread them over more lines, or "
    "change their order each frame.",
};

static const struct machine_rule rule_unwritten = {
    "unwritten-vram",
    MACHINE_WARNING,
    "A real machine shows whatever was there at power-on. Fill the table, or clear VRAM, before "
    "turning the display on.",
};

const struct machine_rule msx_rule_endless_interrupt = {
    "endless-interrupt",
    MACHINE_ERROR,
    "The console enters the handler again and again, and the game hangs. Keep R#15 at 0 while "
    "interrupts are on, and read S#1 in the handler if the line interrupt is on.",
};

const struct machine_rule msx_rule_endless_halt = {
    "endless-halt",
    MACHINE_ERROR,
    "Only an interrupt ends a halt, so the console hangs. Call EnableInterrupt() first, and leave "
    "the VDP's vertical blank interrupt on.",
};

const struct machine_rule msx_rule_no_handler = {
    "no-interrupt-handler",
    MACHINE_ERROR,
    "The console runs whatever is at 0x0038, and crashes. Keep interrupts off while page 0 is "
    "switched, or give the game its own handler with `isr` in [msx].",
};

const struct machine_rule *const msx_rules[] = {
    &rule_race,
    &rule_handler_bank,
    &rule_psg_direction,
    &rule_vdp_bits,
    &rule_sprite_limit,
    &rule_unwritten,
    &msx_rule_endless_interrupt,
    &msx_rule_endless_halt,
    &msx_rule_no_handler,
    NULL,
};

/* ---- Handlers ---- */

static uint64_t present_hooks(const struct machine_host *host)
{
    uint32_t key;
    uint32_t timer;
    memcpy(&key, host->memory + BIOS_H_KEYI, sizeof key);
    memcpy(&timer, host->memory + BIOS_H_TIMI, sizeof timer);
    const uint16_t own = msx_of(host)->own_handler;
    return own != 0 ? own : (uint64_t)key << 32 | timer;
}

void msx_report_race(struct machine_host *host, enum msx_latch latch)
{
    static const char *const steps[][2] = {
        [MSX_LATCH_CONTROL] = {"the two bytes of a write to VDP port 0x99",
                               "reads a status register, which forgets the first"},
        [MSX_LATCH_STATUS] = {"selecting a VDP status register and reading it",
                              "needs R#15 for S#0"},
        [MSX_LATCH_VRAM] = {"setting the VRAM address and using it", "moves that address"},
        [MSX_LATCH_PALETTE] = {"selecting a palette entry and writing it", "selects another"},
        [MSX_LATCH_INDIRECT] = {"setting VDP R#17 and writing through it", "changes R#17"},
        [MSX_LATCH_PSG] = {"selecting a PSG register and using it", "selects another"},
        [MSX_LATCH_OPLL] = {"selecting an OPLL register and writing it", "selects another"},
    };
    const struct msx *msx = msx_of(host);
    const bool hooked =
        (MSX_LATCHES_OF_ANY_HANDLER >> latch & 1) || msx->checks.hooks == present_hooks(host);
    if (hooked && v9958_can_interrupt(&msx->vdp)) {
        host->core->report(host, &rule_race, "interrupts are on between %s, and the handler %s",
                           steps[latch][0], steps[latch][1]);
    }
}

void msx_check_handler_entry(struct machine_host *host)
{
    struct msx_checks *checks = &msx_of(host)->checks;
    const uint64_t hooks = present_hooks(host);
    if (checks->hooks != hooks) {
        checks->hooks = hooks;
        checks->handler_uses = 0;
    }
}

void msx_note_bank_switch(struct machine_host *host, unsigned bank, uint8_t segment)
{
    struct msx *msx = msx_of(host);
    if (msx->handler_depth == 0) {
        msx->checks.changed_banks &= (uint8_t)~(1U << bank);
        host->watches_reads = msx->checks.changed_banks != 0;
    } else if (msx->mapper.segments[bank] != segment) {
        msx->checks.switched_at[bank] = host->core->here(host);
    }
}

/* A handler may keep a bank to itself, as for music. The mistake is the main program's use of it.
 */
void msx_check_read(struct machine_host *host, uint32_t address, uint32_t size)
{
    struct msx *msx = msx_of(host);
    for (unsigned bank = 0; msx->handler_depth == 0 && bank < MAPPER_MAX_BANKS; bank++) {
        const uint32_t start = mapper_bank_address(msx->mapper.kind, bank);
        if ((msx->checks.changed_banks >> bank & 1) && address + size > start &&
            address < start + mapper_segment_size(msx->mapper.kind) &&
            msx_slot_at(msx, (uint16_t)start) == MSX_SLOT_CARTRIDGE) {
            host->core->report_at(host, msx->checks.switched_at[bank], &rule_handler_bank,
                                  "the interrupt handler found segment %u in bank %u, and left %u",
                                  msx->checks.found_segments[bank], bank,
                                  msx->mapper.segments[bank]);
            msx_note_bank_switch(host, bank, msx->mapper.segments[bank]);
        }
    }
}

void msx_check_handler_exit(struct machine_host *host, const struct mapper *before)
{
    struct msx *msx = msx_of(host);
    struct msx_checks *checks = &msx->checks;
    if (msx->handler_depth != 0 ||
        memcmp(before->segments, msx->mapper.segments, sizeof before->segments) == 0) {
        return;
    }
    uint8_t changed = 0;
    for (unsigned bank = 0; bank < MAPPER_MAX_BANKS; bank++) {
        if (!(checks->changed_banks >> bank & 1)) {
            checks->found_segments[bank] = before->segments[bank];
        }
        changed |= (uint8_t)((msx->mapper.segments[bank] != checks->found_segments[bank]) << bank);
    }
    checks->changed_banks = changed;
    host->watches_reads = changed != 0;
    /* The main program's own code is fetched from here. */
    msx_check_read(host, MAPPER_START, MSX_PAGE_SIZE);
}

/* ---- Registers ---- */

void msx_check_psg_mixer(struct machine_host *host, uint8_t value)
{
    if (value & PSG_MIXER_PORT_A_OUT) {
        host->core->report(host, &rule_psg_direction,
                           "0x%02X in PSG register 7 makes the joystick's input an output", value);
    } else if (!(value & PSG_MIXER_PORT_B_OUT)) {
        host->core->report(host, &rule_psg_direction,
                           "0x%02X in PSG register 7 makes the joystick's output an input", value);
    }
}

void msx_check_register(struct machine_host *host, unsigned index, uint8_t old)
{
    static const struct {
        uint8_t index;
        uint8_t bits;
        uint8_t safe;
        const char *text;
    } faults[] = {
        {V9958_MODE0, V9958_R0_EV, 0, "bit 0 of VDP R#0 is set, which selects external video"},
        {V9958_MODE0, V9958_R0_DG, 0, "bit 6 of VDP R#0 is set, which captures external video"},
        {V9958_MODE2, V9958_R8_VR, V9958_R8_VR,
         "bit 3 of VDP R#8 is clear, which selects 16 KiB VRAM chips"},
        {V9958_MODE3, V9958_R9_DC, 0,
         "bit 0 of VDP R#9 is set, which waits for an external dot clock"},
        {V9958_MODE3, V9958_R9_SYNC, 0,
         "bit 4 or 5 of VDP R#9 is set, which waits for external sync"},
        {V9958_MODE4, V9958_R25_VDS, 0,
         "bit 5 of VDP R#25 is set, which turns the CPU's clock pin off"},
    };
    struct msx *msx = msx_of(host);
    const uint8_t value = msx->vdp.registers[index];
    for (size_t i = 0; i < sizeof faults / sizeof *faults; i++) {
        if (faults[i].index == index && (old & faults[i].bits) == faults[i].safe &&
            (value & faults[i].bits) != faults[i].safe) {
            host->core->report(host, &rule_vdp_bits, "%s", faults[i].text);
        }
    }
    if (LAYOUT_REGISTERS >> index & 1) {
        msx->checks.laid_out_at = host->core->here(host);
    }
}

/* ---- The picture. Each of these is told once in a run. ---- */

void msx_note_vram_write(struct machine_host *host, size_t count)
{
    struct msx *msx = msx_of(host);
    const int64_t start = (int64_t)v9958_port_address(&msx->vdp) - v9958_attributes(&msx->vdp);
    const int64_t end = start + (int64_t)count;
    if (start >= V9958_SPRITE_COUNT * 4 || end <= 0 || msx->checks.told_dropped) {
        return;
    }
    const uint32_t line = host->core->here(host);
    for (int64_t sprite = start < 0 ? 0 : (start + 3) / 4;
         sprite < V9958_SPRITE_COUNT && sprite * 4 < end; sprite++) {
        msx->checks.sprite_moved_at[sprite] = line;
    }
}

/* The search costs more than a frame does, so it waits for a new layout or a second or so. */
static void check_unwritten(struct machine_host *host)
{
    struct msx *msx = msx_of(host);
    struct msx_checks *checks = &msx->checks;
    uint64_t layout = 0;
    memcpy(&layout, msx->vdp.registers, V9958_SPRITE_BASE + 1);
    const bool due = host->frame % SEARCH_PERIOD_FRAMES == 0;
    if (checks->searched_edition == msx->vdp.edition ||
        (!due && (layout == checks->layouts[0] || layout == checks->layouts[1]))) {
        return;
    }
    checks->layouts[1] = checks->layouts[0];
    checks->layouts[0] = layout;
    checks->searched_edition = msx->vdp.edition;
    uint32_t address;
    const char *table = v9958_find_unwritten(&msx->vdp, &address);
    if (table != NULL) {
        checks->told_unwritten = true;
        host->core->report_at(host, checks->laid_out_at, &rule_unwritten,
                              "the screen shows the %s at VRAM 0x%05X, which was never written",
                              table, address);
    }
}

static void check_mode(struct machine_host *host)
{
    struct msx *msx = msx_of(host);
    const uint8_t *registers = msx->vdp.registers;
    const char *text = NULL;
    if (msx->vdp.mode == V9958_UNDEFINED) {
        text = "R#0 and R#1 select an undocumented screen mode, which is shown blank";
    } else if (registers[V9958_MODE3] & V9958_R9_IL) {
        text = "the picture is interlaced, and each frame shows one field of it";
    } else if ((registers[V9958_MODE4] & V9958_R25_YJK) && msx->vdp.mode < V9958_GRAPHIC6) {
        text = "YJK is on outside SCREEN 7 and 8, and is ignored";
    }
    if (text != NULL && (registers[V9958_MODE1] & V9958_R1_BL)) {
        msx->checks.told_mode = true;
        host->core->report_at(host, msx->checks.laid_out_at, &machine_rule_not_modelled, "%s",
                              text);
    }
}

void msx_check_frame(struct machine_host *host)
{
    struct msx *msx = msx_of(host);
    const struct v9958_dropped_sprite dropped = msx->vdp.dropped;
    if (dropped.seen && !msx->checks.told_dropped) {
        msx->checks.told_dropped = true;
        const uint32_t line = msx->checks.sprite_moved_at[dropped.sprite];
        host->core->report_at(host, line != 0 ? line : host->core->here(host), &rule_sprite_limit,
                              "sprite %u is left out of line %u, which already has %u sprites",
                              dropped.sprite, dropped.line, v9958_sprite_limit(&msx->vdp));
    }
    if (!msx->checks.told_unwritten) {
        check_unwritten(host);
    }
    if (!msx->checks.told_mode) {
        check_mode(host);
    }
}

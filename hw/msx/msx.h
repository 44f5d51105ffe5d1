/* An MSX2+ with 64 KiB of RAM, MSX-MUSIC and one cartridge: the state that its parts share.
 *
 * There is no Z80. Of the processor, only its interrupt switch is here, and the BIOS is host code.
 * Left out: expanded slots, the RAM mapper, disks, tape, the printer and kanji. docs/msx.md has
 * the whole list.
 */
#pragma once

#include "hw/machine.h"
#include "hw/msx/bios/keys.h"
#include "hw/msx/checks.h"
#include "hw/msx/clock.h"
#include "hw/msx/config.h"
#include "hw/msx/debug_device.h"
#include "hw/msx/sound/sound.h"
#include "hw/msx/vdp/v9958.h"

enum {
    MSX_TICKS_PER_SECOND = 3579545, /* The Z80's clock, as in openMSX's VDP.hh. */
    MSX_STEP_TICKS = 27,            /* A guess: one pass of an empty loop from SDCC. */
    MSX_PORTS = 0x10000,            /* The guest address of I/O port 0. */
};

struct msx {
    bool interrupts_enabled;
    uint8_t handler_depth;
    uint16_t own_handler; /* What the game has put in place of the BIOS's, or 0. */
    uint32_t interrupts_taken;
    uint64_t masked_until; /* An interrupt that nothing clears is left alone until then. */

    uint8_t slots; /* Two bits for each page. */
    struct mapper mapper;
    uint8_t ppi_c;
    uint8_t status_reads; /* Of S#2 in a row, with no drawing between them. */

    struct bios_keys keys;
    struct msx_checks checks;
    struct msx_clock clock;
    struct debug_device debug;
    struct msx_sound sound;
    struct v9958 vdp;

    /* A page from 0x4000 up is in guest memory, and not here, for as long as it is selected. */
    uint8_t low_ram[3 * MSX_PAGE_SIZE];
};

extern const struct machine msx_machine;

static inline struct msx *msx_of(const struct machine_host *host)
{
    return host->state;
}

/* The VDP, brought up to the present. */
static inline struct v9958 *msx_vdp(const struct machine_host *host)
{
    struct v9958 *vdp = &msx_of(host)->vdp;
    v9958_advance(vdp, host->now);
    return vdp;
}

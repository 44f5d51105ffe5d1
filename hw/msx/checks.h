/* The mistakes that are particular to the MSX. */
#pragma once

#include "hw/machine.h"
#include "hw/msx/mapper.h"
#include "hw/msx/vdp/v9958.h"

/* What a chip remembers between the steps of one access. A handler that runs in the gap, and uses
 * the same thing, spoils the access. */
enum msx_latch {
    MSX_LATCH_CONTROL,
    MSX_LATCH_STATUS,
    MSX_LATCH_VRAM,
    MSX_LATCH_PALETTE,
    MSX_LATCH_INDIRECT,
    MSX_LATCH_PSG,
    MSX_LATCH_OPLL,
};

enum {
    /* Every handler reads a status register. */
    MSX_LATCHES_OF_ANY_HANDLER = 1 << MSX_LATCH_CONTROL | 1 << MSX_LATCH_STATUS,
};

struct msx_checks {
    uint8_t exposed;      /* Latches that were last set before interrupts were last on. */
    uint8_t handler_uses; /* Latches that the present handler has been seen to change. */
    uint64_t hooks;       /* Which handler that is. */
    uint64_t layouts[2];  /* The mode and tables at the last searches for unwritten VRAM. */
    uint64_t searched_edition;
    bool told_unwritten;
    bool told_dropped;
    bool told_mode;

    uint8_t changed_banks; /* Those in which a handler has left another segment... */
    uint8_t found_segments[MAPPER_MAX_BANKS]; /* ...than the main program had there. */

    /* Lines of the game, for mistakes that show only later. */
    uint32_t switched_at[MAPPER_MAX_BANKS];
    uint32_t laid_out_at;
    uint32_t sprite_moved_at[V9958_SPRITE_COUNT];
};

extern const struct machine_rule *const msx_rules[];
extern const struct machine_rule msx_rule_endless_interrupt;
extern const struct machine_rule msx_rule_endless_halt;
extern const struct machine_rule msx_rule_no_handler;

void msx_report_race(struct machine_host *host, enum msx_latch latch);

/* Around each interrupt. `before` is the mapper as the handler found it. */
void msx_check_handler_entry(struct machine_host *host);
void msx_check_handler_exit(struct machine_host *host, const struct mapper *before);
/* Before each write to a bank's register, and for each read while `watches_reads` is set. */
void msx_note_bank_switch(struct machine_host *host, unsigned bank, uint8_t segment);
void msx_check_read(struct machine_host *host, uint32_t address, uint32_t size);

void msx_check_psg_mixer(struct machine_host *host, uint8_t value);
/* After a write that has changed a VDP register. */
void msx_check_register(struct machine_host *host, unsigned index, uint8_t old);
/* Before `count` bytes are written to VRAM. */
void msx_note_vram_write(struct machine_host *host, size_t count);
/* As a frame ends. */
void msx_check_frame(struct machine_host *host);

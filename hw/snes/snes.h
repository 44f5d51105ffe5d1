/* The whole SNES as a snapshot holds it, and what its parts ask of each other.
 *
 * A tick is a cycle of the NTSC master clock. Tick 0 starts line 0, the picture is lines 1 to 224,
 * and a frame ends where vertical blank starts. Every line has the same length.
 */
#pragma once

#include "hw/machine.h"
#include "hw/snes/cpu.h"
#include "hw/snes/dma.h"
#include "hw/snes/ppu.h"
#include "hw/ticks.h"

/* Lines and dots are from fullsnes, "SNES Timing H/V Events", unless they are marked as guesses. */
enum {
    SNES_TICKS_PER_SECOND = 21477272,
    SNES_STEP_TICKS = 80, /* A guess: an empty loop of 16-bit C, about eleven CPU cycles. */
    SNES_DOT_TICKS = 4,
    SNES_LINE_TICKS = 1364,
    SNES_LINES = 262,
    SNES_FRAME_TICKS = SNES_LINES * SNES_LINE_TICKS,
    SNES_VBLANK_LINE = SNES_HEIGHT + 1,
    SNES_VBLANK_START = SNES_VBLANK_LINE * SNES_LINE_TICKS,
    SNES_PICTURE_START = 88, /* These three count from the start of a line. */
    SNES_HBLANK_START = 1096,
    SNES_HDMA_START = 1104, /* A guess; fullsnes has it two dots later. */
    SNES_VBLANK_DMA_BYTES =
        6060, /* A guess: 37 lines at 8 ticks a byte, less refresh and set-up. */
};

enum {
    SNES_BANK_SIZE = 0x10000,
    SNES_LOW_RAM_SIZE = 0x2000,
    SNES_SAVE_START = 0x700000,
    SNES_SAVE_SIZE = 0x8000,
    SNES_WRAM_START = 0x7E0000,
    SNES_WRAM_SIZE = 0x20000,
    SNES_ROM_START = 0xC00000,
    SNES_ROM_SIZE = 0x400000,
};

struct snes {
    struct snes_ppu ppu;
    struct snes_cpu cpu;
    struct snes_dma dma;
    uint32_t wram_address; /* Of WMDATA. */
    uint8_t sound_ports[4];
    uint32_t nmi_handler;
    uint32_t irq_handler;
    uint32_t interrupts_taken;

    uint64_t picture_due; /* The next line 0. */
    uint64_t hdma_due;
    unsigned rows_checked; /* For sprite overflow, in this picture. */
    uint32_t vblank_bytes; /* Sent by DMA in this vertical blank with the display on. */
    uint32_t vblank_spent; /* How far into it they would reach, in bytes. */
    bool sending_late;     /* DMA is sending bytes that have been reported as too late. */
    uint32_t last_vblank_bytes;
    uint32_t peak_vblank_bytes;
    uint64_t audited_layout;

    /* Lines of the game, for mistakes that show later. */
    uint32_t oam_line;
    uint32_t layout_line;
    uint32_t irq_line;
};

extern const struct machine snes_machine;

extern const struct machine_rule snes_rule_write_dropped;
extern const struct machine_rule snes_rule_dma_past_vblank;
extern const struct machine_rule snes_rule_dma_address;
extern const struct machine_rule snes_rule_register_direction;
extern const struct machine_rule snes_rule_irq_unacknowledged;
extern const struct machine_rule snes_rule_dma_bank_wrap;
extern const struct machine_rule snes_rule_vram_increment;
extern const struct machine_rule snes_rule_sprite_limit;
extern const struct machine_rule snes_rule_unwritten_video;
extern const struct machine_rule *const snes_rules[];

static inline unsigned snes_frame_tick(uint64_t now)
{
    return (unsigned)(now % SNES_FRAME_TICKS);
}

/* How many rows the beam has started by `now`; none in vertical blank, once the frame has ended. */
static inline unsigned snes_rows_started(const struct machine_host *host)
{
    const uint64_t first = host->frame_end - SNES_HEIGHT * SNES_LINE_TICKS + SNES_PICTURE_START;
    return host->now < first ? 0 : (unsigned)((host->now - first) / SNES_LINE_TICKS) + 1;
}

/* layout.c */
bool snes_place(const void *config, const struct cartridge_object *object, unsigned choice,
                struct cartridge_area *area);

/* interrupts.c */
extern const struct machine_service snes_services[];
bool snes_assemble(const char *statement, struct machine_instruction *instruction);
bool snes_interrupt(struct machine_host *host);

/* bus.c: the CPU's address space. */
struct machine_reading snes_bus_read(struct machine_host *host, uint32_t address, unsigned size,
                                     uint32_t compared);
enum machine_access snes_bus_write(struct machine_host *host, uint32_t address, unsigned size,
                                   uint32_t value);
bool snes_bus_peek(const struct machine_host *host, uint32_t address, uint8_t *value);
/* Where in `host->memory` an address is, through the mirrors. False if it is not memory. */
bool snes_bus_locate(uint32_t address, uint32_t *place);

/* ports.c: the B bus, $2100 to $21FF. */
struct machine_reading snes_port_read(struct machine_host *host, uint8_t port);
void snes_port_write(struct machine_host *host, uint8_t port, uint8_t value);
enum snes_beam snes_beam(const struct machine_host *host);

/* audit.c: what is checked of the picture, whether or not it is drawn. */
void snes_audit_sprites(struct machine_host *host); /* Brings STAT77 up to `now`. */
void snes_audit_memory(struct machine_host *host);
void snes_audit_settings(struct machine_host *host);
void snes_audit_increment(struct machine_host *host, bool ends_on_high);

/* The SNES picture processor's memories and ports, $2100 to $213F. sprites.h and render.h make the
 * picture from this state.
 *
 * Left out: modes 2 and 4 to 7, interlace, overscan and pseudo-hires, which snes_ppu_unmodelled()
 * names. A write to OAM or CGRAM while the PPU is using it lands on whatever the PPU is reading on
 * a console; here it is lost.
 */
#pragma once

#include <stddef.h>
#include <stdint.h>

enum {
    SNES_WIDTH = 256,
    SNES_HEIGHT = 224,
    SNES_VRAM_WORDS = 0x8000,
    SNES_VRAM_PAGE_WORDS = 256,
    SNES_VRAM_PAGES = SNES_VRAM_WORDS / SNES_VRAM_PAGE_WORDS,
    SNES_OAM_LOW_BYTES = 512,
    SNES_OAM_BYTES = 544,
    SNES_COLOURS = 256,
    SNES_BACKGROUNDS = 4,
    SNES_LAYER_SPRITES = 4, /* Layers are numbered as the bits of TM and CGADSUB. */
    SNES_LAYER_BACKDROP = 5,
};

/* Addresses on the B bus, which the CPU sees at $2100. */
enum snes_port {
    SNES_INIDISP = 0x00,
    SNES_OBSEL,
    SNES_OAMADDL,
    SNES_OAMADDH,
    SNES_OAMDATA,
    SNES_BGMODE,
    SNES_MOSAIC,
    SNES_BG1SC,
    SNES_BG12NBA = 0x0B,
    SNES_BG1HOFS = 0x0D,
    SNES_BG1VOFS,
    SNES_BG4VOFS = 0x14,
    SNES_VMAIN,
    SNES_VMADDL,
    SNES_VMADDH,
    SNES_VMDATAL,
    SNES_VMDATAH,
    SNES_M7SEL,
    SNES_M7A,
    SNES_M7B,
    SNES_M7Y = 0x20,
    SNES_CGADD,
    SNES_CGDATA,
    SNES_W12SEL,
    SNES_WH0 = 0x26,
    SNES_WBGLOG = 0x2A,
    SNES_TM = 0x2C,
    SNES_TS,
    SNES_TMW,
    SNES_TSW,
    SNES_CGWSEL,
    SNES_CGADSUB,
    SNES_COLDATA,
    SNES_SETINI,
    SNES_MPYL,
    SNES_MPYM,
    SNES_MPYH,
    SNES_SLHV,
    SNES_RDOAM,
    SNES_RDVRAML,
    SNES_RDVRAMH,
    SNES_RDCGRAM,
    SNES_OPHCT,
    SNES_OPVCT,
    SNES_STAT77,
    SNES_STAT78,
    SNES_APUIO0,
    SNES_WMDATA = 0x80,
    SNES_WMADDL,
    SNES_WMADDM,
    SNES_WMADDH,
    SNES_DEBUG_TEXT = 0xFC,
};

enum {
    SNES_INIDISP_BLANK = 0x80,
    SNES_INIDISP_BRIGHTNESS = 0x0F,
    SNES_BGMODE_MODE = 0x07,
    SNES_BGMODE_BG3_ON_TOP = 0x08,
    SNES_BGMODE_BG1_LARGE = 0x10,
    SNES_VMAIN_STEP = 0x03,
    SNES_VMAIN_REMAP = 0x0C,
    SNES_VMAIN_AFTER_HIGH = 0x80,
    SNES_CGWSEL_DIRECT = 0x01,
    SNES_CGWSEL_SUB_SCREEN = 0x02,
    SNES_CGADSUB_HALF = 0x40,
    SNES_CGADSUB_SUBTRACT = 0x80,
    SNES_STAT77_RANGE_OVER = 0x40,
    SNES_STAT77_TIME_OVER = 0x80,
};

/* Where the beam is decides which memories the CPU can reach. Forced blank opens them all. */
enum snes_beam {
    SNES_BEAM_VBLANK,
    SNES_BEAM_HBLANK,
    SNES_BEAM_PICTURE,
};

/* All the registers that shape the picture. It has no padding, so memcmp compares two. */
struct snes_display {
    uint8_t port[SNES_SETINI + 1]; /* Zero for ports with a latch or an address behind them. */
    uint16_t scroll_x[SNES_BACKGROUNDS];
    uint16_t scroll_y[SNES_BACKGROUNDS];
    uint16_t fixed_colour;
};

/* A bit for each word of VRAM, byte of OAM and colour that has been written since power-on. */
struct snes_written {
    uint64_t vram[SNES_VRAM_WORDS / 64];
    uint64_t oam[(SNES_OAM_BYTES + 63) / 64];
    uint64_t cgram[SNES_COLOURS / 64];
};

struct snes_ppu {
    uint16_t vram[SNES_VRAM_WORDS];
    uint16_t cgram[SNES_COLOURS];
    uint8_t oam[SNES_OAM_BYTES];
    struct snes_display display;
    struct snes_written written;

    /* Each grows when its memory changes, so that caches can tell. */
    uint64_t vram_version;
    uint64_t page_version[SNES_VRAM_PAGES];
    uint64_t cgram_version;
    uint64_t oam_version;

    uint16_t vram_address;
    uint16_t vram_prefetch;
    uint8_t vmain;
    uint16_t oam_reload;  /* In bytes. */
    uint16_t oam_address; /* In bytes. */
    bool oam_rotation;
    uint8_t oam_latch;
    uint16_t cgram_address; /* In bytes. */
    uint8_t cgram_latch;
    uint8_t scroll_latch;
    uint8_t matrix_latch;
    int16_t multiplicand;
    int8_t multiplier;
    uint16_t counter[2]; /* The latched dot and line. */
    bool counter_high[2];
    bool counters_latched;
    bool odd_field;
    uint8_t sprite_flags;
};

/* False if the port belongs to a memory that the PPU is using, so that the byte is lost. */
bool snes_ppu_write(struct snes_ppu *ppu, uint8_t port, uint8_t value, enum snes_beam beam);
uint8_t snes_ppu_read(struct snes_ppu *ppu, uint8_t port, enum snes_beam beam);

/* The same as writing `data` in vertical blank to VMDATAL and VMDATAH in turn, or to OAMDATA. */
void snes_ppu_write_vram(struct snes_ppu *ppu, const uint8_t *data, size_t size);
void snes_ppu_write_oam(struct snes_ppu *ppu, const uint8_t *data, size_t size);

void snes_ppu_latch_counters(struct snes_ppu *ppu, unsigned dot, unsigned line);
void snes_ppu_start_picture(struct snes_ppu *ppu);
void snes_ppu_start_vblank(struct snes_ppu *ppu);

/* A setting in use that the picture leaves out, or NULL. */
const char *snes_ppu_unmodelled(const struct snes_display *display);

static inline uint16_t snes_with_byte(uint16_t word, bool high, uint8_t value)
{
    return (uint16_t)(high ? (word & 0xFF) | value << 8 : (word & 0xFF00) | value);
}

static inline bool snes_ppu_blanked(const struct snes_ppu *ppu)
{
    return (ppu->display.port[SNES_INIDISP] & SNES_INIDISP_BLANK) != 0;
}

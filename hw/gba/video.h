/* The display controller's registers and beam. render/ turns them into pictures.
 *
 * A line takes its registers and memory as they are when its horizontal blank starts. Left out:
 * changes within a line, the few lines that a layer takes to appear, and the green swap.
 */
#pragma once

#include <stdint.h>

#include "hw/ticks.h"

/* The timing is that of mGBA's video.h. GBATEK has the flag of horizontal blank two ticks earlier.
 */
enum {
    GBA_WIDTH = 240,
    GBA_HEIGHT = 160,
    GBA_LINES = 228,
    GBA_TICKS_PER_SECOND = 1 << 24,
    GBA_LINE_TICKS = 1232,
    GBA_HBLANK_START = 1008,
    GBA_VBLANK_START = GBA_HEIGHT * GBA_LINE_TICKS,
    GBA_FRAME_TICKS = GBA_LINES * GBA_LINE_TICKS,
    GBA_SPRITE_TILES = 0x10000, /* Their offset in VRAM. The layers' tiles end there. */
};

/* Registers, as indices of halfwords from the start of I/O. */
enum {
    GBA_DISPCNT = 0x00 / 2,
    GBA_GREENSWAP = 0x02 / 2, /* NOLINT(misc-redundant-expression) */
    GBA_DISPSTAT = 0x04 / 2,
    GBA_VCOUNT = 0x06 / 2,
    GBA_BG0CNT = 0x08 / 2,
    GBA_BG0HOFS = 0x10 / 2,
    GBA_BG0VOFS = 0x12 / 2,
    GBA_BG2PA = 0x20 / 2,
    GBA_BG2PB = 0x22 / 2,
    GBA_BG2PC = 0x24 / 2,
    GBA_BG2PD = 0x26 / 2,
    GBA_BG2X = 0x28 / 2,
    GBA_BG2Y = 0x2C / 2,
    GBA_AFFINE_STRIDE = 0x10 / 2, /* From a register of BG2 to that of BG3. */
    GBA_WIN0H = 0x40 / 2,
    GBA_WIN0V = 0x44 / 2,
    GBA_WININ = 0x48 / 2,
    GBA_WINOUT = 0x4A / 2,
    GBA_MOSAIC = 0x4C / 2,
    GBA_BLDCNT = 0x50 / 2,
    GBA_BLDALPHA = 0x52 / 2,
    GBA_BLDY = 0x54 / 2,
    GBA_VIDEO_REGISTERS = 0x58 / 2,
};

enum {
    GBA_DISPCNT_MODE = 7,
    GBA_DISPCNT_PAGE = 1 << 4,
    GBA_DISPCNT_HBLANK_FREE = 1 << 5,
    GBA_DISPCNT_OBJ_1D = 1 << 6,
    GBA_DISPCNT_BLANK = 1 << 7,
    GBA_DISPCNT_BG0 = 1 << 8,
    GBA_DISPCNT_OBJ = 1 << 12,
    GBA_DISPCNT_WIN0 = 1 << 13,
    GBA_DISPCNT_OBJ_WINDOW = 1 << 15,
    GBA_DISPCNT_WINDOWS = 7 << 13,

    GBA_DISPSTAT_VBLANK = 1 << 0,
    GBA_DISPSTAT_HBLANK = 1 << 1,
    GBA_DISPSTAT_MATCH = 1 << 2,
    GBA_DISPSTAT_VBLANK_IRQ = 1 << 3,
    GBA_DISPSTAT_HBLANK_IRQ = 1 << 4,
    GBA_DISPSTAT_MATCH_IRQ = 1 << 5,

    GBA_BGCNT_PRIORITY = 3,
    GBA_BGCNT_MOSAIC = 1 << 6,
    GBA_BGCNT_256_COLOURS = 1 << 7,
    GBA_BGCNT_WRAP = 1 << 13,
    GBA_BGCNT_WIDE = 1 << 14,
    GBA_BGCNT_TALL = 1 << 15,
};

/* Where a line starts in an affine layer, in 1/256 pixels. */
struct gba_point {
    int32_t x;
    int32_t y;
};

struct gba_video {
    uint16_t registers[GBA_VIDEO_REGISTERS];
    struct gba_point origins[2]; /* Of BG2 and BG3, on `origin_line`. */
    uint32_t origin_line;
};

/* Tick 0 is the start of line 0. */
static inline unsigned gba_video_line(uint64_t now)
{
    return (unsigned)(now % GBA_FRAME_TICKS) / GBA_LINE_TICKS;
}

static inline bool gba_video_is_bitmap(const uint16_t *registers)
{
    return (registers[GBA_DISPCNT] & GBA_DISPCNT_MODE) >= 3;
}

/* A picture of mode 3, 4 or 5. */
struct gba_bitmap {
    uint32_t width;
    uint32_t height;
    uint32_t depth;     /* In bytes. */
    uint32_t back_page; /* Its offset in VRAM; 0 if there is only one. */
};

static inline struct gba_bitmap gba_video_bitmap(unsigned mode)
{
    return (struct gba_bitmap){mode == 5 ? 160 : GBA_WIDTH, mode == 5 ? 128 : GBA_HEIGHT,
                               mode == 4 ? 1 : 2, mode == 3 ? 0 : 0xA000};
}

/* The offset in VRAM from which memory belongs to sprites. */
static inline uint32_t gba_video_sprite_memory(const uint16_t *registers)
{
    return gba_video_is_bitmap(registers) ? 0x14000 : GBA_SPRITE_TILES;
}

void gba_video_reset(struct gba_video *video);
bool gba_video_is_readable(unsigned index);
uint16_t gba_video_read(const struct gba_video *video, unsigned index, uint64_t now);
void gba_video_write(struct gba_video *video, unsigned index, uint16_t value, uint64_t now);

/* The first tick after `now` at which VCOUNT, or DISPSTAT, reads differently. */
uint64_t gba_video_next_line(uint64_t now);
uint64_t gba_video_next_status(uint64_t now);
uint64_t gba_video_next_hblank(uint64_t now);
/* The first tick after `now` at which VCOUNT compares differently with `line`, or UINT64_MAX. */
uint64_t gba_video_next_crossing(uint64_t now, uint32_t line);
/* The same for DISPSTAT, but for its bit of horizontal blank. */
uint64_t gba_video_next_slow_status(const struct gba_video *video, uint64_t now);

/* The next tick of a line or horizontal blank interrupt, or UINT64_MAX. */
uint64_t gba_video_next_irq(const struct gba_video *video, uint64_t now);
/* The interrupts that the beam raises on exactly this tick. */
uint16_t gba_video_irqs(const struct gba_video *video, uint64_t now);

/* Called once the last frame's picture is no longer needed. */
void gba_video_start_vblank(struct gba_video *video);

/* How many lines of the coming picture are final: 0 in vertical blank. */
unsigned gba_video_lines_shown(uint64_t now);
/* The origin of BG2 (0) or BG3 (1) on a line that has not been shown before the last write. */
struct gba_point gba_video_origin(const struct gba_video *video, unsigned layer, unsigned line);

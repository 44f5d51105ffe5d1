/* The Yamaha V9958 with 128 KiB of VRAM: ports, registers, status, interrupts and commands.
 *
 * Left out: access and command timing (a command completes at once), expansion RAM, the light pen
 * and mouse, external video, R#18's shift, and the other VRAM wirings that R#8 can select.
 *
 * Time is in Z80 clocks. A frame runs from one vertical blank to the next, so its last `lines`
 * lines are the picture. Call v9958_advance before each access.
 */
#pragma once

#include <stddef.h>
#include <stdint.h>

enum {
    V9958_VRAM_SIZE = 0x20000,
    V9958_VRAM_MASK = V9958_VRAM_SIZE - 1,
    V9958_VRAM_SLACK = 16, /* Lets a vector that starts in VRAM end outside it. */
    V9958_LINE_TICKS =
        228, /* openMSX's VDP.hh: 1,368 clocks of the VDP, which is six times as fast. */
    V9958_MAX_LINES = 212,
    V9958_SPRITE_COUNT = 32,
    V9958_GRAIN_SHIFT = 5, /* `written` has a bit for every 32 bytes. */
};

enum v9958_port {
    V9958_PORT_DATA,
    V9958_PORT_CONTROL,
    V9958_PORT_PALETTE,
    V9958_PORT_INDIRECT,
};

enum v9958_register {
    V9958_MODE0 = 0,
    V9958_MODE1 = 1,
    V9958_NAME_BASE = 2,
    V9958_COLOUR_BASE = 3,
    V9958_PATTERN_BASE = 4,
    V9958_SPRITE_BASE = 5,
    V9958_SPRITE_PATTERN_BASE = 6,
    V9958_BACKDROP = 7,
    V9958_MODE2 = 8,
    V9958_MODE3 = 9,
    V9958_COLOUR_BASE_HIGH = 10,
    V9958_SPRITE_BASE_HIGH = 11,
    V9958_BLINK_COLOURS = 12,
    V9958_BLINK_PERIOD = 13,
    V9958_ADDRESS_HIGH = 14,
    V9958_STATUS_INDEX = 15,
    V9958_PALETTE_INDEX = 16,
    V9958_INDIRECT_INDEX = 17,
    V9958_INTERRUPT_LINE = 19,
    V9958_SCROLL_Y = 23,
    V9958_MODE4 = 25,
    V9958_SCROLL_COLUMNS = 26,
    V9958_SCROLL_DOTS = 27,
    V9958_COMMAND_FIRST = 32,
    V9958_COMMAND_COLOUR = 44,
    V9958_COMMAND_ARGUMENT = 45,
    V9958_COMMAND_CODE = 46,
};

/* Register and status bits, by their names in the data book. */
enum {
    V9958_R0_EV = 0x01,
    V9958_R0_IE1 = 0x10,
    V9958_R0_DG = 0x40,
    V9958_R1_MAG = 0x01,
    V9958_R1_SI = 0x02,
    V9958_R1_IE0 = 0x20,
    V9958_R1_BL = 0x40,
    V9958_R8_SPD = 0x02,
    V9958_R8_VR = 0x08,
    V9958_R8_TP = 0x20,
    V9958_R9_DC = 0x01,
    V9958_R9_NT = 0x02,
    V9958_R9_EO = 0x04,
    V9958_R9_IL = 0x08,
    V9958_R9_SYNC = 0x30,
    V9958_R9_LN = 0x80,
    V9958_R17_AII = 0x80,
    V9958_R25_SP2 = 0x01,
    V9958_R25_MSK = 0x02,
    V9958_R25_YJK = 0x08,
    V9958_R25_YAE = 0x10,
    V9958_R25_VDS = 0x20,
    V9958_R25_CMD = 0x40,
    V9958_R45_MAJ = 0x01,
    V9958_R45_EQ = 0x02,
    V9958_R45_DIX = 0x04,
    V9958_R45_DIY = 0x08,
    V9958_R45_MXS = 0x10,
    V9958_R45_MXD = 0x20,
    V9958_R45_MXC = 0x40,
    V9958_S0_NUMBER = 0x1F,
    V9958_S0_C = 0x20,
    V9958_S0_5S = 0x40,
    V9958_S0_F = 0x80,
    V9958_S1_FH = 0x01,
    V9958_S2_CE = 0x01,
    V9958_S2_EO = 0x02,
    V9958_S2_BD = 0x10,
    V9958_S2_HR = 0x20,
    V9958_S2_VR = 0x40,
    V9958_S2_TR = 0x80,
};

/* Ordered so that ranges share features: sprites from GRAPHIC1, their second mode from GRAPHIC3,
 * and bitmaps from GRAPHIC4. */
enum v9958_mode {
    V9958_UNDEFINED,
    V9958_TEXT1,
    V9958_TEXT2,
    V9958_GRAPHIC1,
    V9958_MULTICOLOUR,
    V9958_GRAPHIC2,
    V9958_GRAPHIC3,
    V9958_GRAPHIC4,
    V9958_GRAPHIC5,
    V9958_GRAPHIC6,
    V9958_GRAPHIC7,
};

struct v9958_command {
    uint16_t sx; /* R#32 to R#46. A command leaves sy, dy and ny where it stopped. */
    uint16_t sy;
    uint16_t dx;
    uint16_t dy;
    uint16_t nx;
    uint16_t ny;
    uint8_t colour;
    uint8_t argument;
    uint8_t code;

    uint8_t status;    /* CE, BD and TR. */
    bool colour_fresh; /* The CPU has moved a byte that no transfer has answered. */
    uint16_t found_x;
    uint16_t row_done; /* Units of a transfer's present row. */
};

struct v9958_dropped_sprite {
    bool seen; /* The first stays until a reset. */
    uint8_t sprite;
    uint8_t line;
};

struct v9958 {
    uint8_t registers[32];
    uint16_t palette[16]; /* 0x0GRB. */
    enum v9958_mode mode;
    bool interleaved;

    uint16_t address; /* The 14 bits below R#14. */
    uint8_t read_ahead;
    uint8_t latch;
    bool control_half; /* The first of two bytes has come. */
    bool palette_half;

    uint8_t status0;
    bool line_flag;
    uint16_t collision_x;
    uint16_t collision_y;
    struct v9958_dropped_sprite dropped;

    uint64_t now;
    uint64_t frame_end;
    uint64_t line_match; /* When the beam next ends the line of R#19, or UINT64_MAX. */
    uint64_t next_work;  /* Until then, advancing only moves `now`. */
    uint16_t frame_lines;
    uint16_t lines;
    uint16_t sprite_lines; /* Lines whose sprites are in `status0`. */
    bool odd_field;
    bool blink;
    uint8_t blink_frames;

    uint64_t edition; /* Counts changes to anything that is shown. */
    struct v9958_command command;
    uint8_t written[V9958_VRAM_SIZE >> V9958_GRAIN_SHIFT >> 3];

    /* In the order that the CPU sees in the present mode, so that a row is always one run. */
    _Alignas(16) uint8_t vram[V9958_VRAM_SIZE + V9958_VRAM_SLACK];
};

/* Starts a zeroed chip at tick 0, at the top of a vertical blank. */
void v9958_power(struct v9958 *vdp, bool fifty_hertz);
/* Clears registers, latches and status. VRAM and the beam stay as they are. */
void v9958_reset(struct v9958 *vdp);

void v9958_catch_up(struct v9958 *vdp, uint64_t now);

static inline void v9958_advance(struct v9958 *vdp, uint64_t now)
{
    if (now >= vdp->next_work) {
        v9958_catch_up(vdp, now);
    }
    vdp->now = now;
}

/* The next tick at which an interrupt can start, or the frame ends. */
uint64_t v9958_next_event(const struct v9958 *vdp);

static inline bool v9958_can_interrupt(const struct v9958 *vdp)
{
    return (vdp->registers[V9958_MODE0] & V9958_R0_IE1) ||
           (vdp->registers[V9958_MODE1] & V9958_R1_IE0);
}

/* Gives the flags that hold the interrupt line down: V9958_S0_F, V9958_S1_FH, both or neither. */
static inline unsigned v9958_interrupting(const struct v9958 *vdp)
{
    const unsigned enabled = vdp->registers[V9958_MODE1] & V9958_R1_IE0 ? V9958_S0_F : 0;
    return (vdp->status0 & enabled) | vdp->line_flag;
}

static inline uint64_t v9958_line_start(const struct v9958 *vdp, unsigned line)
{
    return vdp->frame_end - vdp->lines * V9958_LINE_TICKS + line * V9958_LINE_TICKS;
}

/* How many of the picture's lines have started by `now`. It counts on below the picture. */
static inline unsigned v9958_lines_reached(const struct v9958 *vdp, uint64_t now)
{
    const uint64_t top = v9958_line_start(vdp, 0);
    return now < top ? 0 : (unsigned)(now - top) / V9958_LINE_TICKS + 1;
}

/* Where the data port reads or writes next. */
static inline uint32_t v9958_port_address(const struct v9958 *vdp)
{
    return (uint32_t)vdp->registers[V9958_ADDRESS_HIGH] << 14 | vdp->address;
}

uint8_t v9958_read_port(struct v9958 *vdp, enum v9958_port port);
void v9958_write_port(struct v9958 *vdp, enum v9958_port port, uint8_t value);
/* The same as `count` accesses, but faster. */
void v9958_read_block(struct v9958 *vdp, enum v9958_port port, uint8_t *data, size_t count);
void v9958_write_block(struct v9958 *vdp, enum v9958_port port, const uint8_t *data, size_t count);

void v9958_write_register(struct v9958 *vdp, unsigned index, uint8_t value);
/* A status register, without the effects of reading it. */
uint8_t v9958_peek_status(const struct v9958 *vdp, unsigned index);
/* The tick before which reading S#0, S#1 or S#2 again and again gives one answer, but for HR. */
uint64_t v9958_status_holds_until(const struct v9958 *vdp, unsigned index);
/* When HR next changes. */
uint64_t v9958_next_retrace_edge(const struct v9958 *vdp);

#include "hw/msx/vdp/v9958.h"

#include <string.h>

#include "hw/msx/vdp/command.h"
#include "hw/msx/vdp/sprites.h"
#include "hw/msx/vdp/vram.h"

/* The counts of lines and the right border are those of openMSX's VDP.hh. The lengths of the
 * retrace and of a line match are guesses. */
enum {
    NTSC_LINES = 262,
    PAL_LINES = 313,
    /* From the start of a line's left border. */
    RIGHT_BORDER_TICKS = 180,
    RETRACE_TICKS = 52,
    MATCH_TICKS = 48,
    CHIP_ID = 2 << 1,
    ADDRESS_MASK = 0x3FFF,
    BLINK_UNIT_FRAMES = 10,
};

static uint64_t earlier(uint64_t left, uint64_t right)
{
    return left < right ? left : right;
}

/* ---- The beam ---- */

/* The line counter runs on below the picture until it is cleared in the next top border. */
static unsigned countable_lines(const struct v9958 *vdp)
{
    const unsigned top_border = vdp->frame_lines == PAL_LINES ? 44 : 17;
    return vdp->frame_lines - top_border - (V9958_MAX_LINES - vdp->lines) / 2;
}

/* When the line of R#19 ends in this frame, or UINT64_MAX. */
static uint64_t match_time(const struct v9958 *vdp)
{
    const uint8_t line =
        (uint8_t)(vdp->registers[V9958_INTERRUPT_LINE] - vdp->registers[V9958_SCROLL_Y]);
    if (line >= countable_lines(vdp)) {
        return UINT64_MAX;
    }
    const uint64_t time = v9958_line_start(vdp, line) + RIGHT_BORDER_TICKS;
    return line < vdp->lines ? time : time - vdp->frame_lines * V9958_LINE_TICKS;
}

static void plan_work(struct v9958 *vdp)
{
    vdp->next_work = earlier(v9958_line_start(vdp, vdp->sprite_lines), vdp->line_match);
}

static void plan_match(struct v9958 *vdp)
{
    const uint64_t time = vdp->registers[V9958_MODE0] & V9958_R0_IE1 ? match_time(vdp) : UINT64_MAX;
    vdp->line_match = time > vdp->now ? time : UINT64_MAX;
    plan_work(vdp);
}

static void latch_height(struct v9958 *vdp)
{
    vdp->lines = vdp->registers[V9958_MODE3] & V9958_R9_LN ? V9958_MAX_LINES : 192;
}

static void start_frame(struct v9958 *vdp)
{
    vdp->now = vdp->frame_end;
    vdp->frame_lines = vdp->registers[V9958_MODE3] & V9958_R9_NT ? PAL_LINES : NTSC_LINES;
    vdp->frame_end += vdp->frame_lines * V9958_LINE_TICKS;
    vdp->sprite_lines = 0;
    latch_height(vdp);
    plan_match(vdp);
}

static void start_blink_phase(struct v9958 *vdp, bool on)
{
    const uint8_t periods = vdp->registers[V9958_BLINK_PERIOD];
    const bool alternates = (periods & 0xF0) && (periods & 0x0F);
    const unsigned period = on ? periods >> 4 : periods & 0x0F;
    vdp->blink = on;
    vdp->blink_frames = (uint8_t)(alternates ? period * BLINK_UNIT_FRAMES : 0);
    vdp->edition++;
}

static void end_frame(struct v9958 *vdp)
{
    vdp->status0 |= V9958_S0_F;
    vdp->odd_field = !vdp->odd_field;
    if (vdp->registers[V9958_MODE3] & V9958_R9_EO) {
        vdp->edition++;
    }
    if (vdp->blink_frames == 1) {
        start_blink_phase(vdp, !vdp->blink);
    } else if (vdp->blink_frames != 0) {
        vdp->blink_frames--;
    }
    start_frame(vdp);
}

void v9958_catch_up(struct v9958 *vdp, uint64_t now)
{
    while (now >= vdp->next_work) {
        const uint64_t time = earlier(now, vdp->frame_end);
        /* This includes the line below the picture, whose sprites the chip also looks at. */
        const unsigned reached = v9958_lines_reached(vdp, time);
        if (reached > vdp->sprite_lines) {
            v9958_check_sprites(vdp, vdp->sprite_lines, reached);
            vdp->sprite_lines = (uint16_t)reached;
        }
        if (time >= vdp->line_match) {
            vdp->line_flag = true;
            vdp->line_match = UINT64_MAX;
        }
        if (time == vdp->frame_end) {
            end_frame(vdp);
        } else {
            plan_work(vdp);
        }
    }
}

uint64_t v9958_next_event(const struct v9958 *vdp)
{
    return earlier(vdp->frame_end, vdp->line_match);
}

/* ---- Registers ---- */

static void decode_mode(struct v9958 *vdp)
{
    /* By M2 and M1, then M5, M4 and M3. */
    static const enum v9958_mode modes[4][8] = {
        {V9958_GRAPHIC1, V9958_GRAPHIC2, V9958_GRAPHIC3, V9958_GRAPHIC4, V9958_GRAPHIC5,
         V9958_GRAPHIC6, V9958_UNDEFINED, V9958_GRAPHIC7},
        {V9958_MULTICOLOUR},
        {V9958_TEXT1, V9958_UNDEFINED, V9958_TEXT2},
    };
    const unsigned upper = vdp->registers[V9958_MODE0] >> 1 & 7;
    vdp->mode = modes[vdp->registers[V9958_MODE1] >> 3 & 3][upper];
    v9958_set_interleaved(vdp, (upper & 5) == 5);
}

static void apply_register(struct v9958 *vdp, unsigned index)
{
    switch (index) {
    case V9958_MODE0:
        vdp->line_flag = vdp->line_flag && (vdp->registers[V9958_MODE0] & V9958_R0_IE1);
        plan_match(vdp);
        decode_mode(vdp);
        break;
    case V9958_MODE1:
        decode_mode(vdp);
        break;
    case V9958_MODE3:
        /* A guess: once a picture of either height has begun, the height waits for the next. */
        if (vdp->frame_end - vdp->now > V9958_MAX_LINES * V9958_LINE_TICKS) {
            latch_height(vdp);
            plan_match(vdp);
        }
        break;
    case V9958_INTERRUPT_LINE:
    case V9958_SCROLL_Y:
        plan_match(vdp);
        break;
    }
}

void v9958_write_register(struct v9958 *vdp, unsigned index, uint8_t value)
{
    static const uint8_t present_bits[32] = {
        0x7F, 0x7F, 0x7F, 0xFF, 0x3F, 0xFF, 0x3F, 0xFF, 0xFB, 0xBF, 0x07, 0x03, 0xFF, 0xFF,
        0x07, 0x0F, 0x0F, 0xBF, 0xFF, 0xFF, 0x3F, 0x3F, 0x3F, 0xFF, 0x00, 0x7F, 0x3F, 0x07,
    };
    if (index >= V9958_COMMAND_FIRST) {
        v9958_command_write(vdp, index, &value, 1);
        return;
    }
    const uint8_t old = vdp->registers[index];
    vdp->registers[index] = value & present_bits[index];
    if (index == V9958_BLINK_PERIOD) {
        start_blink_phase(vdp, value >= 0x10);
    } else if (index == V9958_PALETTE_INDEX) {
        vdp->palette_half = false;
    } else if (vdp->registers[index] != old &&
               (index < V9958_ADDRESS_HIGH || index > V9958_INDIRECT_INDEX)) {
        vdp->edition++;
        apply_register(vdp, index);
    }
}

void v9958_reset(struct v9958 *vdp)
{
    for (unsigned i = 0; i < V9958_COMMAND_FIRST; i++) {
        v9958_write_register(vdp, i, 0);
    }
    vdp->command = (struct v9958_command){0};
    vdp->address = 0;
    vdp->control_half = false;
    vdp->status0 = 0;
    vdp->dropped.seen = false;
}

void v9958_power(struct v9958 *vdp, bool fifty_hertz)
{
    vdp->registers[V9958_MODE3] = fifty_hertz ? V9958_R9_NT : 0;
    vdp->edition = 1;
    decode_mode(vdp);
    start_frame(vdp);
}

/* ---- Status ---- */

static unsigned ticks_since_right_border(const struct v9958 *vdp)
{
    const unsigned to_line_end = (unsigned)(vdp->frame_end - vdp->now) % V9958_LINE_TICKS;
    return (2 * V9958_LINE_TICKS - RIGHT_BORDER_TICKS - to_line_end) % V9958_LINE_TICKS;
}

/* VR falls a line before the picture. */
static uint64_t vertical_retrace_end(const struct v9958 *vdp)
{
    return v9958_line_start(vdp, 0) - V9958_LINE_TICKS;
}

/* With the line interrupt off, FH is a short pulse that reading does not clear. */
static bool line_flag(const struct v9958 *vdp)
{
    if (vdp->registers[V9958_MODE0] & V9958_R0_IE1) {
        return vdp->line_flag;
    }
    const uint64_t match = match_time(vdp);
    return vdp->now >= match && vdp->now - match < MATCH_TICKS;
}

static uint8_t beam_status(const struct v9958 *vdp)
{
    return (vdp->odd_field ? V9958_S2_EO : 0) |
           (ticks_since_right_border(vdp) < RETRACE_TICKS ? V9958_S2_HR : 0) |
           (vdp->now < vertical_retrace_end(vdp) ? V9958_S2_VR : 0);
}

uint8_t v9958_peek_status(const struct v9958 *vdp, unsigned index)
{
    switch (index) {
    case 0:
        return vdp->status0;
    case 1:
        return CHIP_ID | line_flag(vdp);
    case 2:
        return 0x0C | beam_status(vdp) | vdp->command.status;
    case 3:
        return (uint8_t)vdp->collision_x;
    case 4:
        return (uint8_t)(vdp->collision_x >> 8 | 0xFE);
    case 5:
        return (uint8_t)vdp->collision_y;
    case 6:
        return (uint8_t)(vdp->collision_y >> 8 | 0xFC);
    case 7:
        return vdp->command.colour;
    case 8:
        return (uint8_t)vdp->command.found_x;
    case 9:
        return (uint8_t)(vdp->command.found_x >> 8 | 0xFE);
    default:
        return 0xFF;
    }
}

static uint64_t line_flag_holds_until(const struct v9958 *vdp)
{
    if (vdp->registers[V9958_MODE0] & V9958_R0_IE1) {
        return vdp->line_flag ? vdp->now + 1 : vdp->line_match;
    }
    const uint64_t match = match_time(vdp);
    if (line_flag(vdp)) {
        return match + MATCH_TICKS;
    }
    return vdp->now < match ? match : UINT64_MAX;
}

uint64_t v9958_next_retrace_edge(const struct v9958 *vdp)
{
    const unsigned phase = ticks_since_right_border(vdp);
    return vdp->now + (phase < RETRACE_TICKS ? RETRACE_TICKS : V9958_LINE_TICKS) - phase;
}

uint64_t v9958_status_holds_until(const struct v9958 *vdp, unsigned index)
{
    if (index == 1) {
        return earlier(line_flag_holds_until(vdp), vdp->frame_end);
    }
    if (index == 2) {
        return vdp->now < vertical_retrace_end(vdp) ? vertical_retrace_end(vdp) : vdp->frame_end;
    }
    if (vdp->status0 > V9958_S0_NUMBER) {
        return vdp->now + 1;
    }
    return v9958_line_start(vdp, v9958_next_sprite_event(vdp, vdp->sprite_lines, vdp->lines));
}

static uint8_t read_status(struct v9958 *vdp)
{
    const unsigned index = vdp->registers[V9958_STATUS_INDEX];
    const uint8_t value = v9958_peek_status(vdp, index);
    switch (index) {
    case 0:
        vdp->status0 &= V9958_S0_NUMBER;
        break;
    case 1:
        vdp->line_flag = false;
        break;
    case 5:
        vdp->collision_x = 0;
        vdp->collision_y = 0;
        break;
    case 7:
        v9958_command_take(vdp);
        break;
    case 9:
        vdp->command.status &= (uint8_t)~V9958_S2_BD;
        break;
    }
    return value;
}

/* ---- Ports ---- */

/* Gives the VRAM address, and moves it on by a run that stays within 16 KiB. */
static uint32_t take_address(struct v9958 *vdp, unsigned count)
{
    const uint32_t address = v9958_port_address(vdp);
    vdp->address = (vdp->address + count) & ADDRESS_MASK;
    /* Only the modes that the TMS9918 lacks carry into R#14. */
    if (vdp->address == 0 && (vdp->registers[V9958_MODE0] & 0x0C)) {
        vdp->registers[V9958_ADDRESS_HIGH] = (vdp->registers[V9958_ADDRESS_HIGH] + 1) & 7;
    }
    return address;
}

static bool expansion_selected(const struct v9958 *vdp)
{
    return (vdp->command.argument & V9958_R45_MXC) != 0;
}

static uint8_t read_data(struct v9958 *vdp)
{
    const uint8_t value = vdp->read_ahead;
    const uint32_t address = take_address(vdp, 1);
    vdp->read_ahead = expansion_selected(vdp) ? 0xFF : vdp->vram[address];
    return value;
}

static inline void write_data(struct v9958 *vdp, const uint8_t *data, unsigned count)
{
    const uint32_t address = take_address(vdp, count);
    if (!expansion_selected(vdp)) {
        memcpy(vdp->vram + address, data, count);
        v9958_touch(vdp, address, count);
        vdp->edition++;
    }
    vdp->read_ahead = data[count - 1];
    vdp->control_half = false;
}

static void write_control(struct v9958 *vdp, uint8_t value)
{
    vdp->control_half = !vdp->control_half;
    if (vdp->control_half) {
        vdp->latch = value;
    } else if (value < 0x80) {
        vdp->address = (value << 8 | vdp->latch) & ADDRESS_MASK;
        if (value < 0x40) {
            read_data(vdp);
        }
    } else if (value < 0xC0) {
        v9958_write_register(vdp, value & 0x3F, vdp->latch);
    }
}

static void write_palette(struct v9958 *vdp, uint8_t value)
{
    vdp->palette_half = !vdp->palette_half;
    if (vdp->palette_half) {
        vdp->latch = value;
        return;
    }
    uint8_t *index = &vdp->registers[V9958_PALETTE_INDEX];
    vdp->palette[*index] = (value << 8 | vdp->latch) & 0x777;
    *index = (*index + 1) & 15;
    vdp->edition++;
}

static void write_indirect(struct v9958 *vdp, uint8_t value)
{
    const uint8_t index = vdp->registers[V9958_INDIRECT_INDEX];
    vdp->latch = value;
    v9958_write_register(vdp, index & 0x3F, value);
    if (!(index & V9958_R17_AII)) {
        vdp->registers[V9958_INDIRECT_INDEX] = (index + 1) & 0x3F;
    }
}

uint8_t v9958_read_port(struct v9958 *vdp, enum v9958_port port)
{
    vdp->control_half = false;
    if (port == V9958_PORT_DATA) {
        return read_data(vdp);
    }
    return port == V9958_PORT_CONTROL ? read_status(vdp) : 0xFF;
}

void v9958_write_port(struct v9958 *vdp, enum v9958_port port, uint8_t value)
{
    switch (port) {
    case V9958_PORT_DATA:
        write_data(vdp, &value, 1);
        break;
    case V9958_PORT_CONTROL:
        write_control(vdp, value);
        break;
    case V9958_PORT_PALETTE:
        write_palette(vdp, value);
        break;
    case V9958_PORT_INDIRECT:
        write_indirect(vdp, value);
        break;
    }
}

void v9958_read_block(struct v9958 *vdp, enum v9958_port port, uint8_t *data, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        data[i] = v9958_read_port(vdp, port);
    }
}

void v9958_write_block(struct v9958 *vdp, enum v9958_port port, const uint8_t *data, size_t count)
{
    const unsigned index = vdp->registers[V9958_INDIRECT_INDEX];
    if (port == V9958_PORT_INDIRECT && count != 0) {
        vdp->latch = data[count - 1];
        if (index == (V9958_R17_AII | V9958_COMMAND_COLOUR)) {
            v9958_command_feed(vdp, data, count);
            return;
        }
        if (index >= V9958_COMMAND_FIRST && index + count < 64) {
            vdp->registers[V9958_INDIRECT_INDEX] = (uint8_t)(index + count);
            v9958_command_write(vdp, index, data, count);
            return;
        }
    }
    for (size_t done = 0, run = 1; done < count; done += run) {
        if (port == V9958_PORT_DATA) {
            run = earlier(count - done, 256 - (vdp->address & 0xFFU));
            write_data(vdp, data + done, (unsigned)run);
        } else {
            v9958_write_port(vdp, port, data[done]);
        }
    }
}

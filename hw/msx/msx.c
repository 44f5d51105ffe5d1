/* The MSX2+ as the core sees it. */
#include "hw/msx/msx.h"

#include "hw/msx/bios/bios.h"
#include "hw/msx/cpu.h"
#include "hw/msx/dump.h"
#include "hw/msx/input.h"
#include "hw/msx/layout.h"
#include "hw/msx/ports.h"
#include "hw/msx/slots.h"
#include "hw/msx/vdp/screen.h"

static void reset(struct machine_host *host)
{
    struct msx *msx = msx_of(host);
    msx->interrupts_enabled = false;
    msx->handler_depth = 0;
    msx->own_handler = 0;
    msx->checks = (struct msx_checks){0};
    host->watches_reads = false;
    msx->debug.mode = 0;
    v9958_reset(&msx->vdp);
    msx_sound_reset(&msx->sound);
    msx_reset_slots(host);
    bios_boot(host);
    msx_enable_interrupts(host);
}

static void power(struct machine_host *host)
{
    const struct msx_config *config = host->config;
    struct msx *msx = msx_of(host);
    host->core->fill_ram(host, msx->low_ram, sizeof msx->low_ram);
    host->core->fill_ram(host, host->memory + sizeof msx->low_ram, MSX_PAGE_SIZE);
    host->core->fill_ram(host, msx->vdp.vram, V9958_VRAM_SIZE);
    v9958_power(&msx->vdp, config->fifty_hertz);
    host->frame_end = msx->vdp.frame_end;
    reset(host);
}

static struct machine_reading read(struct machine_host *host, uint32_t address, unsigned size,
                                   uint32_t)
{
    if (address >= MSX_PORTS) {
        return msx_read_port(host, (uint8_t)address);
    }
    uint32_t value = 0;
    for (unsigned byte = 0; byte < size; byte++) {
        value |= (uint32_t)msx_load(host, (uint16_t)(address + byte)) << (8 * byte);
    }
    return machine_steady(value);
}

static enum machine_access write(struct machine_host *host, uint32_t address, unsigned size,
                                 uint32_t value)
{
    if (address >= MSX_PORTS) {
        return msx_out(host, (uint8_t)address, (uint8_t)value);
    }
    for (unsigned byte = 0; byte < size; byte++) {
        msx_store(host, (uint16_t)(address + byte), (uint8_t)(value >> (8 * byte)));
    }
    return MACHINE_WORK;
}

static bool peek(const struct machine_host *host, uint32_t address, uint8_t *value)
{
    if (address >= MSX_PORTS) {
        return false;
    }
    *value = msx_slot_read(host, msx_slot_at(msx_of(host), (uint16_t)address), (uint16_t)address);
    return true;
}

static uint64_t advance(struct machine_host *host)
{
    const struct v9958 *vdp = msx_vdp(host);
    if (host->frame_end != vdp->frame_end) {
        host->frame_end = vdp->frame_end;
        msx_sound_start_frame(&msx_of(host)->sound);
        msx_check_frame(host);
    }
    return v9958_next_event(vdp);
}

static uint64_t draw(struct machine_host *host)
{
    return v9958_screen_draw(host->view, &msx_of(host)->vdp, host->now);
}

static struct machine_picture picture(struct machine_host *host)
{
    return v9958_screen_picture(host->view);
}

static void describe_sound(struct machine_host *host, char text[MACHINE_MAX_SOUND_TEXT])
{
    msx_sound_describe(&msx_of(host)->sound, text);
}

static void flush_sound(struct machine_host *host)
{
    msx_sound_flush(&msx_of(host)->sound, host, host->now);
}

static const struct machine_range ranges[] = {
    {MAPPER_START, MAPPER_END - MAPPER_START, MACHINE_READ | MACHINE_SAVED},
    {MAPPER_END, MSX_PAGE_SIZE, MACHINE_RAM},
    {0},
};

const struct machine msx_machine = {
    .name = "msx",
    /* SDCC's. clang has no Z80, and its MSP430 comes nearest. */
    .target = {.flags =
                   (const char *const[]){"--target=msp430", "-fpack-struct=1", "-funsigned-char",
                                         "-fshort-enums", "-Xclang", "-mdouble=32", NULL},
               .int_size = 2,
               .pointer_size = 2,
               .double_size = 4,
               .data_alignment = 1,
               .stack_alignment = 1,
               .argument_alignment = 1,
               .conversion_bits = 8,
               .assembly_comment = ';'},
    .address_bits = 16,
    .ranges = ranges,
    .services = msx_services,
    .rules = msx_rules,
    .buttons = msx_buttons,
    /* BizHawk labels keys as a Japanese keyboard does. These have the same places in the matrix. */
    .movie_labels =
        (const char *const[]){"-",    "MINUS",    "^",    "EQUALS",    "$",   "BACKSLASH",
                              "@",    "LBRACKET", "[",    "RBRACKET",  ";",   "SEMICOLON",
                              ":",    "QUOTE",    "]",    "BACKQUOTE", ",",   "COMMA",
                              ".",    "PERIOD",   "/",    "SLASH",     "CAP", "CAPS",
                              "KANA", "CODE",     "BACK", "BS",        "SEL", "SELECT",
                              "RET",  "RETURN",   NULL},
    .options = msx_options,
    .config_size = sizeof(struct msx_config),
    .configure = msx_configure,
    .place = msx_place,
    .step_ticks = MSX_STEP_TICKS,
    .line_ticks = V9958_LINE_TICKS,
    .ticks_per_second = MSX_TICKS_PER_SECOND,
    .sample_rate = MSX_SOUND_SAMPLE_RATE,
    .state_size = sizeof(struct msx),
    .view_size = sizeof(struct v9958_screen),
    .power = power,
    .reset = reset,
    .read = read,
    .write = write,
    .watch_read = msx_check_read,
    .peek = peek,
    .call = bios_call_pointer,
    .advance = advance,
    .interrupt = msx_interrupt,
    .draw = draw,
    .picture = picture,
    .dump = msx_dump,
    .describe_sound = describe_sound,
    .flush_sound = flush_sound,
};

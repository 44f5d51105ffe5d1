/* The BIOS's jump table. */
#include "hw/msx/bios/bios.h"
#include "hw/msx/bios/console.h"
#include "hw/msx/bios/keys.h"
#include "hw/msx/bios/video.h"
#include "hw/msx/bios/work_area.h"
#include "hw/msx/cpu.h"
#include "hw/msx/input.h"
#include "hw/msx/ports.h"
#include "hw/msx/slots.h"

enum entry {
    CHKRAM = 0x0000,
    RDSLT = 0x000C,
    WRSLT = 0x0014,
    OUTDO = 0x0018,
    CALSLT = 0x001C,
    ENASLT = 0x0024,
    CALLF = 0x0030,
    DISSCR = 0x0041,
    ENASCR = 0x0044,
    WRTVDP = 0x0047,
    RDVRM = 0x004A,
    WRTVRM = 0x004D,
    SETRD = 0x0050,
    SETWRT = 0x0053,
    FILVRM = 0x0056,
    LDIRMV = 0x0059,
    LDIRVM = 0x005C,
    CHGMOD = 0x005F,
    CHGCLR = 0x0062,
    CLRSPR = 0x0069,
    INITXT = 0x006C,
    INIT32 = 0x006F,
    INIGRP = 0x0072,
    INIMLT = 0x0075,
    SETTXT = 0x0078,
    SETT32 = 0x007B,
    SETGRP = 0x007E,
    SETMLT = 0x0081,
    CALPAT = 0x0084,
    CALATR = 0x0087,
    GSPSIZ = 0x008A,
    GICINI = 0x0090,
    WRTPSG = 0x0093,
    RDPSG = 0x0096,
    CHSNS = 0x009C,
    CHGET = 0x009F,
    CHPUT = 0x00A2,
    LPTSTT = 0x00A8,
    BREAKX = 0x00B7,
    BEEP = 0x00C0,
    CLS = 0x00C3,
    POSIT = 0x00C6,
    ERAFNK = 0x00CC,
    TOTEXT = 0x00D2,
    GTSTCK = 0x00D5,
    GTTRIG = 0x00D8,
    CHGCAP = 0x0132,
    RSLREG = 0x0138,
    WSLREG = 0x013B,
    RDVDP = 0x013E,
    SNSMAT = 0x0141,
    KILBUF = 0x0156,
    BIGFIL = 0x016B,
    NSETRD = 0x016E,
    NSTWRT = 0x0171,
    NRDVRM = 0x0174,
    NWRVRM = 0x0177,
};

enum {
    NOT_HERE = -1, /* From a group of routines that lacks the entry. */
    ENTRY_SIZE = 3,
    TRUE_BYTE = 0xFF,
    PSG_ALL_TONES = 0xB8,
    BEEP_PERIOD = 0x55,
    BEEP_FRAMES = 2,
    PPI_CAPS_LAMP = 6,
};

/* A count of 0 is 65536. */
static uint32_t byte_count(struct bios_registers in)
{
    return (uint16_t)(in.bc - 1) + 1U;
}

/* As in a real BIOS, interrupts are on again before the data moves. */
static void seek(struct machine_host *host, uint32_t address, bool writing)
{
    bios_seek(host, address, writing);
    msx_enable_interrupts(host);
}

static int call_vram(struct machine_host *host, uint16_t entry, struct bios_registers in)
{
    /* The MSX1's routines reach 16 KiB, but for the block ones in the MSX2's modes. */
    const uint16_t reach = host->memory[BIOS_SCRMOD] > 4 ? 0xFFFF : 0x3FFF;
    const uint16_t address = entry >= BIGFIL ? in.hl : in.hl & 0x3FFF;
    switch (entry) {
    case SETRD:
    case NSETRD:
    case SETWRT:
    case NSTWRT:
        seek(host, address, entry == SETWRT || entry == NSTWRT);
        return 0;
    case RDVRM:
    case NRDVRM:
        seek(host, address, false);
        return msx_in(host, MSX_PORT_VRAM);
    case WRTVRM:
    case NWRVRM:
        seek(host, address, true);
        msx_out(host, MSX_PORT_VRAM, in.a);
        return 0;
    case FILVRM:
    case BIGFIL:
        seek(host, entry == BIGFIL ? in.hl : in.hl & reach, true);
        msx_out_fill(host, MSX_PORT_VRAM, in.a, byte_count(in));
        break;
    case LDIRMV:
        seek(host, in.hl & reach, false);
        msx_in_block(host, MSX_PORT_VRAM, in.de, byte_count(in));
        break;
    case LDIRVM:
        seek(host, in.de & reach, true);
        msx_out_block(host, MSX_PORT_VRAM, in.hl, byte_count(in));
        break;
    default:
        return NOT_HERE;
    }
    msx_count_bytes(host, byte_count(in));
    return 0;
}

static int call_screen(struct machine_host *host, uint16_t entry, struct bios_registers in)
{
    switch (entry) {
    case DISSCR:
    case ENASCR:
        bios_show(host, entry == ENASCR);
        break;
    case WRTVDP:
        bios_write_register(host, in.bc & 0x3FU, (uint8_t)(in.bc >> 8));
        break;
    case CHGMOD:
        if (in.a <= BIOS_LAST_SCREEN) {
            bios_start_screen(host, in.a);
        }
        break;
    case INITXT:
    case INIT32:
    case INIGRP:
    case INIMLT:
        bios_start_screen(host, (entry - INITXT) / ENTRY_SIZE);
        break;
    case SETTXT:
    case SETT32:
    case SETGRP:
    case SETMLT:
        bios_set_screen(host, (entry - SETTXT) / ENTRY_SIZE);
        break;
    case TOTEXT:
        if (host->memory[BIOS_SCRMOD] > 1) {
            bios_start_screen(host, host->memory[BIOS_OLDSCR] & 1);
        }
        break;
    case CHGCLR:
        bios_apply_colours(host);
        break;
    case CLRSPR:
        bios_clear_sprites(host);
        break;
    case CLS:
        bios_clear_screen(host);
        break;
    case OUTDO:
    case CHPUT:
        bios_put_character(host, in.a);
        break;
    default:
        return NOT_HERE;
    }
    return 0;
}

static void write_psg(struct machine_host *host, uint8_t index, uint8_t value)
{
    msx_out(host, MSX_SOUND_PORT_PSG_SELECT, index);
    msx_out(host, MSX_SOUND_PORT_PSG_WRITE, value);
}

static void quieten_psg(struct machine_host *host)
{
    for (unsigned i = 0; i < PSG_ENVELOPE_SHAPE; i++) {
        write_psg(host, (uint8_t)i, i == PSG_MIXER ? PSG_ALL_TONES : 0);
    }
    write_psg(host, PSG_TONE, BEEP_PERIOD);
}

static void beep(struct machine_host *host)
{
    quieten_psg(host);
    write_psg(host, PSG_VOLUME, 7);
    const uint64_t end = host->frame + BEEP_FRAMES;
    while (host->frame < end) {
        host->core->wait(host);
    }
    quieten_psg(host);
}

static int call_input_or_sound(struct machine_host *host, uint16_t entry, struct bios_registers in)
{
    switch (entry) {
    case GICINI:
        quieten_psg(host);
        return 0;
    case BEEP:
        beep(host);
        return 0;
    case WRTPSG:
        write_psg(host, in.a, (uint8_t)in.de);
        return 0;
    case CHSNS:
        return bios_has_character(host) ? TRUE_BYTE : 0;
    case CHGET:
        return bios_wait_for_character(host);
    case GTSTCK:
        return bios_direction(host, in.a);
    case GTTRIG:
        return bios_trigger(host, in.a) ? TRUE_BYTE : 0;
    case SNSMAT:
        return bios_key_row(host, in.a);
    default:
        return NOT_HERE;
    }
}

static void enable_slot(struct machine_host *host, struct bios_registers in)
{
    const unsigned shift = in.hl / MSX_PAGE_SIZE * 2U;
    msx_select_slots(host,
                     (uint8_t)((msx_of(host)->slots & ~(3U << shift)) | (in.a & 3U) << shift));
}

/* These do not turn interrupts on. */
static int call_simple(struct machine_host *host, uint16_t entry, struct bios_registers in)
{
    switch (entry) {
    case RDSLT:
        return msx_slot_read(host, (enum msx_slot)(in.a & 3), in.hl);
    case WRSLT:
        /* Games search the slots for RAM and sound chips, so a write to ROM is no mistake here. */
        if ((in.a & 3) != MSX_SLOT_CARTRIDGE ||
            mapper_register_at(&msx_of(host)->mapper, in.hl) != MAPPER_NO_BANK) {
            msx_slot_write(host, (enum msx_slot)(in.a & 3), in.hl, (uint8_t)in.de);
        }
        return 0;
    case ENASLT:
        enable_slot(host, in);
        return 0;
    case WSLREG:
        msx_out(host, MSX_PORT_SLOTS, in.a);
        return 0;
    case CALPAT:
        return (uint16_t)(bios_word(host, BIOS_PATBAS) + in.a * bios_sprite_size(host));
    case CALATR:
        return (uint16_t)(bios_word(host, BIOS_ATRBAS) + in.a * 4);
    case GSPSIZ:
        return (int)bios_sprite_size(host);
    case POSIT:
        bios_set_word(host, BIOS_CSRY, in.hl);
        return 0;
    case KILBUF:
        bios_drop_characters(host);
        return 0;
    case BREAKX:
        return machine_button_down(&host->input, MSX_KEY_CTRL) &&
               machine_button_down(&host->input, MSX_KEY_STOP);
    case CHGCAP:
        msx_out(host, MSX_PORT_PPI_CONTROL, PPI_CAPS_LAMP << 1 | (in.a != 0));
        return 0;
    case ERAFNK: /* The function keys are never shown, */
    case LPTSTT: /* and no printer is ready. */
        return 0;
    default:
        return NOT_HERE;
    }
}

/* These guard their own accesses, and end with interrupts on. */
static int call_guarded(struct machine_host *host, uint16_t entry, struct bios_registers in)
{
    struct msx *msx = msx_of(host);
    const bool were_enabled = msx->interrupts_enabled;
    msx->interrupts_enabled = false;
    int result = call_input_or_sound(host, entry, in);
    result = result == NOT_HERE ? call_vram(host, entry, in) : result;
    result = result == NOT_HERE ? call_screen(host, entry, in) : result;
    if (were_enabled || result != NOT_HERE) {
        msx_enable_interrupts(host);
    }
    return result;
}

static bool reads_input(uint16_t entry)
{
    return entry == CHSNS || entry == GTSTCK || entry == GTTRIG || entry == SNSMAT ||
           entry == BREAKX;
}

struct machine_reading bios_call(struct machine_host *host, uint16_t entry,
                                 struct bios_registers registers)
{
    if (entry == RSLREG || entry == RDVDP) {
        return msx_read_port(host, entry == RSLREG ? MSX_PORT_SLOTS : MSX_PORT_VDP_CONTROL);
    }
    if (entry == RDPSG) {
        msx_out(host, MSX_SOUND_PORT_PSG_SELECT, registers.a);
        return msx_read_port(host, MSX_SOUND_PORT_PSG_READ);
    }
    /* The slot routines turn interrupts off and leave them so, as C-BIOS does under openMSX. */
    if (entry == RDSLT || entry == WRSLT || entry == CALSLT || entry == ENASLT || entry == CALLF) {
        msx_of(host)->interrupts_enabled = false;
    }
    int result = call_simple(host, entry, registers);
    result = result == NOT_HERE ? call_guarded(host, entry, registers) : result;
    if (result != NOT_HERE) {
        return reads_input(entry) ? machine_poll((uint16_t)result, MACHINE_NEVER)
                                  : machine_work((uint16_t)result);
    }
    if (entry != CHKRAM) {
        host->core->report(host, &machine_rule_not_modelled,
                           "the BIOS routine at 0x%04X does nothing here", entry);
        return machine_work(0);
    }
    host->core->report(host, &machine_rule_not_modelled,
                       "the game restarts the machine, and stops here instead");
    for (;;) {
        host->core->wait(host);
    }
}

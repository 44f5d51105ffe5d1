/* One function for each mistake, and its fix. A comment names the finding that a line trips. */
#include "bios_hook.h"
#include "msxgl.h"
#include "rom_mapper.h"

u8 chosen;
bool fixed;

static const u8 solid[8] = {0xFF, 0xFF, 0xFF, 0xFF, 0xFF, 0xFF, 0xFF, 0xFF};

static void guard(void)
{
    if (fixed) {
        DisableInterrupt();
    }
}

/* A handler is known by what it has been seen to do. */
static void hook(callback handler)
{
    BIOS_SetHookCallback(H_TIMI, handler);
    Halt();
}

static void play_sound(void)
{
    g_PSG_RegPort = 8;
    g_PSG_DataPort = 0;
    g_MSXMusic_IndexPort = 0x30;
    g_MSXMusic_DataPort = 0x0F;
}

static void draw(void)
{
    VDP_Poke_16K(0, 0x1800);
    VDP_SetPaletteEntry(1, 0);
    VDP_RegWrite(17, 7);
}

static void joystick_race(void)
{
    hook(play_sound);
    guard();
    g_PSG_RegPort = 14;
    (void)g_PSG_StatPort; /* 0 interrupt-race */
}

static void music_race(void)
{
    hook(play_sound);
    g_MSXMusic_IndexPort = 0x31;
    guard();
    if (fixed) {
        g_MSXMusic_IndexPort = 0x31;
    }
    g_MSXMusic_DataPort = 0x0F; /* 1 interrupt-race */
}

static void vram_race(void)
{
    hook(fixed ? play_sound : draw);
    VDP_WriteVRAM_16K(solid, 0x1800, sizeof solid); /* 2 interrupt-race */
}

static void register_race(void)
{
    guard();
    g_VDP_RegPort = 4;
    g_VDP_RegPort = 0x87; /* 3 interrupt-race */
}

static void palette_race(void)
{
    hook(draw);
    VDP_RegWrite(16, 2);
    if (fixed) {
        BIOS_ClearHook(H_TIMI);
    }
    g_VDP_PalPort = 0x77, g_VDP_PalPort = 0x07; /* 4 interrupt-race */
}

static void indirect_race(void)
{
    hook(draw);
    VDP_RegWrite(17, 7);
    if (fixed) {
        BIOS_ClearHook(H_TIMI);
    }
    g_VDP_IRegPort = 4; /* 5 interrupt-race */
}

static void status_race(void)
{
    if (fixed) {
        VDP_ReadStatus(2);
        return;
    }
    VDP_RegWrite(15, 2);
    (void)g_VDP_StatPort; /* 6 interrupt-race */
    VDP_RegWrite(15, 0);
}

static void borrow_bank(void)
{
    const u8 old = GET_BANK_SEGMENT(3);
    SET_BANK_SEGMENT(3, 7); /* 7 handler-bank */
    if (fixed) {
        SET_BANK_SEGMENT(3, old);
    }
}

static void bank_left(void)
{
    hook(borrow_bank);
    EnableInterrupt();
    Halt();
    (void)*(volatile const u8 *)0xA000;
}

static void mixer_makes_an_output(void)
{
    BIOS_WritePSG(7, fixed ? 0xB8 : 0xF8); /* 8 psg-direction */
}

static void mixer_makes_an_input(void)
{
    BIOS_WritePSG(7, fixed ? 0xB8 : 0x38); /* 9 psg-direction */
}

static void external_video(void)
{
    VDP_RegWrite(0, fixed ? 0 : 1); /* 10 vdp-bits */
}

static void small_vram(void)
{
    VDP_RegWrite(8, fixed ? 0x0A : 0x02); /* 11 vdp-bits */
}

static void crowded_line(void)
{
    VDP_SetMode(VDP_MODE_SCREEN1);
    VDP_ClearVRAM();
    VDP_LoadSpritePattern(solid, 1, 1);
    VDP_DisableSpritesFrom(5);
    VDP_SetSpriteSM1(4, 200, fixed ? 58 : 57, 1, 15); /* 12 sprite-limit */
    for (u8 sprite = 0; sprite < 4; sprite++) {
        VDP_SetSpriteSM1(sprite, sprite * 20, 50, 1, 15);
    }
}

static void unwritten_page(void)
{
    VDP_SetMode(VDP_MODE_SCREEN5);
    VDP_EnableSprite(FALSE);
    VDP_CommandHMMV(0, 0, 256, fixed ? 512 : 256, 0);
    VDP_SetPage(1); /* 13 unwritten-vram */
    VDP_SetColor(4);
}

static void clear_line_flag(void)
{
    g_VDP_RegPort = 1, g_VDP_RegPort = 0x8F;
    (void)g_VDP_StatPort;
    g_VDP_RegPort = 0, g_VDP_RegPort = 0x8F;
}

static void line_interrupt_ignored(void)
{
    BIOS_SetHookCallback(H_KEYI, fixed ? clear_line_flag : play_sound);
    VDP_RegWrite(0, 0x10);
    Halt(); /* 14 endless-interrupt */
    VDP_RegWrite(0, 0);
}

static void halt_for_ever(void)
{
    if (!fixed) {
        DisableInterrupt();
    }
    Halt(); /* 15 endless-halt */
}

static void bios_switched_out(void)
{
    const u8 slots = g_PortPrimarySlot;
    g_PortPrimarySlot = fixed ? slots : slots | 3;
    Halt(); /* 16 no-interrupt-handler */
    g_PortPrimarySlot = slots;
}

static void write_to_rom(void)
{
    Poke(fixed ? 0x9000 : 0x8000, 2); /* 17 rom-write */
}

static void null_pointer(void)
{
    Poke(fixed ? 0xE000 : 0, 2); /* 18 null-access */
}

static void absent_device(void)
{
    if (!fixed) {
        g_MSXAudio_IndexPort = 0; /* 19 not-modelled */
    }
}

static void bios_vram_race(void)
{
    hook(fixed ? play_sound : draw);
    BIOS_CopyToVRAM(solid, 0x1800, sizeof solid); /* 20 interrupt-race */
}

static const callback mistakes[] = {
    joystick_race,  music_race,        vram_race,    register_race,         palette_race,
    indirect_race,  status_race,       bank_left,    mixer_makes_an_output, mixer_makes_an_input,
    external_video, small_vram,        crowded_line, unwritten_page,        line_interrupt_ignored,
    halt_for_ever,  bios_switched_out, write_to_rom, null_pointer,          absent_device,
    bios_vram_race,
};

void main(void)
{
    mistakes[chosen]();
    EnableInterrupt();
    for (;;) {
        Halt();
    }
}

/* Each of the GBA's rules, broken if WRONG is 1 and kept if it is 0. A comment names the rule on
 * the line where it is to be reported. */
#include "probe.h"

#define EITHER(wrong, right) (WRONG ? (wrong) : (right))

static u32 words[0x4000] IN_EWRAM;
static const u32 packed[] = {EITHER(0x430, 0x410), 0x03020100, 4};
static const u32 repeats_last_byte[] = {0x410, EITHER(0x00000140, 0x03020100), 4};

static void accesses(void)
{
    EITHER(ACCESS_8(MEM_OAM) = 1, ACCESS_16(MEM_OAM) = 1);   // byte-write-ignored
    EITHER(ACCESS_8(MEM_OBJ) = 1, ACCESS_16(MEM_OBJ) = 1);   // byte-write-ignored
    EITHER(ACCESS_8(MEM_VRAM) = 1, ACCESS_16(MEM_VRAM) = 1); // byte-write-doubled
    EITHER(ACCESS_16(MEM_SRAM) = 1, ACCESS_8(MEM_SRAM) = 1); // save-width
    words[0] = ACCESS_32((u8 *)words + EITHER(2, 4));        // misaligned-access
    R_BG0SCRLX = EITHER(R_BG0SCRLX, 0) + 1;                  // write-only-read
    ACCESS_32(EITHER(packed, words)) = 0;                    // rom-write
    words[0] = ACCESS_32(EITHER(NULL, words));               // null-access
    ACCESS_16(EITHER(0x00600000, 0x06000000)) = 0;           // unmapped-access
    ham_SetBgMode(3);
    ham_PutPixel(0, EITHER(210, 159), 0); // vram-write-dropped
    ham_SetBgMode(0);
    R_SNDCNT3 = EITHER(0, BIT7);
    R_SNDCNT1 = 0xFF77; // sound-off
}

static void transfers(void)
{
    const int count = EITHER(0x4000, 0x2000);
    TOOL_DMA3_SET(words, MEM_VRAM, count, 1, DMA_STARTAT_VBL)      // dma-overrun
    TOOL_DMA1_SET(words, MEM_VRAM, count / 64, 1, DMA_STARTAT_HBL) // dma-overrun
    R_DMA3CNT = R_DMA1CNT = 0;
    BIOS(0x06, 1, EITHER(0, 1), 0, 0);             // bios-argument
    BIOS(0x0B, EITHER(0, words), words, 1, 0);     // bios-argument
    BIOS(0x11, packed, words, 0, 0);               // bios-argument
    BIOS(0x12, repeats_last_byte, MEM_VRAM, 0, 0); // bios-argument
}

static void left_out(void)
{
    REG_SCCNT_L = EITHER(BIT7, 0);                       // not-modelled
    REG_DISPCNT_H = EITHER(1, 0);                        // not-modelled
    words[0] = ACCESS_16(EITHER(MEM_EEPROM, MEM_VRAM));  // not-modelled
    EITHER(BIOS(0x25, 0, 0, 0, 0), BIOS(8, 0, 0, 0, 0)); // not-modelled
    ACCESS_8(MEM_SRAM + 0x5555) = 0xAA;
    ACCESS_8(MEM_SRAM + 0x2AAA) = EITHER(0x55, 0); // not-modelled
}

static void on_blank(void)
{
    R_INTREQ = BIT0;
    ACCESS_16(0x03007FF8) = BIT0;
}

/* It does its duty only after a dozen calls without acknowledging, and a dozen without reporting.
 */
static void on_blank_lazily(void)
{
    static int calls;
    if (++calls > EITHER(12, 0)) {
        R_INTREQ = BIT0;
    }
    if (calls > EITHER(24, 0)) {
        ACCESS_16(0x03007FF8) = BIT0;
    }
}

static void handlers(void)
{
    REG_INTERUPT = (u32)on_blank_lazily;
    R_INTMST = 1;
    BIOS(2, 0, 0, 0, 0); // endless-interrupt
    BIOS(5, 0, 0, 0, 0); // unreported-interrupt
}

static void sprites(void)
{
    R_DISCNT = BIT12;
    *MEM_OBJ_PTR = 1;
    for (int i = 0; i < EITHER(100, 128); i++) {
        HAM_OAM(i, 0) = BIT9;
    }
    for (int frame = 0; frame < 20; frame++) {
        BIOS(5, 0, 0, 0, 0); // unset-sprite
    }
    for (int i = 0; i < 128; i++) {
        HAM_OAM(i, 0) = i < EITHER(20, 18) ? 50 : BIT9;
        HAM_OAM(i, 1) = 3 << 14 | i;
    }
    for (int frame = 0; frame < 20; frame++) {
        BIOS(5, 0, 0, 0, 0); // sprite-line-limit
    }
}

int main(void)
{
    accesses();
    transfers();
    left_out();
    REG_INTERUPT = (u32)on_blank;
    R_DISSTAT = BIT3;
    R_INTENA = BIT0;
    sprites();
    handlers();
    REG_INTERUPT = EITHER(0, (u32)on_blank);
    BIOS(5, 0, 0, 0, 0); // no-interrupt-handler
    return 0;
}

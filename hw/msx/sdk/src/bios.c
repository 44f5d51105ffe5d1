/* The BIOS's slots, text, sound and input. */
#include "../include/bios.h"
#include "services.h"

static u8 call(u16 entry, u8 a)
{
    return (u8)__msx_bios(entry, a, 0, 0, 0);
}

static void call_for_each(u16 entry, const c8 *text)
{
    for (; *text != '\0'; text++) {
        call(entry, *text);
    }
}

void BIOS_Reboot(void)
{
    call(R_CHKRAM, 0);
}

void BIOS_Exit(u8 status)
{
    (void)status;
    BIOS_Reboot();
}

u8 BIOS_GetMSXVersion(void)
{
    return g_MSXVER;
}

void BIOS_SetCPUMode(u8 mode)
{
    call(R_CHGCPU, mode);
}

u8 BIOS_GetCPUMode(void)
{
    return call(R_GETCPU, 0);
}

static u8 call_for_slot(u16 entry, u8 slot, u16 address, u8 value)
{
    const u8 result = (u8)__msx_bios(entry, slot, 0, value, address);
    INTERRUPTS_ON();
    return result;
}

u8 BIOS_InterSlotRead(u8 slot, u16 address)
{
    return call_for_slot(R_RDSLT, slot, address, 0);
}

void BIOS_InterSlotWrite(u8 slot, u16 address, u8 value)
{
    call_for_slot(R_WRSLT, slot, address, value);
}

void BIOS_SwitchSlot(u8 page, u8 slot)
{
    call_for_slot(R_ENASLT, slot, (u16)page << 14, 0);
}

void BIOS_InterSlotCall(u8 slot, u16 address)
{
#ifdef __GOLDCART__
    if (slot == Sys_GetPageSlot(address >> 14)) {
        __asm__("di"); /* As CALSLT does. */
        Call(address);
    } else {
        call(R_CALSLT, slot);
    }
#else
    u8 code[5];
    BIOS_SetHookInterSlotCallback((u16)code, slot, (callback)address);
    call((u16)code, 0);
#endif
    INTERRUPTS_ON();
}

void BIOS_ClearScreen(void)
{
    call(R_CLS, 0);
}

void BIOS_TextSetCursor(u8 x, u8 y)
{
    __msx_bios(R_POSIT, 0, 0, 0, FC88(x, y));
}

void BIOS_TextPrintChar(c8 character)
{
    call(R_CHPUT, character);
}

void BIOS_TextPrint(const c8 *text)
{
    call_for_each(R_CHPUT, text);
}

void BIOS_TextPrintAt(u8 x, u8 y, const c8 *text)
{
    BIOS_TextSetCursor(x, y);
    BIOS_TextPrint(text);
}

void BIOS_GraphSetCursor(u16 x, u16 y)
{
    g_GRPACX = x;
    g_GRPACY = y;
}

void BIOS_GraphSetOperator(u8 operation)
{
    g_LOGOPR = operation;
}

void BIOS_GraphPrintChar(u8 character)
{
    call(R_GRPPRT, character);
}

void BIOS_GraphPrint(const c8 *text)
{
    call_for_each(R_GRPPRT, text);
}

void BIOS_GraphPrintAt(u16 x, u16 y, const c8 *text)
{
    BIOS_GraphSetCursor(x, y);
    BIOS_GraphPrint(text);
}

bool BIOS_IsPrinterReady(void)
{
    return call(R_LPTSTT, 0);
}

void BIOS_PrinterSendChar(u8 character)
{
    call(R_LPTOUT, character);
}

void BIOS_PrinterSendString(const u8 *text)
{
    call_for_each(R_LPTOUT, text);
}

void BIOS_PrinterOutput(u8 character)
{
    call(R_OUTDLP, character);
}

void BIOS_PrinterChangePage(void)
{
    call(R_LPTOUT, ASCII_FORM_FEED);
}

void BIOS_InitPSG(void)
{
    INTERRUPTS_OFF();
    call(R_GICINI, 0);
    INTERRUPTS_ON();
}

void BIOS_WritePSG(u8 reg, u8 value)
{
    __msx_bios(R_WRTPSG, reg, 0, value, 0);
}

u8 BIOS_ReadPSG(u8 reg)
{
    return call(R_RDPSG, reg);
}

bool BIOS_PlayPSG(const BIOS_QCB *queues)
{
    const bool idle = g_MUSICF == 0;
    if (idle) {
        INTERRUPTS_OFF();
        Mem_Copy(queues, (void *)M_QUETAB, 3 * sizeof *queues);
        Poke(M_PLYCNT, 1);
        call(R_STRTMS, 0);
        INTERRUPTS_ON();
    }
    return idle;
}

bool BIOS_IsPSGPlaying(void)
{
    return Peek(M_PLYCNT) > 0;
}

void BIOS_Beep(void)
{
    call(R_BEEP, 0);
}

void BIOS_Set1BitSound(bool on)
{
    call(R_CHGSND, on);
}

void BIOS_SetKeyClick(bool enable)
{
    g_CLIKSW = enable;
}

bool BIOS_IsKeyPressed(u8 key)
{
    return KEYBOARD_HOLD(key);
}

u8 BIOS_GetKeyboardMatrix(u8 row)
{
    return call(R_SNSMAT, row);
}

c8 BIOS_GetCharacter(void)
{
    return call(R_CHGET, 0);
}

u8 BIOS_HasCharacter(void)
{
    return call(R_CHSNS, 0) != 0 ? BIOS_GetCharacter() : 0;
}

u8 BIOS_GetJoystickDirection(u8 port)
{
    return call(R_GTSTCK, port);
}

bool BIOS_GetJoystickTrigger(u8 trigger)
{
    return call(R_GTTRIG, trigger);
}

u8 BIOS_GetTouchPad(u8 item)
{
    return call(R_GTPAD, item);
}

u8 BIOS_GetPaddle(u8 paddle)
{
    return call(R_GTPDL, paddle);
}

/* Booting, the interrupt handler and hooks. */
#include "hw/msx/bios/bios.h"

#include <string.h>

#include "hw/msx/bios/keys.h"
#include "hw/msx/bios/rom.h"
#include "hw/msx/bios/video.h"
#include "hw/msx/bios/work_area.h"
#include "hw/msx/slots.h"

enum opcode {
    Z80_NOP = 0x00,
    Z80_JP = 0xC3,
    Z80_RET = 0xC9,
    Z80_CALL = 0xCD,
    Z80_CALLF = 0xF7, /* RST 30h, then a slot and an address. */
};

enum {
    MODE_128K_VRAM = 0x04,
    JUMP_TABLE_END = 0x0190,
    MAX_HOOK_INSTRUCTIONS = 64,
};

void bios_boot(struct machine_host *host)
{
    uint8_t *memory = host->memory;
    memset(memory + MSX_WORK_AREA, 0, 0x10000 - MSX_WORK_AREA);
    memset(memory + BIOS_H_KEYI, Z80_RET, BIOS_HOOKS_END - BIOS_H_KEYI);
    memory[BIOS_CLIKSW] = 1;
    memory[BIOS_MODE] = MODE_128K_VRAM;
    bios_set_word(host, BIOS_CGPNT + 1, BIOS_FONT_ADDRESS);
    bios_set_word(host, BIOS_BOTTOM, 0x8000);
    bios_set_word(host, BIOS_HIMEM, MSX_WORK_AREA);
    bios_set_word(host, BIOS_JIFFY, host->seed);
    bios_boot_keys(host);
    bios_boot_video(host);
}

static bool is_hook(const struct machine_host *host, uint16_t address)
{
    const uint8_t opcode = address >= MAPPER_END ? host->memory[address] : Z80_NOP;
    return opcode == Z80_RET || opcode == Z80_JP || opcode == Z80_CALL || opcode == Z80_CALLF;
}

static uint16_t operand(struct machine_host *host, unsigned address)
{
    return (uint16_t)(msx_load(host, (uint16_t)address) | msx_load(host, (uint16_t)(address + 1))
                                                              << 8);
}

/* Runs the few instructions that hooks are made of. `fuel` ends a chain that leads to itself. */
static void run_hook(struct machine_host *host, uint16_t address, uint32_t a, unsigned *fuel)
{
    for (uint8_t opcode; (opcode = msx_load(host, address)) != Z80_RET;) {
        if (*fuel == 0 || (opcode != Z80_NOP && !is_hook(host, address))) {
            host->core->report(host, &machine_rule_not_modelled,
                               "a hook leads to Z80 code at 0x%04X, which is not run", address);
            return;
        }
        --*fuel;
        address = (uint16_t)(address + (opcode == Z80_CALLF ? 2 : 1));
        if (opcode == Z80_NOP) {
            continue;
        }
        const uint16_t target = operand(host, address);
        if (is_hook(host, target)) {
            run_hook(host, target, a, fuel);
        } else {
            host->core->call(host, target, &a, 1);
        }
        if (opcode == Z80_JP) {
            return;
        }
        address = (uint16_t)(address + 2);
    }
}

static void call_hook(struct machine_host *host, uint16_t address, uint32_t a)
{
    unsigned fuel = MAX_HOOK_INSTRUCTIONS;
    if (host->memory[address] != Z80_RET) {
        run_hook(host, address, a, &fuel);
    }
}

void bios_interrupt(struct machine_host *host)
{
    call_hook(host, BIOS_H_KEYI, 0);
    const uint8_t status = v9958_read_port(msx_vdp(host), V9958_PORT_CONTROL);
    if (status & V9958_S0_F) {
        call_hook(host, BIOS_H_TIMI, status);
        host->memory[BIOS_STATFL] = status;
        bios_set_word(host, BIOS_JIFFY, bios_word(host, BIOS_JIFFY) + 1U);
        bios_scan_keys(host);
    }
}

bool bios_call_pointer(struct machine_host *host, uint32_t address, const uint32_t *words,
                       uint32_t count, struct machine_reading *result)
{
    /* SDCC passes a byte in A, or a word in HL, and then a word in DE. */
    const uint32_t first = count > 0 ? words[0] : 0;
    const struct bios_registers registers = {
        .a = (uint8_t)first,
        .de = (uint16_t)(count > 1 ? words[1] : 0),
        .hl = (uint16_t)first,
    };
    /* Address 0 restarts the machine, but a call of it is far more often a null pointer. */
    if (address != 0 && address < JUMP_TABLE_END && msx_slot_at(msx_of(host), 0) == MSX_SLOT_BIOS) {
        *result = bios_call(host, (uint16_t)address, registers);
        return true;
    }
    if (address < MSX_PORTS && is_hook(host, (uint16_t)address)) {
        call_hook(host, (uint16_t)address, registers.a);
        return true;
    }
    return false;
}

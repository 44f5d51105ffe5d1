/* The CPU's 24-bit address space, outside the ranges that a game reaches directly. The cartridge is
 * HiROM, with its save RAM also where LoROM cartridges have it. */
#include "hw/snes/snes.h"

enum {
    ADDRESS_MASK = 0xFFFFFF,
    NULL_SIZE = 0x100, /* The direct page, where a C compiler keeps its own registers. */
    PORTS = 0x2100,
    HIROM_SAVE = 0x6000,
    HIROM_SAVE_SIZE = 0x2000,
    UPPER_HALF = 0x8000,
};

/* Banks $00 to $3F and $80 to $BF have low RAM and the registers. */
static bool in_system_bank(uint32_t address)
{
    return (address & 0x400000) == 0;
}

bool snes_bus_locate(uint32_t address, uint32_t *place)
{
    const uint32_t offset = address % SNES_BANK_SIZE;
    if (address - SNES_WRAM_START < SNES_WRAM_SIZE || address - SNES_SAVE_START < SNES_SAVE_SIZE) {
        *place = address;
    } else if (!in_system_bank(address) || offset >= UPPER_HALF) {
        *place = address | SNES_ROM_START;
    } else if (offset < SNES_LOW_RAM_SIZE) {
        *place = SNES_WRAM_START + offset;
    } else if (offset >= HIROM_SAVE && (address & 0x200000)) {
        const uint32_t bank = address / SNES_BANK_SIZE;
        *place = SNES_SAVE_START + (bank * HIROM_SAVE_SIZE + offset - HIROM_SAVE) % SNES_SAVE_SIZE;
    } else {
        return false;
    }
    return true;
}

bool snes_bus_peek(const struct machine_host *host, uint32_t address, uint8_t *value)
{
    uint32_t place = 0;
    if (!snes_bus_locate(address & ADDRESS_MASK, &place)) {
        return false;
    }
    *value = host->memory[place];
    return true;
}

static bool is_readable(unsigned offset)
{
    return offset == SNES_JOYSER0 || offset == SNES_JOYSER1 ||
           (offset >= SNES_RDNMI && offset <= SNES_JOY4H);
}

static bool is_writable(unsigned offset)
{
    return offset == SNES_JOYSER0 || (offset >= SNES_NMITIMEN && offset <= SNES_MEMSEL);
}

static void report_stray(struct machine_host *host, uint32_t address, const char *verb)
{
    const unsigned offset = address % SNES_BANK_SIZE;
    if (is_readable(offset) || is_writable(offset)) {
        host->core->report(host, &snes_rule_register_direction, "$%04X cannot be %s", offset, verb);
    } else {
        host->core->report(host, &machine_rule_unmapped_access, "$%06X is %s, and nothing is there",
                           address, verb);
    }
}

static struct machine_reading read_byte(struct machine_host *host, uint32_t address)
{
    struct snes *snes = host->state;
    const unsigned offset = address % SNES_BANK_SIZE;
    uint8_t value = 0;
    if (snes_bus_peek(host, address, &value)) {
        return machine_steady(value);
    }
    if (offset - PORTS <= UINT8_MAX) {
        return snes_port_read(host, (uint8_t)offset);
    }
    if (offset - SNES_DMA_REGISTERS < sizeof snes->dma.registers) {
        return machine_work(snes->dma.registers[offset - SNES_DMA_REGISTERS]);
    }
    if (!is_readable(offset)) {
        report_stray(host, address, "read");
    }
    return is_readable(offset) ? snes_cpu_read(&snes->cpu, host, offset) : machine_work(0);
}

/* A write that latches the pads or the raster counters looks at them, as a read does. */
static enum machine_access write_cpu(struct machine_host *host, unsigned offset, uint8_t value)
{
    struct snes *snes = host->state;
    enum machine_access kind =
        offset == SNES_JOYSER0 && snes->cpu.strobe ? MACHINE_POLL : MACHINE_WORK;
    if (offset == SNES_MDMAEN) {
        snes_dma_run(host, value);
    } else if (offset == SNES_HDMAEN) {
        host->reschedule |= snes->dma.hdma_enabled != value;
        snes->dma.hdma_enabled = value;
    } else {
        if (offset == SNES_WRIO && !(value & SNES_WRIO_LATCH)) {
            kind = snes_port_read(host, SNES_SLHV).kind;
        }
        snes_cpu_write(&snes->cpu, host, offset, value);
    }
    return kind;
}

static enum machine_access write_byte(struct machine_host *host, uint32_t address, uint8_t value)
{
    struct snes *snes = host->state;
    const unsigned offset = address % SNES_BANK_SIZE;
    uint32_t place = 0;
    if (in_system_bank(address) && offset - SNES_DMA_REGISTERS < sizeof snes->dma.registers) {
        snes->dma.registers[offset - SNES_DMA_REGISTERS] = value;
    } else if (in_system_bank(address) && offset - PORTS <= UINT8_MAX) {
        snes_port_write(host, (uint8_t)offset, value);
    } else if (in_system_bank(address) && is_writable(offset)) {
        return write_cpu(host, offset, value);
    } else if (!snes_bus_locate(address, &place)) {
        report_stray(host, address, "written");
    } else if (place >= SNES_ROM_START) {
        host->core->report(host, &machine_rule_rom_write, "ROM is written at $%06X", address);
    } else {
        host->memory[place] = value;
    }
    return MACHINE_WORK;
}

static void check_null(struct machine_host *host, uint32_t address, const char *verb)
{
    if (address < NULL_SIZE) {
        host->core->report(host, &machine_rule_null_access, "$%06X is %s", address, verb);
    }
}

struct machine_reading snes_bus_read(struct machine_host *host, uint32_t address, unsigned size,
                                     uint32_t)
{
    check_null(host, address, "read");
    struct machine_reading reading = read_byte(host, address & ADDRESS_MASK);
    for (unsigned i = 1; i < size; i++) {
        reading = machine_join(reading, read_byte(host, (address + i) & ADDRESS_MASK), i * 8);
    }
    return reading;
}

enum machine_access snes_bus_write(struct machine_host *host, uint32_t address, unsigned size,
                                   uint32_t value)
{
    check_null(host, address, "written");
    if (size == 2 && in_system_bank(address) && address % SNES_BANK_SIZE == PORTS + SNES_VMDATAL) {
        snes_audit_increment(host, true);
    }
    bool polls = false;
    for (unsigned i = 0; i < size; i++) {
        polls |= write_byte(host, (address + i) & ADDRESS_MASK, (uint8_t)(value >> i * 8)) ==
                 MACHINE_POLL;
    }
    return polls ? MACHINE_POLL : MACHINE_WORK;
}

#include "hw/gba/bus.h"

#include "hw/gba/gba.h"
#include "hw/gba/io.h"
#include "hw/gba/rules.h"

#define PAGE(address) ((address) >> 24)

enum {
    EEPROM = 0x0D000000,
    FLASH_COMMAND = GBA_SAVE + 0x2AAA,
    FLASH_UNLOCK = GBA_SAVE + 0x5555,
    GPIO = 0x080000C4,
    GPIO_SIZE = 6,
};

/* The memory behind an address, and how much of it follows without a break. */
struct span {
    uint8_t *bytes;
    uint32_t size;
};

static struct span mirrored(const struct machine_host *host, uint32_t address, uint32_t base,
                            uint32_t size)
{
    const uint32_t offset = address & (size - 1);
    return (struct span){host->memory + base + offset, size - offset};
}

static uint32_t vram_offset(uint32_t address)
{
    const uint32_t offset = address & 0x1FFFF;
    return offset < GBA_VRAM_SIZE ? offset : offset - 0x8000;
}

/* Only the sprites' part of VRAM is mirrored after its end, and bitmaps leave them half of it. */
static bool is_vram_gap(const struct machine_host *host, uint32_t address)
{
    return PAGE(address) == PAGE(GBA_VRAM) && (address & 0x1FFFF) >= GBA_VRAM_SIZE &&
           vram_offset(address) < gba_video_sprite_memory(gba_of(host)->video.registers);
}

static bool is_rom(uint32_t address)
{
    return address >= GBA_ROM && address < EEPROM;
}

static bool is_save(uint32_t address)
{
    return PAGE(address) >> 1 == PAGE(GBA_SAVE) >> 1;
}

static bool is_debug_port(uint32_t address)
{
    return address - GBA_DEBUG_PORT < GBA_DEBUG_PORT_SIZE;
}

static struct span find_memory(const struct machine_host *host, uint32_t address)
{
    switch (PAGE(address)) {
    case PAGE(GBA_EWRAM):
        return mirrored(host, address, GBA_EWRAM, GBA_EWRAM_SIZE);
    case PAGE(GBA_IWRAM):
        return mirrored(host, address, GBA_IWRAM, GBA_IWRAM_SIZE);
    case PAGE(GBA_PALETTE):
        return mirrored(host, address, GBA_PALETTE, GBA_PALETTE_SIZE);
    case PAGE(GBA_OAM):
        return mirrored(host, address, GBA_OAM, GBA_OAM_SIZE);
    case PAGE(GBA_VRAM):
        if (is_vram_gap(host, address)) {
            return (struct span){0};
        }
        return (struct span){host->memory + GBA_VRAM + vram_offset(address),
                             GBA_VRAM_SIZE - vram_offset(address)};
    default:
        return is_rom(address) ? mirrored(host, address, GBA_ROM, GBA_ROM_SIZE) : (struct span){0};
    }
}

const uint8_t *gba_bus_memory(const struct machine_host *host, uint32_t address, uint32_t size)
{
    const struct span span = find_memory(host, address);
    return span.size >= size ? span.bytes : NULL;
}

static void report_nowhere(struct machine_host *host, const char *access, uint32_t address)
{
    if (PAGE(address) == PAGE(EEPROM)) {
        host->core->report(host, &machine_rule_not_modelled, "EEPROM save memory");
    } else {
        host->core->report(host,
                           address < GBA_BIOS_SIZE ? &machine_rule_null_access
                                                   : &machine_rule_unmapped_access,
                           "%s 0x%08X", access, address);
    }
}

static void check_width(struct machine_host *host, uint32_t address, unsigned size)
{
    if (is_save(address) && size > 1) {
        host->core->report(host, &gba_rule_save_width, "%u-bit access to save memory at 0x%08X",
                           size * 8, address);
    } else if (address & (size - 1)) {
        host->core->report(host, &gba_rule_misaligned_access, "%u-bit access to 0x%08X", size * 8,
                           address);
    }
}

static uint32_t read_memory(struct machine_host *host, uint32_t address, unsigned size)
{
    uint32_t value = 0;
    const struct span span = find_memory(host, address);
    if (span.bytes != NULL) {
        memcpy(&value, span.bytes, size);
    } else if (is_debug_port(address)) {
        for (unsigned i = 0; i < size; i++) {
            const uint32_t offset = address - GBA_DEBUG_PORT + i;
            value |= (uint32_t)gba_debug_port_read(&gba_of(host)->debug_port, offset) << i * 8;
        }
    } else {
        report_nowhere(host, "read of", address);
    }
    return value;
}

struct machine_reading gba_bus_load(struct machine_host *host, uint32_t address, unsigned size,
                                    uint32_t compared)
{
    check_width(host, address, size);
    if (is_save(address)) {
        return machine_steady(gba_of(host)->save[address % GBA_SAVE_SIZE] *
                              (0x01010101U >> (32 - size * 8)));
    }
    const uint32_t start = address & ~(size - 1);
    if (start == address && address - GBA_IO < GBA_IO_SIZE) {
        return gba_io_read(host, address - GBA_IO, size,
                           compared); /* The usual case, kept quick. */
    }
    struct machine_reading reading = start - GBA_IO < GBA_IO_SIZE
                                         ? gba_io_read(host, start - GBA_IO, size, compared)
                                         : machine_steady(read_memory(host, start, size));
    const unsigned rotation = (address - start) * 8;
    reading.value = reading.value >> rotation | reading.value << (-rotation & 31);
    return reading;
}

bool gba_bus_peek(const struct machine_host *host, uint32_t address, uint8_t *value)
{
    const struct span span = find_memory(host, address);
    if (span.bytes != NULL) {
        *value = *span.bytes;
    } else if (is_save(address)) {
        *value = gba_of(host)->save[address % GBA_SAVE_SIZE];
    } else if (address - GBA_IO < GBA_IO_SIZE) {
        *value = (uint8_t)(gba_io_peek(host, (address - GBA_IO) & ~1U) >> address % 2 * 8);
    } else {
        return false;
    }
    return true;
}

static void write_video_byte(struct machine_host *host, uint32_t address, uint8_t value)
{
    const uint32_t sprite_memory = gba_video_sprite_memory(gba_of(host)->video.registers);
    if (PAGE(address) == PAGE(GBA_OAM) ||
        (PAGE(address) == PAGE(GBA_VRAM) && vram_offset(address) >= sprite_memory)) {
        host->core->report(host, &gba_rule_byte_write_ignored, "byte write to %s at 0x%08X",
                           PAGE(address) == PAGE(GBA_OAM) ? "OAM" : "sprite tiles", address);
        return;
    }
    host->core->report(host, &gba_rule_byte_write_doubled, "byte write to %s at 0x%08X",
                       PAGE(address) == PAGE(GBA_VRAM) ? "VRAM" : "the palette", address);
    memset(find_memory(host, address & ~1U).bytes, value, 2);
}

static void write_debug_port(struct machine_host *host, uint32_t offset, unsigned size,
                             uint32_t value)
{
    for (unsigned i = 0; i < size; i++) {
        char line[GBA_DEBUG_TEXT_SIZE + 1];
        const size_t length = gba_debug_port_write(&gba_of(host)->debug_port, offset + i,
                                                   (uint8_t)(value >> i * 8), line);
        if (length > 0) {
            host->core->log(host, line, length);
        }
    }
}

static void write_save(struct machine_host *host, uint32_t address, uint8_t value)
{
    uint8_t *save = gba_of(host)->save;
    if (address == FLASH_COMMAND && value == 0x55 && save[FLASH_UNLOCK % GBA_SAVE_SIZE] == 0xAA) {
        host->core->report(host, &machine_rule_not_modelled, "flash save memory");
    }
    save[address % GBA_SAVE_SIZE] = value;
}

void gba_bus_write(struct machine_host *host, uint32_t address, unsigned size, uint32_t value)
{
    check_width(host, address, size);
    const uint32_t aligned = address & ~(size - 1);
    if (aligned - GBA_IO < GBA_IO_SIZE) {
        gba_io_write(host, aligned - GBA_IO, size, value);
        return;
    }
    const struct span span = find_memory(host, aligned);
    if (aligned - GPIO < GPIO_SIZE) {
        host->core->report(host, &machine_rule_not_modelled, "the cartridge's clock or rumble");
    } else if (is_rom(address)) {
        host->core->report(host, &machine_rule_rom_write, "write to 0x%08X", address);
    } else if (span.bytes != NULL && size == 1 && address >= GBA_PALETTE) {
        write_video_byte(host, address, (uint8_t)value);
    } else if (span.bytes != NULL) {
        memcpy(span.bytes, &value, size);
    } else if (is_save(address)) {
        write_save(host, address, (uint8_t)(value >> (address - aligned) * 8));
    } else if (is_vram_gap(host, address)) {
        host->core->report(host, &gba_rule_vram_write_dropped, "write past VRAM, to 0x%08X",
                           address);
    } else if (is_debug_port(aligned)) {
        write_debug_port(host, aligned - GBA_DEBUG_PORT, size, value);
    } else {
        report_nowhere(host, "write to", address);
    }
}

static void fill(uint8_t *bytes, uint32_t size, uint32_t word)
{
    typedef uint32_t words __attribute__((vector_size(16)));
    const words pattern = {word, word, word, word};
    uint32_t done = 0;
#pragma GCC unroll 4
    for (; size - done >= sizeof pattern; done += sizeof pattern) {
        memcpy(bytes + done, &pattern, sizeof pattern);
    }
    for (; done < size; done += 2) {
        gba_store16(bytes + done, (uint16_t)(word >> done % 4 * 8));
    }
}

static uint32_t latch_unit(uint32_t value, unsigned unit)
{
    return unit == 2 ? (value & 0xFFFF) * 0x10001 : value;
}

static uint32_t load_unit(const uint8_t *bytes, unsigned unit)
{
    return latch_unit(unit == 2 ? gba_load16(bytes) : gba_load32(bytes), unit);
}

/* Does a plain copy or fill at once, where that equals doing it a unit at a time. */
static bool transfer_block(struct machine_host *host, struct gba_transfer *transfer)
{
    const unsigned unit = transfer->unit;
    const uint32_t size = transfer->count * unit;
    const struct span from = find_memory(host, transfer->source);
    const struct span to = find_memory(host, transfer->target);
    if (transfer->target_stride <= 0 || to.size < size || is_rom(transfer->target) ||
        from.bytes == NULL || transfer->source_stride < 0 || size == 0) {
        return false;
    }
    if (transfer->source_stride == 0) {
        fill(to.bytes, size, load_unit(from.bytes, unit));
    } else if (from.size >= size && (to.bytes <= from.bytes || to.bytes >= from.bytes + size)) {
        memmove(to.bytes, from.bytes, size);
        transfer->source += size;
    } else {
        return false;
    }
    transfer->target += size;
    transfer->latch = load_unit(to.bytes + size - unit, unit);
    return true;
}

void gba_bus_transfer(struct machine_host *host, struct gba_transfer *transfer)
{
    if (transfer_block(host, transfer)) {
        return;
    }
    const unsigned unit = transfer->unit;
    for (uint32_t i = 0; i < transfer->count; i++) {
        const uint32_t value = gba_bus_read(host, transfer->source, unit);
        if (transfer->source >= GBA_EWRAM) {
            transfer->latch = latch_unit(value, unit);
        }
        gba_bus_write(host, transfer->target, unit, transfer->latch);
        transfer->source += (uint32_t)transfer->source_stride;
        transfer->target += (uint32_t)transfer->target_stride;
    }
}

static uint32_t access_cycles(uint32_t address, unsigned unit)
{
    const uint32_t halves = unit / 2;
    switch (PAGE(address)) {
    case PAGE(GBA_EWRAM):
        return 3 * halves;
    case PAGE(GBA_PALETTE):
    case PAGE(GBA_VRAM):
        return halves;
    default:
        return address >= GBA_ROM ? 2 * halves : 1;
    }
}

uint32_t gba_bus_transfer_cycles(const struct gba_transfer *transfer)
{
    return transfer->count * (access_cycles(transfer->source, transfer->unit) +
                              access_cycles(transfer->target, transfer->unit));
}

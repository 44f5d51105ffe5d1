#include "hw/gba/layout.h"

#include "hw/gba/memory.h"

enum {
    HEADER_SIZE = 0x100, /* The cartridge's header, and the port that some cartridges have. */
    LEAST_STACK = 0x800,
};

static const struct cartridge_area rom = {"ROM", GBA_ROM + HEADER_SIZE, GBA_ROM_SIZE - HEADER_SIZE,
                                          HEADER_SIZE};
static const struct cartridge_area ewram = {"EWRAM", GBA_EWRAM, GBA_EWRAM_SIZE,
                                            CARTRIDGE_NOT_IN_ROM};
static const struct cartridge_area iwram = {"IWRAM", GBA_IWRAM, GBA_STACK_TOP - GBA_IWRAM,
                                            CARTRIDGE_NOT_IN_ROM};

static bool in_section(const struct cartridge_object *object, const char *prefix)
{
    return strncmp(object->section, prefix, strlen(prefix)) == 0;
}

static const struct cartridge_area *first_choice(const struct cartridge_object *object)
{
    if (object->kind == CARTRIDGE_CODE) {
        return &rom;
    }
    if (object->kind == CARTRIDGE_HEAP || in_section(object, ".ewram") ||
        in_section(object, ".sbss")) {
        return &ewram;
    }
    if (in_section(object, ".iwram")) {
        return &iwram;
    }
    const bool constant = object->kind == CARTRIDGE_CONSTANT || in_section(object, ".rodata") ||
                          in_section(object, ".text");
    return constant ? &rom : &iwram;
}

bool gba_place(const void *, const struct cartridge_object *object, unsigned choice,
               struct cartridge_area *area)
{
    const struct cartridge_area *first = first_choice(object);
    /* Toolchains differ in where plain variables go, so those that do not fit are not refused. */
    if (first == &iwram && object->kind == CARTRIDGE_VARIABLE && !in_section(object, ".iwram")) {
        *area = choice == 0 ? iwram : ewram;
        area->size -= choice == 0 ? LEAST_STACK : 0;
        return choice < 2;
    }
    *area = *first;
    return choice == 0;
}

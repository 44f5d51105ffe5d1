/* Named values in save memory. The layout is goldcart's, and docs/gba.md gives it. */
#include <mygba.h>

enum {
    SAVE_SIZE = 0x8000,
    MAX_NAME = 45
};

/* The value's bytes follow it. An empty name ends the list. */
struct record {
    char name[MAX_NAME + 1];
    u16 size;
};

static const char signature[] = {'H', 'A', 'M', 'S', 'A', 'V', 'E', '1'};

static void move(volatile void *target, const volatile void *source, u32 size)
{
    for (u32 i = 0; i < size; i++) {
        ((vu8 *)target)[i] = ((const vu8 *)source)[i];
    }
}

void ham_ResetRAM(void)
{
    move(MEM_SRAM_PTR, signature, sizeof signature);
    ACCESS_8(MEM_SRAM + sizeof signature) = '\0';
}

u32 ham_InitRAM(u32 type)
{
    char found[sizeof signature];
    ASSERT(type == RAM_TYPE_SRAM_256K, "ham_InitRAM: the type is SRAM, as no other is modelled")
    move(found, MEM_SRAM_PTR, sizeof found);
    const bool known = memcmp(found, signature, sizeof found) == 0;
    if (!known) {
        ham_ResetRAM();
    }
    return known;
}

/* Gives the offset of the record with this name, or else of the list's end. */
static u32 find(const char *name, struct record *record)
{
    u32 offset = sizeof signature;
    for (;; offset += sizeof *record + record->size) {
        ASSERT(offset + sizeof *record <= SAVE_SIZE, "HAM: ham_InitRAM has set save memory up")
        move(record, MEM_SRAM_PTR + offset, sizeof *record);
        if (record->name[0] == '\0' || strncmp(record->name, name, MAX_NAME) == 0) {
            return offset;
        }
    }
}

void ham_SaveRawToRAM(const char *name, const void *data, u32 bytes)
{
    struct record record;
    struct record last;
    const u32 offset = find(name, &record);
    const u32 old_size = record.name[0] != '\0' ? sizeof record + record.size : 0;
    const u32 end = find("", &last) - old_size;
    ASSERT(name[0] != '\0' && bytes < SAVE_SIZE && end + bytes + 2 * sizeof record <= SAVE_SIZE,
           "HAM: the value has a name, and save memory has room for it")
    move(MEM_SRAM_PTR + offset, MEM_SRAM_PTR + offset + old_size, end - offset);
    record = (struct record){.size = bytes};
    strncat(record.name, name, MAX_NAME);
    move(MEM_SRAM_PTR + end, &record, sizeof record);
    move(MEM_SRAM_PTR + end + sizeof record, data, bytes);
    ACCESS_8(MEM_SRAM + end + sizeof record + bytes) = '\0';
}

u32 ham_LoadRawFromRAM(const char *name, void *data)
{
    struct record record;
    const u32 offset = find(name, &record);
    if (record.name[0] == '\0') {
        return ~0U;
    }
    move(data, MEM_SRAM_PTR + offset + sizeof record, record.size);
    return 0;
}

void ham_SaveIntToRAM(const char *name, int value)
{
    ham_SaveRawToRAM(name, &value, sizeof value);
}

u32 ham_LoadIntFromRAM(const char *name, int *value)
{
    return ham_LoadRawFromRAM(name, value);
}

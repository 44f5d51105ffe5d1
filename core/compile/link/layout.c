/* Gives every object a guest address in the areas that the machine chooses, and makes the cartridge
 * image and the first contents of RAM. */
#include "core/compile/ir.h"
#include "core/compile/link/link.h"

enum {
    CODE_SIZE = 4, /* A function takes only an address, and only if it is pointed at. */
    STACK_ALIGNMENT = 8,
    MAX_ROM_BYTES = 512 << 20,
};

struct placed {
    const struct symbol *symbol;
    uint32_t rom_offset;
};

struct layout {
    struct program *program;
    GHashTable *used; /* Bytes, by the name of an area. */
    GArray *placed;
};

static uint8_t *extend(GByteArray *table, uint32_t offset, uint32_t size)
{
    const unsigned old_size = table->len;
    if (offset + size > old_size) {
        g_byte_array_set_size(table, offset + size);
        memset(table->data + old_size, 0, table->len - old_size);
    }
    return table->data + offset;
}

void layout_reserve_rom(struct program *program, uint32_t offset, const void *data, size_t size)
{
    if (offset + size > MAX_ROM_BYTES) {
        program_error(program, (struct place){0},
                      "the cartridge is larger than the limit of %d MiB", MAX_ROM_BYTES >> 20);
    } else if (size != 0) {
        const struct rom_block block = {offset, (uint32_t)size};
        memcpy(extend(program->tables[ABI_ROM], offset, block.size), data, size);
        g_array_append_val(program->rom_blocks, block);
    }
}

static uint32_t used_of(const struct layout *layout, const struct cartridge_area *area)
{
    return GPOINTER_TO_UINT(g_hash_table_lookup(layout->used, area->name));
}

/* The first free offset in the area at which the object may start. */
static uint64_t next_offset(const struct layout *layout, const struct cartridge_area *area,
                            uint32_t size, uint32_t alignment)
{
    const GArray *blocks = layout->program->rom_blocks;
    uint64_t offset = used_of(layout, area);
    for (bool moved = true; moved;) {
        offset += (alignment - (area->address + offset) % alignment) % alignment;
        moved = false;
        for (unsigned i = 0; area->rom_offset != CARTRIDGE_NOT_IN_ROM && i < blocks->len; i++) {
            const struct rom_block *block = &g_array_index(blocks, struct rom_block, i);
            const uint64_t start = area->rom_offset + offset;
            if (start < block->offset + block->size && block->offset < start + size) {
                offset = block->offset + block->size - area->rom_offset;
                moved = true;
            }
        }
    }
    return offset;
}

static void place(struct layout *layout, struct symbol *symbol,
                  const struct cartridge_object *object)
{
    struct program *program = layout->program;
    struct cartridge_area area = {.name = "memory"};
    struct cartridge_area next = area;
    const uint32_t alignment = object->kind == CARTRIDGE_CODE ? CODE_SIZE : symbol->alignment;
    for (unsigned choice = 0; program->machine->place(program->config, object, choice, &next);
         choice++) {
        area = next;
        const uint64_t offset = next_offset(layout, &area, object->size, alignment);
        if (offset + object->size <= area.size) {
            const bool in_rom = area.rom_offset != CARTRIDGE_NOT_IN_ROM;
            const struct placed placed = {symbol,
                                          area.rom_offset + (in_rom ? (uint32_t)offset : 0)};
            symbol->address = area.address + (uint32_t)offset;
            g_hash_table_insert(layout->used, g_strdup(area.name),
                                GUINT_TO_POINTER((uint32_t)offset + object->size));
            g_array_append_vals(layout->placed, &placed, object->kind != CARTRIDGE_CODE);
            return;
        }
    }
    program_error(program, symbols_place(symbol),
                  "%s (%u bytes) does not fit in %s, which has %u of its %u bytes left",
                  symbol->name, object->size, area.name,
                  area.size - MIN(area.size, used_of(layout, &area)), area.size);
}

static bool is_literal(const struct symbol *symbol)
{
    return symbol->value != NULL && LLVMGetLinkage(symbol->value) == LLVMPrivateLinkage;
}

/* One with a fixed address and no value of its own is a window on whatever is there. */
static void place_fixed(struct layout *layout, struct symbol *symbol,
                        const struct cartridge_object *object)
{
    struct program *program = layout->program;
    struct cartridge_area area;
    if (LLVMGetLinkage(symbol->value) == LLVMCommonLinkage) {
        return;
    }
    struct placed placed = {symbol, CARTRIDGE_NOT_IN_ROM};
    for (unsigned choice = 0; program->machine->place(program->config, object, choice, &area);
         choice++) {
        if (area.rom_offset != CARTRIDGE_NOT_IN_ROM && symbol->address - area.address < area.size) {
            placed.rom_offset = area.rom_offset + (symbol->address - area.address);
            const struct rom_block block = {placed.rom_offset, symbol->size};
            g_array_append_val(program->rom_blocks, block);
            symbol->address &= UINT32_MAX >> (32 - program->machine->address_bits);
            break;
        }
    }
    if (placed.rom_offset != CARTRIDGE_NOT_IN_ROM ||
        reach_holds(&program->reach, REACH_WRITE_WIDE, symbol->address, symbol->size)) {
        g_array_append_val(layout->placed, placed);
    } else if (!LLVMIsNull(LLVMGetInitializer(symbol->value))) {
        program_error(program, symbols_place(symbol),
                      "%s has a value, and its address 0x%X is in neither RAM nor this file's ROM",
                      symbol->name, symbol->address);
    }
}

enum pass {
    PASS_FIXED,
    PASS_NAMED,
    PASS_LITERALS,
    PASS_COUNT
};

static enum pass pass_of(const struct symbol *symbol)
{
    if (symbol->is_fixed) {
        return PASS_FIXED;
    }
    return is_literal(symbol) ? PASS_LITERALS : PASS_NAMED;
}

static void place_data(struct layout *layout, enum pass pass)
{
    EACH (struct unit, unit, layout->program->units) {
        EACH (struct symbol, symbol, unit->symbols) {
            if (symbol->kind != SYMBOL_DATA || !symbol->is_reached || pass_of(symbol) != pass) {
                continue;
            }
            const struct cartridge_object object = {
                symbol->is_read_only ? CARTRIDGE_CONSTANT : CARTRIDGE_VARIABLE,
                symbol->name,
                unit->name,
                symbol->section,
                symbol->size,
                symbol->is_fixed ? symbol->address : 0,
            };
            if (symbol->is_fixed) {
                place_fixed(layout, symbol, &object);
            } else {
                place(layout, symbol, &object);
            }
        }
    }
}

/* Start-up code leaves a section such as ".noinit" alone. Neighbours are loaded as one. */
static void add_load(struct program *program, const struct symbol *symbol)
{
    GByteArray *data = program->tables[ABI_DATA];
    GByteArray *loads = program->tables[ABI_LOADS];
    if (strstr(symbol->section, "noinit") != NULL || symbol->size == 0) {
        return;
    }
    const bool is_zero = symbol->value != NULL ? LLVMIsNull(LLVMGetInitializer(symbol->value))
                                               : symbol->bytes == NULL;
    const struct abi_load load = {symbol->address, symbol->size, is_zero ? 0 : symbol->size,
                                  data->len};
    if (!is_zero) {
        constant_write_symbol(program, symbol, extend(data, data->len, symbol->size));
    }
    struct abi_load *last =
        loads->len != 0 ? (struct abi_load *)(loads->data + loads->len) - 1 : NULL;
    if (last != NULL && last->address + last->size == load.address &&
        (is_zero || last->filled == last->size)) {
        last->size += load.size;
        last->filled += load.filled;
    } else {
        program_add_entry(program, ABI_LOADS, &load, sizeof load);
    }
}

static void write_contents(struct layout *layout)
{
    struct program *program = layout->program;
    for (unsigned i = 0; i < layout->placed->len; i++) {
        const struct placed *placed = &g_array_index(layout->placed, struct placed, i);
        if (placed->rom_offset == CARTRIDGE_NOT_IN_ROM) {
            add_load(program, placed->symbol);
        } else {
            constant_write_symbol(
                program, placed->symbol,
                extend(program->tables[ABI_ROM], placed->rom_offset, placed->symbol->size));
        }
    }
}

static struct cartridge_area area_for(const struct program *program,
                                      enum cartridge_object_kind kind)
{
    struct cartridge_area area = {0};
    program->machine->place(program->config, &(struct cartridge_object){kind, "", "", ""}, 0,
                            &area);
    return area;
}

static void set_address(const struct program *program, const char *name, uint32_t address)
{
    struct symbol *symbol = g_hash_table_lookup(program->by_name, name);
    if (symbol->kind == SYMBOL_ADDRESS) {
        symbol->address = address;
    }
}

/* A heap that shares the stack's area leaves it a quarter of what is free. */
static void place_stack_and_heap(const struct layout *layout)
{
    struct program *program = layout->program;
    const struct cartridge_area stack = area_for(program, CARTRIDGE_STACK);
    program->index.stack_floor = stack.address;
    program->index.stack_limit = stack.address + used_of(layout, &stack);
    program->index.stack_top = (stack.address + stack.size) / STACK_ALIGNMENT * STACK_ALIGNMENT;

    const struct cartridge_area heap = area_for(program, CARTRIDGE_HEAP);
    const uint32_t used = (uint32_t)MIN(next_offset(layout, &heap, 0, STACK_ALIGNMENT), heap.size);
    const uint32_t kept = strcmp(heap.name, stack.name) == 0 ? (heap.size - used) / 4 : 0;
    set_address(program, "__heap_start", heap.address + used);
    set_address(program, "__heap_end", heap.address + heap.size - kept);
}

void layout_program(struct program *program)
{
    struct layout layout = {
        program,
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
        g_array_new(false, false, sizeof(struct placed)),
    };
    place_data(&layout, PASS_FIXED);
    EACH (struct symbol, symbol, program->pointed_at) {
        place(&layout, symbol,
              &(struct cartridge_object){CARTRIDGE_CODE, symbol->name, "", "", CODE_SIZE});
    }
    place_data(&layout, PASS_NAMED);
    place_data(&layout, PASS_LITERALS);
    place_stack_and_heap(&layout);
    if (program->errors->len == 0) {
        write_contents(&layout);
    }
    program->index.entry = symbols_address(g_hash_table_lookup(program->by_name, LINK_ENTRY));
}

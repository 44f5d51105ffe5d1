/* Assembly that holds only data, as grit and bin2s write it. clang assembles it; each section of
 * the object becomes one piece of data, and each label a place in that. */
#include <elf.h>
#include <string.h>

#include "core/compile/link/link.h"

struct object {
    struct program *program;
    struct unit *unit;
    const char *bytes;
    const Elf32_Shdr *sections;
    struct symbol **pieces; /* By section. */
};

static const void *contents(const struct object *object, unsigned section)
{
    return object->bytes + object->sections[section].sh_offset;
}

static void add_piece(struct object *object, unsigned index, const char *name)
{
    const Elf32_Shdr *section = &object->sections[index];
    struct symbol *piece = symbols_new(object->unit, SYMBOL_DATA, name);
    piece->section = name;
    piece->size = section->sh_size;
    piece->alignment = MAX(section->sh_addralign, object->program->target->data_alignment);
    piece->is_read_only = (section->sh_flags & SHF_WRITE) == 0;
    piece->bytes = section->sh_type == SHT_NOBITS ? NULL : contents(object, index);
    piece->relocations = g_array_new(false, false, sizeof(struct relocation));
    object->pieces[index] = piece;
}

static struct symbol *piece_of(const struct object *object, const Elf32_Sym *entry)
{
    return entry->st_shndx < SHN_LORESERVE ? object->pieces[entry->st_shndx] : NULL;
}

/* ARM's assembler marks the start of instructions with "$a" or "$t". */
static void add_labels(struct object *object, unsigned table)
{
    const Elf32_Sym *entries = contents(object, table);
    const char *names = contents(object, object->sections[table].sh_link);
    for (size_t i = 0; i < object->sections[table].sh_size / sizeof *entries; i++) {
        const Elf32_Sym *entry = &entries[i];
        const char *name = names + entry->st_name;
        struct symbol *piece = piece_of(object, entry);
        if (piece != NULL && (g_str_has_prefix(name, "$a") || g_str_has_prefix(name, "$t"))) {
            piece->is_code = true;
        } else if (piece != NULL && ELF32_ST_BIND(entry->st_info) != STB_LOCAL) {
            struct symbol *label = symbols_new(object->unit, SYMBOL_LABEL, name);
            label->parent = piece;
            label->number = entry->st_value;
            label->is_weak = ELF32_ST_BIND(entry->st_info) == STB_WEAK;
            symbols_export(object->program, label);
        }
    }
}

static void add_relocations(struct object *object, unsigned index)
{
    const Elf32_Shdr *section = &object->sections[index];
    struct symbol *piece = object->pieces[section->sh_info];
    const Elf32_Sym *entries = contents(object, section->sh_link);
    const char *names = contents(object, object->sections[section->sh_link].sh_link);
    for (uint32_t at = 0; piece != NULL && at < section->sh_size; at += section->sh_entsize) {
        Elf32_Rela raw = {0};
        memcpy(&raw, (const char *)contents(object, index) + at, section->sh_entsize);
        const Elf32_Sym *entry = &entries[ELF32_R_SYM(raw.r_info)];
        const struct relocation relocation = {
            .offset = raw.r_offset,
            .size = object->program->target->pointer_size,
            .name = names + entry->st_name,
            .target = piece_of(object, entry),
            .addend = raw.r_addend + (int32_t)entry->st_value,
        };
        if (relocation.size == 2 || ELF32_R_TYPE(raw.r_info) == R_ARM_ABS32) {
            g_array_append_val(piece->relocations, relocation);
        } else {
            piece->is_code = true;
        }
    }
}

void object_add_unit(struct program *program, struct unit *unit)
{
    const char *bytes = g_bytes_get_data(unit->product, NULL);
    const Elf32_Ehdr *header = (const Elf32_Ehdr *)bytes;
    g_autofree struct symbol **pieces = g_new0(struct symbol *, header->e_shnum);
    struct object object = {program, unit, bytes, (const Elf32_Shdr *)(bytes + header->e_shoff),
                            pieces};
    const char *names = contents(&object, header->e_shstrndx);
    for (unsigned i = 0; i < header->e_shnum; i++) {
        const Elf32_Shdr *section = &object.sections[i];
        if (section->sh_type == SHT_PROGBITS || section->sh_type == SHT_NOBITS) {
            add_piece(&object, i, names + section->sh_name);
        }
    }
    for (unsigned i = 0; i < header->e_shnum; i++) {
        const uint32_t type = object.sections[i].sh_type;
        if (type == SHT_SYMTAB) {
            add_labels(&object, i);
        } else if (type == SHT_REL || type == SHT_RELA) {
            add_relocations(&object, i);
        }
    }
}

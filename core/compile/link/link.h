/* From units to one program: what each name means, what can be reached, and where it all lies. */
#pragma once

#include "core/compile/program.h"

#define LINK_ENTRY "__goldcart_start"

/* symbols.c */
struct symbol *symbols_new(struct unit *unit, enum symbol_kind kind, const char *name);
void symbols_export(struct program *program, struct symbol *symbol);
/* The services, the stubs and the ends of the heap. */
void symbols_add_builtin(struct program *program);
void symbols_add_unit(struct program *program, struct unit *unit);
struct place symbols_place(const struct symbol *symbol);
/* What a global of any unit stands for. NULL if it is no global, or is defined nowhere. */
struct symbol *symbols_find(const struct program *program, LLVMValueRef value);
/* The function, service or stub that a call names, or NULL. */
struct symbol *symbols_callee(const struct program *program, LLVMValueRef call);
uint32_t symbols_address(const struct symbol *symbol);

/* object.c: the symbols of a unit of assembly. */
void object_add_unit(struct program *program, struct unit *unit);

/* link.c: compiles the game and what it needs of the SDK, and lists what it can reach. */
void link_program(struct program *program);

/* constant.c */
uint32_t constant_size(const struct program *program, LLVMTypeRef type);
uint32_t constant_local_size(const struct program *program, LLVMValueRef local);
uint32_t constant_element_offset(const struct program *program, LLVMTypeRef type, unsigned index);
/* An integer or a pointer, once everything has its address. */
uint64_t constant_number(struct program *program, LLVMValueRef constant);
/* Writes a variable's first value over zeroed bytes. */
void constant_write_symbol(struct program *program, const struct symbol *symbol, uint8_t *bytes);

/* One index of an address calculation. */
struct term {
    LLVMValueRef index;
    uint32_t stride;
    uint32_t length;    /* Of the array, or 0 if it is not known. */
    bool moves_pointer; /* It is pointer arithmetic, not a subscript. */
};

/* Appends the indices of a `getelementptr` to `terms`, and gives the offset of its fields. */
uint32_t constant_split_address(const struct program *program, LLVMValueRef address, GArray *terms);

/* layout.c */
void layout_reserve_rom(struct program *program, uint32_t offset, const void *data, size_t size);
void layout_program(struct program *program);

/* describe.c: the tables of variables, types and enum constants. */
void describe_program(struct program *program);
/* Puts a unit's symbols, which must all be variables, in the order of their definitions. Clang
 * makes a variable with no initialiser where it is first used. */
void describe_sort_variables(struct program *program, struct unit *unit);
/* The name and type of a local, from its debug information. */
struct guest_type_name describe_local(struct program *program, LLVMMetadataRef variable);

/* What is known of a pointer before the game runs. */
#pragma once

#include "core/compile/link/link.h"

enum {
    ADDRESS_MAX_SUBSCRIPTS = 6
};

/* A pointer is its root, plus `offset`, plus each subscript times its stride, plus whatever
 * `is_open` stands for. */
struct address {
    enum {
        ADDRESS_CONSTANT,
        ADDRESS_LOCAL,
        ADDRESS_UNKNOWN
    } kind;
    LLVMValueRef root;
    uint32_t root_alignment; /* What its type says. */
    uint32_t base;           /* A constant root's value. */
    /* It includes `base`. That of an I/O port may be larger than a pointer holds. */
    uint32_t offset;
    bool is_open;
    /* The subscripts of arrays of known length. A constant one that is in bounds is in `offset`. */
    struct term subscripts[ADDRESS_MAX_SUBSCRIPTS];
    unsigned subscript_count;
};

struct address address_of(struct program *program, LLVMValueRef pointer);

static inline bool address_is_fixed(const struct address *address)
{
    return address->kind == ADDRESS_CONSTANT && !address->is_open && address->subscript_count == 0;
}

/* The largest offset at which an access of `size` bytes can end, if its subscripts are in
 * bounds. It is UINT64_MAX if that is not known, or if the access may not start at a multiple of
 * `alignment`. */
uint64_t address_end(const struct address *address, uint32_t size, uint32_t alignment);

/* Whether `size` bytes there are plain memory, as long as the subscripts keep within bounds. Their
 * address must also be a multiple of `alignment`. */
bool address_is_direct(const struct program *program, const struct address *address, unsigned kinds,
                       uint32_t size, uint32_t alignment);

/* `kinds` is a set of `enum reach_kind`. Gives where memory that allows them all ends, or 0. */
uint32_t address_reach_end(const struct program *program, unsigned kinds, uint32_t address);

/* What a load or store asks of the bus. */
struct access {
    LLVMValueRef pointer;
    LLVMTypeRef type;
    uint32_t size;
    unsigned kinds;
    bool is_unaligned; /* The compiler knew that the address may be odd. */
};

struct access address_access(const struct program *program, LLVMValueRef instruction);
/* What an access of `size` bytes must be aligned to, to be direct. */
uint32_t address_alignment(const struct program *program, uint32_t size, bool is_unaligned);

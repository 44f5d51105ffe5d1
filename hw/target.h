/* How C is compiled for a console: the sizes of its types, and what its compiler does where C
 * leaves a choice. `long` has four bytes everywhere. */
#pragma once

#include <stdint.h>

struct target {
    const char *const *flags; /* They tell clang of the same sizes. NULL-terminated. */
    uint8_t int_size;
    uint8_t pointer_size;
    uint8_t double_size;

    /* Every array, struct and section of assembly starts at a multiple of this. Where it is 1,
     * nothing at all is aligned. */
    uint8_t data_alignment;
    uint8_t stack_alignment;
    /* Each variable argument starts at a multiple of this and of its own alignment. Where it is 1,
     * they lie end to end. */
    uint8_t argument_alignment;
    /* The processor mishandles a misaligned access, so the machine's `read` and `write` see each.
     */
    bool strict_align;

    /* A float is converted to an integer of at least this many bits, and then cut to its type. */
    uint8_t conversion_bits;
    /* One that does not fit gives the lowest integer, and not the nearest. */
    bool misfit_gives_lowest;

    char assembly_comment;    /* It starts a comment in inline assembly. */
    bool file_scope_assembly; /* An `asm` outside any function is assembled, as data. */
};

/* The fields for ARM's EABI, as GCC has it. A machine that has no compiler of its own borrows it.
 */
#define TARGET_ARM_EABI                                                                            \
    .flags = (const char *const[]){"--target=armv4t-none-eabi", "-fshort-enums", nullptr},         \
    .int_size = 4, .pointer_size = 4, .double_size = 8, .data_alignment = 4, .stack_alignment = 8, \
    .argument_alignment = 4, .conversion_bits = 32, .assembly_comment = '@',                       \
    .file_scope_assembly = true

/* Inline assembly, as the calls of services that the machine makes of it. */
#pragma once

#include "core/compile/program.h"

enum {
    ASSEMBLY_MAX_OPERANDS = 16
};

struct assembly_step {
    const struct symbol *service;
    uint32_t argument;
};

struct assembly {
    GArray *steps;
    unsigned output_count;
    unsigned operand_count;
    uint32_t slots[ASSEMBLY_MAX_OPERANDS]; /* Outputs, then the call's arguments. */
    char *refused;                         /* The statement that cannot be run, or NULL. */
};

struct assembly *assembly_read(const struct program *program, LLVMValueRef call);
void assembly_free(struct assembly *assembly);

/* The machine's service of that name, or NULL. */
const struct symbol *assembly_service(const struct program *program, const char *name);

typedef struct assembly assembly_owner;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(assembly_owner, assembly_free)

/* From the linked program to a shared object for the host. */
#pragma once

#include "core/compile/program.h"

/* lower.c: the native module, of no use if the program now has errors. */
LLVMModuleRef lower_program(struct program *program);

/* native.c: readies an empty module for the host; and optimises, compiles and links a whole one. */
void native_prepare(LLVMModuleRef module);
GBytes *native_build(const struct program *program, LLVMModuleRef module, GError **error);

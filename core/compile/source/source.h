/* From the game's files and the SDK's to LLVM modules with the console's type sizes. */
#pragma once

#include "core/compile/program.h"

/* project.c: the units that the manifest and the machine ask for. */
struct unit *project_new_unit(const char *name, enum origin origin);
GPtrArray *project_units(struct program *program);

/* sdk.c: the SDK's units, compiled only when they may define something that is wanted. */
struct sdk;
struct sdk *sdk_open(struct program *program);
/* Gives units that it has not given before: those that mention one of `names` outside any
 * function, or, with no names, all. */
GPtrArray *sdk_take_units(struct sdk *sdk, GHashTable *names);

/* clang.c: gives each unit its product, or else adds to the program's errors. */
void clang_compile(struct program *program, GPtrArray *units);

/* promote.c: reads a unit's bitcode, and turns locals whose address is not taken into values. */
void promote_unit(struct program *program, struct unit *unit);

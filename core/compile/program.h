/* A game on its way through the compiler. The stages, in order:
 *
 *   source/  runs clang on each file, with the console's type sizes
 *   link/    finds what the game can reach, and gives it guest addresses and tables
 *   lower/   writes that code anew, as native code over guest memory and the clock
 *
 * The compiler is a short process, so what lasts until its end is not freed.
 */
#pragma once

#include <llvm-c/Core.h>
#include <llvm-c/Target.h>

#include "core/backend/reach.h"
#include "core/base/error.h"
#include "core/compile/build.h"
#include "core/compile/inputs.h"
#include "core/compile/toolchain.h"
#include "core/run/abi.h"

/* NOLINTBEGIN(bugprone-macro-parentheses): it declares its variable. */
#define EACH(type, item, array)                                                                    \
    for (type **item##_at = (type **)(array)->pdata, *item = NULL;                                 \
         item##_at != (type **)(array)->pdata + (array)->len && (item = *item##_at, true);         \
         item##_at++)
/* NOLINTEND(bugprone-macro-parentheses) */

/* Of two definitions of one name, the one that comes first here wins. */
enum origin {
    ORIGIN_GAME,
    ORIGIN_SDK,
    ORIGIN_LIBC,
    ORIGIN_COUNT,
};

struct unit {
    const char *name;
    enum origin origin;
    const char *text; /* For a file that was made up, in place of reading `name`. */
    bool is_assembly;

    struct inputs *inputs;
    GBytes *product; /* Bitcode, or an ELF object for assembly. */
    char *messages;  /* Why there is none. */
    LLVMModuleRef module;
    GPtrArray *symbols; /* Those that it defines, in source order. */
};

enum symbol_kind {
    SYMBOL_FUNCTION,
    SYMBOL_DATA,
    SYMBOL_LABEL, /* Another name for a place in `parent`. */
    SYMBOL_SERVICE,
    SYMBOL_STUB,
    SYMBOL_ADDRESS, /* A bare number, such as the start of the heap. */
};

/* A word in assembled data that holds an address. */
struct relocation {
    uint32_t offset;
    uint32_t size;
    const char *name;      /* Of a symbol of any unit, or else... */
    struct symbol *target; /* ...one of its own. */
    int32_t addend;
};

struct symbol {
    enum symbol_kind kind;
    const char *name;
    struct unit *unit;
    LLVMValueRef value;
    bool is_weak;
    bool is_fixed; /* Its address was given in the source. */
    bool is_read_only;
    bool is_code; /* Assembly that holds instructions. */
    bool is_reached;
    bool is_pointed_at; /* A function whose address is taken. */

    const char *section;
    uint32_t address;
    uint32_t size;
    uint32_t alignment;
    uint32_t number; /* A label's offset, or a service's index. */
    struct symbol *parent;
    const uint8_t *bytes; /* Assembled data, or NULL for zeroes. */
    GArray *relocations;
    struct routine *routine;
};

struct rom_block {
    uint32_t offset;
    uint32_t size;
};

struct program {
    struct build_job job;
    const struct machine *machine;
    const struct target *target;
    const struct toolchain *toolchain;
    void *config;
    struct reach reach;
    char *cache; /* Its folder. */
    struct inputs *inputs;
    char *scratch; /* A folder for this build alone. */
    GString *errors;

    GPtrArray *defines;
    GPtrArray *units;
    LLVMContextRef context;
    LLVMTargetDataRef layout; /* The console's. */
    bool may_watch_reads;     /* See `struct cartridge_builder`. */
    GHashTable *block_lines;  /* For coverage: a block's sites, before locals were promoted. */

    GHashTable *by_name;
    GHashTable *by_value;
    GPtrArray *routines;        /* The functions that can be reached. */
    GPtrArray *pointed_at;      /* The symbols that a call through a pointer can reach. */
    GHashTable *handler_stores; /* The addresses of the variables that those may store to. */
    GArray *rom_blocks;         /* What the machine put in the cartridge image itself. */

    struct abi_index index;
    GByteArray *tables[ABI_TABLE_COUNT];
    GHashTable *texts;
    GHashTable *types; /* By their debug information. */
    GHashTable *sites;
};

/* Where a function, variable or instruction is in the source. */
struct place program_place(LLVMValueRef value);
/* Whether a function, variable or instruction is written in a file of goldcart's. */
bool program_is_sdk(LLVMValueRef value);

/* Adds to the build's errors. It goes on, so that one run lists them all. */
void program_error(struct program *program, struct place place, const char *format, ...)
    G_GNUC_PRINTF(3, 4);

/* Each gives the new entry's offset or index in the module's tables. */
uint32_t program_add_entry(struct program *program, enum abi_table table, const void *entry,
                           size_t size);
uint32_t program_add_text(struct program *program, const char *text);
/* The site of an instruction or function, which all on its line share. */
uint32_t program_add_site(struct program *program, LLVMValueRef value);
/* A site for one call alone. */
uint32_t program_add_call_site(struct program *program, LLVMValueRef call);

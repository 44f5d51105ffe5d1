/* What goldcart needs of clang and LLVM that their C interfaces lack. clang.cpp, the project's only
 * C++, runs clang inside this process, where it sees no file but those that the caller gives it.
 * Several threads may use it at once. */
#pragma once

#include <glib.h>
#include <llvm-c/Types.h>
#include <stdbool.h>
#include <stdint.h>

G_BEGIN_DECLS

/* What lies at a path. It must last until the run ends. */
struct clang_file {
    const char *name; /* As messages and debug information are to call it. */
    GBytes *bytes;    /* NULL for a folder. A NUL follows the data. */
    uint64_t device;  /* These two are the same for all names of one file. */
    uint64_t inode;
};

struct clang_files {
    void *user;
    /* Gives 0, or why there is nothing to read at `path`, as errno does. */
    int (*find)(void *user, const char *path, struct clang_file *file);
    /* LLVM's assembler opens the files of `.include` and `.incbin` by itself. This is told of each
     * with the bytes that were read, and with no `bytes` of each place where it found none. */
    void (*assembler_opened)(void *user, const char *path, const char *bytes, size_t size);
};

enum clang_output {
    CLANG_NOTHING, /* Only the errors are wanted. */
    CLANG_PREPROCESSED,
    CLANG_BITCODE,
    CLANG_OBJECT, /* Of assembly, which is preprocessed first. */
};

struct clang_job {
    enum clang_output output;
    const char *const *flags; /* As for clang's command line, with `-x LANGUAGE`. */
    const char *path;
    const char *text;                /* If not NULL, what `path` holds. */
    const struct clang_files *files; /* NULL: there are no other files. */
    bool gcc_order;                  /* Evaluate operands in the order that GCC does. */
};

/* The errors that a dialect may be able to repair. */
enum clang_error_kind {
    CLANG_AGGREGATE_AS_SCALAR, /* (char *)a_struct */
    CLANG_VOID_RETURNED,       /* int f(void) { return a_void_call(); } */
    CLANG_UNDECLARED_NAME,
    CLANG_INCOMPLETE_ENUM,   /* `name` is its tag. */
    CLANG_SHARED_TAG,        /* enum mode and struct mode */
    CLANG_CONFLICTING_TYPES, /* `name` is declared twice, with two types. */
    CLANG_DECLARED_LATE,     /* The same, where the first declaration was a call. */
};

/* Offsets count bytes of the file that the error is in. */
struct clang_error {
    enum clang_error_kind kind;
    const char *name; /* Interned, or "". */
    unsigned offset;
    unsigned operand_first; /* The first and last token of the operand that is wrong. */
    unsigned operand_last;
};

/* Gives the output, which a NUL follows, or NULL with clang's messages as the error. `errors` may
 * be NULL, and otherwise receives a `struct clang_error` for each error of a known kind. */
GBytes *clang_run(const struct clang_job *job, GArray *errors, GError **error);

/* Two fields of debug information: a base type's DW_ATE number, and an enum constant's value. */
unsigned clang_type_encoding(LLVMMetadataRef type);
int64_t clang_enumerator_value(LLVMMetadataRef enumerator);

G_END_DECLS

/* How a console's cartridge is laid out: where each function, variable and asset goes. */
#pragma once

#include <stddef.h>
#include <stdint.h>

enum cartridge_object_kind {
    CARTRIDGE_CODE, /* The addresses that function pointers hold. */
    CARTRIDGE_CONSTANT,
    CARTRIDGE_VARIABLE,
    CARTRIDGE_STACK, /* Grows down from the end of its area to the data in it. */
    CARTRIDGE_HEAP,  /* What is left of its area: `__heap_start` to `__heap_end` for the guest. */
};

struct cartridge_object {
    enum cartridge_object_kind kind;
    const char *name;    /* These three are "" where there is none. */
    const char *unit;    /* The source file that was compiled, as the manifest names it. */
    const char *section; /* From a section attribute. */
    uint32_t size;
    uint32_t address; /* The one that the source gives it, or 0. Bits past the bus are a bank's. */
};

#define CARTRIDGE_NOT_IN_ROM UINT32_MAX

/* Objects that are given areas of one name are packed into it in source order. */
struct cartridge_area {
    char name[32]; /* As a message calls it: "IWRAM", "segment 18". */
    uint32_t address;
    uint32_t size;
    uint32_t rom_offset; /* Its place in the cartridge image, or CARTRIDGE_NOT_IN_ROM. */
};

/* Gives the area of an object's first choice and then, with `choice` counting up, those to try when
 * that is full. False when there is none left. */
typedef bool cartridge_place(const void *config, const struct cartridge_object *object,
                             unsigned choice, struct cartridge_area *area);

/* What a toolchain may do before a game is compiled. Paths are relative to the manifest, and all
 * that is read or looked for becomes an input of the build. */
struct cartridge_builder {
    void *config;               /* What is added to it here, `place` sees. */
    const char *const *sources; /* NULL-terminated. */
    /* The file's bytes and a final NUL, which last for the build, or NULL. */
    const uint8_t *(*read_file)(struct cartridge_builder *build, const char *path, size_t *size);
    /* The files in the manifest's folder, and `below` it, whose names match a glob in any case.
     * NULL-terminated. */
    const char *const *(*find_files)(struct cartridge_builder *build, const char *glob, bool below);
    /* Bytes for the cartridge image. An object that would overlap them is placed after them. */
    void (*add_rom)(struct cartridge_builder *build, uint32_t offset, const void *data,
                    size_t size);
    void (*add_source)(struct cartridge_builder *build, const char *name, const char *text);
    void (*define)(struct cartridge_builder *build, const char *definition); /* "NAME=VALUE" */
    [[gnu::format(printf, 2, 3)]] void (*fail)(struct cartridge_builder *build, const char *format,
                                               ...);

    /* To be set if the machine may set its host's `watches_reads` while this game runs. */
    bool may_watch_reads;
};

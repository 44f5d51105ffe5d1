/* What is known of a game's source: its types, variables, lines and coverage counters. Each name or
 * file is an offset into the module's `text`, where 0 is "". */
#pragma once

#include <stdint.h>

enum guest_type_kind {
    GUEST_VOID, /* Type 0. */
    GUEST_SIGNED,
    GUEST_UNSIGNED,
    GUEST_BOOL,
    GUEST_FLOAT,
    GUEST_POINTER,
    GUEST_ARRAY,
    GUEST_RECORD, /* A struct or union. Its size is 0 where it was only declared. */
    GUEST_FUNCTION,
};

/* Qualifiers and typedefs are looked through. An enum is the integer that holds it. */
struct guest_type {
    uint32_t kind;
    uint32_t name; /* "unsigned char", "struct room", "enum state", or none. */
    uint32_t size;
    uint32_t target; /* The type pointed at, or that of an element. */
    uint32_t first;  /* A record's members, or an enum's constants... */
    uint32_t count;  /* ...and how many; or an array's length. */
};

struct guest_member {
    uint32_t name; /* None for an anonymous struct or union. */
    uint32_t type;
    uint32_t bit_offset;
    uint32_t bit_size; /* 0 unless it is a bit-field. */
};

/* A typedef, or a tag with its keyword: "u8", "struct room". Each unit lists its own. */
struct guest_type_name {
    uint32_t name;
    uint32_t type;
};

/* An enum's constant. Each unit that sees it lists it. */
struct guest_constant {
    int64_t value;
    uint32_t name;
    uint32_t file;
};

enum guest_variable_flags {
    GUEST_OF_SDK = 1,
    GUEST_STATIC = 2,
    GUEST_READ_ONLY = 4,
};

struct guest_variable {
    uint32_t name;
    uint32_t unit;     /* The source that was compiled, as the manifest names it. */
    uint32_t function; /* For a static local. */
    uint32_t type;
    uint32_t address;
    uint32_t flags;
};

struct guest_site {
    uint32_t file; /* Relative to the game's folder, unless absolute. */
    uint32_t line;
    uint32_t function;
    uint32_t of_sdk;
    uint32_t column; /* Only of a call, so that two calls on one line are two sites. */
};

enum guest_probe_kind {
    GUEST_PROBE_FUNCTION,
    GUEST_PROBE_LINE,
    GUEST_PROBE_BRANCH, /* The successors of one branch follow each other, from 0 up. */
    GUEST_PROBE_VALUE,  /* No count, but the latest value of a local that a loop carries. */
};

/* Coverage: what one of the module's counters stands for. A counter may have several probes. */
struct guest_probe {
    uint32_t kind;
    uint32_t counter;
    uint32_t site;
    uint32_t successor;
};

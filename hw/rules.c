/* The rules that all machines share. */
#include "hw/machine.h"

const struct machine_rule machine_rule_null_access = {
    "null-access",
    MACHINE_ERROR,
    "The console does not stop here: it reads junk, or loses the write. Set or test the pointer "
    "first.",
};

const struct machine_rule machine_rule_unmapped_access = {
    "unmapped-access",
    MACHINE_ERROR,
    "Nothing answers at this address, so the console reads junk or loses the write. Check the "
    "pointer and its index.",
};

const struct machine_rule machine_rule_rom_write = {
    "rom-write",
    MACHINE_ERROR,
    "The console ignores the write. Constants and string literals are in ROM: copy them to a "
    "variable to change them.",
};

const struct machine_rule machine_rule_assert = {
    "assert",
    MACHINE_FATAL,
    "The game stops here, as it would on the console.",
};

const struct machine_rule machine_rule_not_modelled = {
    "not-modelled",
    MACHINE_UNMODELLED,
    "The game may be right, but from here on goldcart can differ from the console.",
};

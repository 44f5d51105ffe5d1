#include "core/compile/toolchain.h"
#include "hw/snes/snes.h"

const struct toolchain snes_toolchain = {.assemble = snes_assemble};

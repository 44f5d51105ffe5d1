/* Which memory each part of a game goes in, as the usual GBA linker scripts have it. */
#pragma once

#include "hw/machine.h"

bool gba_place(const void *config, const struct cartridge_object *object, unsigned choice,
               struct cartridge_area *area);

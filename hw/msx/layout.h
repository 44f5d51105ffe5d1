/* Where a game's code, constants, variables and raw files go, by MSXgl's conventions. */
#pragma once

#include "hw/machine.h"

void msx_prepare(struct cartridge_builder *build);
bool msx_place(const void *config, const struct cartridge_object *object, unsigned choice,
               struct cartridge_area *area);

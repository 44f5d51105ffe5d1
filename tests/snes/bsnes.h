/* bsnes-mercury, through the few calls of the libretro interface that running a cartridge needs.
 * One core runs at a time. */
#pragma once

#include "core/golden/image.h"
#include "tests/snes/cartridge.h"

#define BSNES_READS 0x200 /* Where cartridge.s puts them in work RAM. STAT77 is at 0. */

/* `profile` is "accuracy" or "performance". It runs until the cartridge's steps are long done. */
void bsnes_start(const char *profile, struct cartridge *cartridge);
void bsnes_run_unseen(unsigned frames);
struct image bsnes_next_frame(void);
const uint8_t *bsnes_work_ram(void);
void bsnes_stop(void);

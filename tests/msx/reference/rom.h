/* Builds a game and goldcart's SDK into a real cartridge, with SDCC.
 *
 * Left out: ROMs that cover page 0, a game's own interrupt handler, and raw files.
 */
#pragma once

#include <glib.h>

struct rom_recipe {
    const char *folder;  /* The game's. It holds msxgl_config.h. */
    const char *sources; /* Globs within it, with spaces between. NAME_s4_b2.c is a segment. */
    const char *mapper;  /* As in a manifest. NULL is a plain ROM of 32 KiB. */
    unsigned size_kib;   /* With a mapper. 0 is 128. */
    const char *flags;   /* Optional, for SDCC: "-DLEVEL=2 -Icontent". */
};

/* Makes the folder `out`, with game.rom and its symbols, game.noi. Building into it again compiles
 * only the game's changed sources, so the headers and the configuration must be the same. */
bool rom_build(const struct rom_recipe *recipe, const char *out, GError **error);

/* Plays a replay on a cartridge in openMSX, headless, on C-BIOS's MSX2+ at 60 Hz.
 *
 * It plays `seed`, `wait`, `hold`, `press`, `down`, `up`, `repeat`, `include` and `expect frame`,
 * with keys and no joysticks. After `until` come a global of one byte, an operator and a number.
 * Other checks are passed over, and other statements are errors. Frames count from the
 * cartridge's start.
 */
#pragma once

#include "core/golden/image.h"

struct openmsx_run {
    const char *folder; /* Holds game.rom and perhaps game.noi, and receives the pictures. */
    const char *mapper; /* As in a manifest, or NULL. */
    const char *replay; /* A path. A .tcl file is run instead, and may use play.tcl's commands. */
    /* Counts only the frames that end with the processor halted. Work then takes no time, as in
     * goldcart. */
    bool halts_only;
    bool blind;      /* Draws nothing, and so passes over `expect frame`: for benchmarks. */
    const char *tcl; /* Optional. Runs at each `expect frame`, with $name set; `log TEXT` prints. */
};

/* Gives what the game wrote to the debug device and the script to `log`, or NULL. */
char *openmsx_play(const struct openmsx_run *run, GError **error);

/* The command that openmsx_play runs, for g_strfreev. */
char **openmsx_command(const struct openmsx_run *run);

/* The active area of what `expect frame NAME` saw, given its size in goldcart. For g_free. */
struct image *openmsx_picture(const char *folder, const char *name, uint32_t width, uint32_t height,
                              GError **error);

/* Whether that is the picture in the file `png`. The error says where they differ. */
bool openmsx_shows(const char *folder, const char *name, const char *png, GError **error);

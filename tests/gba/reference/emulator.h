/* libmgba, as a reference and as the benchmarks' peer. It runs without a BIOS file. */
#pragma once

#include "core/golden/image.h"

struct emulator;

/* One at a time. With no path, the cartridge is an endless loop. NULL if it cannot be loaded. */
struct emulator *emulator_open(const char *path);
void emulator_close(struct emulator *emulator);

/* Draws one frame in `period`, and lets the emulator find and skip idle loops. */
void emulator_skip_frames(struct emulator *emulator, int period);
/* From here on, keeps left and right samples at 32,768 Hz in `samples`, an array of int16_t. */
void emulator_listen(struct emulator *emulator, GArray *samples);

/* Each frame ends at the start of vertical blank. `keys` has the bits of KEYINPUT that are down. */
void emulator_run(struct emulator *emulator, unsigned frames, unsigned keys);
/* Runs on to the start of a line's horizontal blank. */
void emulator_run_to_line(struct emulator *emulator, unsigned line);
void emulator_write(struct emulator *emulator, uint32_t address, const void *halves, size_t size);

/* The picture in the emulator's own format, and in ours. */
const uint32_t *emulator_pixels(const struct emulator *emulator);
struct image emulator_picture(struct emulator *emulator);
/* What the game has sent to the log port. */
const char *emulator_log(const struct emulator *emulator);

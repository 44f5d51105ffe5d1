/* Plays a register script on our chips and scores it against a recording.
 * tests/cases/sound/FORMAT.md defines both the scripts and the score. */
#pragma once

#include <glib.h>
#include <stddef.h>
#include <stdint.h>

/* The names of the scripts in a folder, sorted and without ".regs". */
GPtrArray *score_list(const char *folder);

/* Scores NAME.regs against NAME.wav.gz. */
bool score_case(const char *folder, const char *name, double *decibels, GError **error);

/* Spectral SNR over frames of `frame` samples, a power of two. */
double score_samples(const int16_t *reference, const int16_t *candidate, size_t count,
                     size_t frame);

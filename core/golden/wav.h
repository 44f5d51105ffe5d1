/* WAV files of 16-bit stereo sound, written as the sound comes. */
#pragma once

#include <glib.h>
#include <stdint.h>

struct wav;

struct wav *wav_open(const char *path, uint32_t rate, GError **error);
void wav_add(struct wav *wav, const int16_t *samples, size_t pairs);
/* Frees it. The format holds less than 4 GiB: more is cut off, and is an error. */
bool wav_close(struct wav *wav, GError **error);

/* A play session in a window, with keys, pads and sound. */
#pragma once

#include "core/play/session.h"

/* Runs until the window is closed. Each pixel is `scale` wide, or if that is 0 whatever suits. */
bool window_play(struct session_setup setup, uint64_t scale, bool starts_paused, GError **error);

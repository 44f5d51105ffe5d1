/* From the keyboard, gamepads and mouse to a console's buttons, and to the window's own keys. */
#pragma once

#include <SDL.h>

#include "hw/machine.h"

enum action {
    ACTION_NONE,
    ACTION_PAUSE,
    ACTION_STEP,
    ACTION_REWIND,
    ACTION_FAST_FORWARD,
    ACTION_RESET,
    ACTION_MARK,
    ACTION_QUIT,
};

enum {
    CONTROLS_MAX_STICKS = 16
};

struct controls {
    const struct machine *machine;
    struct machine_input held;
    struct machine_input tapped;           /* Pressed since the last frame, and perhaps up again. */
    int8_t sticks[CONTROLS_MAX_STICKS][2]; /* The way that each leans, down and across. */
    bool rewinding;
    bool fast_forwarding;
};

/* Gives the action whose key has just gone down, if any. */
enum action controls_take(struct controls *controls, const SDL_Event *event);
/* The input for the next frame. */
struct machine_input controls_sample(struct controls *controls);

/* Lines that say which key does what. */
const char *controls_help(const struct machine *machine);

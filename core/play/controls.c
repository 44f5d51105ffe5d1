#include "core/play/controls.h"

#include "core/project/names.h"

enum {
    STICK_THRESHOLD = 16000
};

struct key_name {
    SDL_Scancode key;
    const char *name;
};

/* By position, so that they lie alike on every layout. */
static const struct key_name pad_keys[] = {
    {SDL_SCANCODE_UP, "UP"},
    {SDL_SCANCODE_DOWN, "DOWN"},
    {SDL_SCANCODE_LEFT, "LEFT"},
    {SDL_SCANCODE_RIGHT, "RIGHT"},
    {SDL_SCANCODE_X, "A"},
    {SDL_SCANCODE_Z, "B"},
    {SDL_SCANCODE_S, "X"},
    {SDL_SCANCODE_A, "Y"},
    {SDL_SCANCODE_Q, "L"},
    {SDL_SCANCODE_W, "R"},
    {SDL_SCANCODE_RETURN, "START"},
    {SDL_SCANCODE_RSHIFT, "SELECT"},
    {0},
};

/* The keys of a computer that SDL calls by another name. */
static const struct key_name computer_keys[] = {
    {SDL_SCANCODE_MINUS, "MINUS"},
    {SDL_SCANCODE_EQUALS, "EQUALS"},
    {SDL_SCANCODE_BACKSLASH, "BACKSLASH"},
    {SDL_SCANCODE_LEFTBRACKET, "LBRACKET"},
    {SDL_SCANCODE_RIGHTBRACKET, "RBRACKET"},
    {SDL_SCANCODE_SEMICOLON, "SEMICOLON"},
    {SDL_SCANCODE_APOSTROPHE, "QUOTE"},
    {SDL_SCANCODE_GRAVE, "BACKQUOTE"},
    {SDL_SCANCODE_COMMA, "COMMA"},
    {SDL_SCANCODE_PERIOD, "PERIOD"},
    {SDL_SCANCODE_SLASH, "SLASH"},
    {SDL_SCANCODE_LSHIFT, "SHIFT"},
    {SDL_SCANCODE_RSHIFT, "SHIFT"},
    {SDL_SCANCODE_LCTRL, "CTRL"},
    {SDL_SCANCODE_RCTRL, "CTRL"},
    {SDL_SCANCODE_LALT, "GRAPH"},
    {SDL_SCANCODE_RALT, "CODE"},
    {SDL_SCANCODE_CAPSLOCK, "CAPS"},
    {SDL_SCANCODE_INSERT, "INS"},
    {SDL_SCANCODE_DELETE, "DEL"},
    {SDL_SCANCODE_END, "STOP"},
    {SDL_SCANCODE_PAGEUP, "SELECT"},
    {0},
};

/* Face buttons go by position, as on a Nintendo pad. */
static const char *const gamepad_buttons[SDL_CONTROLLER_BUTTON_MAX] = {
    [SDL_CONTROLLER_BUTTON_A] = "B",
    [SDL_CONTROLLER_BUTTON_B] = "A",
    [SDL_CONTROLLER_BUTTON_X] = "Y",
    [SDL_CONTROLLER_BUTTON_Y] = "X",
    [SDL_CONTROLLER_BUTTON_BACK] = "SELECT",
    [SDL_CONTROLLER_BUTTON_START] = "START",
    [SDL_CONTROLLER_BUTTON_LEFTSHOULDER] = "L",
    [SDL_CONTROLLER_BUTTON_RIGHTSHOULDER] = "R",
    [SDL_CONTROLLER_BUTTON_DPAD_UP] = "UP",
    [SDL_CONTROLLER_BUTTON_DPAD_DOWN] = "DOWN",
    [SDL_CONTROLLER_BUTTON_DPAD_LEFT] = "LEFT",
    [SDL_CONTROLLER_BUTTON_DPAD_RIGHT] = "RIGHT",
};

/* The second key serves too, unless the machine has a keyboard. */
static const struct {
    SDL_Scancode key;
    SDL_Scancode second;
    enum action action;
} actions[] = {
    {SDL_SCANCODE_F6, SDL_SCANCODE_P, ACTION_PAUSE},
    {SDL_SCANCODE_F7, SDL_SCANCODE_N, ACTION_STEP},
    {SDL_SCANCODE_F8, SDL_SCANCODE_BACKSPACE, ACTION_REWIND},
    {SDL_SCANCODE_F9, SDL_SCANCODE_TAB, ACTION_FAST_FORWARD},
    {SDL_SCANCODE_F10, SDL_SCANCODE_F10, ACTION_RESET},
    {SDL_SCANCODE_F12, SDL_SCANCODE_M, ACTION_MARK},
};

static bool has_keyboard(const struct machine *machine)
{
    return names_find_button(machine, "SPACE", NULL) != NULL;
}

const char *controls_help(const struct machine *machine)
{
    return has_keyboard(machine)
               ? "The keyboard is the machine's, and a gamepad its joystick.\n"
                 "F6 pauses, F7 steps, F8 rewinds, F9 fast-forwards, F10 resets, F12 "
                 "marks a frame check.\n"
               : "Arrows move. X is A, Z is B, S is X, A is Y, Q is L, W is R, "
                 "Return is START, right Shift is SELECT.\n"
                 "P pauses, N steps, Backspace rewinds, Tab fast-forwards, F10 resets, "
                 "M marks a frame check, Esc quits.\n";
}

static void set_button(struct controls *controls, const char *name, bool is_down)
{
    const struct machine_button *button =
        name != NULL ? names_find_button(controls->machine, name, NULL) : NULL;
    if (button != NULL) {
        const uint64_t mask = UINT64_C(1) << button->bit % 64;
        uint64_t *held = &controls->held.buttons[button->bit / 64];
        *held = is_down ? *held | mask : *held & ~mask;
        controls->tapped.buttons[button->bit / 64] |= is_down ? mask : 0;
    }
}

static void set_gamepad_button(struct controls *controls, SDL_JoystickID gamepad, const char *name,
                               bool is_down)
{
    const int player = SDL_GameControllerGetPlayerIndex(SDL_GameControllerFromInstanceID(gamepad));
    g_autofree char *whole =
        name != NULL ? g_strdup_printf("P%d.%s", MAX(player, 0) + 1, name) : NULL;
    set_button(controls, whole, is_down);
}

static void take_axis(struct controls *controls, const SDL_ControllerAxisEvent *axis)
{
    const bool across = axis->axis == SDL_CONTROLLER_AXIS_LEFTX;
    if (!across && axis->axis != SDL_CONTROLLER_AXIS_LEFTY) {
        return;
    }
    /* A stick that rests must not let go of what the cross or a key holds. */
    int8_t *before = &controls->sticks[axis->which % CONTROLS_MAX_STICKS][across];
    const int8_t now = (int8_t)((axis->value > STICK_THRESHOLD) - (axis->value < -STICK_THRESHOLD));
    if (now != *before) {
        set_gamepad_button(controls, axis->which, across ? "LEFT" : "UP", now < 0);
        set_gamepad_button(controls, axis->which, across ? "RIGHT" : "DOWN", now > 0);
    }
    *before = now;
}

static enum action take_key(struct controls *controls, const SDL_KeyboardEvent *event)
{
    const SDL_Scancode key = event->keysym.scancode;
    const bool is_down = event->state == SDL_PRESSED;
    const bool is_computer = has_keyboard(controls->machine);
    for (size_t i = 0; i < G_N_ELEMENTS(actions); i++) {
        const enum action action = actions[i].action;
        if (key == actions[i].key || (key == actions[i].second && !is_computer)) {
            controls->rewinding = action == ACTION_REWIND ? is_down : controls->rewinding;
            controls->fast_forwarding =
                action == ACTION_FAST_FORWARD ? is_down : controls->fast_forwarding;
            return is_down && (event->repeat == 0 || action == ACTION_STEP) ? action : ACTION_NONE;
        }
    }
    const char *name = is_computer ? SDL_GetKeyName(event->keysym.sym) : NULL;
    for (const struct key_name *at = is_computer ? computer_keys : pad_keys; at->name != NULL;
         at++) {
        name = at->key == key ? at->name : name;
    }
    set_button(controls, name, is_down);
    return key == SDL_SCANCODE_ESCAPE && is_down && !is_computer ? ACTION_QUIT : ACTION_NONE;
}

enum action controls_take(struct controls *controls, const SDL_Event *event)
{
    switch (event->type) {
    case SDL_QUIT:
        return ACTION_QUIT;
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        return take_key(controls, &event->key);
    case SDL_CONTROLLERDEVICEADDED:
        SDL_GameControllerOpen(event->cdevice.which);
        break;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        set_gamepad_button(controls, event->cbutton.which,
                           event->cbutton.button < SDL_CONTROLLER_BUTTON_MAX
                               ? gamepad_buttons[event->cbutton.button]
                               : NULL,
                           event->cbutton.state == SDL_PRESSED);
        break;
    case SDL_CONTROLLERAXISMOTION:
        take_axis(controls, &event->caxis);
        break;
    case SDL_MOUSEMOTION:
        controls->held.x = event->motion.x;
        controls->held.y = event->motion.y;
        break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        set_button(controls, "CLICK", event->button.state == SDL_PRESSED);
        break;
    default:
        break;
    }
    return ACTION_NONE;
}

struct machine_input controls_sample(struct controls *controls)
{
    struct machine_input input = controls->held;
    for (size_t i = 0; i < G_N_ELEMENTS(input.buttons); i++) {
        input.buttons[i] |= controls->tapped.buttons[i];
        controls->tapped.buttons[i] = 0;
    }
    return input;
}

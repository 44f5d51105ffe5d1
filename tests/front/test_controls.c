/* Keys, gamepads and the mouse, as SDL reports them, become each machine's buttons. */
#include "core/play/controls.h"
#include "core/project/names.h"
#include "tests/support/support.h"

static const char *sample(struct controls *controls)
{
    const struct machine_input input = controls_sample(controls);
    g_autoptr(GString) names = g_string_new(NULL);
    names_append_buttons(names, controls->machine, &input);
    return test_format("%s", names->str);
}

static enum action key(struct controls *controls, SDL_Scancode place, SDL_Keycode letter,
                       bool is_down)
{
    const SDL_Event event = {.key = {.type = is_down ? SDL_KEYDOWN : SDL_KEYUP,
                                     .state = is_down,
                                     .keysym = {place, letter}}};
    return controls_take(controls, &event);
}

static void lean(struct controls *controls, int16_t value)
{
    controls_take(controls, &(SDL_Event){.caxis = {.type = SDL_CONTROLLERAXISMOTION,
                                                   .axis = SDL_CONTROLLER_AXIS_LEFTX,
                                                   .value = value}});
}

START_TEST(a_tap_between_frames_is_not_lost)
{
    struct controls controls = {names_find_machine("gba", NULL)};
    key(&controls, SDL_SCANCODE_X, SDLK_q, true);
    key(&controls, SDL_SCANCODE_X, SDLK_q, false);
    ck_assert_str_eq(sample(&controls), "A");
    ck_assert_str_eq(sample(&controls), "");
    ck_assert_int_eq(key(&controls, SDL_SCANCODE_M, SDLK_m, true), ACTION_MARK);

    key(&controls, SDL_SCANCODE_LEFT, SDLK_LEFT, true);
    sample(&controls);
    lean(&controls, 300);
    ck_assert_str_eq(sample(&controls), "LEFT");
    lean(&controls, 30000);
    ck_assert_str_eq(sample(&controls), "RIGHT");
}
END_TEST

START_TEST(the_msx_has_the_keyboard_and_a_joystick)
{
    struct controls controls = {names_find_machine("msx", NULL)};
    ck_assert_int_eq(key(&controls, SDL_SCANCODE_M, SDLK_m, true), ACTION_NONE);
    ck_assert_int_eq(key(&controls, SDL_SCANCODE_ESCAPE, SDLK_ESCAPE, true), ACTION_NONE);
    key(&controls, SDL_SCANCODE_LSHIFT, SDLK_LSHIFT, true);
    key(&controls, SDL_SCANCODE_SPACE, SDLK_SPACE, true);
    controls_take(&controls, &(SDL_Event){.cbutton = {.type = SDL_CONTROLLERBUTTONDOWN,
                                                      .button = SDL_CONTROLLER_BUTTON_B,
                                                      .state = SDL_PRESSED}});
    ck_assert_str_eq(sample(&controls), "M+SHIFT+ESC+SPACE+P1.A");
    ck_assert_int_eq(key(&controls, SDL_SCANCODE_F12, SDLK_F12, true), ACTION_MARK);
}
END_TEST

START_TEST(the_mouse_is_the_pointer)
{
    struct controls controls = {names_find_machine("crisp", NULL)};
    controls_take(&controls, &(SDL_Event){.motion = {.type = SDL_MOUSEMOTION, .x = 12, .y = 34}});
    controls_take(&controls,
                  &(SDL_Event){.button = {.type = SDL_MOUSEBUTTONDOWN, .state = SDL_PRESSED}});
    ck_assert_str_eq(sample(&controls), "A");
    ck_assert(controls.held.x == 12 && controls.held.y == 34);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("controls");
    TCase *tests = test_case(suite, "controls");
    tcase_add_test(tests, a_tap_between_frames_is_not_lost);
    tcase_add_test(tests, the_msx_has_the_keyboard_and_a_joystick);
    tcase_add_test(tests, the_mouse_is_the_pointer);
    return suite;
}

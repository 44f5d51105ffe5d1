#include "core/fuzz/controls.h"

#include <string.h>

#include "core/base/random.h"

enum {
    PAD_BUTTONS = 32,
    TAP_FRAMES = 2,
    LONG_WAIT = 240
};

static void press(struct machine_input *input, unsigned bit)
{
    input->buttons[bit / 64] |= (uint64_t)1 << bit % 64;
}

static unsigned count_buttons(const struct machine *machine)
{
    unsigned count = 0;
    while (machine->buttons[count].name != NULL) {
        count++;
    }
    return count;
}

/* A machine with many buttons has a keyboard, and few of its keys are likely to matter. */
void controls_init(struct controls *controls, const struct machine *machine,
                   const struct machine_input *allowed)
{
    static const char *const directions[DIRECTION_COUNT] = {"LEFT", "RIGHT", "UP", "DOWN"};
    static const char *const usual_keys[] = {"SPACE", "RETURN", "P1.A", "P1.B", NULL};
    const bool has_keyboard = count_buttons(machine) > 2 * PAD_BUTTONS;
    *controls = (struct controls){.actions = g_array_new(false, false, sizeof(unsigned)),
                                  .all = g_array_new(false, false, sizeof(unsigned))};
    struct machine_input listed = {0};
    for (const struct machine_button *button = machine->buttons; button->name != NULL; button++) {
        if (!machine_button_down(allowed, button->bit) ||
            machine_button_down(&listed, button->bit)) {
            continue;
        }
        press(&listed, button->bit);
        g_array_append_vals(controls->all, &button->bit, 1);
        const char *name = button->name + (g_str_has_prefix(button->name, "P1.") ? 3 : 0);
        bool is_action =
            has_keyboard ? g_strv_contains(usual_keys, button->name) : !strchr(name, '.');
        for (unsigned direction = 0; direction < DIRECTION_COUNT; direction++) {
            if (strcmp(name, directions[direction]) == 0) {
                press(&controls->directions[direction], button->bit);
                is_action = false;
            }
        }
        g_array_append_vals(controls->actions, &button->bit, is_action);
    }
}

void controls_clear(struct controls *controls)
{
    g_array_unref(controls->actions);
    g_array_unref(controls->all);
}

struct style controls_choose_style(uint64_t *random)
{
    struct style style = {random_below(random, STYLE_COUNT)};
    style.longest = 8U << random_below(random, 4);
    style.must_release = style.kind >= STYLE_TAP && random_below(random, 2) == 0;
    return style;
}

static void press_one_of(struct machine_input *input, const GArray *bits, uint64_t *random)
{
    if (bits->len != 0) {
        press(input, g_array_index(bits, unsigned, random_below(random, bits->len)));
    }
}

static void steer(const struct controls *controls, struct machine_input *input, uint64_t *random)
{
    const struct machine_input *direction =
        &controls->directions[random_below(random, DIRECTION_COUNT)];
    for (size_t word = 0; word < G_N_ELEMENTS(input->buttons); word++) {
        input->buttons[word] |= direction->buttons[word];
    }
}

static void choose_buttons(const struct controls *controls, const struct style *style,
                           struct machine_input *input, uint64_t *random)
{
    if (style->kind == STYLE_TYPE) {
        press_one_of(input, controls->all, random);
    } else if (style->kind != STYLE_TAP ||
               random_below(random, DIRECTION_COUNT + controls->actions->len) < DIRECTION_COUNT) {
        steer(controls, input, random);
    } else {
        press_one_of(input, controls->actions, random);
    }
    if (style->kind == STYLE_FIGHT && random_below(random, 4) == 0) {
        steer(controls, input, random);
    }
    if (random_below(random, style->kind == STYLE_FIGHT ? 2 : 16) == 0) {
        press_one_of(input, controls->actions, random);
    }
}

struct move controls_choose_move(const struct controls *controls, struct style *style,
                                 const struct machine_input *before, uint64_t *random)
{
    struct move move = {{.x = before->x, .y = before->y}, TAP_FRAMES};
    if (style->must_release) {
        style->must_release = false;
        return move;
    }
    if (controls->width != 0 && random_below(random, 2) == 0) {
        move.input.x = (int32_t)random_below(random, controls->width);
        move.input.y = (int32_t)random_below(random, controls->height);
    }
    if (random_below(random, 16) == 0) {
        move.frames +=
            random_below(random, random_below(random, 4) == 0 ? LONG_WAIT : style->longest);
        return move;
    }
    choose_buttons(controls, style, &move.input, random);
    style->must_release = style->kind >= STYLE_TAP;
    if (!style->must_release || style->longest > 32) {
        move.frames = 1 + random_below(random, style->longest);
    }
    return move;
}

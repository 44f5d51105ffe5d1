#include "tests/maze/walk.h"

#include "core/project/names.h"
#include "tests/support/guest.h"

enum {
    MOVE_FRAMES = 8,
    TAP_FRAMES = 2
};

static const char *const action_keys[ACTIONS] = {"UP", "DOWN", "RIGHT", "LEFT",
                                                 NULL, "M",    "S",     "C"};

/* Runs up to `frames` frames with one key down, or none. `expect` sets the scene for each, and
 * without it they are not checked. */
static void hold(struct walk *walk, const char *key, unsigned frames,
                 void (*expect)(struct scene *scene, unsigned frame))
{
    struct machine_input *input = console_input(walk->console);
    unsigned frame = 0;
    *input = (struct machine_input){0};
    if (key != NULL) {
        const unsigned bit = names_find_button(walk->module->machine, key, NULL)->bit;
        input->buttons[bit / 64] = 1ULL << bit % 64;
    }
    for (; frame < frames && !walk->failed; frame++) {
        console_run(walk->console, 1, NULL, NULL);
        walk->failed = walk->finding != NULL;
        if (expect != NULL) {
            expect(&walk->scene, frame);
            const struct image wanted = reference_draw(walk->reference, &walk->scene);
            const struct image shown = console_picture(walk->console, NULL);
            walk->failed |= !image_equal(&wanted, &shown);
            walk->tally->frames++;
        }
    }
    if (frame > 0 && key != NULL) {
        g_string_append_printf(walk->replay, "hold %s %u\n", key, frame);
    } else if (frame > 0) {
        g_string_append_printf(walk->replay, "wait %u\n", frame);
    }
}

static void expect_rest(struct scene *scene, unsigned)
{
    scene->arrow = false;
}

static void expect_arrow(struct scene *scene, unsigned)
{
    scene->arrow = true;
}

static void expect_step(struct scene *scene, unsigned frame)
{
    static const int walked[MOVE_FRAMES - 1] = {3, 9, 19, 32, 45, 55, 61};
    static const unsigned poses[MOVE_FRAMES - 1] = {0, 1, 1, 2, 2, 3, 3};
    scene->walked = walked[frame];
    scene->pose = poses[frame];
}

static struct point beside(struct point cell, enum heading heading)
{
    return (struct point){cell.x + heading_steps[heading].x, cell.y + heading_steps[heading].y};
}

/* The eighth step is on the screen in the first frame of whatever follows. */
static void move(struct walk *walk, enum heading heading)
{
    hold(walk, action_keys[heading], 1, expect_rest);
    if (walk->failed) {
        return;
    }
    walk->tally->moves++;
    walk->tally
        ->moves_from[heading][guest_byte(walk->console, walk->base_addresses[0]) / CELL_PIXELS]
                    [guest_byte(walk->console, walk->base_addresses[1]) / CELL_PIXELS]++;
    walk->scene.heading = heading;
    hold(walk, action_keys[heading], MOVE_FRAMES - 1, expect_step);
    if (!walk->failed) {
        walk->scene = (struct scene){beside(walk->scene.cell, heading), heading};
    }
}

static void tap(struct walk *walk, enum action action)
{
    hold(walk, NULL, 1, expect_rest);
    if (walk->failed || action == ACTION_REST) {
        return;
    }
    if (action < ACTION_REST) {
        walk->scene.heading = (enum heading)action;
    }
    for (enum heading heading = 0; action == ACTION_CHEAT && heading < HEADINGS; heading++) {
        if (garden_is_open(&walk->garden, walk->garden.exit, heading)) {
            walk->scene.cell = beside(walk->garden.exit, heading);
        }
    }
    hold(walk, action_keys[action], TAP_FRAMES,
         action == ACTION_MAP     ? NULL
         : action == ACTION_SENSE ? expect_arrow
                                  : expect_rest);
    hold(walk, NULL, 1, expect_rest);
}

static bool has_arrived(const struct walk *walk)
{
    return walk->scene.cell.x == walk->garden.exit.x && walk->scene.cell.y == walk->garden.exit.y;
}

bool walk_act(struct walk *walk, enum action action)
{
    if (walk->failed || has_arrived(walk)) {
        return false;
    }
    const enum heading heading = (enum heading)action;
    if (heading < HEADINGS && garden_is_open(&walk->garden, walk->scene.cell, heading)) {
        move(walk, heading);
    } else {
        tap(walk, action);
    }
    if (has_arrived(walk)) {
        hold(walk, NULL, 1, expect_rest);
    }
    return !walk->failed && !has_arrived(walk);
}

static void note_finding(void *user, const struct finding *finding)
{
    struct walk *walk = user;
    if (finding->rule->severity >= MACHINE_ERROR) {
        walk->finding = finding->rule->name;
    }
}

static void read_garden(struct walk *walk)
{
    const struct module *module = walk->module;
    struct garden *garden = &walk->garden;
    console_peek(walk->console, guest_address(module, "g_RW"), garden->right_walls,
                 sizeof garden->right_walls);
    console_peek(walk->console, guest_address(module, "g_DW"), garden->lower_walls,
                 sizeof garden->lower_walls);
    garden->exit.x = guest_byte(walk->console, guest_address(module, "g_EX"));
    garden->exit.y = guest_byte(walk->console, guest_address(module, "g_EY"));
    walk->base_addresses[0] = guest_address(module, "g_BaseX");
    walk->base_addresses[1] = guest_address(module, "g_BaseY");
}

bool walk_open(struct walk *walk, uint32_t seed, GError **error)
{
    const struct console_setup setup = {walk->module, walk->options, .seed = seed, .user = walk,
                                        .on_finding = note_finding};
    walk->console = console_new(&setup, error);
    if (walk->console == NULL) {
        return false;
    }
    walk->replay = g_string_new(NULL);
    g_string_printf(walk->replay, "seed %u\n", seed);
    for (unsigned screen = 0; screen < 3; screen++) {
        hold(walk, NULL, TAP_FRAMES, NULL);
        hold(walk, "SPACE", TAP_FRAMES, NULL);
    }
    console_set_drawing(walk->console, true);
    read_garden(walk);
    reference_plant(walk->reference, &walk->garden);
    walk->start = console_save(walk->console);
    walk->start_length = walk->replay->len;
    walk->scene = (struct scene){.heading = HEADING_SOUTH};
    return true;
}

void walk_rewind(struct walk *walk)
{
    console_restore(walk->console, walk->start);
    g_string_truncate(walk->replay, walk->start_length);
    walk->scene = (struct scene){.heading = HEADING_SOUTH};
    walk->failed = false;
}

void walk_close(struct walk *walk)
{
    g_free(walk->start);
    g_string_free(walk->replay, true);
    console_free(walk->console);
}

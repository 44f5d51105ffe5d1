/* What a port of the engine supplies: a view, a speaker, a clock and buttons. A game's own copy of
 * the engine needs nothing else. */
#include <math.h>

#include "hw/crisp/crisp.h"

static uint64_t bits_of(float value)
{
    uint32_t bits;
    memcpy(&bits, &value, sizeof bits);
    return bits;
}

static struct crisp_screen *screen_of(struct machine_host *host)
{
    return &((struct crisp_state *)host->state)->screen;
}

static uint64_t open_view(struct machine_host *host, const uint32_t *words)
{
    if (words[0] == 0 || words[1] == 0 || (uint64_t)words[0] * words[1] > CRISP_MAX_PIXELS) {
        host->core->report(host, &machine_rule_not_modelled,
                           "a view of %dx%d: it must have from 1 to %d pixels", (int)words[0],
                           (int)words[1], CRISP_MAX_PIXELS);
        crisp_screen_open(screen_of(host), 400, 240);
    } else {
        crisp_screen_open(screen_of(host), words[0], words[1]);
    }
    return 0;
}

static uint64_t clear(struct machine_host *host, const uint32_t *words)
{
    crisp_screen_clear(screen_of(host), words[0]);
    return 0;
}

static uint64_t fill(struct machine_host *host, const uint32_t *words)
{
    crisp_screen_mark(screen_of(host), CRISP_MARK_FILL, words[4])->box = (struct hitbox){
        crisp_float(words[0]), crisp_float(words[1]), crisp_float(words[2]), crisp_float(words[3])};
    return 0;
}

/* 6x6 pixels of red, green and blue, of which black is clear. */
static uint64_t sprite(struct machine_host *host, const uint32_t *words)
{
    const int side = CRISP_GLYPH_SIDE;
    const uint8_t *bytes = crisp_memory(host, words[0], side * side * 3, false);
    const float left = truncf(crisp_float(words[1]));
    const float top = truncf(crisp_float(words[2]));
    for (int y = 0; y < side && bytes != NULL; y++) {
        for (int x = 0; x < side; x++, bytes += 3) {
            if (crisp_rgb(bytes) != 0) {
                crisp_screen_mark(screen_of(host), CRISP_MARK_FILL, crisp_rgb(bytes))->box =
                    (struct hitbox){left + (float)x, top + (float)y, 1, 1};
            }
        }
    }
    return 0;
}

static uint64_t tone(struct machine_host *host, const uint32_t *words)
{
    struct crisp_state *state = host->state;
    if (!crisp_tones_book(&state->tones, host->frame * CRISP_FRAME_SAMPLES, crisp_float(words[0]),
                          crisp_float(words[1]), crisp_float(words[2]))) {
        host->core->report(host, &machine_rule_not_modelled, "more than %d tones booked at once",
                           CRISP_MAX_TONES);
    }
    return 0;
}

static uint64_t silence(struct machine_host *host, const uint32_t *)
{
    ((struct crisp_state *)host->state)->tones.count = 0;
    return 0;
}

static uint64_t seconds(struct machine_host *host, const uint32_t *)
{
    return bits_of((float)host->frame / (float)CRISP_FPS);
}

static uint64_t seed(struct machine_host *host, const uint32_t *)
{
    return host->seed;
}

static uint64_t input(struct machine_host *host, const uint32_t *words)
{
    const float pointer[2] = {(float)host->input.x, (float)host->input.y};
    uint8_t *target = crisp_memory(host, words[0], sizeof pointer, true);
    if (target != NULL) {
        memcpy(target, pointer, sizeof pointer);
    }
    return (uint32_t)host->input.buttons[0];
}

static uint64_t wait_for_frame(struct machine_host *host, const uint32_t *)
{
    host->core->wait(host); /* The end of the frame is the only event. */
    return 0;
}

static uint64_t direction(struct machine_host *host, const uint32_t *words)
{
    const struct crisp_direction result = crisp_direction(host, crisp_float(words[0]));
    return bits_of(result.x) | bits_of(result.y) << 32;
}

static uint64_t angle(struct machine_host *, const uint32_t *words)
{
    return bits_of(crisp_angle_of(crisp_float(words[0]), crisp_float(words[1])));
}

const struct machine_service crisp_services[] = {
    {"__crisp_open_view", open_view, .timeless = true},
    {"__crisp_clear", clear, .timeless = true},
    {"__crisp_fill", fill, .timeless = true},
    {"__crisp_sprite", sprite, .timeless = true},
    {"__crisp_tone", tone, .timeless = true},
    {"__crisp_silence", silence, .timeless = true},
    {"__crisp_seconds", seconds, .timeless = true},
    {"__crisp_seed", seed, .timeless = true},
    {"__crisp_input", input, .timeless = true},
    {"__crisp_wait", wait_for_frame},
    {"__crisp_direction", direction, .timeless = true},
    {"__crisp_angle", angle, .timeless = true},
    {"__crisp_set_pen", crisp_set_pen, .timeless = true},
    {"__crisp_forget_boxes", crisp_forget_boxes, .timeless = true},
    {"__crisp_rect", crisp_rect, .timeless = true},
    {"__crisp_box", crisp_box, .timeless = true},
    {"__crisp_line", crisp_line, .timeless = true},
    {"__crisp_bar", crisp_bar, .timeless = true},
    {"__crisp_arc", crisp_arc, .timeless = true},
    {"__crisp_text", crisp_text, .timeless = true},
    {"__crisp_character", crisp_character, .timeless = true},
    {"__crisp_label", crisp_label, .timeless = true},
    {NULL},
};

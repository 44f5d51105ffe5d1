/* The mistakes that the engine reports. */
#include "hw/crisp/crisp.h"

const struct machine_rule crisp_rule_hitbox_limit = {
    "hitbox-limit",
    MACHINE_WARNING,
    "The engine draws the rest of the frame's shapes, but nothing can hit them. Draw scenery with "
    "`hasCollision = false`, or set `hitboxes` under [crisp] to your engine's limit.",
};

const struct machine_rule crisp_rule_glyph_limit = {
    "glyph-limit",
    MACHINE_WARNING,
    "The engine caches 128 glyphs for a game, one for each colour and orientation. Any other is "
    "not drawn and does not collide. Use fewer colours for text.",
};

/* The shared rule, for a conversion that is in the engine and not in the game. */
const struct machine_rule crisp_rule_nan_hitbox = {
    "nan-to-integer",
    MACHINE_ERROR,
    "The engine converts this NaN to an int, which C leaves undefined: on x86 the shape hits "
    "nothing, and on ARM everything in line with it. Look for 0 / 0 or the root of a negative.",
};

const struct machine_rule crisp_rule_bad_color = {
    "bad-color",
    MACHINE_ERROR,
    "The engine would index its palette and the Collision with it. Use TRANSPARENT, or WHITE to "
    "LIGHT_BLACK.",
};

const struct machine_rule crisp_rule_bad_character = {
    "bad-character",
    MACHINE_WARNING,
    "The engine does not check, and draws whatever follows in memory. Add the pixel art, or fix "
    "the count that addGame is given.",
};

const struct machine_rule crisp_rule_negative_radius = {
    "negative-radius",
    MACHINE_WARNING,
    "The engine takes its root and converts the NaN to an int, which C leaves undefined. On x86 "
    "and ARM the arc becomes one straight line. Clamp the radius to 0.",
};

const struct machine_rule *const crisp_rules[] = {
    &crisp_rule_hitbox_limit,
    &crisp_rule_glyph_limit,
    &crisp_rule_nan_hitbox,
    &crisp_rule_bad_color,
    &crisp_rule_bad_character,
    &crisp_rule_negative_radius,
    NULL,
};

/* What the maze game should show, drawn from its walls and its PNG files. It paints the whole
 * garden once and cuts the screen out of that: it has no torus, and none of the game's code. */
#pragma once

#include "core/golden/image.h"

enum {
    GARDEN_COLUMNS = 12,
    GARDEN_ROWS = 10,
    CELL_PIXELS = 64,
};

enum heading {
    HEADING_NORTH,
    HEADING_SOUTH,
    HEADING_EAST,
    HEADING_WEST,
    HEADINGS
};

struct point {
    int x;
    int y;
};

extern const struct point heading_steps[HEADINGS];

struct garden {
    uint8_t right_walls[GARDEN_ROWS][GARDEN_COLUMNS];
    uint8_t lower_walls[GARDEN_ROWS][GARDEN_COLUMNS];
    struct point exit;
};

struct scene {
    struct point cell;
    enum heading heading;
    int walked; /* Pixels beyond the cell. */
    unsigned pose;
    bool arrow;
};

bool garden_is_open(const struct garden *garden, struct point cell, enum heading heading);

struct reference;

/* Takes the game's folder. */
struct reference *reference_new(const char *game, GError **error);
void reference_free(struct reference *reference);

void reference_plant(struct reference *reference, const struct garden *garden);

/* The picture lasts until the next call. */
struct image reference_draw(struct reference *reference, const struct scene *scene);

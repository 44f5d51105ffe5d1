#include "tests/maze/reference.h"

#include <math.h>

#include "core/golden/png.h"

enum {
    WIDTH = 256,
    HEIGHT = 212,
    MASKED = 8,
    TILE = 32,
    MOAT = 4, /* Tiles of water on each side. */
    COLUMNS = 2 * GARDEN_COLUMNS + 1 + 2 * MOAT,
    ROWS = 2 * GARDEN_ROWS + 1 + 2 * MOAT,
    CAT_X = 144, /* Its middle on the screen. */
    CAT_Y = 112,
    ARROW_REACH = 22,
};

enum sheet {
    TILES,
    CATS_NORTH_SOUTH,
    CATS_EAST_WEST,
    ARROWS,
    SHEETS
};

const struct point heading_steps[HEADINGS] = {{0, -1}, {0, 1}, {1, 0}, {-1, 0}};

struct reference {
    struct image *sheets[SHEETS];
    struct point exit;
    uint32_t world[ROWS * TILE][COLUMNS * TILE];
    uint32_t screen[HEIGHT][WIDTH];
};

bool garden_is_open(const struct garden *garden, struct point cell, enum heading heading)
{
    const int x = cell.x - (heading == HEADING_WEST);
    const int y = cell.y - (heading == HEADING_NORTH);
    const bool sideways = heading_steps[heading].x != 0;
    return x >= 0 && y >= 0 && !(sideways ? garden->right_walls : garden->lower_walls)[y][x];
}

/* The art has to be in SCREEN 8's own colours, since nothing is rounded here. */
struct reference *reference_new(const char *game, GError **error)
{
    static const char *const names[SHEETS] = {"tiles.png", "cat-north-south.png",
                                              "cat-east-west.png", "arrows.png"};
    struct reference *reference = g_new0(struct reference, 1);
    for (unsigned i = 0; i < SHEETS; i++) {
        g_autofree char *path = g_build_filename(game, "art", names[i], NULL);
        reference->sheets[i] = png_file_load(path, error);
        if (reference->sheets[i] == NULL) {
            reference_free(reference);
            return NULL;
        }
    }
    return reference;
}

void reference_free(struct reference *reference)
{
    for (unsigned i = 0; i < SHEETS; i++) {
        g_free(reference->sheets[i]);
    }
    g_free(reference);
}

static void stamp(uint32_t *corner, size_t pitch, const struct image *sheet, unsigned size,
                  unsigned index)
{
    const unsigned columns = sheet->width / size;
    const uint32_t *source =
        sheet->pixels + index / columns * size * sheet->width + index % columns * size;
    for (unsigned y = 0; y < size; y++) {
        for (unsigned x = 0; x < size; x++) {
            if (source[y * sheet->width + x] < IMAGE_TRANSPARENT) {
                corner[y * pitch + x] = source[y * sheet->width + x];
            }
        }
    }
}

/* '~' is water, '#' hedge, '.' path, 'B' the basket and 'F' the fish. */
static void draw_plan(const struct garden *garden, char plan[ROWS][COLUMNS])
{
    memset(plan, '~', ROWS * COLUMNS);
    for (int y = MOAT; y < ROWS - MOAT; y++) {
        memset(&plan[y][MOAT], '#', COLUMNS - 2 * MOAT);
    }
    for (int row = 0; row < GARDEN_ROWS; row++) {
        for (int column = 0; column < GARDEN_COLUMNS; column++) {
            const int x = MOAT + 1 + 2 * column;
            const int y = MOAT + 1 + 2 * row;
            plan[y][x] = column == garden->exit.x && row == garden->exit.y ? 'F' : '.';
            plan[y][x + 1] = garden->right_walls[row][column] ? '#' : '.';
            plan[y + 1][x] = garden->lower_walls[row][column] ? '#' : '.';
        }
    }
    plan[MOAT + 1][MOAT + 1] = 'B';
}

void reference_plant(struct reference *reference, const struct garden *garden)
{
    /* As in tiles.png: ',' is path in shade, '*' hedge in flower, '=' a hedge's front. */
    static const char tiles[] = ".,BF#*=~";
    char plan[ROWS][COLUMNS];
    draw_plan(garden, plan);
    reference->exit = garden->exit;
    for (int y = 0; y < ROWS; y++) {
        for (int x = 0; x < COLUMNS; x++) {
            char tile = plan[y][x];
            if (tile == '.' && plan[y - 1][x] == '#') {
                tile = ',';
            } else if (tile == '#' && plan[y + 1][x] != '#') {
                tile = '=';
            } else if (tile == '#' && x % 3 == y % 3) {
                tile = '*';
            }
            stamp(&reference->world[y * TILE][x * TILE], COLUMNS * TILE, reference->sheets[TILES],
                  TILE, (unsigned)(strchr(tiles, tile) - tiles));
        }
    }
}

static void stamp_around(struct reference *reference, int x, int y, enum sheet sheet, unsigned size,
                         unsigned index)
{
    stamp(&reference->screen[y - size / 2][x - size / 2], WIDTH, reference->sheets[sheet], size,
          index);
}

/* It is diagonal unless one distance is more than twice the other. */
static void draw_arrow(struct reference *reference, struct point cell)
{
    const int east = reference->exit.x - cell.x;
    const int south = reference->exit.y - cell.y;
    const int x = abs(south) > 2 * abs(east) ? 0 : CLAMP(east, -1, 1);
    const int y = abs(east) > 2 * abs(south) ? 0 : CLAMP(south, -1, 1);
    const long eighths = lround(atan2(x, -y) / G_PI_4 + 8) % 8;
    stamp_around(reference, CAT_X + ARROW_REACH * x, CAT_Y + ARROW_REACH * y, ARROWS, 16,
                 (unsigned)eighths);
}

struct image reference_draw(struct reference *reference, const struct scene *scene)
{
    const struct point step = heading_steps[scene->heading];
    const int first_middle = (MOAT + 1) * TILE + TILE / 2;
    const int left = first_middle + scene->cell.x * CELL_PIXELS + step.x * scene->walked - CAT_X;
    const int top = first_middle + scene->cell.y * CELL_PIXELS + step.y * scene->walked - CAT_Y;
    for (int y = 0; y < HEIGHT; y++) {
        memcpy(&reference->screen[y][MASKED], &reference->world[top + y][left + MASKED],
               (WIDTH - MASKED) * sizeof(uint32_t));
    }
    stamp_around(reference, CAT_X, CAT_Y, step.x != 0 ? CATS_EAST_WEST : CATS_NORTH_SOUTH, 24,
                 (step.y > 0 || step.x < 0 ? 4 : 0) + scene->pose);
    if (scene->arrow) {
        draw_arrow(reference, scene->cell);
    }
    return (struct image){WIDTH, HEIGHT, &reference->screen[0][0]};
}

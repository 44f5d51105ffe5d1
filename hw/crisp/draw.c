/* Shapes and text: each leaves a mark on the screen, and asks the hitbox grid what it touches.
 * The float arithmetic is in the original engine's order, since games depend on every rounding. */
#include <math.h>

#include "hw/crisp/crisp.h"

#define INLINE static inline __attribute__((always_inline))

/* One call of the game's, with the pen as it stands. */
struct stroke {
    struct machine_host *host;
    struct crisp_state *state;
    int color;
    bool collides;
    uint32_t collision; /* Where the game wants its answer, or 0 if it does not. */
    struct hitbox_tags answer;
};

static inline uint32_t pen_word(const struct machine_host *host, uint32_t address)
{
    uint32_t value;
    memcpy(&value, host->memory + address, sizeof value);
    return value;
}

uint64_t crisp_set_pen(struct machine_host *host, const uint32_t *words)
{
    struct crisp_state *state = host->state;
    const struct crisp_config *config = host->config;
    const uint8_t *bytes = crisp_memory(host, words[0], sizeof state->pen, false);
    if (bytes == NULL) {
        return 0;
    }
    struct crisp_pen pen;
    memcpy(&pen, bytes, sizeof pen);
    const uint32_t addresses[] = {pen.color,         pen.thickness,         pen.bar_ratio,
                                  pen.has_collision, pen.character_options, pen.palette};
    for (size_t i = 0; i < sizeof addresses / sizeof *addresses; i++) {
        if (crisp_memory(host, addresses[i], CRISP_COLORS * 3, false) == NULL) {
            return 0;
        }
    }
    pen.hitbox_limit = config->hitbox_limit != 0 ? config->hitbox_limit : pen.hitbox_limit;
    pen.hitbox_limit = pen.hitbox_limit < HITBOX_CAPACITY ? pen.hitbox_limit : HITBOX_CAPACITY;
    state->pen = pen;
    return 0;
}

uint64_t crisp_forget_boxes(struct machine_host *host, const uint32_t *)
{
    struct crisp_state *state = host->state;
    state->figures[CRISP_HITBOXES] = crisp_collider_count(&state->collider);
    for (unsigned i = 0; i < CRISP_FIGURES; i++) {
        state->peaks[i] = state->figures[i] > state->peaks[i] ? state->figures[i] : state->peaks[i];
        state->figures[i] = 0;
    }
    crisp_collider_reset(&state->collider, state->pen.hitbox_limit);
    return 0;
}

static inline struct stroke stroke_start(struct machine_host *host, uint32_t collision)
{
    struct crisp_state *state = host->state;
    int color = (int32_t)pen_word(host, state->pen.color);
    if (color < CRISP_TRANSPARENT || color >= CRISP_COLORS) {
        host->core->report(host, &crisp_rule_bad_color, "`color` is %d", color);
        color = CRISP_TRANSPARENT;
    }
    return (struct stroke){host, state, color, host->memory[state->pen.has_collision] != 0,
                           collision};
}

/* Writes the game's Collision. */
static inline uint64_t stroke_end(const struct stroke *stroke)
{
    if (stroke->collision == 0) {
        return 0;
    }
    uint8_t *flags = crisp_memory(stroke->host, stroke->collision, CRISP_COLLISION_BYTES, true);
    if (flags == NULL) {
        return 0;
    }
    /* In pieces, since the compiler would start a slow string instruction for the whole. */
#pragma GCC unroll 16
    for (unsigned i = 0; i < CRISP_COLLISION_BYTES / 16; i++) {
        memset(flags + i * 16, 0, 16);
    }
    memset(flags + CRISP_COLLISION_BYTES - 16, 0, 16);
#pragma GCC unroll 3
    for (unsigned word = 0; word < 3; word++) {
        for (uint64_t bits = stroke->answer.words[word]; bits != 0; bits &= bits - 1) {
            const unsigned tag = word * 64 + __builtin_ctzll(bits);
            const unsigned text = tag + CRISP_COLORS + '!' - HITBOX_TAG_TEXT;
            const unsigned art = tag + CRISP_COLORS + CRISP_ASCII + 'a' - HITBOX_TAG_CHARACTER;
            flags[tag < HITBOX_TAG_TEXT ? tag : tag < HITBOX_TAG_CHARACTER ? text : art] = 1;
        }
    }
    return 0;
}

/* Once a chain has gone to NaN it stays there, so its last box tells. */
static inline void ask(struct stroke *stroke, const struct hitbox *boxes, uint32_t count,
                       unsigned tag)
{
    struct machine_host *host = stroke->host;
    struct crisp_view *view = host->view;
    struct crisp_collider *collider = &stroke->state->collider;
    struct hitbox_grid *grid = &collider->grid;
    if (view->draw == NULL) {
        view->draw = hitbox_kernels()->draw;
    }
    if (collider->waiting_rows != 0) {
        crisp_collider_flush(collider, view->draw);
    }
    const uint32_t dropped = grid->dropped;
    view->draw(grid, boxes, count, stroke->color == CRISP_TRANSPARENT ? HITBOX_TAG_NONE : tag,
               &stroke->answer);
    if (dropped == 0 && grid->dropped != 0) {
        host->core->report(host, &crisp_rule_hitbox_limit, "the frame already has %u hitboxes",
                           grid->limit);
    }
    if (isunordered(boxes[count - 1].x, boxes[count - 1].y)) {
        host->core->report(host, &crisp_rule_nan_hitbox, "a shape is drawn where %s is NaN",
                           isnan(boxes[count - 1].x) ? "x" : "y");
    }
}

/* A shape that may cause a finding does not wait, so that the finding has its line. `sum` is of
 * all its coordinates. */
static inline bool may_wait(const struct stroke *stroke, uint32_t rows, uint32_t boxes, float sum)
{
    return stroke->collision == 0 && stroke->color != CRISP_TRANSPARENT && isfinite(sum) &&
           crisp_collider_has_room(&stroke->state->collider, rows, boxes);
}

INLINE void collide_box(struct stroke *stroke, struct hitbox box, unsigned tag)
{
    if (may_wait(stroke, 1, 1, box.x + box.y)) {
        crisp_collider_hold(&stroke->state->collider, (struct crisp_row){box, .tag = tag});
    } else {
        const struct hitbox whole = crisp_box_floored(box);
        ask(stroke, &whole, 1, tag);
    }
}

INLINE void collide_rows(struct stroke *stroke, struct crisp_row *rows, uint32_t count)
{
    uint32_t total = 0;
    float sum = 0;
    for (uint32_t i = 0; i < count; i++) {
        total += rows[i].squares;
        sum += rows[i].box.x + rows[i].box.y + rows[i].box.w + rows[i].step_x + rows[i].step_y;
    }
    uint32_t left = total < HITBOX_CHAIN_LIMIT ? total : HITBOX_CHAIN_LIMIT;
    if (may_wait(stroke, count, left, sum)) {
        for (struct crisp_row *row = rows; left != 0; left -= row++->squares) {
            row->squares = row->squares < left ? row->squares : left;
            crisp_collider_hold(&stroke->state->collider, *row);
        }
    } else if (count != 0) {
        struct hitbox boxes[CRISP_MAX_SHAPE_ROWS * CRISP_MAX_ROW];
        total = 0;
        for (uint32_t i = 0; i < count; i++) {
            total += crisp_row_boxes(&rows[i], boxes + total);
        }
        ask(stroke, boxes, total, stroke->color);
    }
}

static inline struct crisp_mark *mark_in_color(const struct stroke *stroke,
                                               enum crisp_mark_kind kind)
{
    const uint8_t *palette = stroke->host->memory + stroke->state->pen.palette;
    return crisp_screen_mark(&stroke->state->screen, kind, crisp_rgb(palette + stroke->color * 3));
}

INLINE uint64_t draw_box(struct machine_host *host, uint32_t collision, struct hitbox box)
{
    struct stroke stroke = stroke_start(host, collision);
    if (stroke.color != CRISP_TRANSPARENT) {
        mark_in_color(&stroke, CRISP_MARK_RECT)->box = box;
    }
    if (stroke.collides) {
        collide_box(&stroke, box, stroke.color);
    }
    return stroke_end(&stroke);
}

uint64_t crisp_rect(struct machine_host *host, const uint32_t *words)
{
    const struct hitbox box = {crisp_float(words[1]), crisp_float(words[2]), crisp_float(words[3]),
                               crisp_float(words[4])};
    return draw_box(host, words[0], crisp_box_upright(box));
}

uint64_t crisp_box(struct machine_host *host, const uint32_t *words)
{
    return draw_box(host, words[0],
                    crisp_box_centred(crisp_float(words[1]), crisp_float(words[2]),
                                      crisp_float(words[3]), crisp_float(words[4])));
}

/* `value` rounded up and held between the bounds. NaN gives `least`. */
static inline uint32_t count_of(float value, uint32_t least, uint32_t most)
{
    if (!(value > (float)least) || value >= (float)most) {
        return value >= (float)most ? most : least;
    }
    const uint32_t whole = (uint32_t)value;
    return whole + ((float)whole < value);
}

/* Draws a line as a row of squares. Gives 1 if it collides, and has been put in `row`. */
INLINE uint32_t lay_squares(const struct stroke *stroke, struct crisp_row *row, float x, float y,
                            float across, float down)
{
    const float side = crisp_float(pen_word(stroke->host, stroke->state->pen.thickness));
    const float pitch = !(side >= 3) ? 3 : side >= 10 ? 10 : (float)(int)side;
    const float span = fabsf(across) > fabsf(down) ? fabsf(across) : fabsf(down);
    if (isnan(span)) {
        return 0;
    }
    const uint32_t count = count_of(span / pitch, 3, CRISP_MAX_ROW);
    const float step_x = across / (float)(count - 1);
    const float step_y = down / (float)(count - 1);
    if (stroke->color != CRISP_TRANSPARENT) {
        struct crisp_mark *mark = mark_in_color(stroke, CRISP_MARK_SQUARES);
        mark->box = (struct hitbox){x, y, side, side};
        mark->step_x = step_x;
        mark->step_y = step_y;
        mark->count = (uint16_t)count;
    }
    *row = (struct crisp_row){{x, y, side, side}, step_x, step_y, count, stroke->color};
    return stroke->collides;
}

static uint64_t draw_line(struct machine_host *host, uint32_t collision, float x, float y,
                          float across, float down)
{
    struct stroke stroke = stroke_start(host, collision);
    struct crisp_row row;
    collide_rows(&stroke, &row, lay_squares(&stroke, &row, x, y, across, down));
    return stroke_end(&stroke);
}

uint64_t crisp_line(struct machine_host *host, const uint32_t *words)
{
    const float x = crisp_float(words[1]);
    const float y = crisp_float(words[2]);
    return draw_line(host, words[0], x, y, crisp_float(words[3]) - x, crisp_float(words[4]) - y);
}

uint64_t crisp_bar(struct machine_host *host, const uint32_t *words)
{
    const struct crisp_state *state = host->state;
    const float ratio = crisp_float(pen_word(host, state->pen.bar_ratio));
    const struct crisp_direction direction = crisp_direction(host, crisp_float(words[4]));
    const float across = crisp_float(words[3]) * direction.x;
    const float down = crisp_float(words[3]) * direction.y;
    return draw_line(host, words[0], crisp_float(words[1]) - across * ratio,
                     crisp_float(words[2]) - down * ratio, across, down);
}

uint64_t crisp_arc(struct machine_host *host, const uint32_t *words)
{
    struct stroke stroke = stroke_start(host, words[0]);
    const float radius = crisp_float(words[3]);
    const float from = crisp_float(words[4]);
    const float to = crisp_float(words[5]);
    float sweep = fabsf(to - from);
    if (sweep < 0.01F) {
        return stroke_end(&stroke);
    }
    if (radius < 0) {
        host->core->report(host, &crisp_rule_negative_radius, "an arc has a radius below 0");
    }
    sweep = sweep > 2 * M_PI ? (float)(2 * M_PI) : sweep;
    const uint32_t lines = count_of(sweep * sqrtf(radius / 4), 1, CRISP_MAX_SHAPE_ROWS);
    const float turn = sweep / (float)lines;
    float angle = from > to ? to : from;
    float x[CRISP_MAX_SHAPE_ROWS + 1];
    float y[CRISP_MAX_SHAPE_ROWS + 1];
    for (uint32_t i = 0; i <= lines; i++) {
        const struct crisp_direction direction = crisp_direction(host, angle);
        x[i] = radius * direction.x + crisp_float(words[1]);
        y[i] = radius * direction.y + crisp_float(words[2]);
        angle += turn;
    }
    struct crisp_row rows[CRISP_MAX_SHAPE_ROWS];
    uint32_t count = 0;
    for (uint32_t i = 0; i < lines; i++) {
        count += lay_squares(&stroke, rows + count, x[i], y[i], x[i + 1] - x[i], y[i + 1] - y[i]);
    }
    collide_rows(&stroke, rows, count);
    return stroke_end(&stroke);
}

/* Gives the glyph's place in the cache plus 1, or 0 if it cannot be drawn. */
static uint8_t cache_glyph(const struct stroke *stroke, unsigned tag, unsigned orientation)
{
    struct machine_host *host = stroke->host;
    const struct crisp_pen *pen = &stroke->state->pen;
    struct crisp_glyphs *glyphs = &stroke->state->screen.glyphs;
    const bool is_art = tag >= HITBOX_TAG_CHARACTER;
    const unsigned index = tag - (is_art ? HITBOX_TAG_CHARACTER : HITBOX_TAG_TEXT);
    stroke->state->figures[CRISP_GLYPH_MISSES]++;
    if (glyphs->count == CRISP_GLYPH_LIMIT) {
        host->core->report(host, &crisp_rule_glyph_limit, "'%c' comes after %d other glyphs",
                           (is_art ? 'a' : '!') + index, CRISP_GLYPH_LIMIT);
        return 0;
    }
    if (is_art && index >= pen->character_count) {
        host->core->report(host, &crisp_rule_bad_character,
                           "character '%c' is drawn, and the game declares %u", 'a' + index,
                           pen->character_count);
    }
    const uint32_t address = (is_art ? pen->characters : pen->font) + index * CRISP_PATTERN_BYTES;
    const uint8_t *pattern = crisp_memory(host, address, CRISP_PATTERN_BYTES, false);
    if (pattern == NULL) {
        return 0;
    }
    crisp_glyph_build(&glyphs->cached[glyphs->count], pattern, stroke->color, orientation,
                      host->memory + pen->palette);
    return (uint8_t)++glyphs->count;
}

/* `words` has the string, x and y. Codes from `first` to `last` are drawn, as tags from `tags`. */
INLINE void draw_string(struct stroke *stroke, const uint32_t *words, unsigned orientation,
                        uint8_t first, uint8_t last, unsigned tags)
{
    const uint8_t *text = crisp_memory(stroke->host, words[0], 1, false);
    const uint32_t length = crisp_bytes_from(words[0]);
    struct crisp_screen *screen = &stroke->state->screen;
    uint8_t *places = screen->glyphs.places[stroke->color + 1][orientation];
    const float side = CRISP_GLYPH_SIDE;
    float x = crisp_float(words[1]) - side / 2;
    const float y = crisp_float(words[2]) - side / 2;
    for (uint32_t i = 0; i < length && text[i] != 0; i++) {
        const float left = x;
        x += side;
        if (text[i] < first || text[i] > last) {
            continue;
        }
        const unsigned tag = tags + text[i] - first;
        if (places[tag] != 0) {
            stroke->state->figures[CRISP_GLYPH_HITS]++;
        } else {
            places[tag] = cache_glyph(stroke, tag, orientation);
            if (places[tag] == 0) {
                continue;
            }
        }
        const unsigned place = places[tag] - 1;
        if (stroke->color != CRISP_TRANSPARENT) {
            crisp_screen_mark(screen, CRISP_MARK_GLYPH, place)->box = (struct hitbox){left, y};
        }
        if (stroke->collides) {
            const struct hitbox bound = screen->glyphs.cached[place].bound;
            collide_box(stroke, (struct hitbox){left + bound.x, y + bound.y, bound.w, bound.h},
                        tag);
        }
    }
}

/* From the game's CharacterOptions: two bools, and an int. */
static unsigned orientation_of(const struct stroke *stroke)
{
    const uint32_t address = stroke->state->pen.character_options;
    const uint8_t *mirrors = stroke->host->memory + address;
    const uint32_t turns = pen_word(stroke->host, address + 4);
    return (mirrors[0] ? CRISP_MIRROR_X : 0) | (mirrors[1] ? CRISP_MIRROR_Y : 0) |
           (turns < 4 ? turns * CRISP_QUARTER_TURN : 0);
}

uint64_t crisp_text(struct machine_host *host, const uint32_t *words)
{
    struct stroke stroke = stroke_start(host, words[0]);
    draw_string(&stroke, words + 1, orientation_of(&stroke), '!', '~', HITBOX_TAG_TEXT);
    return stroke_end(&stroke);
}

uint64_t crisp_character(struct machine_host *host, const uint32_t *words)
{
    struct stroke stroke = stroke_start(host, words[0]);
    draw_string(&stroke, words + 1, orientation_of(&stroke), 'a', 'z', HITBOX_TAG_CHARACTER);
    return stroke_end(&stroke);
}

uint64_t crisp_label(struct machine_host *host, const uint32_t *words)
{
    struct stroke stroke = {host, host->state, CRISP_BLACK, false};
    draw_string(&stroke, words, 0, '!', '~', HITBOX_TAG_TEXT);
    return 0;
}

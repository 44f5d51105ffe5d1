/* Reads art/sprites.txt. */
#include <math.h>
#include <string.h>

#include "core/base/text.h"
#include "core/golden/png.h"
#include "games/dungeon/tools/frames.h"
#include "games/dungeon/tools/output.h"

enum {
    MAX_STEPS = 32,
    MAX_ANIMATIONS = 255
};

struct reader {
    struct output *output;
    struct frame_set set;
    struct sheet sheet;
    unsigned animation_count;
    struct animation last; /* Its steps hold cells here. */
    struct animation_step steps[MAX_STEPS];
};

static bool read_integer(const char *word, int least, int most, int *number, GError **error)
{
    gint64 value = 0;
    const bool read = g_ascii_string_to_signed(word, 10, least, most, &value, NULL);
    *number = (int)value;
    return read || error_set(error, "'%s' should be a number from %d to %d", word, least, most);
}

static bool read_pattern(struct reader *reader, char **words, GError **error)
{
    if (reader->set.pattern_count == MAX_PATTERNS) {
        return error_set(error, "there are more than %d patterns", MAX_PATTERNS);
    }
    struct pattern *pattern = &reader->set.patterns[reader->set.pattern_count++];
    for (; *words != NULL; words++) {
        g_auto(GStrv) parts = g_strsplit(*words, ",", -1);
        int x = 0;
        int y = 0;
        if (g_strv_length(parts) != 3 ||
            (strcmp(parts[2], "8") != 0 && strcmp(parts[2], "16") != 0)) {
            return error_set(error, "'%s' should be X,Y,8 or X,Y,16", *words);
        }
        if (!read_integer(parts[0], 0, MAX_CELL_SIDE - 16, &x, error) ||
            !read_integer(parts[1], 0, MAX_CELL_SIDE - 16, &y, error)) {
            return false;
        }
        pattern->objects[pattern->count++] =
            (struct pattern_object){(uint8_t)x, (uint8_t)y, parts[2][0] == '8' ? 8 : 16};
    }
    return true;
}

static bool read_sheet(struct reader *reader, char **words, GError **error)
{
    struct sheet *sheet = &reader->sheet;
    g_free(sheet->image);
    reader->last.count = 0;
    *sheet = (struct sheet){png_file_load(output_input(reader->output, "art", words[0]), error)};
    sheet->streamed = words[5] != NULL;
    if (sheet->image == NULL ||
        !read_integer(words[1], 1, MAX_CELL_SIDE, &sheet->cell_width, error) ||
        !read_integer(words[2], 1, MAX_CELL_SIDE, &sheet->cell_height, error) ||
        !read_integer(words[3], -MAX_CELL_SIDE, MAX_CELL_SIDE, &sheet->origin_x, error) ||
        !read_integer(words[4], -MAX_CELL_SIDE, MAX_CELL_SIDE, &sheet->origin_y, error)) {
        return false;
    }
    if (sheet->streamed && strcmp(words[5], "streamed") != 0) {
        return error_set(error, "'%s' should be 'streamed', or left out", words[5]);
    }
    const struct image *image = sheet->image;
    sheet->cells = image->width / sheet->cell_width * (image->height / sheet->cell_height);
    if (sheet->cells == 0 || sheet->cells > MAX_SHEET_CELLS) {
        return error_set(error, "a sheet has 1 to %d cells, not %u", MAX_SHEET_CELLS, sheet->cells);
    }
    const size_t count = (size_t)image->width * image->height;
    g_autofree uint16_t *colours = g_new(uint16_t, count);
    for (size_t i = 0; i < count; i++) {
        colours[i] = bank_colour(image->pixels[i]);
    }
    return bank_add_colours(&reader->set.bank, colours, count, &sheet->palette, error);
}

static bool read_box(const struct sheet *sheet, char **words, struct box *boxes, GError **error)
{
    const bool all = strcmp(words[0], "all") == 0;
    int cell = 0;
    int edges[4];
    bool read = all || read_integer(words[0], 0, (int)sheet->cells - 1, &cell, error);
    for (unsigned i = 0; read && i < 4; i++) {
        read = read_integer(words[i + 1], i < 2 ? -INT8_MAX : edges[i - 2] + 1, INT8_MAX, &edges[i],
                            error);
    }
    for (unsigned i = cell; read && i < (all ? sheet->cells : cell + 1U); i++) {
        boxes[i] =
            (struct box){(int8_t)edges[0], (int8_t)edges[1], (int8_t)edges[2], (int8_t)edges[3]};
    }
    return read;
}

static bool read_hitbox(struct reader *reader, char **words, GError **error)
{
    return read_box(&reader->sheet, words, reader->sheet.hitboxes, error);
}

static bool read_hurtbox(struct reader *reader, char **words, GError **error)
{
    return read_box(&reader->sheet, words, reader->sheet.hurtboxes, error);
}

static bool write_animation(struct reader *reader, const char *name, bool mirrored, GError **error)
{
    const struct animation *last = &reader->last;
    if (++reader->animation_count > MAX_ANIMATIONS) {
        return error_set(error, "there are more than %d animations", MAX_ANIMATIONS);
    }
    g_string_append_printf(reader->output->header, "enum { ANIMATION_%s = %u };\n", name,
                           reader->animation_count);
    output_text(reader->output, "{%u, %u, %u, (const struct animation_step[]){", last->delay_type,
                last->loops, last->count);
    for (unsigned i = 0; i < last->count; i++) {
        uint8_t frame = 0;
        if (!frames_find(&reader->set, &reader->sheet, reader->steps[i].frame, mirrored, &frame,
                         error)) {
            return false;
        }
        output_text(reader->output, "{%u, %u},", frame, reader->steps[i].delay);
    }
    output_text(reader->output, "}},\n");
    return true;
}

static bool read_step(struct reader *reader, const char *word, GError **error)
{
    const bool by_frames = reader->last.delay_type == DELAY_FRAMES;
    g_auto(GStrv) parts = g_strsplit(word, ":", 2);
    char *rest = NULL;
    const double delay =
        g_strv_length(parts) == 2 ? g_ascii_strtod(parts[1], &rest) * (by_frames ? 1 : 16) : -1;
    int cell = 0;
    if (!(delay >= 0 && delay <= UINT8_MAX) || rest == parts[1] || *rest != '\0') {
        return error_set(error, "'%s' should be CELL:DELAY, with a delay under %s", word,
                         by_frames ? "256 frames" : "16 pixels");
    }
    const bool read = read_integer(parts[0], 0, (int)reader->sheet.cells - 1, &cell, error);
    reader->steps[reader->last.count++] =
        (struct animation_step){(uint8_t)cell, (uint8_t)round(delay)};
    return read;
}

static bool read_animation(struct reader *reader, char **words, GError **error)
{
    static const char *const endings[] = {"once", "loop"};
    static const char *const delays[] = {
        [DELAY_FRAMES] = "frames",
        [DELAY_DISTANCE_X] = "x",
        [DELAY_DISTANCE_Y] = "y",
        [DELAY_DISTANCE_XY] = "xy",
    };
    unsigned loops = 0;
    unsigned type = 0;
    bool read = word_find(words[1], endings, G_N_ELEMENTS(endings), "ending", &loops, error) &&
                word_find(words[2], delays, G_N_ELEMENTS(delays), "delay type", &type, error);
    reader->last = (struct animation){(uint8_t)type, loops != 0};
    for (char **word = words + 3; read && *word != NULL; word++) {
        read = read_step(reader, *word, error);
    }
    return read && write_animation(reader, words[0], false, error);
}

static bool read_mirror(struct reader *reader, char **words, GError **error)
{
    if (reader->last.count == 0) {
        return error_set(error, "there is no animation of this sheet to mirror");
    }
    return write_animation(reader, words[0], true, error);
}

static bool read_statement(struct reader *reader, char **words, GError **error)
{
    static const char *const names[] = {"pattern", "sheet",     "hitbox",
                                        "hurtbox", "animation", "mirror"};
    static const struct {
        bool (*read)(struct reader *reader, char **words, GError **error);
        unsigned least;
        unsigned most;
    } statements[] = {
        {read_pattern, 1, PATTERN_OBJECTS},
        {read_sheet, 5, 6},
        {read_hitbox, 5, 5},
        {read_hurtbox, 5, 5},
        {read_animation, 4, 3 + MAX_STEPS},
        {read_mirror, 1, 1},
    };
    const unsigned count = g_strv_length(words) - 1;
    unsigned kind = 0;
    if (!word_find(words[0], names, G_N_ELEMENTS(names), "statement", &kind, error)) {
        return false;
    }
    if (count < statements[kind].least || count > statements[kind].most) {
        return error_set(error, "too %s words for %s",
                         count > statements[kind].most ? "many" : "few", words[0]);
    }
    if (reader->sheet.image == NULL && statements[kind].read != read_pattern &&
        statements[kind].read != read_sheet) {
        return error_set(error, "a sheet must come before %s", words[0]);
    }
    return statements[kind].read(reader, words + 1, error);
}

static bool read_file(struct reader *reader, GError **error)
{
    struct place place = {output_input(reader->output, "art", "sprites.txt")};
    g_autofree char *text = text_read(place.file, error);
    char *cursor = text;
    for (char *line = NULL; text != NULL && (line = text_next_line(&cursor)) != NULL;) {
        place.line++;
        text_cut_comment(line, "#", false);
        g_auto(GStrv) words = text_split_words(line, false, error);
        if (words == NULL || (words[0] != NULL && !read_statement(reader, words, error))) {
            return error_locate(error, place);
        }
    }
    return text != NULL;
}

static void write_box(struct output *output, struct box box)
{
    output_text(output, "{%d, %d, %d, %d}, ", box.left, box.top, box.right, box.bottom);
}

static void write_frames(struct output *output, const struct frame_set *set)
{
    output_begin(output, "struct pattern patterns[%u]", set->pattern_count);
    for (unsigned i = 0; i < set->pattern_count; i++) {
        output_text(output, "{%u, {", set->patterns[i].count);
        for (unsigned n = 0; n < set->patterns[i].count; n++) {
            const struct pattern_object object = set->patterns[i].objects[n];
            output_text(output, "{%u, %u, %u},", object.x, object.y, object.size);
        }
        output_text(output, "}},\n");
    }
    output_end(output);
    output_begin(output, "struct frame frames[%u]", set->frame_count);
    for (const struct frame *frame = set->frames; frame < set->frames + set->frame_count; frame++) {
        output_text(output, "{");
        write_box(output, frame->hitbox);
        write_box(output, frame->hurtbox);
        output_text(output, "%u, %d, %d, %u, ", frame->pattern, frame->x, frame->y, frame->stream);
        output_words(output, frame->words, PATTERN_OBJECTS);
        output_text(output, "},");
    }
    output_end(output);
    const unsigned rows = set->streams->len / STREAM_ROW_BYTES;
    output_begin(output, "uint8_t stream_rows[%u][STREAM_ROW_BYTES]", rows);
    for (unsigned row = 0; row < rows; row++) {
        output_bytes(output, set->streams->data + row * STREAM_ROW_BYTES, STREAM_ROW_BYTES);
    }
    output_end(output);
    output_picture(output, "sprite", &set->bank, NULL, 0);
}

bool convert_sprites(struct output *output, GError **error)
{
    g_autofree struct reader *reader = g_new0(struct reader, 1);
    g_autoptr(GByteArray) streams = g_byte_array_new();
    reader->output = output;
    reader->set.streams = streams;
    reader->set.bank.layout =
        (struct bank_layout){"sprite", 4, SPRITE_TILES, 0, FLASH_PALETTE, true, PATTERN_OBJECTS};
    g_string_append(output->header, "enum { ANIMATION_NONE };\n");
    output_begin(output, "struct animation animations[]");
    output_text(output, "{0},\n");
    const bool read = read_file(reader, error);
    g_free(reader->sheet.image);
    output_end(output);
    if (read) {
        write_frames(output, &reader->set);
    }
    return read;
}

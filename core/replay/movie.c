#include "core/replay/movie.h"

#include <string.h>

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/project/names.h"

enum {
    MAX_COLUMNS = 512
};

enum column_kind {
    COLUMN_UNKNOWN,
    COLUMN_BUTTON,
    COLUMN_RESET,
    COLUMN_POWER,
};

struct column {
    enum column_kind kind;
    unsigned bit;
    char *name;
    bool was_down;
};

struct reader {
    struct movie *movie;
    GArray *columns;
    struct place place;
    int64_t frames;
};

static void clear_column(void *column)
{
    g_free(((struct column *)column)->name);
}

static GArray *new_columns(void)
{
    GArray *columns = g_array_new(false, false, sizeof(struct column));
    g_array_set_clear_func(columns, clear_column);
    return columns;
}

static bool start(struct movie *movie, const char *machine, GError **error)
{
    movie->machine = names_find_machine(machine, error);
    if (movie->machine != NULL) {
        movie->recording = recording_new(movie->machine, NULL);
        recording_add(movie->recording, &(struct machine_input){0},
                      (uint64_t)MAX(movie->offset, 0));
    }
    return movie->machine != NULL;
}

static const char *key_name(const struct machine *machine, const char *label)
{
    label += g_str_has_prefix(label, "Key ") ? strlen("Key ") : 0;
    for (const char *const *pair = machine->movie_labels; pair != NULL && *pair != NULL;
         pair += 2) {
        if (strcmp(label, pair[0]) == 0) {
            return pair[1];
        }
    }
    return label;
}

/* `name` is as BizHawk has it: "Up", "P2 Start", "P1 B1". */
static void add_column(struct reader *reader, const char *name)
{
    g_autoptr(GString) own = g_string_new(key_name(reader->movie->machine, name));
    g_string_replace(own, " B1", " A", 1);
    g_string_replace(own, " B2", " B", 1);
    const struct machine_button *button =
        names_find_button(reader->movie->machine, g_strdelimit(own->str, " ", '.'), NULL);
    struct column column = {button != NULL ? COLUMN_BUTTON : COLUMN_UNKNOWN,
                            button != NULL ? button->bit : 0, g_strdup(name)};
    if (g_str_has_suffix(name, "Reset") || g_str_has_suffix(name, "Power")) {
        column.kind = g_str_has_suffix(name, "Reset") ? COLUMN_RESET : COLUMN_POWER;
    }
    g_array_append_val(reader->columns, column);
}

static void remark(struct movie *movie, char *text)
{
    if (g_ptr_array_find_with_equal_func(movie->remarks, text, g_str_equal, NULL)) {
        g_free(text);
    } else {
        g_ptr_array_add(movie->remarks, text);
    }
}

static void take_column(const struct reader *reader, struct column *column, bool is_down,
                        struct machine_input *input)
{
    struct movie *movie = reader->movie;
    const bool is_new = is_down && !column->was_down;
    column->was_down = is_down;
    if (is_down && column->kind == COLUMN_BUTTON) {
        input->buttons[column->bit / 64] |= UINT64_C(1) << column->bit % 64;
    } else if (is_new && column->kind == COLUMN_UNKNOWN) {
        remark(movie, g_strdup_printf("The movie uses \"%s\", which the %s lacks; it is left out.",
                                      column->name, movie->machine->name));
    } else if (is_new && reader->frames > 1) {
        recording_add_statement(movie->recording, "reset");
        if (column->kind == COLUMN_POWER) {
            remark(movie,
                   g_strdup("The movie turns the power off and on; the replay only resets."));
        }
    }
}

/* An axis is a padded number and a comma. Gives its length, or 0. */
static size_t axis_length(const char *text)
{
    const size_t length = strspn(text, " -" G_CSET_DIGITS);
    return length > 1 && text[length] == ',' ? length + 1 : 0;
}

/* A row has a letter or a dot for each button, and bars between its groups. */
static bool take_row(struct reader *reader, const char *row, GError **error)
{
    struct machine_input input = {0};
    const bool is_kept = reader->frames++ >= -reader->movie->offset;
    unsigned count = 0;
    for (row += strspn(row, "|"); *row != '\0'; row += strspn(row, "|"), count++) {
        const size_t axis = axis_length(row);
        if (count < reader->columns->len && is_kept) {
            struct column *column = &g_array_index(reader->columns, struct column, count);
            take_column(reader, column, axis > 0 ? strspn(row, " -0") < axis - 1 : *row != '.',
                        &input);
        }
        row = axis > 0 ? row + axis : g_utf8_find_next_char(row, NULL);
    }
    recording_add(reader->movie->recording, &input, is_kept);
    return count == reader->columns->len ||
           error_at(error, reader->place, "the row has %u columns, and the movie %u", count,
                    reader->columns->len);
}

static bool has_frames(const struct reader *reader, GError **error)
{
    return reader->frames > MAX(0, -reader->movie->offset) ||
           error_at(error, (struct place){reader->movie->name}, "has no frames%s",
                    reader->frames > 0 ? " past the offset" : "");
}

/* ---- BizHawk ---- */

static char *header_value(const char *header, const char *key)
{
    g_auto(GStrv) lines = g_strsplit(header, "\n", 0);
    for (char **line = lines; *line != NULL; line++) {
        if (g_str_has_prefix(*line, key) && (*line)[strlen(key)] == ' ') {
            return g_strstrip(g_ascii_strdown(*line + strlen(key), -1));
        }
    }
    return g_strdup("");
}

static bool take_key(struct reader *reader, const char *key, GError **error)
{
    g_auto(GStrv) names = g_strsplit(key, "|", 0);
    g_array_set_size(reader->columns, 0);
    for (char **name = names; *name != NULL; name++) {
        if ((*name)[strspn(*name, "#")] != '\0') {
            add_column(reader, *name + strspn(*name, "#"));
        }
    }
    return reader->columns->len <= MAX_COLUMNS ||
           error_at(error, reader->place, "the key is past the limit of %d columns", MAX_COLUMNS);
}

bool movie_read_bizhawk(struct movie *movie, const char *header, char *log, GError **error)
{
    movie->remarks = g_ptr_array_new_with_free_func(g_free);
    g_autofree char *platform = header_value(header, "Platform");
    g_autofree char *from_state = header_value(header, "StartsFromSavestate");
    g_autofree char *from_save = header_value(header, "StartsFromSaveRam");
    if (strcmp(from_state, "true") == 0) {
        return error_set(error, MOVIE_FROM_STATE);
    }
    if (!start(movie, platform, NULL)) {
        return error_set(error, "the movie's platform is '%.40s', which goldcart does not model",
                         platform);
    }
    if (strcmp(from_save, "true") == 0) {
        remark(movie, g_strdup(MOVIE_FROM_SAVE));
    }
    g_autoptr(GArray) columns = new_columns();
    struct reader reader = {movie, columns, {movie->name, 1}};
    for (char *line = NULL; (line = text_next_line(&log)) != NULL; reader.place.line++) {
        g_strstrip(line);
        if (g_str_has_prefix(line, "LogKey:") &&
            !take_key(&reader, line + strlen("LogKey:"), error)) {
            return false;
        }
        if (line[0] == '|' && columns->len == 0) {
            return error_at(error, reader.place, "no LogKey line names the columns of this row");
        }
        if (line[0] == '|' && !take_row(&reader, line, error)) {
            return false;
        }
    }
    return has_frames(&reader, error);
}

/* ---- Mesen: a device is known by its width ---- */

static const struct machine *machine_of_pad(size_t width)
{
    const struct machine_entry *entry = machine_list;
    while (entry->machine != NULL &&
           (entry->machine->movie_columns == NULL ||
            g_strv_length((char **)entry->machine->movie_columns) != width)) {
        entry++;
    }
    return entry->machine;
}

/* A device of two columns is the console's own, with its reset and power buttons. */
static bool take_devices(struct reader *reader, const char *row, GError **error)
{
    g_auto(GStrv) devices = g_strsplit(row, "|", 0);
    unsigned pads = 0;
    for (char **device = devices; *device != NULL; device++) {
        const size_t width = strlen(*device);
        const struct machine *machine = machine_of_pad(width);
        if (strpbrk(*device, " ,") != NULL || (width != 0 && width != 2 && machine == NULL)) {
            return error_at(error, reader->place,
                            "'%.40s' is not a pad of a console that goldcart models", *device);
        }
        if (width > 2 && pads++ == 0) {
            start(reader->movie, machine->name, NULL);
        }
    }
    if (pads == 0 || strlen(row) > MAX_COLUMNS) {
        return error_at(error, reader->place, "the row has no pad, or too many");
    }
    pads = 0;
    for (char **device = devices; *device != NULL; device++) {
        const size_t width = strlen(*device);
        pads += width > 2;
        for (size_t i = 0; i < width; i++) {
            g_autofree char *name =
                width == 2
                    ? g_strdup(i == 0 ? "Reset" : "Power")
                    : g_strdup_printf("P%u %s", pads, machine_of_pad(width)->movie_columns[i]);
            add_column(reader, name);
        }
    }
    return true;
}

bool movie_read_mesen(struct movie *movie, char *log, GError **error)
{
    movie->remarks = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GArray) columns = new_columns();
    struct reader reader = {movie, columns, {movie->name, 1}};
    for (char *line = NULL; (line = text_next_line(&log)) != NULL; reader.place.line++) {
        if (g_strstrip(line)[0] == '|' &&
            ((columns->len == 0 && !take_devices(&reader, line, error)) ||
             !take_row(&reader, line, error))) {
            return false;
        }
    }
    return has_frames(&reader, error);
}

bool movie_mesen_starts_at_random(const char *settings)
{
    return g_regex_match_simple("^\\w+\\.(ramPowerOnState Random|enableRandomPowerOnState true)\\b",
                                settings, G_REGEX_MULTILINE | G_REGEX_CASELESS | G_REGEX_RAW, 0);
}

void movie_clear(struct movie *movie)
{
    g_clear_pointer(&movie->recording, recording_free);
    g_clear_pointer(&movie->remarks, g_ptr_array_unref);
}

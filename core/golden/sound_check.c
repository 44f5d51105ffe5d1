/* A sound golden is text: for each frame, the lines of the machine's description that are new. */
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "core/base/file.h"
#include "core/base/text.h"
#include "core/golden/golden.h"
#include "hw/number.h"

#define HEADING "goldcart sound 1\n"

struct sound_check {
    const struct golden_folders *folders;
    const char *name;
    GString *text;
    GString *before; /* The last description, after a newline. */
    uint64_t frames;
};

struct sound_check *sound_check_begin(const struct golden_folders *folders, const char *name)
{
    struct sound_check *check = g_new(struct sound_check, 1);
    *check = (struct sound_check){folders, name, g_string_new(HEADING), g_string_new("\n")};
    return check;
}

/* Whether a line of `text` starts with these bytes and then ends, or with `or_word` goes on. */
static bool has_line(const char *text, const char *start, size_t length, bool or_word)
{
    for (const char *at = text; (at = strchr(at, '\n')) != NULL; at++) {
        if (strncmp(at + 1, start, length) == 0 &&
            (at[length + 1] == '\n' || (or_word && at[length + 1] == ' '))) {
            return true;
        }
    }
    return false;
}

static void add_changes(struct sound_check *check, const char *now)
{
    for (const char *line = now + 1; *line != '\0'; line = strchr(line, '\n') + 1) {
        const size_t length = strcspn(line, "\n");
        if (length > 0 && !has_line(check->before->str, line, length, false)) {
            g_string_append_printf(check->text, "%" PRIu64 " %.*s\n", check->frames, (int)length,
                                   line);
        }
    }
    for (const char *line = check->before->str + 1; *line != '\0'; line = strchr(line, '\n') + 1) {
        const size_t length = strcspn(line, " \n");
        if (length > 0 && !has_line(now, line, length, true)) {
            g_string_append_printf(check->text, "%" PRIu64 " %.*s -\n", check->frames, (int)length,
                                   line);
        }
    }
}

void sound_check_add(struct sound_check *check, const char *description)
{
    g_autofree char *now = g_strconcat("\n", description, "\n", NULL);
    check->frames++;
    if (strcmp(now, check->before->str) != 0 && check->text->len <= TEXT_MAX_BYTES) {
        add_changes(check, now);
        g_string_assign(check->before, now);
    }
}

/* The next line that is not blank, or "" at the end. */
static const char *next_line(char **cursor)
{
    char *line = NULL;
    while ((line = text_next_line(cursor)) != NULL && g_strstrip(line)[0] == '\0') {
    }
    return line != NULL ? line : "";
}

static void compare(char *golden, const char *actual_text, struct golden_outcome *outcome)
{
    g_autofree char *copy = g_strdup(actual_text);
    char *actual = copy;
    const char *wanted = NULL;
    const char *got = NULL;
    do {
        wanted = next_line(&golden);
        got = next_line(&actual);
    } while (strcmp(wanted, got) == 0 && got[0] != '\0');
    if (strcmp(wanted, got) != 0) {
        const uint64_t frame = MIN(number_read(wanted, NULL), number_read(got, NULL));
        outcome->state = GOLDEN_CHANGED;
        outcome->frame = frame > 0 && frame != UINT64_MAX ? frame - 1 : 0;
        outcome->text = g_strdup_printf("the sound differs\n    golden has: %s\n    actual has: %s",
                                        wanted, got);
    }
}

static void conclude(struct sound_check *check, struct golden_outcome *outcome)
{
    g_string_append_printf(check->text, "%" PRIu64 " end\n", check->frames);
    if (check->text->len > TEXT_MAX_BYTES) {
        outcome->state = GOLDEN_TROUBLE;
        outcome->text =
            g_strdup_printf("the sound is past the limit of %d MiB", TEXT_MAX_BYTES >> 20);
        return;
    }
    g_autofree char *path = file_join(check->folders->goldens, check->name);
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) file = file_read(path, TEXT_MAX_BYTES, NULL);
    g_autofree char *golden = text_read(path, &error);
    outcome->golden_digest = golden_digest(file);
    if (golden == NULL) {
        const bool exists = g_file_test(path, G_FILE_TEST_EXISTS);
        outcome->state = exists ? GOLDEN_DAMAGED : GOLDEN_NEW;
        outcome->text = exists ? g_strdup(error->message) : golden_describe_missing(path);
    } else if (!g_str_has_prefix(golden, HEADING)) {
        outcome->state = GOLDEN_DAMAGED;
        outcome->text = g_strdup_printf("%s %s", path,
                                        g_str_has_prefix(golden, "version https://git-lfs")
                                            ? "is a Git LFS pointer; run `git lfs pull`"
                                            : "is not a sound golden of version 1");
    } else {
        compare(golden, check->text->str, outcome);
    }
    if (outcome->state != GOLDEN_SAME) {
        g_autoptr(GBytes) actual = g_bytes_new_static(check->text->str, check->text->len);
        golden_save_result(check->folders, check->name, actual, outcome);
    }
}

void sound_check_end(struct sound_check *check, struct golden_outcome *outcome)
{
    if (outcome != NULL) {
        *outcome = (struct golden_outcome){GOLDEN_SAME};
        conclude(check, outcome);
    }
    g_string_free(check->text, true);
    g_string_free(check->before, true);
    g_free(check);
}

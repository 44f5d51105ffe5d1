#include <sys/wait.h>

#include "core/base/file.h"
#include "tests/support/support.h"

static const char *keep(char *text)
{
    static GPtrArray *kept;
    if (kept == NULL) {
        kept = g_ptr_array_new();
    }
    g_ptr_array_add(kept, text);
    return text;
}

static const char *setting(const char *name)
{
    const char *value = g_getenv(name);
    ck_assert_msg(value != NULL, "%s is not set; run this through meson test", name);
    return value;
}

const char *test_format(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const char *text = keep(g_strdup_vprintf(format, arguments));
    va_end(arguments);
    return text;
}

const char *test_source_path(const char *path)
{
    return keep(file_join(setting("GOLDCART_SOURCE"), path));
}

const char *scratch_path(const char *name)
{
    static char *folder;
    if (folder == NULL) {
        folder = g_mkdtemp(file_join(setting("GOLDCART_SCRATCH"), "XXXXXX"));
        ck_assert_ptr_nonnull(folder);
    }
    return keep(file_join(folder, name));
}

void scratch_write(const char *name, const char *text)
{
    ck_assert(file_write(scratch_path(name), text, strlen(text), NULL));
}

const char *scratch_read(const char *name)
{
    char *text = NULL;
    ck_assert_msg(g_file_get_contents(scratch_path(name), &text, NULL, NULL), "no file %s", name);
    return keep(text);
}

bool scratch_exists(const char *name)
{
    return g_file_test(scratch_path(name), G_FILE_TEST_EXISTS);
}

static const char *quoted(const char *word)
{
    return keep(g_shell_quote(word));
}

void scratch_copy(const char *source_path, const char *name)
{
    ck_assert_int_eq(g_mkdir_with_parents(keep(g_path_get_dirname(scratch_path(name))), 0777), 0);
    const char *source = quoted(test_source_path(source_path));
    assert_status(scratch_run("cp -RT --no-preserve=mode %s %s", source, quoted(name)), 0);
}

void scratch_replace(const char *name, const char *old_text, const char *new_text)
{
    g_autoptr(GString) text = g_string_new(scratch_read(name));
    ck_assert_msg(g_string_replace(text, old_text, new_text, 0) == 1,
                  "%s does not hold \"%s\" exactly once", name, old_text);
    scratch_write(name, text->str);
}

static struct outcome run_line(const char *line)
{
    g_auto(GStrv) words = NULL;
    g_autoptr(GError) error = NULL;
    char *out = NULL;
    char *err = NULL;
    int status = 0;
    const bool ran = g_shell_parse_argv(line, NULL, &words, &error) &&
                     g_spawn_sync(scratch_path("."), words, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL,
                                  &out, &err, &status, &error);
    ck_assert_msg(ran, "%s: %s", line, error->message);
    ck_assert_msg(WIFEXITED(status), "%s died of signal %d\n%.2000s", line, WTERMSIG(status), err);
    /* A sanitizer build says this in every process that runs a game. */
    g_autoptr(GRegex) notice = g_regex_new("^==\\d+==WARNING: ASan doesn't fully support .*\\n",
                                           G_REGEX_MULTILINE | G_REGEX_RAW, 0, NULL);
    return (struct outcome){WEXITSTATUS(status), keep(out),
                            keep(g_regex_replace_literal(notice, keep(err), -1, 0, "", 0, NULL))};
}

struct outcome scratch_run(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const char *line = keep(g_strdup_vprintf(format, arguments));
    va_end(arguments);
    return run_line(line);
}

struct outcome goldcart(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const char *rest = keep(g_strdup_vprintf(format, arguments));
    va_end(arguments);
    const struct outcome outcome = scratch_run("%s %s", quoted(setting("GOLDCART")), rest);
    assert_lacks(outcome.err, "a bug in goldcart");
    return outcome;
}

unsigned count_in(const char *text, const char *part)
{
    unsigned count = 0;
    for (; (text = strstr(text, part)) != NULL; text += strlen(part)) {
        count++;
    }
    return count;
}

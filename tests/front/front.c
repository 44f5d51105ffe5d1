#include "tests/front/front.h"

#include "core/base/file.h"

void pilot_copy(void)
{
    scratch_copy("tests/front/pilot", "game");
}

void pilot_replay(const char *name, const char *text)
{
    scratch_write(test_format("game/replays/%s.replay", name), text);
}

struct outcome pilot_test(const char *text)
{
    pilot_replay("only", text);
    return goldcart("test game/replays/only.replay");
}

void pilot_recolour(void)
{
    scratch_replace("game/pilot.c", "0x7FFF", "0x001F");
}

const struct image *scratch_picture(const char *name)
{
    static GSList *kept;
    struct image *image = png_file_load(scratch_path(name), NULL);
    ck_assert_msg(image != NULL, "%s is no picture", name);
    kept = g_slist_prepend(kept, image);
    return image;
}

const char *scratch_digest(const char *folder)
{
    g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GString) text = g_string_new(NULL);
    file_find(scratch_path(folder), "", paths, NULL);
    for (unsigned i = 0; i < paths->len; i++) {
        g_autoptr(GBytes) bytes = file_read(paths->pdata[i], SIZE_MAX, NULL);
        g_autofree char *sum = g_compute_checksum_for_bytes(G_CHECKSUM_MD5, bytes);
        g_string_append_printf(text, "%s %s\n",
                               (char *)paths->pdata[i] + strlen(scratch_path(folder)), sum);
    }
    return test_format("%s", text->str);
}

void scratch_write_bytes(const char *name, const void *bytes, size_t size)
{
    ck_assert(file_write(scratch_path(name), bytes, size, NULL));
}

struct outcome scratch_shell(const char *script)
{
    g_autofree char *quoted = g_shell_quote(script);
    return scratch_run("bash -c %s", quoted);
}

void assert_refused(struct outcome run, const char *message)
{
    assert_status(run, 2);
    assert_contains(run.err, message);
}

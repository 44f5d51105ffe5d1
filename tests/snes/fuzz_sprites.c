/* A libFuzzer target: the input as the dungeon's sprites.txt, beside copies of two sheets. */
#include <stdlib.h>

#include "core/base/file.h"
#include "games/dungeon/tools/output.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static char *folder;

static void remove_folder(void)
{
    file_remove_tree(folder);
}

static void write_art(const char *name, const void *data, size_t size)
{
    g_autofree char *path = g_build_filename(folder, "art", name, NULL);
    if (!file_write(path, data, size, NULL)) {
        g_error("cannot write %s", path);
    }
}

static void copy_art(const char *name)
{
    g_autofree char *path =
        g_build_filename(g_getenv("GOLDCART_SOURCE"), "games/dungeon/art", name, NULL);
    g_autoptr(GBytes) bytes = file_read(path, 1 << 20, NULL);
    if (bytes == NULL) {
        g_error("cannot read %s; GOLDCART_SOURCE must name the repository", path);
    }
    write_art(name, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    if (folder == NULL) {
        folder = g_dir_make_tmp("goldcart-XXXXXX", NULL);
        atexit(remove_folder);
        copy_art("hero.png");
        copy_art("slime.png");
    }
    write_art("sprites.txt", data, size);
    g_autoptr(GString) text = g_string_new("");
    g_autoptr(GPtrArray) inputs = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GError) error = NULL;
    const bool read = convert_sprites(&(struct output){folder, text, text, inputs}, &error);
    g_assert(read == (error == NULL));
    return 0;
}

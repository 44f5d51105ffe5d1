/* Any bytes as a manifest give a game or an error. */
#include <stdio.h>

#include "core/base/file.h"
#include "tests/front/fuzz.h"

static char *folder;

static void remove_folder(void)
{
    file_remove_tree(folder);
}

static void write_file(const char *name, const void *data, size_t size)
{
    g_autofree char *path = file_join(folder, name);
    remove(path);
    fuzz_require(file_write(path, data, size, NULL));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    if (folder == NULL) {
        folder = g_dir_make_tmp("goldcart-fuzz-XXXXXX", NULL);
        atexit(remove_folder);
        write_file("snake.c", "", 0);
        write_file("src/a.c", "", 0);
    }
    g_autofree char *text = fuzz_text(data, size);
    if (text == NULL || fuzz_stays_inside(text)) {
        write_file(MANIFEST_NAME, data, size);
        g_autoptr(GError) error = NULL;
        g_autoptr(manifest_auto) manifest = manifest_load(folder, false, &error);
        fuzz_require((manifest == NULL) != (error == NULL));
        g_free(manifest_peek_folder(folder, "replays"));
    }
    return 0;
}

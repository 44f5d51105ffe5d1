#include "bench/support/scratch.h"

#include <string.h>

#include "bench/support/require.h"
#include "core/base/file.h"

void bench_write(const char *folder, const char *name, const char *text)
{
    g_autofree char *path = file_join(folder, name);
    g_autoptr(GError) error = NULL;
    require(file_write(path, text, strlen(text), &error), &error);
}

/* libFuzzer: any text through the passes of every dialect gives a result or an error. */
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include "core/compile/dialect/source.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static GBytes *read_any(const void *, const char *path)
{
    return path[0] != '\0' ? g_bytes_new_static("\0\377\"\\", 4) : NULL;
}

static void rewrite(const struct machine_entry *entry, const char *text)
{
    static const struct dialect_files files = {read_any, NULL};
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_strv_builder_add_many(builder, "-nostdinc", "-xcpp-output", NULL);
    g_strv_builder_addv(builder, (const char **)entry->machine->target.flags);
    g_strv_builder_addv(builder, (const char **)entry->toolchain->flags);
    g_auto(GStrv) flags = g_strv_builder_end(builder);
    g_autoptr(GError) error = NULL;
    g_autofree char *result =
        source_rewrite(entry->toolchain, text, (const char *const *)flags, &files, &error);
    if ((result == NULL) == (error == NULL)) {
        abort();
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autofree char *text = g_strndup((const char *)data, size);
    /* The passes are given what the preprocessor wrote, and that includes no file. */
    for (const struct machine_entry *entry = machine_list; entry->machine != NULL; entry++) {
        if (text != NULL && strstr(text, "include") == NULL && entry->toolchain != NULL &&
            entry->toolchain->rewrite != NULL) {
            rewrite(entry, text);
        }
    }
    return 0;
}

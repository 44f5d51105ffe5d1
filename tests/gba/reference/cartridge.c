#include "tests/gba/reference/cartridge.h"

#include "core/base/file.h"

#define SDK SOURCE_ROOT "/hw/gba/sdk"
#define RUNTIME SOURCE_ROOT "/tests/gba/reference/runtime"

static bool run(const char *const *words, GError **error)
{
    int status = 0;
    return g_spawn_sync(NULL, (char **)words, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, NULL, NULL,
                        &status, error) &&
           g_spawn_check_wait_status(status, error);
}

bool cartridge_build(const char *source, const char *flag, const char *rom, GError **error)
{
    g_autofree char *linked = g_strconcat(rom, ".elf", NULL);
    const char *const first_words[] = {
        "arm-none-eabi-gcc",
        "-mcpu=arm7tdmi",
        "-mthumb",
        "-O2",
        "-fno-strict-aliasing",
        "-ffunction-sections",
        "-fdata-sections",
        "-nostartfiles",
        "--specs=nano.specs",
        "--specs=nosys.specs",
        "-Wl,--gc-sections,--no-warn-rwx-segments,--script=" RUNTIME "/cartridge.ld",
        "-I" SDK "/include",
        RUNTIME "/start.s",
        RUNTIME "/system.c",
        flag,
        source,
        "-o",
        linked,
    };
    g_autoptr(GPtrArray) words = g_ptr_array_new_null_terminated(0, g_free, true);
    for (size_t i = 0; i < G_N_ELEMENTS(first_words); i++) {
        g_ptr_array_add(words, g_strdup(first_words[i]));
    }
    file_find(SDK "/src", ".c", words, NULL);
    g_ptr_array_add(words, g_strdup("-lm"));
    return run((const char *const *)words->pdata, error) &&
           run((const char *const[]){"arm-none-eabi-objcopy", "-Obinary", linked, rom, NULL},
               error);
}

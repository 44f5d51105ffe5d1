/* Any text as a project_config.js is read to its end. */
#include "hw/msx/toolchain/js_settings.h"
#include "tests/front/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autofree char *text = fuzz_text(data, size);
    g_autoptr(GVariantDict) settings = g_variant_dict_new(NULL);
    js_settings_read(settings, text != NULL ? text : "");
    g_free(js_settings_text(settings, "ProjName", ""));
    g_strfreev(js_settings_list(settings, "ProjModules"));
    return 0;
}

/* What the libFuzzer targets of the readers share. */
#pragma once

#include <stdlib.h>

#include "core/base/text.h"
#include "core/project/manifest.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* The input as text_read() would give it, for g_free; or NULL. */
static inline char *fuzz_text(const uint8_t *data, size_t size)
{
    g_autoptr(GString) bytes = g_string_new_len((const char *)data, (gssize)size);
    return text_clean(bytes->str, size, "input", NULL);
}

/* Paths in an input must stay inside the folder that it is given. */
static inline bool fuzz_stays_inside(const char *text)
{
    for (const char *at = text; *at != '\0'; at++) {
        const bool is_slash = *at == '/' || *at == '\\';
        if (is_slash && (at == text || !g_ascii_isalnum(at[-1]))) {
            return false;
        }
    }
    return strstr(text, "..") == NULL;
}

static inline void fuzz_require(bool holds)
{
    if (!holds) {
        abort();
    }
}

static inline const struct module *fuzz_pilot(void)
{
    static struct module *module;
    if (module == NULL) {
        g_autoptr(manifest_auto) manifest = manifest_load("tests/front/pilot", false, NULL);
        const struct build_job job = manifest_job(manifest);
        module = build_module(&job, NULL, NULL);
    }
    fuzz_require(module != NULL);
    return module;
}

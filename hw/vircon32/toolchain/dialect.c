#include "hw/vircon32/toolchain/dialect.h"

#include <string.h>

#include "hw/vircon32/cartridge.h"

static const char *const vircon32_flags[] = {
    "-fno-short-enums",
    "-Xclang",
    "-fwchar-type=int",
    "-Xclang",
    "-fsigned-wchar",
    "-fno-asm",
    "-fwrapv",
    "-fno-caret-diagnostics", /* They would quote the rewritten line. */
    "-fno-show-column",
    "-Wno-c23-extensions",
    "-Wno-extra-tokens",
    "-Wno-incompatible-function-pointer-types",
    "-Wno-incompatible-pointer-types",
    "-Wno-int-conversion",
    "-Wno-invalid-source-encoding",
    "-Wno-macro-redefined",
    "-Wno-pointer-integer-compare",
    "-Wno-unknown-pragmas",
    NULL,
};

/* What rewritten code uses. The SDK and the machine define these. */
static const char prelude[] = "typedef long bool;"
                              "extern int __vircon32_registers[];"
                              "void __vircon32_push(int value);"
                              "int __vircon32_pop(void);"
                              "void __vircon32_movs(void);"
                              "void __vircon32_sets(void);"
                              "float __vircon32_float(int instruction, float x, float y);"
                              "int __vircon32_in(int port);"
                              "void __vircon32_out(int port, int value);"
                              "void __vircon32_wait(void);"
                              "void __vircon32_divided_by_zero(void);"
                              "void __vircon32_missed_return(void);"
                              "void __goldcart_exit(void);"
                              "int __vircon32_shift(int value, int left);"
                              "int __vircon32_compare(void *first, void *second, int words);";

/* The SDK's own units say this, and are not rewritten. */
static bool is_plain_c(const struct source *source)
{
    for (const struct token *token = source->start; token != source->end; token = token->next) {
        if (token->directives != NULL && strstr(token->directives, "#pragma goldcart plain_c")) {
            return true;
        }
    }
    return false;
}

static bool vircon32_rewrite(struct source *source, const char *const *flags, GError **error)
{
    if (is_plain_c(source)) {
        return true;
    }
    source_after(source, source->start, "%s", prelude);
    return vircon32_rewrite_syntax(source, error) && vircon32_rewrite_meaning(source, flags, error);
}

const struct toolchain vircon32_toolchain = {
    .flags = vircon32_flags,
    .rewrite = vircon32_rewrite,
    .prepare = vircon32_build_cartridge,
    .own_libc = true,
};

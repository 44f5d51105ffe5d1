/* The programs that these tests run. */
#pragma once

#include "tests/support/support.h"

static inline const char *program_path(const char *name)
{
    return test_source_path(test_format("tests/msx/machine/programs/%s", name));
}

static inline const char *program_text(const char *name)
{
    scratch_copy(test_format("tests/msx/machine/programs/%s", name), "text");
    return scratch_read("text");
}

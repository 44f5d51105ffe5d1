/* The files that clang sees while it compiles one unit. Each that it opens or misses becomes an
 * input of the unit. They differ from the real files in two ways. Source from Windows may name a
 * header in the wrong letter case or with backslashes. And a header in a copy of the console's
 * usual SDK is replaced by ours. */
#pragma once

#include "core/compile/clang/clang.h"
#include "core/compile/program.h"

struct headers {
    const struct program *program;
    struct inputs *inputs;
    const GPtrArray *folders; /* Those of -I. */
    GPtrArray *includers;     /* The folders of the files that were opened. */
};

struct clang_files headers_for_clang(struct headers *headers);

/* The programs in programs/ that print what they see. */
#pragma once

#include "tests/support/support.h"

enum {
    PROGRAM_FRAMES = 400
};

static const char *const program_names[] = {"bios",   "dma",   "ham",   "interrupts",
                                            "memory", "order", "sound", "timers"};

static inline const char *program_path(const char *name, const char *suffix)
{
    return test_source_path(test_format("tests/gba/programs/%s.%s", name, suffix));
}

static inline void assert_program_printed(const char *name, const char *log)
{
    scratch_write("log", log);
    assert_status(scratch_run("diff '%s' log", program_path(name, "expected")), 0);
}

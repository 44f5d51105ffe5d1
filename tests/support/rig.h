/* Builds a program in the test's folder, and runs it in this process. */
#pragma once

#include "core/backend/console.h"
#include "core/compile/build.h"
#include "tests/support/support.h"

struct rig {
    const struct module *module;
    struct console *console;
    GString *log;
    GArray *findings;
};

const struct machine *rig_machine(const char *name);

/* One of tests/core/programs, built once for all tests. `job` may give options. */
const struct module *rig_build(const char *machine, const char *name, struct build_job job);

/* Powers on, and lets the program's `chosen` name what it is to do. */
struct rig *rig_start(const struct module *module, const char *chosen, struct console_setup setup);

int64_t rig_value(const struct rig *rig, const char *expression);
void rig_set(const struct rig *rig, const char *assignment);
void rig_run(const struct rig *rig, uint64_t frames);

/* The line of a program that holds `text`. */
unsigned rig_line(const char *name, const char *text);

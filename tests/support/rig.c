#include "tests/support/rig.h"

#include "core/project/names.h"
#include "core/replay/expression.h"

#define PROGRAMS "tests/core/programs"

const struct machine *rig_machine(const char *name)
{
    const struct machine *machine = names_find_machine(name, NULL);
    ck_assert_ptr_nonnull(machine);
    return machine;
}

const struct module *rig_build(const char *machine, const char *name, struct build_job job)
{
    g_autoptr(GError) error = NULL;
    job.machine = rig_machine(machine);
    job.folder = job.golden = test_source_path(PROGRAMS);
    job.sources = (const char *[]){name, NULL};
    const struct module *module = build_module(&job, NULL, &error);
    ck_assert_msg(module != NULL, "%.3000s", error->message);
    return module;
}

static void on_log(void *user, const char *text, size_t length)
{
    g_string_append_len(((struct rig *)user)->log, text, (gssize)length);
}

static void on_finding(void *user, const struct finding *finding)
{
    g_array_append_vals(((struct rig *)user)->findings, finding, 1);
}

struct rig *rig_start(const struct module *module, const char *chosen, struct console_setup setup)
{
    struct rig *rig = g_new(struct rig, 1);
    setup.module = module;
    setup.user = rig;
    setup.on_log = on_log;
    setup.on_finding = on_finding;
    *rig = (struct rig){module, console_new(&setup, NULL), g_string_new(NULL),
                        g_array_new(false, false, sizeof(struct finding))};
    ck_assert_ptr_nonnull(rig->console);
    rig_set(rig, test_format("chosen = %s", chosen));
    return rig;
}

int64_t rig_value(const struct rig *rig, const char *expression)
{
    g_autoptr(GError) error = NULL;
    struct expression *compiled = expression_compile(expression, rig->module, &error);
    int64_t value = 0;
    ck_assert_msg(compiled != NULL, "%s", error->message);
    ck_assert(expression_integer(compiled, rig->console, &value));
    expression_free(compiled);
    return value;
}

void rig_set(const struct rig *rig, const char *assignment)
{
    g_autoptr(GError) error = NULL;
    struct expression *compiled = expression_compile_assignment(assignment, rig->module, &error);
    ck_assert_msg(compiled != NULL && expression_assign(compiled, rig->console, &error), "%s",
                  error->message);
    expression_free(compiled);
}

void rig_run(const struct rig *rig, uint64_t frames)
{
    console_run(rig->console, frames, NULL, NULL);
}

unsigned rig_line(const char *name, const char *text)
{
    g_autofree char *source = NULL;
    ck_assert(g_file_get_contents(test_source_path(test_format(PROGRAMS "/%s", name)), &source,
                                  NULL, NULL));
    const char *found = strstr(source, text);
    ck_assert_msg(found != NULL && strstr(found + 1, text) == NULL, "\"%s\" is not there once",
                  text);
    unsigned line = 1;
    for (const char *at = source; at < found; at++) {
        line += *at == '\n';
    }
    return line;
}

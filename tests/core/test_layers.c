/* The borders that the linker cannot see. core/meson.build enforces the others. */
#include "core/base/file.h"
#include "core/base/text.h"
#include "hw/machine.h"
#include "tests/support/support.h"

static const struct border {
    const char *folder;
    const char *exempt;    /* A pattern for paths. */
    const char *forbidden; /* A pattern for code, where %s stands for any machine's name. */
    const char *example;
} borders[] = {
    {"core", "^$", "#\\s*include\\s*[<\"].*\\bhw/\\w+/", "#include \"hw/snes/ppu.h\""},
    {"core", "^$", "(?i)(?<![a-z])(?:%s)", "is_gba = true;"},
    {"core", "^core/(run/|compile/|cli/run.c)", "#include \"core/run/",
     "#include \"core/run/abi.h\""},
    {"core", "^core/(run|backend)/", "#include \"core/backend/backend.h",
     "#include \"core/backend/backend.h\""},
    {"core", "^core/base/os\\.", "/proc/|<ucontext|<sys/(mman|prctl|ioctl)|st_.tim\\b",
     "#include <sys/mman.h>"},
    {"hw", "/toolchain/", "#include (\"core/|<glib)", "#include <glib.h>"},
};

static const char *pattern_of(const struct border *border)
{
    g_autoptr(GString) names = g_string_new(machine_list[0].machine->name);
    for (const struct machine_entry *entry = machine_list + 1; entry->machine != NULL; entry++) {
        g_string_append_printf(names, "|%s", entry->machine->name);
    }
    g_autoptr(GString) pattern = g_string_new(border->forbidden);
    g_string_replace(pattern, "%s", names->str, 0);
    return test_format("%s", pattern->str);
}

/* The first file below `top` that crosses the border, or "". */
static const char *find_crossing(const struct border *border, const char *top)
{
    g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
    ck_assert(file_find(test_format("%s/%s", top, border->folder), "", paths, NULL));
    ck_assert_uint_gt(paths->len, 0);
    for (unsigned i = 0; i < paths->len; i++) {
        const char *name = (char *)paths->pdata[i] + strlen(top) + 1;
        if (g_regex_match_simple("\\.(c|h|cpp)$", name, 0, 0) &&
            !g_regex_match_simple(border->exempt, name, 0, 0)) {
            g_autofree char *code = text_read(paths->pdata[i], NULL);
            text_blank_comments(code, false);
            if (g_regex_match_simple(pattern_of(border), code, G_REGEX_RAW, 0)) {
                return test_format("%s", name);
            }
        }
    }
    return "";
}

START_TEST(no_file_crosses_the_border)
{
    ck_assert_str_eq(find_crossing(&borders[_i], g_getenv("GOLDCART_SOURCE")), "");
}
END_TEST

START_TEST(a_planted_crossing_is_found)
{
    const char *name = test_format("%s/planted/file.c", borders[_i].folder);
    scratch_write(test_format("top/%s", name), borders[_i].example);
    ck_assert_str_eq(find_crossing(&borders[_i], scratch_path("top")), name);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("layers");
    TCase *tests = test_case(suite, "layers");
    tcase_add_loop_test(tests, no_file_crosses_the_border, 0, G_N_ELEMENTS(borders));
    tcase_add_loop_test(tests, a_planted_crossing_is_found, 0, G_N_ELEMENTS(borders));
    return suite;
}

#include <stdlib.h>

#include "core/base/file.h"
#include "tests/support/support.h"

enum {
    TIMEOUT_SECONDS = 240
};

static uint64_t number_from_environment(const char *name)
{
    const char *text = g_getenv(name);
    return text != NULL ? g_ascii_strtoull(text, NULL, 0) : 1;
}

uint32_t test_seed(void)
{
    return (uint32_t)number_from_environment("GOLDCART_SEED");
}

uint64_t test_effort(uint64_t quick)
{
    return quick * number_from_environment("GOLDCART_EFFORT");
}

TCase *test_case(Suite *suite, const char *name)
{
    TCase *created = tcase_create(name);
    tcase_set_timeout(created, (double)test_effort(TIMEOUT_SECONDS));
    suite_add_tcase(suite, created);
    return created;
}

int main(void)
{
    /* A test that fails cannot tidy up, so all scratch folders are below this one. */
    g_autofree char *scratch = g_dir_make_tmp("goldcart-test-XXXXXX", NULL);
    g_setenv("GOLDCART_SCRATCH", scratch, true);
    g_setenv("G_DEBUG", "fatal-warnings", true);

    SRunner *runner = srunner_create(test_suite());
    srunner_run_all(runner, CK_ENV);
    const bool passed = srunner_ntests_run(runner) > 0 && srunner_ntests_failed(runner) == 0;
    srunner_free(runner);
    file_remove_tree(scratch);
    return passed ? EXIT_SUCCESS : EXIT_FAILURE;
}

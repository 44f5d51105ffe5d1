/* What every Check suite shares: its main, and scratch folders in which to run the real tool. */
#pragma once

#include <check.h>
#include <glib.h>
#include <stdint.h>
#include <string.h>

/* Each test program defines this. */
Suite *test_suite(void);

/* A case of `suite` with a timeout that leaves room for compiling on a busy host. */
TCase *test_case(Suite *suite, const char *name);

/* For property tests: GOLDCART_SEED, or 1; and `quick` times GOLDCART_EFFORT, or `quick`. */
uint32_t test_seed(void);
uint64_t test_effort(uint64_t quick);

/* Strings that these functions give last until the test ends. */
const char *test_format(const char *format, ...) G_GNUC_PRINTF(1, 2);
const char *test_source_path(const char *path); /* Relative to the top of the repository. */

/* Each test has a folder of its own, made on first use and removed afterwards. */
const char *scratch_path(const char *name);
void scratch_write(const char *name, const char *text);
const char *scratch_read(const char *name);
bool scratch_exists(const char *name);
void scratch_copy(const char *source_path, const char *name); /* A file or a folder. */
void scratch_replace(const char *name, const char *old_text, const char *new_text); /* Once. */

struct outcome {
    int status;
    const char *out;
    const char *err;
};

/* Both run in the scratch folder. Words are split as a shell would, but nothing is expanded. */
struct outcome scratch_run(const char *format, ...) G_GNUC_PRINTF(1, 2);
struct outcome goldcart(const char *format, ...) G_GNUC_PRINTF(1, 2);

unsigned count_in(const char *text, const char *part);

#define assert_status(run, expected)                                                               \
    do {                                                                                           \
        const struct outcome checked_ = (run);                                                     \
        ck_assert_msg(checked_.status == (expected), "exit %d, not %d\n%.1500s%.1500s",            \
                      checked_.status, (expected), checked_.out, checked_.err);                    \
    } while (0)

#define assert_contains(text, part)                                                                \
    ck_assert_msg(strstr((text), (part)) != NULL, "no \"%s\" in:\n%.3000s", (part), (text))

#define assert_lacks(text, part)                                                                   \
    ck_assert_msg(strstr((text), (part)) == NULL, "\"%s\" in:\n%.3000s", (part), (text))

/* The guest C library, on both data models, against the host's. */
#include <float.h>
#include <math.h>
#include <stdio.h>

#include "tests/support/support.h"

enum {
    ROUNDS = 150,
};

static const struct model {
    const char *machine;
    const char *flags;
    bool narrow;
    const char *rand; /* From newlib and from SDCC's library. */
} models[] = {
    {"gba", "", false, "rand 1481765933 990577243 1965011224 1542843434\n"},
    {"msx", "-DNARROW", true, "rand 609 8883 7842 1704\n"},
};

static const char *settings(const struct model *model)
{
    return test_format("%s -DSEED=%u -DROUNDS=%u", model->flags, test_seed(),
                       (unsigned)test_effort(ROUNDS));
}

static const char *program_path(const char *name)
{
    return test_source_path(test_format("tests/libc/programs/%s.c", name));
}

static struct outcome run_guest(const struct model *model, const char *name)
{
    return goldcart("run --machine %s --frames 100000000 %s '%s'", model->machine, settings(model),
                    program_path(name));
}

START_TEST(text_functions_print_what_the_hosts_do)
{
    const struct model *model = &models[_i];
    assert_status(scratch_run("cc -w %s '%s' -o host", settings(model), program_path("text")), 0);
    const struct outcome host = scratch_run("./host");
    const struct outcome guest = run_guest(model, "text");
    assert_status(host, 0);
    assert_status(guest, 0);
    g_auto(GStrv) expected = g_strsplit(host.out, "\n", -1);
    g_auto(GStrv) actual = g_strsplit(guest.out, "\n", -1);
    for (size_t line = 0; expected[line] != NULL && actual[line] != NULL; line++) {
        ck_assert_str_eq(actual[line], expected[line]);
    }
    ck_assert_uint_eq(g_strv_length(actual), g_strv_length(expected));
    ck_assert_uint_gt(g_strv_length(actual), ROUNDS);
}
END_TEST

#define UNARY(name, exact) {#name, name##l, NULL, exact}
#define BINARY(name, exact) {#name, NULL, name##l, exact}

static const struct function {
    const char *name;
    long double (*unary)(long double);
    long double (*binary)(long double, long double);
    bool exact; /* Correctly rounded. */
} functions[] = {
    UNARY(sin, false),  UNARY(cos, false),    UNARY(tan, false),    UNARY(sqrt, true),
    UNARY(cbrt, false), UNARY(fabs, true),    UNARY(floor, true),   UNARY(ceil, true),
    UNARY(trunc, true), UNARY(round, true),   UNARY(rint, true),    UNARY(asin, false),
    UNARY(acos, false), UNARY(atan, false),   UNARY(sinh, false),   UNARY(cosh, false),
    UNARY(tanh, false), UNARY(exp, false),    UNARY(exp2, false),   UNARY(expm1, false),
    UNARY(log, false),  UNARY(log2, false),   UNARY(log10, false),  UNARY(log1p, false),
    BINARY(pow, false), BINARY(atan2, false), BINARY(hypot, false), BINARY(fmod, true),
    BINARY(fdim, true),
};

static const struct function *find_function(const char *name)
{
    for (size_t i = 0; i < G_N_ELEMENTS(functions); i++) {
        if (strcmp(functions[i].name, name) == 0) {
            return &functions[i];
        }
    }
    ck_abort_msg("no function %s", name);
    return NULL;
}

static double number_of(const struct model *model, const char *digits)
{
    const uint64_t bits = g_ascii_strtoull(digits, NULL, 16);
    const union {
        uint32_t bits;
        float value;
    } narrow = {(uint32_t)bits};
    const union {
        uint64_t bits;
        double value;
    } wide = {bits};
    return model->narrow ? narrow.value : wide.value;
}

/* In units in the last place. Zeroes, infinities and NaNs are right or infinitely wrong. */
static long double error_of(const struct model *model, double result, long double exact)
{
    const double rounded = model->narrow ? (float)exact : (double)exact;
    if (isnan(rounded) || isnan(result)) {
        return isnan(rounded) && isnan(result) ? 0 : INFINITY;
    }
    if (isinf(rounded) || exact == 0) {
        return result == rounded && !signbit(result) == !signbit(rounded) ? 0 : INFINITY;
    }
    const int exponent = MAX(ilogbl(exact) + 1, model->narrow ? FLT_MIN_EXP : DBL_MIN_EXP);
    return ldexpl(fabsl(result - exact), (model->narrow ? FLT_MANT_DIG : DBL_MANT_DIG) - exponent);
}

START_TEST(maths_is_within_its_stated_error)
{
    const struct model *model = &models[_i];
    const struct outcome guest = run_guest(model, "maths");
    assert_status(guest, 0);
    g_auto(GStrv) lines = g_strsplit(guest.out, "\n", -1);
    ck_assert_uint_gt(g_strv_length(lines), ROUNDS * G_N_ELEMENTS(functions));
    for (char **line = lines; **line != '\0'; line++) {
        g_auto(GStrv) words = g_strsplit(*line, " ", -1);
        ck_assert_uint_eq(g_strv_length(words), 4);
        const struct function *function = find_function(words[0]);
        const double x = number_of(model, words[1]);
        const double y = number_of(model, words[2]);
        const double result = number_of(model, words[3]);
        const long double exact = function->unary ? function->unary(x) : function->binary(x, y);
        ck_assert_msg(error_of(model, result, exact) <= (function->exact ? 0.501 : 2),
                      "%s(%a, %a) is %a, not %La", words[0], x, y, result, exact);
    }
}
END_TEST

START_TEST(the_heap_and_rand_keep_their_contracts)
{
    const struct model *model = &models[_i];
    const struct outcome guest = run_guest(model, "contracts");
    assert_status(guest, 0);
    assert_contains(guest.out, "heap fills: 1, errno: 1\nheap joins again: 1\ntoo much: 1 1\n");
    assert_contains(guest.out, model->rand);
}
END_TEST

static const struct ending {
    const char *statements;
    int status;
    const char *message;
} endings[] = {
    {"exit(0);", 0, ""},
    {"abort();", 1, "abort()"},
    {"assert(2 + 2 == 5);", 1, "2 + 2 == 5"},
    {"void *block = malloc(1); free(block); free(block);", 1, "not yet freed"},
};

START_TEST(a_program_can_stop_early)
{
    scratch_write("main.c", test_format("#include <assert.h>\n#include <stdio.h>\n"
                                        "#include <stdlib.h>\n"
                                        "int main(void) { puts(\"before\"); %s puts(\"after\"); }",
                                        endings[_i].statements));
    const struct outcome outcome = goldcart("run --machine gba main.c");
    assert_status(outcome, endings[_i].status);
    ck_assert_str_eq(outcome.out, "before\n");
    assert_contains(outcome.err, endings[_i].message);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("libc");
    TCase *cases = test_case(suite, "models");
    tcase_add_loop_test(cases, text_functions_print_what_the_hosts_do, 0, G_N_ELEMENTS(models));
    tcase_add_loop_test(cases, maths_is_within_its_stated_error, 0, G_N_ELEMENTS(models));
    tcase_add_loop_test(cases, the_heap_and_rand_keep_their_contracts, 0, G_N_ELEMENTS(models));
    tcase_add_loop_test(cases, a_program_can_stop_early, 0, G_N_ELEMENTS(endings));
    return suite;
}

/* Random programs give the checksum here that they give when built by gcc for a 32-bit host.
 * That is Debian's own gcc, which gcc-multilib gives its 32-bit libraries. */
#include "tests/support/support.h"

enum {
    PROGRAMS = 200,
    TIMED_OUT = 124
};

#define FLAGS "-I/usr/include/csmith"

/* Some programs run for ever, or nearly, so this takes the first from its seeds that does not. The
 * GBA differs from the host in the layout of unions, in what a pointer into a packed struct reads,
 * and in its 32 KiB of stack, so programs have neither of those and small arrays. */
static const char *make_program(int number)
{
    for (uint32_t seed = (test_seed() * PROGRAMS + (uint32_t)number) * 16;; seed++) {
        assert_status(scratch_run("csmith --seed %u --no-argc --no-unions --no-packed-struct "
                                  "--max-array-len-per-dim 4 -o random.c",
                                  seed),
                      0);
        assert_status(scratch_run("x86_64-linux-gnu-gcc -m32 -w -funsigned-char " FLAGS
                                  " random.c -o random"),
                      0);
        const struct outcome native = scratch_run("timeout 0.3 ./random");
        if (native.status != TIMED_OUT) {
            assert_contains(native.out, "checksum");
            return native.out;
        }
    }
}

START_TEST(a_random_program_agrees_with_gcc)
{
    const char *expected = make_program(_i);
    const struct outcome ours =
        goldcart("run --machine gba " FLAGS " --opt %d --frames 100000 random.c", _i % 3);
    ck_assert_msg(strcmp(ours.out, expected) == 0, "%.200s\n%s%s%.2000s", scratch_read("random.c"),
                  expected, ours.out, ours.err);
    assert_lacks(ours.err, "error");
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("csmith");
    tcase_add_loop_test(test_case(suite, "csmith"), a_random_program_agrees_with_gcc, 0, PROGRAMS);
    return suite;
}

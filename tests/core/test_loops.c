/* Skipping idle passes against its plain twin, on random loops. Their counters start near the
 * places where they wrap round, and are compared through casts and sums. */
#include "core/run/native.h"
#include "tests/support/rig.h"

enum {
    LOOPS_A_PROGRAM = 200,
    QUICK_LOOPS = 600,
    KEY_FRAME = 4,
    FRAMES = 6,
};

static const struct subject {
    const char *machine;
    const char *prologue; /* It defines KEY_UP, BEAM, CLOCK and START. */
    unsigned key;
} targets[] = {
    {"gba",
     "#define R(at) (*(volatile unsigned short *)(0x4000000 + at))\n"
     "#define KEY_UP (R(0x130) & 1)\n#define BEAM R(6)\n#define BLANK (R(4) & 2)\n"
     "#define CLOCK R(0x100)\n"
     "#define START *(void (**)(void))0x3007FFC = tick; R(4) = 8; R(0x102) = 0x81; R(0x200) = "
     "R(0x208) = 1\n#define ACKNOWLEDGE R(0x202) = 1\n",
     0},
    {"msx",
     "__sfr __at(0xA9) keys; __sfr __at(0xAA) row;\n"
     "#define JIFFY (*(volatile unsigned *)0xFC9E)\n"
     "#define KEY_UP (row = 0x58, keys & 1)\n#define BEAM JIFFY\n#define BLANK (JIFFY & 1)\n"
     "#define CLOCK JIFFY\n#define ACKNOWLEDGE\n"
     "#define START *(void (**)(void))0xFDA0 = tick; *(unsigned char *)0xFD9F = 0xC3\n",
     64},
};

static const char *const types[] = {
    "unsigned char", "signed char", "unsigned short",     "short",
    "unsigned long", "long",        "unsigned long long", "long long"};

#define PICK(random, ...)                                                                          \
    pick(random, (const char *const[]){__VA_ARGS__},                                               \
         sizeof(const char *[]){__VA_ARGS__} / sizeof(char *))

static const char *pick(GRand *random, const char *const *choices, size_t count)
{
    return choices[g_rand_int_range(random, 0, (int)count)];
}

static const char *any_type(GRand *random)
{
    return pick(random, types, G_N_ELEMENTS(types));
}

static const char *any_number(GRand *random)
{
    const char *edge = PICK(random, "0", "0", "128", "256", "32768L", "65536L", "-128", "-32768L",
                            "0x80000000LL", "0x100000000LL");
    const int reach = 1 << g_rand_int_range(random, 1, 15);
    return test_format("(%s + %d)", edge, g_rand_int_range(random, -reach, reach));
}

static const char *any_counter(GRand *random)
{
    return PICK(random, "a", "a", "a", "b", "b", "g", "h");
}

static const char *any_step(GRand *random, const char *counter)
{
    const int size = g_rand_boolean(random) ? 1 : g_rand_int_range(random, 0, 200);
    return g_rand_int_range(random, 0, 4) != 0
               ? test_format("%s %s= %d", counter, PICK(random, "+", "-"), size)
               : test_format("%s = (%s)(%s + %d)", counter, any_type(random), counter, size);
}

static const char *any_test(GRand *random, const char *value)
{
    for (int layers = g_rand_int_range(random, 0, 4); layers > 0; layers--) {
        value = g_rand_boolean(random)
                    ? test_format("(%s)%s", any_type(random), value)
                    : test_format("(%s + %d)", value, g_rand_int_range(random, -300, 300));
    }
    return test_format("%s %s %s", value, PICK(random, "<", "<=", ">", ">=", "!=", "!=", "=="),
                       any_number(random));
}

static const char *any_statement(GRand *random)
{
    const char *step = any_step(random, any_counter(random));
    const char *test = any_test(random, any_counter(random));
    switch (g_rand_int_range(random, 0, 10)) {
    case 0:
    case 1:
    case 2:
        return test_format("if (%s) hits++;", test);
    case 3:
        return test_format("if (%s) %s;", test, step);
    case 4:
        return test_format("if (%s) break;", test);
    case 5:
        return PICK(random, "bump();", "dummy++;", "dummy = 1;", "if (BLANK) hits++;");
    default:
        return test_format("%s;", step);
    }
}

static void write_loop(GString *source, GRand *random, unsigned number)
{
    g_string_append_printf(source, "%s g%u, h%u;\n#define g g%u\n#define h h%u\n", any_type(random),
                           number, number, number, number);
    g_string_append_printf(source, "void loop%u(void) { %s a = %s; %s b = %s; g = %s; h = %s;\n",
                           number, any_type(random), any_number(random), any_type(random),
                           any_number(random), any_number(random), any_number(random));
    const char *counter = any_counter(random);
    const char *limit = any_test(random, counter);
    const char *wait = PICK(random, "KEY_UP", "KEY_UP", "ticks < 4", "BEAM != 100", "beam() != 3",
                            "CLOCK < 9000", "KEY_UP && BEAM != 200");
    const char *condition = PICK(random, wait, wait, limit, test_format("%s && %s", wait, limit),
                                 test_format("%s && %s", limit, wait));
    g_string_append_printf(source, "for (; %s; %s) {", condition, any_step(random, counter));
    for (int count = g_rand_int_range(random, 0, condition == limit ? 2 : 5); count > 0; count--) {
        g_string_append_printf(source, " %s", any_statement(random));
    }
    g_string_append_printf(source, " }\n%s }\n#undef g\n#undef h\n",
                           PICK(random, "", "last_a = a; last_b = b;"));
}

static const struct module *build_loops(const struct subject *target, GRand *random)
{
    g_autoptr(GString) source = g_string_new(target->prologue);
    g_string_append(source, "unsigned chosen, ended_at, beam_at; unsigned long hits, bumps, seen;\n"
                            "long long last_a, last_b; volatile unsigned ticks, dummy;\n"
                            "void tick(void) { ACKNOWLEDGE; ticks++; seen += hits + bumps; }\n"
                            "static void bump(void) { bumps += 3; }\n"
                            "static unsigned beam(void) { return BEAM; }\n");
    for (unsigned number = 0; number < LOOPS_A_PROGRAM; number++) {
        write_loop(source, random, number);
    }
    g_string_append(source, "int main(void) { START; while (!ticks);\nswitch (chosen) {\n");
    for (unsigned number = 0; number < LOOPS_A_PROGRAM; number++) {
        g_string_append_printf(source, "case %u: loop%u(); break;\n", number, number);
    }
    g_string_append(source, "}\nbump(); bump(); beam_at = BEAM; ended_at = CLOCK; for (;;); }\n");
    scratch_write("loops.c", source->str);
    return rig_build(target->machine, scratch_path("loops.c"),
                     (struct build_job){.optimisation = BUILD_NONE});
}

/* ---- The planted bug: a skip that does not mind where a narrow counter is widened. ---- */

static const struct module *planted_module;
static abi_hook *sound_hook;

static struct abi_result forget_widenings(int64_t fuel, uint64_t context, uint32_t site,
                                          uint32_t counters, uint32_t pass, uint64_t steps)
{
    for (uint32_t i = 0; i < counters; i++) {
        for (unsigned j = 0; j < ABI_MAX_LIMITS; j++) {
            struct abi_limit *limit = &native_of(planted_module)->state->inductions[i].limits[j];
            limit->bits = limit->bits == 8 && limit->bound == 0 ? 0 : limit->bits;
        }
    }
    return sound_hook(fuel, context, site, counters, pass, steps);
}

/* ---- Both ways ---- */

struct trace {
    const struct subject *target;
    const struct module *module;
    bool plants;
    GByteArray *memory; /* Every variable, at the end of each frame. */
    uint64_t steps;
};

static bool on_frame(struct console *console, void *user)
{
    const struct trace *trace = user;
    const struct module *module = trace->module;
    for (size_t i = 0; i < module->variable_count; i++) {
        g_byte_array_append(trace->memory, module->memory + module->variables[i].address,
                            module->types[module->variables[i].type].size);
    }
    if (trace->plants && console_frame(console) == 1) {
        planted_module = module;
        sound_hook = native_of(module)->state->hooks[ABI_IDLE];
        native_of(module)->state->hooks[ABI_IDLE] = forget_widenings;
    }
    const unsigned key = trace->target->key;
    console_input(console)->buttons[key / 64] = console_frame(console) >= KEY_FRAME;
    return true;
}

static GBytes *run_loop(struct trace *trace, unsigned number, bool no_skip)
{
    const struct rig *rig = rig_start(trace->module, test_format("%u", number),
                                      (struct console_setup){.no_skip = no_skip});
    trace->memory = g_byte_array_new();
    console_run(rig->console, FRAMES, on_frame, trace);
    trace->steps = console_steps(rig->console);
    console_free(rig->console);
    return g_byte_array_free_to_bytes(trace->memory);
}

struct outcome_of_loops {
    unsigned skipped;
    const char *first_wrong; /* Its source. */
};

static void compare_program(const struct subject *target, GRand *random, bool plants,
                            struct outcome_of_loops *outcome)
{
    struct trace trace = {target, build_loops(target, random), plants};
    for (unsigned number = 0; number < LOOPS_A_PROGRAM && outcome->first_wrong == NULL; number++) {
        g_autoptr(GBytes) fast = run_loop(&trace, number, false);
        const uint64_t fast_steps = trace.steps;
        g_autoptr(GBytes) plain = run_loop(&trace, number, true);
        outcome->skipped += fast_steps < trace.steps / 2;
        if (!g_bytes_equal(fast, plain)) {
            const char *loop = strstr(scratch_read("loops.c"), test_format(" g%u,", number));
            outcome->first_wrong =
                test_format("%s:%.*s", target->machine, (int)(strstr(loop, "#undef") - loop), loop);
        }
    }
    module_close((struct module *)trace.module);
}

START_TEST(skipping_changes_no_variable_in_any_frame)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(test_seed());
    struct outcome_of_loops outcome = {};
    const uint64_t loops = test_effort(QUICK_LOOPS);
    for (uint64_t program = 0; program < loops / LOOPS_A_PROGRAM; program++) {
        compare_program(&targets[program % 3 == 2], random, false, &outcome);
        ck_assert_msg(outcome.first_wrong == NULL, "seed %u, %s", test_seed(), outcome.first_wrong);
    }
    ck_assert_uint_gt(outcome.skipped, loops / 2);
}
END_TEST

START_TEST(it_catches_a_planted_bug)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(test_seed());
    struct outcome_of_loops outcome = {};
    for (unsigned program = 0; program < 20 && outcome.first_wrong == NULL; program++) {
        compare_program(&targets[0], random, true, &outcome);
    }
    ck_assert_ptr_nonnull(outcome.first_wrong);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("loops");
    TCase *tests = test_case(suite, "loops");
    tcase_add_test(tests, skipping_changes_no_variable_in_any_frame);
    tcase_add_test(tests, it_catches_a_planted_bug);
    return suite;
}

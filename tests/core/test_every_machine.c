/* The table of the time rule, on each machine. The programs are written in the C that all five
 * take, and run through `goldcart run`. */
#include "tests/support/support.h"

enum {
    FRAMES = 20
};

/* Each has a function `game` that runs after START, and these ways to wait where it has them. */
static const struct console {
    const char *name;
    const char *prologue;
    const char *epilogue;
    bool has_volatile;
} consoles[] = {
    {"gba",
     "#define R(at) (*(volatile unsigned short *)(0x4000000 + at))\n"
     "#define SLEEP __asm__ volatile(\"swi 2\")\n#define KEY_UP (R(0x130) & 1)\n"
     "#define BLANK (R(4) & 1)\n#define HANDLER R(0x202) = 1\n",
     "int main() { *(void (**)(void))0x3007FFC = tick; R(4) = 8; R(0x200) = R(0x208) = 1; game(); "
     "}",
     true},
    {"msx",
     "#include \"msxgl.h\"\n#define SLEEP Halt()\n#define KEY_UP (Keyboard_Read(8) & 1)\n"
     "#define HANDLER\n",
     "void main() { BIOS_SetHookCallback(H_TIMI, tick); game(); }", true},
    {"snes",
     "#include <snes.h>\n#define SLEEP snes_wait_vblank()\n#define KEY_UP (REG_JOY1 == 0)\n"
     "#define BLANK (REG_HVBJOY & 0x80)\n#define HANDLER\n",
     "int main() { snes_init(); snes_set_nmi_handler(tick); game(); }", true},
    {"crisp", "#include \"cglp.h\"\n#define SLEEP return\n",
     "void addGameTest() { addGame(\"\", \"\", 0, 0, (Options){100, 100}, game); }", true},
    {"vircon32",
     "#include \"time.h\"\n#include \"input.h\"\n#define SLEEP end_frame()\n"
     "#define KEY_UP (gamepad_button_a() <= 0)\n",
     "void main() { game(); }", false},
};

enum verdict {
    WORK,
    DELAY,
    VOLATILE_DELAY,
};

/* Each runs twice: with data that makes it change nothing, and with data that keeps it busy. */
static const struct {
    const char *loop;
    enum verdict verdict;
} loops[] = {
    {"for (i = 0; i < n; i++) {}", DELAY},
    {"for (global = 0; global < n; global++) {}", DELAY},
    {"i = n; while (i--) {}", DELAY},
    {"for (i = 0; i < 30; i++) for (j = 0; j < 100; j++) {}", DELAY},
    {"for (i = 0; i < length(); i++) {}", DELAY},
    {"for (i = 0; i < n; i++) dummy++;", VOLATILE_DELAY},
    {"for (i = 0; i < n; i++) dummy = i;", VOLATILE_DELAY},
    {"for (i = 0; i < n; i++) touch();", VOLATILE_DELAY},
    {"for (i = 0; i < n; i++) serve();", WORK},
    {"for (i = 0; i < n; i++) trace(0);", WORK},
    {"for (i = 0; i < n; i++) trace(i);", WORK},
    {"for (i = 0; i < n; i++) total += 1;", WORK},
    {"for (i = 0; i < n; i++) total += queued;", WORK},
    {"for (i = 0; i < n; i++) total = 5;", WORK},
    {"for (i = 0; i < n; i++) speed = speed * 7 / 8;", WORK},
    {"for (i = 0; i < n; i++) if (queued) total++;", WORK},
    {"for (i = 0; i < n && !hit; i++) total += 3;", WORK},
    {"for (i = 0; i < n; i++) { if (speed < 0) break; speed = speed / 2; }", WORK},
    {"for (i = 0; i < n; i++) k++; total = k;", WORK},
};

static void write_game(const struct console *console, const char *body)
{
    scratch_write(
        "main.c",
        test_format("%sint flag, ticks, rounds, history, work;\n"
                    "#ifdef HANDLER\nvoid tick() { HANDLER; flag = 1; ticks++; }\n#endif\n"
                    "%s\n%s\n",
                    console->prologue, body, console->epilogue));
}

START_TEST(a_loops_code_alone_says_whether_it_takes_time)
{
    enum {
        FIRST_LINE = 100
    };
    const struct console *console = &consoles[_i];
    g_autoptr(GString) body = g_string_new(
        console->has_volatile ? "volatile int dummy; void touch() { volatile int x = 0; x++; }\n"
                              : "");
    g_string_append_printf(body,
                           "int n = 3000, global, total, queued, speed, hit, busy;\n"
                           "void serve() { if (queued) { queued--; total ^= 1; } }\n"
                           "void trace(int value) {}\nint length() { return n; }\n"
                           "void game() { int i, j, k = 0; if (rounds++ == 0) {\n#line %d\n",
                           FIRST_LINE);
    for (size_t i = 0; i < G_N_ELEMENTS(loops); i++) {
        const bool fits = console->has_volatile || loops[i].verdict != VOLATILE_DELAY;
        g_string_append_printf(body, "queued = speed = BUSY; %s\n", fits ? loops[i].loop : "");
    }
    write_game(console, g_string_append(body, "} }")->str);
    for (int busy = 0; busy <= 4000; busy += 4000) {
        const struct outcome run = goldcart(
            "run --machine %s main.c -DBUSY=%d --frames 30 --explain-time", console->name, busy);
        assert_status(run, 0);
        for (size_t i = 0; i < G_N_ELEMENTS(loops); i++) {
            const bool is_delay = loops[i].verdict == DELAY ||
                                  (loops[i].verdict == VOLATILE_DELAY && console->has_volatile);
            const char *row = strstr(run.out, test_format(" main.c:%zu: ", FIRST_LINE + i));
            ck_assert_msg(is_delay
                              ? row != NULL && g_str_has_prefix(strchr(row, ')'), ") is a delay")
                              : row == NULL,
                          "%s: %s\n%s", console->name, loops[i].loop, run.out);
        }
    }
}
END_TEST

static const struct {
    const char *needs;
    const char *wait;
} waits[] = {
    {"SLEEP", "SLEEP;"},
    {"HANDLER", "flag = 0; while (!flag) {}"},
    {"HANDLER", "i = ticks; while (ticks == i) { history++; }"},
    {"HANDLER", "flag = 0; i = 30000; while (!flag && --i) {}"},
    {"BLANK", "while (BLANK) {} while (!BLANK) {}"},
    {"KEY_UP", "if (rounds == 10) while (KEY_UP) { history++; } SLEEP;"},
};

START_TEST(frames_pass_when_the_game_waits_and_work_is_free)
{
    const struct console *console = &consoles[_i];
    for (size_t i = 0; i < G_N_ELEMENTS(waits); i++) {
        if (strstr(console->prologue, test_format("#define %s", waits[i].needs)) == NULL) {
            continue;
        }
        write_game(console,
                   test_format("int sum; void game() { int i, j; for (;;) { rounds++;\n"
                               "for (i = 0; i < work; i++) for (j = 0; j < 100; j++) sum += j;\n"
                               "%s } }",
                               waits[i].wait));
        const char *outputs[3];
        for (int way = 0; way < 3; way++) {
            scratch_write("a.replay", test_format("set work = %d\nwait %d\nexpect rounds %s\n",
                                                  way == 1 ? 2000 : 0, FRAMES,
                                                  i == 5 ? "== 10" : ">= 19 && rounds <= 21"));
            const struct outcome run = goldcart(
                "run --machine %s main.c --replay a.replay --print rounds --print history %s",
                console->name, way == 2 ? "--no-skip" : "");
            ck_assert_msg(run.status == 0, "%s: %s\n%s", console->name, waits[i].wait, run.err);
            outputs[way] = run.out;
            ck_assert_str_eq(outputs[way], outputs[0]);
        }
    }
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("every-machine");
    TCase *tests = test_case(suite, "time");
    tcase_add_loop_test(tests, a_loops_code_alone_says_whether_it_takes_time, 0,
                        G_N_ELEMENTS(consoles));
    tcase_add_loop_test(tests, frames_pass_when_the_game_waits_and_work_is_free, 0,
                        G_N_ELEMENTS(consoles));
    return suite;
}

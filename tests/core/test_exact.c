/* Small programs that once ran otherwise than on their console, each with a replay that says how.
 */
#include "tests/support/support.h"

#define GBA_REGISTERS "#define R(at) (*(volatile unsigned short *)(0x4000000 + at))\n"
#define MAPPED "msx\n[msx]\nmapper = ascii8"
#define MUSIC_IN_BANK_3                                                                            \
    "#include \"msxgl.h\"\nu8 seen; const u8 *volatile place = (const u8 *)0xA000;\n"              \
    "void tick(void) { SET_BANK_SEGMENT(3, 6); seen += *place; }\n"                                \
    "void main(void) { BIOS_SetHookCallback(H_TIMI, tick); for (;;) { Halt(); "

static const struct {
    const char *machine; /* And the rest of the manifest. */
    const char *source;
    const char *replay;
    const char *options;
} cases[] = {
    /* A NaN has the same bits, whether it is folded or computed. */
    {"gba",
     "union { float f; unsigned u; } a, b, c; volatile float zero;\n"
     "static float ratio(float x, float y) { return x / y; }\n"
     "int main(void) { a.f = ratio(0, 0); b.f = ratio(zero, zero); c.f = -b.f * 2; }",
     "wait 1\nexpect a.u == 0x7FC00000 && b.u == a.u && c.u == a.u\n"},
    /* A struct that is filled later, or in part, reads 0 until then. */
    {"gba",
     "struct big { int a[8]; } g = {{77, 77, 77, 77, 77, 77, 77, 77}}; int first, second;\n"
     "void dirty(void) { struct big x = g, y = g; g.a[0] = x.a[1] = y.a[2]; }\n"
     "struct big part(void) { struct big x; x.a[0] = 1; return x; }\n"
     "void later(void) { struct big x; first = x.a[3]; x = g; g = x; }\n"
     "void partly(void) { struct big x = part(); second = x.a[3]; }\n"
     "int main(void) { dirty(); later(); dirty(); partly(); }",
     "wait 1\nexpect first == 0 && second == 0\n"},
    /* A struct among variable arguments takes its own size. */
    {"msx",
     "#include <stdarg.h>\nstruct trio { char a, b, c; } got; int after;\n"
     "void take(int n, ...) { va_list list; va_start(list, n); got = va_arg(list, struct trio);\n"
     "after = va_arg(list, int); }\n"
     "void main(void) { struct trio t = {1, 2, 3}; take(0, t, 1234); }",
     "wait 1\nexpect got.a == 1 && got.c == 3 && after == 1234\n"},
    /* SDCC's qsort keeps ties in order, however long the array. */
    {"msx",
     "#include <stdlib.h>\nint items[60], sorted = 1;\n"
     "int by_tens(const void *a, const void *b) { return *(int *)a / 100 - *(int *)b / 100; }\n"
     "void main(void) { for (int i = 0; i < 60; i++) items[i] = i * 7 % 3 * 100 + i;\n"
     "qsort(items, 60, 2, by_tens); for (int i = 1; i < 60; i++) sorted &= items[i - 1] < "
     "items[i]; }",
     "wait 2\nexpect sorted\n"},
    /* The second wait starts on line 160, and ends at once. */
    {"gba",
     GBA_REGISTERS "int rounds; char map[500];\n"
                   "void wait(void) { while (R(6) > 160); while (R(6) < 160); }\n"
                   "int main(void) { for (;;) { wait(); rounds++; wait();\n"
                   "for (int i = 0; i < 500; i++) map[i]++; } }",
     "wait 60\nexpect rounds == 59\n"},
    /* Line 212 ends before a handler for vertical blank can move R#19. The first catch is in the
       frame in which R#19 is set. */
    {"msx",
     "#include \"msxgl.h\"\nu8 caught;\n"
     "void on_any(void) { caught += VDP_ReadStatus(1) & 1; }\n"
     "void on_blank(void) { VDP_SetHBlankLine(250); }\n"
     "void main(void) { VDP_SetMode(VDP_MODE_SCREEN5); VDP_ClearVRAM(); Halt(); "
     "DisableInterrupt();\n"
     "BIOS_SetHookCallback(H_KEYI, on_any); BIOS_SetHookCallback(H_TIMI, on_blank);\n"
     "VDP_SetHBlankLine(212); VDP_EnableHBlank(true); for (;;) Halt(); }",
     "wait 10\nexpect caught == 2\n"},
    /* ENASLT and its kin leave interrupts off. */
    {"msx", "void main(void) { ((void (*)(char))0x0C)(0); __asm__(\"halt\"); }",
     "wait 2\nexpect finding endless-halt\n"},
    /* A handler may have a bank to itself, until the main program reads it in any way. */
    {MAPPED, MUSIC_IN_BANK_3 "} }", "wait 9\n"},
    {MAPPED, MUSIC_IN_BANK_3 "SET_BANK_SEGMENT(3, 5); seen = *place; } }", "wait 9\n"},
    {MAPPED, MUSIC_IN_BANK_3 "seen = *place; } }", "wait 9\nexpect finding handler-bank\n"},
    {MAPPED, MUSIC_IN_BANK_3 "Mem_Copy(place, &seen, 1); } }",
     "wait 9\nexpect finding handler-bank\n"},
    {MAPPED, MUSIC_IN_BANK_3 "VDP_WriteVRAM_16K(place, 0, 8); } }",
     "wait 9\nexpect finding handler-bank\n"},
    /* The SDK's own noise is no race. */
    {"msx",
     "#include \"msxgl.h\"\nvolatile u8 due; u8 dice[8];\nvoid tick(void) { due = 1; }\n"
     "void main(void) { BIOS_SetHookCallback(H_TIMI, tick); for (;;) { while (!due); due = 0;\n"
     "for (u8 i = 0; i < 8; i++) dice[i] += Math_GetRandom8(); } }",
     "wait 60\nexpect no finding handler-race\n", "--shake"},
    /* DMA is work, so a loop of it lets frames pass. */
    {"snes",
     "#include <snes.h>\nconst short tiles[4096] = {1}; int rounds;\n"
     "int main(void) { for (;; rounds++) snes_load_vram(0, tiles, sizeof tiles); }",
     "wait 10\nexpect rounds < 2000\n"},
    {"vircon32", "int got; int pick() { if (got) return 1; } void main() { got = pick(); }",
     "wait 1\nexpect finding missing-return\nexpect no finding unset-local\n"},
};

START_TEST(a_case_holds_at_every_level)
{
    scratch_write("goldcart.ini",
                  test_format("[game]\nsources = main.c\nmachine = %s\n", cases[_i].machine));
    scratch_write("main.c", cases[_i].source);
    scratch_write("replays/case.replay", cases[_i].replay);
    for (int level = 0; level <= 2; level++) {
        assert_status(
            goldcart("test --opt %d %s", level, cases[_i].options ? cases[_i].options : ""), 0);
    }
}
END_TEST

/* Gives how many products the cache holds after an edit and a command. */
static const char *count_products(int edit, const char *command)
{
    scratch_write("main.c", test_format("int main(void) { return %d; }\n", edit));
    return scratch_run("sh -c 'GOLDCART_CACHE=cache \"$GOLDCART\" %s >&2; "
                       "ls cache/modules/*.product | wc -l'",
                       command)
        .out;
}

START_TEST(an_explicit_level_is_honoured_after_a_brief_run)
{
    scratch_write("goldcart.ini", "[game]\nsources = main.c\nmachine = gba\n");
    scratch_write("replays/case.replay", "wait 1\n");
    count_products(1, "test");
    const char *products = count_products(2, "test --opt 1");
    /* `run` builds at level 1, and so finds that build. */
    ck_assert_str_eq(count_products(2, "run"), products);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("exact");
    TCase *tests = test_case(suite, "exact");
    tcase_add_loop_test(tests, a_case_holds_at_every_level, 0, G_N_ELEMENTS(cases));
    tcase_add_test(tests, an_explicit_level_is_honoured_after_a_brief_run);
    return suite;
}

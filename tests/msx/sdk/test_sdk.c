/* What a game sees of the SDK beyond its drawing: headers, configuration and its own modules. */
#include "core/base/file.h"
#include "tests/support/support.h"

#define INCLUDE "hw/msx/sdk/include"
#define MANIFEST "[game]\nmachine = msx\nsources = *.c\n"

static void write_game(const char *manifest, const char *config, const char *source)
{
    scratch_write("game/goldcart.ini", manifest);
    scratch_write("game/msxgl_config.h", config);
    scratch_write("game/main.c", source);
}

static struct outcome play(const char *replay)
{
    scratch_write("game/replays/all.replay", replay);
    return goldcart("test game");
}

/* Adds the first group of each match as an entry of a table. */
static unsigned add_names(GString *table, const char *pattern, const char *text)
{
    g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_MULTILINE, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    unsigned count = 0;
    for (g_regex_match(regex, text, 0, &match); g_match_info_matches(match); count++) {
        g_autofree char *name = g_match_info_fetch(match, 1);
        g_string_append_printf(table, "(callback)%s,\n", name);
        g_match_info_next(match, NULL);
    }
    return count;
}

START_TEST(every_function_and_old_name_in_the_headers_links)
{
    g_autoptr(GPtrArray) headers = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GString) includes = g_string_new(NULL);
    g_autoptr(GString) table = g_string_new(NULL);
    unsigned functions = 0;
    unsigned aliases = 0;
    file_find(test_source_path(INCLUDE), ".h", headers, NULL);
    g_string_append(includes, "#include \"msxgl.h\"\n");
    for (unsigned index = 0; index < headers->len; index++) {
        const char *path = headers->pdata[index];
        g_autofree char *text = NULL;
        ck_assert(g_file_get_contents(path, &text, NULL, NULL));
        g_string_append_printf(includes, "#include \"%s\"\n",
                               path + strlen(test_source_path(INCLUDE)) + 1);
        functions +=
            add_names(table, "^(?!typedef|extern|inline)\\w[\\w ]* \\**([A-Za-z]\\w*)\\(", text);
        aliases += add_names(table, "^#define (Bios_\\w+) BIOS_\\w+$", text);
    }
    ck_assert_uint_gt(functions, 450);
    ck_assert_uint_gt(aliases, 50);
    scratch_write("all.c", test_format("%scallback table[] = {%s};\n"
                                       "void main(void) { DEBUG_PRINT(\"%%i\", !table[g_JIFFY]); }",
                                       includes->str, table->str));
    const struct outcome outcome = goldcart("run --machine msx all.c");
    assert_status(outcome, 0);
    ck_assert_str_eq(outcome.out, "0");
}
END_TEST

START_TEST(a_function_that_we_lack_is_a_link_error)
{
    write_game(MANIFEST, "",
               "#include \"msxgl.h\"\n"
               "void AKG_Update(void);\n"
               "void main(void) {\n"
               "    AKG_Update();\n"
               "    V9_Detect();\n"
               "}\n");
    const struct outcome outcome = goldcart("run game");
    assert_status(outcome, 2);
    assert_contains(outcome.err, "main.c:4");
    assert_contains(outcome.err, "AKG_Update");
    assert_contains(outcome.err, "V9_Detect");
    assert_contains(outcome.err, "SDK");
}
END_TEST

/* The module finds the copy's vdp.h beside it, and that one cannot be compiled. */
START_TEST(a_module_of_the_users_msxgl_compiles_against_our_headers)
{
    scratch_write("engine/src/msxgl.h", "#error theirs\n");
    scratch_write("engine/src/vdp.h", "#error theirs\n");
    scratch_write("engine/src/stamp.h", "#include \"vdp.h\"\nvoid Stamp(u8 value);\n");
    scratch_write("engine/src/stamp.c",
                  "#include \"stamp.h\"\nvoid Stamp(u8 value) { VDP_Poke_16K(value, 9); }\n");
    write_game("[game]\nmachine = msx\nsources = main.c ../engine/src/stamp.c\n"
               "include = ../engine/src\n",
               "",
               "#include \"msxgl.h\"\n#include \"stamp.h\"\n"
               "u8 seen;\n"
               "void main(void) { Stamp(42); seen = VDP_Peek_16K(9); }\n");
    assert_status(play("wait 1\nexpect seen == 42\n"), 0);
}
END_TEST

START_TEST(buffered_input_sees_each_push_once)
{
    write_game(MANIFEST, "#define INPUT_KB_UPDATE TRUE\n#define INPUT_JOY_UPDATE TRUE\n",
               "#include \"msxgl.h\"\n"
               "u8 now[11], before[11], held, pushes, fired, direction;\n"
               "void main(void) {\n"
               "    Keyboard_SetBuffer(now, before);\n"
               "    for (;; Halt()) {\n"
               "        Keyboard_Update();\n"
               "        Joystick_Update();\n"
               "        held += Keyboard_IsKeyPressed(KEY_SPACE);\n"
               "        pushes += Keyboard_IsKeyPushed(KEY_SPACE);\n"
               "        fired += Joystick_IsButtonPushed(JOY_PORT_2, JOY_INPUT_TRIGGER_A);\n"
               "        direction = Joystick_GetDirection(JOY_PORT_1);\n"
               "    }\n"
               "}\n");
    assert_status(play("wait 2\nhold SPACE+P2.A 5\nwait 2\nhold SPACE+P1.A+P1.UP+P1.LEFT 3\n"
                       "expect held == 8 && pushes == 2 && fired == 1 && direction == 5\n"),
                  0);
}
END_TEST

START_TEST(the_games_own_handlers_replace_the_bioss)
{
    write_game(MANIFEST "[msx]\nisr = vhblank\n", "",
               "#include \"msxgl.h\"\n"
               "u8 frames, lines;\n"
               "u16 jiffy;\n"
               "void VDP_InterruptHandler(void) { frames++; jiffy = g_JIFFY; }\n"
               "void VDP_HBlankHandler(void) { lines++; }\n"
               "void main(void) {\n"
               "    VDP_Initialize();\n"
               "    VDP_SetHBlankLine(50);\n"
               "    VDP_EnableHBlank(TRUE);\n"
               "}\n");
    assert_status(play("wait 10\nexpect frames == 9 && lines == 10 && jiffy == 0\n"), 0);
}
END_TEST

/* Unlisted symbols, an older form of a macro, neighbouring variables, a search of the slots, the
 * BIOS's version while the cartridge covers it, and joysticks through the Ninja Tap's driver. */
START_TEST(habits_of_real_games_work)
{
    write_game(MANIFEST "[msx]\nrom-size = 48\nisr = vblank\n", "",
               "#include \"msxgl.h\"\n#include \"debug.h\"\n#include \"device/ninjatap.h\"\n"
               "extern const c8 g_HexChar[16];\n"
               "extern const u32 g_AppSignature;\n"
               "u8 first[3], second[3], apart, version, digit, ram, players, pushed;\n"
               "void VDP_InterruptHandler(void) {}\n"
               "bool is_ram(u8 slot) {\n"
               "    BIOS_InterSlotWrite(slot, 0x8000, 0x5A);\n"
               "    return BIOS_InterSlotRead(slot, 0x8000) == 0x5A;\n"
               "}\n"
               "void main(void) {\n"
               "    PROFILE_SECTION_START(1, 100);\n"
               "    apart = second - first;\n"
               "    version = Sys_GetMSXVersion();\n"
               "    digit = g_HexChar[g_AppSignature & 15];\n"
               "    Sys_SetPage0Slot(g_EXPTBL[0]);\n"
               "    ram = Sys_CheckSlot(is_ram);\n"
               "    players = NTap_Check();\n"
               "    for (;; Halt()) {\n"
               "        NTap_Update();\n"
               "        pushed += NTap_IsPushed(1, NTAP_A);\n"
               "    }\n"
               "}\n");
    assert_status(play("wait 2\nhold P2.A+P1.LEFT 3\n"
                       "expect apart == 3 && version == 2 && digit == '8' && ram == 3\n"
                       "expect players == 2 && pushed == 1 && g_NTap_Data[0] == 0xFD\n"),
                  0);
}
END_TEST

START_TEST(a_heap_that_reaches_the_stack_is_a_finding)
{
    write_game(MANIFEST, "",
               "#include \"msxgl.h\"\n"
               "void main(void) {\n"
               "    for (;; Halt()) Mem_HeapAlloc(1000);\n"
               "}\n");
    const struct outcome outcome = goldcart("run game");
    assert_status(outcome, 1);
    assert_contains(outcome.err, "main.c:3: error: frame 14:");
}
END_TEST

START_TEST(data_in_assembly_and_at_addresses_is_placed_and_code_is_refused)
{
    scratch_write("game/art.bin", "XYZ");
    scratch_write("game/art_s5_b3.asm", "\t.area _SEG5\n\t.incbin \"art.bin\"\n");
    scratch_write("game/song_s4_b2.asm", "; It's a song\r\n"
                                         ".module song\r\n"
                                         "COUNT = 3\r\n"
                                         "_song:: .DW notes, notes+COUNT ; Two pointers\r\n"
                                         "notes:\t.db #0x41, 066, 'C\r\n"
                                         "\t.ascii \";x\\0\"\r\n");
    write_game("[game]\nmachine = msx\nsources = *.c *.asm\n[msx]\nmapper = ascii8\n", "",
               "#include <stdio.h>\n#include \"msxgl.h\"\n"
               "extern const c8 *const song[2];\n"
               "__at(0x0F8010) const c8 far[] = \"far\";\n"
               "void main(void) {\n"
               "    SET_BANK_SEGMENT(2, 4);\n"
               "    SET_BANK_SEGMENT(3, 5);\n"
               "    printf(\"%s %s %c\", song[0], song[1], Peek(0xA001));\n"
               "    SET_BANK_SEGMENT(2, 15);\n"
               "    printf(\" %s %x %c\", far, far, far[g_JIFFY + 1]);\n"
               "}\n");
    struct outcome outcome = goldcart("run game");
    assert_status(outcome, 0);
    ck_assert_str_eq(outcome.out, "ABC;x ;x Y far 8010 a");

    scratch_write("game/art_s5_b3.asm", "_draw::\n\tret\n");
    outcome = goldcart("run game");
    assert_status(outcome, 2);
    assert_contains(outcome.err, "art_s5_b3.asm:2");
    assert_contains(outcome.err, "stub");
}
END_TEST

/* MSXgl turns to 50 Hz unless told otherwise, and an MSX1's addresses have 14 bits. */
START_TEST(the_configuration_changes_behaviour)
{
    static const char *const cases[][2] = {
        {"", "hertz == 50 && wrapped == 0"},
        {"#define MSX_VERSION MSX_1\n", "hertz == 60 && wrapped == 7"},
    };
    write_game(MANIFEST, test_format("#define VDP_USE_MODE_G2 TRUE\n%s", cases[_i][0]),
               "#include \"msxgl.h\"\n"
               "u8 hertz, wrapped;\n"
               "void main(void) {\n"
               "    VDP_SetMode(VDP_MODE_SCREEN2);\n"
               "    hertz = VDP_GetFrequency() == VDP_FREQ_50HZ ? 50 : 60;\n"
               "    VDP_Poke(7, 0x3F00, 1);\n"
               "    wrapped = VDP_Peek(0x3F00, 0);\n"
               "}\n");
    assert_status(play(test_format("wait 1\nexpect %s\n", cases[_i][1])), 0);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("sdk");
    TCase *cases = test_case(suite, "games");
    tcase_add_test(cases, every_function_and_old_name_in_the_headers_links);
    tcase_add_test(cases, a_function_that_we_lack_is_a_link_error);
    tcase_add_test(cases, a_module_of_the_users_msxgl_compiles_against_our_headers);
    tcase_add_test(cases, buffered_input_sees_each_push_once);
    tcase_add_test(cases, the_games_own_handlers_replace_the_bioss);
    tcase_add_test(cases, habits_of_real_games_work);
    tcase_add_test(cases, a_heap_that_reaches_the_stack_is_a_finding);
    tcase_add_test(cases, data_in_assembly_and_at_addresses_is_placed_and_code_is_refused);
    tcase_add_loop_test(cases, the_configuration_changes_behaviour, 0, 2);
    return suite;
}

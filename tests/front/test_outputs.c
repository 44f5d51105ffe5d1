/* What `run` and `test` write for people and for other programs. */
#include "core/base/file.h"
#include "core/golden/apng.h"
#include "tests/front/front.h"

#define ODD_NAME "x <i> & \"y\" # SKIP"

static unsigned frames_in(const char *name)
{
    g_autoptr(GBytes) file = file_read(scratch_path(name), SIZE_MAX, NULL);
    struct apng_reader *reader = apng_reader_new(file, NULL);
    unsigned count = 0;
    for (uint32_t frames = 0; apng_reader_next(reader, &frames, NULL) != NULL;) {
        count += frames;
    }
    apng_reader_free(reader);
    return count;
}

START_TEST(run_writes_what_is_asked)
{
    pilot_copy();
    pilot_replay("walk", "press A\nhold RIGHT 6\n");
    const char *run = "run game --replay game/replays/walk.replay";
    const struct outcome plain = goldcart("%s --png last.png --apng all.png --dump dump", run);
    ck_assert_str_eq(plain.out, "press 1 <b>&\"\n");
    ck_assert_str_eq(plain.err, "");
    ck_assert_uint_eq(image_pixel(scratch_picture("last.png"), 16, 20), 0xFFFFFF);
    ck_assert(image_equal(scratch_picture("last.png"), scratch_picture("dump/page-0.png")));
    ck_assert_uint_eq(frames_in("all.png"), 10);

    assert_contains(goldcart("%s --frames 6 --print x --png last.png", run).out, "x = 12\n");
    ck_assert_uint_eq(image_pixel(scratch_picture("last.png"), 12, 20), 0xFFFFFF);
    assert_contains(goldcart("%s --frames 50 --stats", run).out, "frames: 50\n");
    assert_contains(goldcart("run game --stats").out, "frames: 600\n");

    const char *hashes = goldcart("%s --hashes", run).out;
    assert_contains(hashes, test_format("\n10 %016" G_GINT64_MODIFIER "x\n",
                                        image_hash(scratch_picture("dump/page-0.png"))));
    ck_assert_uint_eq(count_in(hashes, "\n"), 11);
    ck_assert_str_eq(goldcart("%s --hashes --opt 0", run).out, hashes);
    ck_assert_str_eq(goldcart("%s --hashes --opt 2 --wav sound.wav", run).out, hashes);

    pilot_replay("walk", "hold DOWN 9\npress SELECT\nwait 50\n");
    const struct outcome crash = goldcart("%s --png crash.png", run);
    assert_status(crash, 1);
    assert_contains(crash.err, "[bad-call]");
    ck_assert_uint_eq(image_pixel(scratch_picture("crash.png"), 10, 29), 0xFFFFFF);
    assert_status(goldcart("run game --png game/pilot.c/x.png"), 2);
    assert_status(scratch_shell("\"$GOLDCART\" run game --hashes >/dev/full"), 2);
}
END_TEST

START_TEST(run_needs_no_manifest)
{
    scratch_write("lib/word.h", "#define WORD \"hello\"\n");
    scratch_write("hello.c", "#include <stdio.h>\n#include \"word.h\"\nint main(void) { "
                             "printf(WORD \" %d\", N); return 0; }\n");
    const char *run = "run --machine gba hello.c -Ilib -D N=4";
    ck_assert_str_eq(goldcart("%s --png end.png", run).out, "hello 4");
    ck_assert_uint_eq(scratch_picture("end.png")->width, 240);
    ck_assert(g_regex_match_simple("^(\\d [0-9a-f]{16}\\n){1,2}hello 4$",
                                   goldcart("%s --hashes", run).out, 0, 0));
}
END_TEST

static void write_mixed_replays(void)
{
    pilot_copy();
    pilot_replay("good", "wait 1\n");
    pilot_replay("known", "todo \"a <b>\"\nexpect 0\n");
    pilot_replay(ODD_NAME, "press A\npress B\nexpect frame \"a&b #1\"\n");
}

static void note_element(GMarkupParseContext *, const char *name, const char **keys,
                         const char **values, void *outline, GError **)
{
    g_string_append_printf(outline, "%s[%s]", name,
                           g_strcmp0(keys[0], "classname") == 0 ? values[1] : "");
}

START_TEST(tap_and_junit_keep_text_as_text)
{
    write_mixed_replays();
    pilot_replay("zz\n\x01\xFF", "wiat\n");
    const struct outcome run = goldcart("test game --tap --junit out/junit.xml");
    assert_status(run, 2);
    g_autoptr(GRegex) comments = g_regex_new("^#.*\\n", G_REGEX_MULTILINE, 0, NULL);
    g_autofree char *tap = g_regex_replace_literal(comments, run.out, -1, 0, "", 0, NULL);
    ck_assert_str_eq(tap, "TAP version 13\n1..4\n"
                          "ok 1 - game/replays/good.replay\n"
                          "not ok 2 - game/replays/known.replay # TODO a <b>\n"
                          "not ok 3 - game/replays/x <i> & \"y\" %23 SKIP.replay\n"
                          "not ok 4 - game/replays/zz??\xEF\xBF\xBD.replay\n");

    g_autoptr(GString) outline = g_string_new(NULL);
    g_autoptr(GMarkupParseContext) parser =
        g_markup_parse_context_new(&(GMarkupParser){note_element}, 0, outline, NULL);
    const char *xml = scratch_read("out/junit.xml");
    ck_assert(g_markup_parse_context_parse(parser, xml, -1, NULL) &&
              g_markup_parse_context_end_parse(parser, NULL));
    ck_assert_str_eq(outline->str,
                     "testsuites[]testsuite[]testcase[good]testcase[known]skipped[]"
                     "testcase[" ODD_NAME "]failure[]testcase[zz??\xEF\xBF\xBD]error[]");
    assert_contains(xml, "tests=\"4\" failures=\"1\" errors=\"1\" skipped=\"1\"");
}
END_TEST

static void assert_links_resolve(const char *folder, unsigned least)
{
    g_autoptr(GRegex) link = g_regex_new("(?:src|href)=\"([^\"]*)\"", 0, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    unsigned count = 0;
    for (g_regex_match(link, scratch_read(test_format("%s/index.html", folder)), 0, &match);
         g_match_info_matches(match); g_match_info_next(match, NULL), count++) {
        g_autofree char *address = g_match_info_fetch(match, 1);
        g_autofree char *path = g_uri_unescape_string(address, NULL);
        ck_assert_msg(strchr(address, '#') == NULL &&
                          scratch_exists(test_format("%s/%s", folder, path)),
                      "%s", address);
    }
    ck_assert_uint_ge(count, least);
}

START_TEST(a_report_shows_failures_first)
{
    write_mixed_replays();
    assert_status(goldcart("test --update game"), 1);
    pilot_recolour();
    assert_status(goldcart("test game --report out/ --junit junit.xml"), 1);
    const char *page = scratch_read("out/index.html");
    ck_assert(strstr(page, "result FAIL") < strstr(page, "result todo"));
    ck_assert(strstr(page, "result todo") < strstr(page, "result pass"));
    assert_lacks(page, "<i>");
    assert_lacks(page, "<b>");
    assert_contains(page, "press 1 &lt;b&gt;&amp;");
    assert_contains(page, "here\">   57          table[x] = 0;");
    assert_contains(page, "goldcart accept --game game &apos;game/replays/x &lt;i&gt;");
    assert_contains(
        page, "<figure class=\"bad\"><img loading=\"lazy\" src=\"goldcart-1-of-1/3/strip/5.png\"");
    assert_links_resolve("out", 20);
    assert_contains(scratch_read("junit.xml"),
                    "[[ATTACHMENT|out/goldcart-1-of-1/3/difference/a&amp;b #1.png]]");

    scratch_write("site/index.html", "mine");
    assert_contains(goldcart("test game --report site").err, "is not replaced");
    ck_assert_str_eq(scratch_read("site/index.html"), "mine");
}
END_TEST

static const char *verdicts(const char *output)
{
    return test_format("%.*s", (int)(g_strrstr(output, " passed;") - output), output);
}

START_TEST(shards_split_evenly_and_merge)
{
    pilot_copy();
    for (unsigned i = 0; i < 10; i++) {
        pilot_replay(test_format("r%u", i),
                     test_format("hold RIGHT %u\n%s\n", i * 50 + 1, i == 4 ? "expect 0" : ""));
    }
    ck_assert_str_eq(verdicts(goldcart("test game -j 1").out),
                     verdicts(goldcart("test game -j 4").out));
    const char *all = "";
    for (unsigned shard = 1; shard <= 3; shard++) {
        const struct outcome run = goldcart("test game --shard %u/3 --report part%u", shard, shard);
        ck_assert_uint_eq(count_in(run.out, ".replay ("), shard == 1 ? 4 : 3);
        all = test_format("%s%s", all, run.out);
    }
    for (unsigned i = 0; i < 10; i++) {
        ck_assert_uint_eq(count_in(all, test_format("r%u.replay (", i)), 1);
    }
    assert_status(goldcart("test game --shard 20/20"), 0);

    const struct outcome merged = goldcart("report whole part1 part2 part3 --junit junit.xml");
    assert_status(merged, 1);
    assert_contains(merged.out, "1 failed, 9 passed");
    assert_contains(scratch_read("junit.xml"), "tests=\"10\"");
    assert_links_resolve("whole", 14);
    assert_contains(goldcart("report whole part1 part3").err, "shard 2/3 has not reported");
    assert_contains(goldcart("report whole part1 part1").err, "and so has a folder before it");

    scratch_shell(
        "for i in 1 2; do \"$GOLDCART\" test game --shard $i/2 --report whole & done; wait");
    assert_contains(scratch_read("whole/index.html"), "<h1>1 failed, 9 passed</h1>");
    assert_contains(goldcart("report whole").out, "1 failed, 9 passed");
}
END_TEST

START_TEST(coverage_is_summed_over_replays_and_jobs)
{
    pilot_copy();
    pilot_replay("one", "press A\npress START\n");
    pilot_replay("two", "press A\npress A\n");
    assert_status(goldcart("test game -j 1 --coverage one.info"), 0);
    assert_status(goldcart("test game -j 2 --coverage two.info"), 0);
    ck_assert_str_eq(scratch_read("one.info"), scratch_read("two.info"));
    assert_contains(scratch_read("one.info"), "\nDA:54,3\n");
    assert_contains(scratch_read("one.info"), "\nDA:57,0\n");
    assert_contains(scratch_read("one.info"), "\nDA:60,1\n");
}
END_TEST

START_TEST(watch_reruns_what_changed)
{
    pilot_copy();
    pilot_replay("a", "wait 1\nexpect x == 10\n");
    const struct outcome run = scratch_shell(
        "await() { for _ in {1..1200}; do grep -q \"$1\" log && return; sleep .05; done; cat log; "
        "exit 1; }\n"
        "\"$GOLDCART\" test --watch game >log 2>&1 & trap 'kill $!' EXIT\n"
        "await '^1 passed'\n"
        "sed -i 's/x = 10/x = /' game/pilot.c; await 'pilot.c:41'\n"
        "sed -i 's/x = ;/x = 11;/' game/pilot.c; await 'x = 11$'\n"
        "echo 'wait 1' >game/replays/b.replay; await '^1 failed, 1 passed'\n"
        "sleep .5; runs=$(grep -c Watching log); sleep .5; ((runs == $(grep -c Watching log)))");
    assert_status(run, 0);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("outputs");
    TCase *tests = test_case(suite, "outputs");
    tcase_add_test(tests, run_writes_what_is_asked);
    tcase_add_test(tests, run_needs_no_manifest);
    tcase_add_test(tests, tap_and_junit_keep_text_as_text);
    tcase_add_test(tests, a_report_shows_failures_first);
    tcase_add_test(tests, shards_split_evenly_and_merge);
    tcase_add_test(tests, coverage_is_summed_over_replays_and_jobs);
    tcase_add_test(tests, watch_reruns_what_changed);
    return suite;
}

/* The cache against its plain twin, an empty one: after each random edit to a project, a warm run
 * must print what a cold one does. */
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "core/golden/png.h"
#include "tests/support/support.h"

enum {
    QUICK_EDITS = 40,
    EDITS_BETWEEN_RESTS = 30,
    SETTLING_SECONDS = 3, /* After which the cache believes file times. */
};

/* A file that the build looks for. It is always in the first folder, and may come and go in the
 * others, under any of the names. */
struct wanted {
    const char *folders[5];
    const char *names[4];
    const char *format; /* Of its text, with one digit; NULL for a picture. */
};

static const struct wanted gba_files[] = {
    {{"base", "over", ".", "src"}, {"Cfg.h", "cfg.h", "CFG.H"}, "#define CFG %d\n"},
    {{"base/sub", "over/sub", "over/SUB", "src/Sub"},
     {"deep.h", "Deep.h"},
     "#include \"near.h\"\n#define DEEP %d\n"},
    {{"base", "base/sub", "over/sub", "over"}, {"near.h"}, "#define NEAR %d\n"},
    {{"base", "over", "src"}, {"named.h", "NAMED.h"}, "#define NAMED %d\n"},
    {{"unused", "over", "src", "."}, {"extra.h", "Extra.h"}, "#define EXTRA %d\n"},
    {{"src"}, {"level.bin"}, "%d"},
    {{"base", "over", "."}, {"tiles.bin"}, "%d"},
    {{"base", "over", "."}, {"more.inc"}, ".byte %d\n"},
    {{"."}, {"blob.bin"}, "%d"},
};

static const struct wanted vircon32_files[] = {
    {{"art", "old", "art/more", "expected/title"}, {"dot.png", "DOT.png"}},
    {{"."}, {"shade.h"}, "#define SHADE %d\n"},
};

static const struct project {
    const char *files[4][2];
    const struct wanted *wanted;
    size_t wanted_count;
    const char *options;
} projects[] = {
    {{{"goldcart.ini", "[game]\nmachine = gba\nsources = src/main.c data.S\ninclude = over base\n"
                       "binary = blob=blob.bin\n"},
      {"src/main.c", "#include \"cfg.h\"\n#include <sub\\deep.h>\n#define NAME \"named.h\"\n"
                     "#include NAME\n#if __has_include(\"extra.h\")\n#include \"extra.h\"\n#else\n"
                     "#define EXTRA 0\n#endif\n#define LEVEL \"level.bin\"\n"
                     "const char level[] = {\n#embed LEVEL\n};\nextern const char data[], blob[];\n"
                     "int all[] = {CFG, DEEP, NEAR, NAMED, EXTRA}, sum;\nint main(void) {\n"
                     "for (int i = 0; i < 5; i++) sum = sum * 10 + all[i];\n"
                     "all[0] = level[0] << 24 | data[0] << 16 | data[1] << 8 | blob[0]; }\n"},
      {"data.S", ".section .rodata\n.macro asset file\n.INCBIN \"\\file\"\n.endm\n"
                 ".global data\ndata: asset tiles.bin\n.include \"more.inc\"\n"}},
     gba_files,
     G_N_ELEMENTS(gba_files),
     "--print sum --print all[0]"},
    {{{"goldcart.ini", "[game]\nmachine = vircon32\nsources = main.c\ngolden = expected\n"},
      {"main.c",
       "#include \"video.h\"\n#include \"shade.h\"\nvoid main() { clear_screen(SHADE << 24);"
       "select_texture(0); define_region(0, 0, 0, 0, 0, 0); draw_region_at(1, 1); }\n"},
      {"rom.xml", "<rom-definition><textures><texture path='obj/dot.vtex'/></textures>"
                  "</rom-definition>\n"}},
     vircon32_files,
     G_N_ELEMENTS(vircon32_files),
     "--hashes"},
};

/* A rewritten file keeps its size and its date. */
static void write_file(const struct wanted *wanted, const char *name, int digit)
{
    struct stat before;
    const bool existed = stat(scratch_path(name), &before) == 0;
    if (wanted->format != NULL) {
        g_autoptr(GString) text = g_string_new(wanted->format);
        g_string_replace(text, "%d", test_format("%d", digit), 1);
        scratch_write(name, text->str);
    } else {
        uint32_t *pixel = NULL;
        g_autofree struct image *image = image_new(1, 1, &pixel);
        *pixel = (uint32_t)digit * 0x191919;
        ck_assert(png_file_save(scratch_path(name), image, NULL));
    }
    if (existed) {
        utimensat(AT_FDCWD, scratch_path(name), (struct timespec[]){before.st_atim, before.st_mtim},
                  0);
    }
}

static int any_index(GRand *random, const char *const *list)
{
    return g_rand_int_range(random, 0, (int)g_strv_length((char **)list));
}

/* Gives whether the edit made a file where there was none. */
static bool edit(const struct project *project, GRand *random)
{
    const struct wanted *wanted =
        &project->wanted[g_rand_int_range(random, 0, (int)project->wanted_count)];
    const int folder = any_index(random, wanted->folders);
    const char *name =
        test_format("game/%s/%s", wanted->folders[folder],
                    wanted->names[folder != 0 ? any_index(random, wanted->names) : 0]);
    const bool existed = scratch_exists(name);
    if (folder != 0 && existed && g_rand_int_range(random, 0, 4) != 0) {
        unlink(scratch_path(name));
    } else {
        write_file(wanted, name, g_rand_int_range(random, 1, 10));
    }
    return !existed;
}

static const char *run_with(const struct project *project, const char *cache)
{
    const struct outcome run = scratch_run(
        "sh -c 'cd game && GOLDCART_CACHE=../%s \"$GOLDCART\" run --opt 0 --frames 1 %s'", cache,
        project->options);
    assert_lacks(run.err, "a bug in goldcart");
    return test_format("exit %d\n%s%s", run.status, run.out, run.err);
}

/* Gives the first disagreement, or NULL. The planted bug is that of a cache that records only the
 * files that were found: after a new file has appeared, the warm side gives its old answer. */
static const char *find_disagreement(const struct project *project, uint64_t edits, bool plants)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(test_seed());
    for (size_t i = 0; project->files[i][0] != NULL; i++) {
        scratch_write(test_format("game/%s", project->files[i][0]), project->files[i][1]);
    }
    for (size_t i = 0; i < project->wanted_count; i++) {
        const struct wanted *wanted = &project->wanted[i];
        write_file(wanted, test_format("game/%s/%s", wanted->folders[0], wanted->names[0]), 1);
    }
    scratch_write("game/over/notes.txt", "");
    const char *warm = run_with(project, "warm");
    assert_contains(warm, "exit 0");
    for (uint64_t count = 1; count <= edits; count++) {
        const bool is_new = edit(project, random);
        warm = plants && is_new ? warm : run_with(project, "warm");
        scratch_run("rm -rf cold");
        const char *cold = run_with(project, "cold");
        if (strcmp(warm, cold) != 0) {
            return test_format("seed %u, edit %u: warm %s\ncold %s", test_seed(), (unsigned)count,
                               warm, cold);
        }
        if (!plants && count % EDITS_BETWEEN_RESTS == EDITS_BETWEEN_RESTS / 2) {
            sleep(SETTLING_SECONDS);
            ck_assert_str_eq(run_with(project, "warm"), cold);
        }
    }
    return NULL;
}

START_TEST(a_warm_run_equals_a_cold_one)
{
    const uint64_t edits = test_effort(QUICK_EDITS) * (_i == 0 ? 3 : 1) / 4;
    const char *disagreement = find_disagreement(&projects[_i], edits, false);
    ck_assert_msg(disagreement == NULL, "%.3000s", disagreement);
}
END_TEST

START_TEST(it_catches_a_planted_bug)
{
    ck_assert_ptr_nonnull(find_disagreement(&projects[0], 10 * QUICK_EDITS, true));
}
END_TEST

START_TEST(a_moved_game_and_a_restored_cache_still_hit)
{
    ck_assert_ptr_null(find_disagreement(&projects[_i], 0, false));
    const char *count = "sh -c 'ls warm/modules | grep -c product'";
    const char *before = scratch_run("%s", count).out;
    assert_status(
        scratch_run("sh -c 'mkdir far && cp -r game far && cp -r warm far && rm -r game warm'"), 0);
    assert_status(scratch_run("sh -c 'GOLDCART_CACHE=far/warm \"$GOLDCART\" run far/game --opt 0 "
                              "&& mv far/warm .'"),
                  0);
    ck_assert_str_eq(scratch_run("%s", count).out, before);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("edits");
    TCase *tests = test_case(suite, "edits");
    tcase_add_loop_test(tests, a_warm_run_equals_a_cold_one, 0, G_N_ELEMENTS(projects));
    tcase_add_test(tests, it_catches_a_planted_bug);
    tcase_add_loop_test(tests, a_moved_game_and_a_restored_cache_still_hit, 0,
                        G_N_ELEMENTS(projects));
    return suite;
}

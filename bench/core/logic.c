/* The same C through goldcart, with every finding on, and built for the host by gcc -O2. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "bench/support/timing.h"
#include "core/base/file.h"

enum {
    RUNS = 5
};

static char *output_of(const char *const *command)
{
    char *text = NULL;
    int status = 0;
    if (!g_spawn_sync(NULL, (char **)command, NULL,
                      G_SPAWN_SEARCH_PATH | G_SPAWN_STDERR_TO_DEV_NULL, NULL, NULL, &text, NULL,
                      &status, NULL) ||
        status != 0) {
        fprintf(stderr, "%s failed\n", command[0]);
        exit(EXIT_FAILURE);
    }
    return text;
}

static double time_kind(const char *goldcart, const char *source, const char *native,
                        const char *kind)
{
    g_autofree char *definition = g_strconcat("-DKIND=", kind, NULL);
    g_free(output_of((const char *[]){"gcc", "-O2", definition, source, "-o", native, NULL}));
    const char *theirs[] = {native, NULL};
    const char *ours[] = {goldcart, "run",      "--machine", "gba", "--frames",
                          "100000", definition, source,      NULL};
    g_autofree char *expected = output_of(theirs);
    g_autofree char *actual = output_of(ours);
    if (strcmp(expected, actual) != 0) {
        fprintf(stderr, "%s: the results differ\n", kind);
        exit(EXIT_FAILURE);
    }
    const double seconds[] = {timing_command_seconds(theirs, RUNS),
                              timing_command_seconds(ours, RUNS)};
    printf("%-10s %9.3f %10.3f %6.2f\n", kind, seconds[0], seconds[1], seconds[1] / seconds[0]);
    return seconds[1] / seconds[0];
}

int main(int count, char **words)
{
    static const char *const kinds[] = {"entities", "paths", "scripts", "moves", "pixels"};
    if (count != 3) {
        fputs("usage: bench-logic GOLDCART PROGRAM.c\n", stderr);
        return EXIT_FAILURE;
    }
    g_autofree char *folder = g_dir_make_tmp(NULL, NULL);
    g_autofree char *native = file_join(folder, "native");
    const size_t kind_count = G_N_ELEMENTS(kinds);
    double product = 1;
    printf("%-10s %9s %10s %6s\n", "work", "gcc -O2 s", "goldcart s", "ratio");
    for (size_t kind = 0; kind < kind_count; kind++) {
        product *= time_kind(words[1], words[2], native, kinds[kind]);
    }
    printf("geometric mean: %.2f times the host's time\n", pow(product, 1.0 / (double)kind_count));
    file_remove_tree(folder);
    return EXIT_SUCCESS;
}

/* sound-score DIR: prints `NAME DB` for each register script in a folder. */
#include <stdio.h>

#include "tests/msx/sound/score.h"

int main(int argc, char **argv)
{
    if (argc != 2) {
        fputs("usage: sound-score DIR\n", stderr);
        return 2;
    }
    g_autoptr(GPtrArray) names = score_list(argv[1]);
    if (names->len == 0) {
        fprintf(stderr, "%s: no .regs scripts here\n", argv[1]);
        return 2;
    }
    int status = 0;
    for (unsigned i = 0; i < names->len; i++) {
        const char *name = names->pdata[i];
        g_autoptr(GError) error = NULL;
        double decibels;
        if (score_case(argv[1], name, &decibels, &error)) {
            printf("%s %.1f\n", name, decibels);
        } else {
            fprintf(stderr, "%s\n", error->message);
            status = 2;
        }
    }
    return status;
}

/* Plays the benchmarks' input in libmgba, at its fastest: nothing is hashed, compared or heard. */
#include <stdlib.h>

#include "hw/number.h"
#include "tests/gba/reference/emulator.h"

enum {
    A_AND_START = 9
};

int main(int count, char **arguments)
{
    struct emulator *emulator = count == 4 ? emulator_open(arguments[1]) : NULL;
    if (emulator == NULL) {
        g_printerr("usage: %s ROM SECONDS FRAMES-FOR-EACH-ONE-DRAWN\n", arguments[0]);
        return EXIT_FAILURE;
    }
    emulator_skip_frames(emulator, (int)number_read(arguments[3], NULL));
    for (int second = (int)number_read(arguments[2], NULL); second > 0; second--) {
        emulator_run(emulator, 2, A_AND_START);
        emulator_run(emulator, 58, 0);
    }
    emulator_close(emulator);
    return EXIT_SUCCESS;
}

/* Prints the C source of the OPLL's two tables, which opll_internal.h describes. */
#include <math.h>
#include <stdio.h>

#include "hw/msx/sound/opll_internal.h"

static long wave_entry(int index)
{
    const bool rectified = index >= OPLL_WAVE_SIZE;
    const double sine = sin((index + 0.5) * 2 * M_PI / (double)OPLL_WAVE_SIZE);
    if (sine < 0 && rectified) {
        return 2 * OPLL_LOG_CUT + 1;
    }
    return 2 * lround(-256 * log2(fabs(sine))) + (sine < 0);
}

/* Negative numbers are in ones' complement, so only a muted operator gives a steady zero. */
static long power_entry(int index)
{
    const int logarithm = index / 2;
    if (logarithm >= OPLL_LOG_MUTE) {
        return 0;
    }
    const long size = lround(1024 * exp2((255 - logarithm % 256) / 256.0)) >> (logarithm / 256);
    return index % 2 != 0 ? ~size : size;
}

static void print_table(const char *declaration, int size, long (*entry)(int))
{
    printf("const %s[] = {\n", declaration);
    for (int i = 0; i < size; i++) {
        printf("%ld,\n", entry(i));
    }
    puts("};");
}

int main(void)
{
    puts("#include \"hw/msx/sound/opll_internal.h\"");
    print_table("uint16_t opll_waves", 2 * OPLL_WAVE_SIZE, wave_entry);
    print_table("int16_t opll_powers", OPLL_POWERS_SIZE, power_entry);
    return 0;
}

/* HAM games name the bytes of WAV files that their build converts. */
#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>

#include "core/compile/toolchain.h"
#include "hw/gba/bios/assembly.h"
#include "hw/gba/memory.h"
#include "hw/wave.h"

static bool sources_hold(struct cartridge_builder *build, const char *word)
{
    for (const char *const *source = build->sources; *source != NULL; source++) {
        size_t size = 0;
        const uint8_t *text = build->read_file(build, *source, &size);
        if (text != NULL && memmem(text, size, word, strlen(word)) != NULL) {
            return true;
        }
    }
    return false;
}

/* Weak, so that the game or its manifest may define it instead. */
static void write_source(FILE *out, const char *symbol, const struct wave *wave)
{
    fprintf(out,
            "__attribute__((weak)) const struct { unsigned header[4]; char data[%zu]; } %s = "
            "{{0, %uU, 0, %zu}, \"",
            wave->count + 1, symbol, wave->rate << 10, wave->count);
    for (size_t i = 0; i < wave->count; i++) {
        fprintf(out, "\\%o", (uint8_t)((wave_sample(wave, i, 0) + wave_sample(wave, i, 1)) >> 9));
    }
    fputs("\"};\n", out);
}

static void add_sample(struct cartridge_builder *build, const char *path)
{
    const char *name = strrchr(path, '/') != NULL ? strrchr(path, '/') + 1 : path;
    char symbol[FILENAME_MAX];
    snprintf(symbol, sizeof symbol, "_binary_%.*s_raw_start", (int)(strlen(name) - strlen(".wav")),
             name);
    for (char *letter = symbol; *letter != '\0'; letter++) {
        *letter = isalnum((unsigned char)*letter) ? *letter : '_';
    }
    size_t size = 0;
    struct wave wave;
    const uint8_t *file = build->read_file(build, path, &size);
    const char *problem = file == NULL          ? "cannot be read"
                          : size > GBA_ROM_SIZE ? "is larger than a cartridge"
                                                : wave_open(&wave, file, size);
    if (problem != NULL) {
        if (sources_hold(build, symbol)) {
            build->fail(build, "%s %s", path, problem);
        }
        return;
    }
    char *text = NULL;
    FILE *out = open_memstream(&text, &size);
    write_source(out, symbol, &wave);
    fclose(out);
    free(wave.decoded);
    build->add_source(build, path, text);
    free(text);
}

static void prepare(struct cartridge_builder *build)
{
    if (sources_hold(build, "AgbMain")) {
        build->define(build, "GOLDCART_AGB_MAIN=1");
    }
    if (sources_hold(build, "IntrTable")) {
        build->define(build, "GOLDCART_INTR_TABLE=1");
    }
    if (sources_hold(build, "ham_InitSample")) {
        for (const char *const *path = build->find_files(build, "*.wav", true); *path != NULL;
             path++) {
            add_sample(build, *path);
        }
    }
}

const struct toolchain gba_toolchain = {.assemble = gba_assemble, .prepare = prepare};

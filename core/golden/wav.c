#include "core/golden/wav.h"

#include <stdio.h>

#include "core/base/error.h"
#include "core/base/file.h"

enum {
    PAIR_SIZE = 2 * sizeof(int16_t)
};

/* Hosts are little-endian, as the format is. */
struct header {
    [[gnu::nonstring]] char riff[4];
    uint32_t riff_size;
    [[gnu::nonstring]] char wave[8];
    uint32_t format_size;
    uint16_t encoding;
    uint16_t channels;
    uint32_t rate;
    uint32_t bytes_per_second;
    uint16_t pair_size;
    uint16_t bits;
    [[gnu::nonstring]] char data[4];
    uint32_t data_size;
};

#define MAX_DATA_SIZE ((UINT32_MAX - (uint32_t)sizeof(struct header)) / PAIR_SIZE * PAIR_SIZE)

struct wav {
    char *path;
    FILE *stream;
    uint32_t rate;
    uint32_t size;
    bool too_long;
};

static void write_header(const struct wav *wav, uint32_t size)
{
    const struct header header = {
        "RIFF",     size + (uint32_t)sizeof header - 8,
        "WAVEfmt ", 16,
        1,          2,
        wav->rate,  wav->rate * PAIR_SIZE,
        PAIR_SIZE,  16,
        "data",     size,
    };
    fwrite(&header, sizeof header, 1, wav->stream);
}

struct wav *wav_open(const char *path, uint32_t rate, GError **error)
{
    g_autofree char *folder = g_path_get_dirname(path);
    FILE *stream = g_mkdir_with_parents(folder, 0777) == 0 ? fopen(path, "wbe") : NULL;
    if (stream == NULL) {
        file_error(error, path, "write it");
        return NULL;
    }
    struct wav *wav = g_new(struct wav, 1);
    *wav = (struct wav){g_strdup(path), stream, rate};
    /* A pipe keeps this size, which readers take to mean "until the end". */
    write_header(wav, MAX_DATA_SIZE);
    return wav;
}

void wav_add(struct wav *wav, const int16_t *samples, size_t pairs)
{
    const size_t room = (MAX_DATA_SIZE - wav->size) / PAIR_SIZE;
    wav->too_long |= pairs > room;
    wav->size += (uint32_t)fwrite(samples, PAIR_SIZE, MIN(pairs, room), wav->stream) * PAIR_SIZE;
}

bool wav_close(struct wav *wav, GError **error)
{
    if (fseek(wav->stream, 0, SEEK_SET) == 0) {
        write_header(wav, wav->size);
    }
    bool ok = ferror(wav->stream) == 0;
    ok = (fclose(wav->stream) == 0 && ok) || file_error(error, wav->path, "write it");
    if (ok && wav->too_long) {
        ok = error_at(error, (struct place){wav->path}, "the sound is past the limit of 4 GiB");
    }
    g_free(wav->path);
    g_free(wav);
    return ok;
}

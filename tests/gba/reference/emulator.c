#include "tests/gba/reference/emulator.h"

/* The layout of every struct below depends on this header. */
#include <mgba/flags.h>

#include <mgba-util/vfs.h>
#include <mgba/core/blip_buf.h>
#include <mgba/core/core.h>
#include <mgba/core/log.h>
#include <mgba/gba/core.h>

enum {
    WIDTH = 240,
    HEIGHT = 160,
    SAMPLE_RATE = 32768,
    DISPSTAT = 0x04000004,
    IN_HBLANK = 2,
    VCOUNT = 0x04000006,
};

struct emulator {
    struct mLogger logger;
    struct mCore *core;
    GString *log;
    GArray *samples;
    color_t pixels[WIDTH * HEIGHT];
    uint32_t picture[WIDTH * HEIGHT];
};

__attribute__((format(printf, 4, 0))) static void take_message(struct mLogger *logger, int category,
                                                               enum mLogLevel, const char *format,
                                                               va_list values)
{
    struct emulator *emulator = (struct emulator *)logger;
    if (strcmp(mLogCategoryId(category), "gba.debug") == 0) {
        g_string_append_vprintf(emulator->log, format, values);
        g_string_append_c(emulator->log, '\n');
    }
}

static struct VFile *open_cartridge(const char *path)
{
    static const uint8_t endless_loop[0x200] = {0xFE, 0xFF, 0xFF, 0xEA, [0xB2] = 0x96};
    return path != NULL ? VFileOpen(path, O_RDONLY)
                        : VFileFromConstMemory(endless_loop, sizeof endless_loop);
}

struct emulator *emulator_open(const char *path)
{
    struct VFile *file = open_cartridge(path);
    if (file == NULL) {
        return NULL;
    }
    struct emulator *emulator = g_new0(struct emulator, 1);
    emulator->logger.log = take_message;
    emulator->log = g_string_new("");
    mLogSetDefaultLogger(&emulator->logger);
    struct mCore *core = emulator->core = GBACoreCreate();
    core->init(core);
    mCoreInitConfig(core, NULL);
    core->setVideoBuffer(core, emulator->pixels, WIDTH);
    if (!core->loadROM(core, file)) {
        emulator_close(emulator);
        return NULL;
    }
    core->reset(core);
    return emulator;
}

void emulator_close(struct emulator *emulator)
{
    mCoreConfigDeinit(&emulator->core->config);
    emulator->core->deinit(emulator->core);
    mLogSetDefaultLogger(NULL);
    g_string_free(emulator->log, true);
    g_free(emulator);
}

void emulator_skip_frames(struct emulator *emulator, int period)
{
    struct mCore *core = emulator->core;
    mCoreConfigSetIntValue(&core->config, "frameskip", period - 1);
    mCoreConfigSetValue(&core->config, "idleOptimization", "detect");
    mCoreLoadForeignConfig(core, &core->config);
}

void emulator_listen(struct emulator *emulator, GArray *samples)
{
    struct mCore *core = emulator->core;
    emulator->samples = samples;
    for (int side = 0; side < 2; side++) {
        blip_set_rates(core->getAudioChannel(core, side), core->frequency(core), SAMPLE_RATE);
    }
}

static void take_samples(struct emulator *emulator)
{
    struct mCore *core = emulator->core;
    const unsigned before = emulator->samples->len;
    const int count = blip_samples_avail(core->getAudioChannel(core, 0));
    g_array_set_size(emulator->samples, before + 2 * (unsigned)count);
    for (int side = 0; side < 2; side++) {
        blip_read_samples(core->getAudioChannel(core, side),
                          &g_array_index(emulator->samples, int16_t, before + side), count, true);
    }
}

void emulator_run(struct emulator *emulator, unsigned frames, unsigned keys)
{
    emulator->core->setKeys(emulator->core, keys);
    for (unsigned frame = 0; frame < frames; frame++) {
        emulator->core->runFrame(emulator->core);
        if (emulator->samples != NULL) {
            take_samples(emulator);
        }
    }
}

void emulator_run_to_line(struct emulator *emulator, unsigned line)
{
    struct mCore *core = emulator->core;
    while (core->busRead16(core, VCOUNT) != line ||
           !(core->busRead16(core, DISPSTAT) & IN_HBLANK)) {
        core->runLoop(core);
    }
}

void emulator_write(struct emulator *emulator, uint32_t address, const void *halves, size_t size)
{
    for (uint32_t done = 0; done < size; done += 2) {
        uint16_t value = 0;
        memcpy(&value, (const uint8_t *)halves + done, sizeof value);
        emulator->core->busWrite16(emulator->core, address + done, value);
    }
}

const uint32_t *emulator_pixels(const struct emulator *emulator)
{
    return emulator->pixels;
}

struct image emulator_picture(struct emulator *emulator)
{
    for (size_t i = 0; i < WIDTH * HEIGHT; i++) {
        emulator->picture[i] = __builtin_bswap32(emulator->pixels[i]) >> 8;
    }
    return (struct image){WIDTH, HEIGHT, emulator->picture};
}

const char *emulator_log(const struct emulator *emulator)
{
    return emulator->log->str;
}

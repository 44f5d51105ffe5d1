#include "tests/snes/bsnes.h"

#include <dlfcn.h>
#include <string.h>

#include "core/base/file.h"

enum {
    RETRO_ENVIRONMENT_SET_PIXEL_FORMAT = 10,
    RETRO_ENVIRONMENT_GET_LOG_INTERFACE = 27,
    RETRO_PIXEL_FORMAT_XRGB8888 = 1,
    RETRO_MEMORY_SYSTEM_RAM = 2,
    SETTLING_FRAMES = 12,
};

struct retro_game_info {
    const char *path;
    const void *data;
    size_t size;
    const char *meta;
};

static void *library;
static bool watching;
static uint32_t pixels[224][256];

static void *symbol(const char *name)
{
    void *address = dlsym(library, name);
    g_assert(address != NULL);
    return address;
}

#define CALL(result, name, parameters) ((result(*) parameters)symbol(#name)) // NOLINT

static void ignore_log(int, const char *, ...)
{
}

static bool on_environment(unsigned command, void *data)
{
    if (command == RETRO_ENVIRONMENT_GET_LOG_INTERFACE) {
        *(void (**)(int, const char *, ...))data = ignore_log;
        return true;
    }
    return command == RETRO_ENVIRONMENT_SET_PIXEL_FORMAT &&
           *(const int *)data == RETRO_PIXEL_FORMAT_XRGB8888;
}

/* The accuracy core doubles each pixel. */
static void on_video(const void *data, unsigned width, unsigned height, size_t pitch)
{
    g_assert(height == 224);
    for (unsigned y = 0; watching && y < height; y++) {
        const uint32_t *row = (const uint32_t *)((const char *)data + y * pitch);
        for (unsigned x = 0; x < 256; x++) {
            pixels[y][x] = row[x * width / 256] & 0xFFFFFF;
        }
    }
}

/* Serves for sound and input alike: it takes nothing and presses nothing. */
static size_t on_other(void)
{
    return 0;
}

void bsnes_start(const char *profile, struct cartridge *cartridge)
{
    g_autoptr(GBytes) code = file_read(CARTRIDGE_CODE, sizeof cartridge->rom.code, NULL);
    g_assert(code != NULL);
    memcpy(cartridge->rom.code, g_bytes_get_data(code, NULL), g_bytes_get_size(code));
    g_autofree char *path =
        g_strdup_printf(LIBRETRO_FOLDER "/bsnes_mercury_%s_libretro.so", profile);
    library = dlopen(path, RTLD_NOW);
    if (library == NULL) {
        g_error("%s", dlerror());
    }
    CALL(void, retro_set_environment, (void *))(on_environment);
    CALL(void, retro_set_video_refresh, (void *))(on_video);
    CALL(void, retro_set_audio_sample, (void *))(on_other);
    CALL(void, retro_set_audio_sample_batch, (void *))(on_other);
    CALL(void, retro_set_input_poll, (void *))(on_other);
    CALL(void, retro_set_input_state, (void *))(on_other);
    CALL(void, retro_init, (void))();
    const struct retro_game_info game = {"cartridge.sfc", &cartridge->rom, sizeof cartridge->rom,
                                         NULL};
    if (!CALL(bool, retro_load_game, (const void *))(&game)) {
        g_error("bsnes-mercury refused the cartridge");
    }
    double av_info[8]; /* Asking for it is what makes the core choose its pixel format. */
    CALL(void, retro_get_system_av_info, (void *))(av_info);
    bsnes_run_unseen(SETTLING_FRAMES);
}

void bsnes_run_unseen(unsigned frames)
{
    void (*const run)(void) = CALL(void, retro_run, (void));
    for (unsigned i = 0; i < frames; i++) {
        run();
    }
}

struct image bsnes_next_frame(void)
{
    watching = true;
    bsnes_run_unseen(1);
    watching = false;
    return (struct image){256, 224, pixels[0]};
}

const uint8_t *bsnes_work_ram(void)
{
    return CALL(void *, retro_get_memory_data, (unsigned))(RETRO_MEMORY_SYSTEM_RAM);
}

void bsnes_stop(void)
{
    CALL(void, retro_unload_game, (void))();
    CALL(void, retro_deinit, (void))();
    dlclose(library);
}

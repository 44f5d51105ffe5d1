#include "tests/snes/game.h"

#include <string.h>

#include "core/backend/backend.h"
#include "core/project/manifest.h"
#include "hw/snes/snes.h"
#include "tests/support/guest.h"

enum {
    HDMA_TABLE_BYTES = 512
};

static void on_finding(void *user, const struct finding *finding)
{
    g_autofree char *text = guest_describe_finding(finding);
    g_string_append(((struct game *)user)->findings, text);
}

struct game *game_new(const char *folder)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(manifest_auto) manifest = manifest_load(folder, false, &error);
    g_assert_no_error(error);
    const struct build_job job = manifest_job(manifest);
    struct game *game = g_new0(struct game, 1);
    game->findings = g_string_new("");
    game->module = build_module(&job, NULL, &error);
    g_assert_no_error(error);
    game->console = console_new(
        &(struct console_setup){game->module, .user = game, .on_finding = on_finding}, &error);
    g_assert_no_error(error);
    return game;
}

void game_free(struct game *game)
{
    console_free(game->console);
    module_close(game->module);
    g_string_free(game->findings, true);
    g_free(game);
}

void *game_variable(const struct game *game, const char *name)
{
    return game->module->memory + guest_address(game->module, name);
}

struct cartridge *game_cartridge(struct game *game)
{
    const struct machine_host *host = &game->console->host;
    const struct snes *snes = host->state;
    const struct snes_display *display = &snes->ppu.display;
    g_autofree struct scene *scene = g_new0(struct scene, 1);
    memcpy(scene->vram, snes->ppu.vram, sizeof scene->vram);
    memcpy(scene->cgram, snes->ppu.cgram, sizeof scene->cgram);
    memcpy(scene->oam, snes->ppu.oam, sizeof scene->oam);
    memcpy(scene->reg, display->port, sizeof scene->reg);
    scene->fixed_colour = display->fixed_colour;
    for (unsigned layer = 0; layer < SNES_BACKGROUNDS; layer++) {
        scene->scroll[layer * 2] = display->scroll_x[layer] & 0x3FF;
        scene->scroll[layer * 2 + 1] = display->scroll_y[layer] & 0x3FF;
    }
    struct cartridge *cartridge = cartridge_new(scene);
    for (unsigned i = 0; i < SNES_DMA_CHANNELS; i++) {
        const struct snes_dma_channel *channel = &snes->dma.channels[i];
        if (snes->dma.hdma_enabled >> i & 1) {
            const uint8_t *table = host->memory + (channel->bank << 16 | channel->address);
            cartridge_aim(cartridge, i, channel->control, channel->port,
                          cartridge_data(cartridge, table, HDMA_TABLE_BYTES), 0);
        }
    }
    cartridge_show(cartridge, scene);
    cartridge_write(cartridge, 0x420C, snes->dma.hdma_enabled);
    return cartridge;
}

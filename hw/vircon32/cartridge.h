/* The cartridge image: a directory, the textures and sounds, and then the game's constants. */
#pragma once

#include "hw/machine.h"

enum {
    VIRCON32_MAX_TEXTURES = 256,
    VIRCON32_MAX_SOUNDS = 1024,
    VIRCON32_TEXTURE_SIDE = 1024,
};

/* Words in the image. A texel is 0xAARRGGBB. A sound is one row of left and right int16_t. */
struct vircon32_asset {
    uint32_t offset; /* In bytes from the directory. */
    int32_t width;
    int32_t height;
};

/* The BIOS's texture and sound have the ID -1, so an ID's entry is at the ID plus 1. */
struct vircon32_cartridge {
    uint32_t size; /* With the assets. */
    int32_t texture_count;
    int32_t sound_count;
    struct vircon32_asset textures[1 + VIRCON32_MAX_TEXTURES];
    struct vircon32_asset sounds[1 + VIRCON32_MAX_SOUNDS];
};

static inline const void *vircon32_asset_data(const struct vircon32_cartridge *cartridge,
                                              const struct vircon32_asset *asset)
{
    return (const uint8_t *)cartridge + asset->offset;
}

/* The manifest's [vircon32] section. */
struct vircon32_config {
    char definition[256]; /* The XML file. If it is "", that is the only one beside the manifest. */
    char silent[1024];    /* The stems of sounds that may be missing, between spaces. */
    bool no_card;
    int32_t missing_gamepads;
};

/* In the toolchain. */
void vircon32_build_cartridge(struct cartridge_builder *build);

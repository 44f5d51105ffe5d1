/* The Vircon32's SPU: 16 channels that step through samples, without interpolation.
 *
 * As in the official emulator, a frame's sound follows from the ports as the game left them at the
 * end of that frame's work. A sum that is too loud is clipped here, where that emulator wraps. The
 * BIOS's jingle, sound -1, is silence. */
#pragma once

#include "hw/vircon32/cartridge.h"
#include "hw/vircon32/wave.h"
#include "hw/vircon32/word.h"

enum {
    VIRCON32_CHANNELS = 16,
    VIRCON32_FRAME_SAMPLES = VIRCON32_SAMPLE_RATE / 60
};

struct vircon32_loop {
    bool enabled;
    int32_t start;
    int32_t end;
};

struct vircon32_channel {
    int32_t state;
    int32_t sound;
    float volume;
    float speed;
    double position;
    bool looping;
    bool moved; /* The game has set its position, or started it, in this frame. */
};

struct vircon32_spu {
    float volume;
    int32_t sound;
    int32_t channel;
    struct vircon32_channel channels[VIRCON32_CHANNELS];
    struct vircon32_loop loops[1 + VIRCON32_MAX_SOUNDS];
};

void vircon32_spu_start(struct vircon32_spu *spu, const struct vircon32_cartridge *cartridge);
bool vircon32_spu_read(const struct vircon32_spu *spu, const struct vircon32_cartridge *cartridge,
                       uint32_t port, union vircon32_word *value);
enum vircon32_answer vircon32_spu_write(struct vircon32_spu *spu,
                                        const struct vircon32_cartridge *cartridge, uint32_t port,
                                        union vircon32_word value);

/* The samples of the frame that vircon32_spu_pass_frame() then passes. */
void vircon32_spu_mix(const struct vircon32_spu *spu, const struct vircon32_cartridge *cartridge,
                      int16_t pairs[VIRCON32_FRAME_SAMPLES][2]);
void vircon32_spu_pass_frame(struct vircon32_spu *spu, const struct vircon32_cartridge *cartridge);

void vircon32_spu_describe(const struct vircon32_spu *spu, char text[MACHINE_MAX_SOUND_TEXT]);

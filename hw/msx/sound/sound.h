/* The sound of an MSX2+: the PSG and MSX-MUSIC behind their ports, and the mix of the two.
 *
 * Samples are made only while the host is listening. Nothing that a game can read depends on them.
 * Wherever `cycles` appears, it is the time since power-on on the 3.58 MHz clock.
 */
#pragma once

#include "hw/machine.h"
#include "hw/msx/sound/opll.h"
#include "hw/msx/sound/psg.h"

enum {
    MSX_SOUND_SAMPLE_RATE = 49716, /* The OPLL's own. */
};

enum msx_sound_port {
    MSX_SOUND_PORT_OPLL_SELECT = 0x7C,
    MSX_SOUND_PORT_OPLL_WRITE = 0x7D,
    MSX_SOUND_PORT_PSG_SELECT = 0xA0,
    MSX_SOUND_PORT_PSG_WRITE = 0xA1,
    MSX_SOUND_PORT_PSG_READ = 0xA2,
};

struct msx_sound {
    struct psg psg;
    struct opll opll;
    uint8_t psg_selected; /* 0 to 15. */
    uint8_t opll_selected;

    /* Notes that began in this frame. The registers alone would not show one played twice. */
    uint16_t keys_struck; /* Bits as in opll_keys(). */
    bool envelope_restarted;

    uint64_t samples_made;
    int16_t psg_straddling; /* The PSG sample of which half belongs to the next output sample. */
    int32_t psg_offset;     /* The running mean that the coupling capacitor takes away. */
};

/* Silences both chips, and sets the PSG as the BIOS leaves it. The state starts zeroed. */
void msx_sound_reset(struct msx_sound *sound);

/* Takes a write to one of the four ports above that can be written. */
void msx_sound_write(struct msx_sound *sound, struct machine_host *host, uint64_t cycles,
                     uint8_t port, uint8_t value);

/* Emits the samples that are due, if the host is listening. */
void msx_sound_flush(struct msx_sound *sound, struct machine_host *host, uint64_t cycles);

/* Call it between frames, after the one that has ended may have been described. */
void msx_sound_start_frame(struct msx_sound *sound);
void msx_sound_describe(const struct msx_sound *sound, char text[MACHINE_MAX_SOUND_TEXT]);

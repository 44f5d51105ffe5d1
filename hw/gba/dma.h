/* The four DMA channels, in every timing. A transfer is work, so it takes no time; it is counted
 * as the steps that its cycles stand for. Left out: the cartridge's own DMA request. */
#pragma once

#include "hw/machine.h"

/* A channel's registers, as indices of halfwords. */
enum {
    GBA_DMA_SOURCE = 0,
    GBA_DMA_TARGET = 2,
    GBA_DMA_COUNT = 4,
    GBA_DMA_CONTROL = 5,
    GBA_DMA_REGISTERS = 6,
    GBA_DMA_CHANNELS = 4,
};

enum {
    GBA_DMA_REPEAT = 1 << 9,
    GBA_DMA_WORDS = 1 << 10,
    GBA_DMA_IRQ = 1 << 14,
    GBA_DMA_ON = 1 << 15,
};

enum gba_dma_timing {
    GBA_DMA_NOW,
    GBA_DMA_VBLANK,
    GBA_DMA_HBLANK,
    GBA_DMA_SPECIAL, /* Sound for channels 1 and 2, video capture for channel 3. */
};

struct gba_dma_channel {
    uint16_t registers[GBA_DMA_REGISTERS];
    uint32_t source; /* Where the next unit comes from and goes. */
    uint32_t target;
    uint32_t latch; /* The last unit moved, which a read from nowhere gives again. */
    bool busy;
};

struct gba_dma {
    struct gba_dma_channel channels[GBA_DMA_CHANNELS];
};

static inline bool gba_dma_waits_for(const struct gba_dma_channel *channel,
                                     enum gba_dma_timing timing)
{
    const uint16_t control = channel->registers[GBA_DMA_CONTROL];
    return (control & GBA_DMA_ON) && (control >> 12 & 3) == timing;
}

/* Whether the access being served is a channel's, and not the game's. */
bool gba_dma_is_busy(const struct gba_dma *dma);
void gba_dma_set_control(struct machine_host *host, unsigned index, uint16_t value);

/* Whether some channel needs the start of horizontal blank as an event. */
bool gba_dma_follows_lines(const struct gba_dma *dma);
void gba_dma_start_hblank(struct machine_host *host, unsigned line);
/* Whether each line only overwrites the last one's settings, so that all but the last can be
 * skipped in a frame that is not drawn. */
bool gba_dma_can_skip_lines(const struct machine_host *host);
void gba_dma_skip_lines(struct machine_host *host, unsigned lines);
void gba_dma_start_vblank(struct machine_host *host);

/* The channel that refills a queue of direct sound, or -1. */
int gba_dma_feeding(const struct gba_dma *dma, unsigned queue);
/* Takes the channel's next four words. False if it has stopped. */
bool gba_dma_fetch_sound(struct machine_host *host, unsigned index, uint8_t bytes[16]);

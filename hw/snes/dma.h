/* The eight DMA channels at $4300, for general transfers and for HDMA.
 *
 * A transfer is work, so it takes no time. What is sent while the display is on is still counted
 * against vertical blank, and bytes that would arrive after it are lost. HDMA never interrupts a
 * general transfer. */
#pragma once

#include "hw/machine.h"

enum {
    SNES_DMA_REGISTERS = 0x4300,
    SNES_DMA_CHANNELS = 8,
    SNES_DMA_CHANNEL_BYTES = 16,
};

/* In the order of the registers. */
struct snes_dma_channel {
    uint8_t control;
    uint8_t port;
    uint16_t address;
    uint8_t bank;
    uint8_t count[2]; /* HDMA keeps its indirect address here. */
    uint8_t indirect_bank;
    uint16_t table_address;
    uint8_t lines;
    uint8_t spare[5];
};

struct snes_dma {
    union {
        struct snes_dma_channel channels[SNES_DMA_CHANNELS];
        uint8_t registers[SNES_DMA_CHANNELS * SNES_DMA_CHANNEL_BYTES];
    };
    uint8_t hdma_enabled; /* These three have a bit for each channel. */
    uint8_t hdma_finished;
    uint8_t hdma_sending;
};

void snes_dma_run(struct machine_host *host, uint8_t channels);
void snes_hdma_start_frame(struct machine_host *host);
void snes_hdma_run_line(struct machine_host *host);

static inline bool snes_hdma_active(const struct snes_dma *dma)
{
    return (dma->hdma_enabled & ~dma->hdma_finished) != 0;
}

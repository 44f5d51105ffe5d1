/* The SNES machine with a stand-in for the core, so that a test can play the game's part. */
#pragma once

#include "core/golden/image.h"
#include "hw/snes/snes.h"
#include "tests/snes/cartridge.h"

struct board {
    struct machine_host host;
    struct snes *snes;
    uint64_t next_event;
    GString *findings; /* A line each: "RULE: MESSAGE". */
    GByteArray *reads; /* What the cartridge read. */
};

/* Powers on, and runs the cartridge if there is one. The cartridge must outlive the board. */
struct board *board_new(const struct cartridge *cartridge);
void board_free(struct board *board);

uint8_t board_read(struct board *board, uint32_t address);
void board_write(struct board *board, uint32_t address, unsigned value);
void board_write_word(struct board *board, uint32_t address, unsigned value);
void board_set_registers(struct board *board, const struct scene *scene);

/* Runs on to the next time that the beam is at this line and tick of it. */
void board_run_to(struct board *board, unsigned line, unsigned tick);
/* Runs to the start of the next vertical blank, and gives the picture that ends there. */
struct image board_finish_frame(struct board *board);

/* A V9958 on the bench, driven through its ports. */
#pragma once

#include "hw/msx/vdp/screen.h"
#include "tests/support/support.h"

extern struct v9958 vdp;
extern struct v9958_screen screen;
extern const uint8_t ports_modes[10][2]; /* R#0 and R#1 of each SCREEN. */

const char *ports_hex(const uint8_t *bytes, size_t size);

/* Powers on in SCREEN `number`, with the display off. 9 stands for 80-column text. */
void ports_start(unsigned number);
void ports_set(unsigned index, uint8_t value);
uint8_t ports_status(unsigned index);
void ports_seek(uint32_t address, bool writing);
void ports_write(uint32_t address, const uint8_t *data, size_t size);
void ports_read(uint32_t address, uint8_t *data, size_t size);
void ports_set_palette(const uint8_t bytes[32]);

/* Draws and advances up to `now`. */
void ports_run_to(uint64_t now);
struct machine_picture ports_finish_frame(void);

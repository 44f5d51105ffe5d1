/* mGBA's log port: a buffer at 0x04FFF600, a register that sends it, and one that opens the port.
 */
#pragma once

#include <stddef.h>
#include <stdint.h>

enum {
    GBA_DEBUG_PORT = 0x04FFF600,
    GBA_DEBUG_PORT_SIZE = 0x184,
    GBA_DEBUG_TEXT_SIZE = 0x100,
};

struct gba_debug_port {
    char text[GBA_DEBUG_TEXT_SIZE];
    uint16_t key;
};

uint8_t gba_debug_port_read(const struct gba_debug_port *port, uint32_t offset);

/* If the write sends a message, copies it to `line` with a newline, and gives that length. */
size_t gba_debug_port_write(struct gba_debug_port *port, uint32_t offset, uint8_t value,
                            char line[GBA_DEBUG_TEXT_SIZE + 1]);

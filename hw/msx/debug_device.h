/* openMSX's debug device, the MSX's usual way to print to the host. Left out: its time stamps. */
#pragma once

#include <stddef.h>
#include <stdint.h>

enum {
    DEBUG_DEVICE_MAX_TEXT = 32,
};

struct debug_device {
    uint8_t mode;
    bool line_open;
};

/* Takes a write to the mode port or the data port, and gives the length of what that prints. */
size_t debug_device_write(struct debug_device *device, bool to_mode, uint8_t value,
                          char text[DEBUG_DEVICE_MAX_TEXT]);

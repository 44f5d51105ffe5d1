/* What a machine's `dump` may do to show its video memory. Each name is that of a file. */
#pragma once

#include "hw/machine.h"

enum machine_sheet_layout {
    MACHINE_ROWS,         /* A bitmap, with the leftmost pixel in a byte's high bits. */
    MACHINE_PACKED_TILES, /* 8x8, with the leftmost pixel in a byte's low bits. */
    MACHINE_PLANAR_TILES, /* 8x8, in pairs of planes that take turns row by row. */
};

/* Memory, read as a picture. */
struct machine_sheet {
    const char *name;
    const void *bytes;
    size_t size;
    enum machine_sheet_layout layout;
    unsigned bits;           /* Of a pixel: 1, 2, 4 or 8; or 16, for rows of machine_bgr555(). */
    unsigned width;          /* In pixels. */
    const uint32_t *colours; /* NULL: from black to white. */
};

struct machine_dump {
    void (*bytes)(struct machine_dump *dump, const char *name, const void *bytes, size_t size);
    /* palette.png and palette.txt. */
    void (*palette)(struct machine_dump *dump, const uint32_t *colours, unsigned count);
    void (*sheet)(struct machine_dump *dump, const struct machine_sheet *sheet);
    /* Adds to a text file. */
    void (*print)(struct machine_dump *dump, const char *name, const char *format, ...)
        MACHINE_PRINTF(3, 4);
};

static inline uint32_t machine_bgr555(uint16_t colour)
{
    const uint32_t spread = (colour & 31U) << 16 | (colour >> 5 & 31U) << 8 | (colour >> 10 & 31U);
    return spread << 3 | (spread >> 2 & 0x070707);
}

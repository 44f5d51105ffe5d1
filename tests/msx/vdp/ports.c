#include "tests/msx/vdp/ports.h"

struct v9958 vdp;
struct v9958_screen screen;

const uint8_t ports_modes[10][2] = {{0, 0x10}, {0, 0}, {2, 0},  {0, 8},  {4, 0},
                                    {6, 0},    {8, 0}, {10, 0}, {14, 0}, {4, 0x10}};

const char *ports_hex(const uint8_t *bytes, size_t size)
{
    g_autoptr(GString) text = g_string_new("");
    for (size_t i = 0; i < size; i++) {
        g_string_append_printf(text, "%02x", bytes[i]);
    }
    return test_format("%s", text->str);
}

void ports_set(unsigned index, uint8_t value)
{
    v9958_write_port(&vdp, V9958_PORT_CONTROL, value);
    v9958_write_port(&vdp, V9958_PORT_CONTROL, (uint8_t)(0x80 | index));
}

void ports_start(unsigned number)
{
    memset(&vdp, 0, sizeof vdp);
    if (screen.frame_end != 0) {
        memset(&screen, 0, sizeof screen);
    }
    v9958_power(&vdp, false);
    ports_set(0, ports_modes[number][0]);
    ports_set(1, ports_modes[number][1]);
    ports_set(8, 0x08);
    ports_set(9, 0x80);
}

uint8_t ports_status(unsigned index)
{
    ports_set(15, (uint8_t)index);
    return v9958_read_port(&vdp, V9958_PORT_CONTROL);
}

void ports_seek(uint32_t address, bool writing)
{
    ports_set(14, (uint8_t)(address >> 14));
    v9958_write_port(&vdp, V9958_PORT_CONTROL, (uint8_t)address);
    v9958_write_port(&vdp, V9958_PORT_CONTROL, (address >> 8 & 0x3F) | (writing ? 0x40 : 0));
}

/* The address does not carry past 16 KiB in every mode, so both of these set it for each block. */
void ports_write(uint32_t address, const uint8_t *data, size_t size)
{
    for (size_t done = 0; done < size; done += 0x4000) {
        ports_seek(address + (uint32_t)done, true);
        v9958_write_block(&vdp, V9958_PORT_DATA, data + done, MIN(size - done, 0x4000));
    }
}

void ports_read(uint32_t address, uint8_t *data, size_t size)
{
    for (size_t done = 0; done < size; done += 0x4000) {
        ports_seek(address + (uint32_t)done, false);
        v9958_read_block(&vdp, V9958_PORT_DATA, data + done, MIN(size - done, 0x4000));
    }
}

void ports_set_palette(const uint8_t bytes[32])
{
    ports_set(16, 0);
    v9958_write_block(&vdp, V9958_PORT_PALETTE, bytes, 32);
}

void ports_run_to(uint64_t now)
{
    v9958_screen_draw(&screen, &vdp, now);
    v9958_advance(&vdp, now);
}

struct machine_picture ports_finish_frame(void)
{
    ports_run_to(vdp.frame_end);
    return v9958_screen_picture(&screen);
}

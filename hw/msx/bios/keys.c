#include "hw/msx/bios/keys.h"

#include <string.h>

#include "hw/msx/bios/work_area.h"
#include "hw/msx/cpu.h"
#include "hw/msx/input.h"
#include "hw/msx/ports.h"

void bios_boot_keys(struct machine_host *host)
{
    msx_of(host)->keys = (struct bios_keys){0};
    memset(host->memory + BIOS_OLDKEY, 0xFF, 2 * MSX_KEY_ROWS);
    bios_set_word(host, BIOS_PUTPNT, BIOS_KEYBUF);
    bios_set_word(host, BIOS_GETPNT, BIOS_KEYBUF);
}

/* Gives 0 for a key that has none. */
static uint8_t character_of(const struct machine_input *input, unsigned key)
{
    static const char plain[] = "0123456789-=\\[];'`,./\0abcdefghijklmnopqrstuvwxyz";
    static const char shifted[] = ")!@#$%^&*(_+|{}:\"~<>?\0ABCDEFGHIJKLMNOPQRSTUVWXYZ";
    static const char others[] = "\0\0\0\0\0\0\0\0"
                                 "\0\0\x1B\t\0\b\x18\r"
                                 " \x0B\x12\x7F\x1D\x1E\x1F\x1C"
                                 "*+/0123456789-,.";
    if (key >= MSX_KEY_SHIFT) {
        return (uint8_t)others[key - MSX_KEY_SHIFT];
    }
    if (machine_button_down(input, MSX_KEY_CTRL)) {
        return plain[key] >= 'a' ? plain[key] & 0x1F : 0;
    }
    return (uint8_t)(machine_button_down(input, MSX_KEY_SHIFT) ? shifted[key] : plain[key]);
}

/* The game may have overwritten the pointer, so it is brought back into the queue. */
static uint16_t queue_pointer(const struct machine_host *host, uint16_t variable, unsigned ahead)
{
    const unsigned index = (uint16_t)(bios_word(host, variable) - BIOS_KEYBUF) + ahead;
    return (uint16_t)(BIOS_KEYBUF + index % (BIOS_KEYBUF_END - BIOS_KEYBUF));
}

static void queue_character(struct machine_host *host, uint8_t character)
{
    const uint16_t next = queue_pointer(host, BIOS_PUTPNT, 1);
    if (character != 0 && next != queue_pointer(host, BIOS_GETPNT, 0)) {
        host->memory[queue_pointer(host, BIOS_PUTPNT, 0)] = character;
        bios_set_word(host, BIOS_PUTPNT, next);
    }
}

static void queue_new_keys(struct machine_host *host, const uint64_t *before)
{
    for (unsigned key = 0; key < MSX_KEY_ROWS * 8; key++) {
        if (machine_button_down(&host->input, key) && !(before[key / 64] >> key % 64 & 1)) {
            queue_character(host, character_of(&host->input, key));
        }
    }
}

/* A real BIOS scans up to three frames after a change. MSXgl's Keyboard_Update keeps its own rows
 * in NEWKEY and OLDKEY, and sees a key go down only if it looks first. So that it always does, the
 * scan waits for a game that has lately read the keys itself. */
void bios_scan_keys(struct machine_host *host)
{
    struct bios_keys *keys = &msx_of(host)->keys;
    const bool changed = memcmp(keys->buttons, host->input.buttons, sizeof keys->buttons) != 0;
    if (changed) {
        queue_new_keys(host, keys->buttons);
        memcpy(keys->buttons, host->input.buttons, sizeof keys->buttons);
    }
    const bool unseen = keys->waiting && keys->patience != BIOS_KEYS_PATIENCE;
    keys->waiting = keys->patience != 0 && (changed || unseen);
    if (keys->patience != 0) {
        keys->patience--;
    }
    if (!keys->waiting) {
        uint8_t rows[MSX_KEY_ROWS];
        for (unsigned row = 0; row < MSX_KEY_ROWS; row++) {
            rows[row] = msx_key_row(&host->input, row);
        }
        memcpy(host->memory + BIOS_OLDKEY, rows, sizeof rows);
        memcpy(host->memory + BIOS_NEWKEY, rows, sizeof rows);
    }
}

bool bios_has_character(struct machine_host *host)
{
    return queue_pointer(host, BIOS_GETPNT, 0) != queue_pointer(host, BIOS_PUTPNT, 0);
}

uint8_t bios_wait_for_character(struct machine_host *host)
{
    msx_enable_interrupts(host);
    while (!bios_has_character(host)) {
        msx_halt(host);
    }
    const uint8_t character = host->memory[queue_pointer(host, BIOS_GETPNT, 0)];
    bios_set_word(host, BIOS_GETPNT, queue_pointer(host, BIOS_GETPNT, 1));
    return character;
}

void bios_drop_characters(struct machine_host *host)
{
    bios_set_word(host, BIOS_GETPNT, bios_word(host, BIOS_PUTPNT));
}

uint8_t bios_key_row(struct machine_host *host, unsigned row)
{
    msx_out(host, MSX_PORT_PPI_C, (uint8_t)((msx_of(host)->ppi_c & 0xF0) | (row & 15)));
    return msx_in(host, MSX_PORT_KEYS);
}

/* A switch that is closed is 1. */
static unsigned read_joystick(struct machine_host *host, bool second)
{
    const uint8_t old = msx_of(host)->sound.psg.registers[PSG_PORT_B];
    msx_out(host, MSX_SOUND_PORT_PSG_SELECT, PSG_PORT_B);
    msx_out(host, MSX_SOUND_PORT_PSG_WRITE, second ? (old & 0xDF) | 0x4C : (old & 0xAF) | 0x03);
    msx_out(host, MSX_SOUND_PORT_PSG_SELECT, PSG_PORT_A);
    return ~(unsigned)msx_in(host, MSX_SOUND_PORT_PSG_READ);
}

uint8_t bios_direction(struct machine_host *host, unsigned device)
{
    /* By right, left, down and up. Opposites cancel. */
    static const uint8_t directions[16] = {0, 1, 5, 0, 7, 8, 6, 7, 3, 2, 4, 3, 0, 1, 5, 0};
    if (device != 0) {
        return directions[read_joystick(host, device == 2) & 15];
    }
    const unsigned keys = ~(unsigned)bios_key_row(host, MSX_KEY_LEFT / 8) >> MSX_KEY_LEFT % 8;
    return directions[(keys >> 1 & 3) | (keys & 1) << 2 | (keys & 8)];
}

bool bios_trigger(struct machine_host *host, unsigned trigger)
{
    if (trigger == 0) {
        return !(bios_key_row(host, MSX_KEY_SPACE / 8) & 1);
    }
    return read_joystick(host, trigger % 2 == 0) & (trigger <= 2 ? MSX_JOYSTICK_A : MSX_JOYSTICK_B);
}

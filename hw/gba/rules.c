#include "hw/gba/rules.h"

const struct machine_rule gba_rule_byte_write_ignored = {
    "byte-write-ignored",
    MACHINE_ERROR,
    "The console drops byte writes to OAM and to sprite tiles. Write 16 or 32 bits at a time.",
};

const struct machine_rule gba_rule_byte_write_doubled = {
    "byte-write-doubled",
    MACHINE_WARNING,
    "The console writes the byte to both halves of the halfword. To change one, read the halfword, "
    "change it and write it back.",
};

const struct machine_rule gba_rule_vram_write_dropped = {
    "vram-write-dropped",
    MACHINE_ERROR,
    "The console drops it, but a little further on such writes damage the sprites. Clip what you "
    "draw to the screen.",
};

const struct machine_rule gba_rule_dma_overrun = {
    "dma-overrun",
    MACHINE_ERROR,
    "The console is still copying when it draws again, so the picture tears. Copy less at a time.",
};

const struct machine_rule gba_rule_misaligned_access = {
    "misaligned-access",
    MACHINE_WARNING,
    "The console rounds the address down, and rotates what it reads. Align the data, or use a "
    "pointer to a narrower type.",
};

const struct machine_rule gba_rule_write_only_read = {
    "write-only-read",
    MACHINE_WARNING,
    "The console gives junk, and goldcart gives 0. Keep the register's value in a variable.",
};

const struct machine_rule gba_rule_save_width = {
    "save-width",
    MACHINE_ERROR,
    "Save memory moves one byte for each access, and the others are lost. Copy it through a "
    "volatile pointer to bytes.",
};

const struct machine_rule gba_rule_no_handler = {
    "no-interrupt-handler",
    MACHINE_FATAL,
    "The console jumps to address 0. Store a handler at 0x03007FFC before setting IME.",
};

const struct machine_rule gba_rule_endless_interrupt = {
    "endless-interrupt",
    MACHINE_ERROR,
    "The console enters the handler again and again, and the game hangs. Write the interrupt's bit "
    "to REG_IF. If the handler is named under `stub`, give it a body in C instead.",
};

const struct machine_rule gba_rule_unreported_interrupt = {
    "unreported-interrupt",
    MACHINE_WARNING,
    "The BIOS sleeps until the handler sets the interrupt's bit at 0x03007FF8, so the main program "
    "never goes on. Set it beside REG_IF.",
};

const struct machine_rule gba_rule_bios_argument = {
    "bios-argument",
    MACHINE_ERROR,
    "The BIOS does not check its arguments: the console hangs or gives junk. Check them first.",
};

const struct machine_rule gba_rule_sound_off = {
    "sound-off",
    MACHINE_WARNING,
    "The console ignores the tone channels' registers until bit 7 of SOUNDCNT_X is set. Set it "
    "first.",
};

const struct machine_rule gba_rule_sprite_limit = {
    "sprite-line-limit",
    MACHINE_WARNING,
    "The console drops the last sprites of such a line. Spread them out, or use fewer affine "
    "ones.",
};

const struct machine_rule gba_rule_unset_sprite = {
    "unset-sprite",
    MACHINE_WARNING,
    "An OAM entry of zeroes shows tile 0 in the top left corner. Hide all 128 sprites at the "
    "start.",
};

const struct machine_rule *const gba_rules[] = {
    &gba_rule_byte_write_ignored,   &gba_rule_byte_write_doubled, &gba_rule_vram_write_dropped,
    &gba_rule_dma_overrun,          &gba_rule_misaligned_access,  &gba_rule_write_only_read,
    &gba_rule_save_width,           &gba_rule_no_handler,         &gba_rule_endless_interrupt,
    &gba_rule_unreported_interrupt, &gba_rule_bios_argument,      &gba_rule_sound_off,
    &gba_rule_sprite_limit,         &gba_rule_unset_sprite,       NULL,
};

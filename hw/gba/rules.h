/* The mistakes that only a GBA game can make. */
#pragma once

#include "hw/machine.h"

extern const struct machine_rule gba_rule_byte_write_ignored;
extern const struct machine_rule gba_rule_byte_write_doubled;
extern const struct machine_rule gba_rule_vram_write_dropped;
extern const struct machine_rule gba_rule_dma_overrun;
extern const struct machine_rule gba_rule_misaligned_access;
extern const struct machine_rule gba_rule_write_only_read;
extern const struct machine_rule gba_rule_save_width;
extern const struct machine_rule gba_rule_no_handler;
extern const struct machine_rule gba_rule_endless_interrupt;
extern const struct machine_rule gba_rule_unreported_interrupt;
extern const struct machine_rule gba_rule_bios_argument;
extern const struct machine_rule gba_rule_sound_off;
extern const struct machine_rule gba_rule_sprite_limit;
extern const struct machine_rule gba_rule_unset_sprite;

extern const struct machine_rule *const gba_rules[];

/* Checks on what the PPU shows. They do not use the renderer, so that they come out the same
 * whether or not the frame is drawn. */
#include <string.h>

#include "hw/snes/background.h"
#include "hw/snes/snes.h"
#include "hw/snes/sprites.h"

void snes_audit_sprites(struct machine_host *host)
{
    struct snes *snes = host->state;
    const unsigned first = snes->rows_checked;
    const unsigned end = snes_rows_started(host);
    if (first >= end) {
        return;
    }
    snes->rows_checked = end;
    unsigned row = 0;
    const uint8_t flags =
        snes_ppu_blanked(&snes->ppu) ? 0 : snes_sprites_overflow(&snes->ppu, first, end, &row);
    snes->ppu.sprite_flags |= flags;
    const uint8_t *port = snes->ppu.display.port;
    if (flags != 0 && ((port[SNES_TM] | port[SNES_TS]) >> SNES_LAYER_SPRITES & 1)) {
        host->core->report_at(host, snes->oam_line, &snes_rule_sprite_limit,
                              "sprites are dropped from row %u: over %s", row,
                              flags & SNES_STAT77_RANGE_OVER ? "32 sprites on a row"
                                                             : "34 sprite tiles on a row");
    }
}

void snes_audit_settings(struct machine_host *host)
{
    const struct snes *snes = host->state;
    const char *setting = snes_ppu_unmodelled(&snes->ppu.display);
    if (setting != NULL && !snes_ppu_blanked(&snes->ppu)) {
        host->core->report(host, &machine_rule_not_modelled, "%s is not modelled", setting);
    }
}

void snes_audit_increment(struct machine_host *host, bool ends_on_high)
{
    const struct snes *snes = host->state;
    const bool after_high = snes->ppu.vmain & SNES_VMAIN_AFTER_HIGH;
    if (after_high != ends_on_high) {
        host->core->report(host, &snes_rule_vram_increment,
                           "each word ends at %s, but VMAIN steps the address after %s",
                           ends_on_high ? "VMDATAH" : "VMDATAL",
                           after_high ? "VMDATAH" : "VMDATAL");
    }
}

/* ---- Memory that is shown before it is written ---- */

/* `count` bits that lie within one word. */
static uint64_t bits_at(const uint64_t *bits, unsigned first, unsigned count)
{
    return bits[first / 64] >> first % 64 & UINT64_MAX >> (64 - count);
}

static bool all_written(const uint64_t *bits, unsigned first, unsigned count)
{
    return bits_at(bits, first, count) == UINT64_MAX >> (64 - count);
}

static bool unwritten(struct machine_host *host, const char *what, unsigned address)
{
    const struct snes *snes = host->state;
    host->core->report_at(host, snes->layout_line, &snes_rule_unwritten_video,
                          "%s $%04X is shown, but was never written", what, address);
    return true;
}

/* A palette counts as written if any of its colours is, and a blank tile needs none. */
static bool audit_tile(struct machine_host *host, unsigned address, unsigned depth, unsigned colour)
{
    static const uint16_t blank[32];
    const struct snes_ppu *ppu = &((const struct snes *)host->state)->ppu;
    if (!all_written(ppu->written.vram, address, depth * 4)) {
        return unwritten(host, "the tile at VRAM word", address);
    }
    if (depth < 8 && bits_at(ppu->written.cgram, colour + 1, (1U << depth) - 1) == 0 &&
        memcmp(&ppu->vram[address], blank, depth * 8) != 0) {
        return unwritten(host, "the palette at colour", colour);
    }
    return false;
}

static bool audit_background(struct machine_host *host, const struct snes_ppu *ppu, unsigned number)
{
    const struct snes_background layer = snes_background(&ppu->display, number);
    const unsigned left = ppu->display.scroll_x[number];
    const unsigned top = ppu->display.scroll_y[number] + 1U;
    /* With no scroll, one line of a 29th row shows at the bottom. Few games mean it to. */
    for (unsigned y = top / 8; layer.depth != 0 && y <= (top + SNES_HEIGHT - 2) / 8; y++) {
        for (unsigned x = left / 8; x <= (left + SNES_WIDTH - 1) / 8; x++) {
            const struct snes_cell cell = snes_background_cell(ppu, layer, x, y);
            if (!all_written(ppu->written.vram, cell.map_address, 1)) {
                return unwritten(host, "the map entry at VRAM word", cell.map_address);
            }
            if (audit_tile(host, cell.tile_address, layer.depth, cell.first_colour)) {
                return true;
            }
        }
    }
    return false;
}

static bool audit_sprite_memory(struct machine_host *host, const struct snes_ppu *ppu)
{
    for (unsigned byte = 0; byte < SNES_OAM_BYTES; byte++) {
        if (!all_written(ppu->written.oam, byte, 1)) {
            return unwritten(host, "OAM byte", byte);
        }
    }
    struct snes_sprite_index index;
    snes_sprites_index(ppu, &index);
    for (unsigned row = 0; row < SNES_HEIGHT; row += 8) {
        struct snes_sprite_row found;
        snes_sprites_fetch(ppu, &index, row, &found);
        for (unsigned i = 0; i < found.count; i++) {
            const struct snes_sliver sliver = found.slivers[i];
            if (audit_tile(host, sliver.tile * 16U, 4, 128 + (sliver.attributes >> 1 & 7U) * 16)) {
                return true;
            }
        }
    }
    return false;
}

/* It looks at the first frame of each arrangement of layers, which is where this goes wrong. */
void snes_audit_memory(struct machine_host *host)
{
    struct snes *snes = host->state;
    const struct snes_ppu *ppu = &snes->ppu;
    const uint8_t *port = ppu->display.port;
    const uint8_t shown = port[SNES_TM] | port[SNES_TS];
    const bool dark = snes_ppu_blanked(ppu) || (port[SNES_INIDISP] & SNES_INIDISP_BRIGHTNESS) == 0;
    uint64_t layout = 0;
    memcpy(&layout, &port[SNES_BG1SC], SNES_BG1HOFS - SNES_BG1SC);
    layout = dark ? 0 : layout << 16 | port[SNES_BGMODE] << 8U | shown | 0x80U;
    const bool fresh = layout != snes->audited_layout;
    snes->audited_layout = layout;
    if (dark || !fresh) {
        return;
    }
    bool found = (shown >> SNES_LAYER_SPRITES & 1) && audit_sprite_memory(host, ppu);
    for (unsigned layer = 0; layer < SNES_BACKGROUNDS && !found; layer++) {
        found = (shown >> layer & 1) && audit_background(host, ppu, layer);
    }
    if (!found && !all_written(ppu->written.cgram, 0, 1)) {
        unwritten(host, "the backdrop, colour", 0);
    }
}

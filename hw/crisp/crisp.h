/* The crisp machine: a port of crisp-game-lib-portable, and the hot half of our engine.
 *
 * The engine's states, menu and sound generator are guest C under sdk/. Drawing and collision are
 * services. There is no hardware to model: no registers, no interrupts, and one event a frame.
 */
#pragma once

#include <string.h>

#include "hw/crisp/angle.h"
#include "hw/crisp/collide.h"
#include "hw/crisp/tones.h"
#include "hw/machine.h"

enum {
    CRISP_ROM = 0x01000000,
    CRISP_ROM_SIZE = 0x01000000,
    CRISP_RAM = 0x02000000,
    CRISP_RAM_SIZE = 0x00100000,
};

struct crisp_config {
    uint32_t hitbox_limit; /* 0 leaves it to the engine. */
    char games[8192];
};

enum crisp_figure {
    CRISP_HITBOXES,
    CRISP_GLYPH_HITS,
    CRISP_GLYPH_MISSES,
    CRISP_FIGURES,
};

struct crisp_state {
    struct crisp_collider collider;
    struct crisp_pen pen;
    uint32_t figures[CRISP_FIGURES]; /* Of the engine's frame so far. */
    uint32_t peaks[CRISP_FIGURES];
    struct crisp_tones tones;
    struct crisp_screen screen;
};

struct crisp_view {
    hitbox_draw_function *draw; /* NULL until it is first needed. */
    uint64_t changes;           /* The screen's, when `pixels` were painted. */
    uint32_t mark_count;
    struct crisp_direction_memo directions;
    uint32_t pixels[CRISP_MAX_PIXELS];
};

extern const struct machine crisp_machine;

extern const struct machine_rule crisp_rule_hitbox_limit;
extern const struct machine_rule crisp_rule_glyph_limit;
extern const struct machine_rule crisp_rule_nan_hitbox;
extern const struct machine_rule crisp_rule_bad_color;
extern const struct machine_rule crisp_rule_bad_character;
extern const struct machine_rule crisp_rule_negative_radius;
extern const struct machine_rule *const crisp_rules[];

static inline float crisp_float(uint32_t bits)
{
    float value;
    memcpy(&value, &bits, sizeof value);
    return value;
}

static inline struct crisp_direction crisp_direction(const struct machine_host *host, float angle)
{
    return crisp_direction_recall(&((struct crisp_view *)host->view)->directions, angle);
}

/* The bytes from `address` to the end of its range; 0 outside RAM and ROM. */
static inline uint32_t crisp_bytes_from(uint32_t address)
{
    const uint32_t size = CRISP_ROM_SIZE + CRISP_RAM_SIZE;
    return address - CRISP_ROM < size ? CRISP_ROM + size - address : 0;
}

void crisp_report_access(struct machine_host *host, uint32_t address, bool writing);

/* Guest memory that a service was handed. A bad address is reported, and gives NULL. */
static inline uint8_t *crisp_memory(struct machine_host *host, uint32_t address, uint32_t size,
                                    bool writing)
{
    if (crisp_bytes_from(address) >= size && (!writing || address >= CRISP_RAM)) {
        return host->memory + address;
    }
    crisp_report_access(host, address, writing);
    return NULL;
}

/* draw.c: the services of our engine, which sdk/src/services.h declares. */
typedef uint64_t crisp_service(struct machine_host *host, const uint32_t *words);
crisp_service crisp_set_pen;
crisp_service crisp_forget_boxes;
crisp_service crisp_rect;
crisp_service crisp_box;
crisp_service crisp_line;
crisp_service crisp_bar;
crisp_service crisp_arc;
crisp_service crisp_text;
crisp_service crisp_character;
crisp_service crisp_label;

/* port.c */
extern const struct machine_service crisp_services[];
enum {
    CRISP_FPS = 60,
    CRISP_FRAME_SAMPLES = CRISP_SAMPLE_RATE / CRISP_FPS,
};

/* games.c */

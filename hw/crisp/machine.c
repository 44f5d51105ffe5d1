/* The crisp machine as the core sees it. */
#include "hw/crisp/crisp.h"
#include "hw/number.h"

enum {
    FRAME_TICKS = 250000, /* A step each: about what a 120 MHz handheld gets through. */
    CODE = 0x00800000,
    CODE_SIZE = CRISP_ROM - CODE,
    NULL_PAGE = 0x10000,
};

void crisp_report_access(struct machine_host *host, uint32_t address, bool writing)
{
    const struct machine_rule *rule = &machine_rule_unmapped_access;
    if (address < NULL_PAGE) {
        rule = &machine_rule_null_access;
    } else if (writing && address - CRISP_ROM < CRISP_ROM_SIZE) {
        rule = &machine_rule_rom_write;
    }
    host->core->report(host, rule, "%s 0x%08x", writing ? "write to" : "read of", address);
}

static struct machine_reading read(struct machine_host *host, uint32_t address, unsigned, uint32_t)
{
    crisp_report_access(host, address, false);
    return machine_work(0);
}

static enum machine_access write(struct machine_host *host, uint32_t address, unsigned, uint32_t)
{
    crisp_report_access(host, address, true);
    return MACHINE_WORK;
}

static const char *configure(void *config, const char *key, const char *value)
{
    struct crisp_config *crisp = config;
    if (strcmp(key, "games") != 0) {
        crisp->hitbox_limit = number_up_to(value, HITBOX_CAPACITY);
        return crisp->hitbox_limit != 0 ? NULL : "a number from 1 to 2048";
    }
    bool are_names = strlen(value) < sizeof crisp->games;
    for (const char *letter = value; *letter != '\0'; letter++) {
        are_names &=
            isalnum((unsigned char)*letter) || isspace((unsigned char)*letter) || *letter == '_';
    }
    memccpy(crisp->games, value, '\0', sizeof crisp->games - 1);
    return are_names ? NULL : "the names of functions with spaces between them, in under 8 KiB";
}

static bool place(const void *, const struct cartridge_object *object, unsigned choice,
                  struct cartridge_area *area)
{
    if (object->kind == CARTRIDGE_CODE) {
        *area = (struct cartridge_area){"code", CODE, CODE_SIZE, CARTRIDGE_NOT_IN_ROM};
    } else if (object->kind == CARTRIDGE_CONSTANT) {
        *area = (struct cartridge_area){"ROM", CRISP_ROM, CRISP_ROM_SIZE, 0};
    } else {
        *area = (struct cartridge_area){"RAM", CRISP_RAM, CRISP_RAM_SIZE, CARTRIDGE_NOT_IN_ROM};
    }
    return choice == 0;
}

static void reset(struct machine_host *host)
{
    struct crisp_state *state = host->state;
    /* Safe to read, should a game draw before the engine has started. */
    state->pen =
        (struct crisp_pen){CRISP_RAM, CRISP_RAM, CRISP_RAM, CRISP_RAM, CRISP_RAM, CRISP_RAM};
    state->tones.count = 0;
    crisp_screen_open(&state->screen, 100, 100);
}

static void power(struct machine_host *host)
{
    if (host->rom_size != 0) {
        memcpy(host->memory + CRISP_ROM, host->rom, host->rom_size);
    }
    host->core->fill_ram(host, host->memory + CRISP_RAM, CRISP_RAM_SIZE);
    host->frame_end = FRAME_TICKS;
    reset(host);
}

static uint64_t advance(struct machine_host *host)
{
    if (host->now >= host->frame_end) {
        host->frame_end += FRAME_TICKS;
    }
    return host->frame_end;
}

static struct machine_picture picture(struct machine_host *host)
{
    const struct crisp_screen *screen = &((const struct crisp_state *)host->state)->screen;
    struct crisp_view *view = host->view;
    const bool same = view->changes == screen->changes && view->mark_count == screen->mark_count;
    if (!same) {
        crisp_screen_paint(screen, view->pixels);
        view->changes = screen->changes;
        view->mark_count = screen->mark_count;
    }
    return (struct machine_picture){screen->width, screen->height, view->pixels, same};
}

/* The first sample of the frame that is ending. */
static uint64_t first_sample(const struct machine_host *host)
{
    return (host->frame_end / FRAME_TICKS - 1) * CRISP_FRAME_SAMPLES;
}

static void describe_sound(struct machine_host *host, char text[MACHINE_MAX_SOUND_TEXT])
{
    const struct crisp_state *state = host->state;
    crisp_tones_describe(&state->tones, first_sample(host), CRISP_FRAME_SAMPLES, text,
                         MACHINE_MAX_SOUND_TEXT);
}

static void flush_sound(struct machine_host *host)
{
    struct crisp_state *state = host->state;
    int16_t samples[2 * CRISP_FRAME_SAMPLES];
    crisp_tones_expire(&state->tones, first_sample(host));
    crisp_tones_render(&state->tones, first_sample(host), samples, CRISP_FRAME_SAMPLES);
    host->core->emit_sound(host, samples, CRISP_FRAME_SAMPLES);
}

static size_t stats(const struct machine_host *host, struct machine_stat list[MACHINE_MAX_STATS])
{
    static const char *const names[CRISP_FIGURES] = {"hitboxes", "glyph cache hits",
                                                     "glyph cache misses"};
    const struct crisp_state *state = host->state;
    for (unsigned i = 0; i < CRISP_FIGURES; i++) {
        const uint32_t current =
            i == CRISP_HITBOXES ? crisp_collider_count(&state->collider) : state->figures[i];
        list[i] = (struct machine_stat){names[i], current,
                                        current > state->peaks[i] ? current : state->peaks[i]};
    }
    return CRISP_FIGURES;
}

const struct machine crisp_machine = {
    .name = "crisp",
    .target = {TARGET_ARM_EABI},
    .address_bits = 32,
    .ranges =
        (const struct machine_range[]){
            {CRISP_ROM, CRISP_ROM_SIZE, MACHINE_READ},
            {CRISP_RAM, CRISP_RAM_SIZE, MACHINE_RAM},
            {0},
        },
    .services = crisp_services,
    .rules = crisp_rules,
    .buttons =
        (const struct machine_button[]){
            {"LEFT", CRISP_LEFT},
            {"RIGHT", CRISP_RIGHT},
            {"UP", CRISP_UP},
            {"DOWN", CRISP_DOWN},
            {"B", CRISP_B},
            {"A", CRISP_A},
            {"CLICK", CRISP_A},
            {NULL},
        },
    .has_pointer = true,
    .options = (const struct machine_option[]){{"games", false}, {"hitboxes", true}, {NULL}},
    .config_size = sizeof(struct crisp_config),
    .configure = configure,
    .place = place,
    .step_ticks = 1,
    .line_ticks = FRAME_TICKS,
    .ticks_per_second = FRAME_TICKS * CRISP_FPS,
    .sample_rate = CRISP_SAMPLE_RATE,
    .state_size = sizeof(struct crisp_state),
    .view_size = sizeof(struct crisp_view),
    .power = power,
    .reset = reset,
    .read = read,
    .write = write,
    .advance = advance,
    .picture = picture,
    .describe_sound = describe_sound,
    .flush_sound = flush_sound,
    .stats = stats,
};

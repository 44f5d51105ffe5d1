/* The Vircon32: its memory, timer, random numbers, gamepads and card, and the wiring of its GPU and
 * SPU. The game starts at once, without the BIOS's logo. A tick is a cycle of the CPU. */
#include <stdio.h>
#include <string.h>

#include "hw/vircon32/arithmetic.h"
#include "hw/vircon32/gpu.h"
#include "hw/vircon32/rules.h"
#include "hw/vircon32/sdk/src/ports.h"
#include "hw/vircon32/spu.h"

/* The rates are those of `Constants` in the console's own emulator. */
enum {
    FRAMES_PER_SECOND = 60,
    FRAME_TICKS = 250000,
    STEP_TICKS = 4, /* A guess. Games average 5 to 7. */
    SECONDS_PER_DAY = 86400,
    FIRST_YEAR = 2024,
    GAMEPADS = 4,
    CONTROLS = 11,
    MAX_HELD = 3600,
    STACK_SLACK = 1024,
    GUARDED_BYTES = 4096, /* From address 0, where only fields of NULL and zeroed pointers lead. */
};

struct state {
    int32_t frame_counter;
    int32_t random;
    int32_t gamepad;
    int32_t held[GAMEPADS][CONTROLS]; /* Frames down, or minus frames up. */
    bool has_input;                   /* `held` has seen the first frame's input. */
    uint64_t peak_pixels;
    struct vircon32_spu spu;
    struct vircon32_gpu gpu;
    uint8_t card[VIRCON32_CARD_SIZE];
};

static const struct vircon32_cartridge *cartridge_of(const struct machine_host *host)
{
    return (const void *)host->rom;
}

/* ---- Building ---- */

static const char *configure(void *data, const char *key, const char *value)
{
    struct vircon32_config *config = data;
    if (strcmp(key, "rom") == 0) {
        const int size = (int)strlen(value);
        const int quotes = size > 1 && strchr("\"'", value[0]) && value[size - 1] == value[0];
        const int length = snprintf(config->definition, sizeof config->definition, "%.*s",
                                    size - 2 * quotes, value + quotes);
        return length < (int)sizeof config->definition ? NULL : "a path of at most 255 bytes";
    }
    if (strcmp(key, "silent") == 0) {
        const int length = snprintf(config->silent, sizeof config->silent, "%s", value);
        return length < (int)sizeof config->silent ? NULL : "names of at most 1,023 bytes in all";
    }
    if (strcmp(key, "memory-card") == 0) {
        config->no_card = strcmp(value, "no") == 0;
        return config->no_card || strcmp(value, "yes") == 0 ? NULL : "yes or no";
    }
    if (value[0] < '0' || value[0] > '0' + GAMEPADS || value[1] != '\0') {
        return "a number from 0 to 4";
    }
    config->missing_gamepads = GAMEPADS - (value[0] - '0');
    return NULL;
}

static bool place(const void *, const struct cartridge_object *object, unsigned choice,
                  struct cartridge_area *area)
{
    static const struct cartridge_area ram = {"RAM", VIRCON32_RAM + GUARDED_BYTES,
                                              VIRCON32_RAM_SIZE - GUARDED_BYTES,
                                              CARTRIDGE_NOT_IN_ROM};
    static const struct cartridge_area rom = {"ROM", VIRCON32_ROM, VIRCON32_ROM_SIZE, 0};
    static const struct cartridge_area code = {"code", VIRCON32_CODE, VIRCON32_CODE_SIZE,
                                               CARTRIDGE_NOT_IN_ROM};
    *area = object->kind == CARTRIDGE_CODE ? code : object->kind == CARTRIDGE_CONSTANT ? rom : ram;
    /* On the console, an array that overflows in `main` still has other locals above it. */
    area->size -= object->kind == CARTRIDGE_STACK ? STACK_SLACK : 0;
    return choice == 0;
}

/* ---- Time and input ---- */

static void read_gamepads(struct machine_host *host)
{
    const struct vircon32_config *config = host->config;
    struct state *state = host->state;
    for (int32_t pad = 0; pad < GAMEPADS - config->missing_gamepads; pad++) {
        for (unsigned control = 0; control < CONTROLS; control++) {
            const unsigned bit = (unsigned)pad * CONTROLS + control;
            /* A pad cannot point two opposite ways, so those cancel. */
            const bool opposed =
                control < 4 &&
                machine_button_down(&host->input, (unsigned)pad * CONTROLS + (control ^ 1));
            const bool down = machine_button_down(&host->input, bit) && !opposed;
            int32_t *held = &state->held[pad][control];
            const int32_t change = down ? 1 : -1;
            *held =
                vircon32_clamp(down == (*held > 0) ? *held + change : change, -MAX_HELD, MAX_HELD);
        }
    }
    state->has_input = true;
}

static void reset(struct machine_host *host)
{
    struct state *state = host->state;
    state->frame_counter = 0;
    state->random = 1;
    state->gamepad = 0;
    vircon32_spu_start(&state->spu, cartridge_of(host));
    if (host->now > 0) {
        memset(&state->gpu, 0, sizeof state->gpu);
        memset(host->memory + VIRCON32_RAM, 0, VIRCON32_RAM_SIZE);
    }
    vircon32_gpu_start(&state->gpu);
}

static void power(struct machine_host *host)
{
    struct state *state = host->state;
    const uint32_t assets = cartridge_of(host)->size;
    memcpy(host->memory + VIRCON32_ROM + assets, host->rom + assets, host->rom_size - assets);
    for (int i = 0; i < GAMEPADS * CONTROLS; i++) {
        state->held[i / CONTROLS][i % CONTROLS] = -MAX_HELD;
    }
    reset(host);
    host->frame_end = FRAME_TICKS;
}

static uint64_t pixels_used(const struct state *state)
{
    return (uint64_t)(VIRCON32_PIXEL_BUDGET -
                      vircon32_clamp(state->gpu.remaining_pixels, 0, VIRCON32_PIXEL_BUDGET));
}

static uint64_t advance(struct machine_host *host)
{
    struct state *state = host->state;
    if (host->now >= host->frame_end) {
        host->frame_end += FRAME_TICKS;
        state->frame_counter++;
        state->peak_pixels =
            pixels_used(state) > state->peak_pixels ? pixels_used(state) : state->peak_pixels;
        state->gpu.remaining_pixels = VIRCON32_PIXEL_BUDGET;
        vircon32_spu_pass_frame(&state->spu, cartridge_of(host));
        read_gamepads(host);
    }
    return host->frame_end;
}

/* The replay's seed is the seconds since 2024 began. The console has no rule for 400 years. */
static int32_t read_clock(const struct machine_host *host, uint32_t port)
{
    const uint64_t seconds = host->seed + host->now / FRAME_TICKS / FRAMES_PER_SECOND;
    if (port == TIM_CurrentTime) {
        return (int32_t)(seconds % SECONDS_PER_DAY);
    }
    int32_t days = (int32_t)(seconds / SECONDS_PER_DAY);
    for (int32_t year = FIRST_YEAR;; year++) {
        const int32_t length = 365 + (year % 4 == 0 && year % 100 != 0);
        if (days < length) {
            return year << 16 | days;
        }
        days -= length;
    }
}

/* ---- Ports ---- */

static bool poll_port(struct machine_host *host, uint32_t port, int32_t *value)
{
    struct state *state = host->state;
    if (port == TIM_CycleCounter) {
        *value = (int32_t)(host->now % FRAME_TICKS);
    } else if (port <= TIM_FrameCounter) {
        *value = port == TIM_FrameCounter ? state->frame_counter : read_clock(host, port);
    } else if (port >= INP_GamepadLeft && port <= INP_GamepadButtonR) {
        if (!state->has_input) {
            read_gamepads(host);
        }
        *value = state->held[state->gamepad][port - INP_GamepadLeft];
    } else {
        return false;
    }
    return true;
}

static bool read_port(struct machine_host *host, uint32_t port, union vircon32_word *value)
{
    const struct vircon32_config *config = host->config;
    const struct vircon32_cartridge *cartridge = cartridge_of(host);
    struct state *state = host->state;
    const int32_t cartridge_ports[] = {1, (int32_t)((host->rom_size - cartridge->size) / 4),
                                       cartridge->texture_count, cartridge->sound_count};
    if (port >= CAR_Connected && port <= CAR_NumberOfSounds) {
        value->integer = cartridge_ports[port - CAR_Connected];
    } else if (port == INP_SelectedGamepad) {
        value->integer = state->gamepad;
    } else if (port == INP_GamepadConnected) {
        value->integer = state->gamepad < GAMEPADS - config->missing_gamepads;
    } else if (port == MEM_Connected) {
        value->integer = !config->no_card;
    } else {
        return vircon32_spu_read(&state->spu, cartridge, port, value) ||
               vircon32_gpu_read(&state->gpu, port, value);
    }
    return true;
}

static struct machine_reading serve_in(struct machine_host *host, const uint32_t *words)
{
    struct state *state = host->state;
    union vircon32_word value = {0};
    if (words[0] == RNG_CurrentValue) {
        value.integer = state->random;
        state->random = (int32_t)(state->random * INT64_C(48271) % INT32_MAX);
    } else if (read_port(host, words[0], &value)) {
        return machine_steady(value.bits);
    } else if (poll_port(host, words[0], &value.integer)) {
        return machine_poll(value.bits,
                            words[0] == TIM_CycleCounter ? host->now + 1 : MACHINE_NEVER);
    } else {
        host->core->report(host, &vircon32_rule_port_fault, "port 0x%X cannot be read", words[0]);
    }
    return machine_work(value.bits);
}

static enum vircon32_answer write_port(struct machine_host *host, uint32_t port,
                                       union vircon32_word value)
{
    struct state *state = host->state;
    if (port >> 8 == GPU_Command >> 8) {
        return vircon32_gpu_write(&state->gpu, cartridge_of(host), port, value);
    }
    if (port == RNG_CurrentValue) {
        state->random = value.bits == 0 ? state->random : value.integer & INT32_MAX;
        return VIRCON32_DONE;
    }
    if (port == INP_SelectedGamepad) {
        return vircon32_select(&state->gamepad, value.integer, 0, GAMEPADS);
    }
    if (port == SPU_Command && value.bits == SPUCommand_PlaySelectedChannel &&
        state->spu.channels[state->spu.channel].sound < 0) {
        host->core->report(
            host, &machine_rule_not_modelled,
            "the BIOS's jingle, which a channel plays until it is given a sound, is silent here");
    }
    return vircon32_spu_write(&state->spu, cartridge_of(host), port, value);
}

static struct machine_reading serve_out(struct machine_host *host, const uint32_t *words)
{
    const enum vircon32_answer answer =
        write_port(host, words[0], (union vircon32_word){.bits = words[1]});
    if (answer != VIRCON32_DONE) {
        vircon32_report_answer(host, answer, words[0], (int32_t)words[1]);
    }
    return words[0] == INP_SelectedGamepad || words[0] == SPU_SelectedChannel ? machine_steady(0)
                                                                              : machine_work(0);
}

/* These three are short cuts for the ports that are written for nearly every draw. */
static uint64_t serve_set_color(struct machine_host *host, const uint32_t *words)
{
    struct state *state = host->state;
    state->gpu.multiply_color = words[0];
    return 0;
}

static uint64_t serve_set_scale(struct machine_host *host, const uint32_t *words)
{
    struct state *state = host->state;
    for (uint32_t axis = 0; axis < 2; axis++) {
        vircon32_gpu_set_scale(&state->gpu, axis, (union vircon32_word){.bits = words[axis]}.real);
    }
    return 0;
}

static uint64_t serve_draw_at(struct machine_host *host, const uint32_t *words)
{
    struct state *state = host->state;
    const enum vircon32_answer answer = vircon32_gpu_draw_at(
        &state->gpu, cartridge_of(host), (int32_t)words[0], (int32_t)words[1], (int32_t)words[2]);
    if (answer != VIRCON32_DONE) {
        vircon32_report_answer(host, answer, GPU_Command, (int32_t)words[0]);
    }
    return 0;
}

static uint64_t serve_wait(struct machine_host *host, const uint32_t *)
{
    for (const uint64_t end = host->frame_end; host->now < end;) {
        host->core->wait(host);
    }
    return 0;
}

/* ---- Memory outside RAM ---- */

/* Where `size` bytes are kept, or NULL. */
static uint8_t *locate(const struct machine_host *host, uint32_t address, unsigned size)
{
    const struct vircon32_config *config = host->config;
    struct state *state = host->state;
    if (address <= VIRCON32_RAM_SIZE - size) {
        return host->memory + VIRCON32_RAM + address;
    }
    if (address - VIRCON32_CARD <= VIRCON32_CARD_SIZE - size && !config->no_card) {
        return state->card + (address - VIRCON32_CARD);
    }
    return NULL;
}

static uint8_t *access_memory(struct machine_host *host, uint32_t address, unsigned size,
                              const char *verb)
{
    uint8_t *bytes = locate(host, address, size);
    if (address < GUARDED_BYTES) {
        host->core->report(host, &vircon32_rule_stray_pointer, "%s through %s", verb,
                           address % 4 == 0 ? "a pointer that is 0" : "NULL");
    } else if (address == UINT32_MAX) {
        host->core->report(host, &vircon32_rule_memory_fault, "%s through NULL", verb);
    } else if (bytes == NULL) {
        host->core->report(host, &vircon32_rule_memory_fault, "%s at word 0x%08X", verb,
                           address / 4);
    }
    return bytes;
}

static struct machine_reading read_memory(struct machine_host *host, uint32_t address,
                                          unsigned size, uint32_t)
{
    uint32_t value = 0;
    memcpy(&value, access_memory(host, address, size, "a read"), size);
    return machine_steady(value);
}

static enum machine_access write_memory(struct machine_host *host, uint32_t address, unsigned size,
                                        uint32_t value)
{
    memcpy(access_memory(host, address, size, "a write"), &value, size);
    return MACHINE_WORK;
}

static bool peek(const struct machine_host *host, uint32_t address, uint8_t *value)
{
    const uint8_t *byte = locate(host, address, 1);
    *value = byte != NULL ? *byte : 0;
    return byte != NULL;
}

static uint8_t *save_memory(struct machine_host *host, size_t *size)
{
    struct state *state = host->state;
    *size = sizeof state->card;
    return state->card;
}

/* ---- Output ---- */

static struct machine_picture picture(struct machine_host *host)
{
    struct state *state = host->state;
    vircon32_screen_paint(&state->gpu.screen, cartridge_of(host));
    return (struct machine_picture){VIRCON32_WIDTH, VIRCON32_HEIGHT, state->gpu.screen.pixels[0]};
}

static void describe_sound(struct machine_host *host, char text[MACHINE_MAX_SOUND_TEXT])
{
    const struct state *state = host->state;
    vircon32_spu_describe(&state->spu, text);
}

static void flush_sound(struct machine_host *host)
{
    const struct state *state = host->state;
    int16_t pairs[VIRCON32_FRAME_SAMPLES][2];
    vircon32_spu_mix(&state->spu, cartridge_of(host), pairs);
    host->core->emit_sound(host, pairs[0], VIRCON32_FRAME_SAMPLES);
}

static size_t stats(const struct machine_host *host, struct machine_stat figures[MACHINE_MAX_STATS])
{
    const struct state *state = host->state;
    const uint64_t used = pixels_used(state);
    figures[0] = (struct machine_stat){"gpu pixels", used,
                                       used > state->peak_pixels ? used : state->peak_pixels};
    return 1;
}

/* ---- The machine ---- */

#define BUTTON(prefix, name, pad, control) {prefix name, (pad) * CONTROLS + (control)}
#define GAMEPAD(prefix, pad)                                                                       \
    BUTTON(prefix, "LEFT", pad, 0), BUTTON(prefix, "RIGHT", pad, 1), BUTTON(prefix, "UP", pad, 2), \
        BUTTON(prefix, "DOWN", pad, 3), BUTTON(prefix, "START", pad, 4),                           \
        BUTTON(prefix, "A", pad, 5), BUTTON(prefix, "B", pad, 6), BUTTON(prefix, "X", pad, 7),     \
        BUTTON(prefix, "Y", pad, 8), BUTTON(prefix, "L", pad, 9), BUTTON(prefix, "R", pad, 10)

static const struct machine_button buttons[] = {
    GAMEPAD("", 0),    GAMEPAD("P1.", 0), GAMEPAD("P2.", 1),
    GAMEPAD("P3.", 2), GAMEPAD("P4.", 3), {NULL},
};

static const struct machine_range ranges[] = {
    {VIRCON32_RAM, VIRCON32_RAM_SIZE, MACHINE_RAM},
    {VIRCON32_ROM, VIRCON32_ROM_SIZE, MACHINE_READ},
    {0},
};

static const struct machine_service services[] = {
    {"__vircon32_in", .read = serve_in},
    {"__vircon32_out", .read = serve_out},
    {"__vircon32_set_color", serve_set_color, .timeless = true},
    {"__vircon32_set_scale", serve_set_scale, .timeless = true},
    {"__vircon32_draw_at", serve_draw_at, .timeless = true},
    {"__vircon32_wait", serve_wait},
    {"__vircon32_float", vircon32_serve_float, .timeless = true},
    {"__vircon32_missed_return", vircon32_serve_missed_return},
    {"__vircon32_divided_by_zero", vircon32_serve_division_fault},
    {NULL},
};

static const struct machine_option options[] = {
    {"rom", false}, {"silent", false}, {"memory-card", true}, {"gamepads", true}, {NULL},
};

extern const struct machine vircon32_machine;
const struct machine vircon32_machine = {
    .name = "vircon32",
    .target = {TARGET_ARM_EABI, .misfit_gives_lowest = true},
    .address_bits = 32,
    .ranges = ranges,
    .services = services,
    .rules = vircon32_rules,
    .buttons = buttons,
    .options = options,
    .config_size = sizeof(struct vircon32_config),
    .configure = configure,
    .place = place,
    .step_ticks = STEP_TICKS,
    .line_ticks = FRAME_TICKS / VIRCON32_HEIGHT,
    .ticks_per_second = FRAME_TICKS * FRAMES_PER_SECOND,
    .sample_rate = VIRCON32_SAMPLE_RATE,
    .state_size = sizeof(struct state),
    .power = power,
    .reset = reset,
    .read = read_memory,
    .write = write_memory,
    .peek = peek,
    .advance = advance,
    .picture = picture,
    .describe_sound = describe_sound,
    .flush_sound = flush_sound,
    .save_memory = save_memory,
    .save_header = "V32-MEMC",
    .stats = stats,
};

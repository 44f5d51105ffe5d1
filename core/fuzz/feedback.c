#include "core/fuzz/feedback.h"

#include <string.h>

#include "core/backend/reach.h"
#include "core/report/lcov.h"

/* Small arrays tend to be state, and large ones maps or buffers, of which only the start is tried.
 */
enum {
    SMALL_ARRAY = 16,
    FIRST_ELEMENTS = 2,
    MAX_CIPHERS = 64,
};

struct finder {
    const struct module *module;
    GArray *watches;
    GString *name;
    bool is_named;
    bool in_arrays;    /* Which of the two passes this is. */
    GArray *histories; /* The rows in RAM that the first pass met. */
};

static void add(const struct finder *finder, struct watch watch)
{
    watch.name = g_intern_string(finder->name->str);
    g_array_append_vals(finder->watches, &watch, finder->watches->len < FEEDBACK_MAX_WATCHES);
}

static void add_scalar(const struct finder *finder, uint32_t address, uint32_t size,
                       enum guest_type_kind kind, bool in_array)
{
    if (size != 0 && size <= sizeof(int32_t) && in_array == finder->in_arrays) {
        add(finder,
            (struct watch){finder->module->memory + address, NULL, size, kind, finder->is_named});
    }
}

/* Appends an object to `rows` if it could be a code or a history. */
static void add_row(const struct module *module, const struct guest_type *type, uint32_t address,
                    GArray *rows)
{
    const struct guest_type *element = &module->types[type->target];
    const struct row row = {module->memory + address, type->count, element->size};
    if (type->kind == GUEST_ARRAY &&
        (element->kind == GUEST_SIGNED || element->kind == GUEST_UNSIGNED) &&
        code_matcher_suits(&row)) {
        g_array_append_val(rows, row);
    }
}

static void add_object(const struct finder *finder, uint32_t type_index, uint32_t address,
                       bool in_array)
{
    const struct module *module = finder->module;
    const struct guest_type *type = &module->types[type_index];
    const size_t length = finder->name->len;
    if (type->kind == GUEST_ARRAY) {
        if (!finder->in_arrays) {
            add_row(module, type, address, finder->histories);
        }
        const uint32_t count = type->count <= SMALL_ARRAY ? type->count : FIRST_ELEMENTS;
        for (uint32_t i = 0; finder->in_arrays && i < count; i++) {
            g_string_append_printf(g_string_truncate(finder->name, length), "[%u]", i);
            add_object(finder, type->target, address + i * module->types[type->target].size, true);
        }
    } else if (type->kind == GUEST_RECORD) {
        for (uint32_t i = 0; i < type->count; i++) {
            const struct guest_member *member = &module->members[type->first + i];
            g_string_append_printf(g_string_truncate(finder->name, length), "%s%s",
                                   member->name != 0 ? "." : "", module->text + member->name);
            if (member->bit_size == 0) {
                add_object(finder, member->type, address + member->bit_offset / 8, in_array);
            } else if (member->bit_offset % 8 == 0) {
                add_scalar(finder, address + member->bit_offset / 8, 1, GUEST_UNSIGNED, in_array);
            }
        }
    } else {
        add_scalar(finder, address, type->size, type->kind, in_array);
    }
}

static bool has_word(const char *text, const char *word)
{
    g_autofree char *escaped = g_regex_escape_string(word, -1);
    g_autofree char *pattern = g_strconcat("\\b", escaped, "\\b", NULL);
    return strstr(text, word) != NULL && g_regex_match_simple(pattern, text, 0, 0);
}

static void add_variables(struct finder *finder, const struct reach *reach, const char *goal)
{
    const struct module *module = finder->module;
    for (size_t i = 0; i < module->variable_count; i++) {
        const struct guest_variable *variable = &module->variables[i];
        finder->is_named = has_word(goal, module->text + variable->name);
        if ((finder->is_named || (variable->flags & (GUEST_OF_SDK | GUEST_READ_ONLY)) == 0) &&
            reach_holds(reach, REACH_WRITE_WIDE, variable->address,
                        module->types[variable->type].size)) {
            g_string_assign(finder->name, module->text + variable->name);
            add_object(finder, variable->type, variable->address, false);
        }
    }
}

static void add_ciphers(const struct finder *finder, const struct reach *reach)
{
    const struct module *module = finder->module;
    const unsigned most = finder->watches->len + MAX_CIPHERS;
    g_autoptr(GArray) codes = g_array_new(false, false, sizeof(struct row));
    for (size_t i = 0; i < module->variable_count; i++) {
        const struct guest_variable *variable = &module->variables[i];
        const struct guest_type *type = &module->types[variable->type];
        if ((variable->flags & GUEST_OF_SDK) == 0 &&
            reach_holds(reach, REACH_READ, variable->address, type->size)) {
            add_row(module, type, variable->address, codes);
        }
    }
    g_string_assign(finder->name, "progress in a secret code");
    for (unsigned code = 0; code < codes->len; code++) {
        for (unsigned history = 0; history < finder->histories->len; history++) {
            struct watch watch = {
                .history = g_array_index(finder->histories, struct row, history),
                .code = g_array_index(codes, struct row, code),
            };
            const bool pairs =
                finder->watches->len < most && code_matcher_pairs(&watch.history, &watch.code);
            for (; pairs && watch.order < HISTORY_ORDER_COUNT; watch.order++) {
                add(finder, watch);
            }
        }
    }
}

GArray *feedback_find_watches(const struct module *module, const GPtrArray *guides,
                              const char *goal)
{
    g_autoptr(GString) name = g_string_new(NULL);
    g_autoptr(GArray) histories = g_array_new(false, false, sizeof(struct row));
    struct finder finder = {module, g_array_new(false, false, sizeof(struct watch)), name,
                            .histories = histories};
    struct reach reach;
    reach_init(&reach, module->machine);
    for (unsigned i = 0; i < guides->len; i++) {
        g_string_assign(name, expression_text(guides->pdata[i]));
        add(&finder, (struct watch){.expression = guides->pdata[i], .is_named = true});
    }
    add_variables(&finder, &reach, goal);
    const struct guest_probe *probes = module->probes;
    for (size_t i = 0; i < module->probe_count; i++) {
        if (probes[i].kind == GUEST_PROBE_VALUE) {
            g_string_printf(name, "a local of %s",
                            module->text + module->sites[probes[i].site].function);
            add(&finder, (struct watch){module->counters + probes[i].counter, NULL, sizeof(int32_t),
                                        GUEST_SIGNED});
        }
    }
    add_ciphers(&finder, &reach);
    finder.in_arrays = true;
    add_variables(&finder, &reach, goal);
    return finder.watches;
}

int32_t watch_read(const struct watch *watch, const struct console *console)
{
    if (watch->history.start != NULL) {
        return (int32_t)code_matcher_progress(&watch->history, &watch->code, watch->order);
    }
    if (watch->place == NULL) {
        int64_t value = 0;
        expression_integer(watch->expression, console, &value);
        return (int32_t)value;
    }
    if (watch->size == 1) {
        return watch->kind == GUEST_SIGNED ? *(const int8_t *)watch->place
                                           : *(const uint8_t *)watch->place;
    }
    union {
        int16_t half;
        int32_t word;
        float real;
    } bits = {.word = 0};
    memcpy(&bits, watch->place, watch->size);
    if (watch->kind == GUEST_FLOAT) {
        return bits.real > -0x1p30F && bits.real < 0x1p30F ? (int32_t)bits.real : 0;
    }
    return watch->size == 2 && watch->kind == GUEST_SIGNED ? bits.half : bits.word;
}

GArray *feedback_code_counters(const struct module *module)
{
    GArray *counters = g_array_new(false, false, sizeof(uint32_t));
    const struct guest_probe *probes = module->probes;
    for (size_t i = 0; i < module->probe_count; i++) {
        const bool is_new = i == 0 || probes[i - 1].counter != probes[i].counter;
        g_array_append_vals(counters, &probes[i].counter,
                            is_new && probes[i].kind != GUEST_PROBE_VALUE);
    }
    return counters;
}

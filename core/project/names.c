#include "core/project/names.h"

#include "core/backend/finding.h"
#include "core/base/error.h"
#include "core/base/text.h"

static bool same(const char *left, const char *right)
{
    return g_ascii_strcasecmp(left, right) == 0;
}

const struct machine *names_find_machine(const char *name, GError **error)
{
    struct near_match match = {name};
    for (const struct machine_entry *entry = machine_list; entry->machine != NULL; entry++) {
        if (same(entry->machine->name, name)) {
            return entry->machine;
        }
        near_match_offer(&match, entry->machine->name);
    }
    near_match_error(&match, "machine", error);
    return NULL;
}

const struct machine_rule *names_find_rule(const struct machine *machine, const char *name,
                                           GError **error)
{
    struct near_match match = {name};
    g_autofree const struct machine_rule **rules = finding_rules(machine);
    for (size_t i = 0; rules[i] != NULL; i++) {
        if (same(rules[i]->name, name)) {
            return rules[i];
        }
        near_match_offer(&match, rules[i]->name);
    }
    near_match_error(&match, "rule", error);
    return NULL;
}

static const char *without_first_pad(const char *name)
{
    return g_ascii_strncasecmp(name, "P1.", 3) == 0 ? name + 3 : name;
}

const struct machine_button *names_find_button(const struct machine *machine, const char *name,
                                               GError **error)
{
    const struct machine_button *fallback = NULL;
    bool names_first_pad = false;
    for (const struct machine_button *at = machine->buttons; at != NULL && at->name != NULL; at++) {
        if (same(at->name, name)) {
            return at;
        }
        names_first_pad |= without_first_pad(at->name) != at->name;
        if (same(without_first_pad(at->name), without_first_pad(name))) {
            fallback = at;
        }
    }
    /* Where the pad has names of its own, P1.M is not the key M. */
    if (fallback != NULL && (without_first_pad(name) == name || !names_first_pad)) {
        return fallback;
    }
    struct near_match match = {name};
    for (const struct machine_button *at = machine->buttons; at != NULL && at->name != NULL; at++) {
        near_match_offer(&match, at->name);
    }
    near_match_error(&match, "button", error);
    return NULL;
}

const struct machine_option *names_find_option(const struct machine *machine, const char *name,
                                               const char *value, GError **error)
{
    struct near_match match = {name};
    for (const struct machine_option *at = machine->options; at != NULL && at->name != NULL; at++) {
        if (!same(at->name, name)) {
            near_match_offer(&match, at->name);
            continue;
        }
        g_autofree void *config = g_malloc0(machine->config_size);
        const char *wanted = machine->configure(config, at->name, value);
        if (wanted != NULL) {
            error_set(error, "%s cannot be '%.80s'; it should be %s", at->name, value, wanted);
            return NULL;
        }
        return at;
    }
    g_autofree char *what = g_strconcat(machine->name, " key", NULL);
    near_match_error(&match, what, error);
    return NULL;
}

void names_append_buttons(GString *text, const struct machine *machine,
                          const struct machine_input *input)
{
    struct machine_input left = *input;
    const char *separator = "";
    for (const struct machine_button *at = machine->buttons; at != NULL && at->name != NULL; at++) {
        if (machine_button_down(&left, at->bit)) {
            g_string_append_printf(text, "%s%s", separator, at->name);
            left.buttons[at->bit / 64] &= ~(UINT64_C(1) << at->bit % 64);
            separator = "+";
        }
    }
}

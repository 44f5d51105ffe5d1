#include "core/backend/finding.h"

#include "core/backend/module.h"
#include "core/base/file.h"

const struct machine_rule finding_rule_array_bounds = {
    "array-bounds",
    MACHINE_ERROR,
    "The console reads or overwrites whatever lies beside the array, and that changes from build "
    "to build. Check the index first.",
};

const struct machine_rule finding_rule_bad_call = {
    "bad-call",
    MACHINE_FATAL,
    "The console would run data as code and crash. Set or test the pointer first.",
};

const struct machine_rule finding_rule_division = {
    "division-by-zero",
    MACHINE_ERROR,
    "The console gives junk or hangs, depending on its library. Test the divisor first.",
};

const struct machine_rule finding_rule_endless_recursion = {
    "stack-overflow",
    MACHINE_FATAL,
    "The console would overwrite all its memory and crash. End the recursion, or make large local "
    "arrays static.",
};

const struct machine_rule finding_rule_hang = {
    "hang",
    MACHINE_WARNING,
    "The player can do nothing but reset. If the game is not over, look for a loop that cannot "
    "end.",
};

const struct machine_rule finding_rule_heavy_frame = {
    "heavy-frame",
    MACHINE_WARNING,
    "Work takes no time here, but the console is likely to slow down. Do less in each frame.",
};

const struct machine_rule finding_rule_nan = {
    "nan-to-integer",
    MACHINE_ERROR,
    "The result differs from processor to processor; here it is 0. Look for 0/0, or the root of a "
    "negative number.",
};

const struct machine_rule finding_rule_race = {
    "handler-race",
    MACHINE_WARNING,
    "The console does this whenever the frame's work runs late. Turn interrupts off around code "
    "that shares data with a handler.",
};

const struct machine_rule finding_rule_stack = {
    "stack-overflow",
    MACHINE_ERROR,
    "The stack overwrites the game's variables. Use less recursion, smaller local arrays or fewer "
    "globals.",
};

const struct machine_rule finding_rule_unreachable = {
    "unreachable",
    MACHINE_FATAL,
    "The console would run on into other code. Check that a function marked noreturn cannot "
    "return.",
};

const struct machine_rule finding_rule_unset = {
    "unset-local",
    MACHINE_WARNING,
    "Here it is 0, but on the console it is whatever was left in a register. Give it a value where "
    "it is declared.",
};

const struct machine_rule **finding_rules(const struct machine *machine)
{
    static const struct machine_rule *const shared[] = {
        &finding_rule_array_bounds,
        &machine_rule_assert,
        &finding_rule_bad_call,
        &finding_rule_division,
        &finding_rule_heavy_frame,
        &finding_rule_nan,
        &machine_rule_not_modelled,
        &machine_rule_null_access,
        &machine_rule_rom_write,
        &finding_rule_stack,
        &machine_rule_unmapped_access,
        &finding_rule_unreachable,
        &finding_rule_unset,
        &finding_rule_race,
        &finding_rule_hang,
    };
    GArray *rules = g_array_new(true, false, sizeof(void *));
    g_array_append_vals(rules, shared, G_N_ELEMENTS(shared));
    for (const struct machine_rule *const *rule = machine->rules; rule && *rule; rule++) {
        g_array_append_vals(rules, rule, 1);
    }
    return (const struct machine_rule **)g_array_free(rules, false);
}

struct finding_call finding_call_at(const struct module *module, const struct guest_site *site)
{
    const char *text = module->text;
    return (struct finding_call){text + site->function, text + site->file, site->line,
                                 site->of_sdk != 0};
}

struct place finding_place(const struct finding_call *call, const char *folder)
{
    g_autofree char *path = file_join(folder, call->file);
    g_autofree char *name = call->of_sdk ? g_strdup(call->file) : file_display_name(path);
    return (struct place){g_intern_string(name), call->line};
}
